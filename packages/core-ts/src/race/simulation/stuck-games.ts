// A game that can no longer be won would use up all its rolls to tell what is known already. It is
// stopped early wherever that changes no result.
import { NO_WAY } from "../../constants.ts";
import { formatCount } from "../../errors.ts";
import { type RunOptions, runInSlices, type Work } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { goalDistances } from "../search/distance.ts";
import { reachOf } from "../search/reach.ts";
import { type SearchPass, type SearchPlan, searchShortest } from "../search/shortest.ts";
import { offsetRuns } from "../search/sweep.ts";
import { mostWorkPerRoll } from "../steps/bounds.ts";
import { STAYS, type StepTable } from "../steps/table.ts";
import { jammingFields } from "../whole-games.ts";
import type { SimulationOptions } from "./options.ts";
import { playGames } from "./play.ts";
import type { GameBatch } from "./tally.ts";

const MOST_ANALYSIS_STEPS = 2e7;
const TRIAL_LANDINGS = 400_000;
const SEARCH_LANDINGS = 4e6;
/** About a second's work. */
const ROLLS_WORTH_A_WARNING = 1e8;

/** The fields where a player may come to stand, and from which no rolls lead to the goal or to `otherEnds`. */
export function* deadEnds(table: StepTable, isAlone = true, otherEnds: number[] = []): Work<number[]> {
  if (!isQuickToAnalyse(table)) return [];
  const reach = yield* reachOf(table, isAlone);
  const { distances } = yield* goalDistances(table, reach, [table.goal, ...otherEnds]);
  return fieldsWhere(table, (field) => reach.stands[field] === 1 && distances[field] === NO_WAY);
}

function fieldsWhere({ goal }: StepTable, holds: (field: number) => boolean): number[] {
  const fields: number[] = [];
  for (let field = 0; field < goal; field++) if (holds(field)) fields.push(field);
  return fields;
}

export function isQuickToAnalyse(table: StepTable): boolean {
  return table.size * offsetRuns(table).length <= MOST_ANALYSIS_STEPS;
}

export function waitingFields(table: StepTable): number[] {
  return fieldsWhere(table, (field) => table.waits[field] === 1);
}

/** The fields from which no roll moves a player, so that no field ever acts again. */
function frozenFields(table: StepTable): number[] {
  const { entries, rowOf, span } = table;
  // From the end, so that the cost does not grow with the dice.
  const staysFor = new Int32Array(entries.length + 1);
  for (let at = entries.length - 1; at >= 0; at--)
    if (entries[at] === STAYS) staysFor[at] = staysFor[at + 1] + 1;
  return fieldsWhere(table, (field) => staysFor[rowOf[field]] >= span);
}

/** Players on these fields neither finish nor free anyone, and whoever they displace stays among them. */
function* deadEndsInCompany(table: StepTable): Work<number[]> {
  const hopeless = yield* deadEnds(table, false);
  if (hopeless.length === 0 || hopeless.includes(table.start)) return hopeless;
  return table.meeting.othersGoTo >= 0
    ? frozenFields(table)
    : yield* deadEnds(table, false, waitingFields(table));
}

/** The batch with the fields on which its games may stop, or null if no game needs to be played. */
export async function stoppingStuckGames(
  board: RaceBoard,
  batch: GameBatch,
  { signal, onWarning }: RunOptions & SimulationOptions,
  preparePass: (plan: SearchPlan) => SearchPass,
): Promise<GameBatch | null> {
  const table = board.steps;
  const isAlone = batch.players === 1;
  const workPerRoll = mostWorkPerRoll(table);
  const trialRolls = Math.ceil(TRIAL_LANDINGS / workPerRoll);
  const mostRolls = batch.games * batch.maxRolls;
  if (mostRolls <= trialRolls || !isQuickToAnalyse(table)) return batch;

  async function isProvedUnwinnable(stopFields: number[]): Promise<boolean> {
    if (stopFields.includes(board.start)) return true;
    // The search is for one player, and company can open ways.
    if (!isAlone) return false;
    // One finished trial game spares most boards the search.
    const trial = playGames(board, { ...batch, stopFields, games: 1, maxRolls: trialRolls, visits: false });
    if ((await runInSlices(trial, { signal })).histogram.length > 0) return false;
    const maxStates = Math.ceil(SEARCH_LANDINGS / workPerRoll / board.dice.rolls.length);
    return (await searchShortest(table, { signal, maxStates }, preparePass)).status === "unreachable";
  }

  if (!batch.visits) {
    const stopFields = await runInSlices(isAlone ? deadEnds(table) : deadEndsInCompany(table), { signal });
    return (await isProvedUnwinnable(stopFields))
      ? null
      : { ...batch, stopFields, ...(!isAlone && { jamFields: jammingFields(table) }) };
  }
  // A stuck player who still moves goes on adding visits.
  const stopFields = frozenFields(table);
  if (onWarning && mostRolls >= ROLLS_WORTH_A_WARNING) {
    const ends = [...stopFields, ...waitingFields(table)];
    const traps = await runInSlices(deadEnds(table, isAlone, ends), { signal });
    if (traps.length > 0 || (ends.length === 0 && (await isProvedUnwinnable([])))) {
      onWarning(
        `games can get stuck on this board, and { visits } counts all ${formatCount(batch.maxRolls)} rolls of each; ` +
          "lower { maxRolls } if this takes too long",
      );
    }
  }
  return { ...batch, stopFields };
}
