import fs from "node:fs";
import { deflateSync } from "node:zlib";
import { InputError, KorakError, LimitError } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openFileStore } from "../../src/node/index.ts";
import { openRaster } from "../../src/raster/index.ts";
import { TAG } from "../../src/raster/tiff/tags.ts";
import { allOf, hasGdal, npy, open, sample, withTag, workshop, written } from "./support.ts";

const { at, save, make } = workshop();
const SIX = Buffer.of(1, 2, 3, 4, 5, 6);
const TIFF = await written("tif", { width: 3, height: 2, type: "uint8", noData: 0 }, new Uint8Array(SIX));
const readAll = async (bytes) => [...(await allOf(await open(bytes)))];

describe(".npy", () => {
  test.each([
    [npy("'|u1'", "2, 3", SIX), [1, 2, 3, 4, 5, 6]],
    [npy("'|u1'", "2L, 3L", SIX, { version: 2, order: "True" }), [1, 3, 5, 2, 4, 6]],
    [npy("'|b1'", "1, 2, 1", Buffer.of(0, 1)), [0, 1]],
    [npy("'>i2'", "2,", Buffer.of(255, 254, 1, 0), { version: 3 }), [-2, 256]],
    [npy("'>i8'", "2,", Buffer.from(BigInt64Array.of(-5n, 2n ** 40n).buffer).swap64()), [-5, 2 ** 40]],
    [npy("'<f4'", "1,", Buffer.from(Float32Array.of(1.5).buffer)), [1.5]],
  ])("is read %#", async (bytes, values) => expect(await readAll(bytes)).toEqual(values));

  test("in Fortran's order is read by windows", async () => {
    const columns = Buffer.from(Uint16Array.from({ length: 600 * 5 }, (_, at) => at).buffer);
    const raster = await open(npy("'<u2'", "5, 600", columns, { order: "True" }));
    const values = await raster.read({ left: 10, top: 2, columns: 590, rows: 2 });
    expect([...values]).toEqual(
      [2, 3].flatMap((y) => Array.from({ length: 590 }, (_, x) => (x + 10) * 5 + y)),
    );
  });

  test.each([
    [npy("'<U2'", "2,", SIX), /the type "<U2".*astype/],
    [npy("[('a', '<i4')]", "2,", SIX), /the type/],
    [npy("'|u1'", "3, 2, 1", SIX), /3 dimensions/],
    [npy("'|u1'", "", SIX), /0 dimensions/],
    [npy("'|u1'", "0, 3", SIX), /no cells/],
    [npy("'|u1'", "2, 2", SIX), /goes on after its array/],
    [npy("'|u1'", "90000, 90000", SIX), /cut short: 90000×90000 values/],
    [npy("'|u1'", "900000, 900000", SIX), LimitError],
  ])("is refused %#", (bytes, error) => expect(open(bytes)).rejects.toThrow(error));
});

test("a big-endian, rotated PCRaster map", async () => {
  const header = Buffer.alloc(256);
  header.write("RUU CROSS SYSTEM MAP FORMAT");
  for (const [at, value] of [
    [32, 2],
    [38, 1],
    [48, 1],
    [66, 21],
    [102, 1],
    [106, 3],
  ])
    header.writeUInt16BE(value, at);
  for (const [at, value] of [
    [84, 10],
    [92, 20],
    [108, 5],
    [124, Math.atan2(3, 4)],
  ])
    header.writeDoubleBE(value, at);
  const raster = await open(Buffer.concat([header, SIX]));
  expect([...(await allOf(raster))]).toEqual([0x102, 0x304, 0x506]);
  expect(raster.georeference.transform).toEqual([10, 4, 3, 20, 3, -4].map((it) => expect.closeTo(it, 9)));
});

