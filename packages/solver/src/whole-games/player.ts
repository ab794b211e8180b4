import {
  Budget,
  dot,
  FINISHED,
  FIRST_STATE,
  type Listing,
  listStates,
  NOWHERE_ELSE,
  OTHERS_STAY,
  type Product,
  RaceGraph,
  type StepTable,
  sumOf,
  TICKS_ROLL,
  TICKS_TURN,
  WHERE_MOVER_BEGAN,
  type Work,
} from "@korak/core-ts";
import { onClock } from "../states/clock.ts";
import { cutCards, cutTurns, untilCut } from "../states/cut.ts";

/** The product of one player's states, and by digit what the engines need not know of them. */
export interface Player extends Product {
  start: number;
  fields: number[];
  /** The digit after a turn without a roll. It differs if the player has turns to miss. */
  afterMissing: number[];
  /** The chance that a roll finishes the game, and that it cuts a pile. */
  finish: Float64Array;
  cut: Float64Array;
}

const MOST_MOVES = 2 ** 22;
/** Those in the middle of a turn are listed too, but are no digits. */
const LISTED_PER_DIGIT = 8;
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
  const limits = { states: LISTED_PER_DIGIT * mostStates ** (1 / players), moves: MOST_MOVES };
  const displacements = new Displacements(graph);
  const listing = yield* listStates(graph, limits, { onListed: (state) => displacements.add(state) });
  if (listing.pastLimit) return undefined;
  const { fields, ticks } = listing;
  const states = [...ticks.keys()].filter((state) => ticks[state] & TICKS_TURN);
  states.sort((a, b) => fields[a] - fields[b]);
  const digits = states.length;
  if (digits ** players > mostStates) return undefined;

  const digitOf = new Map(states.map((state, digit) => [state, digit]));
  const placed = (state: number, field: number) => digitOf.get(graph.placed(state, field)) as number;
  const columns = new Map(displacements.fields.map((field, column) => [field, column]));
  const { moverReturns, othersGoTo } = table.meeting;
  const rolls = yield* wholeRolls(listing);
  const finish = new Float64Array(digits);
  const afterMissing = [...states.keys()];
  const starts = [0];
  const moves: { chance: number; to: number; toIfMet: number; othersTo: number }[] = [];
  for (const [digit, state] of states.entries()) {
    const origin = fields[state];
    for (let at = rolls.starts[state]; at < rolls.starts[state + 1]; at++) {
      const next = rolls.columns[at];
      const chance = Math.max(rolls.values[at], LEAST_CHANCE);
      if (next >= ticks.length) return undefined;
      if (!(ticks[state] & TICKS_ROLL)) afterMissing[digit] = digitOf.get(next) as number;
      else if (next === FINISHED) finish[digit] = chance;
      else {
        const to = digitOf.get(next) ?? digits + placed(next, fields[next]);
        const meets = fields[next] !== origin && table.contested[fields[next]] === 1;
        const toIfMet = meets && moverReturns ? placed(next, origin) : to;
        const column = columns.get(othersGoTo === WHERE_MOVER_BEGAN ? origin : othersGoTo) as number;
        moves.push({ chance, to, toIfMet, othersTo: meets && !moverReturns ? column : OTHERS_STAY });
      }
    }
    starts.push(moves.length);
  }

  const hands = [...displacements.hands];
  const rowOfHand = new Map(hands.map((hand, row) => [hand, row * columns.size]));
  return {
    players,
    digits,
    rests: digits ** (players - 1),
    meetsOn: Int32Array.from(states, (state) => (table.contested[fields[state]] ? fields[state] : -1)),
    starts: Int32Array.from(starts),
    chances: Float64Array.from(moves, ({ chance }) => chance),
    to: Int32Array.from(moves, ({ to }) => to),
    toIfMet: Int32Array.from(moves, ({ toIfMet }) => toIfMet),
    othersTo: Int32Array.from(moves, ({ othersTo }) => othersTo),
    rowOf: Int32Array.from(states, (state) => rowOfHand.get(graph.placed(state, table.start)) ?? 0),
    displaced: Int32Array.from(hands.flatMap((hand) => displacements.fields.map((it) => placed(hand, it)))),
    start: digitOf.get(FIRST_STATE) as number,
    fields: states.map((state) => fields[state]),
    afterMissing,
    waits: Uint8Array.from(states, (state) => table.waits[fields[state]]),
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

/** Adds the states that only company leads to: any hand, on any field that a meeting may send a player to. */
class Displacements {
  readonly fields: number[] = [];
  /** Each as the state of a player who holds it on the start. */
  readonly hands = new Set<number>();
  private readonly graph: RaceGraph;

  constructor(graph: RaceGraph) {
    this.graph = graph;
  }

  add(state: number): void {
    const { graph, fields, hands } = this;
    graph.load(state);
    const { table, field, ticks } = graph;
    if (ticks === 0) return;
    // The digit of one who rolls again, and who may yet be held.
    if (ticks === TICKS_ROLL) graph.placed(state, field);
    const { moverReturns, othersGoTo } = table.meeting;
    if (!moverReturns && othersGoTo === NOWHERE_ELSE) return;
    const sentTo = moverReturns || othersGoTo === WHERE_MOVER_BEGAN ? field : othersGoTo;
    if (!fields.includes(sentTo)) {
      fields.push(sentTo);
      for (const hand of hands) graph.placed(hand, sentTo);
    }
    const hand = graph.placed(state, table.start);
    if (hands.has(hand)) return;
    hands.add(hand);
    for (const other of fields) graph.placed(hand, other);
  }
}
