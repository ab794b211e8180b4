import { closeSync, constants, openSync } from "node:fs";
import { InputError } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { writeFileAtomically } from "../../src/node/index.ts";
import { assemble, writeRaster } from "../../src/raster/index.ts";
import * as inNode from "../../src/raster/tiff/zlib-node.ts";
import * as portable from "../../src/raster/tiff/zlib-portable.ts";
import {
  allOf,
  blocksOf,
  firstDifference,
  hasGdal,
  open,
  sample,
  TYPES,
  workshop,
  written,
} from "./support.ts";

const { at, load, run, make, save, info, valuesOf } = workshop();
const SIZE = { width: 530, height: 260 };
const SMALL = { width: 3, height: 2, type: "uint8" };
const SIX = Uint8Array.of(1, 2, 3, 4, 5, 6);
const textOf = (bytes) => Buffer.from(bytes).toString("latin1");

test.each(TYPES)("%s is read back from every format", async (type) => {
  const values = sample(type, SIZE.width, SIZE.height);
  for (const [format, cut] of [["tif", 256], ["npy", 512], ["npy"], ["asc"], ["csv"]]) {
    const raster = await open(await written(format, { ...SIZE, type }, values, cut));
    expect(raster).toMatchObject(SIZE);
    expect(firstDifference(values.constructor.from(await allOf(raster)), values)).toBeUndefined();
  }
});

test("a whole band of a .npy is not copied, and needs no seeking", async () => {
  const pieces = [];
  const blocks = [{ window: { left: 0, top: 0, columns: 3, rows: 2 }, values: SIX }];
  for await (const piece of writeRaster("npy", SMALL, blocks)) pieces.push(piece);
  expect(textOf(pieces[0])).toMatch(
    /^.NUMPY...\0\{'descr': '\|u1', 'fortran_order': False, 'shape': \(2, 3\), \} +\n$/s,
  );
  expect([pieces.length, pieces[0].length, pieces[1].buffer === SIX.buffer]).toEqual([2, 128, true]);
});

test.each(["npy", "csv"])("a list in cut bands is a list again from %s", async (format) => {
  const values = sample("int32", 700, 1);
  const raster = await open(
    await written(format, { width: 700, height: 1, type: "int32", isList: true }, values, 256),
  );
  expect([raster.isList, await allOf(raster)]).toEqual([true, values]);
});

test("text is spelled plainly", async () => {
  const values = Float32Array.of(0.1, -2, NaN, 3e9, 1e-7, 0);
  const layout = { ...SMALL, type: "float32", noData: -9999 };
  expect(textOf(await written("csv", layout, values))).toBe("0.1,-2,nan\n3000000000,1e-7,0\n");
  expect(textOf(await written("asc", layout, values)).replace(/ +/g, " ")).toBe(
    "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n0.1 -2 -9999\n3000000000 1e-7 0\n",
  );
});

test("what a format cannot hold is refused", async () => {
  const georeference = { transform: [0, 1, 0.5, 0, 0.5, -1] };
  await expect(written("asc", { ...SMALL, georeference }, SIX)).rejects.toThrow(/rotated/);
  await expect(written("csv", { ...SIZE, type: "uint8" }, sample("uint8", 530, 260), 256)).rejects.toThrow(
    InputError,
  );
});

test("blocks that are missing or out of place are a fault", async () => {
  await expect(assemble(writeRaster("tif", SMALL, []))).rejects.toThrow(RangeError);
  await expect(written("npy", { ...SIZE, type: "uint8" }, sample("uint8", 530, 260), 100)).rejects.toThrow(
    RangeError,
  );
});

test("a GeoTIFF does not depend on the threads or on how bands are cut", async () => {
  const [layout, values] = [{ width: 8500, height: 2, type: "float64" }, sample("float64", 8500, 2)];
  const alone = await assemble(writeRaster("tif", layout, blocksOf(values, layout, 512), { threads: 1 }));
  expect(Buffer.compare(alone, await written("tif", layout, values))).toBe(0);
});

test.each(["tif", "npy"])("the pieces of a %s make the same file on disk as in memory", async (format) => {
  const [layout, values] = [{ ...SIZE, type: "int16" }, sample("int16", SIZE.width, SIZE.height)];
  await writeFileAtomically(at("disk"), writeRaster(format, layout, blocksOf(values, layout, 256)));
  expect(Buffer.compare(load("disk"), await written(format, layout, values))).toBe(0);
});

test.skipIf(process.platform === "win32")("a pipe refuses a GeoTIFF before any block is made", async () => {
  run("mkfifo pipe");
  const reader = openSync(at("pipe"), constants.O_RDONLY | constants.O_NONBLOCK);
  for (const path of [at("pipe"), "/dev/stdout"]) {
    await expect(writeFileAtomically(path, writeRaster("tif", SMALL, []))).rejects.toThrow(
      /needs a file's name/,
    );
  }
  closeSync(reader);
});

test("a raster that may pass 4 GiB is BigTIFF", async () => {
  const version = async (side) => {
    for await (const { bytes } of writeRaster("tif", { width: side, height: side, type: "uint32" }, []))
      return bytes[2];
  };
  expect([await version(32_000), await version(32_768)]).toEqual([42, 43]);
});

