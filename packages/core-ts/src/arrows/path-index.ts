// Answers questions about single paths in logarithmic time, from 16 bytes a cell.
//
// With each cycle cut after its name, a board is a forest, whose roots are the outlets and the cycles' names. A cell is in
// its successor's chain if it brings more than half of that one's upstream count (a heavy-path decomposition). So a path
// changes chains at most log₂ n times, and each chain is laid out in a row, in which any number of moves is one step.
import { OFF_BOARD } from "../constants.ts";
import type { Engine } from "../engine.ts";
import { between, type RunOptions, runInSlices, type Work, withinProgress } from "../work.ts";
import type { ArrowBoard } from "./board.ts";
import type { Plane, UpstreamFold } from "./folds.ts";
import { inMemory } from "./moves.ts";
import { findSuccessors, inSlices } from "./order.ts";
import { requireMoves } from "./path.ts";
import { runFold } from "./plane.ts";

/** Where a piece is after so many moves, or how many moves it takes to a cell. Cells are indices. */
export type PathQuery = { from: number; after: number | bigint } | { from: number; to: number };

interface Chains {
  /** For each cell, the moves to its root. */
  depths: Plane;
  /** For each cell, the last cell of its chain. */
  lasts: Int32Array;
  /** The cells, each just after its successor if they share a chain. */
  cells: Int32Array;
  /** For each cell, where it is in `cells`. */
  places: Int32Array;
}

/** Answers any number of questions about a board's paths. It takes and gives cell indices, `y * width + x`. */
export class PathIndex {
  readonly board: ArrowBoard;
  private readonly chains: Chains;

  /** @internal */
  constructor(board: ArrowBoard, chains: Chains) {
    this.board = board;
    this.chains = chains;
  }

  /** The cell that a piece is on after so many moves, up to 2^64. It is null if the piece has left, or `from` has no data. */
  after(from: number, moves: number | bigint): number | null {
    requireMoves(moves);
    if (!this.hasData(from)) return null;
    const { depths } = this.chains;
    if (moves <= depths[from]) return this.follow(from, Number(moves));
    const first = this.pastRoot(from);
    if (first === OFF_BOARD) return null;
    const [before, length] = [depths[from] + 1, depths[first] + 1];
    const left =
      moves <= Number.MAX_SAFE_INTEGER
        ? (Number(moves) - before) % length
        : Number((BigInt(moves) - BigInt(before)) % BigInt(length));
    return this.follow(first, left);
  }

  /** The fewest moves that take a piece from one cell to another. It is null if none do, or either has no data. */
  movesBetween(from: number, to: number): number | null {
    if ([this.hasData(from), this.hasData(to)].includes(false)) return null;
    const { depths } = this.chains;
    if (this.leadsTo(from, to)) return depths[from] - depths[to];
    const first = this.pastRoot(from);
    if (first === OFF_BOARD || !this.leadsTo(first, to)) return null;
    return depths[from] + 1 + depths[first] - depths[to];
  }

  private hasData(cell: number): boolean {
    const { board } = this;
    board.requireIndex(cell);
    return !board.traits.hasGaps || board.contains(cell);
  }

  /** The moves must not go past the root. */
  private follow(from: number, moves: number): number {
    const { depths, lasts, cells, places } = this.chains;
    const depth = depths[from] - moves;
    let cell = from;
    while (depths[lasts[cell]] > depth) cell = this.board.successor(lasts[cell]);
    return cells[places[cell] - (depths[cell] - depth)];
  }

  /** Whether `to` is on the way to the root. */
  private leadsTo(from: number, to: number): boolean {
    const moves = this.chains.depths[from] - this.chains.depths[to];
    return moves >= 0 && this.follow(from, moves) === to;
  }

  private pastRoot(from: number): number {
    return this.board.successor(this.follow(from, this.chains.depths[from]));
  }
}

export async function indexPathsOn(
  engine: Engine,
  source: ArrowBoard,
  options: RunOptions,
): Promise<PathIndex> {
  const board = await inMemory(source, withinProgress(options, 0, 0.1));
  const { cycle } = await engine.arrows.labelCells(board, withinProgress(options, 0.1, 0.3));
  const toRoot: UpstreamFold = {
    direction: "upstream",
    stops({ left, top, columns, rows }, stop) {
      for (let y = top; y < top + rows; y++)
        for (let x = left, cell = y * board.width + x; x < left + columns; x++, cell++)
          if (cycle[cell] === cell) stop(x, y, 0);
    },
    outlet: 0,
    cycle: 0,
    cost: 1,
    noData: 0,
    type: "int",
  };
  const folding = { ...withinProgress(options, 0.3, 0.5), plane: true, memory: Number.MAX_SAFE_INTEGER };
  const depths = (await runFold(engine, board, toRoot, folding)).plane as Plane;
  return new PathIndex(board, await runInSlices(layChains(board, depths), withinProgress(options, 0.5, 1)));
}

function* layChains(board: ArrowBoard, depths: Plane): Work<Chains> {
  const count = board.cells;
  const [lasts, places, sizes] = [0, 0, 1].map((first) => new Int32Array(count).fill(first));
  const order = yield* between(0, 0.2, byDepth(depths));
  const next = yield* between(0.2, 0.3, findSuccessors(board));
  const sizing = inSlices(count, (from, to) => {
    for (let at = count - 1 - from; at >= count - to; at--) {
      const cell = order[at];
      if (depths[cell] > 0) sizes[next[cell]] += sizes[cell];
    }
  });
  const choosing = inSlices(count, (from, to) => {
    for (let cell = from; cell < to; cell++)
      lasts[cell] = depths[cell] > 0 && 2 * sizes[cell] > sizes[next[cell]] ? next[cell] : cell;
  });
  // Each cell takes as many places as its size: its own, then those of its chain, and those of other chains from the end.
  let taken = 0;
  const placing = inSlices(count, (from, to) => {
    for (let at = from; at < to; at++) {
      const cell = order[at];
      if (depths[cell] === 0) {
        places[cell] = taken;
        taken += sizes[cell];
      } else if (lasts[cell] === cell) {
        sizes[next[cell]] -= sizes[cell];
        places[cell] = places[next[cell]] + sizes[next[cell]];
      } else {
        places[cell] = places[next[cell]] + 1;
        lasts[cell] = lasts[next[cell]];
      }
    }
  });
  const cells = order;
  const listing = inSlices(count, (from, to) => {
    for (let cell = from; cell < to; cell++) cells[places[cell]] = cell;
  });
  yield* between(0.3, 0.5, sizing);
  yield* between(0.5, 0.6, choosing);
  yield* between(0.6, 0.9, placing);
  yield* between(0.9, 1, listing);
  return { depths, lasts, cells, places };
}

/** The cells from the roots upstream, by a counting sort. */
function* byDepth(depths: Plane): Work<Int32Array> {
  const count = depths.length;
  const [order, starts] = [new Int32Array(count), new Int32Array(count + 1)];
  yield* inSlices(count, (from, to) => {
    for (let cell = from; cell < to; cell++) starts[depths[cell] + 1]++;
  });
  for (let depth = 1; starts[depth] > 0; depth++) starts[depth] += starts[depth - 1];
  yield* inSlices(count, (from, to) => {
    for (let cell = from; cell < to; cell++) order[starts[depths[cell]]++] = cell;
  });
  return order;
}
