import type { Moves, Window, Work } from "@korak/core-ts";
import type { Task, Thread } from "../job.ts";
import type { TilePlan } from "./plan.ts";
import { configurePlanes, moveCopier } from "./planes.ts";
import { forEachRun, RUN_CELLS, stripsOf, tilesOf } from "./strips.ts";

const PORTALS_PER_SLICE = 2 ** 16;
/**
 * One walker beats a contraction while its steps stay in the cache, which only their pace tells. It takes two steps for
 * each cell of a cycle, and at this pace they cost what a contraction does on one thread.
 */
const SLOWEST_STEP_MILLISECONDS = 40e-6;
/** A walk of fewer steps costs little at any pace. */
const TRIAL_STEPS_PER_CELL = 1 / 16;

/** Given `moves`, the first stage loads each strip just before solving it, while that is in the cache. */
export type Stage =
  | { kernel: "solveTile"; moves: Moves | undefined }
  | { kernel: "liftPortals" | "resolveLevel"; level: number }
  | { kernel: "finishCells"; isScattered: boolean };

/**
 * Takes strips until none is left, and adds up the portals that the kernel counts. A path is retraced only within
 * its tile, so threads never clash.
 */
export const passOverStrips: Task<{ plan: TilePlan } & Stage, number> = {
  name: "passOverStrips",
  *run(thread, { plan, ...stage }) {
    const nextPiece = new Int32Array(thread.memory.buffer, plan.nextPiece, 1);
    const strips = stripsOf(plan);
    configurePlanes(thread, plan);
    let portals = 0;
    for (let at = Atomics.add(nextPiece, 0, 1); at < strips.count; at = Atomics.add(nextPiece, 0, 1)) {
      portals += runStage(thread, plan, stage, strips.at(at));
      yield at / strips.count;
    }
    return portals;
  },
};

function runStage({ kernel, memory, index }: Thread, plan: TilePlan, stage: Stage, strip: Window): number {
  const scratch = plan.scratches[index];
  let portals = 0;
  if (stage.kernel === "solveTile") {
    if (stage.moves) forEachRun(plan, strip, moveCopier(memory.buffer, plan.values, stage.moves));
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

/** Returns whether it solved the core. It gives up on a long walk that keeps missing the cache. */
export function* solveCore(thread: Thread, plan: TilePlan, level: number): Work<boolean> {
  const { kernel } = thread;
  const { cells } = plan;
  configurePlanes(thread, plan);
  kernel.configureCore({ level, start: plan.queue });
  for (const [order, scan] of [kernel.countCoreLinks, kernel.queueCoreLeaves].entries()) {
    for (let from = 0; from < cells; from += RUN_CELLS) {
      scan({ scratch: plan.scratches[thread.index], from, to: Math.min(from + RUN_CELLS, cells) });
      yield (order + from / cells) / 5;
    }
  }
  for (const [order, advance] of [kernel.peelCore, kernel.walkLeftovers, kernel.resolveCore].entries()) {
    const started = Date.now();
    for (let done = PORTALS_PER_SLICE; advance({ budget: PORTALS_PER_SLICE }); done += PORTALS_PER_SLICE) {
      const isSlow = (Date.now() - started) / done > SLOWEST_STEP_MILLISECONDS / plan.threads;
      if (advance === kernel.walkLeftovers && done > TRIAL_STEPS_PER_CELL * cells && isSlow) return false;
      yield (2 + order + Math.min(done / cells, 1)) / 5;
    }
  }
  return true;
}
