// Every cell's steps and cycle, for moves of any length. It takes 9 bytes a cell and a queue, beside the board.
// With long jumps any cell may be on a rim, so the links between tiles live in the result planes themselves.
// A portal is a cell that a move from another tile lands on. Each stage has its file in assembly/arrows.
//
//   1 tile.ts, all threads      cell ──→ portal ──→ portal ──→ portal     each cell links to where it leaves its tile
//   2 levels.ts, all threads             level 1    level 2    core       few portals are linked to, and fewer from those
//   3 core.ts, one thread                                      peeled, and its cycles walked
//   4 finish.ts, all threads    cell ←── level 1 ←── level 2 ←── core     results flow back
import {
  type ArrowBoard,
  type ArrowLabels,
  inSlices,
  PathStats,
  type RunOptions,
  runInSlices,
  withinProgress,
} from "@korak/core-ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { asResult } from "../memory.ts";
import { planAnalysis } from "./plan.ts";
import { addStats } from "./stats.ts";
import { moveCopier, passOverStrips, type Stage, solveCore } from "./tasks.ts";

const CELLS_WORTH_A_THREAD = 2 ** 21;
/** A level costs two passes over the board, so it must set many portals aside. */
const PORTALS_WORTH_A_LEVEL = 1 / 12;
const LEAST_SHRINKING = 0.9;

export async function labelCells(
  platform: Platform,
  board: ArrowBoard,
  options: RunOptions,
): Promise<ArrowLabels> {
  const { cells } = board;
  const threads = threadsFor(platform, options, cells / CELLS_WORTH_A_THREAD);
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
  const onStrips = async (stage: Stage, share: number) => {
    new Int32Array(buffer, plan.nextStrip, 1).fill(0);
    return (await job.share(passOverStrips, { plan, ...stage }, nextStage(share))).reduce(
      (sum, total) => sum + total,
    );
  };

  const isVisibleToAll = threads === 1 || !(board.moves.buffer instanceof ArrayBuffer);
  const copying = inSlices(cells, moveCopier(buffer, plan, board.moves));
  if (!isVisibleToAll) await runInSlices(copying, nextStage(0.15));
  let portals = await onStrips({ kernel: "solveTile", moves: isVisibleToAll ? board.moves : undefined }, 0.4);
  const isWorthALevel = () => portals > PORTALS_WORTH_A_LEVEL * cells;
  const isScattered = isWorthALevel();
  let coreLevel = 1;
  for (let before = Infinity; isWorthALevel() && portals < LEAST_SHRINKING * before; coreLevel++) {
    before = portals;
    portals = await onStrips({ kernel: "liftPortals", level: coreLevel }, 0.05);
  }
  await runInSlices(solveCore(job.ownThread(), plan, coreLevel), nextStage(0.3));
  for (let level = coreLevel - 1; level > 0; level--) await onStrips({ kernel: "resolveLevel", level }, 0.15);
  await onStrips({ kernel: "finishCells", isScattered }, 1);
  const stats = new PathStats();
  for (const address of plan.stats) addStats(stats, buffer, address);
  return {
    steps: asResult(new Uint32Array(buffer, plan.steps, cells)),
    cycle: asResult(new Int32Array(buffer, plan.cycle, cells)),
    stats,
  };
}
