import { type RunOptions, runInSlices } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { type SearchPass, type SearchPlan, searchShortest } from "../search/shortest.ts";
import { playGames } from "./play.ts";

const TRIAL_ROLLS = 50_000;
const TRIAL_ROLLS_PER_FIELD = 2;
const SEARCHED_STATES = 100_000;

/**
 * Whether a short search proves that the board cannot be won. Every game would then use up all its rolls
 * to tell what is known already. One finished trial game spares most boards the search.
 */
export async function isHopeless(
  board: RaceBoard,
  { signal }: RunOptions,
  preparePass: (plan: SearchPlan) => SearchPass,
): Promise<boolean> {
  const maxRolls = TRIAL_ROLLS + TRIAL_ROLLS_PER_FIELD * board.size;
  const trial = await runInSlices(
    playGames(board, { seed: 0, firstGame: 0, games: 1, maxRolls, visits: false }),
    { signal },
  );
  if (trial.histogram.length > 0) return false;
  return (
    (await searchShortest(board, { signal, maxStates: SEARCHED_STATES }, preparePass)).status ===
    "unreachable"
  );
}
