/*! The shifts are from the EPSG Dataset. Copyright IOGP, under the terms at https://epsg.org/terms-of-use.html */
// An old datum has other shifts to WGS 84 in other regions, and proj4 knows only one for each.
// scripts/datum-shifts.py makes the table: by the code of a geographic system, the shifts in PROJ's order of
// preference, each as its region's west, south, east and north, and then Helmert's three or seven numbers.
import type { MapPoint } from "@korak/core-ts";
import BASES from "./datum-bases.json" with { type: "json" };
import SHIFTS from "./datum-shifts.json" with { type: "json" };

/** The geographic system of a projected one that has no .prj text, if its datum is in the table. */
export const baseOfCode = (code: number | undefined) =>
  (BASES as Record<string, number | undefined>)[String(code)];

/** The best shift for the first of the places that has one; null if none has, and undefined for an unlisted datum. */
export function shiftAt(code: number | undefined, places: MapPoint[]): number[] | null | undefined {
  const shifts = (SHIFTS as Record<string, string | undefined>)[String(code)]
    ?.split("; ")
    .map((shift) => shift.split(" ").map(Number));
  if (!shifts) return undefined;
  for (const [lon, lat] of places) {
    const found = shifts.find(
      ([west, south, east, north]) =>
        lat >= south &&
        lat <= north &&
        (west <= east ? lon >= west && lon <= east : lon >= west || lon <= east),
    );
    if (found) return found.slice(4);
  }
  return null;
}
