import { decodeText } from "../input/decode.ts";

export type RasterFormat = "tiff" | "asc" | "map" | "npy" | "numbers";

/** How much of a file's start tells a grid of numbers from an arrow board under a line of numbers. */
export const RASTER_HEAD_BYTES = 1 << 16;

/** `ncols 240`, or any other line of that header; or GRASS's `north: 300`. */
const ASC_HEADER =
  /^\s*(?:(?:ncols|nrows|[xy]llc(?:orner|enter)|cellsize|nodata_value)[ \t,;]+|north: *)[-+.\d]/i;
const NUMBER = /^[-−+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf|null|none|na)$/i;
/** `N3`, `3e`, `SSV` or `→`. */
const ARROWS = /^[\dNSEWJVZ]+$|[^\w\p{L}=.:+/-]/iu;

/** How much of a file's start tells a binary raster. */
export const RASTER_MARK_BYTES = 32;

export function binaryFormatOf(head: Uint8Array): "tiff" | "npy" | "map" | undefined {
  const start = String.fromCharCode(...head.subarray(0, RASTER_MARK_BYTES));
  if (["II*\0", "MM\0*", "II+\0", "MM\0+"].includes(start.slice(0, 4))) return "tiff";
  if (start.startsWith("\x93NUMPY")) return "npy";
  return start.startsWith("RUU CROSS SYSTEM MAP FORMAT") ? "map" : undefined;
}

/** The format of a file that begins with `head`, if it is a raster. */
export function rasterFormatOf(head: Uint8Array): RasterFormat | undefined {
  const binary = binaryFormatOf(head);
  if (binary) return binary;
  const text = decodeText(head.subarray(0, RASTER_HEAD_BYTES));
  if (ASC_HEADER.test(text)) return "asc";
  let [numbers, others] = [0, 0];
  for (const { 0: word, index } of text.matchAll(/(?:#|\/\/|```).*|[^\s,;()[\]"'#]{1,80}/g)) {
    if (/^(#|\/\/|```)/.test(word) || word === "\x1a") continue;
    if (NUMBER.test(word)) numbers++;
    // The last word of a full head may be a number that is cut short.
    else if (index + word.length === text.length && head.length >= RASTER_HEAD_BYTES && numbers > 1000) break;
    else if (ARROWS.test(word)) return undefined;
    else others++;
  }
  // A few other words are let through, so that the reader of numbers can point to them.
  return numbers > others ? "numbers" : undefined;
}
