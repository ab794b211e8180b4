import { describe, expect, test } from "vitest";
import { layOutGraph } from "../../render/src/graph/draw.ts";
import { readSvg } from "../../render/test/support.ts";
import * as korak from "../src/index.ts";

const { arrowBoardFromArray, arrowBoardFromFunction, InputError } = korak;
const analyze = (board) => korak.referenceEngine.analyzeArrows(board);
const scramble = (n) => Math.imul(Math.imul(n + 1, 0x9e3779b1) >>> 9, 0x85ebca6b) >>> 11;

describe("a board from a function", () => {
  test("is the board of the function's table, with null for −1", async () => {
    const next = (n) => (n % 7 === 3 ? null : n % 2 ? BigInt(scramble(n) % 3000) : scramble(n) % 3000);
    const table = await arrowBoardFromArray(Array.from({ length: 3000 }, (_, n) => next(n) ?? -1));
    const board = await arrowBoardFromFunction(3000, next);
    expect(board.moves).toEqual(table.moves);
    expect(await korak.summarizeArrows(board)).toEqual((await analyze(table)).summary);
  });

  test.each([
    [(n) => Math.imul(n, 0x9e3779b1) % 10, /gives -5 for index 1, .* null where a path ends.*>>> 0/],
    [(n) => (n === 4 ? -1 : 0), /gives -1 for index 4, .*null/],
    [(n) => -BigInt(n), /gives -1 for index 1, .*\(\(x % n\) \+ n\) % n/],
    [(n) => n / 2, /gives 0.5 for index 1, .*Math.floor/],
    [(n) => n + 1, /gives 10 for index 9, .*from 0 to 9.*modulo 10/],
    [(n) => n % 0, /gives NaN for index 0, .*division by 0/],
    [() => {}, /gives undefined for index 0, .*returns a value/],
    [(n) => String(n), /gives "0" for index 0, .*convert it/],
    [async (n) => n, /must not be async/],
  ])("refuses %s", async (next, message) => {
    const error = await arrowBoardFromFunction(10, next).catch((it) => it);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  test("refuses a size past the limit before any call, and can be aborted", async () => {
    await expect(arrowBoardFromFunction(2 ** 32, () => expect.unreachable())).rejects.toThrow(
      korak.LimitError,
    );
    const stop = new AbortController();
    const next = (n) => (n > 5000 ? expect.unreachable() : (stop.abort(new Error("enough")) ?? 0));
    await expect(arrowBoardFromFunction(1e6, next, { signal: stop.signal })).rejects.toThrow("enough");
  });
});

describe.each([
  ["a successor array", () => arrowBoardFromArray([1, 2, 1, 0, -1, 4, Number.NaN, 6])],
  ["a grid", () => arrowBoardFromArray([1, 4, 16, 4, 247, 64, 1, 0], { width: 4, encoding: "esri" })],
])("indices on %s", async (_, make) => {
  const board = await make();
  const analysis = await analyze(board);
  const indexOf = (cell) => (cell && board.contains(...cell) ? board.indexOf(...cell) : null);
  const indices = [0, 1, 2, 3, 4, 5, 6, 7].filter((index) => board.contains(index));
  const cells = indices.map((index) => board.cellAt(index));

  test.each(indices)("from %i give what the pair gives", async (index) => {
    const cell = board.cellAt(index);
    const path = [...korak.walkPath(board, ...cell)].map(indexOf);
    const { exit, ...outcome } = korak.tracePath(board, ...cell);
    expect([...korak.walkPath(board, index)]).toEqual(path);
    expect(korak.tracePath(board, index)).toEqual({ ...outcome, outlet: exit && path.at(-1) });
    expect(board.arrowAt(index)).toEqual(board.arrowAt(...cell));
    expect(board.move(index)).toBe(indexOf(korak.cellAfter(board, ...cell, 1)));
    for (const moves of [0, 2, 2n ** 64n])
      expect(korak.cellAfter(board, index, moves)).toBe(indexOf(korak.cellAfter(board, ...cell, moves)));
    for (const ask of [
      (path) => korak.drawArrowBoard(analysis, { path }),
      (path) => korak.drawArrowMap(board, { path, map: "upstream" }),
      (path) => korak.drawArrowMap(board, { path, map: board.height > 1 ? "streams" : "steps" }),
      (clip) => korak.convertArrowBoard(board, { clip, format: "npy" }),
      (at) =>
        korak
          .createArrowViewer(analysis)
          .draw(
            { x: 0, y: 0, cellSize: 9, width: 30, height: 9 },
            { path: at, gauge: at, players: [at, null], legendWidth: 400 },
          ),
    ])
      expect(await ask(index)).toEqual(await ask(cell));
  });

  test("are taken in lists, and given back", async () => {
    expect(indices).toHaveLength(7);
    expect(korak.playElimination(analysis, Int32Array.from(indices))).toEqual(
      korak.playElimination(analysis, cells),
    );
    expect(korak.eliminationAfter(analysis, indices, 3).players).toEqual(
      korak.eliminationAfter(analysis, cells, 3).players.map(indexOf),
    );
    expect((await korak.findBasins(board, { at: indices })).points).toEqual(
      (await korak.findBasins(board, { at: cells })).points.map((it, at) => ({ ...it, index: indices[at] })),
    );
    const cyclic = [...korak.selectCells(analysis, "cyclic", { indices: true })];
    expect(cyclic).toEqual([...korak.selectCells(analysis, "cyclic")].map(indexOf));
    expect(JSON.parse(String(Buffer.concat([...korak.encodeCells(cyclic, "json")])))).toEqual(cyclic);
  });

  test.each([-1, 8, 0.5, Number.NaN, "1", undefined])("do not include %j", (index) => {
    expect(board.contains(index)).toBe(false);
    expect(() => korak.walkPath(board, index)).toThrow(/from 0 to 7/);
  });

  test("are not made of a pair that lacks its y", () => {
    expect(() => korak.tracePath(board, 0, undefined)).toThrow(/\(0, undefined\) is not on the board/);
  });
});

test("two bare numbers are indices in one row, and ambiguous on a grid", async () => {
  const list = await arrowBoardFromArray([1, 1]);
  expect((await korak.findBasins(list, { at: [1, 0] })).points.map(({ index }) => index)).toEqual([1, 0]);
  const grid = korak.generateArrowBoard({ width: 3, height: 3, seed: 1 });
  await expect(korak.findBasins(grid, { at: [1, 0] })).rejects.toThrow("write [[1, 0]] for the cell");
});

describe.each([
  ["one cell", 1, () => 0],
  ["fixed points", 50, (n) => n],
  ["outlets", 50, () => null],
  ["a random map", 600, (n) => scramble(n) % 600],
  ["many cycles", 255, (n) => (2 * n) % 255],
  ["one ring", 1024, (n) => (n + 1) % 1024],
  ["a ring with trees", 500, (n) => (n < 200 ? (n + 1) % 200 : scramble(n) % n)],
  ["one path", 1024, (n) => (n ? n - 1 : null)],
  ["a deep tree", 400, (n) => Math.max(n - 1 - (scramble(n) % 4), 0)],
  ["a binary tree", 256, (n) => n >> 1],
  ["many bushes", 1000, (n) => (n % 37) >> 1],
  ["a star on a cycle", 300, (n) => (n ? 0 : 1)],
])("the graph of %s", async (_, size, next) => {
  const board = await arrowBoardFromFunction(size, next);

  test("has every cell and move, and no node on another", () => {
    const { boxes } = layOutGraph(board);
    const nodes = boxes.flatMap(({ places, x, y, left, top }) =>
      [...places.values()].map((at) => [at[0] + x - left, at[1] + y - top]),
    );
    expect(nodes).toHaveLength(size);
    const nearest = nodes.map(([x, y], at) =>
      Math.min(...nodes.slice(at + 1).map((other) => Math.hypot(other[0] - x, other[1] - y))),
    );
    expect(Math.min(...nearest)).toBeGreaterThan(30);
    for (const { places, links } of boxes)
      for (const [cell, { head }] of links) {
        const [x, y] = head.match(/-?[\d.]+/g).map(Number);
        const target = places.get(next(cell) ?? cell);
        expect(Math.hypot(x - target[0], y - target[1])).toBeCloseTo(next(cell) === null ? 34 : 14, 0);
      }
    expect(boxes.flatMap(({ links }) => [...links])).toHaveLength(size);
  });

  test("names every cell", async () => {
    const texts = new Set(readSvg(await korak.drawArrowMap(board, { path: 0 })).texts);
    expect(Array.from({ length: size }, (_, n) => String(n)).filter((it) => !texts.has(it))).toEqual([]);
  });
});

test("the number of states may be a bigint", async () => {
  expect((await arrowBoardFromFunction(2n ** 4n, (n) => n >> 1)).cells).toBe(16);
});
