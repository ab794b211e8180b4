import { createHash } from "node:crypto";
import { ArrowBoard, generateArrowBoard, packMove, RandomStream, selectCells } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arrowRows, boardFrom, boardOf, keptOnBoard } from "../../../../test/support/boards.ts";
import { graphOf } from "../../../../test/support/graphs.ts";
import { naiveMove, naivePath } from "../../../../test/support/naive.ts";
import { agreed, ENGINES } from "../engines.ts";

describe.each(ENGINES)("the $name engine", (engine) => {
  const summaryOf = async (rows) => (await engine.analyzeArrows(boardOf(rows))).summary;

  test("gives the known answers", async () => {
    expect(await summaryOf([["E2", "E1", "W1"]])).toMatchObject({ cyclic: 3, returning: 2, lcm: 2n });
    expect(await summaryOf([["W2"]])).toMatchObject({ cyclic: 0, lcm: 1n, longestCycle: 0, longestExit: 1 });
    expect(await summaryOf([["E1", "E1"]])).toMatchObject({ cyclic: 0, safe: 1, longestExit: 2 });
    expect(await summaryOf([["E1", "W1", "E1", "E1", "E1", "W3"]])).toMatchObject({
      lcm: 4n,
      longestCycles: [
        { length: 4, cell: [2, 0] },
        { length: 2, cell: [0, 0] },
      ],
    });
  });

  test("finds an LCM above 2^64", async () => {
    const primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
    const row = primes.flatMap((length) =>
      Array.from({ length }, (_, x) => (x < length - 1 ? "E1" : `W${x}`)),
    );
    expect((await summaryOf([row])).lcm).toBe(32589158477190044730n);
  });

  test("labels every cell as a walk from it would", async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(arrowRows, arrowRows.map(keptOnBoard)), async (rows) => {
        const analysis = await engine.analyzeArrows(boardOf(rows));
        const cells = rows.flatMap((row, y) => row.map((_, x) => [x, y]));
        const walks = cells.map((cell) => naivePath(rows, cell));
        expect([...analysis.steps]).toEqual(walks.map(({ steps }) => steps));
        expect([...analysis.cycle]).toEqual(walks.map(({ cycle }) => cycle));
        const kinds = {
          cyclic: cells.filter((_, at) => !walks[at].exit),
          returning: cells.filter((_, at) => walks[at].steps === 0),
          safe: cells.filter((cell) => rows[naiveMove(rows, cell)[1]]?.[naiveMove(rows, cell)[0]]),
        };
        for (const [kind, expected] of Object.entries(kinds)) {
          expect([[...selectCells(analysis, kind)], analysis.summary[kind]]).toEqual([
            expected,
            expected.length,
          ]);
        }
        expect(analysis.summary).toMatchObject({
          cycles: new Set(walks.filter(({ exit }) => !exit).map(({ cycle }) => cycle)).size,
          longestCycle: Math.max(...walks.map(({ cycleLength }) => cycleLength ?? 0)),
          longestExit: Math.max(...walks.map(({ exit, steps }) => (exit ? steps : 0))),
        });
      }),
      { numRuns: 200 },
    );
  });
});

const digest = (plane) => createHash("sha1").update(plane).digest("hex");

async function agreedSummary(board, threadCounts) {
  const result = await agreed(async (engine, options) => {
    const { steps, cycle, summary } = await engine.analyzeArrows(board, options);
    return { summary, steps: digest(steps), cycle: digest(cycle) };
  }, threadCounts);
  return result.summary;
}

