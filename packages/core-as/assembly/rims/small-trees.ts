// Begins the peel of an upstream count, where every move goes to a neighbour. Most cells have only a few others above
// them. Sweeps over the tile count those in bytes, sixteen at a time, and leave about a quarter to the peel. The scratch
// is drawn in layout.ts. It lies after the windows, so an address stays above 0 when a row is taken off.

import { unitX, unitY } from "../arrows/board";
import { DIRECTION_BITS } from "../common";
import { ABOVE, EMPTY, MARKS, MOVES, OWN, RIM, SMALL, UNUSED, VALUES } from "./layout";
import { columns, marksOfEnds, places, scratch } from "./tile";
import { tiles } from "./tiling";

/** So that eight of them and one more fit in a byte. */
const LARGEST_SMALL: i8 = 31;
/** In SMALL: not known, or too large. Added to anything it saturates. Added without saturation, it is −1. */
const LARGE: i8 = -1;

/** The move by this step, in every lane. */
function moveBy(x: i32, y: i32): v128 {
  let direction = 0;
  while (unitX(direction) != x || unitY(direction) != y) direction++;
  return i8x16.splat(<i8>(direction | (<i32>1 << DIRECTION_BITS)));
}

/** Of the sixteen cells from `at` plus a column, the SMALL of those with this move, and 0 for the others. */
@inline function inflow(at: usize, column: i32, move: v128): v128 {
  if (column < 0) return v128.and(i8x16.eq(v128.load(at, MOVES - 1), move), v128.load(at, SMALL - 1));
  if (column > 0) return v128.and(i8x16.eq(v128.load(at, MOVES + 1), move), v128.load(at, SMALL + 1));
  return v128.and(i8x16.eq(v128.load(at, MOVES), move), v128.load(at, SMALL));
}

/** Fills MARKS as `countInflows` does, and with the counts so far ABOVE, or else VALUES. The counted cells are left EMPTY. */
export function countSmallTrees(asValues: bool): void {
  const base = scratch;
  memory.fill(base + SMALL, <u8>LARGE, places);
  // More may flow in at the rim.
  memory.fill(base + OWN, 1, places);
  for (let slot = base, last = base + (<usize>tiles().slots << 2); slot < last; slot += 4) {
    if (load<i32>(slot, RIM) != UNUSED) store<i8>(base + load<usize>(slot, RIM), LARGE, OWN);
  }
  const last = base + ((places - 1) & ~15);
  sweep(base, last, 16);
  sweep(last, base, -16);
  markLarge(asValues);
}

/** A sweep downward follows every path that keeps going down, and one upward those that go up. */
function sweep(first: usize, last: usize, step: isize): void {
  const toSE = moveBy(1, 1), toS = moveBy(0, 1), toSW = moveBy(-1, 1), toE = moveBy(1, 0);
  const toNE = moveBy(1, -1), toN = moveBy(0, -1), toNW = moveBy(-1, -1), toW = moveBy(-1, 0);
  const row = <usize>columns;
  const largest = i8x16.splat(LARGEST_SMALL);
  const end = last + step;
  let at = first;
  let before = v128.load(at - step, SMALL);
  do {
    let count = i8x16.add_sat_u(v128.load(at, OWN), i8x16.add_sat_u(inflow(at, -1, toE), inflow(at, 1, toW)));
    count = i8x16.add_sat_u(count, i8x16.add_sat_u(inflow(at - row, -1, toSE), inflow(at + row, -1, toNE)));
    count = i8x16.add_sat_u(count, i8x16.add_sat_u(inflow(at - row, 0, toS), inflow(at + row, 0, toN)));
    count = i8x16.add_sat_u(count, i8x16.add_sat_u(inflow(at - row, 1, toSW), inflow(at + row, 1, toNW)));
    // One step late, since a load that overlaps a fresh store has to wait for it.
    v128.store(at - step, before, SMALL);
    before = v128.or(count, i8x16.gt_u(count, largest));
  } while ((at += step) != end);
  v128.store(last, before, SMALL);
}

@inline function isLarge(small: v128): v128 {
  return i8x16.lt_s(small, i8x16.splat(0));
}

function markLarge(asValues: bool): void {
  const toSE = moveBy(1, 1), toS = moveBy(0, 1), toSW = moveBy(-1, 1), toE = moveBy(1, 0);
  const toNE = moveBy(1, -1), toN = moveBy(0, -1), toNW = moveBy(-1, -1), toW = moveBy(-1, 0);
  const row = <usize>columns;
  const base = scratch;
  const zero = i8x16.splat(0);
  const emptyMark = i8x16.splat(<i8>EMPTY);
  const end = places;
  let place: usize = 0;
  do {
    const at = base + place;
    const a = inflow(at - row, -1, toSE), b = inflow(at - row, 0, toS), c = inflow(at - row, 1, toSW), d = inflow(at, -1, toE);
    let sum = i8x16.add(i8x16.add(a, b), i8x16.add(c, d));
    let large = i8x16.add(i8x16.add(isLarge(a), isLarge(b)), i8x16.add(isLarge(c), isLarge(d)));
    const e = inflow(at + row, -1, toNE), f = inflow(at + row, 0, toN), g = inflow(at + row, 1, toNW), h = inflow(at, 1, toW);
    sum = i8x16.add(sum, i8x16.add(i8x16.add(e, f), i8x16.add(g, h)));
    large = i8x16.add(large, i8x16.add(i8x16.add(isLarge(e), isLarge(f)), i8x16.add(isLarge(g), isLarge(h))));
    const marks = marksOfEnds(v128.load(at, MOVES));
    const isCounted = v128.andnot(i8x16.eq(marks, zero), isLarge(v128.load(at, SMALL)));
    v128.store(at, v128.or(i8x16.sub(marks, large), v128.and(isCounted, emptyMark)), MARKS);
    const above = i8x16.sub(sum, large);
    storeEight(base, place, i16x8.extend_low_i8x16_u(above), asValues);
    storeEight(base, place + 8, i16x8.extend_high_i8x16_u(above), asValues);
  } while ((place += 16) < end);
}

@inline function storeEight(base: usize, place: usize, above: v128, asValues: bool): void {
  const low = i32x4.extend_low_i16x8_u(above);
  const high = i32x4.extend_high_i16x8_u(above);
  if (asValues) {
    storeFour(base + (place << 3), low);
    storeFour(base + (place << 3) + 32, high);
  } else {
    v128.store(base + (place << 2), low, ABOVE);
    v128.store(base + (place << 2), high, ABOVE + 16);
  }
}

@inline function storeFour(at: usize, above: v128): void {
  const counts = i32x4.add(above, i32x4.splat(1));
  v128.store(at, f64x2.convert_low_i32x4_s(counts), VALUES);
  v128.store(at, f64x2.convert_low_i32x4_s(v128.shuffle<i32>(counts, counts, 2, 3, 2, 3)), VALUES + 16);
}
