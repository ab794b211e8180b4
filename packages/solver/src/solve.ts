// Exact odds, in three stages with a folder each:
//
//   states      lists the graph of states, and cuts off what piles up. Removing the states that are no roll, or no
//               new turn, leaves a Markov chain for rolls and one for turns
//   equations   solves each chain for the mean, the variance and the chance of finishing, component by component
//   lengths     carries each state's chance forward, and ends early by extrapolating or by fast-forwarding
//
// Players who meet have too many moves to list. So whole-games holds their states as a product, and has the engine
// carry the chances forward. The three stages take over for very long games, and for many players with few states.
//
// Whether all, some or no games end is read off the graph, so a chance is 1 or 0 only where that is exactly true.
import {
  between,
  checkRunOptions,
  type Engine,
  formatCount,
  type GameLength,
  hasTurnRules,
  type MarkovChain,
  playersTogether,
  type RaceBoard,
  type RunOptions,
  requireRaceBoard,
  requireWhole,
  runInSlices,
  TICKS_ROLL,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { NO_GAME_ENDS, roundsOf } from "./lengths/rounds.ts";
import { seatOdds } from "./lengths/seat-odds.ts";
import { distributionOf, lengthToGather, modeOf, TIE } from "./lengths/statistics.ts";
import { withinMemory } from "./limits.ts";
import { type GameOdds, type Odds, oddsOf } from "./odds.ts";
import { chainOn } from "./states/clock.ts";
import { allowedCutChance } from "./states/cut.ts";
import {
  countStates,
  type GameStates,
  MOST_SOLVED_STATES,
  type Solved,
  withStates,
} from "./states/explore.ts";
import { wholeGameOdds } from "./whole-games/odds.ts";

export interface SolveOptions extends RunOptions {
  /** Adds the rounds of a game of this many players, and each seat's chance of winning it. */
  players?: number | undefined;
  /** The most states to hold. The default fits in 2 GiB. */
  maxStates?: number | undefined;
  /** Hears of an option that is not followed to the letter. */
  onWarning?: ((message: string) => void) | undefined;
}

/** Exact odds. The plain keys count one player's rolls or, where players meet, those of all added up. */
export interface RaceSolution {
  /** Exactly 1 only if every game ends, and exactly 0 only if none does. */
  finishProbability: number;
  /** Null unless every game ends. */
  mean: number | null;
  stdDev: number | null;
  /** Null if no game ends. */
  min: number | null;
  /** The fewest rolls within which half of all games end; null if that never happens. */
  median: number | null;
  /** The likeliest length, and of several the shortest; null if no game ends. */
  mode: number | null;
  /** The turns of one player alone, the missed ones included. Null where whole games are solved. */
  turns: GameLength | null;
  /** With `players`: the round in which the first player finishes. */
  rounds?: GameLength;
  /** The states that a game can be in before it ends. Those that differ only in the seats are one for `maxStates`. */
  states: number;
  /** With `players`: each seat's chance of winning. */
  winBySeat?: number[];
  /**
   * The chance of each length, without the far tails. Where there are over 100,000 lengths, an entry
   * holds the chance of an equally wide group that begins at `rolls`.
   */
  distribution: [rolls: number, probability: number][];
  /** Where turns are not rolls: the same by the turns of all the game's players added up. */
  turnTotals?: { players: number; histogram: [turns: number, probability: number][] };
}

/** Works out the distribution of a game's length with no sampling. */
export async function solveOn(
  engine: Engine,
  board: RaceBoard,
  options: SolveOptions = {},
): Promise<RaceSolution> {
  requireRaceBoard(board);
  checkRunOptions(options);
  const { players, maxStates } = options;
  const together = playersTogether(board, players);
  const question = { ...checkedSolveOptions(options), players: together, maxStates, countsRolls: true };
  const limits = { maxStates, trustsEstimate: maxStates === undefined };
  const listed = withStates(board, together, limits, (listing) =>
    listedOdds(board, listing, together, players),
  );
  const odds =
    (await wholeGameOdds(engine, board.steps, question)) ??
    (await runInSlices(withinMemory(listed), question));
  return runInSlices(between(0.95, 1, solutionOf(odds, together, players)), options);
}

/** The same options, with a progress that leaves its last twentieth to the caller. */
export function checkedSolveOptions(options: SolveOptions): SolveOptions {
  const { maxStates, onWarning } = options;
  if (maxStates !== undefined) requireWhole("the most states", maxStates, 1);
  if (maxStates !== undefined && maxStates > MOST_SOLVED_STATES) {
    const most = formatCount(MOST_SOLVED_STATES);
    onWarning?.(
      `{ maxStates } is lowered from ${formatCount(maxStates)} to ${most}, the most that the solver holds`,
    );
  }
  // A stage that is tried again starts over, which the progress does not show.
  let done = 0;
  const onProgress = (share: number) => {
    done = Math.max(done, 0.95 * share);
    options.onProgress?.(done);
  };
  return { ...options, onProgress };
}

/** A turn's outcomes that are this unlikely against the finish rate are dropped. */
const NEGLIGIBLE_TURN = 1e-21;

function* listedOdds(
  board: RaceBoard,
  listing: GameStates,
  together: number,
  players = 1,
): Work<Solved<GameOdds>> {
  const states = countStates(listing, together);
  const chain = yield* between(0, 0, chainOn(listing, TICKS_ROLL));
  if (!chain) return { solution: { states }, allowedCut: () => 0 };
  const countsTurns = together > 1 || hasTurnRules(board.steps);
  const middle = countsTurns ? 0.5 : 1;
  const rolls = yield* between(0, middle, oddsOf(chain, "rolls", together, listing.cutMoves.length > 0));
  const turns = countsTurns ? yield* between(middle, 1, turnOdds(listing, rolls, together)) : rolls;
  return {
    solution: { states, ending: { min: chain.min, hasCycle: chain.hasCycle, rolls, turns } },
    allowedCut: () => Math.min(...[rolls, turns].map((odds) => allowedCutChance(odds, players / together))),
  };
}

function* solutionOf(
  { states, ending }: GameOdds,
  together: number,
  players: number | undefined,
): Work<RaceSolution> {
  if (!ending) {
    const nulls = { mean: null, stdDev: null, min: null, median: null, mode: null };
    const seats = players !== undefined && {
      rounds: { ...NO_GAME_ENDS },
      winBySeat: new Array(players).fill(0),
    };
    const turns = together > 1 ? null : { ...NO_GAME_ENDS };
    return { finishProbability: 0, ...nulls, turns, states, ...seats, distribution: [] };
  }
  const { min, hasCycle, rolls, turns } = ending;
  const { finishProbability, mean, stdDev, lengths } = rolls;
  return {
    finishProbability,
    mean,
    stdDev,
    min,
    median: reachesHalf(hasCycle, finishProbability) ? lengthToGather(lengths, 0.5) : null,
    mode: modeOf(lengths),
    turns: together > 1 ? null : lengthAlone(turns),
    states,
    ...(players !== undefined && (yield* oddsOfPlayers(turns, players, together))),
    distribution: distributionOf(lengths, finishProbability),
    ...((together > 1 || turns !== rolls) && {
      turnTotals: { players: together, histogram: distributionOf(turns.lengths, finishProbability) },
    }),
  };
}

function* turnOdds(listing: GameStates, rolls: Odds, together: number): Work<Odds> {
  const chain = (yield* chainOn(listing, TICKS_TURN, NEGLIGIBLE_TURN * rolls.finishRate)) as MarkovChain;
  const odds = yield* oddsOf(chain, "turns", together, listing.cutMoves.length > 0);
  return { ...odds, finishProbability: rolls.finishProbability };
}

/** Where the equations gave the moments, those are the more exact. */
function lengthAlone(turns: Odds): GameLength {
  const { rounds } = roundsOf(turns, { apart: 1, together: 1 });
  return turns.mean === null ? rounds : { ...rounds, mean: turns.mean, stdDev: turns.stdDev };
}

function* oddsOfPlayers(turns: Odds, players: number, together: number) {
  if (together > 1) return roundsOf(turns, { apart: 1, together });
  const rounds = players === 1 ? lengthAlone(turns) : roundsOf(turns, { apart: players, together }).rounds;
  return { rounds, winBySeat: yield* seatOdds(turns.lengths, players) };
}

/** Whether there is a median. If exactly half of the games end, a cycle keeps that half from ever being complete. */
function reachesHalf(hasCycle: boolean, finishProbability: number): boolean {
  return finishProbability > 0.5 + (hasCycle ? TIE : -TIE);
}
