import type { Moves, Window, Work } from "@korak/core-ts";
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

/** Gives a function that copies a run of moves to the plane of steps, where they begin. */
export function moveCopier(buffer: ArrayBufferLike, plan: ArrowPlan, moves: Moves) {
  const plane = new Uint32Array(buffer, plan.steps, moves.length);
  return (from: number, to: number) => plane.set(moves.subarray(from, to), from);
}

/** Given `moves`, the first stage loads each strip just before solving it, while that is in the cache. */
export type Stage =
  | { kernel: "solveTile"; moves: Moves | undefined }
  | { kernel: "liftPortals" | "resolveLevel"; level: number }
  | { kernel: "finishCells"; isScattered: boolean };

/**
 * Takes strips until none is left, and adds up the portals that the kernel counts. A path is retraced only within
 * its tile, so threads never clash.
 */
export const passOverStrips: Task<{ plan: ArrowPlan } & Stage, number> = {
  name: "passOverStrips",
  *run(thread, { plan, ...stage }) {
    const nextStrip = new Int32Array(thread.memory.buffer, plan.nextStrip, 1);
    const strips = stripsOf(plan);
    configure(thread, plan);
    let portals = 0;
    for (let at = Atomics.add(nextStrip, 0, 1); at < strips.count; at = Atomics.add(nextStrip, 0, 1)) {
      portals += runStage(thread, plan, stage, strips.at(at));
      yield at / strips.count;
    }
    return portals;
  },
};

function runStage({ kernel, memory, index }: Thread, plan: ArrowPlan, stage: Stage, strip: Window): number {
  const scratch = plan.scratches[index];
  let portals = 0;
  if (stage.kernel === "solveTile") {
    if (stage.moves) forEachRun(plan, strip, moveCopier(memory.buffer, plan, stage.moves));
    const tiles = tilesOf(plan, strip);
    for (let tile = 0; tile < tiles.count; tile++)
      portals += kernel.solveTile({ scratch, ...tiles.at(tile) });
  } else {
    forEachRun(plan, strip, (from, to) => {
      if (stage.kernel === "finishCells")
        kernel.finishCells({ scratch, from, to, isScattered: stage.isScattered });
      else portals += kernel[stage.kernel]({ scratch, from, to, level: stage.level }) ?? 0;
    });
  }
  return portals;
}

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
