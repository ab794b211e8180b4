// Every cell's steps and cycle, for moves of any length. It takes 9 bytes a cell and a queue, beside the board.
// With long jumps any cell may be on a rim, so the links between tiles live in the result planes themselves.
// A portal is a cell that a move from another tile lands on. Each stage has its file in assembly/arrows.
//
//   1 tile.ts, all threads      cell ──→ portal ──→ portal ──→ portal     each cell links to where it leaves its tile
//   2 levels.ts, all threads             level 1    level 2    core       few portals are linked to, and fewer from those
//   3 core.ts, one thread                                      peeled, and its cycles walked
//   4 finish.ts, all threads    cell ←── level 1 ←── level 2 ←── core     results flow back
//
// That is quickest where moves stay near or paths soon run together. Long paths and long cycles would leave most of the
// work to stage 3, so a contraction takes over from it, in the same planes.
import {
  type ArrowBoard,
  type ArrowLabels,
  inSlices,
  PathStats,
  type RunOptions,
  runInSlices,
} from "@korak/core-ts";
import { Job, type Platform } from "../job.ts";
import { asResult, Layout } from "../memory.ts";
import { COUNTING_STEPS, Contraction, stagesOf } from "./contraction.ts";
import { planTiles, type TilePlan } from "./plan.ts";
import { moveCopier, planPlanes, seeMoves } from "./planes.ts";
import { addStats, statsBytes } from "./stats.ts";
import { passOverStrips, type Stage, solveCore } from "./tasks.ts";

/** A level costs two passes over the board, so it must set many portals aside. */
const PORTALS_WORTH_A_LEVEL = 1 / 12;
const LEAST_SHRINKING = 0.9;

export async function labelCells(
  platform: Platform,
  board: ArrowBoard,
  options: RunOptions,
): Promise<ArrowLabels> {
  const { cells } = board;
  const layout = new Layout();
  const planes = planPlanes(platform, board, options, layout);
  const tiles = planTiles(board, planes, layout);
  const job = await Job.create(platform, layout.end, planes.threads);
  const { buffer } = job.memory;
  const nextStage = stagesOf(options);
  if (!(await labelByTiles(job, tiles, board, nextStage))) {
    for (const address of planes.stats) new Uint8Array(buffer, address, statsBytes(cells)).fill(0);
    const contraction = new Contraction(job, planes, COUNTING_STEPS, nextStage(1));
    await contraction.solve(board);
    await contraction.pass({ name: "label" }, 1);
  }
  const stats = new PathStats();
  for (const address of planes.stats) addStats(stats, buffer, address);
  return {
    steps: asResult(new Uint32Array(buffer, planes.values, cells)),
    cycle: asResult(new Int32Array(buffer, planes.links, cells)),
    stats,
  };
}

/** Gives up, and returns false, where too much would be left to one thread. */
async function labelByTiles(
  job: Job,
  plan: TilePlan,
  board: ArrowBoard,
  nextStage: (share: number) => RunOptions,
): Promise<boolean> {
  const { buffer } = job.memory;
  const onStrips = async (stage: Stage, share: number) => {
    new Int32Array(buffer, plan.nextPiece, 1).fill(0);
    const counts = await job.share(passOverStrips, { plan, ...stage }, nextStage(share));
    return counts.reduce((sum, count) => sum + count);
  };
  const moves = seeMoves(plan, board) ? board.moves : undefined;
  const copying = inSlices(plan.cells, moveCopier(buffer, plan.values, board.moves));
  if (!moves) await runInSlices(copying, nextStage(0.15));
  let portals = await onStrips({ kernel: "solveTile", moves }, 0.4);
  const isWorthALevel = () => portals > PORTALS_WORTH_A_LEVEL * plan.cells;
  const isScattered = isWorthALevel();
  let coreLevel = 1;
  for (let before = Infinity; isWorthALevel() && portals < LEAST_SHRINKING * before; coreLevel++) {
    before = portals;
    portals = await onStrips({ kernel: "liftPortals", level: coreLevel }, 0.05);
  }
  if (portals > plan.largestCore) return false;
  if (!(await runInSlices(solveCore(job.ownThread(), plan, coreLevel), nextStage(0.3)))) return false;
  for (let level = coreLevel - 1; level > 0; level--) await onStrips({ kernel: "resolveLevel", level }, 0.15);
  await onStrips({ kernel: "finishCells", isScattered }, 1);
  return true;
}
