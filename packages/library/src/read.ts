import {
  type ArrowBoard,
  type ArrowOptions,
  type Cell,
  type Compass,
  checkMemory,
  checkRunOptions,
  type Engine,
  InputError,
  type NamedCell,
  type PathQuery,
  quote,
  requireArrowBoard,
  type Wrap,
} from "@korak/core-ts";
import * as formats from "@korak/formats";
import type { PointOptions } from "@korak/formats/points";
import { wasmEngine } from "#platform";

function checkReadOptions(options: formats.ReadOptions): void {
  checkRunOptions(options);
  if (options.file == null || typeof options.file === "string") return;
  throw new InputError(`the file's name must be text, not ${quote(options.file)}`);
}

export interface ArrowBoardOptions
  extends ArrowOptions,
    formats.NumberOptions,
    Omit<formats.ReadOptions, "file"> {
  /** By default the letters tell the alphabet. */
  compass?: Compass | undefined;
  /** Joins opposite edges. By default only a raster that spans all 360° has its east and west joined. */
  wrap?: Wrap | "none" | undefined;
  /** It parses clean text, and tries the encodings. With the reference engine no WebAssembly is used. */
  engine?: Engine | undefined;
}

/** @internal The options, checked and with their engine. */
export function withEngine<Options extends ArrowBoardOptions>(
  options: Options,
): Options & { engine: Engine } {
  checkReadOptions(options);
  const engine = options.engine ?? wasmEngine;
  checkMemory(options);
  if (typeof engine.analyzeArrows === "function") return { ...options, engine };
  throw new InputError(`the engine must be wasmEngine or referenceEngine, not ${quote(engine)}`);
}

/** @internal */
export function wrapped(board: ArrowBoard, { wrap }: Pick<ArrowBoardOptions, "wrap">): ArrowBoard {
  return wrap === undefined ? board : board.withWrap(wrap === "none" ? undefined : wrap);
}

/** Reads an arrow board from text, CSV, JSON, a Python list, a raster or a successor array. */
export async function readArrowBoard(
  source: formats.ByteSource,
  options: ArrowBoardOptions & formats.ReadOptions = {},
): Promise<ArrowBoard> {
  return wrapped(await formats.readAnyArrowBoard(source, withEngine(options)), options);
}

/** A board from rows of cells, such as `[["J2", "Z1"], ["V2", "V1"]]`. */
export function arrowBoardFromRows(
  rows: readonly (readonly string[])[],
  options: Pick<ArrowBoardOptions, "compass" | "wrap" | "onWarning" | "onWarningAt"> = {},
): ArrowBoard {
  checkReadOptions(options);
  return wrapped(formats.arrowBoardFromRows(rows, options), options);
}

/** A board from numbers in memory: a successor array, or with `width` a direction raster, row after row. */
export async function arrowBoardFromArray(
  values: ArrayLike<number | bigint>,
  options: Omit<ArrowBoardOptions, "compass"> & { width?: number | undefined } = {},
): Promise<ArrowBoard> {
  const checked = withEngine(options);
  const { boardOfRaster, rasterOfArray } = await import("@korak/formats/flows");
  return wrapped(await boardOfRaster(rasterOfArray(values, options.width), checked), options);
}

/** Reads the players' first cells, for `playElimination`. */
export async function readStarts(
  source: formats.ByteSource,
  options: formats.ReadOptions = {},
): Promise<Cell[]> {
  checkReadOptions(options);
  return (await import("@korak/formats/points")).readStarts(source, options);
}

/** Reads a table of questions about paths, for the index of `indexPaths`. */
export async function readQueries(
  source: formats.ByteSource,
  board: ArrowBoard,
  options: formats.ReadOptions = {},
): Promise<PathQuery[]> {
  requireArrowBoard(board);
  checkReadOptions(options);
  return (await import("@korak/formats/queries")).readQueries(source, board, options);
}

/** Reads cells or map coordinates, such as those of gauges, as cells of a board. */
export async function readPoints(
  source: formats.ByteSource,
  board: ArrowBoard,
  options: PointOptions = {},
): Promise<NamedCell[]> {
  requireArrowBoard(board);
  checkReadOptions(options);
  return (await import("@korak/formats/points")).readPoints(source, board, options);
}

/** Reads a race board from JSON, YAML, CSV or a list of jumps. The content tells which. */
export const readRaceBoard: typeof formats.readRaceBoard = async (source, options = {}) => {
  checkReadOptions(options);
  return formats.readRaceBoard(source, options);
};

/** Reads moves such as `"N3"`, for `Kangaroo.travel`. */
export const readKangarooMoves: typeof formats.readKangarooMoves = async (source, options = {}) => {
  checkReadOptions(options);
  return formats.readKangarooMoves(source, options);
};

/** The text of a file's bytes, as the readers get it. */
export const readText: typeof formats.readText = async (source, options = {}) => {
  checkReadOptions(options);
  return formats.readText(source, options);
};
