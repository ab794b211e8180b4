// Runs a fold, and takes its plane to where it is wanted.
import { NO_DATA } from "../constants.ts";
import type { Engine } from "../engine.ts";
import { formatCount, InputError, LimitError } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import { checkRunOptions } from "../work.ts";
import { type ArrowBoard, type Cell, requireArrowBoard } from "./board.ts";
import type { Fold, Plane } from "./folds.ts";
import type { ArrowOptions, FoldOutput } from "./loops.ts";
import { Ranking } from "./ranking.ts";
import { type Block, bandsOf, wholeOf } from "./window.ts";

export interface PlaneOptions extends ArrowOptions {
  /**
   * What becomes of the value of every cell. `true` returns them all as `plane`. A function gets them block
   * by block, so that they never need to fit in memory. By default none is kept.
   */
  plane?: boolean | ((blocks: AsyncIterable<Block<Plane>>) => Promise<void>) | undefined;
}

export interface FoldResult {
  /** The largest value, and the first cell that has it; 0 and null if no cell has a value. */
  max: number;
  cell: Cell | null;
  /** The board's cycles, which on a river network are faults. */
  loops: number;
  /** With `plane: true`: the value of each cell. */
  plane?: Plane;
}

export function checkMemory({ memory }: ArrowOptions): void {
  if (memory !== undefined) requireWhole("{ memory }", memory, 1, Infinity);
}

export function checkQuestion(engine: Engine, board: ArrowBoard, options: ArrowOptions): void {
  requireArrowBoard(board);
  checkRunOptions(options);
  checkMemory(options);
  if (!engine?.arrows) throw new InputError("{ engine } must be wasmEngine or referenceEngine");
}

/** The usual answer to a fold: its largest value, and its plane if the options ask for that. */
export async function foldOn(
  engine: Engine,
  board: ArrowBoard,
  fold: Fold,
  options: PlaneOptions,
): Promise<FoldResult> {
  checkQuestion(engine, board, options);
  const [largest, loops] = [new Ranking(1), { count: 0 }];
  const kept = await runFold(engine, board, fold, options, { largest, loops });
  const [first] = largest.best();
  return {
    max: first?.size ?? 0,
    cell: first ? board.cellAt(first.cell) : null,
    loops: loops.count,
    ...kept,
  };
}

export async function runFold(
  engine: Engine,
  board: ArrowBoard,
  fold: Fold,
  options: PlaneOptions,
  rankings: Omit<FoldOutput, "delivery"> = {},
): Promise<{ plane?: Plane }> {
  const { plane } = options;
  if (plane === true && board.cells > LIMITS.cells) {
    const limit = `the limit of ${formatCount(LIMITS.cells)} cells`;
    throw new LimitError(
      `a plane in memory would be past ${limit}; take it block by block, or write it to a file`,
    );
  }
  const delivery = typeof plane === "function" ? "bands" : plane ? "whole" : "none";
  const blocks = engine.arrows.fold(board, fold, { ...rankings, delivery }, options);
  try {
    // This iterator has no `return`, so the fold goes on and fills the rankings even if the reader stops early.
    if (typeof plane === "function")
      await plane({ [Symbol.asyncIterator]: () => ({ next: () => blocks.next() }) });
    let last: Plane | undefined;
    for await (const { values } of blocks) last = values;
    return delivery === "whole" && last ? { plane: last } : {};
  } finally {
    await blocks.return(undefined);
  }
}

/** The output of a fold whose plane was worked out whole. */
export function* deliverWhole(board: ArrowBoard, values: Plane, { delivery, largest }: FoldOutput) {
  if (largest) offerLargest(board, values, largest);
  const block: Block<Plane> = { window: wholeOf(board), values };
  if (delivery !== "none") yield* delivery === "whole" ? [block] : bandsOf(block);
}

function offerLargest({ moves }: ArrowBoard, values: Plane, largest: Ranking): void {
  let [found, most] = [-1, -Infinity];
  for (let cell = 0; cell < values.length; cell++) {
    const isLarger = values[cell] > most || (found < 0 && values[cell] === most);
    if (isLarger && (moves[cell] | 0) !== NO_DATA) [found, most] = [cell, values[cell]];
  }
  if (found >= 0) largest.offer(found, most);
}
