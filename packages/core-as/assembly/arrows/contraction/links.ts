// Turns a board into a graph, and the graph's links into labels.

import { DIRECTION_BITS, NO_DATA, OFF_BOARD, PIT } from "../../common";
import { around, height, unitX, unitY, width, wrapsX, wrapsY } from "../board";
import { ENDED, isFloat, KEPT, links, NO_NODE, NODE_MASK, placeIn, states, UNLINKED, values } from "./graph";

/** Replaces moves by links. A cell with no data keeps its move, which is no other cell's link. */
export function linkCells(from: i32, to: i32, hasGaps: bool): void {
  const plane = links;
  const columns = width;
  const rows = height;
  memory.fill(states + from, <u8>UNLINKED, to - from);
  for (let cell = from, row = from / columns; cell < to; row++) {
    const rowStart = row * columns;
    for (const rowEnd = min(rowStart + columns, to); cell < rowEnd; cell++) {
      const move = load<i32>(placeIn<i32>(plane, cell));
      let x = cell - rowStart + (move >>> DIRECTION_BITS) * unitX(move);
      let y = row + (move >>> DIRECTION_BITS) * unitY(move);
      let stays = <i32>(<u32>x < <u32>columns) & <i32>(<u32>y < <u32>rows);
      if (!stays) {
        if (move == NO_DATA) {
          store<u8>(states + cell, NO_NODE);
          continue;
        }
        if (wrapsX) x = around(x, columns);
        if (wrapsY) y = around(y, rows);
        stays = <i32>(<u32>x < <u32>columns && <u32>y < <u32>rows && move != PIT);
      }
      const target = y * columns + x;
      if (hasGaps && stays) stays = <i32>(load<i32>(placeIn<i32>(plane, target)) != NO_DATA);
      store<i32>(placeIn<i32>(plane, cell), KEPT | select(target, ENDED | cell, stays));
    }
  }
}

/**
 * Gives each linked cell its first value: `outlet` plus `byIndex` times its index where its move leaves the board, and
 * otherwise `inner`. With `hasInner` or `hasOutlets`, those cells have theirs already.
 */
export function startValues(
  from: i32, to: i32, inner: f64, outlet: f64, byIndex: f64, noData: f64, hasInner: bool, hasOutlets: bool,
): void {
  if (isFloat) startAs<f64>(from, to, inner, outlet, byIndex, noData, hasInner, hasOutlets);
  else startAs<i32>(from, to, <i32><i64>inner, <i32><i64>outlet, <i32>byIndex, <i32><i64>noData, hasInner, hasOutlets);
}

function startAs<T extends number>(from: i32, to: i32, inner: T, outlet: T, byIndex: T, noData: T, hasInner: bool, hasOutlets: bool): void {
  const linkPlane = links;
  const valuePlane = values;
  for (let cell = from; cell < to; cell++) {
    const link = load<i32>(placeIn<i32>(linkPlane, cell));
    const value = placeIn<T>(valuePlane, cell);
    if (!(link & ENDED)) {
      if (!hasInner) store<T>(value, inner);
    } else if (link == NO_DATA) store<T>(value, noData);
    else if (!hasOutlets) store<T>(value, outlet + byIndex * <T>cell);
  }
}

/** Ends all paths at a cell, with a value to carry upstream. */
export function stopAt(cell: i32, value: f64): void {
  if (load<i32>(placeIn<i32>(links, cell)) == NO_DATA) return;
  store<i32>(placeIn<i32>(links, cell), KEPT | ENDED | cell);
  if (isFloat) store<f64>(placeIn<f64>(values, cell), value);
  else store<i32>(placeIn<i32>(values, cell), <i32><i64>value);
}

/** After `CARRY`, leaves in each link the cycle's name, or with `namesOutlets` the outlet's index, or else OFF_BOARD. */
export function nameEnds(from: i32, to: i32, namesOutlets: bool): void {
  const unnamed = namesOutlets ? 0 : ENDED;
  for (let at = placeIn<i32>(links, from), end = placeIn<i32>(links, to); at < end; at += 4) {
    const link = load<i32>(at);
    store<i32>(at, select(OFF_BOARD, link & NODE_MASK, <i32>(link == NO_DATA) | (link & unnamed)));
  }
}
