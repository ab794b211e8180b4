import { OFF_BOARD } from "../constants.ts";
import { InputError, quote } from "../errors.ts";
import { leastCommonMultiple } from "../integers.ts";
import { requireOptions } from "../limits.ts";
import { ArrowBoard, type Cell } from "./board.ts";
import type { ArrowLabels } from "./loops.ts";
import { type PathStats, statsOf } from "./path-stats.ts";

export interface ArrowSummary {
  width: number;
  height: number;
  cells: number;
  safe: number;
  cyclic: number;
  returning: number;
  cycles: number;
  longestCycle: number;
  longestExit: number;
  /** The least common multiple of all cycle lengths; 1 with no cycle. */
  lcm: bigint;
  /** The ten longest cycles, each with its first cell in reading order. */
  longestCycles: { length: number; cell: Cell }[];
  /** Each length that a cycle has, in rising order, with the number of such cycles. */
  cycleLengths: [length: number, cycles: number][];
  /** The most steps to a cycle. */
  longestTail: number;
  noData: number;
  /** The three kinds of outlet. */
  pits: number;
  offEdge: number;
  intoNoData: number;
  encoding: string | null;
}

export interface ArrowAnalysis {
  readonly board: ArrowBoard;
  /** For each cell index, the moves until the piece is off the board or stands on its cycle; 0 for no data. */
  readonly steps: Uint32Array;
  /** For each cell index, the index of the first cell of the cycle that it ends in, or −1. */
  readonly cycle: Int32Array;
  readonly summary: ArrowSummary;
}

export function requireAnalysis(analysis: ArrowAnalysis): void {
  if (analysis?.board instanceof ArrowBoard && analysis.steps && analysis.cycle) return;
  throw new InputError("this needs an analysis, as from await wasmEngine.analyzeArrows(board)");
}

export function analysisOf(board: ArrowBoard, labels: ArrowLabels): ArrowAnalysis {
  return {
    board,
    steps: labels.steps,
    cycle: labels.cycle,
    summary: summaryOf(board, statsOf(board, labels, 0)),
  };
}

export function summaryOf(board: ArrowBoard, stats: PathStats): ArrowSummary {
  const { width, height, cells, encoding } = board;
  const { cycles, longestExit, longestTail, cyclesByLength } = stats;
  const { cyclic, noData, pits, offEdge, intoNoData } = stats.counts;
  let returning = 0;
  for (const [length, count] of cyclesByLength) returning += length * count;
  const longestCycles = stats.longCycles.best().map(({ cell, size }) => ({
    length: size,
    cell: board.cellAt(cell),
  }));
  return {
    width,
    height,
    cells,
    safe: cells - noData - pits - offEdge - intoNoData,
    cyclic,
    returning,
    cycles,
    longestCycle: longestCycles[0]?.length ?? 0,
    longestExit,
    lcm: leastCommonMultiple(cyclesByLength.keys()),
    longestCycles,
    cycleLengths: [...cyclesByLength].sort(([a], [b]) => a - b),
    longestTail,
    noData,
    pits,
    offEdge,
    intoNoData,
    encoding,
  };
}

export const CELL_KINDS = ["cyclic", "returning", "safe"] as const;
export type CellKind = (typeof CELL_KINDS)[number];

/** The cells of one kind, lazily, in reading order. */
export function selectCells(
  analysis: ArrowAnalysis,
  kind: CellKind,
  options?: { indices?: false },
): IterableIterator<Cell>;
export function selectCells(
  analysis: ArrowAnalysis,
  kind: CellKind,
  options: { indices: true },
): IterableIterator<number>;
export function selectCells(
  analysis: ArrowAnalysis,
  kind: CellKind,
  options: { indices?: boolean } = {},
): IterableIterator<Cell | number> {
  requireAnalysis(analysis);
  requireOptions(options);
  return (options.indices ? indicesWhere : cellsWhere)(analysis.board, testFor(kind, analysis));
}

function testFor(kind: CellKind, { steps, cycle }: ArrowAnalysis): (index: number) => boolean {
  switch (kind) {
    case "cyclic":
      return (index) => cycle[index] !== OFF_BOARD;
    case "returning":
      return (index) => steps[index] === 0 && cycle[index] !== OFF_BOARD;
    case "safe":
      return (index) => cycle[index] !== OFF_BOARD || steps[index] > 1;
    default:
      throw new InputError(`${quote(kind)} is not a kind of cell; use ${CELL_KINDS.join(", ")}`);
  }
}

function* indicesWhere(board: ArrowBoard, test: (index: number) => boolean): IterableIterator<number> {
  for (let index = 0; index < board.cells; index++) if (test(index)) yield index;
}

export function* cellsWhere(board: ArrowBoard, test: (index: number) => boolean): IterableIterator<Cell> {
  for (let index = 0; index < board.cells; index++) if (test(index)) yield board.cellAt(index);
}
