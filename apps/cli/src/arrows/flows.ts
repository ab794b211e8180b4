// The commands that tell where paths run together and where they end.
import { resolve } from "node:path";
import {
  type ConvertOptions,
  convertArrowBoard,
  countUpstream,
  encodeGauges,
  findBasins,
  findFaults,
  InputError,
} from "@korak/library";
import { ExitCode } from "../exit-code.ts";
import { answer, save } from "../terminal/output.ts";
import { ask, type OutputFlags, openBoard, requireOneReader } from "./board.ts";
import { describeBasins, describeConversion, describeFaults, describeUpstream } from "./describe-flows.ts";
import { warnOfGauges } from "./describe-gauges.ts";
import type { BoardFlags, PointFlags } from "./flags.ts";
import { checkPoints, pointsIn } from "./points.ts";

const FAULTS_FOR_PEOPLE = 10;

interface BasinFlags extends OutputFlags, PointFlags {
  top?: number;
  at?: string[];
  table?: string;
}

export async function basins(path: string, flags: BasinFlags): Promise<void> {
  const { top, out, snap, threshold, table } = flags;
  checkPoints(path, "--at", flags.at, flags);
  if (table !== undefined && out !== undefined && resolve(table) === resolve(out))
    throw new InputError("--table and --out name the same file; give each its own");
  const board = await openBoard(path, flags);
  const at = flags.at && (await pointsIn("--at", flags.at, board, flags));
  const found = await ask(flags, "Finding basins", (options) =>
    findBasins(board, { ...options, top, at, snap, threshold }),
  );
  if (table !== undefined) await save(table, encodeGauges(board, found.points ?? []));
  warnOfGauges(board, found.points ?? [], flags);
  const result = { ...found, encoding: board.encoding, file: out, table };
  await answer(flags, result, () => describeBasins(board, result, snap !== undefined));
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
  flags: OutputFlags & Pick<ConvertOptions, "to" | "repair"> & PointFlags & { out: string; clip?: string },
): Promise<void> {
  const { to, repair, out, snap, threshold } = flags;
  const given = flags.clip === undefined ? undefined : [flags.clip];
  checkPoints(path, "--clip", given, flags);
  const board = await openBoard(path, flags);
  const points = given && (await pointsIn("--clip", given, board, flags));
  if (points && points.length !== 1) throw new InputError(`--clip takes one point, not ${points.length}`);
  const done = await ask(flags, "Converting", (options) =>
    convertArrowBoard(board, { ...options, to, repair, clip: points?.[0], snap, threshold }),
  );
  if (done.point) warnOfGauges(board, [done.point], flags);
  const result = { file: out, ...done };
  await answer(flags, result, () => describeConversion(board, result, repair !== undefined));
}
