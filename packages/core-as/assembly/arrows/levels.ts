// Stage 2, on all threads, for boards with many portals: sets aside those that few paths lead through.
//
// Every portal starts on level 1, and a pass lifts to level k + 1 the portals that those of level k link
// to. Paths soon run together, so each level is smaller than the last. Only the top one, the core, is
// solved on one thread; the others then follow from the top down, since each links only upward.

import { Address } from "../common";
import { listBytes } from "./bytes";
import { CELL_MASK, cyclePlane, isLinked, portalPlane } from "./grid";
import { resolveListed } from "./resolve";

export const HIGHEST_MARK: i32 = 255;

/** Lists the cells from `from` up to `to` whose byte in the portal plane is from `lowest` to `highest`. */
export function listPortals(listEnd: usize, from: i32, to: i32, lowest: i32, highest: i32): usize {
  return listBytes<i32>(portalPlane, from, to, lowest, highest, listEnd);
}

/** Returns how many of these cells are portals on `level` or above. Threads may race, but all write the same. */
export function liftPortals(scratch: Address, from: i32, to: i32, level: i32): i32 {
  const portals = portalPlane;
  const cycles = cyclePlane;
  const listEnd = listPortals(scratch, from, to, level, HIGHEST_MARK);
  for (let at = scratch; at < listEnd; at += 4) {
    const link = load<i32>(cycles + (load<usize>(at) << 2));
    if (isLinked(link)) store<u8>(portals + (link & CELL_MASK), level + 1);
  }
  return <i32>((listEnd - scratch) >> 2);
}

export function resolveLevel(scratch: Address, from: i32, to: i32, level: i32): void {
  resolveListed(scratch, listPortals(scratch, from, to, level, level));
}
