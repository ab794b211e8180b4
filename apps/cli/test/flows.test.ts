import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { firstDifference, hasGdal, npy } from "../../../packages/formats/test/raster/support.ts";
import { CLI, workspace } from "../../../test/support/cli.ts";
import { addLoop, ascOf, codesOf, riverNetwork } from "../../../test/support/rivers.ts";
import { progressLine } from "../src/terminal/progress.ts";

const { folder, json, korak, start, write } = workspace();
const read = (name) => readFileSync(join(folder, name));
const shell = (line) =>
  spawnSync("sh", ["-c", line.replace("korak", '"$0" "$1"'), process.execPath, CLI], {
    cwd: folder,
    encoding: "utf8",
  });

// ↘ ↓ ×
// → ↓ ←   with a loop in the middle column's lower cells
// • ↑ →
write("small.asc", ascOf(3, [2, 4, -9999, 1, 4, 16, 0, 64, 1], { noData: -9999 }));
const small = (command, flags = "") => `arrows ${command} small.asc --encoding esri ${flags}`.trim();
const network = riverNetwork(530, 270);
addLoop(network, [200, 100], [520, 260]);
const codes = codesOf(network, "esri");
write("flow.asc", ascOf(530, codes));

test("every command answers on a raster", () => {
  expect(json(small("analyze"))).toMatchObject({
    noData: 1,
    pits: 1,
    offEdge: 1,
    longestTail: 1,
    encoding: "esri",
  });
  expect(json(small("basins", "--top 2 --out b.csv"))).toMatchObject({
    basins: 3,
    largest: [
      { cell: [1, 1], size: 6, cycleLength: 2 },
      { cell: [0, 2], size: 1, cycleLength: null },
    ],
  });
  expect(json(small("upstream", "--out u.csv"))).toMatchObject({ max: 6, cell: [1, 1], file: "u.csv" });
  expect(json(small("upstream", "--weights u.csv")).max).toBe(16);
  expect([read("b.csv"), read("u.csv")].map(String)).toEqual([
    "4,4,-1\n4,4,4\n6,4,8\n",
    "1,1,0\n1,6,1\n1,6,1\n",
  ]);
  expect(json(small("select", "returning")).cells).toEqual([
    [1, 1],
    [1, 2],
  ]);
  expect(json(small("play", "0,2 0,0")).winner).toBe(1);
});

test("a point on no data is named, and the others are answered", () => {
  write("points.csv", "name,row,col\nSea,0,2\nMill,2,0");
  expect(json(small("basins", "--at points.csv")).points).toMatchObject([
    { name: "Sea", cell: [2, 0], upstream: null },
    { name: "Mill", cell: [0, 2], upstream: 1 },
  ]);
  expect(korak(small("basins", "--at points.csv")).stdout).toMatch(/Sea +off the data/);
});

test("people hear of a raster's loops", () => {
  for (const { stdout, stderr } of [small("basins"), small("upstream"), small("select", "safe")].map((it) =>
    korak(it),
  ))
    expect(stdout + stderr).toContain("The raster has 1 loop;");
});

test("people get rows, columns and map coordinates", () => {
  for (const line of [
    small("analyze"),
    small("basins"),
    small("upstream"),
    small("faults"),
    small("select", "cyclic"),
    small("path", "0,0 --after 1"),
    small("play", "1,1"),
  ])
    expect(korak(line).stdout).toContain("row 1, column 1 (x 500045, y 5100045)");
  expect(korak(small("analyze")).stdout).toContain(
    "0  (↘)  (↓)   ×\n  1  (→)  [↓]  (←)\n  2   •   [↑]   →\n",
  );
  expect(korak(small("path", "0,2")).stdout).toContain("Leaves through a pit after 1 move");
});

test("the encoding is named only where it was chosen", () => {
  expect(korak("arrows analyze flow.asc --json").stderr).toBe(
    "korak: read as esri; --encoding chooses another\n",
  );
  expect(korak("arrows analyze flow.asc --json --encoding esri").stderr).toBe("");
});

