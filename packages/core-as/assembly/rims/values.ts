// Moves a fold's values between a tile and the planes, whose rows lie `stride` bytes apart. The scratch is
// drawn in layout.ts.

import { listBytes } from "../arrows/bytes";
import { Address, DIRECTION_BITS, DIRECTION_MASK, NO_DATA } from "../common";
import { COSTS, MOVE_MASK, MOVES, NEXT, STOP, VALUES, WALK } from "./layout";
import { columns, noDataCells, places, scratch } from "./tile";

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
      for (const end = min(runEnd, rowEnd); place < end; place++) {
        const move = <i32>load<u8>(base + place, MOVES) & MOVE_MASK;
        const step = load<f64>(steps + (<usize>(move & DIRECTION_MASK) << 3));
        store<f64>(base + (place << 3), step * <f64>(move >> DIRECTION_BITS), COSTS);
      }
    }
  }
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

/** Makes a STOP of each cell with data whose flag is set, and takes its value. Returns whether there was any. */
export function loadStops(flags: Address, values: Address, stride: usize): bool {
  const base = scratch;
  let isAny = false;
  for (let row: usize = 0; row < places; row += <usize>columns, flags += stride, values += stride << 3) {
    for (let at = base, end = listBytes<u16>(flags, 0, columns, 1, 1, base + WALK) - WALK; at < end; at += 2) {
      const column = <usize>load<u16>(at, WALK);
      const place = row + column;
      if (<i32>load<i8>(base + place, MOVES) == NO_DATA) continue;
      store<i8>(base + place, STOP, MOVES);
      store<u16>(base + (place << 1), place, NEXT);
      store<f64>(base + (place << 3), load<f64>(values + (column << 3)), VALUES);
      isAny = true;
    }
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
