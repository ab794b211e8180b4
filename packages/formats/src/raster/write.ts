import { BAND_ROWS, type RunOptions } from "@korak/core-ts";
import { type PlaneFormat, RASTER_OUTPUTS } from "./outputs.ts";
import type { Piece } from "./pieces.ts";
import type { Block, RasterLayout } from "./raster.ts";

/**
 * The pieces of a raster's file. Blocks come in reading order, in bands of `BAND_ROWS` rows. A band is whole,
 * or cut at multiples of `BAND_ROWS` columns; text can be cut only in a band of one row. A block's values
 * are converted to the layout's type, and are not used after the next block is asked for.
 */
export async function* writeRaster(
  format: PlaneFormat,
  layout: RasterLayout,
  blocks: AsyncIterable<Block> | Iterable<Block>,
  options: Pick<RunOptions, "threads"> = {},
): AsyncIterable<Piece> {
  yield* (await RASTER_OUTPUTS[format].writer())(layout, inOrder(layout, blocks), options.threads);
}

/** A block out of place would make a file that looks sound, so it is a fault. */
async function* inOrder({ width, height }: RasterLayout, blocks: AsyncIterable<Block> | Iterable<Block>) {
  let [left, top] = [0, 0];
  for await (const { window, values } of blocks) {
    const [right, count] = [left + window.columns, window.columns * window.rows];
    const isNext =
      window.left === left && window.top === top && window.rows === Math.min(BAND_ROWS, height - top);
    if (
      !isNext ||
      !(right === width || (right < width && right % BAND_ROWS === 0)) ||
      values.length < count
    ) {
      throw new RangeError(
        `${values.length} values for ${JSON.stringify(window)} are not the block at ${left},${top}`,
      );
    }
    yield { window, values: values.subarray(0, count) };
    [left, top] = right === width ? [0, top + window.rows] : [right, top];
  }
  if (top < height) throw new RangeError(`the blocks end at ${left},${top} of ${width}×${height}`);
}
