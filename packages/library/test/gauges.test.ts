import { describe, expect, test } from "vitest";
import { ascOf } from "../../../test/support/rivers.ts";
import * as korak from "../src/index.ts";

const [EAST, SOUTHEAST, SOUTH] = [1, 2, 4];
const uniform = (code, width, height, place, crs) =>
  korak.readArrowBoard(ascOf(width, new Uint8Array(width * height).fill(code), place), {
    encoding: "esri",
    crs,
  });
const degrees = await uniform(EAST, 10, 10, { west: -2, south: 5, side: 0.5 }, "EPSG:4326");
const metres = await uniform(EAST, 10, 10, {}, "EPSG:32633");
async function read(text, board = degrees) {
  const warnings = [];
  const points = await korak.readPoints(text, board, { onWarning: (it) => warnings.push(it) });
  return [points, warnings.join("\n")];
}
const feature = (coordinates, properties, type = "Point") => ({
  type: "Feature",
  geometry: { type, coordinates },
  properties,
});
const collection = (features, name) =>
  JSON.stringify({ type: "FeatureCollection", features, crs: name && { properties: { name } } });

describe("tables of gauges", () => {
  test.each([
    [
      "the USGS",
      "# sites\nagency_cd\tsite_no\tstation_nm\tlat_va\tdec_lat_va\tdec_long_va\tdrain_area_va\tcontrib_drain_area_va\n" +
        "5s\t15s\t50s\t11s\t16n\t16n\t8s\t8s\nUSGS\t007\tMILL CR, WY\t94500\t9.75\t-.75\t100\t\n",
      { name: "007", area: expect.closeTo(258.999, 3) },
    ],
    [
      "the USGS, with quotation marks in a name",
      'site_no\tstation_nm\tdec_lat_va\tdec_long_va\n007\t"A" CANAL AT 6" PIPE\t9.75\t-.75\n',
      { name: "007" },
    ],
    ["a quoted name between tabs", 'name\tlat\tlon\n"A ""B"""\t9.75\t-.75\n', { name: 'A "B"' }],
    [
      "the USGS's newer service",
      collection([
        feature([-0.75, 9.75], {
          agency_name: "U.S. Geological Survey",
          monitoring_location_number: "007",
          monitoring_location_name: "Mill",
          drainage_area: 100,
        }),
      ]),
      { name: "Mill", id: "007", area: expect.closeTo(258.999, 3) },
    ],
    ["GRDC's pour points", "grdc_no,lat_org,long_org,lat_pp,long_pp\n6335,9,0,9.75,-0.75", { name: "6335" }],
    [
      "CAMELS' attributes",
      "gauge_id;gauge_lat;gauge_lon;area_gages2;area_geospa_fabric\n007;9.75;-0.75;25.5;26",
      { name: "007", area: 25.5 },
    ],
    [
      "CAMELS' list",
      "HUC_02  GAGE_ID\t\t\tGAGE_NAME\t\t\t\t\tLAT\t\tLONG\t\tDRAINAGE AREA (KM^2)\n01\t007\t   Mill Creek, Maine\t  9.75\t -0.75\t   25.50\n",
      { name: "Mill Creek, Maine", id: "007", area: 25.5 },
    ],
    [
      "GRDC",
      "grdc_no,wmo_reg,river,station,country,lat,long,area,altitude\n6335,6,VOLTA,MILL,GH,9.75,-0.75,-999,12",
      { name: "MILL", id: "6335" },
    ],
    ["a spreadsheet", "Code;Lat;Lon;Area (km²)\nV35;9,75;-0,75;25,5", { name: "V35", area: 25.5 }],
    ["thousands", 'lat,lon,area\n9.75,-0.75,"1,234.5"', { area: 1234.5 }],
    ["thousands by a space", "lat;lon;area\n9,75;-0,75;1\u00a0234,5", { area: 1234.5 }],
    ["thousands by a point", "lat;lon;area\n9,75;-0,75;1.234", { area: 1234 }],
    ["three decimals", "lat;lon;area\n9.75;-0.75;1.234", { area: 1.234 }],
    ["hectares", "lat,lon,catchment_area_ha\n9.75,-0.75,250", { area: 2.5 }],
    [
      "GeoJSON",
      collection([feature([-0.75, 9.75, 3], { NAME: "Mill", area_km2: 2 })]),
      { name: "Mill", area: 2 },
    ],
    ["a bare geometry", '{"type": "Point", "coordinates": [-0.75, 9.75]}', {}],
    ["GeoJSON in Mercator", collection([feature([-83490, 1090650], null)], "urn:ogc:def:crs:EPSG::3857"), {}],
  ])("%s", async (_, text, details) => {
    expect(await read(text)).toEqual([[{ cell: [2, 0], ...details }], ""]);
  });

  test.each([
    "name,lat,lon\nLost,,\nMill,9.75,-0.75",
    "name,lat,lon\nLost,NA,NA\nMill,9.75,-0.75",
    collection([{ geometry: null, properties: { name: "Lost" } }, feature([-0.75, 9.75], { name: "Mill" })]),
  ])("a station without a place does not stop the others: %s", async (text) => {
    const [points, warning] = await read(text);
    expect(warning).toContain("coordinates are missing for 1 of the 2 points");
    expect(points).toEqual([
      { cell: [NaN, NaN], name: "Lost" },
      { cell: [2, 0], name: "Mill" },
    ]);
  });

  test("GeoJSON may be in the raster's own system", async () => {
    const [points] = await read(collection([feature([500075, 5100285], {})], "EPSG:32633"), metres);
    expect(points).toEqual([{ cell: [2, 0] }]);
  });

  test.each([
    ['lat,lon,area\n9.75,-0.75,"1,234"', '"1,234" and its like were not read as areas'],
    ["lat,lon,area (ft2)\n9.75,-0.75,12", 'no areas were read from "area (ft2)"'],
  ])("a doubtful area is not guessed: %j", async (text, warning) => {
    expect(await read(text)).toEqual([[{ cell: [2, 0] }], expect.stringContaining(warning)]);
  });

  test.each([
    [collection([feature([[0, 0]], {}, "LineString")]), 'feature 1 is a "LineString"'],
    [collection([feature([0, 9], {}), null]), "feature 2 has no geometry"],
    [collection([feature(["0", 9], {})]), "must be two numbers"],
    [collection([feature([0, 9], {})], "a grid"), "ogr2ogr"],
    [collection([]), "no points"],
    ["name,lat,lon\nLost,,", "no point has coordinates"],
    ["name,lat,lon\nHalf,9.75,", '"lon" must be a plain number'],
    ['{"type": "Feature', "not valid GeoJSON"],
  ])("%s is refused", async (text, reason) => {
    await expect(read(text)).rejects.toThrow(reason);
  });

  test("points off the raster are named, and the others are answered", async () => {
    const [at, warning] = await read(
      "name,lon,lat\nPacific,105,0\nMill,15.00097,46.056139\nRome,12.5,42",
      metres,
    );
    expect(warning).toContain("only 1 of the 3 points");
    for (const snapping of [{}, { snap: 1, threshold: 3 }]) {
      const { points } = await korak.findBasins(metres, { at, ...snapping });
      expect(points.map(({ name, upstream }) => [name, upstream])).toEqual([
        ["Pacific", null],
        ["Mill", 3],
        ["Rome", null],
      ]);
    }
  });
});

