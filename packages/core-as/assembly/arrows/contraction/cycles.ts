// Ends a round. The nodes that no walker has come to are on cycles with no kept node, which are therefore short. A walker
// starts from each, and gives up at a lower node. So only the one from the cycle's name comes round, and it removes the cycle.

import { Address } from "../../common";
import { countCycle } from "../stats";
import { CYCLIC, flow, isFloat, keepLoads, KEPT, links, listNodes, NODE_MASK, placeIn, REMOVED, REMOVED_IN_ROUND, scratch, states, values, WITHIN_STRETCH } from "./graph";
import { CARRY, LANES, LOG, NODES, WALKERS } from "./layout";
import { combine, neutral } from "./pool";

/** In a walker, after the node that it has come to. */
const START: usize = 4;

/** The cycles that this thread has removed since it was configured. */
export let cyclesRemoved: i32 = 0;
let cycleValue: f64 = 0;
let isOwn: bool = false;
let isMeasured: bool = false;
let lengths: usize = 0;

/**
 * A cycle's nodes get `value`, or with `hasOwnValue` its name upstream and its whole basin's value downstream. Where every
 * move costs 1, `measures` counts it in the statistics, and `lengthPlane` gets its length at its name.
 */
export function configureCycles(value: f64, hasOwnValue: bool, measures: bool, lengthPlane: Address): void {
  cyclesRemoved = 0;
  cycleValue = value;
  isOwn = hasOwnValue;
  isMeasured = measures;
  lengths = lengthPlane;
}

/** Returns how many of the run's nodes are kept. */
export function endRound(from: i32, to: i32, round: i32): i32 {
  const linkPlane = links;
  const statePlane = states;
  const list = scratch + NODES;
  const removed = REMOVED_IN_ROUND + round;
  let kept = 0;
  let unwalkedEnd = list;
  for (let at = list, end = listNodes(from, to, 0, WITHIN_STRETCH); at < end; at += 4) {
    const node = load<i32>(at);
    const link = load<i32>(placeIn<i32>(linkPlane, node));
    kept += link >>> 31;
    store<u8>(statePlane + node, removed & ~(link >> 31));
    store<i32>(unwalkedEnd, node);
    unwalkedEnd += <usize>((link & (KEPT | REMOVED)) == 0) << 2;
  }
  if (isFloat) findCycles<f64>(list, unwalkedEnd);
  else findCycles<i32>(list, unwalkedEnd);
  return kept;
}

function findCycles<T extends number>(starts: usize, startsEnd: usize): void {
  const linkPlane = links;
  const valuePlane = values;
  const walkers = scratch + WALKERS;
  const names = scratch + LOG;
  for (let walkersEnd = walkers; starts < startsEnd || walkersEnd > walkers; ) {
    for (; starts < startsEnd && walkersEnd < walkers + 8 * LANES; starts += 4) {
      const start = load<i32>(starts);
      store<i32>(walkersEnd, start);
      store<i32>(walkersEnd, start, START);
      walkersEnd += <usize>((load<i32>(placeIn<i32>(linkPlane, start)) & REMOVED) == 0) << 3;
    }
    const last = walkersEnd;
    let touched = 0;
    for (let at = walkers; at < last; at += 8) {
      touched |= load<i32>(placeIn<i32>(linkPlane, load<i32>(at))) | load<i32>(placeIn<T>(valuePlane, load<i32>(at)));
    }
    keepLoads(touched);
    let namesEnd = names;
    walkersEnd = walkers;
    for (let at = walkers; at < last; at += 8) {
      const start = load<i32>(at, START);
      // If another thread has removed the cycle meanwhile, this is its name, which is lower.
      const next = load<i32>(placeIn<i32>(linkPlane, load<i32>(at))) & NODE_MASK;
      store<i32>(walkersEnd, next);
      store<i32>(walkersEnd, start, START);
      walkersEnd += <usize>(next > start) << 3;
      store<i32>(namesEnd, start);
      namesEnd += <usize>(next == start) << 2;
    }
    for (let at = names; at < namesEnd; at += 4) removeCycle<T>(load<i32>(at));
  }
}

/** Leaves the cycle's value at its name, to which all its nodes link. */
@inline function removeCycle<T extends number>(name: i32): void {
  let whole = neutral<T>();
  let node = name;
  do {
    whole = combine<T>(whole, load<T>(placeIn<T>(values, node)));
    const link = placeIn<i32>(links, node);
    node = load<i32>(link);
    store<i32>(link, REMOVED | CYCLIC | name);
  } while (node != name);
  const given = sizeof<T>() == 8 ? <T>cycleValue : <T><i64>cycleValue;
  store<T>(placeIn<T>(values, name), !isOwn ? given : flow == CARRY ? <T>name : whole);
  cyclesRemoved++;
  if (isMeasured) countCycle(name, <i32>whole);
  if (lengths) store<i32>(placeIn<i32>(lengths, name), <i32>whole);
}
