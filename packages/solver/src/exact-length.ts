import {
  type GameLength,
  LimitError,
  type MarkovChain,
  markovChainOf,
  playersTogether,
  type RaceBoard,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { expectedTotals } from "./equations/totals.ts";
import { playedOut } from "./lengths/lengths.ts";
import { NO_GAME_ENDS, roundsOf } from "./lengths/rounds.ts";
import { seatOdds } from "./lengths/seat-odds.ts";
import { withinMemory } from "./limits.ts";
import { cappedChance, oddsOf } from "./odds.ts";
import { onClock } from "./states/clock.ts";
import { exploreStates } from "./states/explore.ts";

export interface ExactLength extends Pick<GameLength, "mean" | "endless"> {
  /** The states that were held, as a measure of the cost. */
  states: number;
  details?: GameLength & { winBySeat: number[] };
}

export interface Question {
  players: number;
  details: boolean;
  maxStates: number | undefined;
}

/** The rounds of a game and nothing else, or undefined if the solver's limits do not allow them. */
export function* exactLength(board: RaceBoard, question: Question): Work<ExactLength | undefined> {
  const together = playersTogether(board, question.players);
  try {
    return yield* withinMemory(solve(board, together, question));
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

function* solve(
  board: RaceBoard,
  together: number,
  { players, details, maxStates }: Question,
): Work<ExactLength> {
  const graph = yield* exploreStates(board, together, maxStates, true);
  const states = graph.moves.rows;
  const chain = yield* markovChainOf(yield* onClock(graph, TICKS_TURN));
  if (!chain)
    return {
      mean: null,
      endless: 1,
      states,
      details: { ...NO_GAME_ENDS, winBySeat: new Array(players).fill(0) },
    };
  if (players === 1 && !details) return { ...(yield* meanAlone(chain)), states };

  const apart = players / together;
  const played = yield* playedOut(chain, { apart, together });
  const { lengths, finishProbability } = played
    ? { ...played, finishProbability: cappedChance(chain, played.finished) }
    : yield* oddsOf(chain, "turns", together);
  const { rounds, winBySeat } = roundsOf(lengths, finishProbability, { apart, together });
  const seats = details && apart > 1 ? yield* seatOdds(lengths, players) : winBySeat;
  return { mean: rounds.mean, endless: rounds.endless, states, details: { ...rounds, winBySeat: seats } };
}

/** A turn counts toward the games that end as often as the game goes on to end. */
function* meanAlone(chain: MarkovChain): Work<Pick<GameLength, "mean" | "endless">> {
  const ends = chain.alwaysEnds
    ? new Float64Array(chain.size).fill(1)
    : yield* expectedTotals(chain, chain.finish);
  const mean = (yield* expectedTotals(chain, ends))[chain.start] / ends[chain.start];
  return { mean: Number.isFinite(mean) ? mean : null, endless: 1 - cappedChance(chain, ends[chain.start]) };
}
