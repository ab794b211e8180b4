import { formatCount, LimitError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { type RunOptions, runInSlices, withinProgress } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { endingOf } from "../ending/ending.ts";
import type { GameLoops } from "../loops.ts";
import { marginOf } from "./intervals.ts";
import { batchOf, DEFAULT_GAMES, type SimulationOptions } from "./options.ts";
import { FEW_PLAYERS } from "./rounds-interval.ts";
import { probe, stoppingStuckGames } from "./stuck-games.ts";
import { type Simulation, summarizeGames } from "./summary.ts";
import { type GameBatch, type GameTally, LengthCounter, mergeTallies, tallyFrom } from "./tally.ts";

/** Between two checks of the precision, the number of games grows by a factor within these bounds. */
const GROWTH = { least: 1.05, most: 32 };
/** Playing a little more than the estimate makes a further check unlikely. */
const HEADROOM = 1.02;
/** An interval from fewer finished games is not trusted. */
const FEWEST_FINISHED = 100;
/** A run for a precision gives up if no game has finished once games × maxRolls reaches this. */
const GIVE_UP_ROLLS = 1e9;

type Options = SimulationOptions & RunOptions;

function noneFinished(batch: GameBatch, games = batch.games): GameTally {
  return tallyFrom(batch, games, new LengthCounter(), new LengthCounter());
}

/** What the interval of the rounds needs to know of the board, to be added to its tallies. */
async function boundsOf(
  board: RaceBoard,
  batch: GameBatch,
  { players = 1, signal }: Options,
): Promise<Pick<GameTally, "fewestTurns">> {
  if (players <= FEW_PLAYERS || batch.players > 1) return {};
  return { fewestTurns: await runInSlices(endingOf(board).fewestTurns(), { signal }) };
}

/** The same games on each board, in one call of the engine. */
export async function tallyEach(
  loops: GameLoops,
  boards: readonly RaceBoard[],
  options: Options,
): Promise<GameTally[]> {
  const batches = boards.map((board) => batchOf(board, options));
  const playable: (GameBatch | null)[] = [];
  for (const [at, board] of boards.entries())
    playable.push(await stoppingStuckGames(loops, board, batches[at], options));
  const runs = playable.flatMap((batch, at) => (batch ? [{ board: boards[at], batch }] : []));
  const tallies = runs.length > 0 ? await loops.playGames(runs, options) : [];
  const results: GameTally[] = [];
  let played = 0;
  for (const [at, batch] of batches.entries()) {
    const tally = playable[at] ? tallies[played++] : noneFinished(batch);
    results.push({ ...tally, ...(await boundsOf(boards[at], batch, options)) });
  }
  return results;
}

export async function simulate(loops: GameLoops, board: RaceBoard, options: Options): Promise<Simulation> {
  const { precision, players } = options;
  const batch = batchOf(board, options);
  const bounds = await boundsOf(board, batch, options);
  const summary = (tally: GameTally) => summarizeGames({ ...tally, ...bounds }, { ...batch, players });
  const stopping = await stoppingStuckGames(loops, board, batch, options);
  const firstGames = precision === undefined ? batch.games : Math.min(batch.games, DEFAULT_GAMES);
  if (!stopping) return summary(noneFinished(batch, firstGames));
  let { playable, tally } = await probe(loops, board, stopping, options);

  async function playUpTo(games: number, progress: RunOptions): Promise<Simulation> {
    const played = tally?.games ?? 0;
    if (!tally || games > played) {
      const more = { ...playable, firstGame: batch.firstGame + played, games: games - played };
      const tallies = await loops.playGames([{ board, batch: more }], progress);
      tally = mergeTallies(tally ? [tally, ...tallies] : tallies);
    }
    return summary(tally);
  }
  if (precision === undefined) return playUpTo(batch.games, options);

  // The checks depend only on the games so far, so the run stops at the same game on any engine and threads.
  for (let [played, games, expected] = [0, firstGames, Infinity]; ; ) {
    const soFar = await playUpTo(games, withinProgress(options, played / expected, games / expected));
    const shortfall = Math.max((precisionOf(soFar) / precision) ** 2, FEWEST_FINISHED / soFar.finished);
    const givesUp = soFar.finished === 0 && games * batch.maxRolls >= GIVE_UP_ROLLS;
    if (shortfall <= 1 || games === batch.games || givesUp) return soFar;
    if (
      options.games === undefined &&
      soFar.finished >= FEWEST_FINISHED &&
      games * shortfall > 2 * LIMITS.games
    ) {
      const needed = `about 10^${Math.round(Math.log10(games * shortfall))} games`;
      throw new LimitError(
        `that { precision } needs ${needed}, past the limit of ${formatCount(LIMITS.games)}`,
      );
    }
    played = games;
    expected = Math.min(Math.ceil(played * Math.max(HEADROOM * shortfall, GROWTH.least)), batch.games);
    games = Math.min(expected, played * GROWTH.most);
  }
}

/** How far the least precise mean's 95% interval reaches from it, as a share of that mean. */
export function precisionOf(simulation: Simulation): number {
  const lengths = [simulation, simulation.turns ?? simulation, simulation.rounds ?? simulation];
  return Math.max(
    ...lengths.map(({ mean, ci95 }) => (mean && ci95 ? marginOf(mean, ci95) / mean : Infinity)),
  );
}
