import { between, type MarkovChain, type Work } from "@korak/core-ts";
import { expectationsOf, standardDeviation } from "./equations/expectations.ts";
import type { Lengths } from "./lengths/distribution.ts";
import { lengthsOf, playedOut } from "./lengths/lengths.ts";
import { roundsOf } from "./lengths/rounds.ts";
import { beyondSolver } from "./limits.ts";

/** How many moves of a chain a game takes. */
export interface Odds {
  finishProbability: number;
  /** Null unless every game ends. */
  mean: number | null;
  stdDev: number | null;
  lengths: Lengths;
  /** Finished games per move: the scale against which a chance is small. */
  finishRate: number;
}

/**
 * `together` is the number of players in the chain's states. Whole games have very many states but are
 * seldom long, so playing them out is tried before the equations.
 */
export function* oddsOf(chain: MarkovChain, unit: "rolls" | "turns", together: number): Work<Odds> {
  const played = together > 1 ? yield* playedOut(chain, { apart: 1, together }) : undefined;
  if (played) {
    const finishProbability = cappedChance(chain, played.finished);
    const { mean, stdDev } = roundsOf(played.lengths, finishProbability, { apart: 1, together: 1 }).rounds;
    const moments = chain.alwaysEnds ? { mean, stdDev } : { mean: null, stdDev: null };
    return {
      finishProbability,
      ...moments,
      lengths: played.lengths,
      finishRate: played.finished / played.lengths.head.length,
    };
  }
  const expected = yield* between(0, 0.15, expectationsOf(chain));
  const finishProbability = cappedChance(chain, expected.finishProbability);
  const mean = !chain.alwaysEnds ? null : chain.hasOneLength ? chain.min : expected.mean;
  const stdDev = mean === null ? null : yield* between(0.15, 0.3, standardDeviation(chain, expected));
  const lengths = yield* between(0.3, 1, lengthsOf(chain, expected, unit === "turns" ? together : 1));
  if (lengths) return { finishProbability, mean, stdDev, lengths, finishRate: expected.finishRate };
  const known =
    mean === null
      ? `a game ends with probability ${finishProbability}`
      : `the mean is ${mean} ${unit} and the standard deviation ${stdDev}`;
  throw beyondSolver(`${known}, but the median and the mode are past the solver's limit of work`);
}

/** Exactly 1 only if the graph says so. */
export function cappedChance({ alwaysEnds }: MarkovChain, chance: number): number {
  return alwaysEnds ? 1 : Math.min(chance, 1 - Number.EPSILON / 2);
}
