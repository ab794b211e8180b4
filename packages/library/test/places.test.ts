import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { workspace } from "../../../test/support/cli.ts";
import { ascOf } from "../../../test/support/rivers.ts";
import * as korak from "../src/index.ts";
import { describePlace } from "../src/index.ts";

const { folder, write } = workspace();
const DEGREES =
  'GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],UNIT["degree",0.0174532925199433]]';
function eastward(name, width, height, place, prj = undefined) {
  write(`${name}.asc`, ascOf(width, new Uint8Array(width * height).fill(1), place));
  if (prj) write(`${name}.prj`, prj);
  return korak.loadArrowBoard(join(folder, `${name}.asc`), { encoding: "esri" });
}
const boards = {
  letters: korak.generateArrowBoard({ width: 10, height: 10, seed: 1 }),
  metres: await eastward("metres", 10, 10, {}, "EPSG:32633"),
  degrees: await eastward("degrees", 10, 10, { west: -2, south: 5, side: 0.5 }, DEGREES),
};
const warned = async (call) => {
  const warnings = [];
  return [await call((warning) => warnings.push(warning)), warnings.join("\n")];
};

describe("points", () => {
  test.each([
    ["letters", "2,0\n5 7", ""],
    ["letters", "(2, 0), (5, 7) # two", ""],
    ["letters", "[\n [\n  2,\n  0\n ],\n [5.0, 7]\n]", ""],
    ["letters", "2,0 5,7", ""],
    ["letters", "Row;Column\r\n0;2\r\n;\r\n7;5", ""],
    ["letters", "# y x\n0.0e+00 2.0e+00\n7 5", ""],
    ["letters", "Gauges\n\n| x | y |\n|---|---|\n| 2 | 0 |\n| 5 | 7 |", '"Gauges" was read as a title'],
    ["letters", "lon,lat,row,col\n1,1,0,2\n1,1,7,5", ""],
    ["metres", "x,y\n2,0\n5,7", "read as column and row"],
    ["metres", "500075,5100285\n500150,5100061", "read as map coordinates"],
    ["metres", "Northing (m)\tEasting (m)\n5100285\t500075\n5100061\t500150", ""],
    ["metres", "lon,lat\n15.00097,46.056139\n15.00213,46.05425", ""],
    [
      "degrees",
      "# USGS\nagency_cd\tdec_lat_va\tdec_long_va\n5s\t16s\t16s\nUSGS\t9.75\t-.75\nUSGS\t6.25\t.75",
      "",
    ],
    ["degrees", "gauge_lat;gauge_lon\n9.75;359.25\n6.25;0.75", ""],
    ["degrees", "LAT;LONG\n9,75;-0,75\n6,25;0,75", ""],
    ["degrees", "lon,lat,row,col\n1,1,0,2\n1,1,7,5", 'were read, and not "lon" and "lat"'],
  ])("on %s, %j", async (board, text, warning) => {
    const [points, warnings] = await warned((onWarning) =>
      korak.readPoints(text, boards[board], { onWarning }),
    );
    expect(points).toEqual([{ cell: [2, 0] }, { cell: [5, 7] }]);
    expect(warnings).toEqual(warning && expect.stringContaining(warning));
  });

  test("keep their names", async () => {
    const points = await korak.readPoints('name,id,x,y\n"Köln, Dom",7,2,0\n#2,8,5,7\n,9,1,1', boards.letters);
    expect(points.map(({ name }) => name)).toEqual(["Köln, Dom", "#2", undefined]);
  });

  test("that could be either need { coordinates }", async () => {
    const read = (coordinates) => korak.readPoints("2,7", boards.degrees, { coordinates });
    await expect(read(undefined)).rejects.toThrow('give { coordinates: "cells" } or { coordinates: "map" }');
    expect([await read("cells"), await read("map")]).toEqual([[{ cell: [2, 7] }], [{ cell: [8, 6] }]]);
  });

  test.each([
    ["letters", "", "no points"],
    ["letters", "2,0\n5,10", "line 2, column 1: x 5, y 10 is not a cell"],
    ["letters", "2.5,0", "is not a cell"],
    ["letters", "2,0,1", "is not a point"],
    ["letters", "[[2,0],[5,7", "not closed"],
    ["letters", "i,j\n2,0", 'the columns "i,j" are unknown'],
    ["letters", "x,y,X\n2,0,1", 'two columns are named "x"'],
    ["letters", "x,y\n#REF!,0", 'not "#REF!"'],
    ["letters", "lon,lat\n2,0", "does not tell where it lies"],
    ["metres", "lon,lat\n14.5,46", "is off the raster"],
    ["metres", "15.001,46.056", 'coordinates: "lonlat"'],
    ["metres", 'x,y\n"500,075",5100285', "thousands or decimals"],
    ["degrees", "easting,northing\n2,7", "the raster is in degrees"],
    ["degrees", "9.75,-0.75", "swapped"],
    ["degrees", "0,75;6,25", "is not a point"],
    ["degrees", "lon,lat\n0,75,6,25", "more cells than the header"],
  ])("on %s, %j is refused", async (board, text, message) => {
    await expect(korak.readPoints(text, boards[board])).rejects.toThrow(message);
  });
});

