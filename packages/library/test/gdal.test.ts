// GDAL writes rasters of every kind, and is the judge of what they mean and of what Korak writes.
import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasGdal, workshop } from "../../formats/test/raster/support.ts";
import * as korak from "../src/index.ts";

const { at, run, make, save, info } = workshop();
const [WIDTH, HEIGHT] = [21, 6];
const gdal = (line) => run(`export GDAL_PAM_ENABLED=YES; ${line}`);
const clear = () => run("rm -rf ./*");
const numbersIn = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split(/\s+/).map(Number));

/** Every cell is a pit, so its upstream sum is its own weight. */
const pits = await korak.arrowBoardFromArray(new Uint8Array(WIDTH * HEIGHT), {
  width: WIDTH,
  encoding: "esri",
});
const weightsIn = async (name) => [
  ...(await korak.countUpstream(pits, { weights: at(name), plane: true })).plane,
];
const boardIn = (name, more = {}) => korak.loadArrowBoard(at(name), { encoding: "esri", ...more });

function gdalValues(name, flags) {
  gdal(`gdal_translate -q -of ENVI -ot Float64 ${flags} ${name} values.bin`);
  return [...new Float64Array(new Uint8Array(fs.readFileSync(at("values.bin"))).buffer)];
}

/** Each with a corner and a side that lie where it is used. */
const SYSTEMS = [
  ["EPSG:4326", 14, 46, 0.01],
  ["EPSG:4807", 1, 50, 0.01],
  ["EPSG:32633", 500000, 5100000, 30],
  ["EPSG:2264", 2000000, 700000, 100],
  ["EPSG:27700", 400000, 300000, 25],
  ["EPSG:31467", 3500000, 5500000, 50],
  ["EPSG:3035", 4600000, 2500000, 1000],
  ["EPSG:3857", 1000000, 9000000, 5000],
  ["EPSG:3395", -8000000, -6000000, 100000],
  ["EPSG:3413", -200000, -3000000, 1000],
  ["EPSG:6933", 1000000, 5000000, 1000],
  ["+proj=aea +lat_0=23 +lon_0=-96 +lat_1=29.5 +lat_2=45.5 +datum=NAD83", 900000, 1500000, 30],
  ["+proj=merc +lon_0=10 +datum=WGS84 +units=us-ft", 900000, 25000000, 300],
];

describe.skipIf(!hasGdal)("values", () => {
  const MARKS = {
    uint8: 200,
    int16: -9999,
    uint16: 65535,
    int32: -(2 ** 31),
    float32: -3.402823e38,
    float64: -9999.5,
  };
  const recipes = fc.record({
    type: fc.constantFrom(...Object.keys(MARKS)),
    mark: fc.constantFrom("none", "inside", "beside"),
    mask: fc.constantFrom("none", "inside", "beside"),
    scale: fc.constantFrom("none", "inside", "beside"),
    layout: fc.constantFrom("", "-co COMPRESS=LZW", "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16"),
    as: fc.constantFrom("tiles/a.tif", "tiles/a.tif", "tiles", "all.vrt"),
  });

  test.each(fc.sample(recipes, 16))("equal GDAL's: %j", async ({ type, mark, mask, scale, layout, as }) => {
    clear();
    // Floats miss their mark by a little, as after a change of type.
    const missing = MARKS[type] * (type.startsWith("float") ? 1 + 1e-7 : 1);
    const Values = globalThis[`${type[0].toUpperCase()}${type.slice(1)}Array`];
    const codes = Values.from({ length: WIDTH * HEIGHT }, (_, cell) =>
      mark !== "none" && cell % 7 === 3 ? missing : cell % 5 === 0 ? 0 : 2 ** (cell % 3),
    );
    make(type, WIDTH, codes, "-a_srs EPSG:32633");
    const flags = [
      layout,
      mark === "inside" && `-a_nodata ${MARKS[type]}`,
      scale === "inside" && "-a_scale 0.25 -a_offset 3",
      mask !== "none" && `-mask 1 --config GDAL_TIFF_INTERNAL_MASK ${mask === "inside" ? "YES" : "NO"}`,
    ];
    gdal(`mkdir tiles; gdal_translate -q ${flags.filter(Boolean).join(" ")} made.tif tiles/a.tif`);
    const beside = [
      mark === "beside" && `<NoDataValue>${MARKS[type].toExponential(13)}</NoDataValue>`,
      scale === "beside" && "<Offset>-1</Offset><Scale>0.5</Scale>",
    ].filter(Boolean);
    if (beside.length > 0)
      save(
        "tiles/a.tif.aux.xml",
        `<PAMDataset><PAMRasterBand band="1">${beside.join("")}</PAMRasterBand></PAMDataset>`,
      );
    if (as === "all.vrt") gdal("gdalbuildvrt -q all.vrt tiles/a.tif");

    const [values, masks] = ["-unscale -a_nodata none", "-b mask"].map((flags) =>
      gdalValues("tiles/a.tif", flags),
    );
    // Where there is a mask, GDAL's mask band leaves the mark to the reader.
    const hasData = masks.map((it, cell) => it > 0 && !(mark !== "none" && cell % 7 === 3));
    if (mask === "none") expect(hasData).toEqual(masks.map(Boolean));
    expect(await weightsIn(as)).toEqual(values.map((value, cell) => (hasData[cell] ? value : 0)));
    const board = await boardIn(as);
    expect(hasData.map((_, cell) => board.contains(...board.cellAt(cell)))).toEqual(hasData);
  });

  test("a strip whose end code is a bit short is read", async () => {
    const codes = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, cell) => cell % 9);
    const tiff = make("uint8", WIDTH, codes, "COMPRESS=LZW");
    save("short.tif", tiff.fill(0xff, tiff.length - 1));
    expect(await weightsIn("short.tif")).toEqual([...codes]);
  });
});

