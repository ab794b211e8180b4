import { describe, expect, test } from "vitest";
import { allOf, cropped, firstDifference, hasGdal, open, sample, TYPES, workshop } from "./support.ts";

const { make, run, load, save, info, valuesOf } = workshop();
const [WIDTH, HEIGHT] = [301, 270];
const WINDOWS = [
  { left: 250, top: 100, columns: 51, rows: 170 },
  { left: 0, top: 0, columns: WIDTH, rows: HEIGHT },
  { left: 17, top: 255, columns: 1, rows: 2 },
  { left: 0, top: 3, columns: WIDTH, rows: 30 },
];
const SMALL = sample("uint8", 20, 10);

async function expectValues(raster, values) {
  expect([raster.width, raster.height]).toEqual([WIDTH, HEIGHT]);
  const parts = await Promise.all(WINDOWS.map((window) => raster.read(window)));
  for (const [at, window] of WINDOWS.entries()) {
    expect(firstDifference(parts[at], cropped(values, WIDTH, window))).toBeUndefined();
  }
}

describe.skipIf(!hasGdal)("files that GDAL makes", () => {
  test.each([
    ...TYPES.map((type) => [type, "COMPRESS=DEFLATE PREDICTOR=2 ENDIANNESS=BIG TILED=YES"]),
    ...["NONE", "LZW", "DEFLATE", "ZSTD", "PACKBITS"].flatMap((codec) => [
      ["uint8", `COMPRESS=${codec}`],
      ["int16", `COMPRESS=${codec} TILED=YES BLOCKXSIZE=48 BLOCKYSIZE=32 ENDIANNESS=BIG BIGTIFF=YES`],
      ["int64", `COMPRESS=${codec} BLOCKYSIZE=${HEIGHT} BIGTIFF=YES`],
    ]),
    ["int16", "COMPRESS=LZW PREDICTOR=2"],
    ["uint32", "COMPRESS=ZSTD PREDICTOR=2 ZSTD_LEVEL=19 TILED=YES"],
    ["float32", "COMPRESS=DEFLATE PREDICTOR=3"],
    ["float64", "COMPRESS=ZSTD PREDICTOR=3 TILED=YES"],
    ["uint16", "-of COG BLOCKSIZE=128"],
  ])("%s with %s", async (type, flags) => {
    const values = sample(type, WIDTH, HEIGHT);
    const raster = await open(make(type, WIDTH, values, flags));
    expect(raster).toMatchObject({ format: "tiff", type, isList: false, noData: undefined });
    await expectValues(raster, values);
  });

  test("big-endian floats with predictor 3 are read as GDAL reads them", async () => {
    const bytes = make("float32", 20, Float32Array.from(SMALL), "COMPRESS=LZW PREDICTOR=3 ENDIANNESS=BIG");
    expect([...(await allOf(await open(bytes)))]).toEqual([...valuesOf("made.tif")]);
  });

  test.each([
    ["int16", "-a_nodata -9 TILED=YES COMPRESS=LZW", -9],
    ["float32", "-a_nodata nan", NaN],
    ["float32", "-a_nodata -3.4028234663852886e+38 TILED=YES", -3.4028234663852886e38],
    ["uint8", "TILED=YES", undefined],
  ])("a sparse %s file with %s", async (type, flags, noData) => {
    const values = sample(type, WIDTH, HEIGHT).fill(noData ?? 0, 0, 256 * WIDTH);
    const bytes = make(type, WIDTH, values, `SPARSE_OK=YES ${flags}`);
    const raster = await open(bytes);
    expect([raster.noData, bytes.length < 2.5 * 256 ** 2 * values.BYTES_PER_ELEMENT]).toEqual([noData, true]);
    await expectValues(raster, type === "float32" ? values.fill(NaN, 0, 256 * WIDTH) : values);
  });

  test("a mask and overviews are not the image", async () => {
    const values = sample("uint8", WIDTH, HEIGHT);
    const bytes = make("uint8", WIDTH, values, "-of COG BLOCKSIZE=128 -mask 1");
    await expectValues(
      await open(bytes),
      Float32Array.from(values, (it) => it || NaN),
    );
  });

  test("a raster past 2^32 cells is read by windows", async () => {
    make("uint8", 20, SMALL, "", { transform: [99_980, 1, 0, 10, 0, -1] });
    run(
      "gdal_create -outsize 100000 100000 -a_ullr 0 100000 100000 0 -a_nodata 7 -co TILED=YES -co SPARSE_OK=YES huge.tif",
    );
    run("gdalwarp -q made.tif huge.tif");
    const raster = await open(load("huge.tif"));
    expect(await raster.read({ left: 99_980, top: 99_990, columns: 20, rows: 10 })).toEqual(SMALL);
    expect([...(await raster.read({ left: 70_000, top: 70_000, columns: 2, rows: 1 }))]).toEqual([7, 7]);
  });

  test.each([
    ["uint8", "VS_BOOLEAN", 255],
    ["int32", "VS_ORDINAL", -(2 ** 31)],
    ["float32", "VS_SCALAR", NaN],
  ])("a PCRaster map of %s", async (type, scale, noData) => {
    const values = sample(type, WIDTH, HEIGHT).map((it) => (type === "uint8" ? it % 2 : it));
    const raster = await open(
      make(type, WIDTH, values, `-of PCRaster PCRASTER_VALUESCALE=${scale}`, { name: "made.map" }),
    );
    const georeference = { transform: info("made.map").geoTransform };
    expect(raster).toMatchObject({ format: "map", type, noData, georeference });
    await expectValues(raster, values);
  });

  test.each([
    ["LERC compression", "COMPRESS=LERC", "odd.tif"],
    ["LZMA compression", "COMPRESS=LZMA", "odd.tif"],
    ["JPEG compression", "COMPRESS=JPEG", "odd.tif"],
    ["3 bands", "-b 1 -b 1 -b 1", "odd.tif"],
    ["values of 4 bits", "NBITS=4", "odd.tif"],
    ["values of 16 bits", "-ot Float32 NBITS=16", "odd.tif"],
    ["complex numbers", "-ot CInt16", "odd.tif"],
    ["several images", "APPEND_SUBDATASET=YES", "made.tif"],
    ["a NetCDF file", "-of netCDF", "odd.nc"],
    ["NetCDF-4 or HDF5", "-of netCDF FORMAT=NC4", "odd4.nc"],
    ["ERDAS Imagine", "-of HFA", "odd.img"],
    ["GeoPackage", "-of GPKG -ot Int16 -a_srs EPSG:32633", "odd.gpkg"],
    ["header in another file", "-of EHdr", "odd.bil"],
  ])("%s: refused by name, with a line that converts it", async (kind, flags, name) => {
    make("uint8", 20, SMALL, "");
    const bytes = make(
      "uint8",
      20,
      SMALL.map((it) => it % 16),
      flags,
      { name },
    );
    const { message } = await open(bytes, { file: name }).catch((error) => error);
    expect(message).toContain(kind);
    run(message.split("convert it with: ")[1]);
    expect(await allOf(await open(load("converted.tif")))).toHaveLength(SMALL.length);
  });

  test("the line that converts a file quotes its name", async () => {
    const name = "it's a $file.tif";
    save(name, make("uint8", 20, SMALL, "COMPRESS=LZMA"));
    const { message } = await open(load(name), { file: name }).catch((error) => error);
    run(message.split("convert it with: ")[1]);
    expect(await allOf(await open(load("converted.tif")))).toEqual(SMALL);
  });
});