test("a place is shown with its map coordinates", () => {
  expect(Object.values(boards).map((board) => describePlace(board, [2, 0]))).toEqual([
    "(2, 0)",
    "row 0, column 2 (x 500075, y 5100285)",
    "row 0, column 2 (lon -0.75, lat 9.75)",
  ]);
});

describe.each([korak.wasmEngine, korak.referenceEngine])("weights on the $name engine", (engine) => {
  const sum = (board, weights) =>
    warned((onWarning) => korak.countUpstream(board, { engine, weights, onWarning, plane: true }));

  test("the cells of the globe add up to its area, and its edges are joined", async () => {
    const globe = await eastward("globe", 36, 19, { west: -180, south: -95, side: 10 }, DEGREES);
    const [{ plane }, warnings] = await sum(globe, "area");
    const total = plane.filter((_, at) => at % 36 === 0).reduce((a, b) => a + b);
    expect(total / (4 * Math.PI * 6371 ** 2)).toBeCloseTo(1, 12);
    expect([globe.wrap, plane[0] < plane[9 * 36] / 10, warnings]).toEqual(["x", true, ""]);
    const apart = await korak.loadArrowBoard(join(folder, "globe.asc"), { encoding: "esri", wrap: "none" });
    expect(apart.wrap).toBeUndefined();
  });

  test("a unit is never guessed", async () => {
    await expect(sum(await eastward("bare", 10, 2, {}), "area")).rejects.toThrow("give { crs }");
    await expect(sum(boards.letters, "area")).rejects.toThrow("areas need a raster");
    const area = async (name, crs) =>
      (await sum(await korak.loadArrowBoard(join(folder, name), { encoding: "esri", crs }), "area"))[0].max;
    expect(await area("bare.asc", "m")).toBeCloseTo(0.009, 12);
    expect(await area("bare.asc", "EPSG:32633")).toBeCloseTo(0.009, 12);
    expect(await area("bare.asc", "ft")).toBeCloseTo(0.009 * 0.3048 ** 2, 12);
    await expect(area("bare.asc", "degrees")).rejects.toThrow("past a pole");
    await expect(area("bare.asc", "EPSG:12")).rejects.toThrow("no known coordinate system");
    await expect(area("metres.asc", "EPSG:32634")).rejects.toThrow("has its own coordinate system");
  });

  test.each([
    ["Projection STATEPLANE\nFipszone 3200\nUnits FEET", 0.009 * (1200 / 3937) ** 2],
    ["Projection UTM\r\nZone 17\r\nDatum NAD83\r\nUnits METERS", 0.009],
  ])("ArcInfo's %j", async (prj, area) => {
    expect((await sum(await eastward("old", 10, 1, {}, prj), "area"))[0].max).toBeCloseTo(area, 12);
  });

  test("a usual mark of no data is not added up unasked", async () => {
    const board = await eastward("row", 4, 1, {});
    const total = async (weightsNoData) =>
      (
        await korak.countUpstream(board, {
          engine,
          weights: [40000, -32768, 1, 2],
          weightsNoData,
          plane: true,
        })
      ).plane[3];
    await expect(total(undefined)).rejects.toThrow("give { weightsNoData: -32768 }");
    expect([await total(-32768), await total("none")]).toEqual([40003, 7235]);
  });

  test("an ASCII grid's mark near the largest float32 may be rounded", async () => {
    write("rounded.asc", ascOf(3, [1.5, -3.40282e38, 2], { noData: -3.4028234663852886e38 }));
    expect((await sum(await eastward("three", 3, 1, {}), join(folder, "rounded.asc")))[0].max).toBe(3.5);
  });

  test("an array or a file gives each cell its own", async () => {
    const board = await eastward("row", 4, 1, {});
    expect([...(await sum(board, [0.5, -2, 4, 0]))[0].plane]).toEqual([0.5, -1.5, 2.5, 2.5]);
    write("rain.asc", ascOf(4, [1, -9, 2, 3], { noData: -9 }));
    const [{ plane }, warnings] = await sum(board, join(folder, "rain.asc"));
    expect([[...plane], warnings]).toEqual([
      [1, 1, 3, 6],
      expect.stringContaining("no weight, as at row 0, column 1"),
    ]);
    write("elsewhere.asc", ascOf(4, [1, 1, 1, 1], { west: 500030 }));
    await expect(sum(board, join(folder, "elsewhere.asc"))).rejects.toThrow("lie elsewhere");
    await expect(sum(board, [1, 2])).rejects.toThrow("the weights are 2×1, but the board is 4×1");
    await expect(sum(board, [1, 2, Infinity, 1])).rejects.toThrow("is Infinity");
  });
});
