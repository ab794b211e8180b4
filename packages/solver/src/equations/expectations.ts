import { LimitError, type MarkovChain, type Work } from "@korak/core-ts";
import { expectedTotals } from "./totals.ts";

/** What the equations give. */
export interface Expectations {
  /** From each state, the mean rolls until the game is finished or can no longer be. */
  means: Float64Array;
  finishChances: Float64Array;
  /** Those two from the start. */
  mean: number;
  finishProbability: number;
  /** Finished games per roll: the scale against which a chance is small. */
  finishRate: number;
}

/** Leaves room, in the range of a double, for the chances that are small against the finish rate. */
const MOST_ROLLS_PER_FINISH = 1e280;

export function* expectationsOf(chain: MarkovChain): Work<Expectations> {
  const ones = new Float64Array(chain.size).fill(1);
  const means = yield* expectedTotals(chain, ones);
  const finishChances = chain.alwaysEnds ? ones : yield* expectedTotals(chain, chain.finish);
  const mean = means[chain.start];
  const finishProbability = finishChances[chain.start];
  if (!(mean / finishProbability <= MOST_ROLLS_PER_FINISH)) {
    throw new LimitError(
      `this board can be won, but so rarely that the rolls for one finish are past the limit of ${MOST_ROLLS_PER_FINISH}`,
    );
  }
  return { means, finishChances, mean, finishProbability, finishRate: finishProbability / mean };
}

/** Past this, the rounding of two means can outweigh their difference. */
const LARGEST_COMPARABLE_MEAN = 1e15;

/** The standard deviation of the length of a game that always ends, from every state's mean. */
export function* standardDeviation(chain: MarkovChain, { means, mean }: Expectations): Work<number> {
  if (chain.hasOneLength) return 0;
  const { start } = chain;
  if (mean <= LARGEST_COMPARABLE_MEAN) {
    // The law of total variance adds up positive terms, so a tiny variance keeps its digits.
    const rewards = means.map((_, state) => varianceOfNextMean(chain, means, state));
    return Math.sqrt((yield* expectedTotals(chain, rewards))[start]);
  }
  // A game this long mostly waits for one rare event, so its variance is near its squared mean, and subtracting
  // that loses few digits. The mean square is kept in units of the mean, so that it does not overflow.
  const rewards = means.map((rolls) => (2 * rolls - 1) / mean);
  return Math.sqrt((yield* expectedTotals(chain, rewards))[start] - mean) * Math.sqrt(mean);
}

function varianceOfNextMean({ moves, finish }: MarkovChain, means: Float64Array, state: number): number {
  const { starts, columns, values } = moves;
  const here = means[state];
  let shift = finish[state] * -here;
  for (let at = starts[state]; at < starts[state + 1]; at++)
    shift += values[at] * (means[columns[at]] - here);
  let variance = finish[state] * (-here - shift) ** 2;
  for (let at = starts[state]; at < starts[state + 1]; at++) {
    const deviation = means[columns[at]] - here - shift;
    variance += values[at] * deviation * deviation;
  }
  return variance;
}
