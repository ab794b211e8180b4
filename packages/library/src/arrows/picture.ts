import { type ArrowBoard, type ArrowOptions, InputError, withinProgress } from "@korak/core-ts";
import { type ArrowBoardOptions, type ArrowMap, drawArrowMapOn, drawStreamMapOn } from "@korak/render";
import { type GaugeOptions, gaugeQuestion } from "./gauges.ts";
import { thresholdOn } from "./measures.ts";
import { type EngineOption, engineFor } from "./questions.ts";
import { outlineGauges } from "./vectors.ts";

export interface DrawMapOptions
  extends ArrowBoardOptions<ArrowMap>,
    ArrowOptions,
    EngineOption,
    GaugeOptions {}

/**
 * Works out what a map needs and draws it, as SVG. A raster that stays in its file is read in passes,
 * unless there is a `path` to follow. With `at` or `threshold`, the map is that of the streams.
 */
export async function drawArrowMap(board: ArrowBoard, options: DrawMapOptions = {}): Promise<string> {
  const engine = engineFor(board, options);
  const { at, snap, threshold: given } = options;
  const hasStreams = [at, snap, given].some((option) => option !== undefined);
  const { map = hasStreams ? "streams" : "basins" } = options;
  if (map !== "streams") {
    if (hasStreams) throw new InputError('{ at }, { snap } and { threshold } are for { map: "streams" }');
    return drawArrowMapOn(engine, board, { ...options, map });
  }
  const threshold = given === undefined ? undefined : await thresholdOn(board, options);
  const question = await gaugeQuestion(board, {
    at,
    snap,
    threshold: snap === undefined ? undefined : given,
  });
  const share = question ? 0.5 : 0;
  const { points, borders } = question
    ? await outlineGauges(engine, board, question, withinProgress(options, 0, share))
    : { points: [], borders: [] };
  return drawStreamMapOn(engine, board, { ...withinProgress(options, share, 1), points, borders, threshold });
}
