import { type Budget, SparseRows, type Work } from "@korak/core-ts";
import type { Equations } from "./equations.ts";

const MOST_ENTRIES = 2 ** 25 - 2 ** 21;

/**
 * State reduction (Grassmann, Taksar and Heyman): removes the states in turn, and passes each one's moves on to
 * those that lead to it. A pivot is the sum of the chances of moving on, never 1 minus the chance of coming
 * back, so nothing is subtracted and no digit is lost however rarely a game ends. Gives up if the matrix fills in.
 */
export function* reduceStates(
  equations: Equations,
  budget: Budget,
  { countsVisits = false } = {},
): Work<Reduction | undefined> {
  const size = equations.moves.rows;
  const reduction = new Reduction(equations, countsVisits);
  for (let state = 0; state < size; state++) {
    if (budget.spend(reduction.reduceRow(state))) yield state / size;
    if (budget.exhausted || reduction.entries > MOST_ENTRIES) return undefined;
  }
  return reduction;
}

export function* solveByReduction(equations: Equations, budget: Budget): Work<Float64Array | undefined> {
  return (yield* reduceStates(equations, budget))?.totals();
}

export class Reduction {
  /** From each removed state, the chance that a given later state is the first one reached. */
  private readonly onward = new SparseRows();
  /** The reward gathered, and the chance of leaving these states, before that happens. */
  private readonly reward: Float64Array;
  private readonly exit: Float64Array;
  /** For each state, its moves to the states removed before it, and its chance of not coming back. */
  private readonly detours: SparseRows | undefined;
  private readonly pivots: Float64Array;
  private readonly moves: SparseRows;
  /** The row being reduced: its values, a bit for each column in use, and those from its own onward. */
  private readonly row: Float64Array;
  private readonly inUse: Int32Array;
  private readonly kept: Int32Array;
  private keptCount = 0;
  private earlierCount = 0;

  constructor({ moves, exit, reward }: Equations, countsVisits: boolean) {
    this.detours = countsVisits ? new SparseRows() : undefined;
    this.pivots = new Float64Array(moves.rows);
    this.moves = moves;
    this.exit = exit.slice();
    this.reward = reward.slice();
    this.row = new Float64Array(moves.rows);
    this.inUse = new Int32Array((moves.rows >> 5) + 1);
    this.kept = new Int32Array(moves.rows);
  }

  get entries(): number {
    return this.onward.entries + (this.detours?.entries ?? 0);
  }

  totals(): Float64Array {
    const totals = this.reward.slice();
    for (let state = totals.length - 1; state >= 0; state--)
      totals[state] += this.onward.rowTimes(state, totals);
    return totals;
  }

  /** The rolls made from each state before exiting, by games that begin with these `chances`. Needs `countsVisits`. */
  expectedVisits(chances: Float64Array): Float64Array {
    const visits = chances.slice();
    for (let state = 0; state < visits.length; state++) this.onward.spreadRow(state, visits);
    for (let state = visits.length - 1; state >= 0; state--) {
      visits[state] /= this.pivots[state];
      this.detours?.spreadRow(state, visits);
    }
    return visits;
  }

  /**
   * Replaces each move to a removed state, lowest first, by that state's own onward moves, until only this
   * state and later ones are left. Returns the number of operations that it took.
   */
  reduceRow(state: number): number {
    const { moves, onward, row, inUse, kept, exit, reward } = this;
    let operations = this.addRow(moves, state, 1, state);
    let word = state >> 5;
    for (let at = moves.starts[state]; at < moves.starts[state + 1]; at++)
      word = Math.min(word, moves.columns[at] >> 5);
    for (; this.earlierCount > 0; this.earlierCount--) {
      for (; inUse[word] === 0; word++) operations++;
      const earlier = 32 * word + 31 - Math.clz32(inUse[word] & -inUse[word]);
      const chance = this.take(earlier);
      this.detours?.add(earlier, chance);
      exit[state] += chance * exit[earlier];
      reward[state] += chance * reward[earlier];
      operations += 4 + this.addRow(onward, earlier, chance, state);
    }

    let pivot = exit[state];
    this.take(state);
    for (let at = 0; at < this.keptCount; at++) pivot += row[kept[at]];
    for (let at = 0; at < this.keptCount; at++) {
      const chance = this.take(kept[at]);
      if (chance > 0) onward.add(kept[at], chance / pivot);
    }
    onward.endRow();
    this.detours?.endRow();
    this.pivots[state] = pivot;
    this.keptCount = 0;
    exit[state] /= pivot;
    reward[state] /= pivot;
    return operations;
  }

  private addRow({ starts, columns, values }: SparseRows, source: number, factor: number, state: number) {
    const { row, inUse } = this;
    const end = starts[source + 1];
    for (let at = starts[source]; at < end; at++) {
      const column = columns[at];
      row[column] += factor * values[at];
      if (inUse[column >> 5] & (1 << column)) continue;
      inUse[column >> 5] |= 1 << column;
      if (column < state) this.earlierCount++;
      else this.kept[this.keptCount++] = column;
    }
    return end - starts[source];
  }

  private take(column: number): number {
    const chance = this.row[column];
    this.row[column] = 0;
    this.inUse[column >> 5] &= ~(1 << column);
    return chance;
  }
}
