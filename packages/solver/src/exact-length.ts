import {
  type Engine,
  type GameLength,
  LimitError,
  type MarkovChain,
  playersTogether,
  type RaceBoard,
  type RunOptions,
  runInSlices,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { expectedTotals } from "./equations/totals.ts";
import { cappedChance } from "./lengths/distribution.ts";
import { playedOut } from "./lengths/play-out.ts";
import { NO_GAME_ENDS, roundsOf } from "./lengths/rounds.ts";
import { seatOdds } from "./lengths/seat-odds.ts";
import { withinMemory } from "./limits.ts";
import { oddsOf } from "./odds.ts";
import { chainOn } from "./states/clock.ts";
import { allowedCutChance } from "./states/cut.ts";
import { type GameStates, type Solved, withStates } from "./states/explore.ts";
import { wholeGameOdds } from "./whole-games/odds.ts";

interface ExactLength {
  /** Only `details` make sure of more than the mean and the endless share. */
  length: Pick<GameLength, "mean" | "endless"> & Partial<GameLength> & { winBySeat?: number[] };
  states: number;
  /** The same, weighted by the work that each took. */
  cost: number;
}

/** A board with piles is listed several times, and its lengths are played out to bound the error. */
const COST_WITH_PILES = 200;

interface Question extends Omit<RunOptions, "onProgress"> {
  players: number;
  details: boolean;
  maxStates: number | undefined;
}

/** The rounds of a game and nothing else, or undefined if the solver's limits do not allow them. */
export async function exactLength(
  engine: Engine,
  board: RaceBoard,
  question: Question,
): Promise<ExactLength | undefined> {
  const { maxStates, signal, threads } = question;
  const together = playersTogether(board, question.players);
  try {
    const whole = { players: together, maxStates, signal, threads, countsRolls: false };
    const odds = await wholeGameOdds(engine, board.steps, whole);
    if (odds) {
      const { rounds, winBySeat } = odds.ending
        ? roundsOf(odds.ending.turns, { apart: 1, together })
        : { rounds: NO_GAME_ENDS, winBySeat: new Array(together).fill(0) };
      const states = odds.states / together;
      return { states, cost: states, length: { ...rounds, winBySeat } };
    }
    const limits = { maxStates, trustsEstimate: true };
    const listed = withStates(board, together, limits, (listing) => solve(listing, together, question));
    return await runInSlices(withinMemory(listed), { signal });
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
  const cost = states * (listing.cutMoves.length > 0 ? COST_WITH_PILES : 1);
  const chain = yield* chainOn(listing, TICKS_TURN);
  if (!chain) {
    const length = { ...NO_GAME_ENDS, winBySeat: new Array(players).fill(0) };
    return { solution: { states, cost, length }, allowedCut: () => 0 };
  }
  // The error of a cut is bounded from the lengths, so the mean alone will not do there.
  if (players === 1 && !details && listing.cutMoves.length === 0)
    return { solution: { states, cost, length: yield* meanAlone(chain) }, allowedCut: () => 0 };

  const seating = { apart: players / together, together };
  const turns = (yield* playedOut(chain, seating)) ?? (yield* oddsOf(chain, "turns", together));
  const { rounds, winBySeat } = roundsOf(turns, seating);
  const seats = details && seating.apart > 1 ? yield* seatOdds(turns.lengths, players) : winBySeat;
  const solution = { states, cost, length: { ...rounds, winBySeat: seats } };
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
