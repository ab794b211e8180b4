import { inSlices, type Moves, type Window, type Work } from "@korak/core-ts";
import type { Task, Thread } from "../job.ts";
import { configureBoard } from "../kernel.ts";
import type { ArrowPlan } from "./plan.ts";
import { forEachRun, RUN_CELLS, stripsOf, tilesOf } from "./strips.ts";

const PORTALS_PER_SLICE = 2 ** 16;

function configure({ kernel, index }: Thread, plan: ArrowPlan): void {
  configureBoard(kernel, plan);
  kernel.configurePlanes(plan);
  kernel.configureStats({ counts: plan.stats[index] });
}

/** Takes strips until none is left, and adds up what `visit` returns. */
function* shareStrips(thread: Thread, plan: ArrowPlan, visit: (strip: Window) => number): Work<number> {
  configure(thread, plan);
  const nextStrip = new Int32Array(thread.memory.buffer, plan.nextStrip, 1);
  const strips = stripsOf(plan);
  for (let total = 0; ; ) {
    const strip = Atomics.add(nextStrip, 0, 1);
    if (strip >= strips.count) return total;
    total += visit(strips.at(strip));
    yield strip / strips.count;
  }
}

/** For a board that the workers cannot see. */
export function loadMoves(buffer: ArrayBufferLike, plan: ArrowPlan, moves: Moves): Work<void> {
  const plane = new Uint32Array(buffer, plan.steps, moves.length);
  return inSlices(moves.length, (from, to) => plane.set(moves.subarray(from, to), from));
}

/** Given `moves`, it loads each strip just before solving it, while that is in the cache. */
export const solveTiles: Task<{ plan: ArrowPlan; moves: Moves | undefined }, number> = {
  name: "solveTiles",
  run(thread, { plan, moves }) {
    const plane = new Uint32Array(thread.memory.buffer, plan.steps, plan.width * plan.height);
    return shareStrips(thread, plan, (strip) => {
      if (moves) forEachRun(plan, strip, (from, to) => plane.set(moves.subarray(from, to), from));
      const tiles = tilesOf(plan, strip);
      let links = 0;
      for (let tile = 0; tile < tiles.count; tile++)
        links += thread.kernel.solveTile({ scratch: plan.scratches[thread.index], ...tiles.at(tile) });
      return links;
    });
  },
};

export type Sweep =
  { kernel: "liftPortals" | "resolveLevel"; level: number } | { kernel: "finishCells"; isScattered: boolean };

/** Calls one kernel on every run of cells. A path is retraced only within its tile, so threads never clash. */
export const sweep: Task<{ plan: ArrowPlan } & Sweep, number> = {
  name: "sweep",
  run: (thread, { plan, ...call }) =>
    shareStrips(thread, plan, (strip) => {
      let total = 0;
      forEachRun(plan, strip, (from, to) => {
        const run = { scratch: plan.scratches[thread.index], from, to };
        if (call.kernel === "finishCells")
          thread.kernel.finishCells({ ...run, isScattered: call.isScattered });
        else total += thread.kernel[call.kernel]({ ...run, level: call.level }) ?? 0;
      });
      return total;
    }),
};

export function* solveCore(thread: Thread, plan: ArrowPlan, level: number): Work<void> {
  const { kernel } = thread;
  const cells = plan.width * plan.height;
  configure(thread, plan);
  kernel.configureCore({ level, start: plan.queue, end: plan.queueEnd });
  for (const [order, scan] of [kernel.countCoreLinks, kernel.queueCoreLeaves].entries()) {
    for (let from = 0; from < cells; from += RUN_CELLS) {
      scan({ scratch: plan.scratches[thread.index], from, to: Math.min(from + RUN_CELLS, cells) });
      yield (order + from / cells) / 5;
    }
  }
  for (const [order, advance] of [kernel.peelCore, kernel.walkLeftovers, kernel.resolveCore].entries()) {
    for (let done = 0; advance({ budget: PORTALS_PER_SLICE }); done += PORTALS_PER_SLICE) {
      yield (2 + order + Math.min(done / cells, 1)) / 5;
    }
  }
}
