// GDAL is the judge of the vector files: it finds each polygon valid, and burns it back onto the very cells.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOfGrid, naiveWalks, randomGrid } from "../../../test/support/flows.ts";
import { ArrowBoard, Borders, polygonsOf } from "../../core-ts/src/index.ts";
import { blocksOf, hasGdal, workshop } from "../../formats/test/raster/support.ts";
import * as korak from "../src/index.ts";

const { at, run, save, valuesOf } = workshop();
const format = "geojson";
const parsed = ({ bytes }) => JSON.parse(new TextDecoder().decode(bytes));
const placed = ({ width, height, source, traits }, epsg, transform) =>
  new ArrowBoard(width, height, source, {
    ...traits,
    georeference: { transform, crs: epsg && { epsg, isInDegrees: epsg === 4326 } },
  });
const twiceArea = (ring) =>
  ring.reduce((sum, [x, y], at) => {
    const [toX, toY] = ring[(at + 1) % ring.length];
    return sum + (x - ring[0][0]) * (toY - ring[0][1]) - (toX - ring[0][0]) * (y - ring[0][1]);
  }, 0);

const [WIDTH, HEIGHT] = [24, 18];
// No centre of a cell is on the antimeridian, where it would belong to neither side of the cut.
const PLACES = [
  ["in degrees", 4326, [14, 1 / 1200, 0, 46, 0, -1 / 1200]],
  ["in UTM", 32633, [500000, 30, 0, 5100000, 0, -30]],
  ["turned and from the south", 3035, [4600000, 800, -600, 2500000, 600, 800]],
  ["on an old datum", 27700, [400000, 500, 0, 300000, 0, -500]],
  ["across the antimeridian", 32760, [810000, 1000, 0, 8150000, 0, -1000]],
  ["in degrees past 180", 4326, [174.3, 0.5, 0, -10, 0, -0.5]],
  ["round the globe from Greenwich", 4326, [0, 15, 0, 90, 0, -10], "x"],
  ["round a pole in a cell", 3031, [-113000, 10000, 0, 93000, 0, -10000]],
  ["round a pole on a corner", 3413, [-120000, 10000, 0, 108000, 0, -12000]],
];

