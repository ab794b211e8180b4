import { createHash } from "node:crypto";
import {
  ArrowBoard,
  BASINS,
  basinsOn,
  CYCLES,
  copyShared,
  faultsOn,
  firstStop,
  foldOn,
  LimitError,
  lengthsInCells,
  NO_DATA,
  PIT,
  packMove,
  Ranking,
  referenceEngine,
  repairedMoves,
  STEPS,
  summaryOf,
  upstreamSum,
  wholeOf,
} from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOfGrid, grids, naiveWalks, randomGrid, streamed } from "../../../../test/support/flows.ts";
import { wasmEngine } from "../../src/node.ts";
import { ENGINES } from "../engines.ts";

// All are quarters, so their sums are exact.
const weightOf = (x, y) => ((x * 7 + y * 3) % 11) - 2.25;
const stepOf = (x, y, direction) => ((x + 2 * y) % 5) + direction / 4;
const costsBy = (span) => ({ span, at: (x, y, into) => into.set(into.map((_, it) => stepOf(x, y, it))) });
const stopOf = (x, y) => ((x * 5 + y * 11) % 23 === 7 ? x - 2 * y : undefined);

const weight = ({ left, top, columns }, into) => {
  for (let at = 0; at < into.length; at++)
    into[at] = weightOf(left + (at % columns), top + Math.floor(at / columns));
};
const stops = ({ left, top, columns, rows }, stop) => {
  for (let y = top; y < top + rows; y++)
    for (let x = left; x < left + columns; x++) if (stopOf(x, y) !== undefined) stop(x, y, stopOf(x, y));
};

const downstream = { direction: "downstream", noData: NaN, type: "float" };
const upstream = { direction: "upstream", outlet: NaN, cycle: NaN, noData: NaN, type: "float" };
/** The folds that Korak asks for. */
const USUAL_FOLDS = {
  counts: upstreamSum(),
  sums: upstreamSum(weight),
  basins: BASINS,
  cycles: CYCLES,
  steps: STEPS,
  points: firstStop(stops),
};
/** With these, every key of a description has each of its forms. */
const OTHER_FOLDS = {
  halvesOffCycles: { ...downstream, combine: "sum", weight: 0.5, cycle: -3 },
  highestWeight: { ...downstream, combine: "max", weight, cycle: "basin" },
  longestPathHere: { ...downstream, combine: "max", weight: 0, cost: costsBy(50), cycle: NaN },
  heightOverWeights: { ...downstream, combine: "max", weight, cost: 2, cycle: 0, noData: 99 },
  lengthToOutlet: { ...upstream, outlet: 0, cost: costsBy(Infinity) },
  lengthToStop: { ...upstream, stops, cycle: 3, cost: costsBy(7) },
  valueOfStop: { ...upstream, stops, cycle: "index", outlet: -1, noData: -7, type: "int" },
  stepsOverNames: { ...upstream, stops, outlet: "index", cycle: "index", cost: 0.5 },
  outlets: { ...upstream, outlet: "index" },
};

const FOLDS = { ...USUAL_FOLDS, ...OTHER_FOLDS };
/** Four at a time, which keeps the tests quick. */
const someFolds = fc
  .subarray(Object.entries(FOLDS), { minLength: 3, maxLength: 3 })
  .map((entries) => ({ basins: BASINS, ...Object.fromEntries(entries) }));

/** What a description means, said with every cell's path. */
function naiveFold(board, walks, fold) {
  const weightAt = (cell) =>
    typeof fold.weight === "number" ? fold.weight : weightOf(...board.cellAt(cell));
  const costAt = (cell) => {
    const [[x, y], move] = [board.cellAt(cell), board.moves[cell]];
    return fold.cost?.span ? (move >>> 3) * stepOf(x - (x % fold.cost.span), y, move & 7) : (fold.cost ?? 0);
  };
  const costOfMoves = (path, moves) => path.slice(0, moves).reduce((sum, cell) => sum + costAt(cell), 0);
  return walks.map((walk, cell) => {
    if (!walk) return fold.noData;
    const { path, steps, basin, leaves } = walk;
    if (fold.direction === "downstream") {
      if (steps === 0 && fold.cycle !== "basin") return fold.cycle;
      const arriving = walks
        .filter((it) => it?.path.includes(cell))
        .map(({ path }) => weightAt(path[0]) + costOfMoves(path, path.indexOf(cell)));
      return fold.combine === "max" ? Math.max(...arriving) : arriving.reduce((sum, value) => sum + value);
    }
    const stop = path.findIndex((at) => fold.stops && stopOf(...board.cellAt(at)) !== undefined);
    if (stop >= 0) return stopOf(...board.cellAt(path[stop])) + costOfMoves(path, stop);
    const given = leaves ? fold.outlet : fold.cycle;
    return (given === "index" ? basin : given) + costOfMoves(path, leaves ? steps - 1 : steps);
  });
}

