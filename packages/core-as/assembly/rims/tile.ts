// Loads one tile: its moves, where each leads, and how many lead to each cell. The scratch is drawn in
// layout.ts.

import { unitX, unitY } from "../arrows/board";
import { sumOf } from "../arrows/bytes";
import { Address, DIRECTION_BITS, DIRECTION_MASK, NO_DATA, PIT } from "../common";
import { ABOVE, BITS, END, EMPTY, HEIGHTS, LEAVES, MARKS, MOVES, NEXT, SIZES } from "./layout";

export let scratch: usize = 0;
export let places: usize = 0;
export let noDataCells: i32 = 0;
export let columns: i32 = 0;
export let rows: i32 = 0;
export let left: i32 = 0;
export let top: i32 = 0;
export let reach: i32 = 0;

export function configureTiles(scratchAt: Address, longestDistance: i32): void {
  scratch = scratchAt;
  reach = longestDistance;
  for (let byte = 0; byte < 256; byte++) {
    let at = scratchAt + (<usize>byte << 4);
    for (let bits = byte; bits != 0; bits &= bits - 1, at += 2) store<u16>(at, ctz(bits), BITS);
  }
}

@inline export function nextOf(scratch: usize, place: usize): usize {
  return <usize>load<u16>(scratch + (place << 1), NEXT);
}

/** How far one step in a direction takes a place. */
@inline function offsetOf(direction: i32): i32 {
  return unitX(direction) + unitY(direction) * columns;
}

/** Fills MOVES and NEXT from rows of bytes or words that lie `stride` bytes apart. Returns the number of cells with no data. */
export function loadTile(from: Address, stride: usize, isWide: bool, tileLeft: i32, tileTop: i32, tileColumns: i32, tileRows: i32): i32 {
  left = tileLeft;
  top = tileTop;
  columns = tileColumns;
  rows = tileRows;
  places = <usize>(columns * rows);
  copyMoves(from, stride, isWide);
  const margin = <usize>(reach * (columns + 1));
  memory.fill(scratch + MOVES - margin, <u8>PIT, margin);
  memory.fill(scratch + MOVES + places, <u8>PIT, margin + 32);
  for (let y = 0; y < rows; y++) {
    const side = y < reach || y >= rows - reach ? columns : min(reach, columns);
    markLeaving(y, 0, side);
    markLeaving(y, max(columns - side, side), columns);
  }
  noDataCells = findNextPlaces();
  if (noDataCells > 0) endBeforeNoData();
  return noDataCells;
}

@inline function lowBytes(words: usize): v128 {
  const first = i16x8.narrow_i32x4_s(v128.load(words), v128.load(words, 16));
  return i8x16.narrow_i16x8_s(first, i16x8.narrow_i32x4_s(v128.load(words, 32), v128.load(words, 48)));
}

/** A row's last vector spills into the next row, which then writes its own. */
function copyMoves(from: usize, stride: usize, isWide: bool): void {
  const width = <usize>columns;
  for (let to = scratch, end = to + places; to < end; to += width, from += stride) {
    if (isWide) for (let x: usize = 0; x < width; x += 16) v128.store(to + x, lowBytes(from + (x << 2)), MOVES);
    else for (let x: usize = 0; x < width; x += 16) v128.store(to + x, v128.load(from + x), MOVES);
  }
}

@inline function markLeaving(y: i32, from: i32, to: i32): void {
  const row = scratch + <usize>(y * columns);
  for (let x = from; x < to; x++) {
    const move = <i32>load<i8>(row + x, MOVES);
    const toX = x + (move >> DIRECTION_BITS) * unitX(move);
    const toY = y + (move >> DIRECTION_BITS) * unitY(move);
    const leaves = <i32>(<u32>toX >= <u32>columns) | <i32>(<u32>toY >= <u32>rows);
    store<i8>(row + x, move | (leaves * LEAVES), MOVES);
  }
}

