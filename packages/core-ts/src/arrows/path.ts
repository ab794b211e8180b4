import { OFF_BOARD } from "../constants.ts";
import { formatCount, InputError, LimitError, quote } from "../errors.ts";
import { wholeNumberIn } from "../integers.ts";
import { type ArrowBoard, type Cell, type CellArguments, requireArrowBoard } from "./board.ts";

export interface PathOutcome {
  /** The number of different cells visited. */
  length: number;
  /** Moves until the piece is off the board, or until it stands on its cycle. */
  steps: number;
  cycleLength: number | null;
  /** Where the piece lands off the board; for a pit, the pit itself. */
  exit: Cell | null;
}

export interface IndexPathOutcome extends Omit<PathOutcome, "exit"> {
  /** The last cell of a path that leaves. */
  outlet: number | null;
}

/** How the path from a cell ends. */
export function tracePath(board: ArrowBoard, x: number, y: number): PathOutcome;
export function tracePath(board: ArrowBoard, index: number): IndexPathOutcome;
export function tracePath(board: ArrowBoard, ...cell: CellArguments): PathOutcome | IndexPathOutcome {
  requireArrowBoard(board);
  const outcome = outcomeFrom(board, board.indexOf(...cell));
  if (cell.length === 1) return outcome;
  const { length, steps, cycleLength, outlet } = outcome;
  return { length, steps, cycleLength, exit: outlet === null ? null : board.move(...board.cellAt(outlet)) };
}

/** Brent's cycle detection, in constant memory. */
function outcomeFrom(board: ArrowBoard, start: number): IndexPathOutcome {
  let marker = start;
  let sinceMarker = 0;
  for (let at = start, moves = 1; ; moves++) {
    const next = board.successor(at);
    if (next === OFF_BOARD) {
      return { length: moves, steps: moves, cycleLength: null, outlet: at };
    }
    at = next;
    sinceMarker++;
    if (at === marker) break;
    if ((moves & (moves + 1)) === 0) [marker, sinceMarker] = [at, 0];
  }

  // Two pieces that are one cycle length apart first meet where the cycle begins.
  const cycleLength = sinceMarker;
  let leader = start;
  for (let moves = 0; moves < cycleLength; moves++) leader = board.successor(leader);
  let steps = 0;
  for (let follower = start; follower !== leader; steps++) {
    follower = board.successor(follower);
    leader = board.successor(leader);
  }
  return { length: steps + cycleLength, steps, cycleLength, outlet: null };
}

export const MOST_MOVES = 2n ** 64n;

export function requireMoves(moves: number | bigint): void {
  if (!(typeof moves === "bigint" || Number.isInteger(moves)) || moves < 0) {
    throw new InputError(`the number of moves must be a whole number of 0 or more, not ${quote(moves)}`);
  }
  if (moves > Number.MAX_SAFE_INTEGER && moves > MOST_MOVES) {
    throw new LimitError(
      `${formatCount(BigInt(moves))} moves are past the limit of ${formatCount(MOST_MOVES)}`,
    );
  }
}

/** A number of moves as people type it. `what` names it in an error. */
export function parseMoves(what: string, text: string): bigint {
  const moves = typeof text === "string" ? wholeNumberIn(text) : undefined;
  if (moves !== undefined) return moves;
  throw new InputError(
    `${what} must be a whole number of 0 or more, such as 1000, 1e18 or 2^64, not ${quote(text)}`,
  );
}

/** Where a piece from a cell is after so many moves, or null if it has left the board. */
export function cellAfter(board: ArrowBoard, x: number, y: number, moves: number | bigint): Cell | null;
export function cellAfter(board: ArrowBoard, index: number, moves: number | bigint): number | null;
export function cellAfter(
  board: ArrowBoard,
  ...rest: [...CellArguments, moves: number | bigint]
): Cell | number | null {
  requireArrowBoard(board);
  if (rest.length === 2) return indexAfter(board, board.indexOf(rest[0]), rest[1]);
  const index = indexAfter(board, board.indexOf(rest[0], rest[1]), rest[2]);
  return index === null ? null : board.cellAt(index);
}

function indexAfter(board: ArrowBoard, start: number, moves: number | bigint): number | null {
  requireMoves(moves);
  const { steps, cycleLength } = outcomeFrom(board, start);
  let left = Number(moves);
  if (moves >= steps) {
    if (cycleLength === null) return null;
    left = steps + Number((BigInt(moves) - BigInt(steps)) % BigInt(cycleLength));
  }
  let at = start;
  for (; left > 0; left--) at = board.successor(at);
  return at;
}

/** The cells visited from a cell, lazily. It ends before leaving the board or repeating a cell. */
export function walkPath(board: ArrowBoard, x: number, y: number): IterableIterator<Cell>;
export function walkPath(board: ArrowBoard, index: number): IterableIterator<number>;
export function walkPath(board: ArrowBoard, ...cell: CellArguments): IterableIterator<Cell | number> {
  requireArrowBoard(board);
  return cellsFrom(board, board.indexOf(...cell), cell.length === 1);
}

function* cellsFrom(board: ArrowBoard, start: number, asIndices: boolean): IterableIterator<Cell | number> {
  // Floyd's cycle detection: the hare meets the piece no later than its first repeat, so no visited set is needed.
  let hare = start;
  let length = Infinity;
  for (let at = start, visited = 0; at !== OFF_BOARD && visited < length; visited++) {
    yield asIndices ? at : board.cellAt(at);
    at = board.successor(at);
    if (hare !== OFF_BOARD) hare = board.successor(hare);
    if (hare !== OFF_BOARD) hare = board.successor(hare);
    if (hare !== OFF_BOARD && hare === at) {
      length = outcomeFrom(board, start).length;
      hare = OFF_BOARD;
    }
  }
}
