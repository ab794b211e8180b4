// Best play for two, on the product of product.ts. Where exact odds carry chances forward, this passes values back.
//
// The mover is at a node: a digit, or a draw or pick within a roll. A state is `node × digits + other`, and has two
// pairs of values, both for the player whose best play is sought:
//
//     | if they are the mover: lead, side | if they are the other: lead, side |
//
// So the pairs change places when the turn passes. The lead is their chance to win less the opponent's. What the
// side value holds depends on the sweep.
import { Budget } from "../../budget.ts";
import { SWEEP_ENDS, SWEEP_PLAY } from "../../constants.ts";
import type { Work } from "../../work.ts";
import { type Product, targetOf } from "./product.ts";

export const LEAD = 0;
export const SIDE = 1;
/** Where the second pair begins. */
export const AS_OTHER = 2;
export const VALUES_PER_STATE = 4;

/** Here `starts` is by option, and a mover who goes on has `digits` plus their node in `to`. */
export interface Duel extends Product {
  nodes: number;
  /** The options of node n are those from `firstOption[n]` up to `firstOption[n + 1]`. With no choice it has one. */
  firstOption: Int32Array;
  /** By option: the chance that it wins at once. */
  finish: Float64Array;
  /** The nodes from `firstNode[d + 1]` up to `firstNode[d]` are worked out just before digit d, whose roll has them. */
  firstNode: Int32Array;
}

export interface Sweep {
  /**
   * SWEEP_PLAY   the lead when both play best. Beside it, the best chance to win against one who picks at random
   * SWEEP_ENDS   keeps the lead. Beside it, the most that can be had if any end of the game pays `payoff`, by options
   *              whose lead is within `tolerance` of the state's
   * SWEEP_GAINS  the lead if it is positive, and otherwise 0, less the side value, which is kept
   */
  kind: number;
  payoff: number;
  tolerance: number;
}

/** What an engine supplies for best play. */
export interface DuelValues {
  /** All 0 at first. */
  values: Float64Array;
  /**
   * Works out each state anew from those that it leads to, in place. It goes back from the goal, by the player who is
   * behind, so one sweep settles a game without setbacks. Returns the largest change of a lead and of a side value.
   */
  sweep(how: Sweep): Work<[lead: number, side: number]>;
}

/** Writes into `sums` the four values that an option leads to, on average. */
export function sumOption(
  duel: Duel,
  values: Float64Array,
  option: number,
  other: number,
  winning: readonly number[],
  sums: Float64Array,
): void {
  const { digits, starts, chances, finish } = duel;
  for (let at = 0; at < VALUES_PER_STATE; at++) sums[at] = finish[option] * winning[at];
  for (let move = starts[option]; move < starts[option + 1]; move++) {
    const target = targetOf(duel, other, move);
    const passes = target < digits * digits;
    const first = VALUES_PER_STATE * (passes ? target : target - digits * digits);
    const swap = passes ? AS_OTHER : 0;
    for (let at = 0; at < VALUES_PER_STATE; at++) sums[at] += chances[move] * values[first + (at ^ swap)];
  }
}

/** The reference for `DuelValues.sweep`. */
export function* sweepEveryState(
  duel: Duel,
  values: Float64Array,
  { kind, payoff, tolerance }: Sweep,
): Work<[lead: number, side: number]> {
  const { digits, firstOption, firstNode, fields, waits } = duel;
  const winning = kind === SWEEP_ENDS ? [1, payoff, -1, payoff] : [1, 1, -1, 0];
  const sums = new Float64Array(VALUES_PER_STATE);
  const changes: [number, number] = [0, 0];

  function set(at: number, value: number): void {
    changes[at % AS_OTHER] = Math.max(changes[at % AS_OTHER], Math.abs(value - values[at]));
    values[at] = value;
  }

  function update(node: number, other: number, isHeld: boolean): void {
    const own = VALUES_PER_STATE * (node * digits + other);
    const options = isHeld ? 1 : firstOption[node + 1] - firstOption[node];
    let [lead, leadAsOther, side, sideAsOther] = [-1, 1, kind === SWEEP_ENDS ? Math.min(payoff, 0) : 0, 0];
    for (let option = 0; option < options; option++) {
      if (isHeld) {
        const passed = VALUES_PER_STATE * (other * digits + node);
        for (let at = 0; at < VALUES_PER_STATE; at++) sums[at] = values[passed + (at ^ AS_OTHER)];
      } else sumOption(duel, values, firstOption[node] + option, other, winning, sums);
      if (kind === SWEEP_ENDS && sums[LEAD] < values[own + LEAD] - tolerance) continue;
      lead = Math.max(lead, sums[LEAD]);
      leadAsOther = Math.min(leadAsOther, sums[AS_OTHER + LEAD]);
      side = Math.max(side, sums[SIDE]);
      sideAsOther += sums[AS_OTHER + SIDE];
    }
    if (kind === SWEEP_PLAY) {
      set(own + LEAD, lead);
      set(own + SIDE, side);
      set(own + AS_OTHER + LEAD, leadAsOther);
      set(own + AS_OTHER + SIDE, sideAsOther / options);
    } else if (kind === SWEEP_ENDS) {
      set(own + SIDE, side);
      set(own + AS_OTHER + SIDE, side);
    } else {
      set(own + LEAD, Math.max(lead, 0) - values[own + SIDE]);
      set(own + AS_OTHER + LEAD, Math.max(leadAsOther, 0) - values[own + AS_OTHER + SIDE]);
    }
  }

  function updateRoll(mover: number, other: number): void {
    for (let node = firstNode[mover + 1]; node < firstNode[mover]; node++) update(node, other, false);
    update(mover, other, waits[mover] === 1 && fields[mover] !== fields[other]);
  }

  const budget = new Budget();
  for (let behind = digits - 1; behind >= 0; behind--) {
    for (let ahead = digits - 1; ahead >= behind; ahead--) {
      updateRoll(behind, ahead);
      if (ahead > behind) updateRoll(ahead, behind);
    }
    if (budget.spend(16 * duel.to.length)) yield 0;
  }
  return changes;
}
