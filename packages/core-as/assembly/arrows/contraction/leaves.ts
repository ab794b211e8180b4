// A round that only removes the leaves. It costs a fraction of one with stretches, and does more where trees are bushy.

import { BATCH_BYTES, costs, ENDED, flow, isFloat, keepLoads, LINKED_ONCE, links, listNodes, NODE_MASK, placeIn, REMOVED_IN_ROUND, scratch, states, touchNodes, UNLINKED, values } from "./graph";
import { CARRY, NODES } from "./layout";
import { closePool, openPool, pour } from "./pool";

/** Threads may race, but all write the same. */
export function markLinked(from: i32, to: i32): void {
  const linkPlane = links;
  const statePlane = states;
  for (let at = scratch + NODES, end = listNodes(from, to, UNLINKED, LINKED_ONCE); at < end; at += 4) {
    const link = load<i32>(placeIn<i32>(linkPlane, load<i32>(at)));
    if (!(link & ENDED)) store<u8>(statePlane + (link & NODE_MASK), LINKED_ONCE);
  }
}

/** Returns how many of the run's nodes are kept. Runs begin at multiples of 16. */
export function removeLeaves(from: i32, to: i32, round: i32): i32 {
  const removed = i8x16.splat(<i8>(REMOVED_IN_ROUND + round));
  const linked = i8x16.splat(<i8>LINKED_ONCE);
  const unlinked = i8x16.splat(<i8>UNLINKED);
  let kept = 0;
  let at = states + from;
  do {
    const before = v128.load(at);
    const isKept = i8x16.eq(before, linked);
    v128.store(at, v128.bitselect(removed, v128.bitselect(unlinked, before, isKept), i8x16.eq(before, unlinked)));
    kept += popcnt(i8x16.bitmask(isKept));
  } while ((at += 16) < states + to);
  if (flow != CARRY) {
    const leavesEnd = listNodes(from, to, REMOVED_IN_ROUND + round, REMOVED_IN_ROUND + round);
    if (isFloat) passOn<f64>(leavesEnd);
    else passOn<i32>(leavesEnd);
  }
  return kept;
}

/** Downstream, a leaf's value is final, and goes to the node that it links to. */
function passOn<T extends number>(leavesEnd: usize): void {
  const linkPlane = links;
  const valuePlane = values;
  const costPlane = costs;
  openPool();
  for (let batch = scratch + NODES; batch < leavesEnd; batch += BATCH_BYTES) {
    const end = min(batch + BATCH_BYTES, leavesEnd);
    touchNodes<T>(batch, end);
    let touched = 0;
    for (let at = batch; at < end; at += 4) {
      touched |= load<i32>(placeIn<T>(valuePlane, load<i32>(placeIn<i32>(linkPlane, load<i32>(at))) & NODE_MASK));
    }
    keepLoads(touched);
    for (let at = batch; at < end; at += 4) {
      const leaf = load<i32>(at);
      const link = load<i32>(placeIn<i32>(linkPlane, leaf));
      if (link & ENDED) continue;
      const value = load<T>(placeIn<T>(valuePlane, leaf));
      pour<T>(link & NODE_MASK, sizeof<T>() == 8 && costPlane ? <T>(value + <T>load<f64>(placeIn<f64>(costPlane, leaf))) : value);
    }
  }
  closePool<T>();
}
