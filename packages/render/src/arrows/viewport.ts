import { type ArrowAnalysis, type Cell, InputError, requireWhole } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { svgDocument } from "../drawing/svg.ts";
import { type ArrowMap, colouringOf } from "./colouring.ts";
import { ARROWS_FROM } from "./glyphs.ts";
import { drawOverlay, drawPlayers, routeLegend } from "./overlay.ts";
import { routeFrom } from "./route.ts";
import { paintCells } from "./window.ts";

/** The pixel (px, py) shows the cell (⌊x + px / cellSize⌋, ⌊y + py / cellSize⌋). */
export interface ArrowView {
  /** The board's coordinates at the top left corner. They may be fractions, or off the board. */
  x: number;
  y: number;
  /** Pixels for each cell; below 1 when zoomed out. */
  cellSize: number;
  /** In whole pixels. */
  width: number;
  height: number;
}

export interface ArrowViewportOptions {
  map?: ArrowMap | undefined;
  /** Shows the path from this cell. It is walked once, and kept while the cell and the analysis stay. */
  path?: Cell | undefined;
  /** Each player's cell, or null for one who is out. */
  players?: readonly (Cell | null)[] | undefined;
}

export interface ArrowViewport {
  /** RGBA, ready for `new ImageData(pixels, view.width, view.height)`. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** A transparent SVG of the same size to lay over the pixels: arrows, the path and the players. */
  overlay: string;
  /** What the frame shows, for `drawLegend`. */
  legend: LegendEntry[];
}

const LONGEST_SIDE = 8192;

/** One frame of a board that is panned and zoomed. Its cost follows the view's pixels, not the board. */
export function drawArrowViewport(
  analysis: ArrowAnalysis,
  view: ArrowView,
  { map, path, players = [] }: ArrowViewportOptions = {},
): ArrowViewport {
  requireWhole("a view's width", view.width, 1, LONGEST_SIDE);
  requireWhole("a view's height", view.height, 1, LONGEST_SIDE);
  if (![view.x, view.y, view.cellSize].every(Number.isFinite) || view.cellSize <= 0) {
    throw new InputError("a view needs a finite x and y, and a cellSize above 0");
  }
  const window = { ...view, cellWidth: view.cellSize, cellHeight: view.cellSize };
  const colouring = colouringOf(analysis, map);
  const route = path && routeFrom(analysis, path);
  const marks = [...drawOverlay(analysis.board, window, route), ...drawPlayers(window, players)];
  return {
    pixels: paintCells(analysis.board, colouring, window),
    overlay: svgDocument(view.width, view.height, "Arrow board", marks),
    legend: [...colouring.legend, ...(route ? routeLegend(route, view.cellSize >= ARROWS_FROM) : [])],
  };
}
