// How a board with short moves is cut into tiles, and into blocks of tiles. A move between two such parts starts and
// lands within `reach` of their borders. Those cells are the parts' rims, and assembly/rims/tiling.ts numbers them.
import {
  type ArrowBoard,
  BAND_ROWS,
  cut,
  DIRECTION_BITS,
  evenly,
  type Window,
  wholeOf,
} from "@korak/core-ts";
import { LONGEST_REACH, LONGEST_SIDE } from "../../assembly/rims/layout.ts";

export type Tiling = ReturnType<typeof tilingOf>;

const reaches = new WeakMap<ArrowBoard, number>();

/** The longest distance, or just one that is too long for rims. */
export function reachOf(board: ArrowBoard): number {
  let reach = board.traits.reach ?? reaches.get(board);
  if (reach !== undefined) return reach;
  const { moves } = board;
  reach = 0;
  for (let cell = 0; cell < moves.length && reach <= LONGEST_REACH; cell++) {
    const isGap = board.traits.hasGaps && moves[cell] >> DIRECTION_BITS === -1;
    if (!isGap) reach = Math.max(reach, moves[cell] >>> DIRECTION_BITS);
  }
  reaches.set(board, reach);
  return reach;
}

const FEW_NODES = 2 ** 20;

/** Long jumps, or a thin board that wraps, would make most cells nodes. */
export function suitsRims(board: ArrowBoard): boolean {
  if (typeof board.source === "function") return true;
  if (reachOf(board) > LONGEST_REACH) return false;
  const { count, slots } = tilesOf(board);
  return count * slots <= Math.max(board.cells / 4, FEW_NODES);
}

/** Square tiles, or longer ones on a thin board. */
export function tilesOf(board: ArrowBoard, side: number = BAND_ROWS): Tiling {
  const along = (thickness: number) =>
    Math.min(side * Math.max(Math.floor(side / thickness), 1), LONGEST_SIDE);
  return tilingOf(board, along(board.height), along(board.width), board);
}

/** Blocks of at most so many tiles across and down, as even as can be. A move that wraps into its own block stays in it. */
export function blocksOf(board: ArrowBoard, tiles: Tiling, across: number, down: number): Tiling {
  const columns = evenly(tiles.across, across) * tiles.partWidth;
  const rows = evenly(tiles.down, down) * tiles.partHeight;
  return tilingOf(board, columns, rows, { wrapsX: false, wrapsY: false });
}

function tilingOf(
  board: ArrowBoard,
  columns: number,
  rows: number,
  seams: Pick<ArrowBoard, "wrapsX" | "wrapsY">,
) {
  const { width, height } = board;
  const [partWidth, partHeight] = [Math.min(columns, width), Math.min(rows, height)];
  const { across, count } = cut(wholeOf(board), partWidth, partHeight);
  const down = count / across;
  // The depth of the rim at the sides, and at the top and bottom; 0 where no move can cross.
  const rimColumns = across > 1 || seams.wrapsX ? Math.min(reachOf(board), partWidth) : 0;
  const rimRows = down > 1 || seams.wrapsY ? Math.min(reachOf(board), partHeight) : 0;
  const slots = 2 * rimRows * partWidth + 2 * rimColumns * Math.max(partHeight - 2 * rimRows, 0);
  return { width, height, partWidth, partHeight, across, down, count, rimColumns, rimRows, slots };
}

export function partAt({ partWidth, partHeight, across }: Tiling, x: number, y: number): number {
  return Math.floor(y / partHeight) * across + Math.floor(x / partWidth);
}

export function windowOfPart({ width, height, partWidth, partHeight, across }: Tiling, part: number): Window {
  const left = (part % across) * partWidth;
  const top = Math.floor(part / across) * partHeight;
  return { left, top, columns: Math.min(partWidth, width - left), rows: Math.min(partHeight, height - top) };
}

/** The parts that a window touches, in reading order. */
export function partsIn(tiling: Tiling, { left, top, columns, rows }: Window): number[] {
  const parts: number[] = [];
  const right = Math.min(left + columns, tiling.width) - 1;
  for (let y = top - (top % tiling.partHeight); y < top + rows; y += tiling.partHeight)
    for (let part = partAt(tiling, left, y); part <= partAt(tiling, right, y); part++) parts.push(part);
  return parts;
}

/** The index of the cell at a place in a part. */
export function cellOf({ width }: Tiling, { left, top, columns }: Window, place: number): number {
  const row = (place / columns) | 0;
  return (top + row) * width + left + place - row * columns;
}
