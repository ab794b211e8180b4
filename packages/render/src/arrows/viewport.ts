import {
  type ArrowAnalysis,
  type Cell,
  InputError,
  OFF_BOARD,
  type Plane,
  requireWhole,
  wholeOf,
} from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { svgDocument } from "../drawing/svg.ts";
import { type ArrowMap, type Colouring, colouringOf, veiled } from "./colouring.ts";
import { type BasinNames, byOutlet, byUpstream } from "./flow-colouring.ts";
import { drawLoopDots } from "./flow-marks.ts";
import { ARROWS_FROM, gapLegend } from "./glyphs.ts";
import { drawOverlay, drawPlayers, routeLegend } from "./overlay.ts";
import { Pool } from "./pool.ts";
import { routeFrom } from "./route.ts";
import { placeAt, placeOf, type Sheet, sheetOf } from "./sheet.ts";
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
  path?: Cell | undefined;
  /** Each player's cell, or null for one who is out. */
  players?: readonly (Cell | null)[] | undefined;
  /** Tells by its index whether a cell stands out. All others are veiled. */
  spotlight?: ((index: number) => boolean) | undefined;
}

/** What the maps of rivers need beside an analysis. Without `basins`, that map shows only cycles. */
export interface FlowPlanes {
  upstream: Plane;
  most: number;
  basins?: (BasinNames & { plane: Plane }) | undefined;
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
  { map, path, players = [], spotlight }: ArrowViewportOptions = {},
  planes?: FlowPlanes,
): ArrowViewport {
  requireWhole("a view's width", view.width, 1, LONGEST_SIDE);
  requireWhole("a view's height", view.height, 1, LONGEST_SIDE);
  if (![view.x, view.y, view.cellSize].every(Number.isFinite) || view.cellSize <= 0) {
    throw new InputError("a view needs a finite x and y, and a cellSize above 0");
  }
  const window = { ...view, cellWidth: view.cellSize, cellHeight: view.cellSize };
  const sheet = sheetOf(analysis.board);
  const close = view.cellSize >= ARROWS_FROM;
  const flowing = planes && flowColouringOf(analysis, sheet, planes, map ?? "basins", view.cellSize);
  const colouring = flowing ?? colouringOf(analysis, map);
  const route = path && routeFrom(analysis.board, path);
  const loops = close ? [] : (planes?.basins?.loops ?? []);
  const marks = [
    ...drawOverlay(sheet, window, route),
    drawLoopDots(
      window,
      loops.map((name) => placeAt(sheet, name)),
    ),
    ...drawPlayers(
      window,
      players.map((cell) => cell && placeOf(sheet, cell)),
    ),
  ];
  return {
    pixels: paintCells(sheet, spotlight ? veiled(colouring, spotlight) : colouring, window),
    overlay: svgDocument(view.width, view.height, "Arrow board", marks),
    legend: [
      ...colouring.legend,
      ...gapLegend(analysis.summary, close),
      ...(route ? routeLegend(sheet, route, close) : []),
    ],
  };
}

function flowColouringOf(
  { steps, cycle, summary }: ArrowAnalysis,
  sheet: Sheet,
  planes: FlowPlanes,
  map: ArrowMap,
  cellSize: number,
): Colouring | undefined {
  const { upstream, most, basins } = planes;
  if (map === "steps" || (map === "basins" && !basins)) return undefined;
  const grain = 2 ** Math.max(Math.ceil(-Math.log2(cellSize)), 0);
  const flow = {
    summary,
    most,
    pooled: grain ** 2,
    upstream: grain === 1 ? (index: number) => upstream[index] : poolOf(sheet, upstream, grain).at,
    isOnLoop: (index: number) => steps[index] === 0 && cycle[index] !== OFF_BOARD,
  };
  const colouring =
    map === "basins" && basins ? byOutlet(flow, (index) => basins.plane[index], basins) : byUpstream(flow);
  return { ...colouring, grain };
}

const pools = new WeakMap<Plane, Map<number, Pool>>();

/** Each scale is pooled once, when it is first shown. */
function poolOf(sheet: Sheet, plane: Plane, grain: number): Pool {
  const byGrain = pools.get(plane) ?? new Map<number, Pool>();
  let pool = byGrain.get(grain);
  if (!pool) {
    pool = new Pool(sheet, [grain, grain], "largest");
    pool.add({ window: wholeOf(sheet), values: plane });
    pools.set(plane, byGrain.set(grain, pool));
  }
  return pool;
}
