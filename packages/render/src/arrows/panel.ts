import { type ArrowBoard, formatCount } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { encode } from "fast-png";
import { MUTED } from "../drawing/palette.ts";
import { coordinates, element, label, rectangle, round } from "../drawing/svg.ts";
import { textWidth } from "../drawing/text.ts";
import type { Colouring } from "./colouring.ts";
import { ARROWS_FROM } from "./glyphs.ts";
import { drawOverlay } from "./overlay.ts";
import type { Route } from "./route.ts";
import { type BoardWindow, cellsIn, centreIn, paintCells } from "./window.ts";

/** The most cells that an embedded map samples along a side. */
export const MOST_SAMPLES = 360;

export interface Scene {
  board: ArrowBoard;
  colouring: Colouring;
  route: Route | undefined;
}

/** A window on the board with all that lies over it. Lines may reach `bleed` pixels past its frame. */
export function drawPanel({ board, colouring, route }: Scene, window: BoardWindow, bleed = 0): string[] {
  const frame = { x: 0, y: 0, width: window.width, height: window.height };
  const clip = { x: -bleed, y: -bleed, width: frame.width + 2 * bleed, height: frame.height + 2 * bleed };
  const viewBox = Object.values(clip).map(round).join(" ");
  const close = Math.min(window.cellWidth, window.cellHeight) >= ARROWS_FROM;
  return [
    (close ? drawSquares : drawBitmap)(board, colouring, window),
    element("svg", { ...clip, viewBox }, drawOverlay(board, window, route)),
    rectangle(frame, "none", { stroke: MUTED, "stroke-opacity": 0.6 }),
  ];
}

function drawSquares(board: ArrowBoard, { shadeOf, colours }: Colouring, window: BoardWindow): string {
  const [width, height] = [round(window.cellWidth), round(window.cellHeight)];
  const squares = new Map<string, string>();
  for (const cell of cellsIn(board, window)) {
    const [x, y] = centreIn(window, cell);
    const fill = colours[shadeOf(board.indexOf(...cell))];
    const square = `M${coordinates([x - width / 2, y - height / 2])}h${width}v${height}h${-width}z`;
    squares.set(fill, (squares.get(fill) ?? "") + square);
  }
  return [...squares].map(([fill, d]) => element("path", { d, fill })).join("");
}

function drawBitmap(board: ArrowBoard, colouring: Colouring, window: BoardWindow): string {
  const [columns, rows] = [window.width / window.cellWidth, window.height / window.cellHeight];
  const [width, height] = [columns, rows].map((cells) => Math.min(Math.round(cells), MOST_SAMPLES));
  const samples = { ...window, width, height, cellWidth: width / columns, cellHeight: height / rows };
  const png = encode({ width, height, data: paintCells(board, colouring, samples) });
  return element("image", {
    width: window.width,
    height: window.height,
    preserveAspectRatio: "none",
    // Browsers follow the style, and other renderers the attribute.
    "image-rendering": "optimizeSpeed",
    style: "image-rendering:pixelated",
    href: `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""))}`,
  });
}

export function rulerWidth(board: ArrowBoard): number {
  return textWidth(formatCount(board.height - 1), 11) + 6;
}

/** Column numbers above a window and row numbers to its left, `gap` pixels away. */
export function drawRulers(window: BoardWindow, gap: number): string[] {
  const ticks = (first: number, pixels: number, cellSize: number, spacing: (last: number) => number) => {
    const last = first + Math.round(pixels / cellSize) - 1;
    const count = Math.max(pixels / spacing(last), 1);
    return scaleLinear().domain([first, last]).ticks(count).filter(Number.isInteger);
  };
  const style = { size: 11, fill: MUTED };
  const columnRoom = (last: number) => 1.6 * textWidth(formatCount(last), 11) + 24;
  return [
    ...ticks(window.x, window.width, window.cellWidth, columnRoom).map((x) =>
      label(formatCount(x), centreIn(window, [x, 0])[0], -gap - 8, { ...style, anchor: "middle" }),
    ),
    ...ticks(window.y, window.height, window.cellHeight, () => 44).map((y) =>
      label(formatCount(y), -gap - 4, centreIn(window, [0, y])[1], { ...style, anchor: "end" }),
    ),
  ];
}