describe.skipIf(!hasGdal)("catchments", () => {
  test.each(PLACES)("%s are valid, and burn back onto their cells", async (_, epsg, transform, wrap) => {
    const recipes = fc.record({
      seed: fc.nat(),
      reach: fc.constantFrom(1, 2, 3),
      gaps: fc.constantFrom(0, 0.02, 0.1),
      drift: fc.constantFrom(0, 0.3, 0.6),
    });
    const [features, expected] = [[], []];
    for (const recipe of fc.sample(recipes, 4)) {
      const grid = randomGrid({ ...recipe, width: WIDTH, height: HEIGHT, wrap: wrap ?? "xy" });
      const [board, walks] = [placed(boardOfGrid(grid), epsg, transform), naiveWalks(grid)];
      const cellsAbove = (cell) => walks.map((walk) => Boolean(walk?.path.includes(cell)));
      // Points all along the longest path are nested, and those at its end may share a loop.
      const { path } = walks.reduce((best, walk) => (walk?.path.length > best.path.length ? walk : best), {
        path: [],
      });
      const points = [0.3, 0.6, 0.6, 0.9, 1].map((share) => path[Math.floor(share * (path.length - 1))]);
      const gauged = await korak.findBasins(board, { at: points.map((cell) => board.cellAt(cell)), format });
      const largest = await korak.findBasins(board, { top: 3, format });
      features.push(...parsed(gauged).features, ...parsed(largest).features);
      expected.push(
        ...[...points, ...largest.largest.map(({ cell }) => board.indexOf(...cell))].map(cellsAbove),
      );
    }
    for (const [outer, ...holes] of features.flatMap(({ geometry }) => geometry.coordinates)) {
      expect([outer, ...holes].map((ring) => twiceArea(ring) > 0)).toEqual([true, ...holes.map(() => false)]);
      expect(outer.every(([lon, lat]) => Math.abs(lon) <= 180 && Math.abs(lat) <= 90)).toBe(true);
    }
    // Each feature adds a bit of its own. In degrees, a copy a turn further east serves the cells past 180°.
    const bits = features.map((feature, at) => ({ ...feature, properties: { bit: 2 ** at } }));
    save("all.geojson", JSON.stringify({ type: "FeatureCollection", features: bits }));
    const faults = run(
      `ogr2ogr -f CSV /vsistdout/ all.geojson -dialect sqlite -sql 'SELECT SUM(ST_IsValid(geometry)) AS valid FROM "all"'`,
    );
    expect(Number(/\d+/.exec(faults)[0])).toBe(features.length);
    const east = (_, value) => (typeof value?.[0] === "number" ? [value[0] + 360, value[1]] : value);
    const copies = epsg === 4326 ? JSON.parse(JSON.stringify(bits, east)) : [];
    save("all.geojson", JSON.stringify({ type: "FeatureCollection", features: [...bits, ...copies] }));
    save(
      "grid.vrt",
      `<VRTDataset rasterXSize="${WIDTH}" rasterYSize="${HEIGHT}"><SRS>EPSG:${epsg}</SRS><GeoTransform>${transform}</GeoTransform><VRTRasterBand dataType="Float64" band="1"/></VRTDataset>`,
    );
    run("gdal_translate -q grid.vrt burnt.tif && gdal_rasterize -q -add -a bit all.geojson burnt.tif");
    const sums = expected[0].map((_, cell) =>
      expected.reduce((sum, cells, at) => sum + cells[cell] * 2 ** at, 0),
    );
    expect([...valuesOf("-a_ullr 0 1 1 0 burnt.tif")]).toEqual(sums);
  });

  test("on a raster whose datum is in doubt keep its coordinates, and name their system", async () => {
    const board = placed(boardOfGrid({ rows: [["E1", "pit"]] }), 3295, [38000, 10, 0, 55000, 0, -10]);
    const warnings = [];
    await korak.findBasins(board, { out: at("yap.geojson"), onWarning: (it) => warnings.push(it) });
    expect(warnings).toEqual([expect.stringContaining("the raster's own coordinates")]);
    expect(run("ogrinfo -so -al yap.geojson")).toMatch(
      /\(38000\.0+, 54990\.0+\) - \(38020\.0+, 55000\.0+\).*ID\["EPSG",3295\]/s,
    );
  });
});

test("a hole that touches the outer ring at a corner is a ring of its own, and so is a cell on a corner", async () => {
  const labels = Int32Array.from("##.." + "#.#." + "###." + "...#", (it) => (it === "#" ? 0 : -1));
  const borders = new Borders({ width: 4, height: 4 });
  await borders.read(blocksOf(labels, { width: 4, height: 4 }));
  const corners = polygonsOf(borders.nested([null])[0], 4).map((rings) =>
    rings.map((ring) => ring.map(String).sort().join(" ")),
  );
  expect(corners).toEqual([["0,0 0,3 2,0 2,1 3,1 3,3", "1,1 1,2 2,1 2,2"], ["3,3 3,4 4,3 4,4"]]);
});

test("the file is the same from blocks within a little memory, and on either engine", async () => {
  const board = korak.generateArrowBoard({ width: 1100, height: 600, pattern: "rivers", seed: 2 });
  await korak.convertArrowBoard(board, { out: at("rivers.tif") });
  const inFile = await korak.loadArrowBoard(at("rivers.tif"), { memory: 2 ** 20 });
  const whole = await korak.findBasins(board, { format, engine: korak.referenceEngine });
  expect(
    Buffer.compare((await korak.findBasins(inFile, { format, memory: 2 ** 23 })).bytes, whole.bytes),
  ).toBe(0);
  const areas = parsed(whole).features.map(({ geometry }) =>
    geometry.coordinates.flat().reduce((sum, ring) => sum + twiceArea(ring) / 2, 0),
  );
  expect(areas).toEqual(whole.largest.map(({ size }) => size));
});

