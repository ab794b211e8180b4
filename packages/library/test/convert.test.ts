// A catchment cut out of a board, and PCRaster's .map.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOfGrid, grids, naiveWalks, randomGrid, streamed } from "../../../test/support/flows.ts";
import { hasGdal, workshop } from "../../formats/test/raster/support.ts";
import * as korak from "../src/index.ts";

const { at, run, make, load, info, valuesOf } = workshop();

async function expectClip(grid, board, index) {
  const { width } = board;
  const walks = naiveWalks(grid);
  const clip = board.cellAt(index);
  const clipping = korak.convertArrowBoard(board, { clip, format: "npy", to: "successors", memory: 2 ** 26 });
  if (!walks[index]) return expect(clipping).rejects.toThrow("has no data, so there is no catchment");
  const { bytes, window } = await clipping;
  const cells = walks.flatMap((walk, cell) => (walk?.path.includes(index) ? cell : []));
  if (!grid.wrap) {
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => board.cellAt(cell)[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    expect(window).toEqual({
      left,
      top,
      columns: Math.max(...xs) - left + 1,
      rows: Math.max(...ys) - top + 1,
    });
  }
  const part = await korak.readArrowBoard(bytes, { encoding: "successors" });
  const placeOf = (cell) =>
    (Math.floor(cell / width) - window.top) * window.columns + (cell % width) - window.left;
  const { plane } = await korak.findBasins(part, { at: [[placeOf(index), 0]], plane: true });
  expect([...plane].flatMap((label, cell) => (label === 0 ? cell : []))).toEqual(cells.map(placeOf));
  expect((await korak.summarizeArrows(part)).noData).toBe(part.cells - cells.length);
}

test("a clip has just the cells that flow to its point, and they still do", async () => {
  await fc.assert(
    fc.asyncProperty(grids(14), fc.nat(), fc.boolean(), async (recipe, pick, isStreamed) => {
      const grid = randomGrid(recipe);
      const board = boardOfGrid(grid);
      await expectClip(grid, isStreamed ? streamed(board, grid.reach) : board, pick % board.cells);
    }),
    { numRuns: 60 },
  );
});

test("a clip of several blocks is the same from a file as from memory", async () => {
  const board = korak.generateArrowBoard({ width: 1100, height: 700, pattern: "rivers", seed: 3 });
  const [{ cell: clip, size }] = (await korak.findBasins(board)).largest;
  await korak.convertArrowBoard(board, { out: at("rivers.tif") });
  const memory = 2 ** 20;
  const inFile = await korak.loadArrowBoard(at("rivers.tif"), { memory });
  const [one, other] = [
    await korak.convertArrowBoard(board, { clip, format: "npy", to: "ldd" }),
    await korak.convertArrowBoard(inFile, { clip, format: "npy", to: "ldd", memory: 8 * memory }),
  ];
  expect(Buffer.compare(one.bytes, other.bytes)).toBe(0);
  expect(one.bytes.subarray(128).filter((code) => code !== 255).length).toBe(size);
});

describe.skipIf(!hasGdal)("in GDAL", () => {
  const valley = (flags = "-a_srs EPSG:3794", more = {}) => {
    make("uint8", 4, Uint8Array.of(9, 64, 64, 64, 9, 1, 4, 1, 16, 1, 4, 1), `-a_nodata 9 ${flags}`, more);
    return korak.loadArrowBoard(at("made.tif"), { encoding: "esri" });
  };

  test.each(["tif", "asc", "map"])("a clip as .%s lies where it lay", async (format) => {
    const out = at(`clip.${format}`);
    await korak.convertArrowBoard(await valley(), { clip: [2, 2], repair: "all", to: "ldd", out });
    expect(info(out)).toMatchObject({ size: [2, 2], geoTransform: [500030, 30, 0, 5099970, 0, -30] });
    expect([...valuesOf(out)]).toEqual([6, 2, 6, 5]);
  });

  test("a .map is a local drain direction map, with its range and its coordinate system", async () => {
    const done = await korak.convertArrowBoard(await valley(), { repair: "all", out: at("ldd.map") });
    expect(done.encoding).toBe("ldd");
    const { metadata, bands } = info("ldd.map");
    expect(metadata[""].PCRASTER_VALUESCALE).toBe("VS_LDD");
    expect(bands).toMatchObject([{ type: "Byte", noDataValue: 255, min: 2, max: 6 }]);
    expect([...valuesOf("ldd.map")]).toEqual([255, 5, 5, 5, 255, 6, 2, 5, 5, 6, 5, 5]);
    expect(run("GDAL_PAM_ENABLED=YES gdalsrsinfo -e -o epsg ldd.map")).toContain("EPSG:3794");
    run("gdal_translate -q -of PCRaster -co PCRASTER_VALUESCALE=VS_LDD ldd.map again.map");
    expect(load("ldd.map")).toEqual(load("again.map"));
    const again = await korak.loadArrowBoard(at("ldd.map"), { encoding: "ldd" });
    expect((await korak.countUpstream(again, { weights: "area" })).max).toBeCloseTo(4 * 0.0009, 9);
  });

  test("whole numbers in a .map are nominal, and others scalar", async () => {
    const board = await valley();
    await korak.findBasins(board, { out: at("basins.map") });
    await korak.countUpstream(board, { out: at("counts.map") });
    await korak.countUpstream(board, { weights: Array(12).fill(0.5), out: at("sums.map") });
    for (const [name, scale, values] of [
      ["basins.map", "VS_NOMINAL", [1, 2, 3, 10, 10, 7, 8, 10, 10, 11]],
      ["counts.map", "VS_NOMINAL", [1, 1, 1, 1, 2, 1, 1, 1, 4, 1]],
      ["sums.map", "VS_SCALAR", [0.5, 0.5, 0.5, 0.5, 1, 0.5, 0.5, 0.5, 2, 0.5]],
    ]) {
      expect(info(name).metadata[""].PCRASTER_VALUESCALE).toBe(scale);
      run(`gdal_translate -q -b mask ${name} mask.tif`);
      const mask = valuesOf("mask.tif");
      expect([...valuesOf(name)].filter((_, cell) => mask[cell])).toEqual(values);
    }
  });

  test("a .map needs square cells", async () => {
    const board = await valley("", { transform: [0, 30, 0, 0, 0, -20] });
    await expect(korak.convertArrowBoard(board, { format: "map" })).rejects.toThrow("has square cells");
  });
});

test.each([
  ["tif", "esri"],
  ["npy", "esri"],
  ["map", "ldd"],
])("rivers that are made as they are read become a .%s in %s", async (format, encoding) => {
  const board = korak.streamedRivers({ width: 30, height: 20, seed: 1 });
  expect(await korak.convertArrowBoard(board, { format })).toMatchObject({ encoding });
});
