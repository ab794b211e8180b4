import { join } from "node:path";
import { drawArrowViewport, flowPlanesOf } from "@korak/render";
import { describe, expect, test } from "vitest";
import { workspace } from "../../../test/support/cli.ts";
import { rasterise, readSvg } from "../../render/test/support.ts";
import * as korak from "../src/index.ts";

const { folder, korak: command } = workspace();
const MAPS = ["basins", "steps", "upstream"];
const [EAST, SOUTH, WEST, NO_DATA] = [1, 4, 16, 247];
const textsOf = (svg) => readSvg(svg).texts;
const raster = (width, values, more = {}) =>
  korak.arrowBoardFromArray(values, { width, encoding: "esri", ...more });

/** Every row flows east into one river along the column 1,999. There is a hole, and one loop. */
function comb() {
  const [width, height] = [2500, 700];
  const codes = new Uint8Array(width * height).fill(EAST);
  for (let y = 0; y < height; y++) codes[y * width + 1999] = SOUTH;
  for (let y = 100; y < 400; y++) codes.fill(NO_DATA, y * width + 2200, (y + 1) * width);
  codes[511 * width + 258] = WEST;
  return raster(width, codes);
}

describe("a large raster", async () => {
  const board = await comb();

  test.each(MAPS)(
    "has the same %s map from its file, in little memory, as on the reference engine",
    async (map) => {
      const file = join(folder, `${map}.tif`);
      await korak.convertArrowBoard(board, { out: file });
      const memory = 12 * 2 ** 20;
      const streamed = await korak.loadArrowBoard(file, { encoding: "esri", memory });
      expect(streamed.source).toBeTypeOf("function");
      const svg = await korak.drawArrowMap(streamed, { map, memory });
      expect(svg === (await korak.drawArrowMap(board, { map, engine: korak.referenceEngine }))).toBe(true);
      expect(textsOf(svg)).toContainEqual(expect.stringMatching(/^loop of 2 at \(257, 511\)/));
    },
  );

  test("keeps a river of one cell's width, and leaves no data blank", async () => {
    const svg = await korak.drawArrowMap(board, { map: "upstream" });
    const { texts, named } = readSvg(svg);
    expect(texts).toContain("main outlet at (1999, 699): 1,399,741 cells (84.3%)");
    expect(texts).toContain("loop of 2 at (257, 511): 259 cells");
    const [{ href }] = named("image");
    const { at } = await rasterise(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1250 350"><image width="1250" height="350" preserveAspectRatio="none" href="${href}"/></svg>`,
    );
    const red = (x, y) => Number.parseInt(at(x, y).slice(1, 3), 16);
    expect(red(1998, 690)).toBeLessThan(40);
    expect(red(2020, 690)).toBeGreaterThan(200);
    expect(at(2400, 250)).toBe("#ffffff");
  });

  test("keeps that river in a viewport, wherever it is panned", async () => {
    const analysis = await korak.wasmEngine.analyzeArrows(board);
    const planes = await flowPlanesOf(korak.wasmEngine, board);
    for (let x = 0; x < 8; x++) {
      const view = { x, y: 680, cellSize: 0.13, width: 300, height: 1 };
      const { pixels } = drawArrowViewport(analysis, view, { map: "upstream" }, planes);
      expect(Math.min(...pixels.filter((_, at) => at % 4 === 0))).toBeLessThan(40);
    }
  });
});

test.each([
  ["pits and holes", () => raster(3, [2, 4, 247, 1, 0, 16, 1, 16, 128]), [0, 0]],
  ["one column", () => raster(1, new Uint8Array(3000).fill(SOUTH), { wrap: "y" }), [0, 7]],
  ["no data at all", () => raster(2, [247, 247]), undefined],
  [
    "joined edges",
    () =>
      korak.arrowBoardFromRows(
        [
          ["SE5", "W2"],
          ["NE1", "N0"],
        ],
        { wrap: "xy" },
      ),
    [0, 0],
  ],
  ["a short list", () => korak.arrowBoardFromArray([1, 2, 0, -1, 3]), [4, 0]],
  [
    "a long list",
    () => korak.arrowBoardFromArray(Int32Array.from({ length: 50_001 }, (_, at) => (at * at + 1) % 50_001)),
    [50_000, 0],
  ],
])("every map of a board with %s is well formed", async (_, make, path) => {
  const board = await make();
  for (const map of MAPS)
    expect(textsOf(await korak.drawArrowMap(board, { map, path })).length).toBeGreaterThan(2);
  expect(
    textsOf(korak.drawArrowBoard(await korak.wasmEngine.analyzeArrows(board), { path })).length,
  ).toBeGreaterThan(2);
});

