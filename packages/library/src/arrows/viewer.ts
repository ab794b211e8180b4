import { type ArrowAnalysis, type Cell, requireAnalysis } from "@korak/core-ts";
import {
  type ArrowView,
  type ArrowViewportOptions,
  drawArrowViewport,
  drawLegend,
  type FlowPlanes,
  flowPlanesOf,
  nameCell,
  sheetOf,
} from "@korak/render";
import { type EngineOption, engineFor } from "./questions.ts";

/** Draws a board frame by frame, for an app that pans and zooms. */
export function createArrowViewer(analysis: ArrowAnalysis, options: EngineOption = {}) {
  requireAnalysis(analysis);
  const engine = engineFor(analysis.board, options);
  const sheet = sheetOf(analysis.board);
  const { width, height, isList, isNetwork } = sheet;
  let made: Promise<FlowPlanes> | undefined;
  const planes = () => (made ??= flowPlanesOf(engine, analysis.board));
  return {
    /** The board as it is laid out, where a successor array's one row is broken into many. */
    layout: { width, height, isList, isNetwork },
    /** The upstream counts and basins behind the colours, worked out when first needed. */
    planes,
    nameCell: (cell: Cell) => nameCell(sheet, cell),
    async draw(view: ArrowView, look: ArrowViewportOptions & { legendWidth: number }) {
      const frame = drawArrowViewport(
        analysis,
        view,
        look,
        look.map === "upstream" || isNetwork ? await planes() : undefined,
      );
      return { ...frame, legend: drawLegend(frame.legend, { width: look.legendWidth }) };
    },
  };
}
