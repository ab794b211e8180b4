import {
  type ArrowBoard,
  type ArrowLabels,
  type RunOptions,
  runInSlices,
  withinProgress,
} from "@korak/core-ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { readCensuses } from "./census.ts";
import { planAnalysis } from "./plan.ts";
import { finishTiles, loadMoves, solvePortals, solveTiles, touchPages } from "./tasks.ts";

const CELLS_WORTH_THREADS = 2 ** 22;

/** Solves tiles on all threads, the portals between them on one, and then finishes the tiles on all. */
export async function labelCells(
  platform: Platform,
  board: ArrowBoard,
  options: RunOptions,
): Promise<ArrowLabels> {
  const threads = threadsFor(platform, options, board.cells >= CELLS_WORTH_THREADS);
  const plan = planAnalysis(board, threads);
  const job = await Job.create(platform, plan.bytes, threads);
  await job.share(touchPages, plan, withinProgress(options, 0, 0.1), {
    own: loadMoves(job.seat(), plan, board.moves),
  });
  await job.share(solveTiles, plan, withinProgress(options, 0.1, 0.5));
  await runInSlices(solvePortals(job.seat(), plan), withinProgress(options, 0.5, 0.8));
  await job.share(finishTiles, plan, withinProgress(options, 0.8, 1));
  const { buffer } = job.memory;
  return {
    steps: new Uint32Array(buffer, plan.steps, board.cells),
    cycle: new Int32Array(buffer, plan.cycle, board.cells),
    ...readCensuses(buffer, plan.censuses, board.cells),
  };
}
