// Tells a peeled tile's ends apart, and writes its nodes of the rim graph. The scratch is drawn in layout.ts.

import { CYCLIC, LONG_LENGTHS, LONGEST_EXIT, LONGEST_TAIL, OUTLETS } from "../arrows/layout";
import { addTo, countCycle, raiseTo, stats } from "../arrows/stats";
import { NO_DATA } from "../common";
import {
  AT_CYCLE, AT_PIT, AT_STOP, END_HEIGHT, END_LENGTH, END_LINK, END_PLACE, END_SIZE, END_TARGET, HALF_BITS, HALF_MASK, HEIGHTS,
  LOWEST, MAXIMA, MOVES, NO_PATH, NODE_EXITS, NODE_LENGTHS, NODE_LINKS, NODE_PLACES, NODE_SIZES, NODE_TOTALS, RIM, SIZES, STOP,
  TO_CYCLE, TO_OUTLET, TO_STOP, TRACE, UNUSED, VALUES,
} from "./layout";
import { endCount } from "./peel";
import { slotOf, slots, targetOf } from "./rim";
import { columns, noDataCells, rows, scratch } from "./tile";

/** Fills END_TARGET and END_LINK for the tile at (`left`, `top`), whose nodes begin with `firstNode`. */
export function findTargets(left: i32, top: i32, firstNode: i32): void {
  const base = scratch;
  for (let end = <usize>(noDataCells > 0); end < endCount; end++) {
    const place = <i32>load<u16>(base + (end << 1), END_PLACE);
    let target = AT_CYCLE;
    let link = TO_CYCLE;
    if (<i32>load<i8>(base + place, MOVES) == STOP) {
      target = AT_STOP;
      link = TO_STOP;
    } else if (load<u32>(base + (end << 2), END_LENGTH) == 0) {
      const row = place / columns;
      target = targetOf(left, top, place - row * columns, row);
      link = target < 0 ? TO_OUTLET : firstNode + slotOf(columns, rows, place - row * columns, row);
    }
    store<i32>(base + (end << 2), target, END_TARGET);
    store<i32>(base + (end << 2), link, END_LINK);
  }
}

/** Fills the NODE_ arrays of a traced tile. An exit's total is what it `gathers` within the tile. */
export function writeNodes(firstNode: i32, gathers: i32): void {
  const base = scratch;
  const nothing: f64 = gathers == MAXIMA ? -Infinity : 0;
  memory.fill(base + NODE_EXITS, 0, <usize>slots >> 3);
  for (let slot: usize = 0; slot < <usize>slots; slot++) {
    const place = load<i32>(base + (slot << 2), RIM);
    store<f64>(base + (slot << 3), nothing, NODE_TOTALS);
    if (place == UNUSED || <i32>load<i8>(base + place, MOVES) == NO_DATA) {
      store<i32>(base + (slot << 2), NO_PATH, NODE_LINKS);
      continue;
    }
    const trace = load<u32>(base + (<usize>place << 2), TRACE);
    const end = <usize>(trace >>> HALF_BITS);
    const link = load<i32>(base + (end << 2), END_LINK);
    store<i32>(base + (slot << 2), link, NODE_LINKS);
    store<u16>(base + (slot << 1), trace & HALF_MASK, NODE_LENGTHS);
    const name = select(load<u16>(base + (end << 1), END_PLACE), load<u16>(base + (<usize>place << 1), LOWEST), link < 0);
    store<u16>(base + (slot << 1), name, NODE_PLACES);
  }
  for (let end = <usize>(noDataCells > 0); end < endCount; end++) {
    const target = load<i32>(base + (end << 2), END_TARGET);
    if (target < 0) continue;
    const slot = <usize>(load<i32>(base + (end << 2), END_LINK) - firstNode);
    const size = load<u32>(base + (end << 2), END_SIZE);
    const height = load<u16>(base + (end << 1), END_HEIGHT);
    const value = load<f64>(base + (<usize>load<u16>(base + (end << 1), END_PLACE) << 3), VALUES);
    store<i32>(base + (slot << 2), target, NODE_LINKS);
    store<u16>(base + (slot << 1), 1, NODE_LENGTHS);
    store<u16>(base + (slot << 1), size - 1, NODE_SIZES);
    store<f64>(base + (slot << 3), gathers == SIZES ? <f64>size : gathers == HEIGHTS ? <f64>height : value, NODE_TOTALS);
    store<u8>(base + (slot >> 3), <usize>load<u8>(base + (slot >> 3), NODE_EXITS) | (1 << (slot & 7)), NODE_EXITS);
  }
}

/** Starts the thread's statistics afresh, with what ends in the tile. Cycles are named by their place. */
export function countEnds(): void {
  const base = scratch;
  memory.fill(stats, 0, LONG_LENGTHS);
  for (let end = <usize>(noDataCells > 0); end < endCount; end++) {
    const target = load<i32>(base + (end << 2), END_TARGET);
    const height = <i32>load<u16>(base + (end << 1), END_HEIGHT);
    if (target == AT_CYCLE) {
      countCycle(load<u16>(base + (end << 1), END_PLACE), load<i32>(base + (end << 2), END_LENGTH));
      addTo(stats + CYCLIC, load<i32>(base + (end << 2), END_SIZE));
      raiseTo(stats + LONGEST_TAIL, height);
    } else if (target < 0) {
      addTo(stats + OUTLETS + (<usize>(AT_PIT - target) << 2), 1);
      raiseTo(stats + LONGEST_EXIT, height + 1);
    }
  }
}
