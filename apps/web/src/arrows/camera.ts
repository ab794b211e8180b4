import type { ArrowView, Cell } from "@korak/library/browser";

export interface Size {
  width: number;
  height: number;
}

/** The board's coordinates at the middle of the viewport, and the pixels for each cell. */
export interface Camera {
  x: number;
  y: number;
  cellSize: number;
}

/** Pixels from the middle of the viewport. */
export type Offset = [x: number, y: number];

const LARGEST_CELL = 140;
const MARGIN = 0.95;
const SPARE_PIXELS = 64;
const KEY_STEP_PIXELS = 40;

export function fitted(board: Size, screen: Size): Camera {
  const cellSize = Math.min(screen.width / board.width, screen.height / board.height) * MARGIN;
  return { x: board.width / 2, y: board.height / 2, cellSize: Math.min(cellSize, LARGEST_CELL) };
}

/** The camera that shows all of a rectangle of cells, with a cell to spare on each side. */
export function around(
  [[left, top], [right, bottom]]: [Cell, Cell],
  screen: Size,
  largestCell: number,
): Camera {
  const { cellSize } = fitted({ width: right - left + 2, height: bottom - top + 2 }, screen);
  return { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2, cellSize: Math.min(cellSize, largestCell) };
}

/** Zooms while the point `about` stays where it is. `whole` is the camera that shows the whole board. */
export function zoomed(camera: Camera, factor: number, about: Offset, whole: Camera): Camera {
  const cellSize = Math.min(Math.max(camera.cellSize * factor, whole.cellSize / 2), LARGEST_CELL);
  const shift = 1 / camera.cellSize - 1 / cellSize;
  return { x: camera.x + about[0] * shift, y: camera.y + about[1] * shift, cellSize };
}

export function dragged({ x, y, cellSize }: Camera, [right, down]: Offset): Camera {
  return { x: x - right / cellSize, y: y - down / cellSize, cellSize };
}

/** Moves by whole cells, to the middle of one. */
export function stepped({ x, y, cellSize }: Camera, [right, down]: Offset): Camera {
  const cells = cellSize >= KEY_STEP_PIXELS / 4 ? 1 : Math.round(KEY_STEP_PIXELS / cellSize);
  return { x: Math.floor(x) + right * cells + 0.5, y: Math.floor(y) + down * cells + 0.5, cellSize };
}

/** Keeps the middle over the board, so that it cannot be lost from sight. */
export function overBoard({ x, y, cellSize }: Camera, { width, height }: Size): Camera {
  const within = (value: number, length: number) => Math.min(Math.max(value, 0.5), length - 0.5);
  return { x: within(x, width), y: within(y, height), cellSize };
}

export function between(from: Camera, to: Camera, share: number): Camera {
  const mix = (a: number, b: number) => a + (b - a) * share;
  // Mixing the cells for each pixel moves every point along a straight line.
  return {
    x: mix(from.x, to.x),
    y: mix(from.y, to.y),
    cellSize: 1 / mix(1 / from.cellSize, 1 / to.cellSize),
  };
}

export function cellUnder({ x, y, cellSize }: Camera, [right, down]: Offset): Cell {
  return [Math.floor(x + right / cellSize), Math.floor(y + down / cellSize)];
}

export function isOn({ width, height }: Size, [x, y]: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function viewOf({ x, y, cellSize }: Camera, { width, height }: Size): ArrowView {
  return { x: x - width / 2 / cellSize, y: y - height / 2 / cellSize, cellSize, width, height };
}

/** The frame to draw for a view. It has room to spare, so `drawn` will do after a short pan. */
export function frameFor(view: ArrowView, drawn: ArrowView | undefined): ArrowView {
  const { cellSize } = view;
  const spare = SPARE_PIXELS / cellSize;
  const [x, y] = [view.x - spare, view.y - spare];
  const [width, height] = [view.width + 2 * SPARE_PIXELS, view.height + 2 * SPARE_PIXELS];
  const isAlike = drawn?.cellSize === cellSize && drawn.width === width && drawn.height === height;
  const isNear = isAlike && Math.max(Math.abs(drawn.x - x), Math.abs(drawn.y - y)) < spare * 0.75;
  return isNear ? drawn : { x, y, cellSize, width, height };
}

/** Where an older frame belongs in the current view. Whole pixels keep the picture sharp. */
export function framePlace(frame: ArrowView, view: ArrowView) {
  return {
    left: Math.round((frame.x - view.x) * view.cellSize),
    top: Math.round((frame.y - view.y) * view.cellSize),
    scale: view.cellSize / frame.cellSize,
  };
}