test("a window is read into a given array, within bounds, unless aborted", async () => {
  const [raster, into] = [await open(TIFF), new Uint8Array(5)];
  const window = { left: 1, top: 0, columns: 2, rows: 2 };
  await raster.read(window, { into });
  expect([...into]).toEqual([2, 3, 5, 6, 0]);
  await expect(raster.read({ ...window, left: 2 })).rejects.toThrow(RangeError);
  await expect(raster.read(window, { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
});

describe("a TIFF that claims too much", () => {
  const withTile = (data, compression = 8) => {
    const placed = withTag(withTag(TIFF, TAG.tileOffsets, { value: TIFF.length }), TAG.tileLengths, {
      value: data.length,
    });
    return Buffer.concat([withTag(placed, TAG.compression, { value: compression }), data]);
  };
  /** A frame that asks for a window of 2 GiB, with blocks that each repeat a byte 65,536 times. */
  const zstdRuns = (count) =>
    Buffer.from([
      0x28,
      0xb5,
      0x2f,
      0xfd,
      0,
      0xa7,
      ...Array.from({ length: count }, (_, at) => [at + 1 < count ? 2 : 3, 0, 8, 9]).flat(),
    ]);

  test.each([
    [withTag(TIFF, TAG.width, { value: 1e9 }), /need 3,906,250 tiles, but it lists 1/],
    [withTag(withTag(TIFF, TAG.width, { value: 4e9 }), TAG.height, { value: 4e9 }), LimitError],
    [withTag(TIFF, TAG.noData, { count: 4e9 }), /tag 42113 would end at byte/],
    [withTag(TIFF, TAG.tileLengths, { value: 1e9 }), /tile at row 0, column 0 would end/],
    [withTag(TIFF, TAG.tileLengths, { value: 0 }), /cannot hold/],
    [withTag(TIFF, TAG.compression, { value: 1 }), /cannot hold/],
    [
      withTag(withTag(TIFF, TAG.tileColumns, { value: 32768 }), TAG.tileRows, { value: 32768 }),
      /past the limit of 256 MiB.*gdal_translate/,
    ],
  ])("is refused when it is opened %#", (bytes, error) => expect(open(bytes)).rejects.toThrow(error));

  test("is refused when a tile unpacks to too much or too little", async () => {
    await expect(readAll(withTile(deflateSync(Buffer.alloc(2 ** 26))))).rejects.toThrow(
      /deflate data of the tile/,
    );
    await expect(readAll(withTile(deflateSync(Buffer.alloc(600))))).rejects.toThrow(/unpacks to 600 bytes/);
    await expect(readAll(withTile(zstdRuns(30_000), 50000))).rejects.toThrow(/ZSTD data of the tile/);
    await expect(readAll(withTile(Buffer.alloc(9000, 0x81), 32773))).rejects.toThrow(/PackBits data/);
  });

  test("gets no larger a ZSTD window than its tile needs", async () => {
    const before = process.memoryUsage().arrayBuffers;
    expect(await readAll(withTile(zstdRuns(1), 50000))).toEqual([9, 9, 9, 9, 9, 9]);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 24);
  });
});

describe("damage", () => {
  const values = sample("int16", 40, 30);
  const layout = {
    width: 40,
    height: 30,
    type: "int16",
    noData: -1,
    georeference: { transform: [0, 1, 0, 0, 0, -1] },
  };
  const byGdal = (flags) => () => make("int16", 40, values, `-a_srs EPSG:4326 -a_nodata 1 ${flags}`);
  const FILES = {
    "our GeoTIFF": () => written("tif", layout, values),
    "our BigTIFF": () => written("tif", { ...layout, isBigTiff: true }, values),
    ".npy": () => written("npy", layout, values),
    ...(hasGdal && {
      strips: byGdal("BLOCKYSIZE=7 ENDIANNESS=BIG"),
      LZW: byGdal("COMPRESS=LZW PREDICTOR=2 TILED=YES BLOCKXSIZE=16 BLOCKYSIZE=16"),
      ZSTD: byGdal("COMPRESS=ZSTD BIGTIFF=YES"),
      PackBits: byGdal("COMPRESS=PACKBITS BLOCKYSIZE=7"),
      ".map": () =>
        make("uint8", 40, new Uint8Array(values), "-of PCRaster PCRASTER_VALUESCALE=VS_NOMINAL", {
          name: "made.map",
        }),
    }),
  };
  // Headers stand at either end of a file, so the damage does too, more often than not.
  const place = fc.oneof(fc.integer({ min: -300, max: 400 }), fc.nat(9999));
  const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255));
  const changes = fc.array(fc.tuple(fc.noBias(place), byte), { minLength: 1, maxLength: 4 });

  test.each(Object.keys(FILES))("to %s gives values or an error of ours, in little memory", async (name) => {
    const sound = await FILES[name]();
    const property = fc.asyncProperty(changes, async (changes) => {
      const bytes = new Uint8Array(sound);
      for (const [at, byte] of changes) bytes[(at + bytes.length) % bytes.length] = byte;
      const before = process.memoryUsage().arrayBuffers;
      try {
        const raster = await open(bytes);
        const window = {
          left: 0,
          top: 0,
          columns: Math.min(300, raster.width),
          rows: Math.min(300, raster.height),
        };
        expect(await raster.read(window)).toHaveLength(window.columns * window.rows);
      } catch (error) {
        if (!(error instanceof KorakError)) throw error;
      }
      expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 27);
    });
    await fc.assert(property, { numRuns: 600 });
  });

  test.each(Object.keys(FILES))("%s that is cut off anywhere is refused when it is opened", async (name) => {
    const sound = await FILES[name]();
    for (let length = sound.length - 1; length >= 0; length -= length > sound.length - 50 ? 1 : 13) {
      await expect(open(sound.subarray(0, length))).rejects.toThrow(InputError);
    }
  });
});

describe("a file on disk", () => {
  test("is read past 4 GiB, as one strip without compression", async () => {
    const [side, start] = [70_000, 4096];
    const entries = [
      [TAG.width, side],
      [TAG.height, side],
      [TAG.bits, 8],
      [TAG.stripOffsets, start],
      [TAG.stripLengths, side * side],
    ];
    const words = [0x8002b4949n, 16n, BigInt(entries.length)];
    const table = entries.map(([tag, value]) => {
      const entry = Buffer.alloc(20);
      entry.writeUInt32LE(tag + (16 << 16));
      entry.writeBigUInt64LE(1n, 4);
      entry.writeBigUInt64LE(BigInt(value), 12);
      return entry;
    });
    save("strip.tif", Buffer.concat([Buffer.from(BigUint64Array.from(words).buffer), ...table]));
    // The file has a hole where nothing is written, so it takes no room.
    const descriptor = fs.openSync(at("strip.tif"), "r+");
    fs.writeSync(descriptor, SIX, 0, 6, start + side * side - 6);
    fs.closeSync(descriptor);
    const store = openFileStore(at("strip.tif"));
    const values = await (await openRaster(store)).read({
      left: side - 2,
      top: side - 2,
      columns: 2,
      rows: 2,
    });
    store.close();
    expect([...values]).toEqual([0, 0, 5, 6]);
  });

  test("is refused once it has changed", async () => {
    save("changing.tif", TIFF);
    const store = openFileStore(at("changing.tif"));
    const raster = await openRaster(store);
    fs.utimesSync(at("changing.tif"), 1, 1);
    await expect(allOf(raster)).rejects.toThrow(/changing.tif: the file changed while it was read/);
    store.close();
  });

  test("must be a file", () => {
    expect(() => openFileStore(at("none"))).toThrow(/no such file/);
    expect(() => openFileStore(at(""))).toThrow(/a folder/);
  });
});