test("faults exits with 1 for loops or bad values, and with 0 after the repair", () => {
  const { status, stdout } = korak(small("faults", "--json"));
  expect([status, JSON.parse(stdout).loops]).toEqual([1, { count: 1, places: [[1, 1]] }]);
  expect(json(small("convert", "--repair loops --to ldd --out sound.tif"))).toMatchObject({
    file: "sound.tif",
    repaired: 1,
  });
  expect(korak("arrows faults sound.tif --encoding ldd").status).toBe(0);
  expect(korak("arrows faults - --encoding ldd", "5 4\n5 77").status).toBe(1);
});

test("--at takes a file or pairs, as cells or map coordinates", () => {
  write("gauges.csv", "name,easting,northing\nWest,500015,5100045\nLoop,500045,5100015\n");
  const points = [
    { cell: [0, 1], upstream: 1 },
    { cell: [1, 2], upstream: 6 },
  ];
  expect(json(small("basins", "--at 0,1 1,2")).points).toMatchObject(points);
  expect(json(small("basins", "--at 500015,5100045 --at 500045,5100015")).points).toMatchObject(points);
  expect(json(small("basins", "--at gauges.csv --out at.csv")).points).toMatchObject([
    { ...points[0], name: "West" },
    points[1],
  ]);
  expect(String(read("at.csv"))).toBe("1,1,-1\n0,1,1\n-1,1,-1\n");
});

test("the middle-square method, from a .npy", () => {
  const next = BigInt64Array.from({ length: 10_000 }, (_, n) =>
    BigInt(1 + (Math.floor((n * n) / 100) % 10_000)),
  );
  writeFileSync(join(folder, "square.npy"), npy("'<i8'", "10000,", Buffer.from(next.buffer)));
  expect(json("arrows analyze square.npy --base 1")).toMatchObject({ cycles: 8, returning: 17 });
  expect(json("arrows basins square.npy --base 1").largest[0].size).toBe(6291);
});

test.each([
  ["18446744073709551615", [0, 0]],
  ["2^64", [1, 0]],
  ["9_007_199_254_740_993", [0, 0]],
  ["2.3e19", undefined],
  ["1.1e19", [2, 0]],
])("--after %s is exact", (moves, cell) => {
  const { status, stdout } = korak(`arrows path - 0,0 --after ${moves} --json`, "1 2 0");
  expect([status, stdout && JSON.parse(stdout).cell]).toEqual(cell ? [0, cell] : [3, ""]);
});

test("--wrap joins the edges of a puzzle's grid", () => {
  const grid = "4 2\n>>>>\n^v<^\n";
  expect(json("arrows analyze - --wrap xy", grid)).toMatchObject({ cyclic: 8, cycles: 1, longestCycle: 4 });
  expect(json("arrows path - 0,0 --after 4", grid).cell).toBe(null);
});

test.each(["-9999", "-3.4e38", "NaN"])("--nodata %s", (value) => {
  expect(json(`arrows analyze - --encoding ldd --nodata ${value}`, `5 4\n${value} 8`).noData).toBe(1);
});

