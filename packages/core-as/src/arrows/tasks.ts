import { STEP_X, STEP_Y, type Work } from "@korak/core-ts";
import type { Seat, Task } from "../job.ts";
import { type ArrowPlan, Control } from "./plan.ts";

const CELLS_PER_SLICE = 2 ** 18;
const PORTALS_PER_SLICE = 2 ** 16;
/** A word for each fits in a scratch. */
const LISTED_CELLS = 2 ** 16;
const PAGE_BYTES = 4096;

/** Tells the kernel about the board, and returns the job's shared words. */
function configure({ kernel, memory, thread }: Seat, plan: ArrowPlan): Int32Array {
  const asBytes = (steps: readonly number[]) =>
    steps.reduceRight((bytes, step) => (bytes << 8n) | BigInt(step & 0xff), 0n);
  kernel.configureGrid(
    plan.width,
    plan.height,
    plan.steps,
    plan.cycle,
    plan.portals,
    asBytes(STEP_X),
    asBytes(STEP_Y),
  );
  kernel.configureCensus(plan.censuses[thread]);
  return new Int32Array(memory.buffer, plan.control, Control.words);
}

/** Only the calling thread can see the board. */
export function* loadMoves(seat: Seat, plan: ArrowPlan, moves: Uint32Array): Work<void> {
  const plane = new Uint32Array(seat.memory.buffer, plan.steps, moves.length);
  for (let from = 0; from < moves.length; from += CELLS_PER_SLICE) {
    plane.set(moves.subarray(from, from + CELLS_PER_SLICE), from);
    yield from / moves.length;
  }
  Atomics.store(configure(seat, plan), Control.loaded, 1);
}

/** Meanwhile the workers take the page faults of the other plane, which cost as much as the copy. */
export const touchPages: Task<ArrowPlan, void> = {
  name: "touchPages",
  *run(seat, plan) {
    const control = configure(seat, plan);
    const plane = new Uint8Array(seat.memory.buffer, plan.cycle, 4 * plan.width * plan.height);
    while (!Atomics.load(control, Control.loaded)) {
      const from = Atomics.add(control, Control.nextToTouch, CELLS_PER_SLICE);
      if (from >= plane.length) return;
      for (let at = from; at < Math.min(from + CELLS_PER_SLICE, plane.length); at += PAGE_BYTES)
        plane[at] = 0;
      yield 0;
    }
  },
};

export type TileKernel = "solveTile" | "liftTile" | "resolveTileLevel" | "finishTile";

/** Calls one kernel for every tile, and adds up what it returns. */
export const forEachTile: Task<{ plan: ArrowPlan; kernel: TileKernel; level: number }, number> = {
  name: "forEachTile",
  *run(seat, { plan, kernel, level }) {
    const control = configure(seat, plan);
    const { width, height, tileWidth, tileHeight } = plan;
    const across = Math.ceil(width / tileWidth);
    const tiles = across * Math.ceil(height / tileHeight);
    // Tiles side by side share pages, so a thread takes several at once where there are enough.
    const claim = Math.min(Math.ceil(tiles / 64), 16);
    for (let total = 0; ; ) {
      const first = Atomics.add(control, Control.nextTile, claim);
      if (first >= tiles) return total;
      for (let tile = first; tile < Math.min(first + claim, tiles); tile++) {
        const left = (tile % across) * tileWidth;
        const top = Math.floor(tile / across) * tileHeight;
        const [columns, rows] = [Math.min(tileWidth, width - left), Math.min(tileHeight, height - top)];
        total += seat.kernel[kernel](plan.scratches[seat.thread], left, top, columns, rows, level) ?? 0;
      }
      yield first / tiles;
    }
  },
};

export function* solveCore(seat: Seat, plan: ArrowPlan, level: number): Work<void> {
  const { kernel } = seat;
  const cells = plan.width * plan.height;
  configure(seat, plan);
  kernel.configureCore(level, plan.queue, plan.queueEnd);
  for (const [order, scan] of [kernel.countCoreLinks, kernel.queueCoreLeaves].entries()) {
    for (let from = 0; from < cells; from += LISTED_CELLS) {
      scan(plan.scratches[seat.thread], from, Math.min(from + LISTED_CELLS, cells));
      yield (order + from / cells) / 5;
    }
  }
  for (const [order, advance] of [kernel.peelCore, kernel.walkLeftovers, kernel.resolveCore].entries()) {
    for (let done = 0; advance(PORTALS_PER_SLICE); done += PORTALS_PER_SLICE) {
      yield (2 + order + Math.min(done / cells, 1)) / 5;
    }
  }
}
