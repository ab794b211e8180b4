import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { InputError, LimitError } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readText } from "../../src/input/text.ts";
import { kindOfPath } from "../../src/node/index.ts";
import { openMosaic } from "../../src/node/mosaic.ts";
import { ARRAYS } from "../../src/raster/index.ts";
import { CODECS } from "../../src/raster/tiff/codecs.ts";
import { allOf, cropped, firstDifference, hasGdal, open, sample, workshop, written } from "./support.ts";

const { at, run, make, save, info } = workshop();
let folders = 0;
const isMosaicPath = (path) => kindOfPath(path) === "mosaic";

function newFolder() {
  const name = `folder-${folders++}`;
  fs.mkdirSync(at(name));
  return name;
}

async function tiff({ values = [1, 2], width = 2, type = "uint8", left = 0, top = 0, cell = 1, ...rest }) {
  const georeference = { transform: [left, cell, 0, -top, 0, -cell] };
  const layout = { width, height: values.length / width, type, georeference, ...rest };
  return written("tif", layout, ARRAYS[type].from(values));
}

/** A folder of 0.tif, 1.tif and so on. */
async function folderOf(...files) {
  const name = newFolder();
  for (const [index, file] of files.entries()) save(`${name}/${index}.tif`, await tiff(file));
  return at(name);
}

const source = (name, left = 0, top = 0, more = "", [columns, rows] = [2, 1]) =>
  `<ComplexSource><SourceFilename relativeToVRT="1">${name}</SourceFilename>${more}
  <SrcRect xOff="0" yOff="0" xSize="${columns}" ySize="${rows}"/>
  <DstRect xOff="${left}" yOff="${top}" xSize="${columns}" ySize="${rows}"/></ComplexSource>`;
const vrt = (band, width = 4, height = 1) =>
  `<VRTDataset rasterXSize="${width}" rasterYSize="${height}">\n<VRTRasterBand dataType="Byte" band="1">\n${band}</VRTRasterBand></VRTDataset>`;

async function openVrt(text, files = [{}], options = {}) {
  const path = `${await folderOf(...files)}/all.vrt`;
  fs.writeFileSync(path, text);
  return openMosaic(path, options);
}

const cellsOf = async (raster) =>
  Array.from(await allOf(raster), (value) => (Object.is(value, raster.noData) ? null : value));

