// Labels the cells in which a tile's paths end: its exits and its cycles. Each function gets a list of
// places in ORDER, in reading order.

import { DIRECTION_BITS, NO_DATA, OFF_BOARD, PIT } from "../common";
import { countCycle, countUnlistedPairs, listsPairs } from "./stats";
import { around, height, unitX, unitY, width, wrapsX, wrapsY } from "./board";
import { LINKED, portalPlane } from "./grid";
import { DEGREE, MOVES, ORDER } from "./layout";
import { nextOf, reciprocalOf, rowOf, setResult } from "./scratch";

/** Marks the portals, and returns the number of exits that lead to one. */
export function labelExits(scratch: usize, list: usize, listEnd: usize, left: i32, top: i32, columns: i32): i32 {
  const reciprocal = reciprocalOf(columns);
  const portals = portalPlane;
  let links = 0;
  for (let at = list; at < listEnd; at += 2) {
    const place = <usize>load<u16>(at, ORDER);
    const move = load<i32>(scratch + (place << 2), MOVES);
    const row = rowOf(place, reciprocal);
    let x = left + <i32>place - row * columns + (move >>> DIRECTION_BITS) * unitX(move);
    let y = top + row + (move >>> DIRECTION_BITS) * unitY(move);
    if (<u32>x >= <u32>width || <u32>y >= <u32>height) {
      if (wrapsX) x = around(x, width);
      if (wrapsY) y = around(y, height);
      if (<u32>x >= <u32>width || <u32>y >= <u32>height || move == PIT || move == NO_DATA) {
        // A cell with no data takes no step, so a move onto it counts as one off the board.
        setResult(scratch, place, <u32>(move != NO_DATA), OFF_BOARD);
        continue;
      }
    }
    setResult(scratch, place, 1, LINKED | (y * width + x));
    store<u8>(portals + (y * width + x), 1);
    links++;
  }
  return links;
}

/** `corner` is the cell at place 0. */
export function labelCycles(scratch: usize, list: usize, listEnd: usize, corner: i32, columns: i32): void {
  const reciprocal = reciprocalOf(columns);
  const gap = width - columns;
  if (!listsPairs()) listEnd = labelPairs(scratch, list, listEnd, corner, reciprocal, gap);
  for (let at = list; at < listEnd; at += 2) {
    // A cycle is first met at the cell that names it.
    const start = <usize>load<u16>(at, ORDER);
    if (load<i16>(scratch + (start << 1), DEGREE) == 0) continue;
    const name = corner + <i32>start + rowOf(start, reciprocal) * gap;
    let length = 0;
    let place = start;
    do {
      store<i16>(scratch + (place << 1), 0, DEGREE);
      setResult(scratch, place, 0, name);
      place = nextOf(scratch, place);
      length++;
    } while (place != start);
    countCycle(name, length);
  }
}

/** Two cells that point at each other are by far the commonest cycle, and need no walk. Keeps the others listed. */
@inline function labelPairs(scratch: usize, list: usize, listEnd: usize, corner: i32, reciprocal: u64, gap: i32): usize {
  let kept = list;
  for (let at = list; at < listEnd; at += 2) {
    const place = <usize>load<u16>(at, ORDER);
    const next = nextOf(scratch, place);
    const first = min(place, next);
    setResult(scratch, place, 0, corner + <i32>first + rowOf(first, reciprocal) * gap);
    store<u16>(kept, place, ORDER);
    kept += (<usize>(nextOf(scratch, next) != place) | <usize>(next == place)) << 1;
  }
  countUnlistedPairs(<i32>((listEnd - kept) >> 2));
  return kept;
}
