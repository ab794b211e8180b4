// Text is written row after row, so it needs whole bands of a board that a sweep gives in cut ones.
import {
  type ArrowBoard,
  BAND_ROWS,
  type Block,
  copyShared,
  DEFAULT_MEMORY,
  LimitError,
} from "@korak/core-ts";
import type { Values as AnyValues } from "../raster/values.ts";

const BAND_SHARE = 1 / 16;
/** Less than this is lost in the memory that Node itself takes. */
const SMALL_BAND_BYTES = 2 ** 23;

/** Refuses a raster in its file whose band, at so many bytes a cell, has no room beside its rims. */
export function requireRoomForBand(
  board: { width: number; height: number; source?: ArrowBoard["source"] },
  cellBytes: number,
  memory: number = DEFAULT_MEMORY,
): void {
  const bytes = board.width * Math.min(BAND_ROWS, board.height) * cellBytes;
  if (typeof board.source !== "function" || bytes <= Math.max(memory * BAND_SHARE, SMALL_BAND_BYTES)) return;
  throw new LimitError(
    `this raster is too wide to be written as text; write a binary file such as .npy, or give { memory: ${bytes / BAND_SHARE} } or more`,
  );
}

export async function* wholeBands<Values extends AnyValues>(
  width: number,
  blocks: AsyncIterable<Block<Values>>,
): AsyncGenerator<Block<Values>> {
  let room: Values | undefined;
  for await (const block of blocks) {
    const { left, top, columns, rows } = block.window;
    if (columns === width) {
      yield block;
      continue;
    }
    room ??= new (block.values.constructor as new (length: number) => Values)(width * rows);
    const band = {
      window: { left: 0, top, columns: width, rows },
      values: room.subarray(0, width * rows) as Values,
    };
    copyShared(block, band);
    if (left + columns === width) yield band;
  }
}
