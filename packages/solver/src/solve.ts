import {
  between,
  checkRunOptions,
  formatCount,
  type GameLength,
  hasTurnRules,
  type MarkovChain,
  markovChainOf,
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
import { type Odds, oddsOf } from "./odds.ts";
import { onClock } from "./states/clock.ts";
import { countStates, exploreStates, type GameStates, MOST_SOLVED_STATES } from "./states/explore.ts";

export interface SolveOptions extends Omit<RunOptions, "threads"> {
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
  /** The states that a game can be in before it ends. */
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

/** Works out the distribution of a game's length with no sampling. The board's states must be finite. */
export async function solveRace(board: RaceBoard, options: SolveOptions = {}): Promise<RaceSolution> {
  requireRaceBoard(board);
  checkRunOptions(options);
  const { players, maxStates, onWarning } = options;
  const together = playersTogether(board, players);
  if (maxStates !== undefined) requireWhole("the most states", maxStates, 1);
  if (maxStates !== undefined && maxStates > MOST_SOLVED_STATES) {
    const most = formatCount(MOST_SOLVED_STATES);
    onWarning?.(
      `{ maxStates } is lowered from ${formatCount(maxStates)} to ${most}, the most that the solver holds`,
    );
  }
  return runInSlices(withinMemory(solve(board, together, options)), options);
}

/** A turn's outcomes that are this unlikely against the finish rate are dropped. */
const NEGLIGIBLE_TURN = 1e-21;

function* solve(
  board: RaceBoard,
  together: number,
  { players, maxStates }: SolveOptions,
): Work<RaceSolution> {
  const graph = yield* between(0, 0.2, exploreStates(board, together, maxStates));
  const states = countStates(graph, together);
  const chain = yield* between(0.2, 0.2, chainOn(graph, TICKS_ROLL, 0));
  if (!chain) {
    const nulls = { mean: null, stdDev: null, min: null, median: null, mode: null };
    const seats = players !== undefined && {
      rounds: { ...NO_GAME_ENDS },
      winBySeat: new Array<number>(players).fill(0),
    };
    return {
      finishProbability: 0,
      ...nulls,
      turns: together > 1 ? null : { ...NO_GAME_ENDS },
      states,
      ...seats,
      distribution: [],
    };
  }
  const countsTurns = together > 1 || hasTurnRules(board.steps);
  const middle = countsTurns ? 0.55 : 0.95;
  const rolls = yield* between(0.2, middle, oddsOf(chain, "rolls", together));
  const turns = countsTurns ? yield* between(middle, 0.95, turnOdds(graph, rolls, together)) : rolls;
  const { finishProbability, mean, stdDev, lengths } = rolls;
  return {
    finishProbability,
    mean,
    stdDev,
    min: chain.min,
    median: reachesHalf(chain, finishProbability) ? lengthToGather(lengths, 0.5) : null,
    mode: modeOf(lengths),
    turns: together > 1 ? null : lengthAlone(turns),
    states,
    ...(players !== undefined && (yield* between(0.95, 1, oddsOfPlayers(turns, players, together)))),
    distribution: distributionOf(lengths, finishProbability),
    ...(countsTurns && {
      turnTotals: { players: together, histogram: distributionOf(turns.lengths, finishProbability) },
    }),
  };
}

function* chainOn(graph: GameStates, clock: number, negligible: number): Work<MarkovChain | undefined> {
  return yield* markovChainOf(yield* onClock(graph, clock, negligible));
}

function* turnOdds(graph: GameStates, rolls: Odds, together: number): Work<Odds> {
  const chain = yield* chainOn(graph, TICKS_TURN, NEGLIGIBLE_TURN * rolls.finishRate);
  return {
    ...(yield* oddsOf(chain as MarkovChain, "turns", together)),
    finishProbability: rolls.finishProbability,
  };
}

/** Where the equations gave the moments, those are the more exact. */
function lengthAlone({ lengths, finishProbability, mean, stdDev }: Odds): GameLength {
  const { rounds } = roundsOf(lengths, finishProbability, { apart: 1, together: 1 });
  return mean === null ? rounds : { ...rounds, mean, stdDev };
}

function* oddsOfPlayers(turns: Odds, players: number, together: number) {
  const { lengths, finishProbability } = turns;
  if (together > 1) return roundsOf(lengths, finishProbability, { apart: 1, together });
  const rounds =
    players === 1
      ? lengthAlone(turns)
      : roundsOf(lengths, finishProbability, { apart: players, together }).rounds;
  return { rounds, winBySeat: yield* seatOdds(lengths, players) };
}

/** If exactly half of the games end, they have all ended at some time only where no state comes twice. */
function reachesHalf({ hasCycle }: MarkovChain, finishProbability: number): boolean {
  return finishProbability > 0.5 + (hasCycle ? TIE : -TIE);
}
