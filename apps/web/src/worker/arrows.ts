import {
  type ArrowAnalysis,
  type ArrowBoard,
  type ArrowView,
  type ArrowViewer,
  type ArrowViewportOptions,
  type Basins,
  type Cell,
  type Compass,
  countUpstream,
  createArrowViewer,
  eliminationAfter,
  findBasins,
  type Gauge,
  type GenerateOptions,
  generateArrowBoard,
  KorakError,
  type Plane,
  playElimination,
  readArrowBoard,
  requireWhole,
  tracePath,
  type Wrap,
} from "@korak/library/browser";
import { readContent } from "./content.ts";
import { fastestEngine, onFastest } from "./engine.ts";
import type { Content, Reporter, Warning } from "./protocol.ts";

/** What the user has said about how a board is to be read. */
export interface Reading {
  compass?: Compass | undefined;
  encoding?: string | undefined;
  firstRow?: "north" | "south" | undefined;
  crs?: string | undefined;
  noData?: number | undefined;
  base?: 0 | 1 | undefined;
  wrap?: Wrap | undefined;
}

export type ArrowSource = { generate: GenerateOptions } | { content: Content; reading: Reading };

/** A rectangle of the grid, with both ends included. */
export type Bounds = [topLeft: Cell, bottomRight: Cell];

type Region = "basin" | "catchment";

interface FrameRequest extends Omit<ArrowViewportOptions, "spotlight"> {
  path?: Cell | undefined;
  gauge?: Cell | undefined;
  view: ArrowView;
  legendWidth: number;
  /** Whether the basin of `path` stands out. The catchment of `gauge` always does. */
  withBasin: boolean;
}

/** A link can ask for any size, and a tab that runs out of memory is closed without a word. */
const MOST_GENERATED_CELLS = 8192 ** 2;
const LISTED_BASINS = 5;
/** A click takes a tributary that is nearer, if it has this share of the main river. */
const RIVER_SHARE = 1 / 4;

export async function arrowBoardOf(source: ArrowSource): Promise<[ArrowBoard, Warning[]]> {
  if ("content" in source) {
    const { content, reading } = source;
    const { engine } = await fastestEngine();
    return readContent(content, (bytes, options) =>
      readArrowBoard(bytes, { ...options, ...reading, engine }),
    );
  }
  const { width, height } = source.generate;
  const cells = requireWhole("the width", width, 1) * requireWhole("the height", height, 1);
  requireWhole("the number of cells to generate in a browser", cells, 1, MOST_GENERATED_CELLS);
  return [generateArrowBoard(source.generate), []];
}

/** It stays in the worker that opened it; the page gets only frames. */
let analysis: ArrowAnalysis;
let viewer: ArrowViewer;

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

/** Each cell's basin. The viewer has it already for a river network. */
const basinPlane = once(async () => {
  const [{ basins }, { engine }] = await Promise.all([viewer.planes(), fastestEngine()]);
  return basins?.plane ?? ((await findBasins(analysis.board, { engine, plane: true })).plane as Plane);
});

/** In km². None where the board has no place on the ground, or the tab no room for them. */
async function upstreamAreas(plane: boolean) {
  const { engine } = await fastestEngine();
  return countUpstream(analysis.board, { engine, weights: "area", plane }).catch((error) => {
    if (!(error instanceof KorakError || error instanceof RangeError)) throw error;
  });
}

const areaPlane = once(async () => (await upstreamAreas(true))?.plane);

let lastCatchment: { index: number; found: Promise<Basins> } | undefined;

/** The page asks about one catchment at a time, for every frame. */
function catchmentOf(cell: Cell): Promise<Basins> {
  const { board } = analysis;
  const index = board.indexOf(...cell);
  if (lastCatchment?.index !== index) {
    const found = fastestEngine().then(({ engine }) =>
      findBasins(board, { engine, at: [cell], plane: true }),
    );
    lastCatchment = { index, found };
  }
  return lastCatchment.found;
}

/** Tells by its index whether a cell is in the basin, or in the catchment, of another. */
async function regionOf(cell: Cell, region: Region): Promise<(index: number) => boolean> {
  const labels = region === "basin" ? await basinPlane() : ((await catchmentOf(cell)).plane as Plane);
  const label = labels[analysis.board.indexOf(...cell)];
  return (index) => labels[index] === label;
}

/** The bounds of the cells that `each` visits. */
function boundsOf(each: (visit: (index: number) => void) => void): Bounds {
  const { width } = viewer.layout;
  let [left, right, first, last] = [width, 0, Infinity, 0];
  each((index) => {
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
    first = Math.min(first, index);
    last = Math.max(last, index);
  });
  return [
    [left, Math.floor(first / width)],
    [right, Math.floor(last / width)],
  ];
}

