// Begins the peel of an upstream count, where every move goes to a neighbour. Most cells have only a few others above
// them. Sweeps over the tile count those in bytes, sixteen at a time, and leave about a quarter to the peel. The scratch
// is drawn in layout.ts. It lies after the windows, so an address stays above 0 when a row is taken off.
//
// A byte of SMALL has a cell's direction in its top three bits and its count below, so one load tells whether a
// neighbour flows in, and how much. An end is 0, and gives nothing to any neighbour.

import { unitX, unitY } from "../arrows/board";
import { DIRECTION_BITS, DIRECTION_MASK } from "../common";
import { ABOVE, EMPTY, MARKS, MOVES, OWN, RIM, SMALL, UNUSED, VALUES } from "./layout";
import { columns, marksOfEnds, places, scratch } from "./tile";
import { tiles } from "./tiling";

const COUNT_BITS: i32 = 8 - DIRECTION_BITS;
/** The count of a cell that is not known yet, or too large. Eight of them fit in a byte. */
const LARGE: i32 = (1 << COUNT_BITS) - 1;

@inline function bytes(value: i32): v128 {
  return i8x16.splat(<i8>value);
}

/** Added to a cell of SMALL that takes this step, and to no other, this sets all bits of the direction. */
function turnFor(x: i32, y: i32): v128 {
  let direction = 0;
  while (unitX(direction) != x || unitY(direction) != y) direction++;
  return bytes((DIRECTION_MASK - direction) << COUNT_BITS);
}

/** Of the sixteen cells from `at` plus a column, the counts of those that take a turn's step, and 0 for the others. */
@inline function inflow(at: usize, column: i32, turn: v128): v128 {
  const cells = column < 0 ? v128.load(at, SMALL - 1) : column > 0 ? v128.load(at, SMALL + 1) : v128.load(at, SMALL);
  return i8x16.sub_sat_u(i8x16.add(cells, turn), bytes(DIRECTION_MASK << COUNT_BITS));
}

/** Fills MARKS as `countInflows` does, and with the counts so far ABOVE, or else VALUES. The counted cells are left EMPTY. */
export function countSmallTrees(asValues: bool): void {
  const base = scratch;
  startCounts();
  // More may flow in at the rim.
  for (let slot = base, last = base + (<usize>tiles().slots << 2); slot < last; slot += 4) {
    const at = base + load<usize>(slot, RIM);
    if (load<i32>(slot, RIM) != UNUSED) store<u8>(at, load<u8>(at, SMALL), OWN);
  }
  const last = base + ((places - 1) & ~15);
  sweep(base, last, 16);
  sweep(last, base, -16);
  sumInflows();
  markLarge(asValues);
}

/** Every count is LARGE, and a cell's OWN is 1. */
function startCounts(): void {
  const margin = <usize>columns + 32;
  memory.fill(scratch + SMALL - margin, 0, margin);
  memory.fill(scratch + SMALL + places, 0, margin);
  const end = scratch + places;
  const large = bytes(LARGE), allButOne = bytes(LARGE - 1), staysPut = bytes(DIRECTION_MASK);
  let at = scratch;
  do {
    const moves = v128.load(at, MOVES);
    const cells = v128.and(v128.or(i16x8.shl(moves, COUNT_BITS), large), i8x16.gt_s(moves, staysPut));
    v128.store(at, cells, SMALL);
    v128.store(at, i8x16.sub_sat_u(cells, allButOne), OWN);
  } while ((at += 16) < end);
}

/** A sweep downward follows every path that keeps going down, and one upward those that go up. Counts only fall. */
function sweep(first: usize, last: usize, step: isize): void {
  const toSE = turnFor(1, 1), toS = turnFor(0, 1), toSW = turnFor(-1, 1), toE = turnFor(1, 0);
  const toNE = turnFor(1, -1), toN = turnFor(0, -1), toNW = turnFor(-1, -1), toW = turnFor(-1, 0);
  const row = <usize>columns;
  const end = last + step;
  let at = first;
  let before = v128.load(at - step, SMALL);
  do {
    let sum = i8x16.add(inflow(at, -1, toE), inflow(at, 1, toW));
    sum = i8x16.add(sum, i8x16.add(inflow(at - row, -1, toSE), inflow(at + row, -1, toNE)));
    sum = i8x16.add(sum, i8x16.add(inflow(at - row, 0, toS), inflow(at + row, 0, toN)));
    sum = i8x16.add(sum, i8x16.add(inflow(at - row, 1, toSW), inflow(at + row, 1, toNW)));
    const cells = i8x16.min_u(i8x16.add_sat_u(sum, v128.load(at, OWN)), v128.load(at, SMALL));
    // One step late, since a load that overlaps a fresh store has to wait for it.
    v128.store(at - step, before, SMALL);
    before = cells;
  } while ((at += step) != end);
  v128.store(last, before, SMALL);
}

@inline function isLarge(counts: v128): v128 {
  return i8x16.eq(counts, bytes(LARGE));
}

/** Puts the sum of each cell's inflows in OWN, and minus the number of the LARGE ones in MARKS. */
function sumInflows(): void {
  const toSE = turnFor(1, 1), toS = turnFor(0, 1), toSW = turnFor(-1, 1), toE = turnFor(1, 0);
  const toNE = turnFor(1, -1), toN = turnFor(0, -1), toNW = turnFor(-1, -1), toW = turnFor(-1, 0);
  const row = <usize>columns;
  const end = scratch + places;
  let at = scratch;
  do {
    const a = inflow(at - row, -1, toSE), b = inflow(at - row, 0, toS), c = inflow(at - row, 1, toSW), d = inflow(at, -1, toE);
    const sum = i8x16.add(i8x16.add(a, b), i8x16.add(c, d));
    const large = i8x16.add(i8x16.add(isLarge(a), isLarge(b)), i8x16.add(isLarge(c), isLarge(d)));
    const e = inflow(at + row, -1, toNE), f = inflow(at + row, 0, toN), g = inflow(at + row, 1, toNW), h = inflow(at, 1, toW);
    v128.store(at, i8x16.add(sum, i8x16.add(i8x16.add(e, f), i8x16.add(g, h))), OWN);
    v128.store(at, i8x16.add(large, i8x16.add(i8x16.add(isLarge(e), isLarge(f)), i8x16.add(isLarge(g), isLarge(h)))), MARKS);
  } while ((at += 16) < end);
}

function markLarge(asValues: bool): void {
  const base = scratch;
  const zero = i8x16.splat(0);
  // No product is above 255, so the two bytes of a lane stay apart.
  const timesLarge = i16x8.splat(<i16>LARGE);
  const end = places;
  let place: usize = 0;
  do {
    const at = base + place;
    const large = i8x16.neg(v128.load(at, MARKS));
    const marks = marksOfEnds(v128.load(at, MOVES));
    const isCounted = v128.andnot(i8x16.eq(marks, zero), isLarge(v128.and(v128.load(at, SMALL), bytes(LARGE))));
    v128.store(at, v128.or(i8x16.add(marks, large), v128.and(isCounted, bytes(EMPTY))), MARKS);
    const above = i8x16.sub(v128.load(at, OWN), i16x8.mul(large, timesLarge));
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
