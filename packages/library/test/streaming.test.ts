import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addLoop, ascOf, codesOf, PIT, riverNetwork } from "../../../test/support/rivers.ts";
import { hasGdal, workshop } from "../../formats/test/raster/support.ts";
import * as library from "../src/index.ts";

const korak = { ...library };
const { at, run, save } = workshop();
const network = riverNetwork(530, 270);
addLoop(network, [200, 100], [520, 260]);
addLoop(network, [255, 255], [256, 256]);
network.cells[256 * 530 + 511] = PIT;
save("flow.asc", ascOf(530, codesOf(network, "esri")));
const whole = await korak.loadArrowBoard(at("flow.asc"));
for (const out of ["tiles.tif", "rows.npy"]) await korak.convertArrowBoard(whole, { out: at(out) });
if (hasGdal) run("gdal_translate -q -co COMPRESS=LZW -co BLOCKYSIZE=7 tiles.tif strips.tif");

// Sums of halves are exact in any order.
const weights = Float32Array.from(network.cells, (_, cell) => (cell % 7) / 2);
const points = [
  [300, 200],
  [256, 256],
  [529, 269],
];
const PLANES = ["tif", "asc", "npy", "csv"];
const JOBS = [
  ["findFaults", {}],
  ...[undefined, "npy", "csv"].map((format) => ["summarizeArrows", { format }]),
  ...PLANES.map((format) => ["findBasins", { format }]),
  ["findBasins", { format: "npy", at: points }],
  ...PLANES.map((format) => ["countUpstream", { format }]),
  ["countUpstream", { format: "npy", weights }],
  ...PLANES.map((format) => ["convertArrowBoard", { format, to: "ldd" }]),
  ["convertArrowBoard", { format: "tif", repair: "loops" }],
  ["convertArrowBoard", { format: "asc", repair: "all" }],
  ["convertArrowBoard", { format: "npy", repair: "loops", to: "successors" }],
];

async function answers(board, options) {
  const all = [];
  for (const [name, own] of JOBS) {
    const { bytes = "", ...answer } = await korak[name](board, { ...own, ...options });
    all.push([name, own.format, answer, createHash("md5").update(bytes).digest("hex")]);
  }
  return all;
}

describe.each(["tiles.tif", "rows.npy", "strips.tif"])("%s", (name) => {
  const load = (memory) => korak.loadArrowBoard(at(name), { encoding: "esri", memory });

  test.runIf(hasGdal || name !== "strips.tif")(
    "gives the reference engine's answers and files in little memory",
    async () => {
      const expected = await answers(await load(undefined), { engine: korak.referenceEngine });
      expect(expected[0][2].loops.count).toBe(2);
      // Read a tile at a time; and held, but still written so.
      for (const [memory, threads, source] of [
        [2 ** 19, 2, "function"],
        [2 ** 21, 1, "object"],
      ]) {
        const board = await load(memory);
        expect(typeof board.source).toBe(source);
        expect(await answers(board, { memory, threads })).toEqual(expected);
      }
    },
  );
});

test("a tall file of whole rows is read by bands", async () => {
  const tall = await korak.arrowBoardFromArray(codesOf(riverNetwork(260, 2100), "ldd"), { width: 260 });
  await korak.convertArrowBoard(tall, { out: at("tall.npy") });
  const memory = 2 ** 22;
  const board = await korak.loadArrowBoard(at("tall.npy"), { memory });
  expect(typeof board.source).toBe("function");
  expect(await korak.findBasins(board, { memory })).toEqual(
    await korak.findBasins(tall, { engine: korak.referenceEngine }),
  );
});

test.each([
  ["countUpstream", "npy", 530, "for the rims"],
  ["summarizeArrows", "csv", 530, "twice"],
  ["findBasins", "asc", 8500, "too wide"],
])("%s to .%s names a memory that does", async (name, format, width, reason) => {
  const board = await korak.arrowBoardFromArray(new Uint8Array(256 * width).fill(4), {
    width,
    encoding: "esri",
    memory: 1,
  });
  const ask = (memory) => korak[name](board, { memory, out: at(`limit.${format}`) });
  const before = readdirSync(at(""));
  const error = await ask(1000).catch((error) => error);
  expect([error.name, error.message, readdirSync(at(""))]).toEqual([
    "LimitError",
    expect.stringContaining(reason),
    before,
  ]);
  await expect(ask(Number(/memory: (\d+)/.exec(error.message)[1]))).resolves.toBeDefined();
});

test("a pass of many short reads lets an abort through", async () => {
  const board = await korak.arrowBoardFromArray(new Uint8Array(2 ** 26).fill(1), {
    width: 2 ** 13,
    encoding: "esri",
    memory: 1,
  });
  let done = 0;
  const abort = new AbortController();
  const onProgress = (fraction) => {
    done = fraction;
    setImmediate(() => abort.abort());
  };
  await expect(
    korak.summarizeArrows(board, { memory: 2 ** 25, threads: 1, signal: abort.signal, onProgress }),
  ).rejects.toThrow(/abort/);
  expect(done).toBeLessThan(0.5);
});

test("streams, lengths, heights and gauges are the same from a file that is read a tile at a time", async () => {
  const memory = 2 ** 20;
  const board = await korak.loadArrowBoard(at("tiles.tif"), { memory });
  expect(typeof board.source).toBe("function");
  for (const [name, own] of [
    ["findStreams", { format: "tif" }],
    ["measureDistances", { format: "npy", to: "stream" }],
    ["measureHeights", { format: "npy", elevation: weights }],
    ["findBasins", { at: points, snap: 4 }],
  ]) {
    const [expected, actual] = await Promise.all(
      [
        [whole, { engine: korak.referenceEngine }],
        [board, { memory }],
      ].map(async ([board, options]) => {
        const { bytes = "", ...answer } = await korak[name](board, { ...own, threshold: 200, ...options });
        return [answer, createHash("md5").update(bytes).digest("hex")];
      }),
    );
    expect(actual).toEqual(expected);
  }
});
