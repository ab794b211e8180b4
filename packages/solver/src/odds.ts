import { between, type MarkovChain, type Work } from "@korak/core-ts";
import { expectationsOf, standardDeviation } from "./equations/expectations.ts";
import { cappedChance, type FinishingGames } from "./lengths/distribution.ts";
import { lengthsOf } from "./lengths/lengths.ts";
import { playedOut } from "./lengths/play-out.ts";
import { NO_GAME_ENDS, roundsOf } from "./lengths/rounds.ts";
import { beyondSolver } from "./limits.ts";

/** How many moves of a chain a game takes. */
export interface Odds extends FinishingGames {
  /** Null unless every game ends. */
  mean: number | null;
  stdDev: number | null;
  /** Finished games per move: the scale against which a chance is small. */
  finishRate: number;
}

/** All that is worked out about the games of those players who are followed together. */
export interface GameOdds {
  states: number;
  /** Left out if no game ends. */
  ending?: { min: number; hasCycle: boolean; rolls: Odds; turns: Odds };
}

export function oddsOfLengths(played: FinishingGames, alwaysEnds: boolean): Odds {
  const { mean, stdDev } = alwaysEnds ? roundsOf(played, { apart: 1, together: 1 }).rounds : NO_GAME_ENDS;
  return { ...played, mean, stdDev, finishRate: played.finishProbability / played.lengths.head.length };
}

/** With more states than this, the equations of hands that pile up fill in. */
const FEW_STATES = 5000;

/**
 * `together` is the number of players in the chain's states. Whole games and piles have very many states but are
 * seldom long, so carrying their chances to the end is tried before the equations.
 */
export function* oddsOf(
  chain: MarkovChain,
  unit: "rolls" | "turns",
  together: number,
  hasPiles = false,
): Work<Odds> {
  const isWide = together > 1 || (hasPiles && chain.size > FEW_STATES);
  const played = isWide ? yield* playedOut(chain, { apart: 1, together }) : undefined;
  if (played) return oddsOfLengths(played, chain.alwaysEnds);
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
