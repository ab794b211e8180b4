import { type ArrowAnalysis, asCell, type CellOrIndex, InputError, requireWhole } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { svgDocument } from "../drawing/svg.ts";
import { veiled } from "./colouring.ts";
import { ARROWS_FROM, gapLegend } from "./glyphs.ts";
import { colouringOf } from "./map-colouring.ts";
import type { ArrowMap } from "./maps.ts";
import { drawLoopDots } from "./marks.ts";
import { drawOverlay, drawPlayers, drawRingAt, routeLegend } from "./overlay.ts";
import { type FlowPlanes, type Planes, planesOf } from "./planes.ts";
import { routeFrom } from "./route.ts";
import { placeOf, sheetOf } from "./sheet.ts";
import { paintCells } from "./window.ts";

/** The pixel (px, py) shows the place (⌊x + px / cellSize⌋, ⌊y + py / cellSize⌋) of the sheet. */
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
  /** Shows the path from this cell. It is walked once, and kept while the cell and the board stay. */
  path?: CellOrIndex | undefined;
  /** Rings this cell. */
  gauge?: CellOrIndex | undefined;
  /** Each player's cell, or null for one who is out. */
  players?: readonly (CellOrIndex | null)[] | undefined;
  /** Tells by its index whether a cell stands out. All others are veiled. */
  spotlight?: ((index: number) => boolean) | undefined;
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
  { map = "basins", path, gauge, players = [], spotlight }: ArrowViewportOptions = {},
  rivers?: FlowPlanes & Pick<Planes, "orders">,
): ArrowViewport {
  requireWhole("a view's width", view.width, 1, LONGEST_SIDE);
  requireWhole("a view's height", view.height, 1, LONGEST_SIDE);
  if (![view.x, view.y, view.cellSize].every(Number.isFinite) || view.cellSize <= 0) {
    throw new InputError("a view needs a finite x and y, and a cellSize above 0");
  }
  const window = { ...view, cellWidth: view.cellSize, cellHeight: view.cellSize };
  const sheet = sheetOf(analysis.board);
  const close = view.cellSize >= ARROWS_FROM;
  const planes = { ...planesOf(analysis), ...rivers };
  // Rivers are pooled, at few scales.
  const hasRivers = map === "upstream" || map === "streams" || (map === "basins" && planes.basins);
  const grain = hasRivers ? 2 ** Math.max(Math.ceil(-Math.log2(view.cellSize)), 0) : 1;
  const colouring = colouringOf(sheet, planes, map, [grain, grain], { isCloseUp: grain === 1 });
  const route = path == null ? undefined : routeFrom(analysis.board, path);
  const place = (cell: CellOrIndex) => placeOf(sheet, asCell(analysis.board, cell));
  const marks = [
    ...drawOverlay(sheet, window, route),
    close ? "" : drawLoopDots(sheet, window, planes.loops),
    gauge == null ? "" : drawRingAt(window, place(gauge)),
    ...drawPlayers(
      window,
      players.map((cell) => (cell == null ? null : place(cell))),
    ),
  ];
  return {
    pixels: paintCells(sheet, spotlight ? veiled(colouring, spotlight) : colouring, window, grain),
    overlay: svgDocument(view.width, view.height, "Arrow board", marks),
    legend: [
      ...colouring.legend,
      ...gapLegend(analysis.summary, close),
      ...(route ? routeLegend(sheet, route, close) : []),
    ],
  };
}
