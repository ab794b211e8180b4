import {
  type GameLength,
  LimitError,
  type MarkovChain,
  playersTogether,
  type RaceBoard,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { expectedTotals } from "./equations/totals.ts";
import { cappedChance } from "./lengths/distribution.ts";
import { playedOut } from "./lengths/lengths.ts";
import { NO_GAME_ENDS, roundsOf } from "./lengths/rounds.ts";
import { seatOdds } from "./lengths/seat-odds.ts";
import { withinMemory } from "./limits.ts";
import { oddsOf } from "./odds.ts";
import { chainOn } from "./states/clock.ts";
import { allowedCutChance } from "./states/cut.ts";
import { type GameStates, type Solved, withStates } from "./states/explore.ts";

interface ExactLength {
  /** Only `details` make sure of more than the mean and the endless share. */
  length: Pick<GameLength, "mean" | "endless"> & Partial<GameLength> & { winBySeat?: number[] };
  /** The states that were held, as a measure of the cost. */
  states: number;
}

interface Question {
  players: number;
  details: boolean;
  maxStates: number | undefined;
}

/** The rounds of a game and nothing else, or undefined if the solver's limits do not allow them. */
export function* exactLength(board: RaceBoard, question: Question): Work<ExactLength | undefined> {
  const together = playersTogether(board, question.players);
  try {
    const limits = { maxStates: question.maxStates, trustsEstimate: true };
    return yield* withinMemory(
      withStates(board, together, limits, (listing) => solve(listing, together, question)),
    );
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

function* solve(
  listing: GameStates,
  together: number,
  { players, details }: Question,
): Work<Solved<ExactLength>> {
  const states = listing.moves.rows;
  const chain = yield* chainOn(listing, TICKS_TURN);
  if (!chain) {
    const length = { ...NO_GAME_ENDS, winBySeat: new Array(players).fill(0) };
    return { solution: { states, length }, allowedCut: () => 0 };
  }
  // The error of a cut is bounded from the lengths, so the mean alone will not do there.
  if (players === 1 && !details && listing.cutMoves.length === 0)
    return { solution: { states, length: yield* meanAlone(chain) }, allowedCut: () => 0 };

  const seating = { apart: players / together, together };
  const turns = (yield* playedOut(chain, seating)) ?? (yield* oddsOf(chain, "turns", together));
  const { rounds, winBySeat } = roundsOf(turns, seating);
  const seats = details && seating.apart > 1 ? yield* seatOdds(turns.lengths, players) : winBySeat;
  const solution = { states, length: { ...rounds, winBySeat: seats } };
  return { solution, allowedCut: () => allowedCutChance(turns, seating.apart) };
}

/** The mean of the games that end: each turn is weighted by the chance that its game does. */
function* meanAlone(chain: MarkovChain): Work<Pick<GameLength, "mean" | "endless">> {
  const ends = chain.alwaysEnds
    ? new Float64Array(chain.size).fill(1)
    : yield* expectedTotals(chain, chain.finish);
  const mean = (yield* expectedTotals(chain, ends))[chain.start] / ends[chain.start];
  return { mean: Number.isFinite(mean) ? mean : null, endless: 1 - cappedChance(chain, ends[chain.start]) };
}
