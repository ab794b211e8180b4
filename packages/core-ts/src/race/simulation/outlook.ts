// A game that can no longer be won would use up all its rolls to tell what is known already. Stopping
// it early changes no result, as long as visits are not counted.
import { type RunOptions, runInSlices, type Work } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { mostWorkPerRoll } from "../chains.ts";
import { goalDistances, NO_WAY } from "../search/distance.ts";
import { passableFields } from "../search/reach.ts";
import { type SearchPass, type SearchPlan, searchShortest } from "../search/shortest.ts";
import { consecutiveRuns } from "../search/sweep.ts";
import { playGames } from "./play.ts";
import type { GameBatch } from "./tally.ts";

const MOST_ANALYSIS_STEPS = 2e7;
const TRIAL_LANDINGS = 400_000;
const SEARCH_LANDINGS = 4e6;

/** The fields that players may get to, and from which no rolls lead to the goal. */
export function* deadEnds(board: RaceBoard): Work<number[]> {
  if (!isQuickToAnalyse(board)) return [];
  const passable = yield* passableFields(board);
  const { distances } = yield* goalDistances(board, passable);
  const fields: number[] = [];
  for (let field = 0; field < board.last; field++)
    if (passable[field] && distances[field] === NO_WAY) fields.push(field);
  return fields;
}

function isQuickToAnalyse(board: RaceBoard): boolean {
  return board.size * consecutiveRuns(board.dice.rolls).length <= MOST_ANALYSIS_STEPS;
}

/** The batch with its dead ends, or null if a short search proves that the board cannot be won at all. */
export async function withOutlook(
  board: RaceBoard,
  batch: GameBatch,
  { signal }: RunOptions,
  preparePass: (plan: SearchPlan) => SearchPass,
): Promise<GameBatch | null> {
  const workPerRoll = mostWorkPerRoll(board);
  const trialRolls = Math.ceil(TRIAL_LANDINGS / workPerRoll);
  if (batch.visits || batch.games * batch.maxRolls <= trialRolls || !isQuickToAnalyse(board)) return batch;
  const informed = { ...batch, deadEnds: await runInSlices(deadEnds(board), { signal }) };
  if (informed.deadEnds.includes(board.start)) return null;
  // One finished trial game spares most boards the search.
  const trial = await runInSlices(playGames(board, { ...informed, games: 1, maxRolls: trialRolls }), {
    signal,
  });
  if (trial.histogram.length > 0) return informed;
  const maxStates = Math.ceil(SEARCH_LANDINGS / workPerRoll / board.dice.rolls.length);
  return (await searchShortest(board, { signal, maxStates }, preparePass)).status === "unreachable"
    ? null
    : informed;
}
