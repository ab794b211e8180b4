// Numbers the cells on the tiles' rims. Every tile has the same number of slots, and
// node = tile × slots + slot. With a reach of 1:
//
//    0  1  2  3      top rows, bottom rows, and then the two sides of each row between
//    8  .  .  9
//   10  .  . 11
//    4  5  6  7

import { around, height, unitX, unitY, width, wrapsX, wrapsY } from "../arrows/board";
import { DIRECTION_BITS, PIT } from "../common";
import { AT_PIT, INTO_NO_DATA, MOVE_MASK, MOVES, OFF_EDGE, RIM, UNUSED } from "./layout";
import { columns, rows, scratch } from "./tile";

export let slots: i32 = 0;
let tileWidth: i32 = 0;
let tileHeight: i32 = 0;
let across: i32 = 0;
let rimColumns: i32 = 0;
let rimRows: i32 = 0;

/** After `configureBoard`. */
export function configureRims(fullColumns: i32, fullRows: i32, sideDepth: i32, topDepth: i32, slotsPerTile: i32): void {
  tileWidth = fullColumns;
  tileHeight = fullRows;
  across = (width - 1) / fullColumns + 1;
  rimColumns = sideDepth;
  rimRows = topDepth;
  slots = slotsPerTile;
}

/** The slot of a cell on the rim of a tile of this size. */
@inline export function slotOf(columns: i32, rows: i32, column: i32, row: i32): i32 {
  if (row < rimRows) return row * tileWidth + column;
  if (row >= rows - rimRows) return (rimRows + rows - 1 - row) * tileWidth + column;
  const side = column < rimColumns ? column : rimColumns + columns - 1 - column;
  return 2 * rimRows * tileWidth + 2 * rimColumns * (row - rimRows) + side;
}

/** Fills RIM for the loaded tile, and for all others of its size. */
export function listRim(): void {
  for (let slot = 0; slot < slots; slot++) store<i32>(scratch + (<usize>slot << 2), UNUSED, RIM);
  for (let row = 0; row < rows; row++) {
    const isBetween = row >= rimRows && row < rows - rimRows;
    for (let column = 0; column < columns; column++) {
      if (isBetween && column == rimColumns) column = max(column, columns - rimColumns);
      if (column < columns) store<i32>(scratch + (<usize>slotOf(columns, rows, column, row) << 2), row * columns + column, RIM);
    }
  }
}

/** For an end that is no cycle, in the tile at (`left`, `top`): the node that it lands on, or how it leaves the board. */
export function targetOf(left: i32, top: i32, column: i32, row: i32): i32 {
  const stored = <i32>load<i8>(scratch + <usize>(row * columns + column), MOVES);
  if (stored == PIT) return AT_PIT;
  const distance = (stored & MOVE_MASK) >> DIRECTION_BITS;
  const toColumn = column + distance * unitX(stored);
  const toRow = row + distance * unitY(stored);
  if (<u32>toColumn < <u32>columns && <u32>toRow < <u32>rows) return INTO_NO_DATA;
  const x = wrapsX ? around(left + toColumn, width) : left + toColumn;
  const y = wrapsY ? around(top + toRow, height) : top + toRow;
  if (<u32>x >= <u32>width || <u32>y >= <u32>height) return OFF_EDGE;
  const tileX = x / tileWidth;
  const tileY = y / tileHeight;
  const itsLeft = tileX * tileWidth;
  const itsTop = tileY * tileHeight;
  const slot = slotOf(min(tileWidth, width - itsLeft), min(tileHeight, height - itsTop), x - itsLeft, y - itsTop);
  return (tileY * across + tileX) * slots + slot;
}
