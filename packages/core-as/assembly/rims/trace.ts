// Follows the paths from a tile's rim to their ends. They soon run together, so that is a small part of most
// tiles. The scratch is drawn in layout.ts.

import { COSTS, END, HALF_MASK, LOWEST, MARKS, PATH_COSTS, RIM, TRACE, UNUSED, WALK } from "./layout";
import { nextOf, scratch } from "./tile";
import { tiles } from "./tiling";
import { hasCosts } from "./values";

/** Fills TRACE, LOWEST and PATH_COSTS, and marks the traced places END. Returns false if it meets a cycle that is no end. */
export function traceRim(): bool {
  const base = scratch;
  for (let slot = base, last = base + (<usize>tiles().slots << 2); slot < last; slot += 4) {
    if (load<i32>(slot, RIM) == UNUSED) continue;
    let place = load<usize>(slot, RIM);
    let walked = base;
    for (; <i32>load<u8>(base + place, MARKS) == 0; place = nextOf(base, place), walked += 2) {
      store<u8>(base + place, 1, MARKS);
      store<u16>(walked, place, WALK);
    }
    if (<i32>load<u8>(base + place, MARKS) < END) return false;
    let trace = load<u32>(base + (place << 2), TRACE);
    const isEnd = (trace & HALF_MASK) == 0;
    let lowest = isEnd ? place : <usize>load<u16>(base + (place << 1), LOWEST);
    let cost = isEnd || !hasCosts ? 0 : load<f64>(base + (place << 3), PATH_COSTS);
    while (true) {
      store<u16>(base + (place << 1), lowest, LOWEST);
      if (hasCosts) store<f64>(base + (place << 3), cost, PATH_COSTS);
      if (walked == base) break;
      place = <usize>load<u16>(walked -= 2, WALK);
      lowest = min(lowest, place);
      if (hasCosts) cost += load<f64>(base + (place << 3), COSTS);
      store<u32>(base + (place << 2), ++trace, TRACE);
      store<u8>(base + place, END, MARKS);
    }
  }
  return true;
}
