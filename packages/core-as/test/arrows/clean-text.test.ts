import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateMoves, RandomStream } from "@korak/core-ts";
import { arrowBoardText, readArrowBoard } from "@korak/formats";
import { openFileStore } from "@korak/formats/node";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { arrowRows } from "../../../../test/support/boards.ts";
import { readCleanArrowFile } from "../../src/node.ts";

const folder = mkdtempSync(join(tmpdir(), "korak-clean-"));
afterAll(() => rmSync(folder, { recursive: true }));

function readFast(text, options) {
  writeFileSync(join(folder, "board.txt"), text);
  const file = openFileStore(join(folder, "board.txt"));
  return readCleanArrowFile(file, options).finally(file.close);
}

const plain = ({ width, height, compass, moves }) => ({ width, height, compass, moves: moves.join() });
const inSlovene = (text) => text.replace(/[NSEW]/g, (letter) => "SJVZ"["NSEW".indexOf(letter)]);
/** One digit in every cell, or in all but the last, and rows long enough for vectors. */
const shortRows = fc
  .tuple(
    fc.integer({ min: 1, max: 70 }),
    fc.integer({ min: 1, max: 6 }),
    fc.nat(),
    fc.constantFrom("", "", "7"),
  )
  .map(([width, height, seed, extra]) => {
    const random = new RandomStream(seed);
    const cell = (x, y) =>
      "NSEW"[random.below(4)] + random.below(10) + (x === width - 1 && y === height - 1 ? extra : "");
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));
  });
const cleanText = fc
  .tuple(fc.oneof(arrowRows, shortRows), fc.boolean(), fc.boolean())
  .map(([rows, slovene, finalNewline]) => {
    const text = rows.map((row) => row.join(" ")).join("\n") + (finalNewline ? "\n" : "");
    return slovene ? inSlovene(text) : text;
  });
const cutting = fc.record({
  chunkBytes: fc.integer({ min: 1, max: 200 }),
  threads: fc.integer({ min: 1, max: 3 }),
});

test("clean text takes the fast path and agrees with the general reader, wherever chunks are cut", async () => {
  await fc.assert(
    fc.asyncProperty(cleanText, cutting, async (text, options) => {
      const fast = await readFast(text, options);
      if (/[NEWJVZ]/.test(text)) expect(plain(fast)).toEqual(plain(await readArrowBoard(text)));
      else expect(fast).toBeNull();
      if (fast) expect(fast.traits.reach).toBeGreaterThanOrEqual(Math.max(...text.match(/\d+/g)));
    }),
    { numRuns: 300 },
  );
});

test("damaged text is left to the general reader, or read just as that reads it", async () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(..."  \n\n\r0019NSJEn,-A\0é"), maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(cleanText, damage, cutting, async (clean, [place, removed, inserted], options) => {
      const at = place % (clean.length + 1);
      const text = clean.slice(0, at) + inserted + clean.slice(at + removed);
      const fast = await readFast(text, options);
      if (fast)
        expect(plain(fast)).toEqual(plain(await readArrowBoard(text, { onWarning: expect.unreachable })));
    }),
    { numRuns: 1500 },
  );
});

test.each([
  "N1 N1\nN1\nN1 N1 N1\n",
  "N1\nN1 N1\n",
  "N1 N1\nN1 N1 N1 N1\n",
  "N1 N1 ",
  "N1\n\nN1\n",
  "N500000001\n",
  "N1 J1\n",
  "N\n",
])("%j is not clean", async (text) => {
  for (const chunkBytes of [1, 4, 64]) expect(await readFast(text, { chunkBytes, threads: 2 })).toBeNull();
});

test("a compass settles a board of only S", async () => {
  expect((await readFast("S1\n", { compass: "en" })).move(0, 0)).toEqual([0, 1]);
  expect((await readFast("S1\n", { compass: "sl" })).move(0, 0)).toEqual([0, -1]);
});

test.each([
  [700, 500],
  [300_000, 1],
  [1, 300_000],
])("a %i×%i file of several chunks is read on threads", async (width, height) => {
  const recipe = { width, height, pattern: "far", seed: 2 };
  const board = await readFast(Buffer.concat([...arrowBoardText(width, generateMoves(recipe))]), {
    threads: 3,
  });
  const [moves] = generateMoves(recipe, { blockCells: Infinity });
  expect(plain(board)).toEqual(plain({ width, height, compass: "en", moves }));
});
