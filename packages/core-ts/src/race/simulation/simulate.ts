import { type RunOptions, withinProgress } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import type { SearchPass, SearchPlan } from "../search/shortest.ts";
import { batchOf, DEFAULT_GAMES, type SimulationOptions } from "./options.ts";
import { stoppingStuckGames } from "./stuck-games.ts";
import { type Simulation, summarizeGames } from "./summary.ts";
import { type GameRun, type GameTally, LengthCounter, mergeTallies, tallyFrom } from "./tally.ts";

export interface GameLoops {
  playGames(runs: readonly GameRun[], options: RunOptions): Promise<GameTally[]>;
  prepareSearch(plan: SearchPlan, options: RunOptions): SearchPass;
}

/** A run for a precision grows by at least and at most this much between two looks at its interval. */
const GROWTH = { least: 1.05, most: 32 };
/** Aiming a little past the estimate makes one more look unlikely. */
const HEADROOM = 1.02;
/** An interval from fewer finished games is not trusted. */
const FEWEST_FINISHED = 100;
/** If no game finishes in games that may take this many rolls in all, there is no mean to narrow. */
const MOST_FRUITLESS_ROLLS = 1e9;

type Options = SimulationOptions & RunOptions;

/** The games that the options ask for, and how they are to be played, unless none can be won. */
async function prepare(loops: GameLoops, board: RaceBoard, options: Options) {
  const batch = batchOf(board, options);
  const { signal, players } = options;
  return {
    batch,
    playable: await stoppingStuckGames(board, batch, options, (plan) =>
      loops.prepareSearch(plan, { signal }),
    ),
    summary: (tally: GameTally) => summarizeGames(tally, { ...batch, players }),
    unplayed: (games: number) => tallyFrom(batch, games, new LengthCounter(), new LengthCounter()),
  };
}

/** The same number of games on each board, in one call of the engine. */
export async function simulateEach(
  loops: GameLoops,
  boards: readonly RaceBoard[],
  options: Options,
): Promise<Simulation[]> {
  const prepared: Awaited<ReturnType<typeof prepare>>[] = [];
  for (const board of boards) prepared.push(await prepare(loops, board, options));
  const runs = prepared.flatMap(({ playable }, at) =>
    playable ? [{ board: boards[at], batch: playable }] : [],
  );
  const tallies = runs.length > 0 ? await loops.playGames(runs, options) : [];
  let played = 0;
  return prepared.map(({ batch, playable, summary, unplayed }) =>
    summary(playable ? tallies[played++] : unplayed(batch.games)),
  );
}

export async function simulate(loops: GameLoops, board: RaceBoard, options: Options): Promise<Simulation> {
  const { precision } = options;
  if (precision === undefined) return (await simulateEach(loops, [board], options))[0];
  const { batch, playable, summary, unplayed } = await prepare(loops, board, options);
  const firstLook = Math.min(batch.games, DEFAULT_GAMES);
  if (!playable) return summary(unplayed(firstLook));

  // The looks depend only on the games so far, so the run stops at the same game on any engine and threads.
  let tallies: GameTally[] = [];
  for (let [played, games, expected] = [0, firstLook, Infinity]; ; ) {
    const share = withinProgress(options, played / expected, games / expected);
    const more = { ...playable, firstGame: played, games: games - played };
    tallies = [mergeTallies([...tallies, ...(await loops.playGames([{ board, batch: more }], share))])];
    const soFar = summary(tallies[0]);
    const shortfall = Math.max((precisionOf(soFar) / precision) ** 2, FEWEST_FINISHED / soFar.finished);
    const isFruitless = soFar.finished === 0 && games * batch.maxRolls >= MOST_FRUITLESS_ROLLS;
    if (shortfall <= 1 || games === batch.games || isFruitless) return soFar;
    played = games;
    expected = Math.min(Math.ceil(played * Math.max(HEADROOM * shortfall, GROWTH.least)), batch.games);
    games = Math.min(expected, played * GROWTH.most);
  }
}

/** The widest of the means' 95% intervals, as the share of its mean that it reaches to each side. */
export function precisionOf({ ci95, turns, rounds }: Simulation): number {
  const intervals = [ci95, ...[turns, rounds].flatMap((length) => (length ? [length.ci95] : []))];
  return Math.max(...intervals.map((it) => (it ? (it[1] - it[0]) / (it[1] + it[0]) : Infinity)));
}
