import type { RunOptions } from "../work.ts";
import type { SearchPass, SearchPlan } from "./search/shortest.ts";
import type { GameRun, GameTally } from "./simulation/tally.ts";

/** What an engine supplies for races. Everything around these two is written once. */
export interface GameLoops {
  playGames(runs: readonly GameRun[], options: RunOptions): Promise<GameTally[]>;
  prepareSearch(plan: SearchPlan, options: RunOptions): SearchPass;
}
