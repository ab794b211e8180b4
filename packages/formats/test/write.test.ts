import { generateMoves, packMove, referenceEngine } from "@korak/core-ts";
import { expect, test } from "vitest";
import {
  analysisCsv,
  analysisNpy,
  arrowBoardText,
  cellsJson,
  cellsText,
  readArrowBoard,
} from "../src/index.ts";
import { textOf } from "./support.ts";

const analyze = async (text) => referenceEngine.analyzeArrows(await readArrowBoard(text));

test("a board is written as clean text, however its blocks are cut", () => {
  const blocks = [
    Uint32Array.of(packMove(0, 0)),
    Uint32Array.of(packMove(1, 10), packMove(2, 5e8), packMove(3, 99)),
  ];
  expect(textOf(arrowBoardText(2, blocks))).toBe("N0 S10\nE500000000 W99\n");
  expect(textOf(arrowBoardText(4, blocks, "arrows"))).toBe("↑0 ↓10 →500000000 ←99\n");
});

test("a long row comes in bounded chunks", () => {
  const chunks = [...arrowBoardText(400_000, generateMoves({ width: 400_000, height: 1, seed: 1 }))];
  expect(Math.max(...chunks.map((chunk) => chunk.length))).toBeLessThan(300_000);
  expect(textOf(chunks)).toHaveLength(1_200_000);
});

test("an analysis is written as CSV", async () => {
  const csv = textOf(analysisCsv({ top: 0, columns: 3, rows: 2 }, await analyze("E2 E1 W1\nS1 W1 N1")));
  expect(csv).toBe("x,y,steps,cycle\n0,0,1,1\n1,0,0,1\n2,0,0,1\n0,1,1,-1\n1,1,2,-1\n2,1,1,1\n");
});

test("an analysis is written as a NumPy array of two planes", async () => {
  const file = Buffer.concat([...analysisNpy(await analyze("E2 E1 W1\nS1 W1 N1"))]);
  const start = 10 + file.readUInt16LE(8);
  expect(start % 64).toBe(0);
  expect(file.toString("latin1", 0, start)).toMatch(
    /^\x93NUMPY.{4}\{'descr': '<i4'.*'shape': \(2, 2, 3\), \} *\n$/s,
  );
  const values = new Int32Array(new Uint8Array(file.subarray(start)).buffer);
  expect([...values]).toEqual([1, 0, 0, 1, 2, 1, 1, 1, 1, -1, -1, 1]);
});

test.each([0, 1, 60_000])("%i cells are written as JSON and as lines", (length) => {
  const cells = Array.from({ length }, (_, at) => [at, 2 - at]);
  expect(textOf(cellsJson(cells))).toBe(JSON.stringify(cells));
  expect(textOf(cellsText(cells))).toBe(cells.map((cell) => `${cell}\n`).join(""));
});
