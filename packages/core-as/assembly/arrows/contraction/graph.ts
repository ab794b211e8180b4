// The graph that is being contracted. Its nodes are cells, and each has a link, a state and a value.

import { Address } from "../../common";
import { listBytes } from "../bytes";
import { NODES, TOUCHED } from "./layout";

// A link is a node and some flags.
export const NODE_MASK: i32 = (1 << 28) - 1;
/** The node stays for the next round, so stretches end before it. */
export const KEPT: i32 = 1 << 31;
/** The node has left the graph, and links to the one from which it will get its value. */
export const REMOVED: i32 = 1 << 30;
/** The node needs nothing from another. Upstream, it links to the outlet or stop at which its path ends. */
export const ENDED: i32 = 1 << 29;
/** The node is on a cycle. Until it has its value, this only means that it is so if the node that it links to is. */
export const CYCLIC: i32 = 1 << 28;

// A state is one byte. While a node is in the graph, an odd one tells how many link to it.
export const UNLINKED: i32 = 0;
export const LINKED_ONCE: i32 = 1;
export const KEPT_HEAD: i32 = 2;
export const JUNCTION: i32 = 3;
export const WITHIN_STRETCH: i32 = 4;
/** Plus the number of the round. */
export const REMOVED_IN_ROUND: i32 = 5;
export const NO_NODE: i32 = 255;

export let links: usize = 0;
export let states: usize = 0;
/** Doubles if `isFloat`, and otherwise words. */
export let values: usize = 0;
/** Doubles: what the way to a node's link adds. Only for `MAX`, and 0 if it has no costs. */
export let costs: usize = 0;
export let scratch: usize = 0;
/** `CARRY`, `SUM` or `MAX`. */
export let flow: i32 = 0;
export let isFloat: bool = false;

export function configureContraction(
  linkPlane: Address, statePlane: Address, valuePlane: Address, costPlane: Address, ownScratch: Address, passing: i32, holdsFloats: bool,
): void {
  links = linkPlane;
  states = statePlane;
  values = valuePlane;
  costs = costPlane;
  scratch = ownScratch;
  flow = passing;
  isFloat = holdsFloats;
}

/** A node's place in a plane of `T`. */
@inline export function placeIn<T>(plane: usize, node: i32): usize {
  return plane + (<usize>node << alignof<T>());
}

/** Lists in NODES those of a run whose state is in a range, and returns the list's end. */
export function listNodes(from: i32, to: i32, lowest: i32, highest: i32): usize {
  return listBytes<i32>(states, from, to, lowest, highest, scratch + NODES);
}

/**
 * About twenty cache misses can overlap in the time of one. WebAssembly has no prefetch, so memory is first touched by
 * loops that do nothing but load. What they load is stored here, so that they are not optimised away.
 */
@inline export function keepLoads(touched: i32): void {
  store<i32>(scratch, touched, TOUCHED);
}

/** The bytes of a list of nodes that are touched at once. */
export const BATCH_BYTES: usize = 4 * 256;

@inline export function touchNodes<T>(list: usize, end: usize): void {
  const linkPlane = links;
  const valuePlane = values;
  let touched = 0;
  for (let at = list; at < end; at += 4) {
    touched |= load<i32>(placeIn<i32>(linkPlane, load<i32>(at))) | load<i32>(placeIn<T>(valuePlane, load<i32>(at)));
  }
  keepLoads(touched);
}
