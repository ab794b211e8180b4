import { BAND_ROWS, cut, overlap, type Window, wholeOf } from "@korak/core-ts";
import type { Raster } from "../raster/raster.ts";
import type { Values } from "../raster/values.ts";

/** Parts of a raster, to tell what its values mean. */
export interface Sample {
  parts: { columns: number; rows: number; values: Values }[];
  /** How many cells have each value, up to a number of different ones that no encoding has. */
  counts: Map<number, number>;
  isWhole: boolean;
}

const MOST_VALUES = 2 ** 12;
/** A raster that is nearly all sea is not searched to its end. */
const MOST_TILES_TRIED = 2 ** 12;

/** The whole raster if it has at most `cells`, or else about so many from tiles all over it that are not blank. */
export async function sampleOf(raster: Raster, cells: number, signal?: AbortSignal): Promise<Sample> {
  const isWhole = raster.width * raster.height <= cells;
  const sample: Sample = { parts: [], counts: new Map(), isWhole };
  let [tried, taken] = [0, 0];
  for (const window of isWhole ? [wholeOf(raster)] : spreadTiles(raster)) {
    const values = await raster.read(window, { signal });
    if (isWhole || !isBlank(values)) {
      sample.parts.push({ ...window, values });
      addCounts(sample.counts, values);
      taken += values.length;
    }
    if (taken >= cells || ++tried === MOST_TILES_TRIED) break;
  }
  if (taken === 0) {
    const window = { left: 0, top: 0, columns: 1, rows: 1 };
    sample.parts.push({ ...window, values: await raster.read(window, { signal }) });
    addCounts(sample.counts, sample.parts[0].values);
  }
  return sample;
}

/** The tiles that may have data, in an order that covers the raster evenly. */
function* spreadTiles(raster: Raster): Generator<Window> {
  const parts = (raster.parts?.() ?? [wholeOf(raster)]).map((part) =>
    cut(overlap(part, wholeOf(raster)), BAND_ROWS, BAND_ROWS),
  );
  const count = parts.reduce((sum, part) => sum + part.count, 0);
  const stride = strideFor(count);
  for (let tried = 0, index = 0; tried < count; tried++) {
    index = (index + stride) % count;
    let [part, rest] = [0, index];
    for (; rest >= parts[part].count; part++) rest -= parts[part].count;
    yield parts[part].at(rest);
  }
}

/** Steps of the golden ratio spread evenly, and one with no common divisor reaches every tile. */
function strideFor(count: number): number {
  for (let stride = Math.ceil(0.618 * count); ; stride++) {
    let [a, b] = [count, stride];
    while (b > 0) [a, b] = [b, a % b];
    if (a === 1) return stride;
  }
}

function isBlank(values: Values): boolean {
  for (let at = 1; at < values.length; at++) if (!Object.is(values[at], values[0])) return false;
  return true;
}

function addCounts(counts: Map<number, number>, values: Values): void {
  const small = new Float64Array(256);
  const add = (value: number, cells: number) => {
    if (counts.size < MOST_VALUES || counts.has(value)) counts.set(value, (counts.get(value) ?? 0) + cells);
  };
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if ((value & 0xff) === value) small[value & 0xff]++;
    else add(value, 1);
  }
  for (const [value, cells] of small.entries()) if (cells > 0) add(value, cells);
}
