// The streams as a successor array of their own, with Strahler's orders.
import { OFF_BOARD } from "../constants.ts";
import type { Engine } from "../engine.ts";
import { between, runInSlices, type Work, withinProgress } from "../work.ts";
import type { ArrowBoard } from "./board.ts";
import { cellsPerWindow, forEachWithin, movesAt, placesIn } from "./cell-list.ts";
import type { ArrowOptions } from "./loops.ts";
import { forEachCycle, inSlices, orderCells } from "./order.ts";
import { besideStreams, findStreamCells, type StreamCells, type Threshold } from "./streams.ts";
import { type Block, bandsOf, indexIn, windowsOf } from "./window.ts";

/** Each array has an entry for each of `cells`. */
export interface StreamNetwork extends StreamCells {
  board: ArrowBoard;
  moves: Int32Array;
  /** The place of the cell's successor, or −1 at an outlet. */
  next: Int32Array;
  orders: Uint8Array;
  /** The bits `HEAD`, where a reach begins, and `ON_CYCLE`. */
  roles: Uint8Array;
}

export const [HEAD, ON_CYCLE] = [1, 2];

export interface Streams {
  cells: number;
  reaches: number;
  maxOrder: number;
  /** From order 1 up. */
  cellsByOrder: number[];
  /** The board's cycles, on the streams or not. */
  loops: number;
}

export async function networkOn(
  engine: Engine,
  board: ArrowBoard,
  threshold: Threshold,
  options: ArrowOptions,
): Promise<StreamNetwork> {
  const streams = await besideStreams(withinProgress(options, 0, 0.7), (half) =>
    findStreamCells(engine, board, threshold, half),
  );
  const moves = await movesAt(board, streams.cells, withinProgress(options, 0.7, 0.8));
  const next = await runInSlices(link(board, streams.cells, moves), withinProgress(options, 0.8, 0.85));
  const ordered = await runInSlices(strahler(next), withinProgress(options, 0.85, 1));
  return { ...streams, board, moves, next, ...ordered };
}

/** All that a stream flows to is a stream. So a cell that is not listed has no data. */
function* link(board: ArrowBoard, cells: Float64Array, moves: Int32Array): Work<Int32Array> {
  const next = new Int32Array(cells.length);
  const placeOf = placesIn(board, cells);
  yield* inSlices(cells.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const target = board.targetOf(cells[at], moves[at]);
      next[at] = target === OFF_BOARD ? OFF_BOARD : placeOf(target);
    }
  });
  return next;
}

function* strahler(next: Int32Array): Work<Pick<StreamNetwork, "orders" | "roles">> {
  const order = yield* between(0, 0.7, orderCells(next));
  const { tails, cycles } = order;
  // Until a cell's turn comes: the highest order that flows in, how many have it, and how many flow in, both up to 2.
  const [orders, ties, inflows] = [0, 1, 2].map(() => new Uint8Array(next.length));
  const roles = new Uint8Array(next.length);
  const flowInto = (cell: number, inflow: number, count: number) => {
    if (inflow < orders[cell]) return;
    ties[cell] = Math.min(inflow > orders[cell] ? count : ties[cell] + count, 2);
    orders[cell] = inflow;
  };
  const orderOf = (cell: number) => orders[cell] + (ties[cell] === 1 ? 0 : 1);
  const passing = inSlices(tails.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const cell = tails[at];
      orders[cell] = orderOf(cell);
      roles[cell] = inflows[cell] === 1 ? 0 : HEAD;
      if (next[cell] < 0) continue;
      flowInto(next[cell], orders[cell], 1);
      inflows[next[cell]] = Math.min(inflows[next[cell]] + 1, 2);
    }
  });
  // A cycle counts as one cell: its first.
  const settling = forEachCycle(order, (first, from, to) => {
    for (let at = from; at < to; at++)
      if (cycles[at] !== first) flowInto(first, orders[cycles[at]], ties[cycles[at]]);
    const shared = orderOf(first);
    for (let at = from; at < to; at++) orders[cycles[at]] = shared;
    for (let at = from; at < to; at++) roles[cycles[at]] = ON_CYCLE;
    roles[first] |= HEAD;
  });
  yield* between(0.7, 0.95, passing);
  yield* between(0.95, 1, settling);
  return { orders, roles };
}

export function summaryOfStreams({ cells, orders, roles, loops }: StreamNetwork): Streams {
  const counts = new Float64Array(256);
  let reaches = 0;
  for (let at = 0; at < cells.length; at++) {
    counts[orders[at]]++;
    if (roles[at] & HEAD) reaches++;
  }
  const maxOrder = Math.max(
    counts.findLastIndex((count) => count > 0),
    0,
  );
  return {
    cells: cells.length,
    reaches,
    maxOrder,
    cellsByOrder: [...counts.subarray(1, maxOrder + 1)],
    loops,
  };
}

/** The plane of orders, with 0 off the streams. */
export async function* orderBlocks(
  { board, cells, orders }: StreamNetwork,
  options: ArrowOptions,
): AsyncGenerator<Block<Uint8Array>> {
  let room = new Uint8Array(0);
  for (const window of windowsOf(board, cellsPerWindow(options))) {
    options.signal?.throwIfAborted();
    const count = window.columns * window.rows;
    if (room.length < count) room = new Uint8Array(count);
    const values = room.subarray(0, count).fill(0);
    forEachWithin(board, cells, window, (x, y, place) => {
      values[indexIn(window, x, y)] = orders[place];
    });
    yield* bandsOf({ window, values });
    options.onProgress?.((window.top + window.rows) / board.height);
  }
}
