import {
  Budget,
  dot,
  FINISHED,
  FIRST_STATE,
  type Listing,
  type Product,
  RaceGraph,
  type StepTable,
  sumOf,
  TICKS_ROLL,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { onClock } from "../states/clock.ts";
import { cutCards, cutTurns, untilCut } from "../states/cut.ts";
import { Digits, MOST_MOVES, type Move } from "./digits.ts";

/** The product of one player's states, and by digit what the engines need not know of them. */
export interface Player extends Product {
  start: number;
  /** The digit after a turn without a roll. It differs if the player has turns to miss. */
  afterMissing: number[];
  /** The chance that a roll finishes the game, and that it cuts a pile. */
  finish: Float64Array;
  cut: Float64Array;
}

/** A move that is possible keeps a chance above 0, so that it counts where states are reached. */
const LEAST_CHANCE = 1e-200;

/** Returns nothing if the product has more than `mostStates`, or if a roll may draw cards for ever. */
export function* playerOf(
  table: StepTable,
  players: number,
  height: number,
  mostStates: number,
): Work<Player | undefined> {
  const graph = new RaceGraph(table, { inCompany: true });
  for (const skill of graph.skills) cutCards(graph, skill, height);
  cutTurns(graph, height);
  const digits = yield* Digits.of(graph, players, mostStates);
  if (!digits) return undefined;
  const { listing, states } = digits;
  const { fields, ticks } = listing;
  const rolls = yield* wholeRolls(listing);
  const finish = new Float64Array(states.length);
  const afterMissing = [...states.keys()];
  const starts = [0];
  const moves: Move[] = [];
  for (const [digit, state] of states.entries()) {
    for (let at = rolls.starts[state]; at < rolls.starts[state + 1]; at++) {
      const next = rolls.columns[at];
      const chance = Math.max(rolls.values[at], LEAST_CHANCE);
      if (next >= ticks.length) return undefined;
      if (!(ticks[state] & TICKS_ROLL)) afterMissing[digit] = digits.of(next);
      else if (next === FINISHED) finish[digit] = chance;
      else moves.push(digits.move(fields[state], next, chance));
    }
    starts.push(moves.length);
  }
  return {
    ...digits.product(players, starts, moves),
    start: digits.of(FIRST_STATE),
    afterMissing,
    finish,
    cut: yield* cutChances(listing, states),
  };
}

const MOST_TRIAL_ROLLS = 2000;

/** The cuts that a game would have if its players never met. It is a quick guess at whether the piles are high enough. */
export function* cutsIfApart({
  players,
  digits,
  start,
  starts,
  to,
  chances,
  afterMissing,
  cut,
}: Player): Work<number> {
  const budget = new Budget();
  let now = new Float64Array(digits);
  now[start] = sumOf(cut) > 0 ? 1 : 0;
  let cuts = 0;
  for (let roll = 0; roll < MOST_TRIAL_ROLLS && cuts < 1 && sumOf(now) ** players > Number.EPSILON; roll++) {
    cuts += players * dot(now, cut) * sumOf(now) ** (players - 1);
    const next = new Float64Array(digits);
    for (let digit = 0; digit < digits; digit++) {
      if (afterMissing[digit] !== digit) next[afterMissing[digit]] += now[digit];
      for (let move = starts[digit]; move < starts[digit + 1]; move++)
        next[to[move] % digits] += now[digit] * chances[move];
    }
    now = next;
    if (budget.spend(4 * to.length)) yield 0;
  }
  return cuts;
}

/** The moves with their draws worked in. */
function* wholeRolls(listing: Listing) {
  return (yield* onClock({ ...listing, moveLimit: MOST_MOVES }, TICKS_ROLL | TICKS_TURN)).moves;
}

function* cutChances(listing: Listing, states: number[]): Work<Float64Array> {
  if (listing.cutMoves.length === 0) return new Float64Array(states.length);
  const { starts, columns, values } = yield* wholeRolls(untilCut(listing));
  return Float64Array.from(states, (state) => {
    let chance = 0;
    for (let at = starts[state]; at < starts[state + 1]; at++)
      if (columns[at] === FINISHED) chance += values[at];
    return chance;
  });
}
