import { STEP_X, STEP_Y, type Work } from "@korak/core-ts";
import type { Seat, Task } from "../job.ts";
import type { ArrowPlan } from "./plan.ts";
import { forEachRun, type Rectangle, RUN_CELLS, stripsOf, tilesOf } from "./strips.ts";

const CELLS_PER_SLICE = 2 ** 18;
const PORTALS_PER_SLICE = 2 ** 16;

function configure({ kernel, thread }: Seat, plan: ArrowPlan): void {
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
}

/** Takes strips until none is left, and adds up what `visit` returns. */
function* shareStrips(seat: Seat, plan: ArrowPlan, visit: (strip: Rectangle) => number): Work<number> {
  configure(seat, plan);
  const nextStrip = new Int32Array(seat.memory.buffer, plan.nextStrip, 1);
  const strips = stripsOf(plan);
  for (let total = 0; ; ) {
    const strip = Atomics.add(nextStrip, 0, 1);
    if (strip >= strips.count) return total;
    total += visit(strips.at(strip));
    yield strip / strips.count;
  }
}

/** For a board that the workers cannot see. */
export function* loadMoves(buffer: ArrayBufferLike, plan: ArrowPlan, moves: Uint32Array): Work<void> {
  const plane = new Uint32Array(buffer, plan.steps, moves.length);
  for (let from = 0; from < moves.length; from += CELLS_PER_SLICE) {
    plane.set(moves.subarray(from, from + CELLS_PER_SLICE), from);
    yield from / moves.length;
  }
}

/** Given `moves`, it loads each strip just before solving it, while that is in the cache. */
export const solveTiles: Task<{ plan: ArrowPlan; moves: Uint32Array | undefined }, number> = {
  name: "solveTiles",
  run(seat, { plan, moves }) {
    const plane = new Uint32Array(seat.memory.buffer, plan.steps, plan.width * plan.height);
    return shareStrips(seat, plan, (strip) => {
      if (moves) forEachRun(plan, strip, (from, to) => plane.set(moves.subarray(from, to), from));
      const tiles = tilesOf(plan, strip);
      let links = 0;
      for (let tile = 0; tile < tiles.count; tile++) {
        const { left, top, columns, rows } = tiles.at(tile);
        links += seat.kernel.solveTile(plan.scratches[seat.thread], left, top, columns, rows);
      }
      return links;
    });
  },
};

export type SweepKernel = "liftPortals" | "resolveLevel" | "finishCells";

/** Calls one kernel on every run of cells. A path is retraced only within its tile, so threads never clash. */
export const sweep: Task<{ plan: ArrowPlan; kernel: SweepKernel; argument: number }, number> = {
  name: "sweep",
  run: (seat, { plan, kernel, argument }) =>
    shareStrips(seat, plan, (strip) => {
      let total = 0;
      forEachRun(plan, strip, (from, to) => {
        total += seat.kernel[kernel](plan.scratches[seat.thread], from, to, argument) ?? 0;
      });
      return total;
    }),
};

export function* solveCore(seat: Seat, plan: ArrowPlan, level: number): Work<void> {
  const { kernel } = seat;
  const cells = plan.width * plan.height;
  configure(seat, plan);
  kernel.configureCore(level, plan.queue, plan.queueEnd);
  for (const [order, scan] of [kernel.countCoreLinks, kernel.queueCoreLeaves].entries()) {
    for (let from = 0; from < cells; from += RUN_CELLS) {
      scan(plan.scratches[seat.thread], from, Math.min(from + RUN_CELLS, cells));
      yield (order + from / cells) / 5;
    }
  }
  for (const [order, advance] of [kernel.peelCore, kernel.walkLeftovers, kernel.resolveCore].entries()) {
    for (let done = 0; advance(PORTALS_PER_SLICE); done += PORTALS_PER_SLICE) {
      yield (2 + order + Math.min(done / cells, 1)) / 5;
    }
  }
}
