import { inflate } from "#zlib";
import { unpackLzw } from "./lzw.ts";

export interface Codec {
  name: string;
  /** No byte unpacks to more than this many. */
  mostGain: number;
  hasPredictor: boolean;
  /** Fails if the data is damaged or unpacks to more than `most` bytes. It may stop after those `needed`. */
  unpack(packed: Uint8Array, most: number, needed: number): Uint8Array | Promise<Uint8Array>;
}

const DEFLATE: Codec = { name: "deflate", mostGain: 1032, hasPredictor: true, unpack: inflate };

/** By the value of the compression tag. */
export const CODECS: Record<number, Codec | undefined> = {
  5: { name: "LZW", mostGain: 4096, hasPredictor: true, unpack: unpackLzw },
  8: DEFLATE,
  32773: { name: "PackBits", mostGain: 64, hasPredictor: false, unpack: unpackBits },
  32946: DEFLATE,
  50000: {
    name: "ZSTD",
    mostGain: 32768,
    hasPredictor: true,
    unpack: async (packed, most) => (await import("./zstd.ts")).unpackZstd(packed, most),
  },
};

export const OTHER_CODECS: Record<number, string | undefined> = {
  2: "CCITT",
  3: "CCITT",
  4: "CCITT",
  6: "JPEG",
  7: "JPEG",
  34712: "JPEG 2000",
  34887: "LERC",
  34925: "LZMA",
  50001: "WebP",
  50002: "JPEG XL",
  52546: "JPEG XL",
};

/** TIFF 6.0, section 9: a signed count, then that many bytes and one more, or one byte to repeat. */
function unpackBits(packed: Uint8Array, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  for (let at = 0; at < packed.length; ) {
    const count = (packed[at++] << 24) >> 24;
    if (count === -128) continue;
    const end = length + Math.abs(count) + 1;
    // A lone byte at the end is padding.
    if (at === packed.length) break;
    if (end > most || at + count >= packed.length) throw new Error("a run is too long");
    if (count < 0) for (const byte = packed[at++]; length < end; ) bytes[length++] = byte;
    else while (length < end) bytes[length++] = packed[at++];
  }
  return bytes.subarray(0, length);
}
