import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Every file's text is UTF-8, or what its BOM says. `head` is its first bytes. */
export const decoderFor = (head: Uint8Array) => new TextDecoder(getBOMEncoding(head) ?? "utf-8");

export const decodeText = (bytes: Uint8Array) => decoderFor(bytes).decode(bytes);

/** What other bytes become. That does no harm in a title or a comment, but a name must be refused. */
export const UNDECODED = "\ufffd";
export const NOT_UTF_8 =
  "the file is not UTF-8, so a name in it cannot be read; save it as UTF-8 (in Excel, as CSV UTF-8)";
