/** A rectangle of a board's cells. */
export interface Window {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

/** The values of a window, row after row. They may be overwritten once the next block is asked for. */
export interface Block<Values> {
  window: Window;
  values: Values;
}

interface Size {
  width: number;
  height: number;
}

/** Blocks come in reading order, as bands of this many rows. A band may be cut, at multiples of it. */
export const BAND_ROWS = 256;

export function wholeOf({ width, height }: Size): Window {
  return { left: 0, top: 0, columns: width, rows: height };
}

/** Cuts a window into smaller ones of at most the given size, numbered in reading order. */
export function cut(whole: Window, columns: number, rows: number) {
  const across = Math.ceil(whole.columns / columns);
  return {
    across,
    count: across * Math.ceil(whole.rows / rows),
    at(index: number): Window {
      const [x, y] = [(index % across) * columns, Math.floor(index / across) * rows];
      return {
        left: whole.left + x,
        top: whole.top + y,
        columns: Math.min(columns, whole.columns - x),
        rows: Math.min(rows, whole.rows - y),
      };
    },
  };
}

/** The size of the parts when `all` is cut into the fewest of at most `most`, as even as can be. */
export function evenly(all: number, most: number): number {
  return Math.ceil(all / Math.ceil(all / most));
}

/**
 * A board in reading order, as windows of whole tiles with at most `cells` cells, or else of one tile. They are about
 * equal, so that work on one takes as long as reading or writing the next.
 */
export function* windowsOf(
  size: Size,
  cells: number,
  tile = { columns: BAND_ROWS, rows: BAND_ROWS },
): Generator<Window> {
  const rows = Math.min(tile.rows, size.height);
  const bands = Math.floor(cells / (size.width * rows));
  const tiles = evenly(
    Math.ceil(size.width / tile.columns),
    Math.max(Math.floor(cells / (tile.columns * rows)), 1),
  );
  const windows =
    bands > 0 ? cut(wholeOf(size), size.width, bands * rows) : cut(wholeOf(size), tiles * tile.columns, rows);
  for (let index = 0; index < windows.count; index++) yield windows.at(index);
}

interface Rows<Self> {
  subarray(from: number, to: number): Self;
}

/** A block as views of one band each. */
export function* bandsOf<Values extends Rows<Values>>({
  window,
  values,
}: Block<Values>): Generator<Block<Values>> {
  const bands = cut(window, window.columns, BAND_ROWS);
  for (let index = 0; index < bands.count; index++) {
    const band = bands.at(index);
    const from = indexIn(window, band.left, band.top);
    yield { window: band, values: values.subarray(from, from + band.rows * band.columns) };
  }
}

/** Where a cell of the board lies among the values of a window. */
export function indexIn({ left, top, columns }: Window, x: number, y: number): number {
  return (y - top) * columns + x - left;
}

export function isWithin({ left, top, columns, rows }: Window, x: number, y: number): boolean {
  return x >= left && x < left + columns && y >= top && y < top + rows;
}

export function overlap(a: Window, b: Window): Window {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const columns = Math.min(a.left + a.columns, b.left + b.columns) - left;
  return { left, top, columns, rows: Math.min(a.top + a.rows, b.top + b.rows) - top };
}

type Numbers = Rows<ArrayLike<number>> & { set(values: ArrayLike<number>, at: number): void };

/** Copies the cells that two blocks share, or a part of them. */
export function copyShared(
  from: Block<Numbers>,
  to: Block<Numbers>,
  part = overlap(from.window, to.window),
): void {
  const { left, top, columns, rows } = part;
  const isOneRun = columns === from.window.columns && columns === to.window.columns;
  const [runs, length] = isOneRun ? [Math.min(rows, 1), rows * columns] : [rows, columns];
  for (let y = top; y < top + runs && columns > 0; y++) {
    const start = indexIn(from.window, left, y);
    to.values.set(from.values.subarray(start, start + length), indexIn(to.window, left, y));
  }
}