test("gauges are snapped by their areas, and written as CSV that keeps text text", async () => {
  const at = [
    { cell: [2, 0], name: '=A1,"x"', area: 0.0036 },
    { cell: [9, 0], name: "Mouth", id: "007", area: 0.01 },
    { cell: [5, 5], name: "No area" },
  ];
  const { points, unit } = await korak.findBasins(metres, { at, snap: 1 });
  expect(unit).toBe("m");
  expect(korak.encodeGauges(metres, points).split("\n").slice(1)).toEqual([
    `0,"'=A1,""x""",,0,3,500105,5100285,30,4,0.0036,0.0036,0,1,true`,
    "1,Mouth,007,0,9,500285,5100285,0,10,0.009,0.01,-0.1,,true",
    "2,No area,,,,,,,,,,,,",
    "",
  ]);
});

test("inside a frame of no data, a catchment still touches the edge", async () => {
  const codes = Uint8Array.from({ length: 25 }, (_, cell) =>
    cell < 5 || cell >= 20 || (cell + 1) % 5 < 2 ? 247 : EAST,
  );
  codes[11] = 0;
  const board = await korak.arrowBoardFromArray(codes, { width: 5, encoding: "esri" });
  const { points } = await korak.findBasins(board, {
    at: [
      [2, 1],
      [2, 2],
    ],
  });
  expect(points.map(({ touchesEdge }) => touchesEdge)).toEqual([true, false]);
});

