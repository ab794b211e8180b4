// Best play for one, by policy iteration: the solver's equations give the values of a policy, each state takes its
// best option under those values, and so on until none changes.
//
// It begins with a policy that makes for the goal, and changes an option only for one that is strictly better. So it
// never comes to stall, not even where that costs no turn, as with a pick that gives another roll.
import {
  Budget,
  DEAD,
  FINISHED,
  FIRST_STATE,
  type Listing,
  type MarkovChain,
  markovChainOf,
  SparseRows,
  type StateList,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { expectedTotals } from "../equations/totals.ts";
import { beyondSolver } from "../limits.ts";
import type { Options } from "./options.ts";
import { NO_OPTION, Ways } from "./ways.ts";

/** Values that differ by less than this share are equal up to rounding. */
export const TIE = 1e-12;
const MOST_POLICIES = 500;
/** Sweeps are far cheaper than equations, and let one change bring on the next. */
const SWEEPS_PER_POLICY = 8;

/** What is to be kept low: the turns, or the negative of the chance to finish. */
type Aim = "turns" | "finishing";

export interface BestAlone {
  /** By state, as are the next two: the best option. */
  policy: Int32Array;
  /** The mean turns that are yet to begin. Infinite where no play makes sure of finishing. */
  turns: Float64Array;
  finishChances: Float64Array;
  /** By option: whether it lets the player stall at no cost, so that it has the worth of playing on. */
  stalls: Uint8Array;
}

export function* bestAlone(listing: Listing, options: Options): Work<BestAlone> {
  const ways = new Ways(options);
  const policy = ways.surelyToGoal();
  const turns = yield* optimise(listing, options, ways, policy, "turns");
  if (turns.some((value, state) => policy[state] !== NO_OPTION && !Number.isFinite(value)))
    throw beyondSolver("this board can be won, but so rarely that its turns are past the limit of a number");
  const finishChances = new Float64Array(turns.length).fill(1);
  const isFree = (state: number) =>
    turns[state] < Infinity ? !(listing.ticks[state] & TICKS_TURN) : finishChances[state] > 0;
  if (!turns.includes(Infinity)) return { policy, turns, finishChances, stalls: ways.stalls(isFree) };

  const daring = ways.toGoal().map((option, state) => (policy[state] === NO_OPTION ? option : policy[state]));
  const values = yield* optimise(listing, options, ways, daring, "finishing");
  for (let state = FIRST_STATE; state < turns.length; state++) {
    if (policy[state] !== NO_OPTION) continue;
    policy[state] = daring[state] === NO_OPTION ? options.first[state] : daring[state];
    finishChances[state] = Math.min(Math.abs(values[state]), 1 - Number.EPSILON);
  }
  return { policy, turns, finishChances, stalls: ways.stalls(isFree) };
}

/** The mean turns of a player who picks evenly at random. Infinite unless every game ends. */
export function* turnsAtRandom(listing: Listing): Work<number> {
  const chain = yield* markovChainOf(listing);
  return chain?.alwaysEnds ? (yield* valuesOn(chain, listing, "turns"))[FIRST_STATE] : Infinity;
}

/** Improves `policy` in place, and returns its values. */
function* optimise(
  listing: Listing,
  options: Options,
  ways: Ways,
  policy: Int32Array,
  aim: Aim,
): Work<Float64Array> {
  const budget = new Budget();
  for (let tried = 0; tried < MOST_POLICIES; tried++) {
    const chain = (yield* markovChainOf(movesUnder(policy, listing, options), {
      fromAnywhere: true,
    })) as MarkovChain;
    const values = yield* valuesOn(chain, listing, aim);
    const order = new Int32Array(chain.size);
    for (const [state, number] of chain.numberOf.entries()) if (number !== DEAD) order[number] = state;

    const [better, lower] = [policy.slice(), values.slice()];
    for (let sweep = 0; sweep < SWEEPS_PER_POLICY; sweep++) {
      if (!improve(better, lower, order, options, aim === "turns" ? listing.ticks : undefined)) break;
      if (budget.spend(4 * options.moves.entries)) yield 0;
    }
    // Rounding alone may make a stall look better.
    const leadsOn = ways.toGoal((option, state) => option === better[state]);
    if (leadsOn.every((option, state) => option === NO_OPTION || option === policy[state])) return values;
    for (const [state, option] of leadsOn.entries()) if (option !== NO_OPTION) policy[state] = option;
  }
  throw beyondSolver(`the best play on this board is past the solver's limit of ${MOST_POLICIES} policies`);
}

/** One sweep, which lowers the values as it goes. Returns whether a state has changed its option. */
function improve(
  policy: Int32Array,
  values: Float64Array,
  order: Int32Array,
  { first, moves }: Options,
  ticks: number[] | undefined,
): boolean {
  let hasChanged = false;
  for (const state of order) {
    let least = moves.rowTimes(policy[state], values);
    for (let option = first[state]; option < first[state + 1]; option++) {
      const value = option === policy[state] ? least : moves.rowTimes(option, values);
      if (!(value < least - TIE * Math.abs(least))) continue;
      [policy[state], least, hasChanged] = [option, value, true];
    }
    values[state] = Math.min(values[state], least + (ticks && ticks[state] & TICKS_TURN ? 1 : 0));
  }
  return hasChanged;
}

function movesUnder(policy: Int32Array, { fields }: Listing, options: Options): StateList {
  const { starts, columns, values } = options.moves;
  const moves = new SparseRows(policy.length);
  for (const option of policy) {
    if (option !== NO_OPTION)
      for (let at = starts[option]; at < starts[option + 1]; at++) moves.add(columns[at], values[at]);
    moves.endRow();
  }
  return { moves, fields };
}

/** By listed state. */
function* valuesOn(chain: MarkovChain, { ticks }: Listing, aim: Aim): Work<Float64Array> {
  const { numberOf, size, finish } = chain;
  const beginsTurn = new Float64Array(size);
  for (const [state, number] of numberOf.entries())
    if (number !== DEAD && ticks[state] & TICKS_TURN) beginsTurn[number] = 1;
  const totals = yield* expectedTotals(chain, aim === "turns" ? beginsTurn : finish);
  const [sign, ifDead, ifFinished] = aim === "turns" ? [1, Infinity, 0] : [-1, 0, -1];
  const values = Float64Array.from(numberOf, (number) => (number === DEAD ? ifDead : sign * totals[number]));
  values[FINISHED] = ifFinished;
  return values;
}
