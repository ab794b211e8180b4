import { type ArrowBoard, InputError, type NamedCell, openFile, readPoints } from "@korak/library";
import { printWarning } from "../terminal/messages.ts";
import { requireOneReader } from "./board.ts";
import type { PointFlags } from "./flags.ts";

/** Checks a flag that gives points, before the board is read. */
export function checkPoints(
  path: string,
  flag: string,
  values: string[] | undefined,
  flags: PointFlags & { table?: string },
): void {
  for (const other of ["coordinates", "snap", "table"] as const) {
    if (flags[other] !== undefined && !values)
      throw new InputError(`--${other} is for the points of ${flag}; give those too`);
  }
  requireOneReader(path, values ?? [], "points");
}

/** The values of the flag are either one file, or the pairs themselves. */
export function pointsIn(
  flag: string,
  values: string[],
  board: ArrowBoard,
  { coordinates }: PointFlags,
): Promise<NamedCell[]> {
  const options = { coordinates, onWarning: printWarning };
  const file = values.find(
    (value) => value === "-" || !/^[-+\d.,;e\s()[\]]+$/i.test(value) || !/\d/.test(value),
  );
  if (file === undefined) return readPoints(values.join("\n"), board, { ...options, file: flag });
  if (values.length > 1) throw new InputError(`${flag} takes either one file, or pairs such as 2,0 5,7`);
  const input = openFile(file);
  return readPoints(input.content, board, { ...options, file: input.file });
}
