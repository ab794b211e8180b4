import { type Block as BlockOf, type Crs, type Georeference, nextTurn, type Window } from "@korak/core-ts";
import type { RasterFormat } from "./sniff.ts";
import { ARRAYS, type Values, type ValueType } from "./values.ts";

export type Block = BlockOf<Values>;

interface WindowOptions {
  signal?: AbortSignal | undefined;
  /** An array of the raster's own kind, `ARRAYS[type]`, whose start is filled in place of a new one. */
  into?: Values | undefined;
}

/** A grid of numbers in a file. */
export interface Raster {
  format: RasterFormat;
  width: number;
  height: number;
  type: ValueType;
  /** Whether the file holds a list and not a grid. It then has one row or one column. */
  isList: boolean;
  /** A first row of 0, 1, 2, … was taken for the columns' numbers. */
  hasHeader?: boolean;
  /** The file's own mark for a cell without data, as `read` gives it. It may be NaN. */
  noData: number | undefined;
  georeference: Georeference | undefined;
  /** What a GeoTIFF that Korak wrote says of its codes. */
  coding?: Coding | undefined;
  /** The files of a mosaic, and side files. */
  files?: readonly string[];
  /** Of a mosaic or a sparse file: outside these windows, all cells are the same. */
  parts?: (() => Window[]) | undefined;
  /** A mask takes data away, also outside the `parts`. */
  isMasked?: boolean;
  /** Windows aligned to this are the cheapest to read. */
  block: { columns: number; rows: number };
  /** The values of a window, row after row. Windows may be read again and in any order. */
  read(window: Window, options?: WindowOptions): Promise<Values>;
}

export interface Coding {
  encoding: string;
  firstRow: "north" | "south";
}

/** A raster as its files hold it; see `withMeaning`. */
export interface StoredRaster extends Raster {
  scale?: number | undefined;
  offset?: number | undefined;
  /** Gives 0 for each cell with no data. */
  mask?: ((window: Window, signal: AbortSignal | undefined) => Promise<Values>) | undefined;
  /** The file's own coordinate system, also where it tells no place. */
  crs?: Crs | undefined;
}

export interface RasterLayout {
  width: number;
  height: number;
  type: ValueType;
  noData?: number | undefined;
  georeference?: Georeference | undefined;
  coding?: Coding | undefined;
  /** Gives a .npy one dimension. */
  isList?: boolean | undefined;
  /** For GeoTIFF; `"deflate"` by default. */
  compress?: "deflate" | "none" | undefined;
  /** Asks for BigTIFF even where the size does not need it. */
  isBigTiff?: boolean | undefined;
}

/** Puts the values of a window into an array of just their number. */
export type Fill = (window: Window, values: Values, signal: AbortSignal | undefined) => Promise<void> | void;

const MILLISECONDS_BETWEEN_TURNS = 25;

export function createRaster(facts: Omit<Raster, "read">, fill: Fill): Raster {
  const { width, height, type } = facts;
  let turnedAt = Date.now();
  const read: Raster["read"] = async (window, { signal, into } = {}) => {
    // Files are read without waiting, so a whole pass would leave no turn in which an abort could be heard.
    if (signal && Date.now() - turnedAt >= MILLISECONDS_BETWEEN_TURNS) {
      await nextTurn();
      turnedAt = Date.now();
    }
    signal?.throwIfAborted();
    const { left, top, columns, rows } = window;
    if (Math.min(left, top, columns, rows) < 0 || !(left + columns <= width && top + rows <= height)) {
      throw new RangeError(`the window ${JSON.stringify(window)} is not within ${width}×${height}`);
    }
    const count = columns * rows;
    if (into && !(into instanceof ARRAYS[type] && into.length >= count)) {
      throw new RangeError(`the window needs a ${ARRAYS[type].name} of ${count} values`);
    }
    const values = into?.subarray(0, count) ?? new ARRAYS[type](count);
    if (count > 0) await fill(window, values, signal);
    return values;
  };
  return { ...facts, read };
}
