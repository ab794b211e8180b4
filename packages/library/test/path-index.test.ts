import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOfGrid, grids, naiveWalks, randomGrid } from "../../../test/support/flows.ts";
import { GRAPHS, graphOf, targetsOf } from "../../../test/support/graphs.ts";
import * as korak from "../src/index.ts";

const { InputError, LimitError, indexPaths, readQueries } = korak;

describe.each([korak.referenceEngine, korak.wasmEngine])("an index from the $name engine", (engine) => {
  test("answers as a walk would, on boards with gaps and joined edges", async () => {
    const property = fc.asyncProperty(grids(7, [1, 3, 30]), async (recipe) => {
      const grid = randomGrid(recipe);
      const [index, walks] = [await indexPaths(boardOfGrid(grid, Uint32Array), { engine }), naiveWalks(grid)];
      const found = walks.map((_, from) => ({
        after: walks.map((_, moves) => index.after(from, moves)),
        between: walks.map((_, to) => index.movesBetween(from, to)),
      }));
      const expected = walks.map((walk) => {
        const { path = [], steps, cycleLength } = walk ?? {};
        return {
          after: walks.map(
            (_, moves) => path[moves] ?? path[steps + ((moves - steps) % cycleLength)] ?? null,
          ),
          between: walks.map((_, to) => (path.includes(to) ? path.indexOf(to) : null)),
        };
      });
      expect(found).toEqual(expected);
    });
    await fc.assert(property, { numRuns: 60 });
  });

  test.each(Object.keys(GRAPHS))("agrees with cellAfter on %s", async (shape) => {
    const board = graphOf(targetsOf(shape, 3001, 5, true));
    const index = await indexPaths(board, { engine });
    for (let from = 0; from < board.cells; from += 331) {
      if (!board.contains(from, 0)) continue;
      const path = [...korak.walkPath(board, from, 0)].map(([x]) => x);
      expect(path.map((to) => index.movesBetween(from, to))).toEqual([...path.keys()]);
      for (const moves of [7, 2999, 3001n, 2 ** 53 - 1, 2 ** 53, 1e18, 2n ** 53n + 1n, 2n ** 64n])
        expect(index.after(from, moves)).toBe(korak.cellAfter(board, from, 0, moves)?.[0] ?? null);
    }
  });
});

const ring = graphOf(targetsOf("one ring", 2000));

test("an index refuses what is no cell, and no number of moves", async () => {
  const index = await indexPaths(ring);
  for (const cell of [-1, 2000, 0.5, NaN, "1", [1, 0], undefined]) {
    expect(() => index.after(cell, 1)).toThrow("from 0 to 1,999");
    expect(() => index.movesBetween(0, cell)).toThrow("from 0 to 1,999");
  }
  for (const moves of [-1, 0.5, Infinity, "1"]) expect(() => index.after(0, moves)).toThrow(InputError);
  expect(() => index.after(0, 2n ** 64n + 1n)).toThrow(LimitError);
});

describe("a table of queries", () => {
  test.each([
    "from,after\n3,1000\n0,5\n",
    "\ufeffFrom;After\r\n3;1000,0\r\n0;5\r\n;\r\n",
    "sep=;\nafter;from\n1,0E+03;3\n5;0",
    '"","from","after"\n"1",3,1e+03\n"2",0,5\n',
    "# from after\n3.000000000000000000e+00 1.000000000000000000e+03\n0.0 5.0\n",
    "# from,after\n3,10^3 # far\n\n# near\n0,5\n",
    "Moves from start to end\n\nfrom\tafter\tnote\n3\t1_000\tfar\n0\t5\n",
    "| from | after |\n|---|--:|\n| 3 | 1000 |\n| 0 | 5 |\n",
  ])("is read from %j", async (text) => {
    expect(await readQueries(text, ring)).toEqual([
      { from: 3, after: 1000 },
      { from: 0, after: 5 },
    ]);
  });

  test("may ask for the moves between cells, or for nothing, and keeps large numbers exact", async () => {
    expect(await readQueries("to,from\n1,2", ring)).toEqual([{ from: 2, to: 1 }]);
    expect(await readQueries("from,to\n", ring)).toEqual([]);
    expect(await readQueries("from,after\n1,9007199254740993", ring)).toEqual([
      { from: 1, after: 2n ** 53n + 1n },
    ]);
  });

  test.each([
    ["", /no header; write from,after/],
    ["1,2\n3,4", /line 1,.*need a header/s],
    ["from,steps\n1,2", /need a header.*from,after/s],
    ["from,to,after\n1,2,3", /both "after" and "to"/],
    ["from,to,to\n1,2,3", /two columns are named "to"/],
    ["from,to\n1,2\n1,2000", /line 3,.*from 0 to 1,999/s],
    ["from,to\n1", /"to" must be a whole number/],
    ["from,after\n1,-1", /"after" must be a whole number of 0 or more, not "-1"/],
    ["from,after\n1,2.5", /whole number/],
    ["from,after\n1,1,000", /more cells than the header/],
    ["from;after\n1;1.000", /thousands or for decimals/],
    ["from;after\n1;1,000", /thousands or for decimals/],
    ["from,after\n#REF!,1", /whole number/],
    ["from,after\n1,2^65", /past the limit/],
  ])("is refused as %j", async (text, message) => {
    await expect(readQueries(text, ring, { file: "q.csv" })).rejects.toThrow(message);
  });
});
