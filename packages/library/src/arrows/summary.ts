import {
  type ArrowBoard,
  type ArrowOptions,
  type ArrowSummary,
  CYCLES,
  DEFAULT_MEMORY,
  type Engine,
  type Fold,
  MemoryError,
  STEPS,
  summaryOf,
  withinProgress,
} from "@korak/core-ts";
import { encodeAnalysis } from "../encode.ts";
import { deliverFile, type FileOptions, formatOf, streamOf } from "./output.ts";
import { type EngineOption, engineFor } from "./questions.ts";

type Format = "csv" | "npy";

export interface SummaryOptions extends ArrowOptions, EngineOption, Omit<FileOptions<Format>, "compress"> {}

/** What an analysis with whole planes takes at most, with the board itself. */
const PLANE_BYTES_PER_CELL = 16;

/**
 * The `summary` of an analysis, without the planes: sooner, and in much less memory. With `out` or `format`
 * it also writes every cell's steps and cycle, as `encodeAnalysis` does.
 */
export async function summarizeArrows(
  board: ArrowBoard,
  options: SummaryOptions = {},
): Promise<ArrowSummary & { bytes?: Uint8Array }> {
  const engine = engineFor(board, options);
  const format = formatOf<Format>(options, ["csv", "npy"]);
  const summarize = async (options: ArrowOptions) =>
    summaryOf(board, await engine.arrows.pathStats(board, 0, options));
  if (format === undefined) return summarize(options);

  const { memory = DEFAULT_MEMORY } = options;
  const isRaster = board.traits.reach === 1;
  if (isRaster && board.cells * PLANE_BYTES_PER_CELL > memory) {
    const file = await deliverFile(
      board,
      format,
      streamedFile(engine, board, format, withinProgress(options, 0, 0.8)),
      options,
    );
    return { ...(await summarize(withinProgress(options, 0.8, 1))), ...file };
  }
  const analysis = await engine.analyzeArrows(board, withinProgress(options, 0, 0.5));
  const pieces = encodeAnalysis(analysis, format, withinProgress(options, 0.5, 1));
  return { ...analysis.summary, ...(await deliverFile(board, format, streamOf(pieces), options)) };
}

async function* streamedFile(engine: Engine, board: ArrowBoard, format: Format, options: ArrowOptions) {
  const { requireRoomForBand, streamedAnalysisCsv, streamedAnalysisNpy } = await import(
    "@korak/formats/flows"
  );
  const bandsOf = (fold: Fold, options: ArrowOptions) =>
    engine.arrows.fold(board, fold, { delivery: "bands" }, options);
  if (format === "npy") {
    const [first, second] = [withinProgress(options, 0, 0.5), withinProgress(options, 0.5, 1)];
    return yield* streamedAnalysisNpy(board, bandsOf(STEPS, first), bandsOf(CYCLES, second));
  }
  // A line has both values, so two folds run side by side, each in half of the memory.
  const { memory = DEFAULT_MEMORY } = options;
  requireRoomForBand(board, board.cells < 2 ** 31 ? 8 : 16, memory);
  const half = { ...options, memory: Math.ceil(memory / 2) };
  try {
    yield* streamedAnalysisCsv(
      board,
      bandsOf(STEPS, half),
      bandsOf(CYCLES, { ...half, onProgress: undefined }),
    );
  } catch (error) {
    if (!(error instanceof MemoryError)) throw error;
    throw new MemoryError(
      "a .csv needs the rims of the board's tiles twice",
      2 * error.needed,
      "write a .npy",
    );
  }
}
