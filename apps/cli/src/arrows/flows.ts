// The commands that tell where paths run together and where they end.
import { resolve } from "node:path";
import {
  type ArrowBoard,
  type ConvertOptions,
  convertArrowBoard,
  countUpstream,
  encodeGauges,
  findBasins,
  findFaults,
  InputError,
  type NamedCell,
  openFile,
  readPoints,
} from "@korak/library";
import { ExitCode } from "../exit-code.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer, save } from "../terminal/output.ts";
import { ask, type OutputFlags, openBoard, requireOneReader } from "./board.ts";
import { describeBasins, describeConversion, describeFaults, describeUpstream } from "./describe-flows.ts";
import { warnOfGauges } from "./describe-gauges.ts";
import type { BoardFlags } from "./flags.ts";

const FAULTS_FOR_PEOPLE = 10;

interface BasinFlags extends OutputFlags {
  top?: number;
  at?: string[];
  snap?: number;
  threshold?: string;
  table?: string;
  coordinates?: "cells" | "map" | "lonlat";
}

export async function basins(path: string, flags: BasinFlags): Promise<void> {
  const { top, out, snap, threshold, table } = flags;
  for (const flag of ["coordinates", "snap", "table"] as const) {
    if (flags[flag] !== undefined && !flags.at)
      throw new InputError(`--${flag} is for the points of --at; give those too`);
  }
  if (table !== undefined && out !== undefined && resolve(table) === resolve(out))
    throw new InputError("--table and --out name the same file; give each its own");
  requireOneReader(path, flags.at ?? [], "points");
  const board = await openBoard(path, flags);
  const at = flags.at && (await pointsIn(flags.at, board, flags));
  const found = await ask(flags, "Finding basins", (options) =>
    findBasins(board, { ...options, top, at, snap, threshold }),
  );
  if (table !== undefined) await save(table, encodeGauges(board, found.points ?? []));
  warnOfGauges(board, found.points ?? [], flags);
  const result = { ...found, encoding: board.encoding, file: out, table };
  await answer(flags, result, () => describeBasins(board, result, snap !== undefined));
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
