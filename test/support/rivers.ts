// A river network on rough terrain, and its cells as the codes that the programs' own manuals give.
import { RandomStream } from "../../packages/core-ts/src/index.ts";

/** A cell is one of these, or a direction from 0 to 7: E SE S SW W NW N NE. */
export const PIT = 8;
const NONE = 9;
export const CODES = {
  esri: [1, 2, 4, 8, 16, 32, 64, 128, 0, 247],
  whitebox: [2, 4, 8, 16, 32, 64, 128, 1, 0, Number.NaN],
  ldd: [6, 3, 2, 1, 4, 7, 8, 9, 5, 255],
  taudem: [1, 8, 7, 6, 5, 4, 3, 2, 0, Number.NaN],
  grass: [8, 7, 6, 5, 4, 3, 2, 1, 0, Number.NaN],
  richdem: [5, 6, 7, 8, 1, 2, 3, 4, 0, 255],
  agnps: [3, 4, 5, 6, 7, 8, 1, 2, 0, Number.NaN],
  saga: [2, 3, 4, 5, 6, 7, 0, 1, undefined, -1],
  invest: [0, 7, 6, 5, 4, 3, 2, 1, undefined, 128],
  degrees: [360, 315, 270, 225, 180, 135, 90, 45, 0, Number.NaN],
};
const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1];
const STEP_Y = [0, 1, 1, 1, 0, -1, -1, -1];

/** Hollows are filled as the sea rises from the edges, and then each cell takes its steepest way down. */
export function riverNetwork(width, height, seed = 1) {
  const random = new RandomStream(seed);
  const groundAt = (x, y) =>
    60 + 10 * Math.sin(x / 11 + Math.cos(y / 17)) + 10 * Math.sin(y / 7 + x / 23) + random.below(8000) / 1000;
  const cells = new Int8Array(width * height).fill(NONE);
  const filled = new Float64Array(width * height);
  const shores = Array.from({ length: 128 }, () => []);
  // One corner has no data.
  const isLand = (x, y) => x >= 0 && y >= 0 && x < width && y < height && x + y >= height / 4;
  const flood = (x, y, least) => {
    filled[y * width + x] = Math.max(groundAt(x, y), least);
    shores[Math.floor(filled[y * width + x])].push([x, y]);
  };
  const around = (x, y) => STEP_X.map((step, way) => [x + step, y + STEP_Y[way]]);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (isLand(x, y) && !around(x, y).every(([x, y]) => isLand(x, y))) flood(x, y, 0);
  for (const shore of shores) {
    for (const [x, y] of shore) {
      const level = filled[y * width + x];
      const slopes = around(x, y).map(([toX, toY], way) => {
        if (!isLand(toX, toY)) return Infinity;
        if (filled[toY * width + toX] === 0) flood(toX, toY, level + 1e-4);
        return (level - filled[toY * width + toX]) / (way % 2 ? Math.SQRT2 : 1);
      });
      cells[y * width + x] = slopes.indexOf(Math.max(...slopes));
    }
  }
  return { width, height, cells };
}

/** Turns the rim of a rectangle into a loop. */
export function addLoop({ width, cells }, [left, top], [right, bottom]) {
  for (let x = left; x < right; x++) [cells[top * width + x], cells[bottom * width + x + 1]] = [0, 4];
  for (let y = top; y < bottom; y++) [cells[y * width + right], cells[(y + 1) * width + left]] = [2, 6];
}

export const codesOf = ({ cells }, encoding) => Float64Array.from(cells, (cell) => CODES[encoding][cell]);

export function ascOf(width, values, { west = 500000, south = 5100000, side = 30, noData = undefined } = {}) {
  const height = values.length / width;
  const rows = Array.from({ length: height }, (_, y) => values.slice(y * width, (y + 1) * width).join(" "));
  const tag = noData === undefined ? "" : `NODATA_value ${noData}\n`;
  return `ncols ${width}\nnrows ${height}\nxllcorner ${west}\nyllcorner ${south}\ncellsize ${side}\n${tag}${rows.join("\n")}\n`;
}
