import { type RunOptions, withinProgress } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import type { SearchPass, SearchPlan } from "../search/shortest.ts";
import { batchOf, DEFAULT_GAMES, type SimulationOptions } from "./options.ts";
import { stoppingStuckGames } from "./stuck-games.ts";
import { type Simulation, summarizeGames } from "./summary.ts";
import { type GameBatch, type GameTally, LengthCounter, mergeTallies, tallyFrom } from "./tally.ts";

export interface GameLoops {
  playGames(board: RaceBoard, batch: GameBatch, options: RunOptions): Promise<GameTally>;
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

export async function simulate(
  loops: GameLoops,
  board: RaceBoard,
  options: SimulationOptions & RunOptions,
): Promise<Simulation> {
  const batch = batchOf(board, options);
  const { precision, players, signal } = options;
  const playable = await stoppingStuckGames(board, batch, options, (plan) =>
    loops.prepareSearch(plan, { signal }),
  );
  const summary = (tally: GameTally) => summarizeGames(tally, { ...batch, players });
  const firstLook = Math.min(batch.games, DEFAULT_GAMES);
  if (!playable) {
    const games = precision === undefined ? batch.games : firstLook;
    return summary(tallyFrom(batch, games, new LengthCounter(), new LengthCounter()));
  }
  if (precision === undefined) return summary(await loops.playGames(board, playable, options));

  // The looks depend only on the games so far, so the run stops at the same game on any engine and threads.
  let tallies: GameTally[] = [];
  for (let [played, games, expected] = [0, firstLook, Infinity]; ; ) {
    const share = withinProgress(options, played / expected, games / expected);
    tallies.push(
      await loops.playGames(board, { ...playable, firstGame: played, games: games - played }, share),
    );
    tallies = [mergeTallies(tallies)];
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