test.each([
  ["arrows analyze small.asc", 2, "--encoding whitebox (WhiteboxTools): 2 points right"],
  [small("analyze", "--memory 512"), 2, "such as 512M"],
  [small("analyze", "--nodata none"), 2, "--nodata must be a number"],
  [small("analyze", "--base 1"), 2, "--base is for a successor array; give --encoding successors"],
  ["arrows analyze flow.asc --encoding taudem", 2, "give --nodata if"],
  ["arrows upstream flow.asc --memory 1KiB", 3, "give --memory 1M or more"],
  [small("path", "0,0 --after -1"), 2, "--after must be"],
  [small("path", "2,0"), 2, "no data"],
  [small("path", "0"), 2, "write X,Y"],
  [small("basins", "--at 0,0 -1.5,0"), 2, "--at -1.5,0"],
  [small("basins", "--at 0,0 small.asc"), 2, "either one file"],
  [small("basins", "--at missing.csv"), 2, "missing.csv: cannot read"],
  [small("upstream", "--out u.png"), 2, ".tif or"],
  [small("upstream", "--weights flow.asc --out flow.asc"), 2, "would replace the input"],
  [small("convert", "--out x.tif --to d8"), 2, "no encoding for --to"],
])("korak %s exits with %i", (line, status, message) => {
  expect(korak(line)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("a board cut into files of unequal sizes equals the whole", () => {
  mkdirSync(join(folder, "cut"));
  for (const [left, top, columns, rows] of [
    [0, 0, 300, 101],
    [0, 101, 300, 169],
    [300, 0, 230, 270],
  ]) {
    const values = codes.filter((_, at) => {
      const [x, y] = [(at % 530) - left, Math.floor(at / 530) - top];
      return x >= 0 && y >= 0 && x < columns && y < rows;
    });
    const text = ascOf(columns, values, {
      west: 500000 + 30 * left,
      south: 5100000 + 30 * (270 - top - rows),
    });
    expect(korak(`arrows convert - --encoding esri --out cut/${left}-${top}.tif`, text).status).toBe(0);
  }
  for (const job of [
    "analyze --out o.csv",
    "basins --out o.asc",
    "upstream --out o.npy",
    "convert --repair all --out o.asc",
    "faults",
  ]) {
    const [command, ...flags] = job.split(" ");
    const result = (board) => [
      json(["arrows", command, board, ...flags].join(" ")),
      flags.length && read(flags.at(-1)).toString("base64"),
    ];
    const [expected, file] = result("flow.asc --engine ts");
    const [answer, streamed] = result("cut --memory 512K");
    expect([answer, streamed === file]).toEqual([expected, true]);
  }
});

test
  .runIf(hasGdal)
  .each(["upstream --weights area", "upstream --compress none", "basins", "convert --to ldd"])(
  "GDAL reads the values and the place of %s",
  (job) => {
    const [command, ...flags] = job.split(" ");
    const gdal = (line) => {
      const { status, stdout, stderr } = shell(`GDAL_PAM_ENABLED=NO ${line}`);
      expect([status, stderr]).toEqual([0, ""]);
      return stdout;
    };
    gdal("gdal_translate -q -ot Byte -a_srs EPSG:3794 flow.asc placed.tif");
    for (const out of ["g.csv", "g.tif"])
      korak(["arrows", command, "placed.tif", ...flags, "--memory", "512K", "--out", out]);
    const [input, output] = ["placed.tif", "g.tif"].map((name) => JSON.parse(gdal(`gdalinfo -json ${name}`)));
    for (const key of ["size", "geoTransform", "coordinateSystem"]) expect(output[key]).toEqual(input[key]);
    expect(output.metadata.IMAGE_STRUCTURE.COMPRESSION).toBe(flags.includes("none") ? undefined : "DEFLATE");
    expect(output.bands[0].noDataValue).toBe({ upstream: 0, basins: -1, convert: 255 }[command]);
    gdal("gdal_translate -q -of ENVI -ot Float64 g.tif g.bin");
    const expected = String(read("g.csv")).trim().split(/[,\n]/).map(Number);
    expect(firstDifference(new Float64Array(new Uint8Array(read("g.bin")).buffer), expected)).toBeUndefined();
  },
);

describe.runIf(process.platform === "linux")("nothing is left of an output", () => {
  const leftovers = () => readdirSync(folder).filter((name) => name.includes("lost"));

  test.each([
    "analyze --out lost.npy",
    "analyze --out lost.csv",
    "basins --out lost.asc",
    "upstream --out lost.tif",
    "convert --repair loops --out lost.tif",
  ])("when the disk fills during %s", (job) => {
    write("flow.prj", 'LOCAL_CS["plain",UNIT["metre",1]]');
    const { status, stderr } = shell(
      `ulimit -f 20; korak arrows ${job.replace(" ", " flow.asc ")} --encoding esri --memory 512K --threads 2`,
    );
    expect([status, stderr, leftovers()]).toEqual([
      3,
      expect.stringMatching(/^korak: error: lost.*no room left.*\n$/),
      [],
    ]);
  });

  // A sparse file of zeros, which SAGA reads as north: each pass over it takes many seconds.
  const header = npy("'|u1'", "65536, 65536", Buffer.alloc(0));
  test.each([
    ["upstream --threads 1", 0],
    ["basins --threads 2", 0],
    ["analyze", 0],
    ["convert --to ldd", 2 ** 20],
  ])("after Ctrl-C in %s, which acts at once", async (job, bytes) => {
    writeFileSync(join(folder, "huge.npy"), header);
    shell(`truncate -s ${header.length + 2 ** 32} huge.npy`);
    const child = start(`arrows ${job} huge.npy --encoding saga --out lost.npy`);
    const exit = once(child, "exit");
    const sizeOf = (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size;
    await vi.waitUntil(() => leftovers().some((name) => sizeOf(name) > bytes), {
      timeout: 30_000,
      interval: 5,
    });
    await new Promise((wake) => setTimeout(wake, 200));
    const pressed = Date.now();
    child.kill("SIGINT");
    expect([(await exit)[1], leftovers()]).toEqual(["SIGINT", []]);
    expect(Date.now() - pressed).toBeLessThan(3000);
  });
});

test.each([
  [0.25, 900, "25%"],
  [0, 5000, " 0%"],
  [0.5, 4000, "50%, 4 s left"],
  [0.25, 30_000, "25%, 1 min 30 s left"],
  [0.125, 600_000, "12%, 1 h 10 min left"],
])("progress of %d after %i ms ends in %s", (done, milliseconds, end) => {
  expect(progressLine("Counting", done, milliseconds).slice(-end.length)).toBe(end);
});

test("catchments and reaches are written as GeoJSON, cut out and drawn", () => {
  const featuresIn = (name) => JSON.parse(read(name)).features.map(({ properties }) => properties);
  const placed = (command, flags) => small(command, `--crs EPSG:32633 ${flags}`);
  const points = "--coordinates cells --snap 1 --threshold 4";
  json(placed("basins", `--at 0,0 ${points} --out gauges.geojson`));
  expect(featuresIn("gauges.geojson")).toMatchObject([{ point: 0, column: 1, row: 1, upstream: 6 }]);
  expect(json(placed("streams", "--threshold 2 --out reaches.geojson")).reaches).toBe(1);
  expect(featuresIn("reaches.geojson")).toMatchObject([{ id: 0, downstream: null, order: 1 }]);
  expect(json(placed("convert", `--clip 0,0 ${points} --repair all --out clip.map`))).toMatchObject({
    encoding: "ldd",
    repaired: 1,
    point: { cell: [1, 1], upstream: 6 },
  });
  json(placed("draw", `--at 0,0 ${points} --out map.svg`));
  expect(String(read("map.svg"))).toContain("order 1");
});

test("gauges are called out, snapped and tabled", () => {
  write("stations.csv", "name,row,col,area\nMill,1,0,0.0054\n");
  const asking = (flags = "") => korak(small("basins", `--crs m --at stations.csv ${flags}`));
  expect(asking().stderr).toMatch(/far from the table's at "Mill" .*give --snap.*\n.*may be cut off/);
  const { stdout, stderr } = asking("--snap 1 --table snapped.csv");
  expect(stdout).toMatch(/0 Mill +6 cells +0.0054 km² +0.0054 km² +0.0% +30 m +row 1, column 1/);
  expect(stderr).not.toContain("far from");
  expect(String(read("snapped.csv"))).toContain("\n0,Mill,,1,1,500045,5100045,30,6,0.0054,");
});

test("streams, lengths and heights are written", () => {
  write("dem.asc", ascOf(3, [9, 8, 0, 7, 2, 6, 5, 1, 3]));
  expect(json(small("streams", "--threshold 2 --out o.csv"))).toMatchObject({ cells: 2, reaches: 1 });
  expect(json(small("distance", "--to stream --threshold 2"))).toMatchObject({ cell: [0, 0], unit: "cells" });
  expect(json(small("hand", "--elevation dem.asc --threshold 2 --out h.csv"))).toMatchObject({ max: 7 });
  expect([read("o.csv"), read("h.csv")].map(String)).toEqual([
    "0,0,0\n0,1,0\n0,1,0\n",
    "7,6,nan\n5,0,4\nnan,0,nan\n",
  ]);
});

test("a successor array's cell may be given as its index", () => {
  write("next.txt", "1\n2\n1\n0\n");
  expect(json("arrows path next.txt 0 --after 2").cell).toEqual([2, 0]);
  expect(json("arrows play next.txt 0 3")).toEqual(json("arrows play next.txt 0,0 3,0"));
  expect(korak("arrows draw next.txt --path 0 --out next.svg").status).toBe(0);
  expect(korak("arrows path next.txt 4").stderr).toContain("from 0 to 3, not 4");
});
