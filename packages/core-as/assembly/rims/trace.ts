// Passes upstream over the tile that peel.ts has put in order. The scratch is drawn in layout.ts.

import { COSTS, END_PLACE, LOWEST, ORDER, PATH_COSTS, TRACE } from "./layout";
import { endCount, peeledEnd } from "./peel";
import { nextOf, places, scratch } from "./tile";
import { hasCosts } from "./values";

/** Fills TRACE, and PATH_COSTS where moves have costs of their own. */
export function traceEnds(): void {
  const base = scratch;
  for (let at = peeledEnd; at > base; ) {
    const place = <usize>load<u16>(at -= 2, ORDER);
    store<u32>(base + (place << 2), load<u32>(base + (nextOf(base, place) << 2), TRACE) + 1, TRACE);
  }
  if (!hasCosts) return;
  memory.fill(base + PATH_COSTS, 0, places << 3);
  for (let at = peeledEnd; at > base; ) {
    const place = <usize>load<u16>(at -= 2, ORDER);
    const onward = load<f64>(base + (nextOf(base, place) << 3), PATH_COSTS);
    store<f64>(base + (place << 3), load<f64>(base + (place << 3), COSTS) + onward, PATH_COSTS);
  }
}

/** Fills LOWEST, which names the cycles that cross tiles. */
export function findLowest(): void {
  const base = scratch;
  for (let end: usize = 0; end < endCount; end++) {
    const place = <usize>load<u16>(base + (end << 1), END_PLACE);
    store<u16>(base + (place << 1), place, LOWEST);
  }
  for (let at = peeledEnd; at > base; ) {
    const place = <u32>load<u16>(at -= 2, ORDER);
    const onward = <u32>load<u16>(base + (nextOf(base, place) << 1), LOWEST);
    store<u16>(base + (<usize>place << 1), min(place, onward), LOWEST);
  }
}
