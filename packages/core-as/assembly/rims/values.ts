// Moves a fold's values between a tile and the planes, whose rows lie `stride` bytes apart. The scratch is
// drawn in layout.ts.

import { Address, DIRECTION_BITS, DIRECTION_MASK, NO_DATA } from "../common";
import { COSTS, MOVE_MASK, MOVES, NEXT, STOP, VALUES } from "./layout";
import { columns, noDataCells, places, reach, scratch } from "./tile";

/** Added to a whole double, this leaves the number in the low bits: no conversion is as cheap. */
const WHOLE_BITS: f64 = 6755399441055744; // 2^52 + 2^51

/** Whether each move has its cost in COSTS. Otherwise all cost `moveCost`. */
export let hasCosts: bool = false;
export let moveCost: f64 = 0;

/**
 * Takes the costs from rows of runs, each with a double for a step in each direction. The first run has `firstSpan`
 * of the tile's columns, and the others `span`. If `from` is 0, every move costs the `same`.
 */
export function loadCosts(from: Address, stride: usize, firstSpan: i32, span: i32, same: f64): void {
  hasCosts = from != 0;
  moveCost = same;
  if (!hasCosts) return;
  const base = scratch;
  for (let place: usize = 0, last = places; place < last; from += stride) {
    const rowEnd = place + <usize>columns;
    for (let steps = from, runEnd = place + <usize>firstSpan; place < rowEnd; steps += 64, runEnd += <usize>span) {
      const end = min(runEnd, rowEnd);
      // The last eight spill into the next run, which then writes its own.
      for (; place < end; place += 8) storeEightSteps(base + (place << 3), load<u64>(base + place, MOVES), steps);
      place = end;
    }
  }
  // With a reach of 1, a move of any other distance is a cycle of its own, and has no cost.
  for (let place: usize = 0, last = reach > 1 ? places : 0; place < last; place++) {
    const distance = (<i32>load<u8>(base + place, MOVES) & MOVE_MASK) >> DIRECTION_BITS;
    store<f64>(base + (place << 3), load<f64>(base + (place << 3), COSTS) * <f64>distance, COSTS);
  }
}

@inline function stepOf(steps: usize, moves: u64, lane: u64): u64 {
  return load<u64>(steps + ((<usize>(moves >> (lane << 3)) & DIRECTION_MASK) << 3));
}

@inline function storeEightSteps(at: usize, moves: u64, steps: usize): void {
  store<u64>(at, stepOf(steps, moves, 0), COSTS);
  store<u64>(at, stepOf(steps, moves, 1), COSTS + 8);
  store<u64>(at, stepOf(steps, moves, 2), COSTS + 16);
  store<u64>(at, stepOf(steps, moves, 3), COSTS + 24);
  store<u64>(at, stepOf(steps, moves, 4), COSTS + 32);
  store<u64>(at, stepOf(steps, moves, 5), COSTS + 40);
  store<u64>(at, stepOf(steps, moves, 6), COSTS + 48);
  store<u64>(at, stepOf(steps, moves, 7), COSTS + 56);
}

/** Fills VALUES from a plane of doubles, or if `from` is 0 with the `same`. */
export function loadValues(from: Address, stride: usize, same: f64): void {
  const last = scratch + (places << 3);
  let at = scratch;
  if (from != 0) {
    for (const rowBytes = <usize>columns << 3; at < last; at += rowBytes, from += stride) memory.copy(at + VALUES, from, rowBytes);
    return;
  }
  const pair = f64x2.splat(same);
  do {
    v128.store(at, pair, VALUES);
    v128.store(at, pair, VALUES + 16);
  } while ((at += 32) < last);
}

/** Makes a STOP of each listed place that has data, and takes its value. Returns whether there was any. */
export function loadStops(placeList: Address, valueList: Address, count: usize): bool {
  const base = scratch;
  let isAny = false;
  for (let entry: usize = 0; entry < count; entry++) {
    const place = <usize>load<u16>(placeList + (entry << 1));
    if (<i32>load<i8>(base + place, MOVES) == NO_DATA) continue;
    store<i8>(base + place, STOP, MOVES);
    store<u16>(base + (place << 1), place, NEXT);
    store<f64>(base + (place << 3), load<f64>(valueList + (entry << 3)), VALUES);
    isAny = true;
  }
  return isAny;
}

export function markNoData(value: f64): void {
  const base = scratch;
  for (let place: usize = 0, end = noDataCells > 0 ? places : 0; place < end; place++) {
    if (<i32>load<i8>(base + place, MOVES) == NO_DATA) store<f64>(base + (place << 3), value, VALUES);
  }
}

/** The first place with data whose value is the largest, if that is at least `least`. Otherwise −1. */
export function findLargest(least: f64): i32 {
  const base = scratch;
  if (upperBound() < least) return -1;
  let found = -1;
  for (let place: usize = 0, last = places; place < last; place++) {
    const value = load<f64>(base + (place << 3), VALUES);
    if (!(value >= least) || (value == least && found >= 0) || <i32>load<i8>(base + place, MOVES) == NO_DATA) continue;
    least = value;
    found = <i32>place;
  }
  return found;
}

/** Cells with no data count too, and so may a few values of the tile before. `pmax` skips a NaN on its right. */
function upperBound(): f64 {
  const last = scratch + (places << 3);
  let at = scratch;
  const lowest = f64x2.splat(-Infinity);
  let most = lowest;
  do {
    const first = f64x2.pmax(f64x2.pmax(lowest, v128.load(at, VALUES)), v128.load(at, VALUES + 16));
    most = f64x2.pmax(most, f64x2.pmax(f64x2.pmax(first, v128.load(at, VALUES + 32)), v128.load(at, VALUES + 48)));
  } while ((at += 64) < last);
  return max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}

/** Stores VALUES as doubles, or as whole numbers of 32 bits. */
export function storeValues(to: Address, stride: usize, isDouble: bool): void {
  const wholeBits = f64x2.splat(WHOLE_BITS);
  const rowBytes = <usize>columns << 3;
  for (let from = scratch + VALUES, last = from + (places << 3); from < last; from += rowBytes, to += stride) {
    if (isDouble) {
      memory.copy(to, from, rowBytes);
      continue;
    }
    let at: usize = 0;
    for (; at + 32 <= rowBytes; at += 32) {
      const low = f64x2.add(v128.load(from + at), wholeBits);
      const high = f64x2.add(v128.load(from + at, 16), wholeBits);
      v128.store(to + (at >> 1), v128.shuffle<i32>(low, high, 0, 2, 4, 6));
    }
    for (; at < rowBytes; at += 8) store<u32>(to + (at >> 1), <u32>reinterpret<u64>(load<f64>(from + at) + WHOLE_BITS));
  }
}
