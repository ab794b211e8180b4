import type { ArrowBoard, ArrowOptions } from "@korak/core-ts";
import { type ArrowBoardOptions, type ArrowMap, drawArrowMapOn } from "@korak/render";
import { type EngineOption, engineFor } from "./questions.ts";

export interface DrawMapOptions extends ArrowBoardOptions<ArrowMap>, ArrowOptions, EngineOption {}

/**
 * Works out what a map needs and draws it, as SVG. A raster that stays in its file is read in passes,
 * unless there is a `path` to follow.
 */
export async function drawArrowMap(board: ArrowBoard, options: DrawMapOptions = {}): Promise<string> {
  return drawArrowMapOn(engineFor(board, options), board, options);
}
