// What a file's stored numbers mean: which cells have no data, and what the others stand for.
// Boards, weights and the files of a mosaic all come through here, and get the values that GDAL gives.
import { InputError } from "@korak/core-ts";
import { createRaster, type Fill, type Raster, type StoredRaster } from "./raster.ts";
import { ARRAYS, covers, kindOf, noDataAs, type Values, type ValueType } from "./values.ts";

/** What a second raster is to the board, by the name of its option. */
export type Quantity = "weights" | "elevation";

export interface MeaningOptions {
  /** The value of cells with no data. For codes it replaces the file's own, and for a quantity it counts beside it. */
  noData?: number | "none" | undefined;
  /** As opposed to codes: the scale and offset apply, and no data becomes NaN. */
  quantity?: Quantity | undefined;
  file?: string | undefined;
}

/** Its cells have no data where they are NaN, or one of the `marks`. */
export interface MarkedRaster extends Raster {
  marks: number[];
}

/** GDAL takes two floats as equal if they differ by less than this share of their sum. */
const TOLERANCE = 2 ** -22;
const USUAL_MARKS = [-999, -9999, -99999, -999999, -32767, -32768, 1 - 2 ** 31, -(2 ** 31)];
const USUAL_LARGEST: Partial<Record<ValueType, number>> = { uint16: 2 ** 16 - 1, uint32: 2 ** 32 - 1 };
/** Such as the largest float32, or NetCDF's 9.97e36. */
const HUGE = 1e20;

/** `own` are the marks of no data that come with the file. */
export function withMeaning(
  { mask, scale = 1, offset = 0, ...stored }: StoredRaster,
  { noData: given, quantity, file }: MeaningOptions,
  own = [stored.noData],
): MarkedRaster {
  const isQuantity = quantity !== undefined;
  const listed = given === undefined ? own : given === "none" ? [] : isQuantity ? [...own, given] : [given];
  const marks = listed.flatMap((mark) => (mark === undefined ? [] : [noDataAs(stored.type, mark)]));
  const isFloat = kindOf(stored.type) === "float";
  if (!isQuantity && !mask && !(isFloat && marks.some(Number.isFinite))) return { ...stored, marks };

  const type = !isQuantity && covers("float32", stored.type) ? "float32" : "float64";
  const isUnmarked = isQuantity && given === undefined && marks.length === 0 && !mask;
  /** Fresh memory for each window would cost more than reading it. A read that overlaps another takes its own. */
  let spare: Values | undefined;
  const fill: Fill = async (window, values, signal) => {
    if (type === stored.type) await stored.read(window, { signal, into: values });
    else {
      const into = spare && spare.length >= values.length ? spare : new ARRAYS[stored.type](values.length);
      spare = undefined;
      values.set(await stored.read(window, { signal, into }));
      spare = into;
    }
    const suspect = isUnmarked ? usualMarkIn(values, stored.type) : undefined;
    if (suspect !== undefined) {
      const [noun, use] = quantity === "weights" ? ["weights", "add it up"] : ["elevations", "keep it"];
      throw new InputError(
        `the ${noun} hold ${suspect}, which usually marks no data, but nothing says so; ` +
          `give { ${quantity}NoData: ${String(suspect).replace("+", "")} }, or { ${quantity}NoData: "none" } to ${use}`,
        { location: { file } },
      );
    }
    for (const mark of marks) blankMark(values, mark, stored);
    if (mask) blankMasked(values, await mask(window, signal));
    if (isQuantity && (scale !== 1 || offset !== 0))
      for (let at = 0; at < values.length; at++) values[at] = values[at] * scale + offset;
  };
  return {
    ...createRaster(
      { ...stored, type, isMasked: mask !== undefined, noData: isQuantity ? undefined : stored.noData },
      fill,
    ),
    marks: [],
  };
}

function blankMark(values: Values, mark: number, { type, format }: Raster): void {
  const tolerance = kindOf(type) === "float" ? TOLERANCE : 0;
  // GDAL reads an ASCII grid as float32, if that holds its mark.
  const isSingle = type === "float32" || (format === "asc" && Number.isFinite(Math.fround(mark)));
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    // In float32 the sum overflows near the largest value, so that all those are equal to it.
    const sum = isSingle ? Math.fround(value + mark) : value + mark;
    if (value === mark || Math.abs(value - mark) < tolerance * Math.abs(sum)) values[at] = Number.NaN;
  }
}

function blankMasked(values: Values, mask: Values): void {
  for (let at = 0; at < values.length; at++) if (mask[at] === 0) values[at] = Number.NaN;
}

function usualMarkIn(values: Values, type: ValueType): number | undefined {
  const lowest = USUAL_MARKS[0];
  const largest = USUAL_LARGEST[type] ?? HUGE;
  for (let at = 0, count = values.length; at < count; at++) {
    const value = values[at];
    if (!(value <= lowest || value >= largest)) continue;
    if (USUAL_MARKS.includes(value) || (Number.isFinite(value) && (value > 0 || value <= -HUGE)))
      return value;
  }
  return undefined;
}