test.each([
  [inNode, portable],
  [portable, inNode],
])(
  "Node and browsers read each other's deflate, and refuse the same %#",
  async ({ deflate }, { inflate }) => {
    const bytes = sample("uint8", 300, 300);
    const packed = await deflate(bytes);
    expect(Buffer.compare(await inflate(packed, bytes.length + 9), bytes)).toBe(0);
    await expect(inflate(packed, bytes.length - 1)).rejects.toThrow();
    await expect(inflate(packed.subarray(0, -9), bytes.length)).rejects.toThrow();
    packed[packed.length >> 1] ^= 1;
    await expect(inflate(packed, bytes.length)).rejects.toThrow();
  },
);

describe.skipIf(!hasGdal)("GDAL reads", () => {
  test.each([
    ...TYPES.map((type) => [type, {}]),
    ["uint32", { compress: "none" }],
    ["int64", { isBigTiff: true }],
  ])("a GeoTIFF of %s %j", async (type, choices) => {
    const values = sample(type, SIZE.width, SIZE.height);
    save("out.tif", await written("tif", { ...SIZE, type, noData: 7, ...choices }, values));
    const { bands, metadata } = info("out.tif");
    expect(bands).toMatchObject([{ block: [256, 256], noDataValue: 7 }]);
    expect(metadata.IMAGE_STRUCTURE.COMPRESSION).toBe(choices.compress ? undefined : "DEFLATE");
    // Before 3.7, GDAL gives signed bytes as unsigned ones.
    const read = type === "int8" ? Int8Array.from(valuesOf("out.tif")) : valuesOf("out.tif");
    expect(firstDifference(read, values)).toBeUndefined();
  });

  test("the largest 64-bit number as no data", async () => {
    const layout = { ...SMALL, type: "uint64", noData: 2 ** 64 };
    const bytes = await written("tif", layout, Float64Array.of(1, 2, 3, 4, 5, 2 ** 64));
    save("out.tif", bytes);
    expect(textOf(bytes)).toContain("18446744073709551615\0");
    expect(valuesOf("out.tif")[5]).toBe(2 ** 64);
  });

  const placeOf = (name) => {
    const { geoTransform, coordinateSystem, metadata } = info(name);
    return { geoTransform, coordinateSystem, pixelIs: metadata[""]?.AREA_OR_POINT };
  };
  test.each([
    ["-a_srs EPSG:4326", [3.5, 1 / 120, 0, 52, 0, -1 / 120]],
    ["-a_srs EPSG:32633 -mo AREA_OR_POINT=Point ENDIANNESS=BIG", [5e5, 30, 0, 5e6, 0, -20]],
    ["-a_srs EPSG:3794 -mo AREA_OR_POINT=Point", [5e5, 24, 18, 1e5, 18, -24]],
    ["-a_srs '+proj=laea +lat_0=46 +lon_0=14 +ellps=GRS80 +units=ft'", [0, 10, 0, 0, 0, 10]],
    ["", [7, 2, 0, 9, 0, -2]],
  ])("the input's own georeferencing: %s", async (flags, transform) => {
    const { georeference } = await open(make("uint8", 3, SIX, flags, { transform }));
    expect(georeference.transform).toEqual(info("made.tif").geoTransform.map((it) => expect.closeTo(it, 9)));
    const bytes = await written("tif", { ...SMALL, georeference }, SIX);
    save("out.tif", bytes);
    expect(placeOf("out.tif")).toEqual(placeOf("made.tif"));
    expect((await open(bytes)).georeference).toEqual(georeference);

    const moved = transform.with(0, 100);
    save(
      "out.tif",
      await written("tif", { ...SMALL, georeference: { ...georeference, transform: moved } }, SIX),
    );
    expect(placeOf("out.tif")).toEqual({
      ...placeOf("made.tif"),
      geoTransform: moved.map((it) => expect.closeTo(it, 9)),
    });
  });

  test.each([
    [
      'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]',
      /^GEOGCRS\["WGS 84"/,
    ],
    [
      'PROJCS["WGS_1984_UTM_Zone_33N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",15.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]',
      /^PROJCRS\["WGS 84 \/ UTM zone 33N"/,
    ],
  ])("the system of a .prj from a GeoTIFF %#", async (prj, system) => {
    const { georeference } = await open("ncols 1\nnrows 1\nxllcorner 10\nyllcorner 40\ncellsize 2\n1", {
      readSideFile: (name) => (name === ".prj" ? Buffer.from(prj) : undefined),
    });
    const bytes = await written("tif", { ...SMALL, georeference }, SIX);
    save("out.tif", bytes);
    expect(info("out.tif")).toMatchObject({
      geoTransform: [10, 2, 0, 42, 0, -2],
      coordinateSystem: { wkt: expect.stringMatching(system) },
    });
    expect((await open(bytes)).georeference).toMatchObject(georeference);
  });

  test.each([[[5e5, 30, 0, 5e6, 0, -30]], [[-3, 0.5, 0, 4, 0, -0.25]]])(
    "an ESRI ASCII grid at %j",
    async (transform) => {
      const values = sample("int16", SIZE.width, SIZE.height);
      save(
        "out.asc",
        await written("asc", { ...SIZE, type: "int16", noData: -1, georeference: { transform } }, values),
      );
      expect(info("out.asc")).toMatchObject({ geoTransform: transform, bands: [{ noDataValue: -1 }] });
      expect(firstDifference(valuesOf("out.asc"), values)).toBeUndefined();
    },
  );
});
