// Direction rasters without loops, on which all raster tools agree.
import { ArrowBoard, NO_DATA, PIT, packMove, RandomStream, STEP_X, STEP_Y } from "@korak/core-ts";

const LETTERS = ["N", "S", "E", "W", "NE", "NW", "SE", "SW"];

/** Rows of those letters, with "o" for a pit and "#" for no data. */
export type RasterInput = string[][];

const moveOf = (cell: string) =>
  cell === "o" ? PIT : cell === "#" ? NO_DATA : packMove(LETTERS.indexOf(cell), 1);

export function rasterOf(rows: RasterInput): ArrowBoard {
  return new ArrowBoard(rows[0].length, rows.length, Int8Array.from(rows.flat(), moveOf), { hasGaps: true });
}

/** Water goes to any lower neighbour, off the edge, or onto no data, which is a height of 0. */
export function flowOver(heights: number[][], choice: number): RasterInput {
  return heights.map((row, y) =>
    row.map((height, x) => {
      const lower = LETTERS.filter((_, to) => (heights[y + STEP_Y[to]]?.[x + STEP_X[to]] ?? 0) < height);
      return height === 0 ? "#" : (lower[(choice + height) % lower.length] ?? "o");
    }),
  );
}

/** A slope on which streams wander south and east, and merge into rivers. */
export function slope(side: number): ArrowBoard {
  const random = new RandomStream(1);
  const ways = ["E", "SE", "S", "S", "SW"].map(moveOf);
  return new ArrowBoard(
    side,
    side,
    new Int8Array(side * side).map(() => ways[random.below(ways.length)]),
  );
}
