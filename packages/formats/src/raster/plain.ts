import type { Piece } from "./pieces.ts";
import type { Block } from "./raster.ts";
import type { ByteStore } from "./store.ts";
import {
  bytesOf,
  fromStored,
  IS_LITTLE_ENDIAN,
  sizeOf,
  swapBytes,
  toStored,
  type ValueType,
} from "./values.ts";

/** Values that lie in a file row after row, without compression. */
export interface PlainGrid {
  offset: number;
  width: number;
  type: ValueType;
  isLittleEndian: boolean;
}

export function readPlain(store: ByteStore, grid: PlainGrid, { window, values }: Block): void {
  const [bytes, size] = [bytesOf(values), sizeOf(grid.type)];
  const run = window.columns === grid.width ? bytes.length : window.columns * size;
  for (let at = 0, y = window.top; at < bytes.length; at += run, y++) {
    store.read(grid.offset + (y * grid.width + window.left) * size, bytes.subarray(at, at + run));
  }
  if (grid.isLittleEndian !== IS_LITTLE_ENDIAN) swapBytes(values);
  fromStored(values, grid.type);
}

/** The pieces that follow a header of `offset` bytes, in this machine's byte order. */
export async function* writePlain(
  { offset, width, type }: { offset: number; width: number; type: ValueType },
  blocks: AsyncIterable<Block>,
): AsyncIterable<Piece> {
  const size = sizeOf(type);
  let next = 0;
  for await (const { window, values } of blocks) {
    const bytes = toStored(values, type);
    const run = window.columns === width ? bytes.length : window.columns * size;
    for (let from = 0, y = window.top; from < bytes.length; from += run, y++) {
      const [at, part] = [(y * width + window.left) * size, bytes.subarray(from, from + run)];
      if (at === next) {
        next += run;
        yield part;
      } else yield { at: offset + at, bytes: part };
    }
  }
}
