// A few of a large board's cells, such as its streams or its gauges, as their indices in rising order.

import type { ArrowBoard } from "./board.ts";
import type { StopReader } from "./folds.ts";
import { type ArrowOptions, DEFAULT_MEMORY } from "./loops.ts";
import { roomForMoves } from "./moves.ts";
import { indexIn, type Window, windowsOf } from "./window.ts";

export type CellList = Float64Array;

/** How many cells to read or write at a time, where no engine chooses that. Their doubles take a 64th of the memory. */
export function cellsPerWindow({ memory = DEFAULT_MEMORY }: ArrowOptions): number {
  return Math.min(Math.floor(memory / (8 * 64)), 2 ** 21);
}

/** The first place whose cell is not before `cell`. It is found the sooner, the closer it is to `near`. */
export function seek(cells: CellList, cell: number, near = 0): number {
  let low = near;
  let high = near;
  for (let step = 1; low > 0 && cells[low - 1] >= cell; step *= 2) {
    high = low - 1;
    low = Math.max(low - step, 0);
  }
  for (let step = 1; high < cells.length && cells[high] < cell; step *= 2) {
    low = high + 1;
    high = Math.min(high + step, cells.length);
  }
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (cells[middle] < cell) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds a cell's place in the list, or −1. A table of where each run of the board begins keeps the search short. */
export function placesIn(board: ArrowBoard, cells: CellList): (cell: number) => number {
  const run = Math.max(Math.floor(board.cells / Math.max(cells.length, 1)), 1);
  const starts = new Int32Array(Math.ceil(board.cells / run) + 1);
  for (let place = 0; place < cells.length; place++) starts[Math.floor(cells[place] / run) + 1]++;
  for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
  return (cell) => {
    const at = Math.floor(cell / run);
    if (starts[at + 1] - starts[at] === run) return starts[at] + cell - at * run;
    const place = seek(cells, cell, starts[at]);
    return place < cells.length && cells[place] === cell ? place : -1;
  };
}

/** Calls `visit` with each listed cell of a window, and its place in the list. */
export function forEachWithin(
  { width }: ArrowBoard,
  cells: CellList,
  { left, top, columns, rows }: Window,
  visit: (x: number, y: number, place: number) => void,
): void {
  for (let y = top, place = 0; y < top + rows; y++) {
    const start = y * width;
    const end = start + left + columns;
    for (place = seek(cells, start + left, place); place < cells.length && cells[place] < end; place++)
      visit(cells[place] - start, y, place);
  }
}

/** Fills `into` with the values at the listed cells. Only the windows that hold any are read. */
export async function sampleAt(
  board: ArrowBoard,
  cells: CellList,
  read: (window: Window) => Promise<ArrayLike<number>>,
  into: Int32Array | Float64Array,
  options: ArrowOptions,
): Promise<void> {
  const { signal, onProgress } = options;
  for (const window of windowsOf(board, cellsPerWindow(options))) {
    let isWanted = false;
    forEachWithin(board, cells, window, () => {
      isWanted = true;
    });
    if (!isWanted) continue;
    signal?.throwIfAborted();
    const values = await read(window);
    forEachWithin(board, cells, window, (x, y, place) => {
      into[place] = values[indexIn(window, x, y)];
    });
    onProgress?.((window.top + window.rows) / board.height);
  }
}

/** The moves of the listed cells. */
export async function movesAt(
  board: ArrowBoard,
  cells: CellList,
  options: ArrowOptions,
): Promise<Int32Array> {
  const moves = new Int32Array(cells.length);
  const { source } = board;
  if (typeof source !== "function") {
    for (let place = 0; place < cells.length; place++) moves[place] = source[cells[place]];
    return moves;
  }
  let room = roomForMoves(board, 0);
  const read = async (window: Window) => {
    const count = window.columns * window.rows;
    if (room.length < count) room = roomForMoves(board, count);
    await board.readMoves(window, room.subarray(0, count), options.signal);
    return room;
  };
  await sampleAt(board, cells, read, moves, options);
  return moves;
}

/** Makes paths stop at the listed cells. `valueFor` gets a cell's place in the list. */
export function stopsAt(board: ArrowBoard, cells: CellList, valueFor: (place: number) => number): StopReader {
  return (window, stop) => forEachWithin(board, cells, window, (x, y, place) => stop(x, y, valueFor(place)));
}