describe.skipIf(!hasGdal)("places", () => {
  const forms = fc.sample(fc.constantFrom("inside", "beside", "asc"), SYSTEMS.length);

  // Systems whose keys or terms the libraries misread, each in the form that shows it.
  const MISREAD = [
    ["ESRI:54009", 3000000, 4000000, 1000, "inside"],
    ["EPSG:3994", 5000000, -4000000, 1000, "asc"],
    ["EPSG:3375", 500000, 400000, 30, "asc"],
    ["EPSG:9354", 1500000, 4000000, 1000, "inside"],
    ["EPSG:2048", 30000, 3700000, 30, "inside"],
    ["+proj=merc +lat_ts=35 +lon_0=12 +datum=WGS84", 400000, 6000000, 1000, "inside"],
    ["+proj=merc +k=0.9 +lon_0=12 +datum=WGS84", 400000, 6000000, 1000, "inside"],
    ["+proj=eqc +lat_ts=40 +datum=WGS84", 400000, 6000000, 1000, "inside"],
    ["+proj=stere +lat_0=90 +lat_ts=65 +lon_0=20 +datum=WGS84", 400000, -4000000, 1000, "inside"],
    ["+proj=lcc +lat_1=44 +lat_0=44 +lon_0=5 +datum=WGS84", 50000, 80000, 30, "inside"],
    [
      "+proj=omerc +no_uoff +lat_0=45 +lonc=-86 +alpha=337 +gamma=337 +datum=WGS84",
      -2e6,
      4.8e6,
      30,
      "inside",
    ],
  ];

  test.each([...SYSTEMS.map((system, at) => [...system, forms[at]]), ...MISREAD])(
    "equal GDAL's in %s",
    async (system, x, y, side, form) => {
      clear();
      make("uint8", WIDTH, new Uint8Array(WIDTH * HEIGHT), `-a_srs '${system}'`, {
        transform: [x, side, 0, y, 0, -side],
      });
      const name = form === "asc" ? "a.asc" : "a.tif";
      gdal(
        `gdal_translate -q ${form === "beside" ? "-co PROFILE=BASELINE -co TFW=YES" : ""} made.tif ${name}`,
      );
      const board = await boardIn(name);
      expect(korak.mapPointOf(board, [2, 1])).toEqual(
        [x + 2.5 * side, y - 1.5 * side].map((it) => expect.closeTo(it, 6)),
      );

      const onEarth = (file, target, points) =>
        numbersIn(gdal(`printf '${points.join("\\n")}\\n' | gdaltransform -t_srs '${target}' ${file}`));
      const [[lon, lat]] = onEarth("made.tif", "EPSG:4326", ["17.5 4.5"]);
      expect(await korak.readPoints(`lon,lat\n${lon},${lat}`, board)).toEqual([{ cell: [17, 4] }]);

      const [a, b, c, d] = onEarth("made.tif", `+proj=laea +lat_0=${lat} +lon_0=${lon} +datum=WGS84`, [
        "17 4",
        "18 5",
        "18 4",
        "17 5",
      ]);
      const ground = Math.abs((b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0])) / 2e6;
      const { plane } = await korak.countUpstream(board, { weights: "area", plane: true });
      expect(Math.abs(plane[4 * WIDTH + 17] / ground - 1)).toBeLessThan(0.004);

      for (const out of ["out.tif", "other.asc"]) {
        await korak.countUpstream(board, { out: at(out) });
        const [there] = onEarth(out, "EPSG:4326", ["17.5 4.5"]);
        expect(there).toEqual(
          [lon, lat, 0].map((it, axis) => (axis < 2 ? expect.closeTo(it, 6) : expect.any(Number))),
        );
        await korak.countUpstream(await boardIn("made.tif"), { weights: at(out) });
      }
    },
  );

  test("points in degrees are refused where the datum's shift is not known", async () => {
    clear();
    make("uint8", 2, Uint8Array.of(1, 1), "-a_srs EPSG:2000", { transform: [2e5, 1e5, 0, 21e5, 0, -1e5] });
    await expect(korak.readPoints("lon,lat\n-63,18.2", await boardIn("made.tif"))).rejects.toThrow(
      "give them as easting,northing",
    );
  });

  test("a world file places a TIFF, also turned, and weights must lie on the board's grid", async () => {
    clear();
    const transform = [1000, 24, 18, 9000, 18, -24];
    make("uint8", 2, Uint8Array.of(1, 1), "PROFILE=BASELINE TFW=YES", { transform });
    const board = await boardIn("made.tif");
    expect(board.georeference.transform).toEqual(transform);
    make("uint8", 2, Uint8Array.of(1, 1), "PROFILE=BASELINE TFW=YES", { name: "far.tif" });
    await expect(korak.countUpstream(board, { weights: at("far.tif") })).rejects.toThrow("lie elsewhere");
    for (const zone of [5, 6])
      make("uint8", 2, Uint8Array.of(1, 1), `-a_srs EPSG:3261${zone}`, { name: `${zone}.tif` });
    await expect(korak.countUpstream(await boardIn("5.tif"), { weights: at("6.tif") })).rejects.toThrow(
      "another coordinate system (EPSG:32616) than the board (EPSG:32615)",
    );
  });

  test.each([
    ["EPSG:3857", 20037508.342789244, "x"],
    ["EPSG:6933", 17367530.445161, "x"],
    ["EPSG:3857", 19e6, undefined],
  ])("%s to ±%d has the wrap %s", async (system, edge, wrap) => {
    make("uint8", 40, new Uint8Array(80), `-a_srs ${system}`, {
      transform: [-edge, edge / 20, 0, 2e6, 0, -1e6],
    });
    expect((await boardIn("made.tif")).wrap).toBe(wrap);
  });

  test("rows from the south need a word where the values do not tell", async () => {
    make("uint8", 1, Uint8Array.of(64, 64), "", { transform: [0, 1, 0, 0, 0, 1] });
    await expect(boardIn("made.tif")).rejects.toThrow('{ firstRow: "south" }');
    expect((await boardIn("made.tif", { firstRow: "south" })).move(0, 0)).toEqual([0, 1]);
    expect((await boardIn("made.tif", { firstRow: "north" })).move(0, 1)).toEqual([0, 0]);
  });
});

