import {
  type ArrowBoard,
  type ArrowLabels,
  type RunOptions,
  runInSlices,
  withinProgress,
} from "@korak/core-ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { readCensuses } from "./census.ts";
import { Control, planAnalysis } from "./plan.ts";
import { forEachTile, loadMoves, solveCore, type TileKernel, touchPages } from "./tasks.ts";

const CELLS_WORTH_THREADS = 2 ** 22;
/** A level costs two passes over the board, so it must set many portals aside. */
const PORTALS_WORTH_A_LEVEL = 1 / 6;
const LEAST_SHRINKING = 0.9;

/** The stages are described in assembly/arrows: tile.ts, levels.ts, core.ts and finish.ts. */
export async function labelCells(
  platform: Platform,
  board: ArrowBoard,
  options: RunOptions,
): Promise<ArrowLabels> {
  const { cells } = board;
  const threads = threadsFor(platform, options, cells >= CELLS_WORTH_THREADS);
  const plan = planAnalysis(board, threads);
  const job = await Job.create(platform, plan.bytes, threads);
  const { buffer } = job.memory;

  // The number of stages is not known in advance, so each gets a share of the progress that is left.
  let progress = 0;
  const nextStage = (share: number) => {
    const from = progress;
    progress += share * (1 - progress);
    return withinProgress(options, from, progress);
  };
  const onTiles = async (kernel: TileKernel, share: number, level = 0) => {
    new Int32Array(buffer, plan.control, Control.words)[Control.nextTile] = 0;
    const totals = await job.share(forEachTile, { plan, kernel, level }, nextStage(share));
    return totals.reduce((sum, total) => sum + total);
  };

  await job.share(touchPages, plan, nextStage(0.15), { own: loadMoves(job.seat(), plan, board.moves) });
  let portals = await onTiles("solveTile", 0.3);
  let level = 1;
  for (
    let before = Infinity;
    portals > PORTALS_WORTH_A_LEVEL * cells && portals < LEAST_SHRINKING * before;
    level++
  ) {
    [before, portals] = [portals, await onTiles("liftTile", 0.05, level)];
  }
  await runInSlices(solveCore(job.seat(), plan, level), nextStage(0.3));
  while (--level > 0) await onTiles("resolveTileLevel", 0.15, level);
  await onTiles("finishTile", 1);
  return {
    steps: new Uint32Array(buffer, plan.steps, cells),
    cycle: new Int32Array(buffer, plan.cycle, cells),
    ...readCensuses(buffer, plan.censuses, cells),
  };
}
