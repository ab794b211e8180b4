import { formatCount, InputError, quote } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import { checkRunOptions, type RunOptions, runInSlices, type Work } from "../work.ts";
import { ArrowBoard, moveToSuccessor } from "./board.ts";
import { sharedBuffer } from "./moves.ts";

/** Gives the index that follows an index, or null where the path ends. */
export type SuccessorFunction = (index: number) => number | bigint | null;

/** Few, since a caller's function may be slow. */
const CALLS_PER_SLICE = 2 ** 10;

/** The successor array of a function on the numbers below `states`. It is called once for each, in rising order. */
export async function arrowBoardFromFunction(
  states: number | bigint,
  next: SuccessorFunction,
  options: Pick<RunOptions, "signal" | "onProgress"> = {},
): Promise<ArrowBoard> {
  if (typeof next !== "function")
    throw new InputError("give a size and then a function, as in arrowBoardFromFunction(10, (n) => n >> 1)");
  const size = typeof states === "bigint" ? Number(states) : states;
  requireWhole("the number of states", size, 1, LIMITS.cells);
  checkRunOptions(options);
  const moves = new Uint32Array(sharedBuffer(4 * size));
  await runInSlices(tabulate(next, moves), options);
  return new ArrowBoard(size, 1, moves, { encoding: "successors", hasGaps: false });
}

function* tabulate(next: SuccessorFunction, moves: Uint32Array): Work<void> {
  for (let from = 0; from < moves.length; from += CALLS_PER_SLICE) {
    fillMoves(next, moves, from, Math.min(from + CALLS_PER_SLICE, moves.length));
    yield from / moves.length;
  }
}

function fillMoves(next: SuccessorFunction, moves: Uint32Array, from: number, to: number): void {
  const size = moves.length;
  for (let index = from; index < to; index++) {
    const value = next(index);
    const target = typeof value === "bigint" ? Number(value) : value;
    if (target === null) moves[index] = moveToSuccessor(index, -1);
    else if (Number.isInteger(target) && target >= 0 && target < size)
      moves[index] = moveToSuccessor(index, target);
    else throw notASuccessor(index, value, size);
  }
}

function notASuccessor(index: number, value: unknown, size: number): InputError {
  const rule = `a successor is a whole number from 0 to ${formatCount(size - 1)}, or null where a path ends`;
  return new InputError(
    `the function gives ${quote(value)} for index ${index}, but ${rule}; ${remedyFor(value, size)}`,
  );
}

function remedyFor(value: unknown, size: number): string {
  if (value === undefined) return "see that it returns a value in every case";
  if (value instanceof Promise) return "it must not be async";
  if (typeof value !== "number" && typeof value !== "bigint") return "convert it to a number";
  if (typeof value === "number" && !Number.isFinite(value))
    return "look for a division by 0, an overflow or a missing value";
  if (value < 0)
    return typeof value === "bigint"
      ? "% keeps the sign, so write ((x % n) + n) % n"
      : "% keeps the sign, so write (Math.imul(a, b) >>> 0) % n for 32 bits, or ((x % n) + n) % n";
  if (typeof value === "number" && !Number.isInteger(value)) return "round it, as with Math.floor(a / b)";
  return `take it modulo ${size}, or give a larger size`;
}
