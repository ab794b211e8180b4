import {
  type ArrowView,
  type ArrowViewportOptions,
  drawArrowViewport,
  drawLegend,
  eliminationAfter,
  type FlowPlanes,
  flowPlanesOf,
  requireWhole,
  sheetOf,
} from "@korak/library/apps";
import {
  type ArrowAnalysis,
  type ArrowBoard,
  type Cell,
  type Compass,
  type GenerateOptions,
  generateArrowBoard,
  playElimination,
  readArrowBoard,
  tracePath,
  type Wrap,
} from "@korak/library/browser";
import { readContent } from "./content.ts";
import { fastestEngine, timed } from "./engine.ts";
import type { Content, Reporter } from "./protocol.ts";

/** What the user has said about how a board is to be read. */
export interface Reading {
  compass?: Compass | undefined;
  encoding?: string | undefined;
  noData?: number | undefined;
  base?: 0 | 1 | undefined;
  wrap?: Wrap | undefined;
}

export type ArrowSource = { generate: GenerateOptions } | { content: Content; reading: Reading };

/** A link can ask for any size, and a tab that runs out of memory is closed without a word. */
const MOST_GENERATED_CELLS = 8192 ** 2;

export async function arrowBoardOf(source: ArrowSource): Promise<[board: ArrowBoard, warnings: string[]]> {
  if ("content" in source) {
    const { content, reading } = source;
    const engine = await fastestEngine();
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
/** Worked out for the first frame that shows rivers. */
let planes: FlowPlanes | undefined;

export const tasks = {
  async openArrows(source: ArrowSource, { progress }: Reporter) {
    const [[board, warnings], engine] = await Promise.all([arrowBoardOf(source), fastestEngine()]);
    const [result, ms] = await timed(() => engine.analyzeArrows(board, { onProgress: progress }));
    analysis = result;
    const { width, height, isList, isNetwork } = sheetOf(result.board);
    return {
      summary: result.summary,
      sheet: { width, height, isList, isNetwork },
      warnings,
      engine: engine.name,
      ms,
    };
  },

  async drawFrame({
    view,
    legendWidth,
    ...options
  }: ArrowViewportOptions & { view: ArrowView; legendWidth: number }) {
    const { board } = analysis;
    if (options.map === "upstream" || sheetOf(board).isNetwork)
      planes ??= await flowPlanesOf(await fastestEngine(), board);
    // The page cannot tell that a cell has no data; `describeCell` says so.
    const path = options.path && board.contains(...options.path) ? options.path : undefined;
    const { pixels, overlay, legend } = drawArrowViewport(analysis, view, { ...options, path }, planes);
    return { view, pixels, overlay, legend: drawLegend(legend, { width: legendWidth }) };
  },

  describeCell({ cell }: { cell: Cell }) {
    return { cell, ...analysis.board.arrowAt(...cell), ...tracePath(analysis.board, ...cell) };
  },

  settleElimination({ starts }: { starts: Cell[] }) {
    return playElimination(analysis, starts);
  },

  /** The game after a number of moves, played from the start so that stepping back needs no history. */
  stepElimination({ starts, moves }: { starts: Cell[]; moves: number }) {
    return eliminationAfter(analysis, starts, moves);
  },
};