describe.skipIf(!hasGdal)("an output", () => {
  const flow = (flags = "") => {
    clear();
    make("uint8", 4, Uint8Array.of(9, 1, 1, 1), `-a_nodata 9 ${flags}`);
    return boardIn("made.tif");
  };

  test.each(["o.tif", "o.asc"])("%s keeps large sums and sums of 0 apart from no data", async (out) => {
    await korak.countUpstream(await flow(), { weights: [5, 0, 3e9, 3e9 + 1], out: at(out) });
    expect(gdalValues(out, "-b mask")).toEqual([0, 255, 255, 255]);
    expect(gdalValues(out, "").slice(1)).toEqual([0, 3e9, 6e9 + 1]);
  });

  test.each(["o.tif", "o.asc"])("%s leaves no side file of an older one", async (out) => {
    const board = await flow();
    gdal(
      `gdal_translate -q -a_srs EPSG:32610 -mask 1 made.tif ${out}; gdaladdo -q -ro ${out} 2; gdalinfo -stats ${out}`,
    );
    await korak.countUpstream(board, { out: at(out) });
    expect(fs.readdirSync(at(".")).filter((name) => name.startsWith("o."))).toEqual([out]);
  });

  test.each(["o.map", "o.txt"])("leaves the .prj of %s alone", async (other) => {
    const board = await flow("-a_srs EPSG:32633");
    gdal(`gdal_translate -q -a_srs EPSG:32610 made.tif o.asc; mv o.asc ${other}`);
    const prj = fs.readFileSync(at("o.prj"), "utf8");
    await korak.countUpstream(board, { out: at("o.tif") });
    await expect(korak.countUpstream(board, { out: at("o.asc") })).rejects.toThrow("would share a .prj with");
    expect(fs.readFileSync(at("o.prj"), "utf8")).toBe(prj);
  });

  test.each(["m", "ft", "degrees", "EPSG:4269", "EPSG:2264"])(
    "carries the system %s that was given",
    async (crs) => {
      clear();
      make("uint8", 2, Uint8Array.of(1, 1), "", { transform: [10, 1, 0, 40, 0, -1] });
      const board = await boardIn("made.tif", { crs });
      const { max } = await korak.countUpstream(board, { weights: "area" });
      for (const out of ["o.tif", "p.asc"]) {
        await korak.convertArrowBoard(board, { out: at(out) });
        expect(info(out).coordinateSystem.wkt).toMatch(/ft|2264/.test(crs) ? /UNIT\[[^\]]*0\.3048/ : /UNIT/);
        expect((await korak.countUpstream(await boardIn(out), { weights: "area" })).max).toBeCloseTo(max, 9);
      }
    },
  );

  test("does not become a tile of the folder that is read", async () => {
    const board = await flow();
    run("mkdir tiles; cp made.tif tiles");
    const out = at("tiles/../tiles/o.tif");
    await expect(korak.findBasins(await boardIn("tiles"), { out })).rejects.toThrow("would become a tile");
    await expect(korak.countUpstream(board, { weights: at("tiles"), out })).rejects.toThrow(
      "would become a tile",
    );
  });

  test.each(["tif", "asc", "npy", "csv"])(
    "of successors as %s keeps the cells with no data",
    async (format) => {
      const { bytes } = await korak.convertArrowBoard(await flow(), { to: "successors", format });
      const again = await korak.readArrowBoard(bytes, { encoding: "successors" });
      expect(await korak.summarizeArrows(again)).toMatchObject({ noData: 1, longestExit: 3 });
    },
  );
});

test.skipIf(!hasGdal)("an island in a huge raster is answered without a pass over the sea", async () => {
  clear();
  await korak.convertArrowBoard(
    korak.generateArrowBoard({ width: 99, height: 99, pattern: "rivers", seed: 1 }),
    {
      out: at("tile.npy"),
    },
  );
  make("uint8", 99, fs.readFileSync(at("tile.npy")).subarray(128), "", {
    transform: [2e5, 1, 0, 2e5, 0, -1],
  });
  run("gdalbuildvrt -q -te 0 0 360000 360000 huge.vrt made.tif");
  const board = await korak.loadArrowBoard(at("huge.vrt"), { keepBadValues: true });
  expect(board.encoding).toBe("esri");
  const island = await korak.loadArrowBoard(at("made.tif"));
  const sizes = async (it) => (await korak.findBasins(it)).largest.map(({ size }) => size);
  expect(await sizes(board)).toEqual(await sizes(island));
  expect((await korak.summarizeArrows(board)).noData).toBe(360_000 ** 2 - 99 ** 2);
});
