// Stage 1: solves one cache-sized rectangle of the board. Afterwards each of its cells is resolved,
// or linked to the portal by which its path leaves the tile.
//
// Cells that nothing points to are peeled off through a queue. What stays is the tile's cycles and its
// exits, and the peeled cells then copy their successor's result in reverse order. No step of that
// branches on the data. The thread's scratch holds, by a cell's place in the tile:
//
//   NEXT     u16   the successor's place; an exit points to itself
//   DEGREE   i16   cells still pointing here; negative for an exit
//   ORDER    u16   the queue
//   RESULT   u64   steps-plane word | cycle-plane word << 32
//   MOVES    u32   the packed move

import { addTo, census, countCycle, SAFE } from "./census";
import {
  CELL_MASK, cyclePlane, displacement, height, isLinked, LINK_BITS, LONGEST_MOVE, OFF_BOARD, portalPlane,
  stepsPlane, unitStepsX, unitStepsY, width,
} from "./grid";

const TILE_CELLS: usize = 1 << 14;
/** Room for a vector of padding, and no power of two, so that the arrays fall in different cache sets. */
const CAPACITY: usize = TILE_CELLS + 96;
const NEXT: usize = 0;
const DEGREE: usize = NEXT + 2 * CAPACITY;
const ORDER: usize = DEGREE + 2 * CAPACITY;
const RESULT: usize = ORDER + 2 * CAPACITY;
const MOVES: usize = RESULT + 8 * CAPACITY;
const PADDING: i32 = 8;

/** Returns the number of moves that land on another tile. */
export function solveTile(scratch: usize, left: i32, top: i32, columns: i32, rows: i32): i32 {
  const cells = columns * rows;
  const corner = top * width + left;
  // A tile as wide as the board is one run of memory.
  const run = columns == width ? cells : columns;
  for (let place = 0, cell = corner; place < cells; place += run, cell += width) loadMoves(scratch, place, cell, run);
  for (let place = cells; place < cells + PADDING; place++) store<i32>(scratch + (<usize>place << 2), LONGEST_MOVE, MOVES);

  findSuccessors(scratch, left, top, columns, rows);
  const peeled = peel(scratch, cells);
  const links = labelCyclesAndPortals(scratch, cells, corner, columns);
  copyFromSuccessors(scratch, peeled);
  for (let place = 0, cell = corner; place < cells; place += run, cell += width) storeResults(scratch, place, cell, run);
  return links;
}

@inline function loadMoves(scratch: usize, place: i32, cell: i32, count: i32): void {
  let from = stepsPlane + (<usize>cell << 2);
  let to = scratch + (<usize>place << 2);
  const end = to + (<usize>count << 2);
  for (; to + 16 <= end; to += 16, from += 16) v128.store(to, v128.load(from), MOVES);
  for (; to < end; to += 4, from += 4) store<i32>(to, load<i32>(from), MOVES);
}

@inline function isWithin(values: v128, highest: v128): v128 {
  return i32x4.eq(i32x4.min_u(values, highest), values);
}

/** Four places at a time, into the padding: every lane follows its own column and row. */
function findSuccessors(scratch: usize, left: i32, top: i32, columns: i32, rows: i32): void {
  const unitX = unitStepsX();
  const unitY = unitStepsY();
  const lastColumn = i32x4.splat(columns - 1);
  const lastRow = i32x4.splat(rows - 1);
  const tileWidth = i32x4.splat(columns);
  const columnStride = i32x4.splat(4 % columns);
  const rowStride = i32x4.splat(4 / columns);
  const four = i32x4.splat(4);
  const tileLeft = i32x4.splat(left);
  const tileTop = i32x4.splat(top);
  const boardWidth = i32x4.splat(width);
  const lastX = i32x4.splat(width - 1);
  const lastY = i32x4.splat(height - 1);
  let places = i32x4(0, 1, 2, 3);
  let column = i32x4(0, 1 % columns, 2 % columns, 3 % columns);
  let row = i32x4(0, 1 / columns, 2 / columns, 3 / columns);
  let safe = i32x4.splat(0);

  const end = <usize>((columns * rows + PADDING - 1) & -PADDING);
  let place: usize = 0;
  do {
    const moves = v128.load(scratch + (place << 2), MOVES);
    const toColumn = i32x4.add(column, displacement(moves, unitX));
    const toRow = i32x4.add(row, displacement(moves, unitY));
    const inTile = v128.and(isWithin(toColumn, lastColumn), isWithin(toRow, lastRow));
    const x = i32x4.add(toColumn, tileLeft);
    const y = i32x4.add(toRow, tileTop);
    const onBoard = v128.and(isWithin(x, lastX), isWithin(y, lastY));
    safe = i32x4.sub(safe, onBoard);

    const next = v128.bitselect(i32x4.add(toColumn, i32x4.mul(toRow, tileWidth)), places, inTile);
    const exits = v128.not(inTile);
    const narrowed = i16x8.narrow_i32x4_s(next, i32x4.shl(exits, 31));
    v128.store_lane<i64>(scratch + (place << 1), narrowed, 0, NEXT);
    v128.store_lane<i64>(scratch + (place << 1), narrowed, 1, DEGREE);

    // Right for an exit; every other cell's result is written later. All ones is OFF_BOARD.
    const oneStep = i32x4.shr_u(exits, 31);
    const portal = v128.or(i32x4.add(x, i32x4.mul(y, boardWidth)), i32x4.shl(exits, 31));
    const cycle = v128.or(portal, v128.not(onBoard));
    v128.store(scratch + (place << 3), v128.shuffle<i32>(oneStep, cycle, 0, 4, 1, 5), RESULT);
    v128.store(scratch + (place << 3), v128.shuffle<i32>(oneStep, cycle, 2, 6, 3, 7), RESULT + 16);

    places = i32x4.add(places, four);
    column = i32x4.add(column, columnStride);
    const wraps = i32x4.gt_s(column, lastColumn);
    column = i32x4.sub(column, v128.and(wraps, tileWidth));
    row = i32x4.sub(i32x4.add(row, rowStride), wraps);
  } while ((place += 4) < end);
  addTo(census + SAFE, sumOfLanes(safe));
}

