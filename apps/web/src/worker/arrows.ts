import {
  type ArrowAnalysis,
  type ArrowBoard,
  type ArrowView,
  type ArrowViewer,
  type ArrowViewportOptions,
  type Cell,
  type Compass,
  countUpstream,
  createArrowViewer,
  eliminationAfter,
  findBasins,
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

interface FrameRequest extends Omit<ArrowViewportOptions, "spotlight"> {
  view: ArrowView;
  legendWidth: number;
  /** Whether the basin of `path` stands out. */
  withBasin: boolean;
}

/** A link can ask for any size, and a tab that runs out of memory is closed without a word. */
const MOST_GENERATED_CELLS = 8192 ** 2;
const LISTED_BASINS = 5;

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
    const path = options.path && board.contains(...options.path) ? options.path : undefined;
    const basins = path && withBasin ? await basinPlane() : undefined;
    const basin = path && basins?.[board.indexOf(...path)];
    const spotlight = basins && ((index: number) => basins[index] === basin);
    return { ...(await viewer.draw(view, { ...options, path, spotlight })), view };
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

  /** Where the path from a cell, or its basin, lies. */
  async locate({ cell, what }: { cell: Cell; what: "path" | "basin" }) {
    const { board } = analysis;
    const start = board.indexOf(...cell);
    if (what === "basin") {
      const basins = await basinPlane();
      return boundsOf((visit) => {
        for (let index = 0; index < basins.length; index++) if (basins[index] === basins[start]) visit(index);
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
