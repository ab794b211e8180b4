import type { MapPoint } from "@korak/core-ts";

export type Properties = Record<string, string | number | boolean | null | undefined>;
export type Line = MapPoint[];
/** An outer ring that runs anticlockwise, and holes that run clockwise. Each ends where it began. */
export type Area = Line[];
export type Feature = { properties: Properties } & ({ areas: Area[] } | { lines: Line[] });

/** Features in the coordinates in which they are written. */
export interface Layer {
  /** An EPSG code, or the text of a .prj. Without one, they are longitude and latitude on WGS 84. */
  system: number | string | undefined;
  features: AsyncIterable<Feature>;
}