/** Every answer of an engine. */
async function answers(engine, board, options, folds = FOLDS, delivery = "whole") {
  const all = {
    summary: summaryOf(board, await engine.arrows.pathStats(board, 0, options)),
    faults: await faultsOn(engine, board, { ...options, top: 9 }),
  };
  for (const [name, fold] of Object.entries(folds)) {
    const [largest, basins] = [
      new Ranking(1),
      [BASINS, USUAL_FOLDS.points].includes(fold) ? new Ranking(7) : undefined,
    ];
    const plane = { window: wholeOf(board), values: new Float64Array(board.cells) };
    const loops = { count: 0 };
    for await (const block of engine.arrows.fold(board, fold, { delivery, largest, basins, loops }, options))
      copyShared(block, plane);
    if (!fold.stops || basins) expect(loops.count).toBe(all.summary.cycles);
    // NaN has many bit patterns.
    const hash = () => createHash("sha1").update(plane.values.map((it) => (Number.isNaN(it) ? 0.1 : it)));
    const values = board.cells > 2000 ? hash().digest("hex") : [...plane.values];
    all[name] = { values, loops, largest: largest.best(), count: basins?.count, basins: basins?.best() };
  }
  return all;
}

describe.each(ENGINES)("the $name engine", (engine) => {
  test("answers as a walk from every cell would, for near and far moves", async () => {
    const property = fc.asyncProperty(
      grids(12, [1, 3, 30]),
      fc.constantFrom(3, 256),
      someFolds,
      async (recipe, tileSide, folds) => {
        const grid = randomGrid(recipe);
        const board = boardOfGrid(grid, Uint32Array);
        const walks = naiveWalks(grid);
        const cells = walks.filter(Boolean);
        const ends = cells.filter(({ path, basin }) => path[0] === basin);
        const placed = (found) => ({
          count: found.length,
          places: found.slice(0, 9).map(({ basin }) => board.cellAt(basin)),
        });
        const leaving = (way) => ends.filter(({ leaves }) => leaves === way);
        const mostSteps = (isLeaving) =>
          Math.max(
            0,
            ...cells.filter(({ leaves }) => Boolean(leaves) === isLeaving).map(({ steps }) => steps),
          );
        const sized = ends.map(({ basin, cycleLength = 0 }) => ({
          cell: basin,
          size: cells.filter((it) => it.basin === basin).length,
          cycleLength,
        }));
        const expected = {
          summary: {
            noData: walks.length - cells.length,
            safe: cells.filter(({ leaves, steps }) => !leaves || steps > 1).length,
            cyclic: cells.filter(({ leaves }) => !leaves).length,
            returning: cells.filter(({ steps }) => steps === 0).length,
            pits: leaving("pits").length,
            longestExit: mostSteps(true),
            longestTail: mostSteps(false),
          },
          faults: {
            loops: placed(leaving(undefined)),
            offEdge: placed(leaving("offEdge")),
            intoNoData: placed(leaving("intoNoData")),
          },
        };
        for (const [name, fold] of Object.entries(folds)) {
          const values = naiveFold(board, walks, fold);
          const ranked = values.flatMap((size, cell) =>
            walks[cell] && !Number.isNaN(size) ? { cell, size } : [],
          );
          expected[name] = { values, largest: ranked.sort((a, b) => b.size - a.size).slice(0, 1) };
        }
        expected.basins.count = ends.length;
        expected.basins.basins = sized.sort((a, b) => b.size - a.size).slice(0, 7);
        const actual = await answers(engine, board, { tileSide }, folds);
        expect(actual).toMatchObject(expected);
        const { summary, steps, cycle } = await engine.analyzeArrows(board);
        expect([summary, [...steps], [...cycle]]).toEqual([
          actual.summary,
          walks.map((it) => it?.steps ?? 0),
          walks.map((it) => (it?.cycleLength ? it.basin : -1)),
        ]);
      },
    );
    await fc.assert(property, { numRuns: 150 });
  });

  test("labels each cell with the first point on its path", async () => {
    const property = fc.asyncProperty(
      grids(12),
      fc.array(fc.nat(), { maxLength: 4 }),
      async (recipe, picks) => {
        const grid = randomGrid(recipe);
        const [board, walks] = [boardOfGrid(grid), naiveWalks(grid)];
        const chosen = picks.map((pick) => pick % board.cells).filter((cell) => walks[cell]);
        const gauges = {
          points: chosen.map((cell) => ({ cell: board.cellAt(cell) })),
          lengths: lengthsInCells(board),
        };
        const { plane, points } = await basinsOn(engine, board, { plane: true }, gauges);
        expect([...plane]).toEqual(
          walks.map((walk) => chosen.indexOf(walk?.path.find((cell) => chosen.includes(cell)))),
        );
        expect(points.map(({ upstream }) => upstream)).toEqual(
          chosen.map((cell) => walks.filter((walk) => walk?.path.includes(cell)).length),
        );
      },
    );
    await fc.assert(property);
  });

  test.each(["loops", "all"])("repairs %s, and nothing else", async (repair) => {
    const property = fc.asyncProperty(grids(12), async (recipe) => {
      const grid = randomGrid(recipe);
      const [board, walks] = [boardOfGrid(grid), naiveWalks(grid)];
      const isFaulty = (walk, cell) =>
        walk?.basin === cell && (repair === "all" ? walk.leaves !== "pits" : !walk.leaves);
      let repaired = 0;
      const moves = [];
      for await (const { values } of repairedMoves(engine, board, { repair }, () => repaired++))
        moves.push(...values);
      expect(moves).toEqual(walks.map((walk, cell) => (isFaulty(walk, cell) ? PIT : board.moves[cell])));
      expect(repaired).toBe(walks.filter(isFaulty).length);
    });
    await fc.assert(property, { numRuns: 50 });
  });
});

