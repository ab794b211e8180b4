import fc from "fast-check";
import { flowOver, type RasterInput, rasterOf } from "../cases/rasters.ts";
import type { RASTER_TASKS } from "../protocol/problem.ts";
import { type Cases, referenceTrial } from "./cases.ts";

const rowsOf = (text: string) => text.split(" / ").map((row) => row.trim().split(" "));
const filled = (width: number, height: number, cell: (x: number, y: number) => string) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));
/** Every row runs into the last column, which runs south. */
const comb = (side: number) => filled(side, side, (x) => (x === side - 1 ? "S" : "E"));

export function rasterCases(task: (typeof RASTER_TASKS)[number]): Cases<RasterInput> {
  return {
    edges: [
      ...["E", "o", "E E", "W W", "S / S", "N / N", "E # W", "E o W", "# E E"].map(rowsOf),
      ...[
        "SE S SW / E o W / NE N NW",
        "o E / o o",
        "o o / W o",
        "W S / E S / N E",
        "S W W / E E S / N N o",
      ].map(rowsOf),
      // More basins than are listed, with the largest last.
      rowsOf(`${"N ".repeat(12)}E N`),
      comb(17),
    ],
    // Of the two combs, the second is the larger in 16 bits.
    large: () => [
      [...comb(257).with(-1, [...Array(256).fill("E"), "o"]), ...comb(257).slice(0, 3)],
      filled(257, 257, () => "o"),
    ],
    random: fc
      .tuple(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 1, max: 13 }), fc.nat(7))
      .chain(([width, height, choice]) =>
        fc
          .array(fc.array(fc.nat(20), { minLength: width, maxLength: width }), {
            minLength: height,
            maxLength: height,
          })
          .map((heights) => flowOver(heights, choice)),
      ),
    *smaller(rows) {
      if (rows.length > 1) yield* [rows.slice(1), rows.slice(0, -1)];
      if (rows[0].length > 1) yield* [rows.map((row) => row.slice(1)), rows.map((row) => row.slice(0, -1))];
    },
    trial: async (rows) =>
      rows.flat().some((it) => it !== "#") ? referenceTrial({ task, board: rasterOf(rows) }) : undefined,
  };
}