/** Eight places at a time, in 16-bit lanes. Returns the number of cells with no data. */
function findNextPlaces(): i32 {
  const base = scratch;
  for (let direction = 0; direction < 8; direction++) store<i16>(base + (direction << 1), offsetOf(direction), NEXT);
  const offsets = v128.load(base, NEXT);
  const directionMask = i16x8.splat(<i16>DIRECTION_MASK);
  // Times `twice` plus `second`, a direction becomes the indices of the two bytes of its offset.
  const twice = i16x8.splat(0x0202);
  const second = i16x8.splat(0x0100);
  const noData = i16x8.splat(<i16>NO_DATA);
  const zero = i16x8.splat(0);
  const eight = i16x8.splat(8);
  let own = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  let found = zero;
  const end = places;
  let place: usize = 0;
  do {
    const moves = v128.load8x8_s(base + place, MOVES);
    const distance = i16x8.max_s(i16x8.shr_s(moves, DIRECTION_BITS), zero);
    const offset = i8x16.swizzle(offsets, i16x8.add(i16x8.mul(v128.and(moves, directionMask), twice), second));
    v128.store(base + (place << 1), i16x8.add(own, i16x8.mul(distance, offset)), NEXT);
    found = i16x8.sub(found, i16x8.eq(moves, noData));
    own = i16x8.add(own, eight);
  } while ((place += 8) < end);
  return sumOf(i32x4.extadd_pairwise_i16x8_u(found));
}

/** A move onto no data leaves the board. */
function endBeforeNoData(): void {
  const base = scratch;
  for (let place: usize = 0, end = <usize>noDataCells < places ? places : 0; place < end; place++) {
    if (<i32>load<i8>(base + nextOf(base, place), MOVES) != NO_DATA) continue;
    store<u16>(base + (place << 1), place, NEXT);
    store<u8>(base + place, <i32>load<u8>(base + place, MOVES) | LEAVES, MOVES);
  }
}

/** A cell that stays put is its own inflow. */
@inline export function marksOfEnds(moves: v128): v128 {
  const isEmpty = i8x16.eq(moves, i8x16.splat(<i8>NO_DATA));
  const kinds = v128.or(v128.and(moves, i8x16.splat(<i8>END)), v128.and(isEmpty, i8x16.splat(<i8>EMPTY)));
  return i8x16.sub(kinds, i8x16.le_u(moves, i8x16.splat(<i8>DIRECTION_MASK)));
}

export function markEnds(): void {
  const end = scratch + places;
  let at = scratch;
  do v128.store(at, marksOfEnds(v128.load(at, MOVES)), MARKS);
  while ((at += 16) < end);
}

/**
 * Begins a peel. Fills MARKS, sixteen places at a time. A cell has an inflow from each neighbour, at each distance, that has
 * the move to it. Ends are negative and match no move, so rows need no border between them.
 */
export function countInflows(gathers: i32): void {
  markEnds();
  if (gathers == SIZES || gathers == HEIGHTS) memory.fill(scratch + ABOVE, 0, places << 2);
  for (let distance = 1; distance <= reach; distance++) {
    for (let direction = 0; direction < 8; direction += 4) addInflows(distance, direction);
  }
}

/** From four directions. */
function addInflows(distance: i32, direction: i32): void {
  const move = (distance << DIRECTION_BITS) | direction;
  const moveA = i8x16.splat(<i8>move);
  const moveB = i8x16.splat(<i8>(move + 1));
  const moveC = i8x16.splat(<i8>(move + 2));
  const moveD = i8x16.splat(<i8>(move + 3));
  const fromA = MOVES - <usize>(distance * offsetOf(direction));
  const fromB = MOVES - <usize>(distance * offsetOf(direction + 1));
  const fromC = MOVES - <usize>(distance * offsetOf(direction + 2));
  const fromD = MOVES - <usize>(distance * offsetOf(direction + 3));
  const end = scratch + places;
  let at = scratch;
  do {
    const ab = i8x16.add(i8x16.eq(v128.load(at + fromA), moveA), i8x16.eq(v128.load(at + fromB), moveB));
    const cd = i8x16.add(i8x16.eq(v128.load(at + fromC), moveC), i8x16.eq(v128.load(at + fromD), moveD));
    v128.store(at, i8x16.sub(v128.load(at, MARKS), i8x16.add(ab, cd)), MARKS);
  } while ((at += 16) < end);
}