const named = (cell: Cell) => ({ cell, name: viewer.nameCell(cell) });

export const tasks = {
  async openArrows(source: ArrowSource, { progress }: Reporter) {
    const [[board, warnings]] = await Promise.all([arrowBoardOf(source), fastestEngine()]);
    const [result, run] = await onFastest((engine) => engine.analyzeArrows(board, { onProgress: progress }));
    analysis = result;
    viewer = createArrowViewer(result, await fastestEngine());
    return { summary: result.summary, grid: viewer.layout, warnings, run };
  },

  async drawFrame({ view, withBasin, ...options }: FrameRequest) {
    const { board } = analysis;
    // The page cannot tell that a cell has no data; `describeCell` says so.
    const [path, gauge] = [options.path, options.gauge].map((cell) =>
      cell && board.contains(...cell) ? cell : undefined,
    );
    const spotlight = gauge
      ? await regionOf(gauge, "catchment")
      : path && withBasin
        ? await regionOf(path, "basin")
        : undefined;
    return { ...(await viewer.draw(view, { ...options, path, gauge, spotlight })), view };
  },

  describeCell({ cell }: { cell: Cell }) {
    return { ...named(cell), ...analysis.board.arrowAt(...cell), ...tracePath(analysis.board, ...cell) };
  },

  async describeBasin({ cell }: { cell: Cell }) {
    const { board } = analysis;
    const index = board.indexOf(...cell);
    const [{ upstream }, basins] = await Promise.all([viewer.planes(), basinPlane()]);
    const [end, areas] = [basins[index], await areaPlane()];
    return {
      ...named(cell),
      upstream: upstream.at(index),
      size: upstream.at(end),
      areas: areas && { upstream: areas[index], basin: areas[end] },
      end: named(board.cellAt(end)).name,
      cycleLength: tracePath(board, ...board.cellAt(end)).cycleLength,
    };
  },

  /** The nearest cell of the largest river nearby, or of one that is nearly as large. */
  async findRiver({ cell: [x, y], radius }: { cell: Cell; radius: number }) {
    const { width, height } = analysis.board;
    const { upstream } = await viewer.planes();
    const near: { cell: Cell; count: number; distance: number }[] = [];
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, height - 1); row++) {
      for (let column = Math.max(x - radius, 0); column <= Math.min(x + radius, width - 1); column++) {
        const distance = Math.hypot(column - x, row - y);
        near.push({ cell: [column, row], count: upstream.at(row * width + column), distance });
      }
    }
    const most = near.reduce((largest, { count }) => Math.max(largest, count), 0);
    return near
      .filter(({ count }) => count >= most * RIVER_SHARE)
      .reduce((best, it) => (it.distance < best.distance ? it : best)).cell;
  },

  async describeCatchment({ cell }: { cell: Cell }) {
    const [gauge] = (await catchmentOf(cell)).points as Gauge[];
    return { ...gauge, ...named(cell) };
  },

  async outlineCatchment({ cell }: { cell: Cell }) {
    const notes: string[] = [];
    const onWarning = (message: string) => notes.push(message);
    const { engine } = await fastestEngine();
    const { bytes } = await findBasins(analysis.board, { engine, at: [cell], format: "geojson", onWarning });
    return { blob: new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/geo+json" }), notes };
  },

  /** Where the path from a cell, its basin or its catchment lies. */
  async locate({ cell, what }: { cell: Cell; what: "path" | Region }) {
    const { board } = analysis;
    const start = board.indexOf(...cell);
    if (what !== "path") {
      const isWithin = await regionOf(cell, what);
      return boundsOf((visit) => {
        for (let index = 0; index < board.cells; index++) if (isWithin(index)) visit(index);
      });
    }
    const { length } = tracePath(board, ...cell);
    return boundsOf((visit) => {
      for (let [index, left] = [start, length]; left > 0; left--, index = board.successor(index))
        visit(index);
    });
  },

  measureAreas: async (_: object) => ({ largest: (await upstreamAreas(false))?.max }),

  async listBasins(_: object) {
    const { engine } = await fastestEngine();
    return findBasins(analysis.board, { engine, top: LISTED_BASINS });
  },

  settleElimination({ starts }: { starts: Cell[] }) {
    return playElimination(analysis, starts);
  },

  /** The game after a number of moves, played from the start so that stepping back needs no history. */
  stepElimination({ starts, moves }: { starts: Cell[]; moves: number }) {
    return eliminationAfter(analysis, starts, moves);
  },
};
