// How a board with short moves is cut into tiles. A move between tiles starts and lands within `reach` of
// their borders. Those cells are the nodes of the rim graph, and assembly/rims/rim.ts numbers them.
import { type ArrowBoard, BAND_ROWS, cut, DIRECTION_BITS, type Window, wholeOf } from "@korak/core-ts";
import { LONGEST_REACH, LONGEST_SIDE } from "../../assembly/rims/layout.ts";
import { roundUp } from "../memory.ts";

export type Tiling = ReturnType<typeof tilingOf>;

const reaches = new WeakMap<ArrowBoard, number>();

/** The longest distance, or just one that is too long for rims. */
function reachOf(board: ArrowBoard): number {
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
  const { tiles, slots } = tilingOf(board);
  return tiles * slots <= Math.max(board.cells / 4, FEW_NODES);
}

/** Square tiles, or longer ones on a thin board. */
export function tilingOf(board: ArrowBoard, side: number = BAND_ROWS) {
  const { width, height, wrapsX, wrapsY } = board;
  const along = (thickness: number) =>
    Math.min(side * Math.max(Math.floor(side / thickness), 1), LONGEST_SIDE);
  const tileWidth = Math.min(along(height), width);
  const tileHeight = Math.min(along(width), height);
  const { across, count: tiles } = cut(wholeOf(board), tileWidth, tileHeight);
  const reach = reachOf(board);
  // The depth of the rim at the sides, and at the top and bottom; 0 where no move can cross.
  const rimColumns = across > 1 || wrapsX ? Math.min(reach, tileWidth) : 0;
  const rimRows = tiles > across || wrapsY ? Math.min(reach, tileHeight) : 0;
  // Whole words of the bits that mark exits.
  const slots = roundUp(2 * rimRows * tileWidth + 2 * rimColumns * Math.max(tileHeight - 2 * rimRows, 0), 32);
  const tiling = { reach, tileWidth, tileHeight, across, tiles, rimColumns, rimRows, slots };
  return { width, height, wrapsX, wrapsY, hasGaps: board.traits.hasGaps, ...tiling };
}

export function tileAt({ tileWidth, tileHeight, across }: Tiling, x: number, y: number): number {
  return Math.floor(y / tileHeight) * across + Math.floor(x / tileWidth);
}

export function windowOfTile({ width, height, tileWidth, tileHeight, across }: Tiling, tile: number): Window {
  const left = (tile % across) * tileWidth;
  const top = Math.floor(tile / across) * tileHeight;
  return { left, top, columns: Math.min(tileWidth, width - left), rows: Math.min(tileHeight, height - top) };
}

/** The index of the cell at a place in a tile. */
export function cellOf({ width }: Tiling, { left, top, columns }: Window, place: number): number {
  const row = (place / columns) | 0;
  return (top + row) * width + left + place - row * columns;
}
