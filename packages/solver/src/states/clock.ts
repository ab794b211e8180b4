import {
  Budget,
  FINISHED,
  type MarkovChain,
  markovChainOf,
  SparseRows,
  type StateList,
  strongComponents,
  type Work,
} from "@korak/core-ts";
import { type GameStates, tooManyMoves } from "./explore.ts";

const OPERATIONS_PER_MOVE = 256;

/** The Markov chain whose moves are rolls, or turns. Undefined if the game cannot be won. */
export function* chainOn(listing: GameStates, clock: number, negligible = 0): Work<MarkovChain | undefined> {
  return yield* markovChainOf(yield* onClock(listing, clock, negligible));
}

/**
 * The states for which every move is one tick of a clock: a roll, or a turn. Those that do not advance that clock
 * become unreachable: a move to one is replaced by its own moves. That is state reduction, as in
 * equations/reduction.ts. A turn of many rolls can end almost anywhere, so chances below `negligible` are dropped.
 */
export function* onClock(listing: GameStates, clock: number, negligible = 0): Work<StateList> {
  const { moves, ticks, moveLimit } = listing;
  const isKept = (state: number) => state === FINISHED || (ticks[state] & clock) > 0;
  const removed = [...ticks.keys()].filter((state) => !isKept(state));
  if (removed.length === 0) return listing;
  /** One more state, with no moves, for the games in which this clock stops for good. */
  const stopped = moves.rows;
  const budget = new Budget(OPERATIONS_PER_MOVE * moveLimit);
  const onward = new SparseRows();
  /** For a removed state, its row of `onward`, once that leads only to kept states. */
  const rowOf = new Int32Array(stopped + 1).fill(-1);
  const sum = new RowSum(stopped + 1);

  function* add({ starts, columns, values }: SparseRows, row: number, factor: number): Work<void> {
    let operations = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const resolved = rowOf[columns[at]];
      if (resolved < 0) sum.add(columns[at], factor * values[at]);
      else sum.addRow(onward, resolved, factor * values[at]);
      operations += resolved < 0 ? 1 : onward.rowLength(resolved);
    }
    if (budget.spend(4 * operations)) yield 0;
    if (budget.exhausted || onward.entries + result.entries > moveLimit) throw tooManyMoves(moveLimit);
  }

  /** Ends the row of `state` without its moves to itself, which only delay it. */
  function endRow(state: number): number {
    sum.take(state);
    const total = sum.total();
    if (total === 0) onward.add(stopped, 1);
    sum.drain(
      (next, chance) => total > 0 && chance >= negligible * total && onward.add(next, chance / total),
    );
    onward.endRow();
    return onward.rows - 1;
  }

  const result = new SparseRows();
  const { order, ends } = yield* strongComponents(moves, removed, true);
  for (const [component, end] of ends.entries()) {
    const members = Array.from(order.subarray(ends[component - 1] ?? 0, end));
    // Gaussian elimination: each member in terms of the later ones, and then back-substitution.
    const rows: number[] = [];
    for (const [at, state] of members.entries()) {
      yield* add(moves, state, 1);
      for (let earlier = 0; earlier < at; earlier++)
        if (sum.has(members[earlier])) yield* add(onward, rows[earlier], sum.take(members[earlier]));
      budget.spend(at);
      rows.push(endRow(state));
    }
    for (let at = members.length - 1; at >= 0; at--) {
      if (at < members.length - 1) yield* add(onward, rows[at], 1);
      rowOf[members[at]] = at < members.length - 1 ? endRow(members[at]) : rows[at];
    }
  }

  for (let state = 0; state <= stopped; state++) {
    if (isKept(state)) yield* add(moves, state, 1);
    sum.drain((next, chance) => result.add(next, chance));
    result.endRow();
  }
  return { moves: result, fields: [...listing.fields, 0] };
}

/** A sum of sparse rows. */
class RowSum {
  private readonly values: Float64Array;
  private readonly inUse: Uint8Array;
  private readonly columns: number[] = [];

  constructor(width: number) {
    this.values = new Float64Array(width);
    this.inUse = new Uint8Array(width);
  }

  has(column: number): boolean {
    return this.inUse[column] === 1;
  }

  add(column: number, value: number): void {
    if (!this.inUse[column]) this.columns.push(column);
    this.inUse[column] = 1;
    this.values[column] += value;
  }

  addRow({ starts, columns, values }: SparseRows, row: number, factor: number): void {
    for (let at = starts[row]; at < starts[row + 1]; at++) this.add(columns[at], factor * values[at]);
  }

  /** A column that was taken must not be added to again before the next `drain`. */
  take(column: number): number {
    const value = this.values[column];
    this.values[column] = this.inUse[column] = 0;
    return value;
  }

  total(): number {
    return this.columns.reduce((sum, column) => sum + this.values[column], 0);
  }

  drain(visit: (column: number, value: number) => void): void {
    for (const column of this.columns) if (this.inUse[column]) visit(column, this.take(column));
    this.columns.length = 0;
  }
}
