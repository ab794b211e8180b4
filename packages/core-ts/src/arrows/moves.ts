import { LIMITS } from "../limits.ts";
import type { RunOptions } from "../work.ts";
import { ArrowBoard, type Moves } from "./board.ts";
import { windowsOf } from "./window.ts";

const CELLS_PER_READ = 2 ** 22;

/** Memory that worker threads can see too, where there is any. */
export function sharedBuffer(bytes: number): ArrayBufferLike {
  return typeof SharedArrayBuffer === "function" ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

/** An empty array for some of a board's moves. */
export function roomForMoves(board: ArrowBoard, cells: number): Moves {
  return board.source instanceof Uint32Array
    ? new Uint32Array(sharedBuffer(4 * cells))
    : new Int8Array(sharedBuffer(cells));
}

/** The board with its moves in memory, if they can be. */
export async function inMemory(
  board: ArrowBoard,
  { signal, onProgress }: RunOptions = {},
): Promise<ArrowBoard> {
  const { width, height, cells } = board;
  if (typeof board.source !== "function" || cells > LIMITS.cells) return board;
  const moves = roomForMoves(board, cells);
  // Whole rows, so that each window is one run of the moves.
  for (const window of windowsOf(board, CELLS_PER_READ, { columns: width, rows: 256 })) {
    await board.readMoves(
      window,
      moves.subarray(window.top * width, (window.top + window.rows) * width),
      signal,
    );
    onProgress?.((window.top + window.rows) / height);
  }
  return new ArrowBoard(width, height, moves, board.traits);
}
