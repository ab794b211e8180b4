// Stops the games that can no longer be won before they use up their rolls, wherever that changes no result.

import { formatCount } from "../../errors.ts";
import { type RunOptions, runInSlices } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { endingOf } from "../ending/ending.ts";
import { HORIZON_LIMITS } from "../ending/horizon.ts";
import { totalOf } from "../game-length.ts";
import type { GameLoops } from "../loops.ts";
import { searchShortest } from "../search/shortest.ts";
import { mostWorkPerRoll } from "../steps/bounds.ts";
import { DEFAULT_GAMES, type SimulationOptions } from "./options.ts";
import { playGames } from "./play.ts";
import type { GameBatch, GameTally } from "./tally.ts";

const PROBE = { games: 240, rolls: 10_000 };
const TRIAL_LANDINGS = 400_000;
const SEARCH_LANDINGS = 4e6;
/** About a second's work. */
const ROLLS_WORTH_A_WARNING = 1e8;

/** The batch with the fields on which its games may stop, or null if no game needs to be played. */
export async function stoppingStuckGames(
  loops: GameLoops,
  board: RaceBoard,
  batch: GameBatch,
  { signal, onWarning }: RunOptions & SimulationOptions,
): Promise<GameBatch | null> {
  const ending = endingOf(board, batch.players);
  const workPerRoll = mostWorkPerRoll(board.steps);
  const trialRolls = Math.ceil(TRIAL_LANDINGS / workPerRoll);
  const mostRolls = batch.games * batch.maxRolls;
  if (mostRolls <= trialRolls || !ending.isQuickToAnalyse) return batch;

  async function isProvedUnwinnable(stopFields: number[]): Promise<boolean> {
    if (stopFields.includes(board.start)) return true;
    // The search is for one player, and others can free or move a player who is stuck.
    if (!ending.isAlone) return false;
    // One finished trial game spares most boards the search.
    const trial = playGames(board, { ...batch, stopFields, games: 1, maxRolls: trialRolls, visits: false });
    if ((await runInSlices(trial, { signal })).histogram.length > 0) return false;
    const maxStates = Math.ceil(SEARCH_LANDINGS / workPerRoll / board.dice.rolls.length);
    return (await searchShortest(loops, board, { signal, maxStates })).status === "unreachable";
  }

  if (!batch.visits) {
    const stopFields = await runInSlices(ending.stuckFields(), { signal });
    return (await isProvedUnwinnable(stopFields))
      ? null
      : { ...batch, stopFields, ...(!ending.isAlone && { endlessTurnFields: ending.endlessTurns() }) };
  }
  // A stuck player who still moves goes on adding visits.
  const stopFields = ending.frozenFields();
  if (onWarning && mostRolls >= ROLLS_WORTH_A_WARNING) {
    const ends = [...stopFields, ...ending.holds()];
    const traps = await runInSlices(ending.deadEnds(ends), { signal });
    if (traps.length > 0 || (ends.length === 0 && (await isProvedUnwinnable([])))) {
      onWarning(
        `games can get stuck on this board, and { visits } counts all ${formatCount(batch.maxRolls)} rolls of each; ` +
          "lower { maxRolls } if this takes too long",
      );
    }
  }
  return { ...batch, stopFields };
}

/**
 * Plays the first games under a low limit of rolls. If all finish, their tally is the start of the result. If not,
 * the batch gets the board's horizon as its most rolls.
 */
export async function probe(
  loops: GameLoops,
  board: RaceBoard,
  batch: GameBatch,
  { signal, threads }: RunOptions,
): Promise<{ playable: GameBatch; tally?: GameTally }> {
  if (batch.visits || batch.maxRolls <= PROBE.rolls || board.size > HORIZON_LIMITS.states)
    return { playable: batch };
  const isWhole = batch.games <= DEFAULT_GAMES;
  const few = { ...batch, games: isWhole ? batch.games : PROBE.games, maxRolls: PROBE.rolls };
  const [tally] = await loops.playGames([{ board, batch: few }], { signal, threads: isWhole ? threads : 1 });
  if (totalOf(tally.histogram) === few.games) return { playable: batch, tally };
  const horizon = await runInSlices(endingOf(board, batch.players).horizon(), { signal });
  return { playable: { ...batch, maxRolls: Math.min(batch.maxRolls, horizon?.rolls ?? Infinity) } };
}
