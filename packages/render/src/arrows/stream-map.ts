// The map of a study: streams by order, over the catchments of its gauges. It is drawn in lines, from the list of
// stream cells and the catchments' borders, so the raster may stay in its file.
import {
  type ArrowBoard,
  type ArrowOptions,
  type Border,
  type CellOrIndex,
  countOf,
  DEFAULT_MEMORY,
  type Engine,
  formatCount,
  type Gauge,
  InputError,
  inMemory,
  NO_DATA,
  networkOn,
  roomForMoves,
  type StreamNetwork,
  summaryOfStreams,
  type Threshold,
  type Window,
  wholeOf,
  windowAround,
  windowsOf,
} from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import type { LegendEntry } from "../drawing/legend.ts";
import { GREEN, INK, ORANGE, PAPER, PINK, VERMILION, YELLOW } from "../drawing/palette.ts";
import { picture } from "../drawing/picture.ts";
import { circle, element, stroke } from "../drawing/svg.ts";
import { formatValue } from "../drawing/text.ts";
import { BLANK } from "./colouring.ts";
import { ARROWS_FROM } from "./glyphs.ts";
import { drawMap, titleOf } from "./layout.ts";
import { usualThreshold } from "./maps.ts";
import { drawMarks } from "./marks.ts";
import { routeLegend } from "./overlay.ts";
import { drawCells } from "./panel.ts";
import { withMoves } from "./planes.ts";
import { type Grain, Pool } from "./pool.ts";
import { routeFrom } from "./route.ts";
import { type Sheet, sheetOf } from "./sheet.ts";
import { describeThreshold } from "./stream-colouring.ts";
import { drawStreams, outlineOf } from "./stream-lines.ts";
import { type BoardWindow, centreIn } from "./window.ts";

export interface StreamMapOptions extends ArrowOptions {
  /** By default one that suits the size of the map. */
  threshold: Threshold | undefined;
  points: Gauge[];
  /** Of each point's whole catchment. */
  borders: Border[];
  path?: CellOrIndex | undefined;
  title?: string | undefined;
}

const [SIDE, THINNEST, LARGEST_CELL] = [900, 60, 60];
const LAND = "#f1efe7";
/** Blue is for water. */
const HUES = [ORANGE, GREEN, PINK, YELLOW, VERMILION];
/** More gauges than this are dots without names. */
const NAMED_GAUGES = 24;
const DOT_RADIUS = 2.5;
const MEMORY_PER_STREAM_CELL = 160;
/** A gauge whose area is further than this from its table's is shown with both. */
const FAR_OFF = 0.25;
const CELLS_PER_READ = 2 ** 22;

export async function drawStreamMapOn(
  engine: Engine,
  source: ArrowBoard,
  options: StreamMapOptions,
): Promise<string> {
  const { points, borders, path, signal } = options;
  if (sheetOf(source).isList)
    throw new InputError("a successor array has no map for its streams; give another { map }");
  const board = path == null ? source : await inMemory(source, { signal });
  const route = path == null ? undefined : routeFrom(board, path);
  const extents = borders.map((border) =>
    border.length > 0 ? windowAround(border, board.width) : undefined,
  );
  const shown = shownPart(
    board,
    extents.flatMap((extent) => extent ?? []),
  );
  const window = windowOn(shown);
  const threshold = options.threshold ?? {
    least: Math.max(usualThreshold(shown.columns * shown.rows), leastThatFits(board, options)),
  };
  const network = await networkOn(engine, board, threshold, options);
  const sheet = await withMoves(sheetOf(board), window.cellWidth >= ARROWS_FROM ? [shown] : [], signal);
  const { grain, colouring } = await landOf(sheet, shown, window, options);
  const streams = drawStreams(network, window);
  const gauges = points.flatMap((gauge, point) =>
    gauge.upstream === null ? [] : { ...gauge, point, hue: HUES[point % HUES.length] },
  );
  const shades = HUES.map((hue) => ({
    fill: scaleLinear([PAPER, hue])(0.33),
    edge: scaleLinear([hue, INK])(0.35),
  }));
  const areNamed = gauges.length <= NAMED_GAUGES;
  const outgrowsDot = (extent?: Window) =>
    extent && Math.hypot(extent.columns * window.cellWidth, extent.rows * window.cellHeight) > DOT_RADIUS;
  const areas = gauges
    .filter(({ point }) => areNamed || outgrowsDot(extents[point]))
    .toSorted((a, b) => Number(b.upstream) - Number(a.upstream))
    .map(({ point }) => ({ ...shades[point % HUES.length], d: outlineOf(board, borders[point], window) }));
  const lines = [
    ...areas.map(({ d, fill }) => element("path", { d, fill, "fill-rule": "evenodd" })),
    ...streams.markup,
    ...areas.map(({ d, edge }) => stroke(d, edge, areNamed ? 1.3 : 0.6)),
  ];
  const cells =
    drawCells(sheet, colouring, window, grain) +
    element("svg", { width: window.width, height: window.height }, lines);

  const marks = (areNamed ? gauges : []).map((gauge) => ({
    place: gauge.cell,
    text: String(gauge.point),
    colour: gauge.hue,
    label: describeGauge(gauge),
  }));
  const dots = () =>
    gauges.map(({ cell }) =>
      circle(centreIn(window, cell), DOT_RADIUS, INK, { stroke: PAPER, "stroke-width": 0.8 }),
    );
  const gaugeLegend: LegendEntry[] = areNamed
    ? marks.map(({ text, colour, label }) => ({ shape: "badge", text, colour, label }))
    : [{ shape: "dot", colour: INK, label: `${countOf(gauges.length, "gauge")}, with their catchments` }];
  const isWhole = shown.columns * shown.rows === board.cells;
  return picture({
    title: options.title ?? titleOf(sheet),
    subtitle: describeMap(network, threshold, points.length - gauges.length),
    ...drawMap(
      { sheet, route, colouring },
      {
        map: window,
        cells,
        name: isWhole ? undefined : "Around the catchments",
        note: streams.lowest > 1 && `from order ${streams.lowest} up`,
        marks: areNamed ? drawMarks(window, marks) : dots(),
        closeUps: [],
        around: "",
      },
    ),
    legend: [
      ...streams.legend,
      ...gaugeLegend,
      ...(route ? routeLegend(sheet, route, window.cellWidth >= ARROWS_FROM) : []),
    ],
  });
}

