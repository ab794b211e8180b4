// Chooses where a round's stretches begin: at the leaves, which nothing links to, and at the nodes that are kept. Those
// are the junctions, and a few others that cut long chains. They are chosen by a hash, so that no pattern can avoid them.

import { BATCH_BYTES, ENDED, JUNCTION, KEPT, KEPT_HEAD, LINKED_ONCE, links, listNodes, NODE_MASK, placeIn, scratch, states, WITHIN_STRETCH } from "./graph";
import { NODES } from "./layout";

/** One node in 32 is kept. */
const HASH_BITS: i32 = 5;

/** Tells the nodes that those of a run link to whether one node does so, or more. */
export function findJunctions(from: i32, to: i32): void {
  const linkPlane = links;
  const statePlane = states;
  const list = scratch + NODES;
  const listEnd = listNodes(from, to, 0, WITHIN_STRETCH);
  for (let batch = list; batch < listEnd; batch += BATCH_BYTES) {
    // Each loop keeps in the batch only what the next one must see.
    let end = batch;
    for (let at = batch, last = min(batch + BATCH_BYTES, listEnd); at < last; at += 4) {
      const link = load<i32>(placeIn<i32>(linkPlane, load<i32>(at)));
      store<i32>(end, link & NODE_MASK);
      end += <usize>((link & ENDED) == 0) << 2;
    }
    let last = end;
    end = batch;
    for (let at = batch; at < last; at += 4) {
      const target = load<usize>(at);
      store<usize>(end, target);
      end += <usize>(<i32>load<u8>(statePlane + target) != JUNCTION) << 2;
    }
    last = end;
    end = batch;
    for (let at = batch; at < last; at += 4) {
      const target = load<usize>(at);
      store<usize>(end, target);
      end += <usize>(atomic.xchg<u8>(statePlane + target, <u8>LINKED_ONCE) & 1) << 2;
    }
    for (let at = batch; at < end; at += 4) store<u8>(statePlane + load<usize>(at), JUNCTION);
  }
}

@inline function isChosen(node: i32, salt: i32): i32 {
  const mixed = (node + salt) * 0x2c1b3c6d;
  return <i32>(((mixed ^ (mixed >>> 15)) * 0x297a2d39) >>> (32 - HASH_BITS) == 0);
}

/** In a graph that `isAllCycles`, one node links to each, and `findJunctions` need not have run. */
export function markHeads(from: i32, to: i32, round: i32, isAllCycles: bool): void {
  const known = isAllCycles ? LINKED_ONCE : 0;
  const linkPlane = links;
  const statePlane = states;
  const salt = (round + 1) * 0x61c88647;
  for (let at = scratch + NODES, end = listNodes(from, to, 0, WITHIN_STRETCH); at < end; at += 4) {
    const node = load<i32>(at);
    const state = <i32>load<u8>(statePlane + node) | known;
    const isKept = state & ((state >> 1) | isChosen(node, salt)) & 1;
    const link = placeIn<i32>(linkPlane, node);
    store<i32>(link, (load<i32>(link) & ~KEPT) | (KEPT & -isKept));
    store<u8>(statePlane + node, select(KEPT_HEAD, WITHIN_STRETCH, isKept) & -(state & 1));
  }
}
