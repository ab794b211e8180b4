import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError, LIMITS, LimitError, type TextLocation } from "@korak/core-ts";
import { type ByteSource, type ReadOptions, textChunks } from "./source.ts";

const DOS_END_OF_FILE = 0x1a;
/** What is left around text that was copied from Markdown. */
const CODE_FENCE = /^```\w* *$/gm;
/** Node 20 and 22 decode Windows-1252 as Latin-1, which has control characters in place of these. */
const WINDOWS_1252_FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The whole text of a source, in any encoding that is read. `maxBytes` is 64 MiB by default. */
export async function readText(
  source: ByteSource,
  options: ReadOptions & { maxBytes?: number | undefined } = {},
): Promise<string> {
  const { file, maxBytes = LIMITS.raceFileBytes } = options;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of textChunks(source, options)) {
    length += chunk.length;
    if (length > maxBytes) {
      throw new LimitError(`the text is past the limit of ${maxBytes / 2 ** 20} MiB`, { location: { file } });
    }
    // A copy, since a source may fill the same buffer again.
    chunks.push(new Uint8Array(chunk));
  }
  let bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) {
    length -= chunk.length;
    bytes.set(chunk, length);
  }
  if (bytes.at(-1) === DOS_END_OF_FILE) bytes = bytes.subarray(0, -1);
  const text = decode(bytes, options);
  return text.includes("```") ? text.replace(CODE_FENCE, "") : text;
}

/** UTF-8, or UTF-16 with a BOM. */
export const decodeText = (bytes: Uint8Array) => legacyHookDecode(bytes);

function decode(bytes: Uint8Array, options: ReadOptions): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    warn(options, "the text is not UTF-8 and was read as Windows-1252; save it as UTF-8 if names look wrong");
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_FROM_0X80[control.charCodeAt(0) - 0x80]);
  }
}

export function warn({ file, onWarning }: ReadOptions, reason: string, place: TextLocation = {}): void {
  onWarning?.(new InputError(reason, { location: { ...place, file } }).message);
}

/** The line and column of an offset into a text. */
export function locate(text: string, offset: number, file: string | undefined): TextLocation {
  let [line, column] = [1, 1];
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10)) {
      line++;
      column = 1;
    } else if (code < 0xdc00 || code > 0xdfff) column++;
  }
  return { file, line, column };
}

export interface Line {
  text: string;
  offset: number;
}

/** The lines that are not empty, lazily. */
export function* linesOf(text: string): Generator<Line> {
  for (const match of text.matchAll(/[^\r\n]+/g)) yield { text: match[0], offset: match.index };
}
