// Tells a peeled tile's ends apart, counts them, and carries their values upstream. The scratch is drawn in layout.ts.

import { around, height, unitX, unitY, width, wrapsX, wrapsY } from "../arrows/board";
import { CYCLIC, LONG_LENGTHS, LONGEST_EXIT, LONGEST_TAIL, OUTLETS } from "../arrows/layout";
import { addTo, countCycle, raiseTo, stats } from "../arrows/stats";
import { DIRECTION_BITS, PIT } from "../common";
import { inner } from "./graph";
import {
  AT_CYCLE, AT_EXIT, AT_PIT, AT_STOP, COSTS, END_HEIGHT, END_KIND, END_LENGTH, END_NODE, END_PLACE, END_SIZE, END_TARGET, END_VALUE,
  INTO_NO_DATA, MOVE_MASK, MOVES, OFF_EDGE, ORDER, STOP, VALUES,
} from "./layout";
import { endCount, peeledEnd } from "./peel";
import { columns, left, nextOf, rows, scratch, top } from "./tile";
import { blocks, tiles } from "./tiling";
import { hasCosts, loadValues, moveCost } from "./values";

@inline export function placeOfEnd(end: usize): usize {
  return <usize>load<u16>(scratch + (end << 1), END_PLACE);
}

@inline export function kindOfEnd(end: usize): i32 {
  return load<u8>(scratch + end, END_KIND);
}

/** Fills END_KIND, and for the exits END_NODE and END_TARGET. The tile's nodes begin with `firstNode`. */
export function findTargets(firstNode: i32): void {
  for (let end: usize = 0; end < endCount; end++) {
    const move = <i32>load<i8>(scratch + placeOfEnd(end), MOVES);
    const isCycle = load<u32>(scratch + (end << 2), END_LENGTH) > 0;
    store<u8>(scratch + end, move == STOP ? AT_STOP : isCycle ? AT_CYCLE : move == PIT ? AT_PIT : follow(end, move, firstNode), END_KIND);
  }
}

/** Makes the move of an end, and returns the end's kind. */
function follow(end: usize, move: i32, firstNode: i32): i32 {
  const row = <i32>placeOfEnd(end) / columns;
  const column = <i32>placeOfEnd(end) - row * columns;
  const distance = (move & MOVE_MASK) >> DIRECTION_BITS;
  const toColumn = column + distance * unitX(move);
  const toRow = row + distance * unitY(move);
  if (<u32>toColumn < <u32>columns && <u32>toRow < <u32>rows) return INTO_NO_DATA;
  const x = wrapsX ? around(left + toColumn, width) : left + toColumn;
  const y = wrapsY ? around(top + toRow, height) : top + toRow;
  if (!blocks().contains(x, y)) return OFF_EDGE;
  store<i32>(scratch + (end << 2), firstNode + tiles().slotOf(columns, rows, column, row), END_NODE);
  store<i32>(scratch + (end << 2), tiles().contains(x, y) ? tiles().nodeAt(x, y) : -blocks().nodeAt(x, y), END_TARGET);
  return AT_EXIT;
}

/** Starts the thread's statistics afresh, with what ends in the tile. Cycles are named by their place. */
export function countEnds(): void {
  const base = scratch;
  memory.fill(stats, 0, LONG_LENGTHS);
  for (let end: usize = 0; end < endCount; end++) {
    const kind = kindOfEnd(end);
    const height = <i32>load<u16>(base + (end << 1), END_HEIGHT);
    if (kind == AT_CYCLE) {
      countCycle(<i32>placeOfEnd(end), load<i32>(base + (end << 2), END_LENGTH));
      addTo(stats + CYCLIC, load<i32>(base + (end << 2), END_SIZE));
      raiseTo(stats + LONGEST_TAIL, height);
    } else if (kind < AT_CYCLE) {
      addTo(stats + OUTLETS + (<usize>kind << 2), 1);
      raiseTo(stats + LONGEST_EXIT, height + 1);
    }
  }
}

/**
 * Fills END_VALUE for an upstream fold. Outlets and cycles have the given values, or else their index, and stops have
 * theirs in VALUES. Exits have a value only once the graph `isJoined`.
 */
export function valueEnds(outlet: f64, namesOutlets: bool, cycle: f64, namesCycles: bool, isJoined: bool): void {
  for (let end: usize = 0; end < endCount; end++) {
    const kind = kindOfEnd(end);
    const place = <i32>placeOfEnd(end);
    let value = kind == AT_CYCLE ? cycle : outlet;
    if (kind == AT_EXIT) value = isJoined ? inner().valueOf(load<i32>(scratch + (end << 2), END_NODE)) : 0;
    else if (kind == AT_STOP) value = load<f64>(scratch + (<usize>place << 3), VALUES);
    else if (kind == AT_CYCLE ? namesCycles : namesOutlets) value = <f64>(top + place / columns) * <f64>width + <f64>(left + place % columns);
    store<f64>(scratch + (end << 3), value, END_VALUE);
  }
}

/** Fills VALUES with the END_VALUE of each cell's end, plus the cost of getting there. */
export function carryUpstream(): void {
  const base = scratch;
  if (!hasCosts && moveCost == 0 && haveOneValue()) return loadValues(0, 0, load<f64>(base, END_VALUE));
  for (let end: usize = 0; end < endCount; end++) {
    const first = placeOfEnd(end);
    let place = first;
    do store<f64>(base + (place << 3), load<f64>(base + (end << 3), END_VALUE), VALUES);
    while ((place = nextOf(base, place)) != first);
  }
  if (hasCosts) carryPeeled(true);
  else carryPeeled(false);
}

/** So it is in most tiles, where a few stops label their catchments. */
function haveOneValue(): bool {
  for (let end: usize = 1; end < endCount; end++) if (load<u64>(scratch + (end << 3), END_VALUE) != load<u64>(scratch, END_VALUE)) return false;
  return true;
}

@inline function carryPeeled(ownCosts: bool): void {
  const base = scratch;
  const same = moveCost;
  for (let at = peeledEnd; at > base; ) {
    const place = <usize>load<u16>(at -= 2, ORDER);
    const cost = ownCosts ? load<f64>(base + (place << 3), COSTS) : same;
    store<f64>(base + (place << 3), load<f64>(base + (nextOf(base, place) << 3), VALUES) + cost, VALUES);
  }
}
