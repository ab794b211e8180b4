// Resolves listed cells from their portals. About twenty cache misses can overlap in the time of one. WebAssembly
// has no prefetch, so each batch is first touched by loops that do nothing but load.

import { stats } from "./stats";
import { CELL_MASK, cycleOf, cyclePlane, isLinked, LINK_MASK, resolve, stepsOf, stepsPlane, successorOfLinked } from "./grid";
import { FETCHED } from "./layout";

export const BATCH_BYTES: usize = 4 * 256;

/** A result that is stored cannot be optimised away, and nor can the loads behind it. */
@inline export function keepLoads(fetched: i32): void {
  store<i32>(stats, fetched, FETCHED);
}

/** The portal of a linked cell. For any other cell it is cell 0, which is harmless to touch. */
@inline export function portalToFetch(cycleWord: i32): usize {
  return <usize>select(cycleWord & CELL_MASK, 0, isLinked(cycleWord));
}

/** Goes from the end of the list to its start. By then each cell's portal must be resolved. */
export function resolveListed(start: usize, end: usize): void {
  const steps = stepsPlane;
  const cycles = cyclePlane;
  for (let to = end; to > start; ) {
    const from = to - min(to - start, BATCH_BYTES);
    let fetched = 0;
    for (let at = from; at < to; at += 4) {
      const offset = load<usize>(at) << 2;
      fetched |= load<i32>(steps + offset) | load<i32>(cycles + offset);
    }
    for (let at = from; at < to; at += 4) {
      const offset = portalToFetch(load<i32>(cycles + (load<usize>(at) << 2))) << 2;
      fetched |= load<i32>(steps + offset) | load<i32>(cycles + offset);
    }
    keepLoads(fetched);
    for (; to > from; to -= 4) resolveCell(steps, cycles, load<usize>(to - 4) << 2);
  }
}

/** Resolves the cell at `offset` in the planes, if it is linked. */
@inline export function resolveCell(steps: usize, cycles: usize, offset: usize): void {
  const link = load<i32>(cycles + offset);
  if (!isLinked(link)) return;
  const portal = <usize>(link & CELL_MASK) << 2;
  const portalSteps = load<i32>(steps + portal);
  if (portalSteps == 0) return retrace(<i32>(offset >> 2));
  store<i32>(steps + offset, portalSteps + (load<i32>(steps + offset) & LINK_MASK));
  store<i32>(cycles + offset, load<i32>(cycles + portal));
}

/** The portal is on a cycle, so the path may have joined that cycle earlier, inside the tile. */
function retrace(from: i32): void {
  let end = from;
  let moves = 0;
  for (; isLinked(cycleOf(end)); moves++) end = successorOfLinked(end);
  const endSteps = stepsOf(end);
  const cycle = cycleOf(end);
  for (let cell = from; moves > 0; moves--) {
    const next = successorOfLinked(cell);
    resolve(cell, endSteps + moves, cycle);
    cell = next;
  }
}
