// The picture of a river network. It sees each plane once, block by block, so the board may be of any size.
import {
  type ArrowBoard,
  type ArrowSummary,
  type Block,
  type Cell,
  formatCount,
  type Plane,
  Ranking,
  type Window,
  wholeOf,
} from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { INK, VERMILION } from "../drawing/palette.ts";
import { picture } from "../drawing/picture.ts";
import type { ArrowBoardOptions } from "./board.ts";
import { type ArrowMap, bySteps, type Colouring, NAMED_CYCLES, requireMap } from "./colouring.ts";
import { type BasinNames, basinColour, byOutlet, byUpstream, NAMED_BASINS } from "./flow-colouring.ts";
import {
  describeFlow,
  describeSize,
  drawLoopDots,
  drawMarks,
  LISTED_LOOPS,
  loopDotsLegend,
  type Mark,
} from "./flow-marks.ts";
import { gapLegend } from "./glyphs.ts";
import { closeUpsAround, drawMap, drawWhole, mapWindow, showsEveryArrow, titleOf } from "./layout.ts";
import { routeLegend } from "./overlay.ts";
import { drawOverview, grainOf, widenRivers } from "./overview.ts";
import { nameCell } from "./places.ts";
import { type Field, type Grain, Pool } from "./pool.ts";
import { routeFrom } from "./route.ts";
import { indexAt, placeAt, placeOf, type Sheet, sheetOf } from "./sheet.ts";
import { ON_LOOP, survey, withLoops, withMoves } from "./survey.ts";
import type { BoardWindow } from "./window.ts";

export interface FlowMapOptions extends Omit<ArrowBoardOptions, "map"> {
  /** What the colours show. The default is `"basins"`. */
  map?: ArrowMap | undefined;
  signal?: AbortSignal | undefined;
}

/** The answers that the picture is drawn from. */
export interface FlowSource {
  board: ArrowBoard;
  /** `loops` are the names of the first few. */
  count(listed: number): Promise<{ summary: ArrowSummary; loops: number[] }>;
  /** `pass` and `passes` are for telling the progress. */
  sweep(
    request: { kind: ArrowMap; largest: Ranking },
    pass: number,
    passes: number,
  ): AsyncIterable<Block<Plane>>;
}

/** A plane as the picture keeps it. */
interface Layer {
  pool: Pool;
  close: Field;
  largest: ReturnType<Ranking["best"]>;
}

type Layers = Partial<Record<ArrowMap, Layer>>;

const MAP_SIDE = 900;

/** Whether a map takes more than an analysis has. */
export function needsPlanes(board: ArrowBoard, map: ArrowMap): boolean {
  requireMap(map);
  return map === "upstream" || sheetOf(board).isNetwork;
}

export async function drawFlowMap(source: FlowSource, options: FlowMapOptions): Promise<string> {
  const { board } = source;
  const { map = "basins", path, signal } = options;
  const route = path ? routeFrom(board, path) : undefined;
  const { summary, loops: listed } = await source.count(LISTED_LOOPS);
  const loops = summary.cycles <= LISTED_LOOPS ? listed : [];
  const longest = summary.longestCycles.slice(0, NAMED_CYCLES);

  const plain = sheetOf(board);
  const isSmall = showsEveryArrow(plain);
  const focus = isSmall ? undefined : (route?.start ?? longest[0]?.cell);
  const closeUps = focus ? closeUpsAround(plain, placeOf(plain, focus)) : [];
  const overview = mapWindow(plain, MAP_SIDE);
  const shown = isSmall ? [wholeOf(plain)] : closeUps.slice(0, 1).map(cellsOf);
  const sheet = await withMoves(plain, shown, signal);
  const probes = longest
    .map(({ cell }) => placeOf(sheet, cell))
    .map(([left, top]) => ({ left, top, columns: 1, rows: 1 }));
  const grain = grainOf(sheet, overview);
  const layers = await gather(source, sheet, summary, { map, grain, windows: [...shown, ...probes], signal });

  const names = { largest: layers.basins?.largest.map(({ cell }) => cell) ?? [], loops };
  const marks = [...loopMarks(sheet, summary, layers), ...outletMarks(sheet, summary, layers, map, names)];
  const colourBy = (field: (layer: Layer) => Field, pooled: number) =>
    colouringFor(map, summary, layers, names, field, pooled);
  const pooled = isSmall ? 1 : grain[0] * grain[1];
  // The close-ups have the map's scale, so that one legend serves all.
  const scene = { sheet, route, colouring: colourBy(({ close }) => close, pooled) };
  const drawLarge = () => {
    if (layers.upstream && sheet.isNetwork) widenRivers(layers.upstream.pool, mostUpstream(layers), overview);
    return drawMap(scene, {
      map: overview,
      cells: drawOverview(
        sheet,
        colourBy(({ pool }) => pool.at, pooled),
        grain,
        overview,
      ),
      note: pooled > 1 && `${grain.map((cells) => formatCount(cells)).join(" × ")} cells a pixel`,
      marks: [
        drawLoopDots(
          overview,
          loops.map((name) => placeAt(sheet, name)),
        ),
        ...drawMarks(overview, marks),
      ],
      closeUps,
      around: route ? "the start" : "loop A",
    });
  };
  return picture({
    title: options.title ?? titleOf(sheet),
    subtitle: describeFlow(summary),
    ...(isSmall ? drawWhole(scene, (window) => drawMarks(window, marks)) : drawLarge()),
    legend: [
      ...scene.colouring.legend,
      ...gapLegend(summary, shown.length > 0),
      ...marks.map(({ text, colour, label }): LegendEntry => ({ shape: "badge", text, colour, label })),
      ...(isSmall ? [] : loopDotsLegend(loops.length, longest.length)),
      ...(route ? routeLegend(sheet, route, isSmall) : []),
    ],
  });
}

