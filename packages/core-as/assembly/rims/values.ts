// Moves a fold's values between a tile and the planes, whose rows lie `stride` bytes apart. The scratch is
// drawn in layout.ts.

import { Address, NO_DATA } from "../common";
import { COSTS, END_VALUE, HALF_BITS, HALF_MASK, MOVES, PATH_COSTS, TRACE, VALUES } from "./layout";
import { columns, noDataCells, places, scratch } from "./tile";

/** Added to a whole double, this leaves the number in the low bits: no conversion is as cheap. */
const WHOLE_BITS: f64 = 6755399441055744; // 2^52 + 2^51

/** Whether each move has its cost in COSTS. Otherwise all cost `moveCost`. */
export let hasCosts: bool = false;
export let moveCost: f64 = 0;

function copyRows(to: usize, from: usize, stride: usize): void {
  const rowBytes = <usize>columns << 3;
  for (const last = to + (places << 3); to < last; to += rowBytes, from += stride) memory.copy(to, from, rowBytes);
}

/** Takes the costs from a plane of doubles, or if `from` is 0 gives every move the same. */
export function loadCosts(from: Address, stride: usize, same: f64): void {
  hasCosts = from != 0;
  moveCost = same;
  if (hasCosts) copyRows(scratch + COSTS, from, stride);
}

/** Fills VALUES in the same way. */
export function loadValues(from: Address, stride: usize, same: f64, noData: f64): void {
  const base = scratch;
  if (from == 0) {
    const pair = f64x2.splat(same);
    const last = base + (places << 3);
    let at = base;
    do {
      v128.store(at, pair, VALUES);
      v128.store(at, pair, VALUES + 16);
    } while ((at += 32) < last);
  } else copyRows(base + VALUES, from, stride);
  for (let place: usize = 0, end = noDataCells > 0 ? places : 0; place < end; place++) {
    if (<i32>load<i8>(base + place, MOVES) == NO_DATA) store<f64>(base + (place << 3), noData, VALUES);
  }
}

@inline function endValueOf(base: usize, trace: u32): f64 {
  return load<f64>(base + (<usize>(trace >>> HALF_BITS) << 3), END_VALUE);
}

/** Fills VALUES of a traced tile with the END_VALUE of each cell's end, plus the cost of getting there. */
export function spreadEndValues(): void {
  const base = scratch;
  const last = base + (places << 2);
  const cost = moveCost;
  let at = base;
  let to = base;
  if (hasCosts) {
    for (; at < last; at += 4, to += 8) store<f64>(to, endValueOf(base, load<u32>(at, TRACE)) + load<f64>(to, PATH_COSTS), VALUES);
  } else if (cost == 0) {
    for (; at < last; at += 4, to += 8) store<f64>(to, endValueOf(base, load<u32>(at, TRACE)), VALUES);
  } else {
    for (; at < last; at += 4, to += 8) {
      const trace = load<u32>(at, TRACE);
      store<f64>(to, endValueOf(base, trace) + cost * <f64><i32>(trace & HALF_MASK), VALUES);
    }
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