describe.skipIf(!hasGdal)("a raster that GDAL cuts", () => {
  const [WIDTH, HEIGHT] = [301, 270];
  const CUTS = [
    "170 0 131 100 -co TILED=YES -co BLOCKXSIZE=48 -co BLOCKYSIZE=32 -co COMPRESS=DEFLATE",
    "0 0 170 33 -co COMPRESS=LZW",
    "0 33 170 237 -co TILED=YES",
    "170 100 1 170 -mo AREA_OR_POINT=Point",
    "171 100 130 170 -co ENDIANNESS=BIG",
  ];

  test.each([
    ["uint8", "-a_srs EPSG:4326 -a_nodata 247", [-15.000416666666666, 1 / 1200, 0, 47.1, 0, -1 / 1200]],
    ["int16", "-a_srs '+proj=laea +lat_0=46 +lon_0=14 +ellps=GRS80'", [500000, 30, 0, 5100000, 0, -30]],
  ])("equals the whole, as a folder and as a .vrt: %s", async (type, flags, transform) => {
    const [values, folder] = [sample(type, WIDTH, HEIGHT), newFolder()];
    const whole = await open(make(type, WIDTH, values, flags, { transform }));
    run(
      CUTS.map((cut, index) => `gdal_translate -q -srcwin ${cut} made.tif ${folder}/${index}.tif`).join("&&"),
    );
    run(`gdalbuildvrt -q ${folder}/all.vrt ${folder}/*.tif && gdaladdo -q -ro ${folder}/0.tif 2`);
    for (const name of ["0.tif.aux.xml", "._0.tif", "README"]) save(`${folder}/${name}`, "sidecar");
    const files = CUTS.map((_, index) => at(`${folder}/${index}.tif`));
    for (const path of [at(folder), at(`${folder}/all.vrt`)]) {
      const onWarning = vi.fn();
      const mosaic = await openMosaic(path, { onWarning });
      expect(onWarning).not.toHaveBeenCalled();
      expect(mosaic).toMatchObject({ width: WIDTH, height: HEIGHT, type, noData: whole.noData });
      expect(mosaic.files).toEqual([path, ...files.toSpliced(1, 0, `${files[0]}.aux.xml`)]);
      expect(mosaic.georeference.crs.epsg).toBe(whole.georeference.crs.epsg);
      expect(mosaic.georeference.transform).toEqual(transform.map((number) => expect.closeTo(number, 9)));
      expect(firstDifference(await allOf(mosaic), values)).toBeUndefined();
      const into = new ARRAYS[type](values.length);
      const ends = (most) => fc.tuple(fc.nat(most), fc.nat(most)).map((pair) => pair.sort((a, b) => a - b));
      const property = fc.asyncProperty(ends(WIDTH), ends(HEIGHT), async ([left, right], [top, bottom]) => {
        const window = { left, top, columns: right - left, rows: bottom - top };
        const actual = await mosaic.read(window, { into });
        expect(firstDifference(actual, cropped(values, WIDTH, window))).toBeUndefined();
      });
      await fc.assert(property, { seed: 1, numRuns: 25 });
      save("again.tif", await written("tif", mosaic, values));
      expect(info("again.tif").geoTransform).toEqual(transform.map((number) => expect.closeTo(number, 9)));
      expect(run("gdalsrsinfo -o proj4 again.tif")).toBe(run("gdalsrsinfo -o proj4 made.tif"));
    }
  });

  test("what does more than place files is refused, and the advice works", async () => {
    make("uint8", 20, sample("uint8", 20, 10), "-a_srs EPSG:32633");
    for (const [line, reason] of [
      ["gdal_translate -of VRT -srcwin 1 1 5 5 made.tif bad.vrt", /crops .*made.tif/],
      ["gdal_translate -of VRT -outsize 10 5 made.tif bad.vrt", /resamples .*made.tif/],
      ["gdal_translate -of VRT -scale 0 255 0 9 made.tif bad.vrt", /scales its values/],
      ["gdalbuildvrt -separate bad.vrt made.tif made.tif", /has 2 bands/],
      ["gdalbuildvrt inner.vrt made.tif && gdalbuildvrt bad.vrt inner.vrt", /nested .vrt \(.*inner.vrt/],
      ["gdalwarp -overwrite -of VRT made.tif bad.vrt", /VRTWarpedDataset/],
    ]) {
      run(line);
      const { message } = await openMosaic(at("bad.vrt")).catch((error) => error);
      expect(message).toMatch(reason);
      run(message.split("convert it with: ")[1]);
      expect((await open(fs.readFileSync(at("converted.tif")))).type).toBe("uint8");
    }
  });

  test("coordinate systems must agree", async () => {
    const folder = newFolder();
    for (const zone of [3, 4]) {
      make("uint8", 2, Uint8Array.of(1, 2), `-a_srs EPSG:3263${zone}`, { name: `${folder}/${zone}.tif` });
    }
    save(`${folder}/all.vrt`, vrt(source("3.tif") + source("4.tif", 2)));
    for (const path of [folder, `${folder}/all.vrt`]) {
      await expect(openMosaic(at(path))).rejects.toThrow(/3.tif and .*4.tif .*\(EPSG:32633 and EPSG:32634\)/);
    }
  });
});

describe("no data", () => {
  test.each([
    ["nothing to mark", {}, { left: 2 }, "uint8", undefined, [1, 2, 1, 2]],
    ["one tag", { noData: 2 }, { left: 3, noData: 2 }, "uint8", 2, [1, null, null, 1, null]],
    ["no tag", { values: [247, 255] }, { left: 3 }, "int16", -32768, [247, 255, null, 1, 2]],
    ["two tags", { noData: 1 }, { left: 2, noData: 2 }, "int16", -32768, [null, 2, 1, null]],
    ["a tag in one file", { noData: 1 }, { left: 2 }, "int16", -32768, [null, 2, 1, 2]],
    [
      "a tag that bytes cannot hold",
      { noData: -9 },
      { left: 3, noData: -9 },
      "int16",
      -32768,
      [1, 2, null, 1, 2],
    ],
    ["a tag of the wider file", { type: "int16", noData: -9 }, { left: 3 }, "int16", -9, [1, 2, null, 1, 2]],
    [
      "both kinds of byte",
      { type: "int8", values: [-128, -1] },
      { left: 2 },
      "int16",
      undefined,
      [-128, -1, 1, 2],
    ],
    [
      "int16",
      { type: "int16", values: [-32768, 2] },
      { left: 3 },
      "int32",
      -(2 ** 31),
      [-32768, 2, null, 1, 2],
    ],
    [
      "int32",
      { type: "int32", values: [-(2 ** 31), 2] },
      { left: 3 },
      "float64",
      Number.NaN,
      [-(2 ** 31), 2, null, 1, 2],
    ],
    ["float32", { type: "float32", noData: 2 }, { left: 3 }, "float32", Number.NaN, [1, null, null, 1, 2]],
    [
      "float32 and int32",
      { type: "float32" },
      { left: 2, type: "int32", values: [2 ** 24 + 1, 2] },
      "float64",
      undefined,
      [1, 2, 2 ** 24 + 1, 2],
    ],
  ])("%s", async (_, first, second, type, noData, cells) => {
    for (const compress of ["deflate", "none"]) {
      const mosaic = await openMosaic(await folderOf({ ...first, compress }, { ...second, compress }));
      expect([mosaic.type, mosaic.noData, await cellsOf(mosaic)]).toEqual([type, noData, cells]);
    }
  });

  test("the caller's mark replaces the files' own", async () => {
    const mosaic = await openMosaic(await folderOf({ noData: 1 }, { left: 3 }), { noData: 2 });
    expect([mosaic.type, await cellsOf(mosaic)]).toEqual(["uint8", [1, null, null, 1, null]]);
  });

  test.each([
    ["", "", [1, 2, null, 1, 2]],
    ["<NoDataValue>2</NoDataValue>", "", [1, null, null, 1, null]],
    ["<NoDataValue>2</NoDataValue><HideNoDataValue>1</HideNoDataValue>", "", [1, 2, null, 1, 2]],
    ["<NoDataValue>2</NoDataValue>", "<NODATA>1</NODATA>", [null, null, null, 1, null]],
    ["<NoDataValue>2</NoDataValue>", "<NODATA>2</NODATA>", [1, null, null, 1, null]],
  ])("a .vrt with %j and %j", async (band, own, cells) => {
    const mosaic = await openVrt(vrt(band + source("0.tif", 0, 0, own) + source("0.tif", 3), 5));
    expect(await cellsOf(mosaic)).toEqual(cells);
  });

  test.each([
    ["", [null, null, 2]],
    ["<NODATA>1</NODATA>", [null, 2, 2]],
  ])("in a .vrt, a later file with %j shows the earlier one or hides it, as in GDAL", async (own, cells) => {
    const band = `<NoDataValue>1</NoDataValue>${source("0.tif")}${source("0.tif", 1, 0, own)}`;
    expect(await cellsOf(await openVrt(vrt(band, 3)))).toEqual(cells);
  });

  test("files may overlap where they agree, or where one has no data", async () => {
    const west = { values: [4, 8, 9], width: 3, noData: 9 };
    const east = { values: [8, 16, 7, 32], width: 4, left: 1, noData: 7 };
    expect(await cellsOf(await openMosaic(await folderOf(west, east)))).toEqual([4, 8, 16, null, 32]);
  });

  test("files that overlap and disagree are refused in a folder, and the later is on top in a .vrt", async () => {
    const folder = await openMosaic(await folderOf({}, { left: 1 }));
    await expect(allOf(folder)).rejects.toThrow(
      /0.tif and .*1.tif overlap and disagree, as at row 0, column 1/,
    );
    expect(await cellsOf(await openVrt(vrt(source("0.tif") + source("0.tif", 1), 3)))).toEqual([1, 1, 2]);
  });
});

describe("a folder", () => {
  test.each([
    [[], /has no GeoTIFF/],
    [[{}, { left: 2.5 }], /0.tif and .*1.tif are not aligned: .* 0.50 of a cell/],
    [[{}, { left: 2, cell: 2 }], /0.tif and .*1.tif differ in cell size \(1 by 1 and 2 by 2\)/],
    [[{}, { georeference: undefined }], /1.tif has no place on the map/],
  ])("%j is refused", async (files, reason) => {
    const error = await openMosaic(await folderOf(...files)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(reason);
  });

  test("is held to the limit of cells", async () => {
    await expect(openMosaic(await folderOf({}, { left: 1e6, top: 1e6 }))).rejects.toThrow(LimitError);
  });

  test("may be rotated", async () => {
    const turned = (x, y) => ({ georeference: { transform: [x, 4, 3, y, 3, -4] } });
    const mosaic = await openMosaic(await folderOf(turned(8, 6), turned(3, -4)));
    expect(mosaic.georeference.transform).toEqual([0, 4, 3, 0, 3, -4]);
    expect(await cellsOf(mosaic)).toEqual([null, null, 1, 2, 1, 2, null, null]);
  });

  test("gives a warning that its files share once, with the first of them", async () => {
    const [onWarning, onWarningAt] = [vi.fn(), vi.fn()];
    const files = [{ cell: 0 }, { cell: 0 }];
    await openVrt(vrt(source("0.tif") + source("1.tif", 2)), files, { onWarning, onWarningAt });
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining("0.tif: the raster's place")]]);
    expect(onWarningAt.mock.calls).toEqual([
      [expect.any(String), { file: expect.stringMatching(/0\.tif$/) }],
    ]);
  });

  test("passes over no raster in silence", async () => {
    const [folder, onWarning] = [await folderOf({}), vi.fn()];
    fs.writeFileSync(`${folder}/1.asc`, "");
    await openMosaic(folder, { onWarning });
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("not 1.asc"));
    fs.writeFileSync(`${folder}/1.tif.gz`, "");
    await expect(openMosaic(folder)).rejects.toThrow("1.tif.gz would be a hole");
    fs.writeFileSync(`${folder}/1.tif`, "");
    await expect(openMosaic(folder)).rejects.toThrow(/1.tif: .*it is empty/);
  });

  test("refuses a file that changes between reads, even if its tile is cached", async () => {
    const folder = await folderOf({}, { left: 2 });
    const [mosaic, window] = [await openMosaic(folder), { left: 2, top: 0, columns: 1, rows: 1 }];
    await mosaic.read(window);
    fs.utimesSync(`${folder}/1.tif`, 1, 1);
    await expect(mosaic.read(window)).rejects.toThrow(/1.tif: the file changed/);
    fs.rmSync(`${folder}/1.tif`);
    await expect(mosaic.read(window)).rejects.toThrow(/1.tif: .*no such file/);
  });

  test.skipIf(!fs.existsSync("/proc/self/fd"))("of many files leaves none open", async () => {
    const files = Array.from({ length: 150 }, (_, left) => ({ left, width: 1, values: [left] }));
    const folder = await folderOf(...files);
    const openFiles = () =>
      fs
        .readdirSync("/proc/self/fd")
        .filter(
          (fd) =>
            fs.existsSync(`/proc/self/fd/${fd}`) && fs.readlinkSync(`/proc/self/fd/${fd}`).startsWith(folder),
        );
    const mosaic = await openMosaic(folder);
    expect(openFiles()).toEqual([]);
    const reads = [cellsOf(mosaic), cellsOf(mosaic)];
    expect(openFiles()).toHaveLength(1);
    for (const cells of await Promise.all(reads)) expect(cells).toEqual(files.map(({ left }) => left));
    expect(openFiles()).toEqual([]);
    await expect(openMosaic(folder, { signal: AbortSignal.abort(new Error("stop")) })).rejects.toThrow(
      "stop",
    );
  });

  test.each([
    [[512, 256], { columns: 256, rows: 256 }],
    [[300, 300], { columns: 300, rows: 256 }],
    [[300, 400], { columns: 700, rows: 256 }],
  ])("with files of sides %j unpacks each tile once in windows of %j", async (sides, block) => {
    const spans = [[0, sides[0]], sides];
    const files = spans.flatMap(([top, rows]) =>
      spans.map(([left, width]) => ({ left, top, width, values: new Uint8Array(width * rows) })),
    );
    const mosaic = await openMosaic(await folderOf(...files));
    expect(mosaic.block).toEqual(block);
    const [unpack, side] = [vi.spyOn(CODECS[8], "unpack"), mosaic.width];
    for (let top = 0; top < side; top += block.rows) {
      for (let left = 0; left < side; left += block.columns) {
        await mosaic.read({ left, top, columns: block.columns, rows: Math.min(block.rows, side - top) });
      }
    }
    expect(unpack).toHaveBeenCalledTimes((Math.ceil(sides[0] / 256) + Math.ceil(sides[1] / 256)) ** 2);
    unpack.mockRestore();
  });
});

