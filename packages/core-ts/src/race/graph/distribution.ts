import type { MarkovChain } from "./markov-chain.ts";
import type { SparseRows } from "./sparse-rows.ts";

/** The chance that a game is in each state of a chain, carried forward from the start move by move. */
export class StateDistribution {
  /** All but those from `low` to `high` are 0. */
  chances: Float64Array;
  /** The chance of finishing with move 1, 2, … */
  readonly finished: number[] = [];
  /** The chance that the latest move led to a state from which the game never ends. */
  lost = 0;
  /** The operations that the latest move took. */
  operations = 0;
  private low: number;
  private high: number;
  private spare: Float64Array;
  private readonly chain: MarkovChain;
  private readonly negligible: number;
  private readonly arrivals: SparseRows;
  /** The states from which one move can finish the game or make it endless. */
  private readonly exits: number[] = [];
  /** The lowest state that a move reaches from a given state or a higher one, and the other way round. */
  private readonly lowestNext: Int32Array;
  private readonly highestNext: Int32Array;

  /** A chance below `negligible` is dropped, which keeps the range of states narrow. */
  constructor(chain: MarkovChain, negligible: number) {
    this.chain = chain;
    this.negligible = negligible;
    this.chances = new Float64Array(chain.size);
    this.spare = new Float64Array(chain.size);
    this.low = this.high = chain.start;
    this.chances[this.low] = 1;
    const { size, moves, finish, lose } = chain;
    this.arrivals = moves.transposed();
    const lowest = new Int32Array(size).fill(size);
    const highest = new Int32Array(size).fill(-1);
    for (let state = 0; state < size; state++) {
      if (finish[state] + lose[state] > 0) this.exits.push(state);
      if (state > 0) highest[state] = highest[state - 1];
      for (let at = moves.starts[state]; at < moves.starts[state + 1]; at++) {
        lowest[state] = Math.min(lowest[state], moves.columns[at]);
        highest[state] = Math.max(highest[state], moves.columns[at]);
      }
    }
    for (let state = size - 2; state >= 0; state--)
      lowest[state] = Math.min(lowest[state], lowest[state + 1]);
    this.lowestNext = lowest;
    this.highestNext = highest;
  }

  /** Returns the number of operations that it took. */
  advance(): number {
    const { chances, spare: next, negligible, low, high, arrivals, lowestNext, highestNext } = this;
    const { finish, lose } = this.chain;
    let finished = 0;
    let lost = 0;
    for (const state of this.exits) {
      finished += chances[state] * finish[state];
      lost += chances[state] * lose[state];
    }
    this.finished.push(finished);
    this.lost = lost;

    let from = low > high ? 0 : lowestNext[low];
    let to = low > high ? -1 : highestNext[high];
    this.operations =
      16 + this.exits.length + Math.max(arrivals.starts[to + 1] - arrivals.starts[from] + to - from, 0);
    gather(arrivals, chances, next, from, to, negligible);
    while (from <= to && next[from] === 0) from++;
    while (from <= to && next[to] === 0) to--;
    this.spare = chances.fill(0, low, high + 1);
    this.chances = next;
    this.low = from;
    this.high = to;
    return this.operations;
  }

  /** The sum over the states of their chance times their weight. */
  weigh(weights?: Float64Array): number {
    let sum = 0;
    for (let state = this.low; state <= this.high; state++)
      sum += this.chances[state] * (weights ? weights[state] : 1);
    return sum;
  }
}

function gather(
  { starts, columns, values }: SparseRows,
  chances: Float64Array,
  next: Float64Array,
  from: number,
  to: number,
  negligible: number,
): void {
  for (let state = from, at = starts[from]; state <= to; state++) {
    const end = starts[state + 1];
    let sum = 0;
    // Six at a time, the usual die, runs twice as fast.
    for (; at + 6 <= end; at += 6) {
      sum +=
        values[at] * chances[columns[at]] +
        values[at + 1] * chances[columns[at + 1]] +
        values[at + 2] * chances[columns[at + 2]] +
        (values[at + 3] * chances[columns[at + 3]] +
          values[at + 4] * chances[columns[at + 4]] +
          values[at + 5] * chances[columns[at + 5]]);
    }
    for (; at < end; at++) sum += values[at] * chances[columns[at]];
    next[state] = sum < negligible ? 0 : sum;
  }
}