function shuffled(length) {
  const random = new RandomStream(7);
  const order = Array.from({ length }, (_, at) => at);
  for (let at = length - 1; at > 0; at--) {
    const other = random.below(at + 1);
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}

/** A path through all cells in random order, which then goes on to `end(order)`. */
function tour(length, end) {
  const order = shuffled(length);
  const targets = [];
  for (const [at, cell] of order.entries()) targets[cell] = order[at + 1] ?? end(order);
  return graphOf(targets);
}

describe("on boards of many tiles the engines agree", () => {
  const shapes = [
    [1, 50_001],
    [50_001, 1],
    [2, 20_003],
    [3, 17_000],
    [255, 257],
    [513, 131],
    [1027, 70],
    [16_387, 5],
  ];
  test.each(shapes.flatMap((shape) => ["short", "far", "snake"].map((pattern) => [pattern, ...shape])))(
    "%s, %i×%i",
    async (pattern, width, height) => {
      expect((await agreedSummary(generateArrowBoard({ width, height, pattern, seed: 1 }))).cells).toBe(
        width * height,
      );
    },
  );

  test("for any mixture of near and far moves", async () => {
    const sides = fc.tuple(fc.integer({ min: 1, max: 1200 }), fc.integer({ min: 17_000, max: 90_000 }));
    await fc.assert(
      fc.asyncProperty(
        sides,
        fc.nat(),
        fc.constantFrom(2, 3, 10, 300),
        fc.nat(2),
        async ([width, cells], seed, reach, drift) => {
          const random = new RandomStream(seed);
          const height = Math.ceil(cells / width);
          const moves = new Uint32Array(width * height).map(() =>
            packMove(
              Math.max(random.below(4 + drift) - drift, 0),
              random.below(50) === 0 ? random.below(reach) : 1,
            ),
          );
          await agreedSummary(new ArrowBoard(width, height, moves), [1 + (seed % 3)]);
        },
      ),
      { numRuns: 60 },
    );
  });

  test("when every cell is a cycle of its own", async () => {
    expect(await agreedSummary(boardFrom(300, 200, () => "N0"))).toMatchObject({
      cycles: 60_000,
      longestCycle: 1,
    });
  });

  test("when one cycle crosses all tiles in random order", async () => {
    expect(await agreedSummary(tour(300_000, (order) => order[0]))).toMatchObject({ longestCycle: 300_000 });
  });

  test("when one path crosses all tiles in random order", async () => {
    expect(await agreedSummary(tour(300_000, () => 300_000))).toMatchObject({ longestExit: 300_000 });
    expect(await agreedSummary(tour(300_000, (order) => order.at(-5000)))).toMatchObject({ returning: 5000 });
  });

  test("when half of the cells are portals that no portal leads to", async () => {
    const half = 2 ** 15;
    const targets = Array.from({ length: 2 * half }, (_, x) => (x < half ? x + half : 2 * half));
    expect(await agreedSummary(graphOf(targets))).toMatchObject({ longestExit: 2 });
  });

  test("when a permutation has many crossing cycles", async () => {
    expect(await agreedSummary(graphOf(shuffled(100_000)))).toMatchObject({ returning: 100_000 });
  });

  test("when more portals meet in one cell than a byte can count", async () => {
    const hub = 45_000;
    const targets = Array.from({ length: 70_000 }, (_, x) =>
      x < 20_000 ? x + 20_000 : x < 40_000 ? hub : x + 7,
    );
    expect(await agreedSummary(graphOf(targets))).toMatchObject({ cyclic: 0 });
  });

  test("when so few cells are portals that the tiles solve them, and many of those meet in one", async () => {
    const targets = Array.from({ length: 70_000 }, (_, x) =>
      x < 400 ? x + 20_000 : x >= 20_000 && x < 20_400 ? 45_000 : x + 7,
    );
    expect(await agreedSummary(graphOf(targets))).toMatchObject({ cyclic: 0 });
  });

  test("when a quarter of the cells are such portals, and fill the queue", async () => {
    const quarter = 2 ** 14;
    const targets = Array.from({ length: 4 * quarter }, (_, x) => (x < quarter ? x + quarter : -1));
    expect(await agreedSummary(graphOf(targets))).toMatchObject({ longestExit: 2 });
  });

  test("when a long cycle lies inside one tile", async () => {
    const targets = Array.from({ length: 40_000 }, (_, x) => (x < 9000 ? (x + 1) % 9000 : x - 7001));
    expect(await agreedSummary(graphOf(targets))).toMatchObject({ cycles: 1, longestCycle: 9000 });
  });
});