async function expectAgreement(board, options, reach = 1, folds = FOLDS) {
  const expected = await answers(referenceEngine, board, {}, folds);
  expect(await answers(wasmEngine, board, options, folds)).toEqual(expected);
  expect(await answers(wasmEngine, streamed(board, reach), options, folds, "bands")).toEqual(expected);
  return expected;
}

describe("the engines agree", () => {
  test("on tiles and blocks so small that loops, pits and cells with no data lie on every border and corner", async () => {
    const cutting = fc.record({
      tileSide: fc.constantFrom(1, 2, 3, 5, 8, 17),
      blockSide: fc.constantFrom(1, 2, 3, 8),
      keepsTiles: fc.boolean(),
      threads: fc.constantFrom(1, 1, 1, 2, 3),
    });
    const property = fc.asyncProperty(grids(36), cutting, someFolds, async (recipe, options, folds) => {
      await expectAgreement(boardOfGrid(randomGrid(recipe)), options, recipe.reach, folds);
    });
    await fc.assert(property, { numRuns: 200 });
  });

  test.each([
    [700, 600, { gaps: 0.01, drift: 0.6 }],
    [513, 257, { wrap: "xy", drift: 0.9 }],
    [600, 530, { reach: 7, gaps: 0.3 }],
    [70_001, 1, { drift: 0.999 }],
    [1, 70_001, { drift: 0.999, gaps: 0.001, wrap: "y" }],
    [9000, 30, { drift: 0.9, wrap: "x" }],
  ])("on %i×%i cells with %j, in windows of a tile or two", async (width, height, kind) => {
    for (const seed of [3, 8]) {
      const board = boardOfGrid(randomGrid({ width, height, seed, ...kind }));
      await expectAgreement(
        board,
        { threads: 1 + (seed % 2), memory: 2 ** 26, blockSide: 2, keepsTiles: seed === 3 },
        kind.reach,
        seed === 3 ? USUAL_FOLDS : OTHER_FOLDS,
      );
      const [ours, theirs] = await Promise.all(
        ENGINES.map((engine) => engine.analyzeArrows(board, { threads: 2 })),
      );
      expect(ours.summary).toEqual(theirs.summary);
      for (const plane of ["steps", "cycle"])
        expect(
          Buffer.from(ours[plane].slice().buffer).equals(Buffer.from(theirs[plane].slice().buffer)),
        ).toBe(true);
    }
  });

  test("in a memory that holds only the blocks' rims, with loops that cross blocks", async () => {
    const grid = randomGrid({ width: 330, height: 200, seed: 6, drift: 0.8, gaps: 0.002, wrap: "xy" });
    for (const row of grid.rows) row[70] = "S1";
    const board = boardOfGrid(grid);
    const options = { tileSide: 8, memory: 2 ** 20, threads: 2 };
    const { summary } = await expectAgreement(board, options, 1, USUAL_FOLDS);
    expect(summary.longestCycle).toBe(200);
    let cells = 0;
    const read = (window, into) => {
      cells += window.columns * window.rows;
      return board.readMoves(window, into);
    };
    await basinsOn(wasmEngine, new ArrowBoard(330, 200, read, { ...board.traits, reach: 1 }), {
      ...options,
      plane: true,
    });
    expect(cells).toBe(3 * board.cells);
  });

  test("in a memory that holds no whole row of blocks, where no plane is wanted", async () => {
    const grid = randomGrid({ width: 2100, height: 60, seed: 7, drift: 0.8, gaps: 0.002, wrap: "xy" });
    grid.rows[20].fill("E1");
    const [board, options] = [boardOfGrid(grid), { tileSide: 3, memory: 2 ** 20, threads: 2 }];
    const ask = async (engine, board) => [
      summaryOf(board, await engine.arrows.pathStats(board, 0, options)),
      await basinsOn(engine, board, options),
    ];
    expect(await ask(wasmEngine, streamed(board))).toEqual(await ask(referenceEngine, board));
    await expect(basinsOn(wasmEngine, streamed(board), { ...options, plane: true })).rejects.toThrow(/rims/);
  });

  test("on long jumps between many tiles", async () => {
    const grid = randomGrid({ width: 300, height: 200, seed: 4, reach: 40, gaps: 0.002, wrap: "xy" });
    const board = boardOfGrid(grid, Uint32Array);
    expect(await answers(wasmEngine, board, { threads: 2 })).toEqual(
      await answers(referenceEngine, board, {}),
    );
  });

  const filled = (width, height, cellAt) =>
    boardOfGrid({
      rows: Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(x, y))),
    });

  test("on one loop through every cell of many tiles", async () => {
    const [width, height] = [600, 520];
    const board = filled(width, height, (x, y) => {
      if (x === 0) return y === 0 ? "E1" : "N1";
      if (y % 2 === 0) return x === width - 1 ? "S1" : "E1";
      return x > 1 || y === height - 1 ? "W1" : "S1";
    });
    expect((await expectAgreement(board, { threads: 2, blockSide: 2 })).summary).toMatchObject({
      cycles: 1,
      returning: width * height,
    });
  });

  test("on many cycles, both shorter and longer than those that the kernel counts by length", async () => {
    // Each pair of rows holds one ring of 4 to 82 cells in every 128 columns.
    const board = filled(640, 80, (x, y) => {
      const [along, last] = [x % 128, 1 + (y >> 1)];
      if (y % 2 === 0) return along < last ? "E1" : "S1";
      return along > 0 ? "W1" : "N1";
    });
    expect((await expectAgreement(board, { threads: 1 })).summary).toMatchObject({ cycles: 200 });
  });

  test.each([
    [
      "one path that fills a tile",
      (x, y) =>
        x >= 256 ? ["E1", "W1"][x - 256] : x === (y % 2 ? 255 : 0) && y < 255 ? "S1" : y % 2 ? "E1" : "W1",
      { longestTail: 65_536 },
    ],
    ["nothing but pits", () => "pit", { pits: 258 * 256 }],
    ["no data at all", () => "none", { noData: 258 * 256, safe: 0 }],
  ])("on %s", async (_, cellAt, summary) => {
    expect((await expectAgreement(filled(258, 256, cellAt), { threads: 1 })).summary).toMatchObject(summary);
  });
});

