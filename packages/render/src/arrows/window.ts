import type { Cell, Window } from "@korak/core-ts";
import type { Point } from "../drawing/svg.ts";
import { BLANK, bytesOf, type Colouring } from "./colouring.ts";
import { hasData, type Sheet } from "./sheet.ts";

/** The part of a board that is shown. Cells are square unless a thin board is stretched. */
export interface BoardWindow {
  /** The board's coordinates at the top left corner. */
  x: number;
  y: number;
  cellWidth: number;
  cellHeight: number;
  /** In pixels. */
  width: number;
  height: number;
}

/** The cells of a window that shows whole ones. */
export function cellsOf({ x, y, width, height, cellWidth, cellHeight }: BoardWindow): Window {
  return { left: x, top: y, columns: Math.round(width / cellWidth), rows: Math.round(height / cellHeight) };
}

export function centreIn(window: BoardWindow, [x, y]: Cell): Point {
  return [(x + 0.5 - window.x) * window.cellWidth, (y + 0.5 - window.y) * window.cellHeight];
}

export function isNear({ width, height }: BoardWindow, [x, y]: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}

/** The places with data that show in a window, in reading order. */
export function* cellsIn(sheet: Sheet, window: BoardWindow): IterableIterator<Cell> {
  const right = Math.min(window.x + window.width / window.cellWidth, sheet.width);
  const bottom = Math.min(window.y + window.height / window.cellHeight, sheet.height);
  for (let y = Math.max(Math.floor(window.y), 0); y < bottom; y++) {
    for (let x = Math.max(Math.floor(window.x), 0); x < right; x++) {
      if (hasData(sheet, y * sheet.width + x)) yield [x, y];
    }
  }
}

/** RGBA pixels, each in the colour of the cell under its centre, and white off the board. */
export function paintCells(
  sheet: Sheet,
  { shadeOf, colours }: Colouring,
  { x, y, cellWidth, cellHeight, width, height }: BoardWindow,
  grain: number,
): Uint8ClampedArray<ArrayBuffer> {
  const palette = new Uint32Array(
    Uint8ClampedArray.from(colours.flatMap((it) => [...bytesOf(it), 255])).buffer,
  );
  const pixels = new Uint32Array(width * height).fill(0xffffffff);
  const columns = linesUnder(width, x, cellWidth, sheet.width, grain);
  const rows = linesUnder(height, y, cellHeight, sheet.height, grain);
  for (let row = 0; row < height; row++) {
    if (rows[row] < 0) continue;
    const offset = row * width;
    if (row > 0 && rows[row] === rows[row - 1]) {
      pixels.copyWithin(offset, offset - width, offset);
      continue;
    }
    const first = rows[row] * sheet.width;
    for (let column = 0; column < width; column++) {
      const index = first + columns[column];
      const shade = columns[column] >= 0 && index < sheet.board.cells ? shadeOf(index) : BLANK;
      if (shade !== BLANK) pixels[offset + column] = palette[shade];
    }
  }
  return new Uint8ClampedArray(pixels.buffer);
}

/** The board's row or column under each pixel, or −1. */
function linesUnder(
  pixels: number,
  origin: number,
  cellSize: number,
  lines: number,
  grain: number,
): Int32Array {
  // Snapping to every n-th cell keeps a zoomed-out map from flickering as it is panned.
  const stride = Math.max(Math.floor(1 / cellSize), grain);
  return Int32Array.from({ length: pixels }, (_, pixel) => {
    const line = Math.floor(origin + (pixel + 0.5) / cellSize);
    if (line >= 0 && line < lines) return line - (line % stride);
    // A board thinner than a pixel still shows.
    return pixel === Math.floor(-origin * cellSize) ? 0 : -1;
  });
}
