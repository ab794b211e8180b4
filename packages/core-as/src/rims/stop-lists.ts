// The stops of a window as the kernels take them: for each tile, a list of places and one of values.
import type { StopReader, Window } from "@korak/core-ts";
import { type Address, after } from "../memory.ts";
import type { Tiling } from "./tiling.ts";

/** Both arrays have room for every cell of the window, and a tile's lists begin after the cells of the tiles before it. */
export interface StopLists {
  places: Address;
  values: Address;
  /** For each tile of the window. */
  counts: Int32Array;
}

export async function writeStopLists(
  read: StopReader,
  { partWidth, partHeight }: Tiling,
  area: Window,
  buffer: ArrayBuffer,
  at: Omit<StopLists, "counts">,
): Promise<StopLists> {
  const { left, top, columns, rows } = area;
  const across = Math.ceil(columns / partWidth);
  const counts = new Int32Array(across * Math.ceil(rows / partHeight));
  const places = new Uint16Array(buffer, at.places, columns * rows);
  const values = new Float64Array(buffer, at.values, columns * rows);
  await read(area, (x, y, value) => {
    const tileX = ((x - left) / partWidth) | 0;
    const tileY = ((y - top) / partHeight) | 0;
    const tileLeft = tileX * partWidth;
    const tileTop = tileY * partHeight;
    const first = tileTop * columns + tileLeft * Math.min(partHeight, rows - tileTop);
    const entry = first + counts[tileY * across + tileX]++;
    places[entry] = (y - top - tileTop) * Math.min(partWidth, columns - tileLeft) + x - left - tileLeft;
    values[entry] = value;
  });
  return { ...at, counts };
}

export function stopsOfTile(lists: StopLists, { partWidth, partHeight }: Tiling, area: Window, tile: Window) {
  const [tileLeft, tileTop] = [tile.left - area.left, tile.top - area.top];
  const first = tileTop * area.columns + tileLeft * tile.rows;
  return {
    placeList: after(lists.places, 2 * first),
    valueList: after(lists.values, 8 * first),
    count: lists.counts[(tileTop / partHeight) * Math.ceil(area.columns / partWidth) + tileLeft / partWidth],
  };
}
