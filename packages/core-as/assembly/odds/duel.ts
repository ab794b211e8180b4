// A sweep over the values of best play for two; core-ts/src/race/graph/duel.ts has the values and the reference.
// Each pair of values is one vector.

import { Address, OTHERS_STAY, SWEEP_ENDS, SWEEP_GAINS } from "../common";
import {
  BASE, CHANCE, FINISH, FIRST_MOVE, FIRST_NODE, FIRST_OPTION, MEETS_ON, MOVE_BYTES, NODE_BYTES, NODE_DISPLACED_ROW,
  NODE_FIELD, NODE_MEETS_ON, NODE_WAITS, OPTION_BYTES, OTHERS_TO, PAIR_BYTES, STATE_BYTES, STRIDE, TARGET, TARGET_IF_MET,
} from "./duel-layout";

let digitCount: usize = 0;
let nodeTable: usize = 0;
let displaced: usize = 0;
let valueTable: usize = 0;
let payoff: f64 = 0;
let tolerance: f64 = 0;

export function configureDuel(
  digits: usize, nodesAt: Address, displacedAt: Address, valuesAt: Address, endPays: f64, leadWithin: f64,
): void {
  digitCount = digits;
  nodeTable = nodesAt;
  displaced = displacedAt;
  valueTable = valuesAt;
  payoff = endPays;
  tolerance = leadWithin;
}

/** Works out the states whose lower digit is `behind`, and raises the pair of largest changes at `changesAt`. */
export function sweepBehind(kind: i32, behind: usize, changesAt: Address): void {
  const digits = digitCount;
  const nodes = nodeTable;
  let changes = v128.load(changesAt);
  // Each digit ahead comes twice: as the other, and then as the mover.
  for (let turn = ((digits - behind) << 1) - 1; turn > 0; turn--) {
    const ahead = behind + (turn >> 1);
    const mover = select(behind, ahead, turn & 1);
    const other = select(ahead, behind, turn & 1);
    const entry = nodes + mover * NODE_BYTES;
    const end = load<usize>(entry, FIRST_NODE);
    for (let at = load<usize>(entry + NODE_BYTES, FIRST_NODE); at <= end; at++)
      changes = f64x2.pmax(changes, update(kind, digits, nodes, select(at, mover, at < end), other));
  }
  v128.store(changesAt, changes);
}

/** Returns how much the values have changed. */
@inline function update(kind: i32, digits: usize, nodes: usize, node: usize, other: usize): v128 {
  const values = valueTable;
  const entry = nodes + node * NODE_BYTES;
  const othersEntry = nodes + other * NODE_BYTES;
  const own = values + (node * digits + other) * STATE_BYTES;
  const isHeld = load<bool>(entry, NODE_WAITS) && load<i32>(entry, NODE_FIELD) != load<i32>(othersEntry, NODE_FIELD);
  const occupied = load<i32>(othersEntry, NODE_MEETS_ON);
  const first = load<usize>(entry, FIRST_OPTION);
  const end = isHeld ? first + OPTION_BYTES : load<usize>(entry + NODE_BYTES, FIRST_OPTION);
  let most = kind == SWEEP_ENDS ? f64x2(-1, min(payoff, 0)) : f64x2(-1, 0);
  let least = f64x2.splat(1);
  let total = f64x2.splat(0);
  let options: f64 = 0;
  for (let option = first; option < end; option += OPTION_BYTES) {
    const finish = v128.load64_splat(option, FINISH);
    let asMover = kind == SWEEP_ENDS ? f64x2.mul(finish, f64x2(1, payoff)) : finish;
    let asOther = f64x2.mul(finish, f64x2(-1, 0));
    if (isHeld) {
      asMover = v128.load(values + (other * digits + node) * STATE_BYTES, PAIR_BYTES);
      asOther = v128.load(values + (other * digits + node) * STATE_BYTES);
    } else {
      const last = load<usize>(option + OPTION_BYTES, FIRST_MOVE);
      for (let move = load<usize>(option, FIRST_MOVE); move < last; move += MOVE_BYTES) {
        const pair = load<i32>(move, MEETS_ON) != occupied ? pairAt(move + TARGET, other) : pairIfMet(move, other);
        const chance = v128.load64_splat(move, CHANCE);
        asMover = f64x2.add(asMover, f64x2.mul(chance, v128.load(pair)));
        // States are aligned, so one bit of the address tells the two pairs apart.
        asOther = f64x2.add(asOther, f64x2.mul(chance, v128.load(pair ^ PAIR_BYTES)));
      }
    }
    if (kind == SWEEP_ENDS && f64x2.extract_lane(asMover, 0) < load<f64>(own) - tolerance) continue;
    most = f64x2.pmax(most, asMover);
    least = f64x2.pmin(least, asOther);
    total = f64x2.add(total, asOther);
    options += 1;
  }

  const wasAsMover = v128.load(own);
  const wasAsOther = v128.load(own, PAIR_BYTES);
  let newAsMover = most;
  let newAsOther = leadAndSide(least, f64x2.div(total, f64x2.splat(options)));
  if (kind == SWEEP_ENDS) {
    newAsMover = leadAndSide(wasAsMover, most);
    newAsOther = leadAndSide(wasAsOther, most);
  } else if (kind == SWEEP_GAINS) {
    newAsMover = gainLessSide(most, wasAsMover);
    newAsOther = gainLessSide(least, wasAsOther);
  }
  v128.store(own, newAsMover);
  v128.store(own, newAsOther, PAIR_BYTES);
  return f64x2.pmax(f64x2.abs(f64x2.sub(newAsMover, wasAsMover)), f64x2.abs(f64x2.sub(newAsOther, wasAsOther)));
}

@inline function pairAt(target: usize, other: usize): usize {
  return load<usize>(target, BASE) + load<usize>(target, STRIDE) * other;
}

@inline function pairIfMet(move: usize, other: usize): usize {
  const column = load<i32>(move, OTHERS_TO);
  const row = load<usize>(nodeTable + other * NODE_BYTES, NODE_DISPLACED_ROW);
  return pairAt(move + TARGET_IF_MET, column == OTHERS_STAY ? other : load<usize>(displaced + ((row + column) << 2)));
}

@inline function leadAndSide(lead: v128, side: v128): v128 {
  return v128.shuffle<f64>(lead, side, 0, 3);
}

@inline function gainLessSide(lead: v128, was: v128): v128 {
  return f64x2.replace_lane(was, 0, max(f64x2.extract_lane(lead, 0), 0) - f64x2.extract_lane(was, 1));
}
