import { availableParallelism } from "node:os";
import {
  type ArrowAnalysis,
  type ArrowBoard,
  type BasinOptions,
  InputError,
  type LoadArrowOptions,
  loadArrowBoard,
} from "@korak/library";
import { onEngine } from "../engines.ts";
import type { EngineFlags } from "../options.ts";
import { withCleanUp } from "../terminal/interrupt.ts";
import { printNote, printWarning } from "../terminal/messages.ts";
import type { BoardFlags } from "./flags.ts";

const DEFAULT_POOL_SIZE = 4;

export interface OutputFlags extends BoardFlags {
  out?: string;
  compress?: "deflate" | "none";
}

type QuestionOptions = Omit<BasinOptions, "format" | "plane"> & Pick<LoadArrowOptions, "onWarning">;

/** A raster that is too large for `--memory` stays in its file. */
export async function openBoard(
  path: string,
  flags: BoardFlags,
  more: LoadArrowOptions = {},
): Promise<ArrowBoard> {
  // GeoTIFF tiles are packed and unpacked on Node's pool, which reads its size when it is first used.
  process.env.UV_THREADPOOL_SIZE ??= String(
    Math.max(flags.threads ?? availableParallelism(), DEFAULT_POOL_SIZE),
  );
  const { compass, encoding, nodata: noData, base, wrap, memory, firstRow, crs } = flags;
  const reading = {
    compass,
    encoding,
    noData,
    base,
    wrap,
    memory,
    firstRow,
    crs,
    onWarning: printWarning,
    ...more,
  };
  const board = await onEngine(flags, "Reading", (engine, options) =>
    loadArrowBoard(path, { ...options, engine, ...reading }),
  );
  const isFlipped = firstRow === undefined && board.traits.firstRow;
  if ((encoding === undefined || isFlipped) && board.encoding !== null)
    printNote(
      `korak: read as ${board.encoding}${isFlipped ? ", with the first row in the south" : ""}; --encoding chooses another`,
    );
  return board;
}

/** For the commands that go from cell to cell. */
export function openWholeBoard(path: string, flags: BoardFlags): Promise<ArrowBoard> {
  return openBoard(path, flags, { memory: Number.MAX_SAFE_INTEGER });
}

export function analysisOf(board: ArrowBoard, flags: EngineFlags): Promise<ArrowAnalysis> {
  return onEngine(flags, "Analysing", (engine, options) => engine.analyzeArrows(board, options));
}

/** Runs a question that may read the board in passes, and write `--out` meanwhile. */
export function ask<T>(
  flags: OutputFlags,
  label: string,
  question: (options: QuestionOptions) => Promise<T>,
): Promise<T> {
  const { memory, out, compress } = flags;
  if (compress !== undefined && !/\.tiff?$/i.test(out ?? ""))
    printWarning("--compress is only for a .tif, and was not used");
  const run = (signal?: AbortSignal) =>
    onEngine(flags, label, (engine, options) =>
      question({ ...options, engine, memory, out, compress, signal, onWarning: printWarning }),
    );
  return out === undefined ? run() : withCleanUp(run);
}

export function requireOneReader(board: string, others: (string | undefined)[], what: string): void {
  if (board === "-" && others.includes("-"))
    throw new InputError(`standard input can hold the board or the ${what}, not both`);
}
