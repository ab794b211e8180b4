import {
  type ArrowBoard,
  type ArrowOptions,
  BASINS,
  inMemory,
  STEPS,
  summaryOf,
  upstreamSum,
  withinProgress,
} from "@korak/core-ts";
import { drawArrowBoard, drawFlowMap, type FlowMapOptions, needsPlanes } from "@korak/render";
import { type EngineOption, engineFor } from "./questions.ts";

export interface DrawMapOptions extends FlowMapOptions, ArrowOptions, EngineOption {}

const CENSUS_SHARE = 0.25;

/**
 * Works out what a map needs and draws it, as SVG. A raster that stays in its file is read in passes,
 * unless there is a `path` to follow.
 */
export async function drawArrowMap(board: ArrowBoard, options: DrawMapOptions = {}): Promise<string> {
  const engine = engineFor(board, options);
  const { map = "basins", path } = options;
  if (!needsPlanes(board, map) && map !== "upstream") {
    return drawArrowBoard(await engine.analyzeArrows(board, options), { ...options, map });
  }
  const whole = path ? await inMemory(board, { signal: options.signal }) : board;
  const shareAt = (pass: number, passes: number) => CENSUS_SHARE + ((1 - CENSUS_SHARE) * pass) / passes;
  return drawFlowMap(
    {
      board: whole,
      async count(listed) {
        const census = await engine.arrows.pathStats(whole, listed, withinProgress(options, 0, CENSUS_SHARE));
        return {
          summary: summaryOf(whole, census),
          loops: census.first.loops.best().map(({ cell }) => cell),
        };
      },
      sweep(request, pass, passes) {
        const share = withinProgress(options, shareAt(pass, passes), shareAt(pass + 1, passes));
        const { kind, largest } = request;
        const fold = { upstream: upstreamSum(), basins: BASINS, steps: STEPS }[kind];
        const rankings = { upstream: { largest }, basins: { basins: largest }, steps: {} }[kind];
        return engine.arrows.fold(whole, fold, { ...rankings, delivery: "bands" }, share);
      },
    },
    options,
  );
}
