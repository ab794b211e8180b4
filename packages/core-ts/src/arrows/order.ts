// Puts a board's cells in an order in which every fold is one pass.
import type { Work } from "../work.ts";
import type { ArrowBoard } from "./board.ts";

const CELLS_PER_SLICE = 2 ** 18;

export interface CellOrder {
  /** Each cell's successor, or a negative number. */
  next: Int32Array;
  /** The cells that are on no cycle, each before its successor. */
  tails: Int32Array;
  /** The other cells, cycle after cycle. */
  cycles: Int32Array;
  /** Where each cycle begins in `cycles`, and then where the last one ends. */
  bounds: Int32Array;
}

export function* inSlices(count: number, visit: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < count; from += CELLS_PER_SLICE) {
    visit(from, Math.min(from + CELLS_PER_SLICE, count));
    yield from / count;
  }
}

export function* findSuccessors(board: ArrowBoard): Work<Int32Array> {
  const next = new Int32Array(board.moves.length);
  yield* inSlices(next.length, (from, to) => fillSuccessors(board, next, from, to));
  return next;
}

function fillSuccessors(board: ArrowBoard, next: Int32Array, from: number, to: number): void {
  for (let cell = from; cell < to; cell++) next[cell] = board.successor(cell);
}

/** A topological sort. From each new cell it walks until the path leaves the board or meets a cell seen before. */
export function* orderCells(next: Int32Array): Work<CellOrder> {
  const [tails, cycles] = [new Int32Array(next.length), new Int32Array(next.length)];
  const order = { next, tails, cycles, bounds: new Int32Array(next.length + 1) };
  const seen = new Uint8Array(next.length);
  const walk = { start: 0, cell: 0, walked: 0, finished: next.length, cycleCount: 0 };
  yield* inSlices(next.length, (from, to) => walkOn(order, seen, walk, to - from));
  return {
    ...order,
    tails: tails.subarray(walk.finished),
    bounds: order.bounds.subarray(0, walk.cycleCount + 1),
  };
}

type Walk = Record<"start" | "cell" | "walked" | "finished" | "cycleCount", number>;

/** Takes `count` more cells. The walk so far lies at the start of `tails`, and the finished walks at its end. */
function walkOn(
  { next, tails, cycles, bounds }: CellOrder,
  seen: Uint8Array,
  walk: Walk,
  count: number,
): void {
  let { start, cell, walked, finished, cycleCount } = walk;
  for (let left = count; left > 0; left--) {
    if (walked === 0) {
      while (seen[start]) start++;
      cell = start;
    }
    seen[cell] = 1;
    tails[walked++] = cell;
    cell = next[cell];
    if (cell >= 0 && !seen[cell]) continue;
    // The cells are moved from the last back. If one of them is where the walk ended, those so far are a new cycle.
    for (const first = finished; walked > 0; ) {
      tails[--finished] = tails[--walked];
      if (tails[finished] !== cell) continue;
      let end = bounds[cycleCount];
      while (finished < first) cycles[end++] = tails[finished++];
      bounds[++cycleCount] = end;
    }
  }
  Object.assign(walk, { start, cell, walked, finished, cycleCount });
}

/** Calls `visit` with the name of each cycle, and the part of `cycles` that it takes. */
export function forEachCycle(
  { cycles, bounds }: CellOrder,
  visit: (name: number, from: number, to: number) => void,
) {
  return inSlices(bounds.length - 1, (from, to) => {
    for (let cycle = from; cycle < to; cycle++) {
      let name = cycles[bounds[cycle]];
      for (let at = bounds[cycle] + 1; at < bounds[cycle + 1]; at++) name = Math.min(name, cycles[at]);
      visit(name, bounds[cycle], bounds[cycle + 1]);
    }
  });
}
