// Tells a peeled tile's ends apart, and writes its nodes of the rim graph. The scratch is drawn in layout.ts.

import { NO_DATA } from "../common";
import {
  AT_CYCLE, AT_PIT, AT_STOP, BY_LENGTH, COUNTS, CYCLIC, END_HEIGHT, END_LENGTH, END_LINK, END_PLACE, END_SIZE, END_TARGET, HALF_BITS,
  HALF_MASK, HEIGHTS, LONGEST_EXIT, LONGEST_TAIL, LOWEST, MAXIMA, MOVES, NO_PATH, NODE_EXITS, NODE_LENGTHS, NODE_LINKS, NODE_PLACES,
  NODE_SIZES, NODE_TOTALS, NOTABLE, OUTLETS, RIM, SIZES, STOP, TO_CYCLE, TO_OUTLET, TO_STOP, TRACE, UNUSED, VALUES,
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

/**
 * Fills COUNTS with what ends in the tile, and returns the number of NOTABLE ends, which are left for the host to
 * count: the outlets if `namesOutlets`, and the cycles from `shortestNamed` on, which is at most COUNTED_LENGTHS.
 */
export function countEnds(namesOutlets: bool, shortestNamed: u32): i32 {
  const base = scratch;
  memory.fill(base + COUNTS, 0, NOTABLE - COUNTS);
  let notable: usize = 0;
  let cyclic: u32 = 0;
  let longestTail: u32 = 0;
  for (let end = <usize>(noDataCells > 0); end < endCount; end++) {
    const target = load<i32>(base + (end << 2), END_TARGET);
    if (target >= 0) continue;
    const height = <u32>load<u16>(base + (end << 1), END_HEIGHT);
    let isNotable = namesOutlets;
    if (target == AT_CYCLE) {
      const length = load<u32>(base + (end << 2), END_LENGTH);
      isNotable = length >= shortestNamed;
      const count = base + (<usize>length << 2);
      if (!isNotable) store<u32>(count, load<u32>(count, BY_LENGTH) + 1, BY_LENGTH);
      cyclic += load<u32>(base + (end << 2), END_SIZE);
      longestTail = max(longestTail, height);
    } else {
      const count = base + (<usize>(AT_PIT - target) << 2);
      store<u32>(count, load<u32>(count, OUTLETS) + <u32>!namesOutlets, OUTLETS);
      store<u32>(base, max(load<u32>(base, LONGEST_EXIT), height + 1), LONGEST_EXIT);
    }
    store<u16>(base + (notable << 1), end, NOTABLE);
    notable += <usize>isNotable;
  }
  store<u32>(base, cyclic, CYCLIC);
  store<u32>(base, longestTail, LONGEST_TAIL);
  return <i32>notable;
}
