// The picture of an arrow board: a small one with every arrow, or a large one as a map with two close-ups.

import {
  type ArrowAnalysis,
  type ArrowBoard,
  type ArrowOptions,
  type ArrowSummary,
  type Cell,
  type CellOrIndex,
  type Engine,
  formatCount,
  inMemory,
  requireAnalysis,
  requireOptions,
  wholeOf,
  withinProgress,
} from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { picture } from "../drawing/picture.ts";
import { drawGraph } from "../graph/draw.ts";
import { NAMED_CYCLES, requireMap } from "./colouring.ts";
import { gapLegend } from "./glyphs.ts";
import { closeUpsAround, drawMap, drawWhole, mapWindow, showsEveryArrow, titleOf } from "./layout.ts";
import { colouringOf, FEW_CYCLES } from "./map-colouring.ts";
import type { ArrowMap } from "./maps.ts";
import { describeBoard, drawLoopDots, drawMarks, loopDotsLegend, marksOf } from "./marks.ts";
import { routeLegend } from "./overlay.ts";
import { drawCells, widenRivers } from "./panel.ts";
import { type LayerName, type Planes, planesOf, streamLayer, summaryAndLoops, withMoves } from "./planes.ts";
import { type Grain, Pool } from "./pool.ts";
import { routeFrom } from "./route.ts";
import { placeOf, type Sheet, sheetOf } from "./sheet.ts";
import { cellsOf } from "./window.ts";

export interface ArrowBoardOptions<Map = Exclude<ArrowMap, "upstream" | "streams">> {
  /** Shows the path from this cell. */
  path?: CellOrIndex | undefined;
  /** What the colours show. The default is `"basins"`. */
  map?: Map | undefined;
  title?: string | undefined;
}

/**
 * A map's longer side in pixels, and the most samples that it has for each. A PNG has two pixels for each of the
 * picture's, which rivers can use. Other boards look like noise, which does not compress.
 */
const RIVER_MAP = { side: 900, detail: 1.34 };
const OTHER_MAP = { side: 720, detail: 0.7 };
const STATS_SHARE = 0.25;

/** What a picture shows of a board, and so what it needs of the planes. */
function frameOf(board: ArrowBoard, summary: ArrowSummary, path: CellOrIndex | undefined, isRivers: boolean) {
  const sheet = sheetOf(board);
  const route = path == null ? undefined : routeFrom(board, path);
  const isSmall = showsEveryArrow(sheet);
  const { side, detail } = isRivers ? RIVER_MAP : OTHER_MAP;
  const overview = mapWindow(sheet, side);
  const [across, down] = [overview.cellWidth, overview.cellHeight].map((size) =>
    Math.ceil(1 / size / detail),
  );
  // Samples are square, unless the board is stretched.
  const square = isSmall ? 1 : Math.max(across, down);
  const grain: Grain = isSmall || Math.abs(across - down) <= 1 ? [square, square] : [across, down];
  const focus = route?.start ?? summary.longestCycles[0]?.cell ?? (isRivers ? undefined : [0, 0]);
  const closeUps = focus && !isSmall ? closeUpsAround(sheet, placeOf(sheet, focus)) : [];
  return { sheet, route, isRivers, isSmall, overview, grain, closeUps };
}

