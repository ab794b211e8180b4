// Whole games, held as the product of one player's states. A game's state is a number with a digit for each player,
// the mover's first, so all chances fit in one array and no move of the game is ever listed:
//
//     state = mover × rests + rest        once the turn has passed: rest × digits + mover
//
// A move of one player is the same for every rest, unless it ends where others stand.
import { Budget } from "../../budget.ts";
import { LEAST_CARRIED, OTHERS_STAY } from "../../constants.ts";
import type { Work } from "../../work.ts";

/** Plain data, which can be sent to another thread. */
export interface Product {
  players: number;
  /** The states of one player between rolls, in the order of their fields. */
  digits: number;
  /** The states of all players but the mover. */
  rests: number;
  /** By digit: its field, and the same or −1 if players do not meet there. */
  fields: Int32Array;
  meetsOn: Int32Array;
  /** By digit: 1 if the player rolls there only in company. */
  waits: Uint8Array;
  /** The moves of digit d are those from `starts[d]` up to `starts[d + 1]`. Those that finish are left out. */
  starts: Int32Array;
  chances: Float64Array;
  /** By move: the mover's new digit, plus `digits` if they roll again. */
  to: Int32Array;
  /** By move: the same if others stand there, and the column of `displaced` for those, or `OTHERS_STAY`. */
  toIfMet: Int32Array;
  othersTo: Int32Array;
  /** A player with digit d who is sent away gets the digit `displaced[rowOf[d] + column]`. */
  rowOf: Int32Array;
  displaced: Int32Array;
}

/** What an engine supplies for exact odds. */
export interface ProductPlanes {
  /** Three arrays with a chance for each state, all 0 at first. */
  planes: Float64Array[];
  /**
   * The mover rolls in every state of `from`, which is left empty. The chances are added to `again` where the mover
   * keeps the turn, and otherwise to `passed`. Returns how much of `from` each of the mover's digits had.
   *
   * With `mayPlayOn`, an engine is free to let a mover who keeps the turn and cannot be held roll again at once. Those
   * rolls then count in what it returns.
   */
  roll(
    from: Float64Array,
    passed: Float64Array,
    again: Float64Array,
    mayPlayOn: boolean,
  ): Promise<Float64Array>;
}

/** The state that a move leads to, plus the number of states if the mover rolls again. */
export function targetOf(product: Product, rest: number, move: number): number {
  const { digits, rests, meetsOn, othersTo, displaced, rowOf } = product;
  let mover = product.to[move];
  let others = rest;
  const field = meetsOn[mover < digits ? mover : mover - digits];
  for (let left = rest, weight = 1; field >= 0 && weight < rests; weight *= digits) {
    const other = left % digits;
    left = (left / digits) | 0;
    if (meetsOn[other] !== field) continue;
    mover = product.toIfMet[move];
    if (othersTo[move] !== OTHERS_STAY) others += (displaced[rowOf[other] + othersTo[move]] - other) * weight;
  }
  return mover < digits ? others * digits + mover : mover * rests + others;
}

/** The reference for `ProductPlanes.roll`. */
export function* rollInEveryState(
  product: Product,
  from: Float64Array,
  passed: Float64Array,
  again: Float64Array,
): Work<Float64Array> {
  const { digits, rests, starts, chances } = product;
  const rolled = new Float64Array(digits);
  const budget = new Budget();
  for (let mover = 0; mover < digits; mover++) {
    for (let rest = 0; rest < rests; rest++) {
      const chance = from[mover * rests + rest];
      if (chance < LEAST_CARRIED) continue;
      rolled[mover] += chance;
      for (let move = starts[mover]; move < starts[mover + 1]; move++) {
        const target = targetOf(product, rest, move);
        if (target < from.length) passed[target] += chance * chances[move];
        else again[target - from.length] += chance * chances[move];
      }
    }
    if (budget.spend(rests * (starts[mover + 1] - starts[mover]))) yield mover / digits;
  }
  from.fill(0);
  return rolled;
}
