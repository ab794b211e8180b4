// Stage 1: solves one cache-sized rectangle of the board. Afterwards each of its cells is resolved,
// or linked to the portal by which its path leaves the tile.
//
// Cells that nothing points to are peeled off through a queue. What stays is the tile's cycles and its
// exits, and the peeled cells then copy their successor's result in reverse order. Neither of those
// passes branches on the data.

import { Address, DIRECTION_BITS, DIRECTION_MASK, OFF_BOARD } from "../common";
import { stepsX, stepsY, width } from "./board";
import { cyclePlane, isLinked, LINK_BITS, stepsPlane } from "./grid";
import { DEGREE, MOVES, NEXT, ORDER, RESULT } from "./layout";
import { Degree, listPlaces, nextOf } from "./scratch";
import { labelCycles, labelExits } from "./tile-ends";

/** Returns the number of moves that land on another tile. */
export function solveTile(scratch: Address, left: i32, top: i32, columns: i32, rows: i32): i32 {
  const cells = columns * rows;
  const corner = top * width + left;
  // A tile as wide as the board is one run of memory.
  const run = columns == width ? cells : columns;
  for (let place = 0, cell = corner; place < cells; place += run, cell += width) loadMoves(scratch, place, cell, run);

  findSuccessors(scratch, columns, rows);
  const peeled = peel(scratch, cells);
  const links = labelExits(scratch, peeled, listPlaces(scratch, cells, Degree.Negative, peeled), left, top, columns);
  labelCycles(scratch, peeled, listPlaces(scratch, cells, Degree.Positive, peeled), corner, columns);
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
  return i16x8.eq(i16x8.min_u(values, highest), values);
}

/** Eight places at a time, in 16-bit lanes: every lane follows its own column and row. */
function findSuccessors(scratch: usize, columns: i32, rows: i32): void {
  // The low half has each direction's step in x, and the high half its step in y.
  const unitSteps = i64x2(stepsX, stepsY);
  const highHalf = i16x8.splat(8 << 8);
  const directionMask = i32x4.splat(DIRECTION_MASK);
  const lastColumn = i16x8.splat(<i16>(columns - 1));
  const lastRow = i16x8.splat(<i16>(rows - 1));
  const tileWidth = i16x8.splat(<i16>columns);
  const columnStride = i16x8.splat(<i16>(8 % columns));
  const rowStride = i16x8.splat(<i16>(8 / columns));
  for (let lane = 0; lane < 8; lane++) store<i16>(scratch + (<usize>lane << 1), lane / columns, NEXT);
  let row = v128.load(scratch, NEXT);
  let column = i16x8.sub(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.mul(row, tileWidth));

  const end = <usize>(columns * rows);
  let place: usize = 0;
  do {
    const low = v128.load(scratch + (place << 2), MOVES);
    const high = v128.load(scratch + (place << 2), MOVES + 16);
    // Narrowing saturates, and a distance that long leaves the tile just the same.
    const distance = i16x8.narrow_i32x4_s(i32x4.shr_u(low, DIRECTION_BITS), i32x4.shr_u(high, DIRECTION_BITS));
    // The direction goes to each lane's top byte, so that one shift extends the looked-up sign.
    const direction = i16x8.shl(i16x8.narrow_i32x4_s(v128.and(low, directionMask), v128.and(high, directionMask)), 8);
    const across = i16x8.mul(distance, i16x8.shr_s(i8x16.swizzle(unitSteps, direction), 8));
    const down = i16x8.mul(distance, i16x8.shr_s(i8x16.swizzle(unitSteps, v128.or(direction, highHalf)), 8));
    const stays = v128.and(isWithin(i16x8.add(column, across), lastColumn), isWithin(i16x8.add(row, down), lastRow));
    const toColumn = i16x8.add(column, v128.and(across, stays));
    const toRow = i16x8.add(row, v128.and(down, stays));
    v128.store(scratch + (place << 1), i16x8.add(toColumn, i16x8.mul(toRow, tileWidth)), NEXT);
    v128.store(scratch + (place << 1), i16x8.shl(v128.not(stays), 15), DEGREE);

    column = i16x8.add(column, columnStride);
    const wraps = i16x8.gt_s(column, lastColumn);
    column = i16x8.sub(column, v128.and(wraps, tileWidth));
    row = i16x8.sub(i16x8.add(row, rowStride), wraps);
  } while ((place += 8) < end);
}

/** Returns the end of the queue, in which every cell comes before its successor. */
function peel(scratch: usize, cells: i32): usize {
  const end = scratch + (<usize>cells << 1);
  for (let at = scratch; at < end; at += 2) {
    const next = scratch + (<usize>load<u16>(at, NEXT) << 1);
    store<i16>(next, <i32>load<u16>(next, DEGREE) + 1, DEGREE);
  }
  let tail = listPlaces(scratch, cells, Degree.Zero, scratch);
  for (let head = scratch; head < tail; head += 2) {
    const next = nextOf(scratch, <usize>load<u16>(head, ORDER));
    const degree = <i32>load<u16>(scratch + (next << 1), DEGREE) - 1;
    store<i16>(scratch + (next << 1), degree, DEGREE);
    store<u16>(tail, next, ORDER);
    tail += <usize>((degree - 1) >>> 31) << 1;
  }
  return tail;
}

function copyFromSuccessors(scratch: usize, queueEnd: usize): void {
  for (let at = queueEnd; at > scratch; ) {
    at -= 2;
    const place = <usize>load<u16>(at, ORDER);
    store<u64>(scratch + (place << 3), load<u64>(scratch + (nextOf(scratch, place) << 3), RESULT) + 1, RESULT);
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
