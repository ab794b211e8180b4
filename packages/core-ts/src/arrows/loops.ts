// What an engine does for arrow boards. The questions in this folder are written once, on top of these.
import { LimitError } from "../errors.ts";
import { type RunOptions, withinProgress } from "../work.ts";
import type { ArrowBoard } from "./board.ts";
import { BASINS, type Fold, type Plane } from "./folds.ts";
import type { PathStats } from "./path-stats.ts";
import type { Ranking } from "./ranking.ts";
import type { Block } from "./window.ts";

export interface ArrowOptions extends RunOptions {
  /** The bytes that a job on a raster may use, by default 2 GiB. A larger raster is read in passes. */
  memory?: number | undefined;
}

export const DEFAULT_MEMORY = 2 ** 31;

/** A job needs more than its `memory`. */
export class MemoryError extends LimitError {
  /** The bytes that would do. */
  readonly needed: number;
  private readonly words: { cause: string; otherwise: string };

  constructor(cause: string, needed: number, otherwise = "") {
    super(`${cause}; ${otherwise && `${otherwise}, or `}give { memory: ${needed} } or more`);
    this.needed = needed;
    this.words = { cause, otherwise };
  }

  /** The same refusal, for a job of which the refused part gets only a share of the memory. */
  times(factor: number): MemoryError {
    return new MemoryError(this.words.cause, factor * this.needed, this.words.otherwise);
  }
}

/** The planes of `STEPS` and `CYCLES`. The statistics count all outlets as `offEdge`, and list no cells. */
export interface ArrowLabels {
  steps: Uint32Array;
  cycle: Int32Array;
  stats: PathStats;
}

/** What is wanted of a fold. */
export interface FoldOutput {
  /** No block at all, one block of the whole board that may be kept, or band after band. */
  delivery: "none" | "whole" | "bands";
  /** A ranking of one, which gets the cell with the largest value. Cells with no data or NaN are left out. */
  largest?: Ranking | undefined;
  /** Only with `BASINS` or `firstStop`, whose work it shares: is offered every basin of the board, with its size. */
  basins?: Ranking | undefined;
  /** Counts the board's cycles. Without `basins`, those with a stop on them are left out. */
  loops?: { count: number } | undefined;
}

export type BasinRanking = Pick<FoldOutput, "basins" | "loops">;

export interface ArrowLoops {
  labelCells(board: ArrowBoard, options: RunOptions): Promise<ArrowLabels>;
  /** `listed` is the number of places to keep of each kind. */
  pathStats(board: ArrowBoard, listed: number, options: ArrowOptions): Promise<PathStats>;
  fold(
    board: ArrowBoard,
    fold: Fold,
    output: FoldOutput,
    options: ArrowOptions,
  ): AsyncGenerator<Block<Plane>>;
}

/** For loops that rank basins only in the fold `BASINS`: runs that one first, where another is to give them. */
export function rankingApart(run: ArrowLoops["fold"]): ArrowLoops["fold"] {
  return async function* (board, fold, output, options) {
    const { basins, loops, ...rest } = output;
    if (!basins || fold === BASINS) return yield* run(board, fold, output, options);
    yield* run(board, BASINS, { delivery: "none", basins, loops }, withinProgress(options, 0, 0.5));
    yield* run(board, fold, rest, withinProgress(options, 0.5, 1));
  };
}
