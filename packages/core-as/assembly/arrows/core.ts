// Stage 3, on one thread: resolves the core's portals, by peeling the graph of their links just as a
// tile peels its cells. A queue's cache misses can overlap, which a walk's cannot.
//
// A core portal's byte is `coreLevel` plus the number of unpeeled core portals that link to it.
// Peeling is only a short cut. A byte that reaches HIGHEST_MARK stays there, and crossings.ts walks
// whatever is left over.

import { Address } from "../common";
import { CELL_MASK, cycleOf, isLinked, portalPlane } from "./grid";
import { HIGHEST_MARK, listPortals } from "./levels";
import { BATCH_BYTES, keepLoads, portalToFetch, resolveListed } from "./resolve";

export let coreLevel: i32 = 1;
let queue: usize = 0;
let head: usize = 0;
let tail: usize = 0;

/** The queue has a word for each portal of the core, and one more for the write that is not kept. */
export function configureCore(level: i32, start: Address): void {
  coreLevel = level;
  queue = head = tail = start;
}

/** Touches the listed portals and the bytes that they link to; see resolve.ts. Returns where it stopped. */
function fetchBatch(from: usize, end: usize): usize {
  const to = min(end, from + BATCH_BYTES);
  let fetched = 0;
  for (let at = from; at < to; at += 4) fetched |= cycleOf(load<i32>(at));
  for (let at = from; at < to; at += 4) fetched |= load<u8>(portalPlane + portalToFetch(cycleOf(load<i32>(at))));
  keepLoads(fetched);
  return to;
}

/** The scratch must have a word for each cell of the range. */
export function countCoreLinks(scratch: Address, from: i32, to: i32): void {
  const portals = portalPlane;
  const listEnd = listPortals(scratch, from, to, coreLevel, HIGHEST_MARK);
  for (let at = scratch, fetchedEnd = scratch; at < listEnd; at += 4) {
    if (at == fetchedEnd) fetchedEnd = fetchBatch(at, listEnd);
    const link = cycleOf(load<i32>(at));
    if (!isLinked(link)) continue;
    const mark = <i32>load<u8>(portals + (link & CELL_MASK));
    store<u8>(portals + (link & CELL_MASK), mark + <i32>(mark != HIGHEST_MARK));
  }
}

export function queueCoreLeaves(from: i32, to: i32): void {
  tail = listPortals(tail, from, to, coreLevel, coreLevel);
}

/** Peels up to `budget` portals, and returns whether there are more. */
export function peelCore(budget: i32): bool {
  const portals = portalPlane;
  const unlinked = coreLevel;
  let front = head;
  let back = tail;
  for (let fetchedEnd = front; front < back && budget > 0; front += 4, budget--) {
    if (front == fetchedEnd) fetchedEnd = fetchBatch(front, back);
    const link = cycleOf(load<i32>(front));
    if (!isLinked(link)) continue;
    const portal = link & CELL_MASK;
    let mark = <i32>load<u8>(portals + portal);
    mark -= <i32>(mark != HIGHEST_MARK);
    store<u8>(portals + portal, mark);
    store<i32>(back, portal);
    back += <usize>(mark == unlinked) << 2;
  }
  head = front;
  tail = back;
  return front < back;
}

/** Resolves up to `budget` queued portals, the last first, and returns whether there are more. */
export function resolveCore(budget: i32): bool {
  const end = tail;
  tail -= min(tail - queue, <usize>budget << 2);
  resolveListed(tail, end);
  return tail > queue;
}
