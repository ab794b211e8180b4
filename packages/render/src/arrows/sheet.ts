import { type ArrowBoard, type Cell, DIRECTION_BITS, DIRECTION_MASK, NO_DATA, WEST } from "@korak/core-ts";

/** A board as a picture lays it out. A place `[x, y]` on it shows the cell with the index `y * width + x`. */
export interface Sheet {
  board: ArrowBoard;
  width: number;
  height: number;
  /** A successor array's cells name their targets, and its one row is broken into many. */
  isList: boolean;
  /** A list that is so short that its picture is a graph of its cycles and trees. */
  isGraph: boolean;
  /** Every cell points to a neighbour, as on a raster. */
  isNetwork: boolean;
  /** The packed move of a cell that is shown from close up. */
  moveAt(index: number): number;
}

const LONGEST_UNBROKEN = 16;
const MOST_NODES = 1024;
const sheets = new WeakMap<ArrowBoard, Sheet>();

export function sheetOf(board: ArrowBoard): Sheet {
  const known = sheets.get(board);
  if (known) return known;
  const isList = board.encoding === "successors" && board.height === 1;
  const width = isList ? rowLength(board.cells) : board.width;
  const sheet = {
    board,
    width,
    height: Math.ceil(board.cells / width),
    isList,
    isGraph: isList && board.cells <= MOST_NODES,
    isNetwork: board.encoding !== "successors" && (board.encoding !== null || hasOnlySteps(board)),
    moveAt: (index: number) => board.moves[index],
  };
  sheets.set(board, sheet);
  return sheet;
}

/** Near a square. Rows of a power of two show the patterns of bits, and round ones those of digits. */
function rowLength(cells: number): number {
  if (cells <= LONGEST_UNBROKEN) return cells;
  const side = Math.sqrt(cells);
  if ((cells & (cells - 1)) === 0) return 2 ** Math.ceil(Math.log2(side));
  const power = 10 ** Math.floor(Math.log10(side));
  return power * ([1, 2, 5].find((times) => times * power >= side) ?? 10);
}

/** Letters are a river network if they use diagonals, and no distance but 1. */
function hasOnlySteps({ source }: ArrowBoard): boolean {
  if (typeof source === "function") return true;
  let hasDiagonals = false;
  for (let index = 0; index < source.length; index++) {
    if (source[index] >>> DIRECTION_BITS !== 1) return false;
    hasDiagonals ||= (source[index] & DIRECTION_MASK) > WEST;
  }
  return hasDiagonals;
}

export function indexAt({ width }: Sheet, [x, y]: Cell): number {
  return y * width + x;
}

export function placeAt({ width }: Sheet, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

/** Where a cell of the board is shown. */
export function placeOf(sheet: Sheet, [x, y]: Readonly<Cell>): Cell {
  return placeAt(sheet, y * sheet.board.width + x);
}

export function hasData({ board, moveAt }: Sheet, index: number): boolean {
  return index < board.cells && !(board.traits.hasGaps && (moveAt(index) | 0) === NO_DATA);
}
