import { cut, type Window, wholeOf } from "@korak/core-ts";
import { TILE_CELLS } from "../../assembly/arrows/layout.ts";
import type { TilePlan } from "./plan.ts";

/** With more, the memory that a thread has just touched would leave the cache before it is used. */
const MOST_TILES_PER_STRIP = 16;
const FEWEST_STRIPS = 64;

/** The cells that a kernel may list at once: a word for each fits in a scratch. */
export const RUN_CELLS = TILE_CELLS;

export function tilesOf({ tileWidth, tileHeight }: TilePlan, area: Window) {
  return cut(area, tileWidth, tileHeight);
}

/** A strip is what a thread takes at a time: whole tiles, side by side as far as the board allows. */
export function stripsOf(plan: TilePlan) {
  const board = wholeOf(plan);
  const tiles = Math.min(Math.ceil(tilesOf(plan, board).count / FEWEST_STRIPS), MOST_TILES_PER_STRIP);
  const across = Math.min(tiles, Math.ceil(plan.width / plan.tileWidth));
  return cut(board, across * plan.tileWidth, Math.floor(tiles / across) * plan.tileHeight);
}

/** Visits a window as runs of consecutive cells. */
export function forEachRun(
  { width }: TilePlan,
  area: Window,
  visit: (from: number, to: number) => void,
): void {
  const [lines, length] = area.columns === width ? [1, area.rows * width] : [area.rows, area.columns];
  for (let line = 0; line < lines; line++) {
    const start = (area.top + line) * width + area.left;
    for (let from = start; from < start + length; from += RUN_CELLS)
      visit(from, Math.min(from + RUN_CELLS, start + length));
  }
}
