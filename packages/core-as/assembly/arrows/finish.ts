// Stage 4: resolves a tile's remaining cells from their portals, and counts the tile's results.
// The thread's scratch holds the list of linked cells, so that their cache misses can overlap.

import { addTo, census, CYCLIC, LONGEST_EXIT } from "./census";
import { cycleOf, cyclePlane, isLinked, OFF_BOARD, stepsOf, stepsPlane, width } from "./grid";
import { resolveListed } from "./resolve";
import { sumOfLanes } from "./tile";

export function finishTile(scratch: usize, left: i32, top: i32, columns: i32, rows: i32): void {
  const cells = columns * rows;
  const corner = top * width + left;
  const run = columns == width ? cells : columns;
  let listEnd = scratch;
  for (let place = 0, cell = corner; place < cells; place += run, cell += width) listEnd = listLinked(listEnd, cell, cell + run);
  resolveListed(scratch, listEnd);
  for (let place = 0, cell = corner; place < cells; place += run, cell += width) countResults(cell, cell + run);
}

@inline function keepIf(listEnd: usize, cell: i32, keep: i32): usize {
  store<i32>(listEnd, cell);
  return listEnd + (<usize>(keep & 1) << 2);
}

function listLinked(listEnd: usize, from: i32, to: i32): usize {
  const cycles = cyclePlane;
  const offBoard = i32x4.splat(OFF_BOARD);
  let cell = from;
  for (; cell + 4 <= to; cell += 4) {
    const linked = i32x4.bitmask(i32x4.lt_s(v128.load(cycles + (<usize>cell << 2)), offBoard));
    if (linked == 0) continue;
    listEnd = keepIf(listEnd, cell, linked);
    listEnd = keepIf(listEnd, cell + 1, linked >> 1);
    listEnd = keepIf(listEnd, cell + 2, linked >> 2);
    listEnd = keepIf(listEnd, cell + 3, linked >> 3);
  }
  for (; cell < to; cell++) listEnd = keepIf(listEnd, cell, <i32>isLinked(cycleOf(cell)));
  return listEnd;
}

function countResults(from: i32, to: i32): void {
  const cycles = cyclePlane;
  const steps = stepsPlane;
  let falling = i32x4.splat(0);
  let longest = i32x4.splat(load<i32>(census, LONGEST_EXIT));
  let cell = from;
  for (; cell + 4 <= to; cell += 4) {
    const fallsOff = i32x4.shr_s(v128.load(cycles + (<usize>cell << 2)), 31);
    if (!v128.any_true(fallsOff)) continue;
    falling = i32x4.sub(falling, fallsOff);
    longest = i32x4.max_s(longest, v128.and(v128.load(steps + (<usize>cell << 2)), fallsOff));
  }
  longest = i32x4.max_s(longest, v128.shuffle<i32>(longest, longest, 2, 3, 0, 1));
  let longestExit = max(i32x4.extract_lane(longest, 0), i32x4.extract_lane(longest, 1));
  let cyclic = cell - from - sumOfLanes(falling);
  for (; cell < to; cell++) {
    if (cycleOf(cell) == OFF_BOARD) longestExit = max(longestExit, stepsOf(cell));
    else cyclic++;
  }
  addTo(census + CYCLIC, cyclic);
  store<i32>(census, longestExit, LONGEST_EXIT);
}
