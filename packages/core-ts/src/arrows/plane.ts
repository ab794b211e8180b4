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
import { type Block, bandsOf, copyShared, wholeOf } from "./window.ts";

export interface PlaneOptions<Values = Plane> extends ArrowOptions {
  /**
   * What becomes of the value of every cell. `true` returns them all as `plane`. A function gets them block
   * by block, so that they never need to fit in memory. By default none is kept.
   */
  plane?: boolean | ((blocks: AsyncIterable<Block<Values>>) => Promise<void>) | undefined;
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
  return { ...largestOf(board, largest), loops: loops.count, ...kept };
}

export function largestOf(board: ArrowBoard, ranking: Ranking): Pick<FoldResult, "max" | "cell"> {
  const [first] = ranking.best();
  return { max: first?.size ?? 0, cell: first ? board.cellAt(first.cell) : null };
}

export async function runFold(
  engine: Engine,
  board: ArrowBoard,
  fold: Fold,
  options: PlaneOptions,
  rankings: Omit<FoldOutput, "delivery"> = {},
): Promise<{ plane?: Plane }> {
  const { plane } = options;
  checkPlane(board, options);
  const delivery = typeof plane === "function" ? "bands" : plane ? "whole" : "none";
  return deliverBlocks(board, engine.arrows.fold(board, fold, { ...rankings, delivery }, options), options);
}

export function checkPlane(board: ArrowBoard, { plane }: { plane?: unknown }): void {
  if (plane !== true || board.cells <= LIMITS.cells) return;
  const limit = `the limit of ${formatCount(LIMITS.cells)} cells`;
  throw new LimitError(
    `a plane in memory would be past ${limit}; take it block by block, or write it to a file`,
  );
}

/** Runs through all blocks, and gives them to `plane`, or puts them together if that is `true`. */
export async function deliverBlocks<Values extends Plane | Uint8Array>(
  board: ArrowBoard,
  blocks: AsyncGenerator<Block<Values>>,
  { plane }: PlaneOptions<Values>,
): Promise<{ plane?: Values }> {
  try {
    // This iterator has no `return`, so the work goes on and fills its rankings even if the reader stops early.
    if (typeof plane === "function")
      await plane({ [Symbol.asyncIterator]: () => ({ next: () => blocks.next() }) });
    let whole: Values | undefined;
    for await (const block of blocks) {
      if (plane !== true) continue;
      const { values } = block;
      if (values.length === board.cells) whole = values;
      else {
        whole ??= new (values.constructor as new (length: number) => Values)(board.cells);
        copyShared(block, { window: wholeOf(board), values: whole });
      }
    }
    return whole ? { plane: whole } : {};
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
