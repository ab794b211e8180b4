import { type ArrowBoard, DIRECTION_BITS, DIRECTION_MASK, STEP_X, STEP_Y } from "@korak/core-ts";
import { SCAN_BYTES, SCRATCH_BYTES, TILE_CELLS } from "../../assembly/arrows/layout.ts";
import { after, Layout } from "../memory.ts";
import { statsBytes } from "./stats.ts";

/** Narrower tiles would use memory in runs too short for the prefetcher. */
const NARROWEST_TILE = 256;
const SAMPLED_MOVES = 509;
/** With the board and the planes, this keeps a cell under 16 bytes. With less, the core's leaves might not fit. */
const QUEUED_PER_CELL = 0.5;

export type ArrowPlan = ReturnType<typeof planAnalysis>;

export function planAnalysis(board: ArrowBoard, threads: number) {
  const { width, height, wrapsX, wrapsY, cells } = board;
  const queueBytes = 4 * Math.ceil(cells * QUEUED_PER_CELL);
  const layout = new Layout();
  const regions = {
    /** A shared counter. */
    nextStrip: layout.reserve(4),
    scratches: layout.reserveEach(threads, SCRATCH_BYTES),
    stats: layout.reserveEach(threads, statsBytes(cells)),
    steps: layout.reserve(4 * cells),
    cycle: layout.reserve(4 * cells),
    portals: layout.reserve(cells + SCAN_BYTES),
    queue: layout.reserve(queueBytes + 4),
  };
  return {
    width,
    height,
    wrapsX,
    wrapsY,
    ...tileShape(board),
    ...regions,
    queueEnd: after(regions.queue, queueBytes),
    bytes: layout.end,
  };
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
