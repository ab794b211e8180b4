import type { ArrowOptions, Engine } from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";

/** How the numbers of a raster or a successor array are to be read. */
export interface NumberOptions {
  /** A name such as `"esri"` or `"successors"`, or eight numbers with commas. By default the values tell. */
  encoding?: string | undefined;
  /** Which side of the map a raster's first row is, for its codes of north and south. By default the values tell. */
  firstRow?: "north" | "south" | undefined;
  /** For a raster that tells no coordinate system: `"EPSG:32633"` or the like, or its unit, `"m"`, `"ft"` or `"degrees"`. */
  crs?: string | undefined;
  /** The value of cells with no data, in place of the file's own. */
  noData?: number | undefined;
  /** The index of a successor array's first cell; 0 by default. */
  base?: 0 | 1 | undefined;
  /** Reads values that mean nothing as pits, for `findFaults` to list. By default they are an error. */
  keepBadValues?: boolean | undefined;
}

export type FlowOptions = NumberOptions & ReadOptions & ArrowOptions & { engine: Engine };
