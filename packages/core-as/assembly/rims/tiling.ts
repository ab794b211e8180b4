// Numbers the cells on the rims of tiles, and of blocks. All parts of a tiling have the same number of slots, and
// node = FIRST_NODE + part × slots + slot. Tiles are counted within their block. With a reach of 1, the slots are:
//
//    0  1  2  3      top rows, bottom rows, and then the two sides of each row between
//    8  .  .  9
//   10  .  . 11
//    4  5  6  7

import { Address } from "../common";
import { BLOCKS, FIRST_NODE, RIM, TILES, UNUSED } from "./layout";
import { columns, rows, scratch } from "./tile";

@unmanaged export class Tiling {
  // What is cut: the board, or the thread's block.
  left: i32;
  top: i32;
  width: i32;
  height: i32;
  partWidth: i32;
  partHeight: i32;
  across: i32;
  rimColumns: i32;
  rimRows: i32;
  slots: i32;

  @inline contains(x: i32, y: i32): bool {
    return <u32>(x - this.left) < <u32>this.width && <u32>(y - this.top) < <u32>this.height;
  }

  /** The cell's index in reading order, within what is cut. */
  @inline placeOf(x: i32, y: i32): i32 {
    return (y - this.top) * this.width + x - this.left;
  }

  /** Of a cell on the rim of a part of this size. */
  @inline slotOf(columns: i32, rows: i32, column: i32, row: i32): i32 {
    const rimRows = this.rimRows;
    const rimColumns = this.rimColumns;
    if (row < rimRows) return row * this.partWidth + column;
    if (row >= rows - rimRows) return (rimRows + rows - 1 - row) * this.partWidth + column;
    const side = column < rimColumns ? column : rimColumns + columns - 1 - column;
    return 2 * rimRows * this.partWidth + 2 * rimColumns * (row - rimRows) + side;
  }

  /** Of a cell on a rim. */
  nodeAt(x: i32, y: i32): i32 {
    const partX = (x - this.left) / this.partWidth;
    const partY = (y - this.top) / this.partHeight;
    const left = partX * this.partWidth;
    const top = partY * this.partHeight;
    const columns = min(this.partWidth, this.width - left);
    const rows = min(this.partHeight, this.height - top);
    const slot = this.slotOf(columns, rows, x - this.left - left, y - this.top - top);
    return FIRST_NODE + (partY * this.across + partX) * this.slots + slot;
  }

  /** Lists the place of each slot in a part of this size. */
  listRim(list: usize, columns: i32, rows: i32): void {
    for (let slot = 0; slot < this.slots; slot++) store<i32>(list + (<usize>slot << 2), UNUSED);
    for (let row = 0; row < rows; row++) {
      const isBetween = row >= this.rimRows && row < rows - this.rimRows;
      for (let column = 0; column < columns; column++) {
        if (isBetween && column == this.rimColumns) column = max(column, columns - this.rimColumns);
        if (column < columns) store<i32>(list + (<usize>this.slotOf(columns, rows, column, row) << 2), row * columns + column);
      }
    }
  }
}

@inline export function tiles(): Tiling {
  return changetype<Tiling>(scratch + TILES);
}

@inline export function blocks(): Tiling {
  return changetype<Tiling>(scratch + BLOCKS);
}

export function configureTiling(
  at: Address, width: i32, height: i32, partWidth: i32, partHeight: i32, across: i32, rimColumns: i32, rimRows: i32, slots: i32,
): void {
  const tiling = changetype<Tiling>(at);
  tiling.width = width;
  tiling.height = height;
  tiling.partWidth = partWidth;
  tiling.partHeight = partHeight;
  tiling.across = across;
  tiling.rimColumns = rimColumns;
  tiling.rimRows = rimRows;
  tiling.slots = slots;
}

export function enterBlock(left: i32, top: i32, columns: i32, rows: i32): void {
  const block = tiles();
  block.left = left;
  block.top = top;
  block.width = columns;
  block.height = rows;
}

/** Fills RIM for the loaded tile, and for all others of its size. */
export function listTileRim(): void {
  tiles().listRim(scratch + RIM, columns, rows);
}