/** About one cell in √T has T cells upstream. The list has the streams of the whole board, however little is shown. */
function leastThatFits({ cells }: ArrowBoard, { memory = DEFAULT_MEMORY }: ArrowOptions): number {
  return 10 ** Math.ceil(2 * Math.log10((cells * MEMORY_PER_STREAM_CELL) / memory));
}

function describeMap(network: StreamNetwork, threshold: Threshold, missing: number): string {
  const { reaches, maxOrder, loops } = summaryOfStreams(network);
  const least = describeThreshold(threshold);
  return [
    reaches === 0
      ? `No cell has ${least} upstream.`
      : `Streams from ${least} upstream: ${formatCount(reaches)} ${reaches === 1 ? "reach" : "reaches"} in all, up to order ${maxOrder}.`,
    loops > 0 && `The board has ${countOf(loops, "loop")}.`,
    missing > 0 && `${countOf(missing, "point")} found no cell.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeGauge({ name, id, area, upstream, tableArea, error }: Gauge): string {
  const km2 = (value: number) => `${value >= 100 ? formatCount(Math.round(value)) : formatValue(value)} km²`;
  const size = area === null ? countOf(Number(upstream), "cell") : km2(area);
  const doubt = Math.abs(error ?? 0) > FAR_OFF ? `, but ${km2(Number(tableArea))} in the table` : "";
  return [name ?? id, size + doubt].filter(Boolean).join(": ");
}

/** The catchments with a margin, or else the whole board. */
function shownPart(board: ArrowBoard, parts: Window[]): Window {
  if (parts.length === 0) return wholeOf(board);
  const least = (of: (part: Window) => number) =>
    parts.reduce((most, part) => Math.min(most, of(part)), Infinity);
  const [left, top] = [least((it) => it.left), least((it) => it.top)];
  const [right, bottom] = [-least((it) => -it.left - it.columns), -least((it) => -it.top - it.rows)];
  const longer = Math.max(right - left, bottom - top);
  // A narrow catchment gets room beside it for the map's labels.
  const span = (from: number, to: number, size: number) => {
    const margin = Math.ceil(Math.max(longer * 0.06, (longer * 0.6 - (to - from)) / 2, 3));
    const first = Math.max(from - margin, 0);
    return [first, Math.min(to + margin, size) - first];
  };
  const [[x, columns], [y, rows]] = [span(left, right, board.width), span(top, bottom, board.height)];
  return { left: x, top: y, columns, rows };
}

function windowOn({ left, top, columns, rows }: Window): BoardWindow {
  const size = Math.min(SIDE / Math.max(columns, rows), LARGEST_CELL);
  const [cellWidth, cellHeight] = [columns, rows].map((cells) => Math.max(size, THINNEST / cells));
  return { x: left, y: top, cellWidth, cellHeight, width: columns * cellWidth, height: rows * cellHeight };
}

/** The cells that have data, at about one sample for each pixel. */
async function landOf(
  { board }: Sheet,
  shown: Window,
  window: BoardWindow,
  { memory = Infinity, signal }: ArrowOptions,
) {
  const grain = [window.cellWidth, window.cellHeight].map((size) => Math.ceil(1 / size)) as Grain;
  const size = { width: shown.columns, height: shown.rows };
  const pool = new Pool(size, grain, "first");
  for (const part of board.traits.hasGaps ? windowsOf(size, Math.min(CELLS_PER_READ, memory / 16)) : []) {
    const values = roomForMoves(board, part.columns * part.rows);
    await board.readMoves(
      { ...part, left: part.left + shown.left, top: part.top + shown.top },
      values,
      signal,
    );
    pool.add({ window: part, values });
  }
  const shadeOf = (index: number) => {
    const [x, y] = board.cellAt(index);
    return (pool.at((y - shown.top) * shown.columns + x - shown.left) | 0) === NO_DATA ? BLANK : 0;
  };
  return { grain, colouring: { colours: [LAND], legend: [], shadeOf } };
}