test("borders that are cut into blocks are those of the whole, and too long ones are refused", async () => {
  const size = { width: 600, height: 300 };
  const labels = Int32Array.from({ length: 600 * 300 }, (_, cell) => (Math.floor(cell / 7) % 5) - 1);
  const bordersOf = async (cut, memory) => {
    const borders = new Borders(size, memory);
    await borders.read(blocksOf(labels, size, cut));
    return borders.nested([1, null, 3, 2]).map((border) => Buffer.from(border.buffer).toString("base64"));
  };
  expect(await bordersOf(256)).toEqual(await bordersOf(600));
  await expect(bordersOf(600, 2 ** 20)).rejects.toThrow("the outlines are too long");
});

test("names stay text, and a point with no catchment has no geometry", async () => {
  const name = '"},</script>\n\u0000=1+1 Č';
  const board = boardOfGrid({ rows: [["E1", "pit", "none"]] });
  const at = [{ cell: [1, 0], name, id: "007" }, { cell: [2, 0] }];
  const { features, crs } = parsed(await korak.findBasins(board, { at, format }));
  expect(features).toMatchObject([
    { properties: { point: 0, name, id: "007", upstream: 2 }, geometry: { type: "MultiPolygon" } },
    { properties: { point: 1, upstream: null }, geometry: null },
  ]);
  expect(crs.properties.name).toMatch(/^LOCAL_CS\["cells"/);
});

test("a raster that does not tell its system is refused", async () => {
  const board = placed(boardOfGrid({ rows: [["E1", "pit"]] }), undefined, [10, 1, 0, 40, 0, -1]);
  await expect(korak.findBasins(board, { format })).rejects.toThrow("give { crs }");
  await expect(korak.findStreams(board, { format, threshold: 1 })).rejects.toThrow("give { crs }");
});

test.each(PLACES)("reaches %s meet, and do not cross the antimeridian", async (_, epsg, transform, wrap) => {
  const [seed] = fc.sample(fc.nat(), 1);
  const grid = randomGrid({ width: WIDTH, height: HEIGHT, seed, gaps: 0.02, drift: 0.3, wrap });
  const found = await korak.findStreams(placed(boardOfGrid(grid), epsg, transform), { threshold: 2, format });
  const { features } = parsed(found);
  expect(features.map(({ properties }) => properties.id)).toEqual([...Array(found.reaches).keys()]);
  const partsOf = ({ geometry: { type, coordinates } }) =>
    type === "LineString" ? [coordinates] : coordinates;
  for (const feature of features) {
    const { downstream } = feature.properties;
    expect(Object.keys(feature.properties)).toEqual(["id", "downstream", "order", "length", "upstream"]);
    for (const part of partsOf(feature)) {
      expect(new Set(part.map(String)).size).toBeGreaterThan(1);
      expect(
        part.every(([lon], at) => Math.abs(lon) <= 180 && Math.abs(lon - (part[at - 1]?.[0] ?? lon)) <= 180),
      ).toBe(true);
    }
    const placesOf = (reach) =>
      partsOf(reach)
        .flat()
        .map(([lon, lat]) => `${lon === -180 ? 180 : lon} ${lat}`);
    if (downstream !== null) expect(placesOf(features[downstream])).toContain(placesOf(feature).at(-1));
  }
});

test("a reach runs through the centres of its cells", async () => {
  const board = placed(
    boardOfGrid({
      rows: [
        ["E1", "E1", "SW1"],
        ["none", "pit", "none"],
      ],
    }),
    4326,
    [179, 0.5, 0, 1, 0, -0.5],
  );
  const [{ geometry }] = parsed(await korak.findStreams(board, { threshold: 1, format })).features;
  expect(geometry.coordinates.map((part) => part.join(" "))).toEqual([
    "179.25,0.75 179.75,0.75 180,0.75",
    "-180,0.75 -179.75,0.75 -180,0.5",
    "180,0.5 179.75,0.25",
  ]);
});