describe("a board of more than 2^32 cells", () => {
  const [width, height] = [70_000, 61_500];
  /** No data, but for a last row that runs east into a loop. */
  const read = async ({ left, top, columns, rows }, into) => {
    into.fill(NO_DATA, 0, columns * rows);
    if (top + rows < height) return;
    into.fill(packMove(2, 1), columns * (rows - 1), columns * rows);
    if (left + columns === width) into[columns * rows - 1] = packMove(3, 1);
  };
  const board = new ArrowBoard(width, height, read, { hasGaps: true, reach: 1 });
  const parts = () => [{ left: 0, top: height - 1, columns: width, rows: 1 }];

  test("is not read where it is known to be sea", async () => {
    let cells = 0;
    const counting = (window, into) => {
      cells += window.columns * window.rows;
      return read(window, into);
    };
    const sparse = new ArrowBoard(width, height, counting, { ...board.traits, parts });
    const summary = summaryOf(sparse, await wasmEngine.arrows.pathStats(sparse, 0, { memory: 2 ** 26 }));
    expect(summary).toMatchObject({ noData: board.cells - width, cycles: 1, longestTail: width - 2 });
    expect(cells).toBeLessThan(2 * 256 * width);
  });

  test("has exact indices", async () => {
    const loop = [width - 2, height - 1];
    const sparse = new ArrowBoard(width, height, read, { ...board.traits, parts });
    let last = 0;
    const plane = async (blocks) => {
      for await (const { values } of blocks) last = values.at(-1);
    };
    expect((await basinsOn(wasmEngine, sparse, { plane })).largest).toEqual([
      { cell: loop, size: width, cycleLength: 2 },
    ]);
    expect([last, last > 2 ** 32]).toEqual([board.cells - 2, true]);
  });

  test("is refused at once where its rims do not fit, with the memory that would do", async () => {
    await expect(
      foldOn(wasmEngine, board, upstreamSum(), { memory: 2 ** 26, plane: async () => {} }),
    ).rejects.toThrow(/needs 1\d\d MiB.*memory: 1\d{8} /);
    await expect(foldOn(referenceEngine, board, upstreamSum(), {})).rejects.toThrow(LimitError);
  });
});
