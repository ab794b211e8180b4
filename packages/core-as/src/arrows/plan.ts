import { type ArrowBoard, DIRECTION_BITS, DIRECTION_MASK, STEP_X, STEP_Y } from "@korak/core-ts";
import { TILE_CELLS } from "../../assembly/arrows/layout.ts";
import type { Layout } from "../memory.ts";
import type { Planes } from "./planes.ts";

/** Narrower tiles would use memory in runs too short for the prefetcher. */
const NARROWEST_TILE = 256;
const SAMPLED_MOVES = 509;
/** One thread would take longer over a larger core than a contraction takes over the whole board. */
const CORE_PORTALS_PER_CELL = 1 / 4;

export type TilePlan = ReturnType<typeof planTiles>;

export function planTiles(board: ArrowBoard, planes: Planes, layout: Layout) {
  const largestCore = Math.floor(board.cells * CORE_PORTALS_PER_CELL);
  return { ...planes, ...tileShape(board), largestCore, queue: layout.reserve(4 * largestCore + 4) };
}

/** Portals cost cache misses, so this picks the shape of tile that keeps most of a sample of moves inside. */
function tileShape({ width, height, cells, moves }: ArrowBoard) {
  const shapeFor = (widest: number) => {
    const tileWidth = Math.min(widest, width);
    return { tileWidth, tileHeight: Math.min(Math.floor(TILE_CELLS / tileWidth), height) };
  };
  let best = { ...shapeFor(TILE_CELLS), leaving: Infinity };
  for (let widest = TILE_CELLS; widest >= NARROWEST_TILE && cells > TILE_CELLS; widest /= 2) {
    const { tileWidth, tileHeight } = shapeFor(widest);
    let leaving = 0;
    for (let sample = 0; sample < SAMPLED_MOVES; sample++) {
      const move = moves[Math.floor((sample * cells) / SAMPLED_MOVES)];
      const distance = move >>> DIRECTION_BITS;
      const across = tileWidth < width ? Math.abs(STEP_X[move & DIRECTION_MASK]) / tileWidth : 0;
      const down = tileHeight < height ? Math.abs(STEP_Y[move & DIRECTION_MASK]) / tileHeight : 0;
      leaving += Math.min(distance * (across + down), 1);
    }
    if (leaving < best.leaving) best = { tileWidth, tileHeight, leaving };
  }
  return { tileWidth: best.tileWidth, tileHeight: best.tileHeight };
}
