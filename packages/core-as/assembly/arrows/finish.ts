// Stage 4: resolves the remaining cells from their portals, and counts the results.

import { Address, OFF_BOARD } from "../common";
import { sumOf } from "./bytes";
import { addTo, raiseTo, stats } from "./stats";
import { cycleOf, cyclePlane, isLinked, stepsOf, stepsPlane } from "./grid";
import { CYCLIC, LONGEST_EXIT, LONGEST_TAIL, OUTLETS } from "./layout";
import { resolveCell, resolveListed } from "./resolve";

/** These kernels do not tell the kinds of outlet apart. */
const OFF_EDGE: usize = OUTLETS + 4;

/** `isScattered` tells that portals lie all over the board. */
export function finishCells(scratch: Address, from: i32, to: i32, isScattered: bool): void {
  // Where paths run long but stay near, most cells share a few portals, and fetching would only cost time.
  const sharesPortals = !isScattered && isLinked(cycleOf(from + (to - from) / 3)) && isLinked(cycleOf(to - 1 - (to - from) / 3));
  if (sharesPortals) {
    const steps = stepsPlane;
    const cycles = cyclePlane;
    for (let offset = <usize>from << 2; offset < <usize>to << 2; offset += 4) resolveCell(steps, cycles, offset);
  } else {
    resolveListed(scratch, listLinked(scratch, from, to));
  }
  countResults(from, to);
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

@inline function maxOf(lanes: v128): i32 {
  const pairs = i32x4.max_s(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return max(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

export function countResults(from: i32, to: i32): void {
  const cycles = cyclePlane;
  const stepCounts = stepsPlane;
  const one = i32x4.splat(1);
  let falling = i32x4.splat(0);
  let outlets = falling;
  let longestExit = falling;
  let longestTail = falling;
  let cell = from;
  for (; cell + 4 <= to; cell += 4) {
    const fallsOff = i32x4.shr_s(v128.load(cycles + (<usize>cell << 2)), 31);
    const steps = v128.load(stepCounts + (<usize>cell << 2));
    const exitSteps = v128.and(steps, fallsOff);
    falling = i32x4.sub(falling, fallsOff);
    outlets = i32x4.sub(outlets, i32x4.eq(exitSteps, one));
    longestExit = i32x4.max_s(longestExit, exitSteps);
    longestTail = i32x4.max_s(longestTail, v128.xor(steps, exitSteps));
  }
  addTo(stats + CYCLIC, cell - from - sumOf(falling));
  addTo(stats + OFF_EDGE, sumOf(outlets));
  raiseTo(stats + LONGEST_EXIT, maxOf(longestExit));
  raiseTo(stats + LONGEST_TAIL, maxOf(longestTail));
  for (; cell < to; cell++) {
    const fallsOff = cycleOf(cell) == OFF_BOARD;
    addTo(stats + (fallsOff ? OFF_EDGE : CYCLIC), <i32>(!fallsOff || stepsOf(cell) == 1));
    raiseTo(stats + (fallsOff ? LONGEST_EXIT : LONGEST_TAIL), stepsOf(cell));
  }
}