function drawPicture(
  frame: ReturnType<typeof frameOf>,
  planes: Planes,
  options: ArrowBoardOptions<ArrowMap>,
) {
  const { sheet, route, isRivers, isSmall, overview, grain, closeUps } = frame;
  const { summary, loops } = planes;
  const { map = "basins" } = options;
  // The close-ups have the map's scale, so that one legend serves all.
  const scene = { sheet, route, colouring: colouringOf(sheet, planes, map, grain, { isCloseUp: true }) };
  const marks = marksOf(sheet, planes, map, frame);
  // Where every arrow shows and no river does, the cycles are plain to see.
  const hasBadges = (isRivers && !sheet.isGraph) || !isSmall;
  const hasHues = map === "basins" && summary.cycles <= FEW_CYCLES;
  const graph = sheet.isGraph ? drawGraph(sheet.board, scene.colouring, route) : undefined;
  const drawLarge = () =>
    drawMap(scene, {
      map: overview,
      cells: drawCells(sheet, colouringOf(sheet, planes, map, grain), overview, grain),
      note:
        grain[0] * grain[1] > 1 && `${grain.map((cells) => formatCount(cells)).join(" × ")} cells a pixel`,
      marks: [drawLoopDots(sheet, overview, loops), ...drawMarks(overview, marks)],
      closeUps,
      around: route ? "the start" : summary.cycles === 0 ? "the first cell" : isRivers ? "loop A" : "cycle A",
    });
  return picture({
    title: options.title ?? titleOf(sheet),
    subtitle: describeBoard(summary, isRivers),
    ...(graph ?? (isSmall ? drawWhole(scene, hasBadges ? marks : []) : drawLarge())),
    legend: [
      ...scene.colouring.legend,
      ...(graph?.legend ?? gapLegend(summary, isSmall || closeUps.length > 0)),
      ...(hasBadges || hasHues ? marks : []).map(
        ({ text, colour, label }): LegendEntry => ({
          shape: hasBadges ? "badge" : "box",
          text,
          colour,
          label,
        }),
      ),
      ...(isSmall ? [] : loopDotsLegend(loops.length, NAMED_CYCLES)),
      ...(route ? routeLegend(sheet, route, isSmall) : []),
    ],
  });
}

/** A small board with every arrow, or a large one as a map with two close-ups. */
export function drawArrowBoard(analysis: ArrowAnalysis, options: ArrowBoardOptions = {}): string {
  requireAnalysis(analysis);
  requireOptions(options);
  const frame = frameOf(analysis.board, analysis.summary, options.path, false);
  return drawPicture(frame, planesOf(analysis), options);
}

/** Works out the planes that a map needs, and draws it. Those of rivers pass by once, so they may have any size. */
export async function drawArrowMapOn(
  engine: Engine,
  source: ArrowBoard,
  options: ArrowBoardOptions<LayerName> & ArrowOptions,
): Promise<string> {
  const { map = "basins", path, signal } = options;
  requireMap(map);
  if (map !== "upstream" && !sheetOf(source).isNetwork)
    return drawArrowBoard(await engine.analyzeArrows(source, options), { ...options, map });

  const board = path == null ? source : await inMemory(source, { signal });
  // A start off the board is refused before the work begins.
  if (path != null) routeFrom(board, path);
  const planes = await summaryAndLoops(engine, board, withinProgress(options, 0, STATS_SHARE));
  const { cells, cycles, returning, longestCycles } = planes.summary;
  const frame = frameOf(board, planes.summary, path, true);
  const { grain, overview } = frame;
  const shown = frame.isSmall ? [wholeOf(frame.sheet)] : frame.closeUps.slice(0, 1).map(cellsOf);
  const sheet = await withMoves(frame.sheet, shown, signal);
  const windows = [
    ...shown,
    ...longestCycles.slice(0, NAMED_CYCLES).map(({ cell }) => windowAt(sheet, cell)),
  ];

  // The steps tell which cells are on a loop. Their least keeps loops in sight, unless they would cover the map.
  const names = new Set<LayerName>([map, map === "steps" ? map : "upstream", cycles > 0 ? "steps" : map]);
  const areLoopsRare = returning * grain[0] * grain[1] < cells / 20;
  const keeps = { upstream: "largest", basins: "first", steps: areLoopsRare ? "least" : "first" } as const;
  const shareAt = (pass: number) => STATS_SHARE + ((1 - STATS_SHARE) * pass) / names.size;
  for (const [pass, name] of [...names].entries()) {
    const pool = new Pool(sheet, grain, keeps[name]);
    const share = withinProgress(options, shareAt(pass), shareAt(pass + 1));
    const layer = await streamLayer(engine, sheet, { name, pool, windows }, share);
    if (name === "upstream" && sheet.isNetwork) widenRivers(pool, layer.largest[0]?.size ?? 1, overview);
    planes[name] = layer;
  }
  return drawPicture({ ...frame, sheet }, planes, options);
}

function windowAt(sheet: Sheet, cell: Cell) {
  const [left, top] = placeOf(sheet, cell);
  return { left, top, columns: 1, rows: 1 };
}
