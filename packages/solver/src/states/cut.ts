// Where cards or turns to miss pile up without end, a player keeps only so many. Such a game and the true one are
// the same up to the first cut, so the chance that there is a cut bounds the error of every other chance.
import {
  Budget,
  FINISHED,
  hasDraws,
  LEAST_CARRIED,
  type Listing,
  type MarkovChain,
  markovChainOf,
  mostPerRoll,
  type RaceGraph,
  SparseRows,
  sumOf,
  TICKS_ROLL,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { expectedTotals } from "../equations/totals.ts";
import { binsOf, type FinishingGames } from "../lengths/distribution.ts";
import { roundsOf } from "../lengths/rounds.ts";

const MOST_ERROR = 1e-9;
/** A chance of a cut that is small enough for games of ordinary length. */
export const USUAL_CUT_CHANCE = 1e-14;
/** A pile's height counts the gains that it holds beyond what all checks together need. */
export const FIRST_HEIGHT = 8;
const HEIGHTS = { mostIfCommon: 128, most: 4096 };
/** For the chance of one cut. That only decides whether to solve, so a board should not wait minutes for it. */
const MOST_OPERATIONS = 5e8;
const MOST_SWEEPS = 1000;
/** Below any chance of a cut that matters. */
const NO_CHANCE = 1e-26;

export function cutCards(graph: RaceGraph, skill: number, height: number): void {
  let [needed, largestGain] = [0, 1];
  for (const { gain, need } of graph.table.changes) {
    for (const cards of need) if (cards.skill === skill) needed += cards.count;
    for (const cards of gain) if (cards.skill === skill) largestGain = Math.max(largestGain, cards.count);
  }
  graph.mostCards.push({ skill, count: Math.min(needed + height * largestGain, graph.table.handLimit) });
}

/** Turns to miss pile up only within one roll, in a loop of chance cards. */
export function cutTurns(graph: RaceGraph, height: number): void {
  const { table } = graph;
  if (!table.hasLoops || !hasDraws(table) || mostPerRoll(table, ({ skip }) => skip) < Infinity) return;
  graph.mostTurnsToMiss = height * table.changes.reduce((most, { skip }) => Math.max(most, skip), 0);
}

/** The height to try next, as if each card made a pile rarer by one factor. Undefined if there is no hope. */
export function nextHeight(height: number, chance: number, allowed: number): number | undefined {
  if (height >= (chance > 0.5 ? HEIGHTS.mostIfCommon : HEIGHTS.most)) return undefined;
  const factor = chance < 1 ? Math.log(allowed) / Math.log(chance) : Infinity;
  return Math.ceil(height * Math.min(factor, 4)) + 1;
}

/** The same states in a game whose goal is a cut. One more state, with no moves, stands for the true goal. */
export function untilCut<List extends Listing>(listing: List): List {
  const { moves, fields, ticks, cutMoves } = listing;
  const columns = moves.columns.map((next) => (next === FINISHED ? moves.rows : next));
  for (const at of cutMoves) columns[at] = FINISHED;
  const redirected = Object.assign(new SparseRows(), moves, { columns, starts: moves.starts.slice() });
  redirected.endRow();
  return {
    ...listing,
    moves: redirected,
    fields: [...fields, 0],
    ticks: [...ticks, TICKS_ROLL | TICKS_TURN],
  };
}

/** The chance that a game has a cut, or a little more. */
export function* chanceOfCut(listing: Listing): Work<number> {
  const chain = listing.cutMoves.length > 0 ? yield* markovChainOf(untilCut(listing)) : undefined;
  if (!chain) return 0;
  return (
    (yield* carriedChance(chain)) ??
    (yield* expectedTotals(chain, chain.finish, MOST_OPERATIONS))[chain.start]
  );
}

/**
 * A close upper bound on the chance of finishing. Each sweep passes every state's chance on, from the start to the
 * goal. Returns nothing for long games, which the equations suit better.
 */
function* carriedChance({ size, start, moves, finish }: MarkovChain): Work<number | undefined> {
  const { starts, columns, values } = moves;
  const budget = new Budget(MOST_SWEEPS * (moves.entries + size));
  const chances = new Float64Array(size);
  chances[start] = 1;
  for (let finished = 0; !budget.exhausted; ) {
    for (let state = start; state >= 0; state--) {
      const chance = chances[state];
      chances[state] = 0;
      if (chance < LEAST_CARRIED) continue;
      finished += chance * finish[state];
      for (let at = starts[state]; at < starts[state + 1]; at++) chances[columns[at]] += chance * values[at];
    }
    const playing = sumOf(chances);
    if (playing <= finished / 8 + NO_CHANCE) return finished + playing;
    if (budget.spend(moves.entries + size)) yield 0;
  }
  return undefined;
}

/**
 * The largest chance of a cut that keeps the error of these lengths' figures below 10⁻⁹. Among the games that end,
 * a share p of them moves the mean by at most p × L and the variance by p × L², where L is the longest length that
 * the solver follows. Any of the players who are `apart` may have the cut.
 */
export function allowedCutChance(games: FinishingGames, apart: number): number {
  let longest = 0;
  for (const { rolls } of binsOf(games.lengths)) longest += rolls;
  const stdDev = roundsOf(games, { apart: 1, together: 1 }).rounds.stdDev ?? 0;
  const share = (MOST_ERROR / longest) * Math.min(Math.max(stdDev, MOST_ERROR) / longest, 1);
  return (share * games.finishProbability) / apart;
}
