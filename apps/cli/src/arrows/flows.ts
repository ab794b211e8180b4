// The commands that tell where paths run together and where they end.
import {
  type ArrowBoard,
  type ConvertOptions,
  convertArrowBoard,
  countUpstream,
  findBasins,
  findFaults,
  InputError,
  type NamedCell,
  openFile,
  readPoints,
} from "@korak/library";
import { ExitCode } from "../exit-code.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer } from "../terminal/output.ts";
import { ask, type OutputFlags, openBoard } from "./board.ts";
import { describeBasins, describeConversion, describeFaults, describeUpstream } from "./describe-flows.ts";
import type { BoardFlags } from "./flags.ts";

const FAULTS_FOR_PEOPLE = 10;

interface BasinFlags extends OutputFlags {
  top?: number;
  at?: string[];
  coordinates?: "cells" | "map" | "lonlat";
}

export async function basins(path: string, flags: BasinFlags): Promise<void> {
  const { top, out } = flags;
  if (flags.coordinates && !flags.at)
    throw new InputError("--coordinates is for the points of --at; give those too");
  requireOneReader(path, flags.at ?? [], "points");
  const board = await openBoard(path, flags);
  const named = flags.at && (await pointsIn(flags.at, board, flags));
  const at = named?.map(({ cell }) => cell);
  const found = await ask(flags, "Finding basins", (options) => findBasins(board, { ...options, top, at }));
  const points = found.points?.map((point, order) => ({ ...point, ...named?.[order] }));
  const result = { ...found, points, encoding: board.encoding, file: out };
  await answer(flags, result, () => describeBasins(board, result));
}

/** The values of `--at` are either one file, or the pairs themselves. */
function pointsIn(values: string[], board: ArrowBoard, { coordinates }: BasinFlags): Promise<NamedCell[]> {
  const options = { coordinates, onWarning: printWarning };
  const file = values.find(
    (value) => value === "-" || !/^[-+\d.,;e\s()[\]]+$/i.test(value) || !/\d/.test(value),
  );
  if (file === undefined) return readPoints(values.join("\n"), board, { ...options, file: "--at" });
  if (values.length > 1) throw new InputError("--at takes either one file, or pairs such as 2,0 5,7");
  const input = openFile(file);
  return readPoints(input.content, board, { ...options, file: input.file });
}

export async function upstream(
  path: string,
  flags: OutputFlags & { weights?: string; weightsNodata?: number | "none" },
): Promise<void> {
  const { weights, weightsNodata: weightsNoData, out } = flags;
  requireOneReader(path, [weights], "weights");
  const board = await openBoard(path, flags);
  const found = await ask(flags, "Counting", (options) =>
    countUpstream(board, { ...options, weights, weightsNoData }),
  );
  const result = { ...found, encoding: board.encoding, file: out };
  await answer(flags, result, () => describeUpstream(board, result, weights));
}

export async function faults(path: string, flags: BoardFlags & { top?: number }): Promise<void> {
  const top = flags.top ?? (flags.json ? undefined : FAULTS_FOR_PEOPLE);
  const board = await openBoard(path, flags, { keepBadValues: true });
  const found = await ask(flags, "Checking", (options) => findFaults(board, { ...options, top }));
  await answer(flags, { ...found, encoding: board.encoding }, () => describeFaults(board, found));
  if (found.loops.count + found.badValues.count > 0) process.exitCode = ExitCode.failure;
}

export async function convert(
  path: string,
  flags: OutputFlags & Pick<ConvertOptions, "to" | "repair"> & { out: string },
): Promise<void> {
  const { to, repair, out } = flags;
  const board = await openBoard(path, flags);
  const done = await ask(flags, "Converting", (options) =>
    convertArrowBoard(board, { ...options, to, repair }),
  );
  const result = { file: out, ...done };
  await answer(flags, result, () => describeConversion(result, repair !== undefined));
}

function requireOneReader(board: string, others: (string | undefined)[], what: string): void {
  if (board === "-" && others.includes("-"))
    throw new InputError(`standard input can hold the board or the ${what}, not both`);
}
