import type { Budget, Work } from "@korak/core-ts";
import type { Equations } from "./equations.ts";

const TOLERANCE = 1e-13;
/** The share that each sweep leaves as it was, so that a periodic component settles too. */
const HELD_BACK = 1 / 8;

/**
 * Gauss–Seidel sweeps with proved bounds, for equations that a reduction would fill in. The bounds are in the
 * manner of Quatmann and Katoen's sound value iteration (2018).
 *
 * A sweep is one move of another Markov chain with the same totals. For each state it gives the reward
 * gathered in this sweep and the chance of exiting in it. Later sweeps take positive mixtures of both alike,
 * so the reward yet to come is the chance of not having exited times a ratio between the least and the
 * greatest `gathered / exited` of this sweep. These close in as soon as the chain has mixed, however rare exits are.
 */
export function* solveByIteration(
  { moves, exit, reward }: Equations,
  budget: Budget,
): Work<Float64Array | undefined> {
  const size = moves.rows;
  const ones = new Float64Array(size).fill(1);
  const moveOn = exit.map((chance, state) => chance + moves.rowTimes(state, ones));
  const swept = new Float64Array(size);
  const none = new Float64Array(size);

  function sweep(values: Float64Array, source: Float64Array): Float64Array {
    swept.set(values);
    for (let state = 0; state < size; state++) {
      swept[state] = (source[state] + moves.rowTimes(state, swept)) / moveOn[state];
      values[state] = HELD_BACK * values[state] + (1 - HELD_BACK) * swept[state];
    }
    return values;
  }

  const gathered = sweep(none.slice(), reward);
  const exited = sweep(none.slice(), exit);
  const remaining = ones;
  const totals = new Float64Array(size);
  while (!budget.exhausted) {
    const [least, greatest] = ratioRange(gathered, exited);
    let isSettled = true;
    for (let state = 0; state < size && isSettled; state++) {
      const lowerBound = totals[state] + remaining[state] * least;
      isSettled = remaining[state] * (greatest - least) <= TOLERANCE * lowerBound && greatest < Infinity;
    }
    if (isSettled) return totals.map((total, state) => total + remaining[state] * (least / 2 + greatest / 2));
    for (let state = 0; state < size; state++) totals[state] += gathered[state];
    for (const values of [gathered, exited, remaining]) {
      sweep(values, none);
      if (budget.spend(moves.entries + 4 * size)) yield 0;
    }
  }
  return undefined;
}

function ratioRange(above: Float64Array, below: Float64Array): [least: number, greatest: number] {
  let least = Infinity;
  let greatest = 0;
  for (let at = 0; at < above.length; at++) {
    // 0 / 0 fails both comparisons: such a state adds nothing to either side of a mixture.
    const ratio = above[at] / below[at];
    if (ratio < least) least = ratio;
    if (ratio > greatest) greatest = ratio;
  }
  return [Math.min(least, greatest), greatest];
}
