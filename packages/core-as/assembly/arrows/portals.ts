// Stage 2, on one thread: resolves the portals, by peeling the graph of their links just as a tile
// peels its cells. A queue's cache misses overlap, which a walk's cannot.
//
// Peeling is only a short cut. A count that reaches SATURATED stays there and a full queue takes no
// more, which bounds the memory; crossings.ts walks whatever is left over.

import { CELL_MASK, cycleOf, isLinked, portalPlane, resolveThroughPortal } from "./grid";

/** The portal plane's byte for a portal that no unpeeled portal links to. */
export const UNLINKED: i32 = 1;
const SATURATED: i32 = 255;

let queue: usize = 0;
let queueEnd: usize = 0;
let head: usize = 0;
let tail: usize = 0;

/** The queue has one more word after `end`, for the write that is not kept. */
export function configurePortals(start: usize, end: usize): void {
  queue = head = tail = start;
  queueEnd = end;
}

/** Ranges of cells start on a multiple of 16, and the portal plane is padded to one. */
export function countPortalLinks(from: i32, to: i32): void {
  const portals = portalPlane;
  const zero = i8x16.splat(0);
  for (let first = from; first < to; first += 16) {
    for (let found = i8x16.bitmask(i8x16.ne(v128.load(portals + first), zero)); found != 0; found &= found - 1) {
      const link = cycleOf(first + ctz(found));
      if (!isLinked(link)) continue;
      const count = <i32>load<u8>(portals + (link & CELL_MASK));
      store<u8>(portals + (link & CELL_MASK), count + <i32>(count != SATURATED));
    }
  }
}

export function queuePortals(from: i32, to: i32): void {
  const portals = portalPlane;
  const unlinked = i8x16.splat(<i8>UNLINKED);
  const end = queueEnd;
  let back = tail;
  for (let first = from; first < to; first += 16) {
    for (let found = i8x16.bitmask(i8x16.eq(v128.load(portals + first), unlinked)); found != 0; found &= found - 1) {
      store<i32>(back, first + ctz(found));
      if (back < end) back += 4;
      else store<u8>(portals + first + ctz(found), SATURATED);
    }
  }
  tail = back;
}

/** Peels up to `budget` portals, and returns whether there are more. */
export function peelPortals(budget: i32): bool {
  const portals = portalPlane;
  const end = queueEnd;
  let front = head;
  let back = tail;
  for (; front < back && back < end && budget > 0; front += 4, budget--) {
    const link = cycleOf(load<i32>(front));
    if (!isLinked(link)) continue;
    const portal = link & CELL_MASK;
    let count = <i32>load<u8>(portals + portal);
    count -= <i32>(count != SATURATED);
    store<u8>(portals + portal, count);
    store<i32>(back, portal);
    back += <usize>(count == UNLINKED) << 2;
  }
  head = front;
  tail = back;
  return front < back && back < end;
}

/** Resolves up to `budget` queued portals, the last first, and returns whether there are more. */
export function resolvePortals(budget: i32): bool {
  const start = queue;
  let back = tail;
  for (; back > start && budget > 0; budget--) {
    back -= 4;
    const portal = load<i32>(back);
    const link = cycleOf(portal);
    if (isLinked(link)) resolveThroughPortal(portal, link & CELL_MASK);
  }
  tail = back;
  return back > start;
}