const mostUpstream = ({ upstream }: Layers) => upstream?.largest[0]?.size ?? 1;

function cellsOf({ x, y, width, height, cellWidth, cellHeight }: BoardWindow): Window {
  return { left: x, top: y, columns: Math.round(width / cellWidth), rows: Math.round(height / cellHeight) };
}

async function gather(
  source: FlowSource,
  sheet: Sheet,
  { cycles, returning, noData, cells }: ArrowSummary,
  {
    map,
    grain,
    windows,
    signal,
  }: { map: ArrowMap; grain: Grain; windows: Window[]; signal: AbortSignal | undefined },
): Promise<Layers> {
  // The steps tell which cells are on a loop.
  const kinds = new Set<ArrowMap>([map, map === "steps" ? map : "upstream", cycles > 0 ? "steps" : map]);
  // Pooling loops keeps them in sight, unless they would then cover the map.
  const areLoopsRare = returning * grain[0] * grain[1] < cells / 20;
  const layers: Layers = {};
  for (const [pass, kind] of [...kinds].entries()) {
    const keepsLargest = kind === "upstream" || (kind === "steps" && areLoopsRare);
    const pool = new Pool(sheet, grain, keepsLargest ? "largest" : "first");
    const largest = new Ranking(kind === "basins" ? NAMED_BASINS : 1);
    let blocks = source.sweep({ kind, largest }, pass, kinds.size);
    if (kind === "steps" && cycles > 0)
      blocks = withLoops(sheet.board, blocks, { hasHoles: noData > 0, signal });
    const close = await survey(sheet, blocks, pool, windows);
    layers[kind] = { pool, close, largest: largest.best() };
  }
  return layers;
}

function colouringFor(
  map: ArrowMap,
  summary: ArrowSummary,
  layers: Layers,
  names: BasinNames,
  fieldOf: (layer: Layer) => Field,
  pooled: number,
): Colouring {
  const [upstream, basins, steps] = [layers.upstream, layers.basins, layers.steps].map((layer) =>
    layer ? fieldOf(layer) : () => 0,
  );
  const isOnLoop = (index: number) => steps(index) >= ON_LOOP;
  if (map === "steps")
    return bySteps(summary, Math.max(summary.longestExit, summary.longestTail, 1), steps, isOnLoop);
  const flow = { summary, most: mostUpstream(layers), pooled, upstream, isOnLoop };
  return map === "upstream" ? byUpstream(flow) : byOutlet(flow, basins, names);
}

/** The outlets of the largest basins, or else the cell with the most upstream. */
function outletMarks(
  sheet: Sheet,
  summary: ArrowSummary,
  layers: Layers,
  map: ArrowMap,
  names: BasinNames,
): Mark[] {
  const largest = map === "steps" ? [] : (layers[map]?.largest ?? []);
  return largest.flatMap(({ cell: index, size, cycleLength }, rank) => {
    const cell: Cell = sheet.board.cellAt(index);
    const isSpeck = rank > 0 && size < largest[0].size / 200;
    if (cycleLength > 0 || isSpeck) return [];
    const isLoop = names.loops.includes(index) || (summary.cycles > names.loops.length && map === "upstream");
    const what = map === "basins" ? "outlet" : isLoop ? "most upstream" : "main outlet";
    const label = `${what} at ${nameCell(sheet, cell)}: ${describeSize(size, summary)}`;
    const colour = map === "basins" ? basinColour(names, rank) : INK;
    return [{ place: placeAt(sheet, index), text: String(rank + 1), colour, label }];
  });
}

function loopMarks(sheet: Sheet, summary: ArrowSummary, { upstream }: Layers): Mark[] {
  return summary.longestCycles.slice(0, NAMED_CYCLES).map(({ length, cell }, rank) => {
    const place = placeOf(sheet, cell);
    // On a loop, the count is that of its whole basin.
    const basin = upstream ? `: ${describeSize(upstream.close(indexAt(sheet, place)), summary)}` : "";
    const label = `loop of ${formatCount(length)} at ${nameCell(sheet, cell)}${basin}`;
    return { place, text: "ABCDE"[rank], colour: VERMILION, label };
  });
}