describe("a .vrt", () => {
  const TWICE = vrt(source("0.tif") + source("0.tif", 2));

  test("may place one file many times, past 2^32 cells and with no georeference", async () => {
    const text = vrt(
      `<NoDataValue>0</NoDataValue>${source("0.tif")}${source("0.tif", 99998, 99999)}`,
      1e5,
      1e5,
    );
    const mosaic = await openVrt(text, [{ georeference: undefined, noData: 0 }]);
    expect([mosaic.georeference, mosaic.files.length]).toEqual([undefined, 2]);
    expect([...(await mosaic.read({ left: 99997, top: 99999, columns: 3, rows: 1 }))]).toEqual([0, 1, 2]);
  });

  test.each([
    ["a BOM and a declaration", `\ufeff\r\n<?xml version="1.0"?>\r\n<!-- tiles -->${TWICE}\x1a`],
    ["UTF-16", Buffer.from(`\ufeff${TWICE}`, "utf16le")],
    ["lower case", TWICE.toLowerCase()],
    ["Windows paths", TWICE.replaceAll("0.tif", ".\\0.tif")],
    ["rounded offsets", TWICE.replace('xOff="2"', 'xOff="1.9999999998"')],
    ["a scale of 1", TWICE.replace("<SrcRect", "<ScaleRatio>1.0</ScaleRatio><SrcRect")],
  ])("is read with %s", async (_, text) => {
    const mosaic = await openVrt(text);
    expect([isMosaicPath(mosaic.files[0]), await cellsOf(mosaic)]).toEqual([true, [1, 2, 1, 2]]);
  });

  test("is read through a link", async () => {
    fs.symlinkSync((await openVrt(TWICE)).files[0], at("link.vrt"));
    expect(await cellsOf(await openMosaic(at("link.vrt")))).toEqual([1, 2, 1, 2]);
  });

  test.each([
    [vrt(source("/vsizip/tiles.zip/0.tif")), /line 3: the .vrt reads from "\/vsizip.*gdal_translate/],
    [vrt(source("file:///0.tif")), /reads from "file:/],
    [vrt(source("NETCDF:flow.nc:dir")), /reads from "NETCDF:/],
    [vrt(source("all.vrt")), /nested .vrt/],
    [vrt(source("gone.tif")), /gone.tif: .*no such file/],
    [vrt(source("0.tif", 3)), /crops .*0.tif/],
    [vrt(source("0.tif", 0.5)), /not aligned with .*0.tif/],
    [vrt(source("0.tif", "two")), /xOff of <DstRect> must be a number, not "two"/],
    [vrt(source("0.tif", 0, 0, "<LUT>1:2</LUT>")), /uses "LUT"/],
    [vrt(source("0.tif", 0, 0, "<SourceBand>2</SourceBand>")), /takes band "2"/],
    [vrt(source("1.tif")), /turns the int16 values of .*1.tif into "Byte"/],
    [vrt(""), /names no file/],
    [TWICE.replace("\n", "<GeoTransform>0,1,0,,0,1</GeoTransform>"), /six numbers/],
    [TWICE.slice(0, -30), /line \d+: the file is not valid XML/],
    [vrt("<a>".repeat(1e5)), /nested too deeply/],
  ])("is refused, case %#", async (text, reason) => {
    const error = await openVrt(text, [{}, { type: "int16" }]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(reason);
  });

  test("is named when it comes as text", async () => {
    await expect(readText(TWICE)).rejects.toThrow(/GDAL .vrt.*from its path/);
  });
});

test("only a folder and a .vrt are mosaic paths", async () => {
  const folder = await folderOf({});
  save("board.vrt", "E1 W1");
  if (process.platform !== "win32") execFileSync("mkfifo", [at("pipe")]);
  expect(isMosaicPath(folder)).toBe(true);
  const others = [`${folder}/0.tif`, at("board.vrt"), at("pipe"), at("gone"), "-", "\0"];
  expect(others.filter(isMosaicPath)).toEqual([]);
});
