import { describe, expect, test } from "vitest";
import * as korak from "../src/index.ts";

const {
  arrowBoardFromArray,
  cellAfter,
  convertArrowBoard,
  countUpstream,
  findBasins,
  readArrowBoard,
  summarizeArrows,
} = korak;
const tableOf = (length, next) => {
  const table = new Int32Array(length);
  for (let state = 0; state < length; state++) table[state] = next(state);
  return arrowBoardFromArray(table);
};

describe.each([korak.wasmEngine, korak.referenceEngine])("on the $name engine", (engine) => {
  test("the middle-square method with 4 digits", async () => {
    const board = await tableOf(10_000, (n) => Math.floor((n * n) / 100) % 10_000);
    expect(await summarizeArrows(board, { engine })).toMatchObject({
      cycles: 8,
      returning: 17,
      encoding: "successors",
    });
    expect((await findBasins(board, { engine })).largest[0].size).toBe(6291);
  });

  test("Kaprekar's routine", async () => {
    const board = await tableOf(10_000, (n) => {
      const digits = [...String(n).padStart(4, "0")].sort();
      return Number(digits.toReversed().join("")) - Number(digits.join(""));
    });
    expect((await findBasins(board, { engine })).largest).toEqual([
      { cell: [6174, 0], size: 9990, cycleLength: 1 },
      { cell: [0, 0], size: 10, cycleLength: 1 },
    ]);
    expect((await summarizeArrows(board, { engine })).longestTail).toBe(7);
    expect(await countUpstream(board, { engine })).toEqual({ max: 9990, cell: [6174, 0], loops: 2 });
  });

  test("rule 30 on a ring of 24 cells", async () => {
    const board = await tableOf(
      2 ** 24,
      (n) => (((n >> 1) | (n << 23)) ^ (n | (n << 1) | (n >> 23))) & 0xffffff,
    );
    expect(await summarizeArrows(board, { engine })).toMatchObject({
      cycles: 49,
      longestCycle: 185_040,
      longestTail: 9568,
    });
  });
});

test.each([
  ["1 2 0 -1 -7 nan 5", {}],
  ["2 3 1 0 -7 nan 6", { base: 1 }],
  ["[1, 2, 0, -1, -2, -7, 5]", { noData: -7 }],
])("%s with %j has a cycle, two cells that leave, and a hole", async (text, options) => {
  const board = await readArrowBoard(text, options);
  expect(await summarizeArrows(board)).toMatchObject({ returning: 3, offEdge: 2, noData: 1, intoNoData: 1 });
  expect([...(await findBasins(board, { plane: true })).plane]).toEqual([0, 0, 0, 3, 4, -1, 6]);
  expect(cellAfter(board, 0, 0, 2n ** 64n)).toEqual([1, 0]);
});

test.each([
  [[1, 2, 3], "the value 3 is in 1 cell, at (2, 0)"],
  [[1, 2, 3], "give { base: 1 }"],
  [[1, 0.5], "the value 0.5"],
])("%j is refused", async (values, message) => {
  await expect(arrowBoardFromArray(values)).rejects.toThrow(message);
});

test.each(["npy", "csv", "asc", "tif"])("any board comes back from successors in a .%s", async (format) => {
  const board = korak.generateArrowBoard({ width: 30, height: 20, seed: 1 }).withWrap("x");
  const { bytes } = await convertArrowBoard(board, { to: "successors", format });
  const list = await readArrowBoard(bytes, { encoding: "successors" });
  const [before, after] = await Promise.all([board, list].map((it) => korak.wasmEngine.analyzeArrows(it)));
  expect([after.steps, after.cycle]).toEqual([before.steps, before.cycle]);
});
