import { NO_WAY } from "../../constants.ts";
import type { Work } from "../../work.ts";
import { goalDistances } from "../search/distance.ts";
import { reachOf } from "../search/reach.ts";
import type { StepTable } from "../steps/table.ts";
import { isQuickToAnalyse } from "./stuck-games.ts";

/** A lower bound on the turns of a player alone: the fewest rolls with any cards at hand, if no roll gives another. */
export function* fewestTurnsOf(table: StepTable): Work<number> {
  const mayRollAgain = table.givesAnother.includes(1) || table.changes.some(({ again }) => again);
  if (mayRollAgain || !isQuickToAnalyse(table)) return 1;
  const { distances } = yield* goalDistances(table, yield* reachOf(table), [table.goal]);
  return distances[table.start] === NO_WAY ? 1 : distances[table.start];
}
