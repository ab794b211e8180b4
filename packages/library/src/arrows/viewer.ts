import { type ArrowAnalysis, asCell, type CellOrIndex, requireAnalysis } from "@korak/core-ts";
import {
  type ArrowView,
  type ArrowViewportOptions,
  drawArrowViewport,
  drawLegend,
  type FlowPlanes,
  flowPlanesOf,
  nameCell,
  orderLayerOf,
  sheetOf,
} from "@korak/render";
import { type EngineOption, engineFor } from "./questions.ts";

export interface ArrowViewer {
  /** The board as it is laid out, where a successor array's one row is broken into many. */
  layout: { width: number; height: number; isList: boolean; isNetwork: boolean };
  /** The upstream counts and basins behind the colours, worked out when first needed. */
  planes(): Promise<FlowPlanes>;
  nameCell(cell: CellOrIndex): string;
  draw(
    view: ArrowView,
    look: ArrowViewportOptions & { legendWidth: number },
  ): Promise<Omit<ReturnType<typeof drawArrowViewport>, "legend"> & { legend: string }>;
}

/** Draws a board frame by frame, for an app that pans and zooms. */
export function createArrowViewer(analysis: ArrowAnalysis, options: EngineOption = {}): ArrowViewer {
  requireAnalysis(analysis);
  const engine = engineFor(analysis.board, options);
  const sheet = sheetOf(analysis.board);
  const { width, height, isList, isNetwork } = sheet;
  let made: Promise<FlowPlanes> | undefined;
  const planes = () => (made ??= flowPlanesOf(engine, analysis.board));
  let orders: ReturnType<typeof orderLayerOf> | undefined;
  return {
    layout: { width, height, isList, isNetwork },
    planes,
    nameCell: (cell) => nameCell(sheet, asCell(analysis.board, cell)),
    async draw(view, look) {
      const hasOrders = look.map === "streams";
      if (hasOrders) orders ??= orderLayerOf(engine, analysis.board);
      const needsPlanes = hasOrders || look.map === "upstream" || isNetwork;
      const rivers = needsPlanes ? { ...(await planes()), orders: await orders } : undefined;
      const frame = drawArrowViewport(analysis, view, look, rivers);
      return { ...frame, legend: drawLegend(frame.legend, { width: look.legendWidth }) };
    },
  };
}
