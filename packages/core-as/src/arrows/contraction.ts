// Passes values along any graph in which a node has one successor, on all threads and with many cache misses at once.
// Each round contracts the graph to a few of its nodes, which are a graph of the same kind:
//
//   leaf → · → · → junction → · → · → · → chosen → · → · → junction      stretches are walked side by side
//                  junction ────────────→ chosen ────────→ junction      and become single links
//
// The first rounds only remove leaves, for as long as that does much.
// Junctions halve in each round and chains shrink tenfold, so all rounds together take linear time. A cycle goes once
// it has no junction and no chosen node. When nothing is left, the rounds are undone, and each node gets its value from
// one that outlasted it. The kernels are in assembly/arrows/contraction.
import {
  type ArrowBoard,
  inSlices,
  type RunOptions,
  runInSlices,
  type UpstreamFold,
  wholeOf,
  withinProgress,
} from "@korak/core-ts";
import { CARRY } from "../../assembly/arrows/contraction/layout.ts";
import type { Job, Thread } from "../job.ts";
import {
  configureContraction,
  type Pass,
  type Passing,
  passOverRuns,
  type RoundKernel,
} from "./contraction-task.ts";
import { moveCopier, type Planes, seeMoves } from "./planes.ts";

/** Rounds that only remove leaves go on while more than this share of the cells is left, and they shrink it so much. */
const FEW_NODES = 1 / 64;
const LEAST_SHRINKING = 0.88;
/** Of the progress that is left, for a pass over all cells. */
const PASS_SHARE = 0.15;

/** The fold `STEPS`. It leaves each path's end in the links, so it also gives cycles and basins. */
export const COUNTING_STEPS: Passing = {
  flow: CARRY,
  start: { inner: 1, outlet: 1, byIndex: 0, noData: 0, hasInner: false, hasOutlets: false },
  cycles: { value: 0, hasOwnValue: false, measures: true },
};

/** The number of stages is not known in advance, so each gets a share of the progress that is left. */
export function stagesOf(options: RunOptions): (share: number) => RunOptions {
  let progress = 0;
  return (share) => {
    const from = progress;
    progress += share * (1 - progress);
    return withinProgress(options, from, progress);
  };
}

export class Contraction {
  private readonly job: Job;
  private readonly thread: Thread;
  private readonly planes: Planes;
  private readonly passing: Passing;
  private readonly nextStage: (share: number) => RunOptions;

  constructor(job: Job, planes: Planes, passing: Passing, options: RunOptions) {
    this.job = job;
    this.thread = job.ownThread();
    this.planes = planes;
    this.passing = passing;
    this.nextStage = stagesOf(options);
  }

  /** Fills the plane of values, and returns the number of cycles. */
  async solve(board: ArrowBoard, stops?: UpstreamFold["stops"]): Promise<number> {
    await this.link(board);
    if (stops) {
      const { thread } = this;
      configureContraction(thread, this.planes, this.passing);
      await stops(wholeOf(board), (x, y, value) =>
        thread.kernel.stopAt({ cell: y * board.width + x, value }),
      );
    }
    let cycles = 0;
    let isAllCycles = false;
    /** The share of the cells that is left before each round, and after the last. */
    const left = [1];
    const runRound = async (...kernels: RoundKernel[]) => {
      const round = left.length - 1;
      let kept = 0;
      for (const name of kernels) {
        for (const counted of await this.pass({ name, round, isAllCycles }, PASS_SHARE * left[round])) {
          kept += counted.kept;
          cycles += counted.cycles;
        }
      }
      left.push(kept / board.cells);
      return left[round + 1];
    };
    let share = 1;
    for (let before = Infinity; share > FEW_NODES && share < LEAST_SHRINKING * before; ) {
      before = share;
      share = await runRound("markLinked", "removeLeaves");
      // A graph with no leaf, such as a permutation, has no junction either.
      isAllCycles = share === before;
    }
    // Downstream, the leaves that were removed so far have their values.
    const firstRestored = this.passing.flow === CARRY ? 0 : left.length - 1;
    const counting: RoundKernel[] = isAllCycles ? [] : ["findJunctions"];
    while (share > 0) share = await runRound(...counting, "markHeads", "walkStretches", "endRound");
    for (let round = left.length - 2; round >= firstRestored; round--)
      await this.pass({ name: "restoreNodes", round, isAllCycles }, 0.8 * (left[round] - left[round + 1]));
    return cycles;
  }

  /** `share` is of the progress that is left. */
  async pass(pass: Pass, share: number) {
    const { job, planes, passing } = this;
    new Int32Array(job.memory.buffer, planes.nextPiece, 1).fill(0);
    const [plan, options] = [{ planes, passing, pass }, this.nextStage(share)];
    // On a small board, a fresh instance of the kernels would cost more than the pass.
    if (planes.threads === 1) return [await runInSlices(passOverRuns.run(this.thread, plan), options)];
    return job.share(passOverRuns, plan, options);
  }

  private async link(board: ArrowBoard): Promise<void> {
    const { moves, cells, traits } = board;
    const { hasGaps = false } = traits;
    // With gaps, a link depends on the move of its target.
    const loadsFirst = hasGaps || !seeMoves(this.planes, board);
    const copying = inSlices(cells, moveCopier(this.job.memory.buffer, this.planes.links, moves));
    if (loadsFirst) await runInSlices(copying, this.nextStage(0.05));
    await this.pass({ name: "link", moves: loadsFirst ? undefined : moves, hasGaps }, 0.1);
  }
}