test("a long successor array is folded, and a close-up shows their targets", async () => {
  const board = await korak.arrowBoardFromArray(
    Array.from({ length: 1095 }, (_, at) => (at === 2 ? -1 : 1094 - at)),
  );
  expect(textsOf(await korak.drawArrowMap(board))).toEqual(
    expect.arrayContaining(["Successor array of 1,095", "+40", "1093", "out"]),
  );
});

test("the command generates rivers whose encoding is found, and draws them as the text's", async () => {
  const recipe = { width: 200, height: 120, pattern: "rivers", seed: 4 };
  const drawn = await korak.drawArrowMap(korak.generateArrowBoard(recipe));
  for (const ending of ["txt", "tif", "asc", "npy"]) {
    command(`arrows generate --size 200x120 --pattern rivers --seed 4 --out r.${ending}`);
    const board = await korak.loadArrowBoard(join(folder, `r.${ending}`));
    expect(board.encoding).toBe(ending === "txt" ? null : "esri");
    expect(readSvg(await korak.drawArrowMap(board)).named("image")).toEqual(readSvg(drawn).named("image"));
  }
});

test("an analysis is not enough for upstream counts, and says what is", async () => {
  const analysis = await korak.wasmEngine.analyzeArrows(korak.arrowBoardFromRows([["E1"]]));
  expect(() => korak.drawArrowBoard(analysis, { map: "upstream" })).toThrow(/drawArrowMap/);
  await expect(korak.drawArrowMap(analysis.board, { map: "heat" })).rejects.toThrow(
    /basins, steps, upstream or streams/,
  );
});

test("a map of streams names its orders and its gauges, also from a file that is read in passes", async () => {
  const board = korak.generateArrowBoard({ width: 700, height: 500, pattern: "rivers", seed: 1 });
  const [{ cell, size }] = (await korak.findBasins(board)).largest;
  const options = { at: [{ cell, name: "<Weir> & mill" }, { cell: [-5, 0] }], threshold: 100 };
  const svg = await korak.drawArrowMap(board, options);
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining(["order 1", "order 4", `<Weir> & mill: ${korak.formatCount(size)} cells`]),
  );
  expect(textsOf(svg).join(" ")).toContain("1 point found no cell");
  expect(textsOf(await korak.drawArrowMap(board, { at: [[350, 250]] }))).toContain("Around the catchments");
  const { bytes } = await korak.convertArrowBoard(board, { format: "tif" });
  const inFile = await korak.readArrowBoard(bytes, { memory: 2 ** 18 });
  expect(readSvg(await korak.drawArrowMap(inFile, { ...options, memory: 2 ** 24 })).named("path")).toEqual(
    readSvg(svg).named("path"),
  );
  await expect(korak.drawArrowMap(board, { ...options, map: "steps" })).rejects.toThrow(
    'are for { map: "streams" }',
  );
});

test.each([
  [1, 1],
  [3, 2],
  [900, 1],
  [2, 300],
])("a map of the streams on %d × %d cells has no stray number", async (width, height) => {
  const board = korak.generateArrowBoard({ width, height, pattern: "short", seed: 1 }).withWrap("xy");
  for (const options of [{ at: [[0, 0]], path: [0, 0] }, { threshold: 1e6 }, { map: "streams" }])
    expect(await korak.drawArrowMap(board, options)).not.toMatch(/\b(NaN|Infinity|undefined)\b/);
});