describe("lengths", () => {
  const atSixty = { west: 10, south: 59.985, side: 0.01 };
  const mercator = { west: 0, south: 8399738 - 1500, side: 1000 };
  // At 60°, a degree of WGS 84 is 55,800 m along the parallel and 111,412 m along the meridian.
  test.each([
    ["EPSG:4326", EAST, atSixty, 2 * 558.0, 0.001],
    ["EPSG:4326", SOUTH, atSixty, 2 * 1114.12, 0.0001],
    ["EPSG:4326", SOUTHEAST, atSixty, 2 * Math.hypot(558.0, 1114.12), 0.001],
    ["EPSG:3857", EAST, mercator, 2 * 501.26, 0.001],
    ["EPSG:3857", SOUTH, mercator, 2 * 500.42, 0.001],
    ["EPSG:32633", SOUTHEAST, {}, 60 * Math.SQRT2, 1e-10],
    ["ft", EAST, {}, 60 * 0.3048, 1e-10],
  ])("in %s, for the code %i", async (crs, code, place, length, tolerance) => {
    const { max, unit } = await korak.measureDistances(await uniform(code, 3, 3, place, crs));
    expect(unit).toBe("m");
    expect(Math.abs(max / length - 1)).toBeLessThan(tolerance);
  });

  test("are in cells with no coordinate system, and in moves on a successor array", async () => {
    expect(await korak.measureDistances(await uniform(EAST, 3, 3, {}))).toMatchObject({
      max: 2,
      unit: "cells",
    });
    const next = await korak.arrowBoardFromArray([3, -1, 2, 1]);
    expect([...(await korak.measureDistances(next, { plane: true })).plane]).toEqual([2, 0, NaN, 1]);
  });

  test("do not turn on the engine's order of adding", async () => {
    const board = korak.streamedRivers({ width: 300, height: 300, seed: 1 });
    const [first, second] = await Promise.all(
      [korak.referenceEngine, korak.wasmEngine].map((engine) =>
        korak.measureDistances(board, { engine, plane: true }),
      ),
    );
    expect(first.plane.findIndex((length, cell) => length !== second.plane[cell])).toBe(-1);
  });
});

test("an unmarked −9999 among the elevations is refused, and a marked one has no height", async () => {
  const board = await uniform(EAST, 3, 1, {});
  const asking = { elevation: [9, -9999, 2], threshold: 3, plane: true };
  await expect(korak.measureHeights(board, asking)).rejects.toThrow("{ elevationNoData: -9999 }");
  expect([...(await korak.measureHeights(board, { ...asking, elevationNoData: -9999 })).plane]).toEqual([
    7,
    NaN,
    0,
  ]);
});

test.each([
  ["findStreams", { threshold: "2.5" }, "or an area such as 25km2"],
  ["findStreams", { threshold: "1km2" }, "coordinate system"],
  ["measureDistances", { to: "stream" }, "give { threshold }"],
  ["measureDistances", { threshold: 3 }, '{ to: "stream" }'],
  ["measureHeights", { threshold: 3, elevation: [1, 2] }, "the elevations are 2×1"],
  ["findBasins", { at: [[0, 0]], snap: 1 }, "a column of areas"],
  ["findBasins", { at: [{ cell: [0, 0], area: 1 }], snap: 1 }, "coordinate system"],
])("%s refuses %j", async (name, options, reason) => {
  await expect({ ...korak }[name](await uniform(EAST, 3, 3, {}), options)).rejects.toThrow(reason);
});
