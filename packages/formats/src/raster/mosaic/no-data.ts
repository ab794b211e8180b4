import { ARRAYS, covers, holds, kindOf, type ValueType } from "../values.ts";
import type { Placement } from "./members.ts";

const NARROWEST_FIRST = Object.keys(ARRAYS) as ValueType[];

/**
 * The narrowest type for the values of all files, with one mark for their no data and for the gaps between
 * them. The mark is never a value that has a meaning in any file.
 */
export function commonValues(
  placements: Placement[],
  hasGaps: boolean,
): { type: ValueType; noData: number | undefined } {
  const own = [...new Set(placements.map(({ member }) => member.type))];
  const hasFractions = own.some((type) => kindOf(type) === "float");
  const types = NARROWEST_FIRST.filter((type) => own.every((other) => covers(type, other)));
  const used = placements.flatMap(({ member }) => member.marks.filter((mark) => holds(member.type, mark)));
  if (used.length === 0 && !hasGaps) return { type: types[0], noData: undefined };
  const isFree = (value: number) =>
    placements.every(({ member }) => member.marks.includes(value) || !holds(member.type, value));
  const free = [...new Set(used)].filter(isFree);
  // NaN is no data in any file, so floats never need widening.
  if (hasFractions) return { type: types[0], noData: free[0] ?? Number.NaN };
  for (const type of types) {
    const spare = type === "int16" ? -(2 ** 15) : type === "int32" ? -(2 ** 31) : undefined;
    const noData = free[0] ?? (spare !== undefined && isFree(spare) ? spare : undefined);
    if (noData !== undefined) return { type, noData };
  }
  return { type: "float64", noData: Number.NaN };
}
