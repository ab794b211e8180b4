import { encode } from "fast-png";
import { MUTED, PAPER } from "../drawing/palette.ts";
import { coordinates, element, rectangle, round } from "../drawing/svg.ts";
import { BLANK, bytesOf, type Colouring } from "./colouring.ts";
import { ARROWS_FROM } from "./glyphs.ts";
import { drawOverlay } from "./overlay.ts";
import type { Grain, Pool } from "./pool.ts";
import type { Route } from "./route.ts";
import { indexAt, type Sheet } from "./sheet.ts";
import { type BoardWindow, cellsIn, cellsOf, centreIn } from "./window.ts";

/** Samples of at least this many pixels are drawn as sharp squares. Smaller ones would lose thin lines that way. */
const SHARP_FROM = 2;
/** Rivers with more than this share of the largest one's cells spill into the samples beside them. */
const WIDE_RIVER = 1 / 60;

export interface Scene {
  sheet: Sheet;
  colouring: Colouring;
  route: Route | undefined;
}

/** A window on the board with all that lies over it. Lines may reach `bleed` pixels past its frame. */
export function drawPanel(
  scene: Scene,
  window: BoardWindow,
  bleed = 0,
  cells = drawCells(scene.sheet, scene.colouring, window),
): string[] {
  const frame = { x: 0, y: 0, width: window.width, height: window.height };
  const clip = { x: -bleed, y: -bleed, width: frame.width + 2 * bleed, height: frame.height + 2 * bleed };
  const viewBox = Object.values(clip).map(round).join(" ");
  return [
    cells,
    element("svg", { ...clip, viewBox }, drawOverlay(scene.sheet, window, scene.route)),
    rectangle(frame, "none", { stroke: MUTED, "stroke-opacity": 0.6 }),
  ];
}

export function drawCells(
  sheet: Sheet,
  colouring: Colouring,
  window: BoardWindow,
  grain: Grain = [1, 1],
): string {
  const close = Math.min(window.cellWidth, window.cellHeight) >= ARROWS_FROM;
  return (close ? drawSquares : drawBitmap)(sheet, colouring, window, grain);
}

function drawSquares(sheet: Sheet, { shadeOf, colours }: Colouring, window: BoardWindow): string {
  const [width, height] = [round(window.cellWidth), round(window.cellHeight)];
  const squares = new Map<string, string>();
  for (const cell of cellsIn(sheet, window)) {
    const [x, y] = centreIn(window, cell);
    const fill = colours[shadeOf(indexAt(sheet, cell))];
    const square = `M${coordinates([x - width / 2, y - height / 2])}h${width}v${height}h${-width}z`;
    squares.set(fill, (squares.get(fill) ?? "") + square);
  }
  return [...squares].map(([fill, d]) => element("path", { d, fill })).join("");
}

/** The larger a river, the wider it is drawn. */
export function widenRivers({ values, columns, rows }: Pool, most: number, window: BoardWindow): void {
  if (isSharp(window, columns, rows)) return;
  const before = values.slice();
  for (let at = 0; at < before.length; at++) {
    if (before[at] < most * WIDE_RIVER) continue;
    const spilt = before[at] * Math.min((4 * before[at]) / most, 1) ** 2;
    const x = at % columns;
    for (const beside of [at - columns, at + columns, x > 0 ? at - 1 : at, x + 1 < columns ? at + 1 : at]) {
      if (values[beside] > 0 && values[beside] < spilt) values[beside] = spilt;
    }
  }
}

function isSharp(window: BoardWindow, columns: number, rows: number): boolean {
  return Math.max(window.width / columns, window.height / rows) >= SHARP_FROM;
}

function drawBitmap(
  sheet: Sheet,
  { colours, shadeOf }: Colouring,
  window: BoardWindow,
  [across, down]: Grain,
): string {
  const { left, top, columns, rows } = cellsOf(window);
  const [width, height] = [Math.ceil(columns / across), Math.ceil(rows / down)];
  const data = new Uint8Array(width * height).fill(colours.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const index = (top + row * down) * sheet.width + left + column * across;
      const shade = index < sheet.board.cells ? shadeOf(index) : BLANK;
      if (shade !== BLANK) data[row * width + column] = shade;
    }
  }
  const png = encode({ width, height, data, channels: 1, palette: [...colours, PAPER].map(bytesOf) });
  return element("image", {
    width: window.width,
    height: window.height,
    preserveAspectRatio: "none",
    // Browsers follow the style, and other renderers the attribute.
    ...(isSharp(window, width, height) && {
      "image-rendering": "optimizeSpeed",
      style: "image-rendering:pixelated",
    }),
    href: `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""))}`,
  });
}