@inline export function sumOfLanes(lanes: v128): i32 {
  return i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1) + i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3);
}

/** Returns the end of the queue, in which every cell comes before its successor. */
function peel(scratch: usize, cells: i32): usize {
  const end = scratch + (<usize>cells << 1);
  for (let at = scratch; at < end; at += 2) {
    const next = scratch + (<usize>load<u16>(at, NEXT) << 1);
    store<i16>(next, <i32>load<u16>(next, DEGREE) + 1, DEGREE);
  }
  let tail = scratch;
  for (let place = 0; place < cells; place++) {
    store<u16>(tail, place, ORDER);
    tail += <usize>(load<u16>(scratch + (<usize>place << 1), DEGREE) == 0) << 1;
  }
  for (let head = scratch; head < tail; head += 2) {
    const next = <usize>load<u16>(scratch + (<usize>load<u16>(head, ORDER) << 1), NEXT);
    const degree = <i32>load<u16>(scratch + (next << 1), DEGREE) - 1;
    store<i16>(scratch + (next << 1), degree, DEGREE);
    store<u16>(tail, next, ORDER);
    tail += <usize>(degree == 0) << 1;
  }
  return tail;
}

function labelCyclesAndPortals(scratch: usize, cells: i32, corner: i32, columns: i32): i32 {
  const portals = portalPlane;
  let links = 0;
  const zero = i16x8.splat(0);
  for (let first = 0; first < cells; first += PADDING) {
    const degrees = scratch + (<usize>first << 1);
    for (let exits = i16x8.bitmask(v128.load(degrees, DEGREE)); exits != 0; exits &= exits - 1) {
      const cycle = load<i32>(scratch + (<usize>(first + ctz(exits)) << 3), RESULT + 4);
      if (!isLinked(cycle)) continue;
      store<u8>(portals + <usize>(cycle & CELL_MASK), 1);
      links++;
    }
    // Places run in reading order, so a cycle is met at the cell that names it.
    for (let left = i16x8.bitmask(i16x8.gt_s(v128.load(degrees, DEGREE), zero)); left != 0; left &= left - 1) {
      const start = first + ctz(left);
      if (load<i16>(scratch + (<usize>start << 1), DEGREE) == 0) continue;
      const name = corner + start + (start / columns) * (width - columns);
      let length = 0;
      let place = <usize>start;
      do {
        store<i16>(scratch + (place << 1), 0, DEGREE);
        store<u64>(scratch + (place << 3), <u64>name << 32, RESULT);
        place = <usize>load<u16>(scratch + (place << 1), NEXT);
        length++;
      } while (place != <usize>start);
      countCycle(name, length);
    }
  }
  return links;
}

function copyFromSuccessors(scratch: usize, queueEnd: usize): void {
  for (let at = queueEnd; at > scratch; ) {
    at -= 2;
    const place = <usize>load<u16>(at, ORDER);
    const next = <usize>load<u16>(scratch + (place << 1), NEXT);
    store<u64>(scratch + (place << 3), load<u64>(scratch + (next << 3), RESULT) + 1, RESULT);
  }
}

@inline function storeResults(scratch: usize, place: i32, cell: i32, count: i32): void {
  const offBoard = i32x4.splat(OFF_BOARD);
  let from = scratch + (<usize>place << 3);
  let steps = stepsPlane + (<usize>cell << 2);
  let cycle = cyclePlane + (<usize>cell << 2);
  const end = steps + (<usize>count << 2);
  for (; steps + 16 <= end; from += 32, steps += 16, cycle += 16) {
    const low = v128.load(from, RESULT);
    const high = v128.load(from, RESULT + 16);
    const cycles = v128.shuffle<i32>(low, high, 1, 3, 5, 7);
    const keptMoves = v128.and(i32x4.shl(v128.load(steps), LINK_BITS), i32x4.lt_s(cycles, offBoard));
    v128.store(steps, v128.or(v128.shuffle<i32>(low, high, 0, 2, 4, 6), keptMoves));
    v128.store(cycle, cycles);
  }
  for (; steps < end; from += 8, steps += 4, cycle += 4) {
    const cycleWord = load<i32>(from, RESULT + 4);
    store<i32>(steps, load<i32>(from, RESULT) | (isLinked(cycleWord) ? load<i32>(steps) << LINK_BITS : 0));
    store<i32>(cycle, cycleWord);
  }
}
