import { builtInBoard, DiceRoller, mergeTallies, RaceBoard, summarizeGames, tallyOf } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardWithSkills, raceBoards, repeated } from "../../../../test/support/boards.ts";
import { naiveTurn } from "../../../../test/support/naive.ts";
import { wasmEngine } from "../../src/node.ts";
import { agreed, ENGINES, solveRace } from "../engines.ts";

function agreedRun(definition, options, threadCounts) {
  const board = definition instanceof RaceBoard ? definition : new RaceBoard(definition);
  return agreed((engine, run) => engine.simulate(board, { seed: 11, ...options, ...run }), threadCounts);
}

describe.each(ENGINES)("the $name engine", (engine) => {
  test.each([
    ["bicikljanje", {}, 40_000, 518.4, 470],
    ["chutes-and-ladders", {}, 300_000, 39.2251223082, 25.225],
    ["chutes-and-ladders", { overshoot: "win" }, 300_000, 35.8349384137, 24],
    ["chutes-and-ladders", { overshoot: "bounce" }, 300_000, 43.3245974417, 31],
  ])("finds the known mean of %s with %j", async (name, rules, games, mean, stdDev) => {
    const result = await engine.simulate(builtInBoard(name).withRules(rules), { games, seed: 1 });
    expect(Math.abs(result.mean - mean)).toBeLessThan((4.5 * stdDev) / Math.sqrt(games));
    expect(result.stdDev / stdDev).toBeCloseTo(1, 1);
  });

  test("keeps giving the same games for a seed", async () => {
    const lengths = async (name, rules) =>
      (await engine.simulate(builtInBoard(name).withRules(rules), { games: 4, seed: 2026 })).histogram.join(
        " ",
      );
    expect([
      await lengths("bicikljanje", {}),
      await lengths("chutes-and-ladders", { dice: "2d6", overshoot: "win" }),
      await lengths("chutes-and-ladders", { dice: "12d6", overshoot: "bounce" }),
      await lengths("chutes-and-ladders", { dice: { weights: [3, 0, 1.5, 2] } }),
    ]).toEqual([
      "85,1 118,1 210,1 299,1",
      "5,1 11,1 12,1 19,1",
      "20,1 23,1 25,1 33,1",
      "27,1 36,1 56,1 213,1",
    ]);
  });

  test("counts rolls and visits as a naive game would", async () => {
    await fc.assert(
      fc.asyncProperty(raceBoards(), fc.nat(), async (definition, seed) => {
        const board = new RaceBoard(definition);
        const [games, maxRolls] = [7, 40];
        const totals = { landings: repeated(0, board.size), failedChecks: repeated(0, board.size) };
        const count = (field, passed) => {
          totals.landings[field]++;
          totals.failedChecks[field] += Number(!passed);
        };
        const lengths = [];
        const roller = new DiceRoller(board.dice, seed);
        for (let game = 0; game < games; game++) {
          roller.startGame(game);
          let [field, cards, rolls] = [board.start, [], 0];
          for (; field < board.last && rolls < maxRolls; rolls++)
            [field, cards] = naiveTurn(definition, field, roller.roll(), cards, count);
          if (field === board.last) lengths.push(rolls);
        }
        const result = await engine.simulate(board, { games, seed, maxRolls, visits: true });
        expect(result.histogram.flatMap(([rolls, times]) => repeated(rolls, times))).toEqual(
          lengths.sort((a, b) => a - b),
        );
        expect([result.visitTotals, result.unfinished]).toEqual([totals, games - lengths.length]);
      }),
    );
  });

  test("does not play on a board that is proved unwinnable", async () => {
    for (const gain of [[], ["key"]]) {
      const board = new RaceBoard({
        size: 5,
        dice: "1d1",
        fields: { 1: { gain }, 2: { need: "key" }, 3: { need: "key" } },
      });
      expect(await engine.simulate(board, { games: 1e12 })).toMatchObject({
        finished: 0,
        unfinished: 1e12,
        mean: null,
      });
    }
  });

  test("stops a game that no roll can move, though visits are counted", async () => {
    const board = builtInBoard("chutes-and-ladders").withRules({ dice: "2d6" });
    const run = { games: 20, seed: 3, visits: true, onWarning: expect.unreachable };
    // So few rolls are all played, without a look for stuck games.
    const played = await engine.simulate(board, { ...run, maxRolls: 3000 });
    const stopped = await engine.simulate(board, { ...run, maxRolls: 1e15 });
    expect([stopped.visitTotals, stopped.unfinished > 0]).toEqual([played.visitTotals, true]);
  });

  test.each([
    { size: 9, dice: "1d1", fields: { 5: { arrow: 2 } } },
    { size: 5, dice: "1d1", fields: { 1: { gain: "key" }, 2: { need: "key" }, 3: { need: "key" } } },
    { size: 9, dice: "1d2", fields: { 1: { arrow: 7 }, 3: { arrow: 2 }, 4: { arrow: 2 } } },
  ])("warns before it plays out the stuck games of %j for their visits", async (definition) => {
    const controller = new AbortController();
    const onWarning = (message) => controller.abort(new Error(message));
    const run = { maxRolls: 1e15, visits: true, onWarning, signal: controller.signal };
    await expect(engine.simulate(new RaceBoard(definition), run)).rejects.toThrow(/stuck.*maxRolls/);
  });

  test("gives seven parts that merge into the unsplit run, in any order", async () => {
    const board = builtInBoard();
    const run = { games: 300, seed: 5, players: 3, visits: true, maxRolls: 1000 };
    const parts = [];
    for (let index = 1; index <= 7; index++) {
      const shard = { index, count: 7 };
      parts.push(tallyOf(await engine.simulate(board, { ...run, shard })));
    }
    const whole = await engine.simulate(board, run);
    const orders = fc.shuffledSubarray(parts, { minLength: 7 });
    fc.assert(
      fc.property(orders, (order) => void expect(summarizeGames(mergeTallies(order), run)).toEqual(whole)),
      { numRuns: 10 },
    );
  });
});

describe("the engines agree", () => {
  test.each([0, 1, 3, 9])("on random boards with up to %i skills, under every house rule", async (skills) => {
    const run = fc.record({
      games: fc.integer({ min: 1, max: 200 }),
      seed: fc.maxSafeNat(),
      maxRolls: fc.integer({ min: 1, max: 300 }),
      visits: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        raceBoards({ skills, maxSize: 30 }),
        run,
        fc.integer({ min: 1, max: 3 }),
        async (board, options, threads) => {
          await agreedRun(board, options, [threads]);
        },
      ),
      { numRuns: 150 },
    );
  });

  test.each([1, 8, 9, 20, 64])("with %i skills in use", async (skills) => {
    expect(
      (await agreedRun(boardWithSkills(skills), { games: 300, maxRolls: 5000 })).finished,
    ).toBeGreaterThan(0);
  });

  test.each([1, 2, 3, 239, 240, 241, 4099])("on %i games, which fill no batch", async (games) => {
    for (const name of ["bicikljanje", "chutes-and-ladders"]) {
      expect((await agreedRun(builtInBoard(name), { games })).finished).toBe(games);
    }
  });

  test.each([
    "1d1",
    "1d2",
    "1d4",
    "1d15",
    "1d300",
    "2d6",
    "5d6",
    "12d6",
    "40d2",
    { weights: [2e9, 1e9 + 1, 7] },
    { weights: [1, 0, 0, 0, 2] },
  ])("with the dice %j", async (dice) => {
    for (const name of ["bicikljanje", "chutes-and-ladders"]) {
      await agreedRun(
        builtInBoard(name).withRules({ dice, overshoot: "bounce" }),
        { games: 150, maxRolls: 2000 },
        [1],
      );
    }
  });

  test("on a track too long for a table of several rolls", async () => {
    expect(
      (await agreedRun({ size: 70_000, fields: { 50: { arrow: 7 } } }, { games: 70 })).min,
    ).toBeGreaterThan(2 ** 14);
  });

  test("on games too long for the histogram, without cards", async () => {
    const board = {
      size: 16,
      dice: "1d2",
      overshoot: "win",
      fields: Object.fromEntries([2, 4, 6, 8, 10, 12, 14].map((at) => [at, { arrow: 0 }])),
    };
    const dice = { weights: [3, 1] };
    expect((await agreedRun({ ...board, dice }, { games: 70, maxRolls: 60_000 })).max).toBeGreaterThan(
      2 ** 14,
    );
  });

  test("when a card count climbs past 65,535 and is spent again", async () => {
    // About 3,000 rolls gather 150,000 coins, and the tolls then take most of them.
    const fields = {
      1: { gain: repeated("coin", 100), arrow: 0 },
      2: { gain: "stamp", arrow: 0 },
      3: { need: repeated("stamp", 1500) },
    };
    for (let at = 4; at < 200; at++) fields[at] = { need: repeated("coin", 1500) };
    const result = await agreedRun({ size: 201, dice: "1d3", fields }, { games: 300, maxRolls: 20_000 });
    expect(result.finished).toBeGreaterThan(0);
  });

  test("when one field gives and another needs more than 65,535 cards", async () => {
    const fields = {
      1: { gain: repeated("coin", 70_000), arrow: 0 },
      2: { need: repeated("coin", 140_001) },
    };
    const counts = [
      await agreedRun({ size: 4, dice: "1d2", fields }, { games: 200 }),
      await agreedRun({ size: 4, dice: "1d2", fields }, { games: 200, visits: true }),
    ];
    expect(counts.map(({ min }) => min)).toEqual([5, 5]);
  });

  test.each([100, 5000])(
    "with nine skills given %i at a time, in hands of several vectors",
    async (count) => {
      const board = boardWithSkills(9);
      for (let at = 1; at <= 9; at++) board.fields[at].gain.push(...repeated(`skill${at % 9}`, count));
      for (let at = 7; at <= 12; at++) board.fields[at].need = repeated(`skill${at % 9}`, 40_000);
      expect((await agreedRun(board, { games: 300 })).finished).toBe(300);
    },
  );

  test("when games get stuck on a field, which stops them early", async () => {
    const cards = { size: 12, dice: "2d2", fields: { 2: { gain: "key" }, 5: { need: "key" } } };
    for (const board of [builtInBoard("chutes-and-ladders").withRules({ dice: "2d6" }), cards]) {
      const played = await agreedRun(board, { games: 500, maxRolls: 2000, visits: true }, []);
      const stopped = await agreedRun(board, { games: 500, maxRolls: 1e15 });
      expect([stopped.histogram, stopped.unfinished > 0]).toEqual([played.histogram, true]);
    }
  });

  test("on a dozen threads, without a warning from Node", async () => {
    const warnings = [];
    process.once("warning", (warning) => warnings.push(warning));
    await agreedRun(builtInBoard(), { games: 100 }, [13]);
    expect(warnings).toEqual([]);
  });

  test("at once, on one roll of a board whose every roll is costly", async () => {
    const fields = Object.fromEntries(
      Array.from({ length: 59_998 }, (_, at) => [at + 1, { arrow: (at + 2) % 59_999 }]),
    );
    expect((await agreedRun({ size: 60_000, fields }, { games: 1, maxRolls: 1 }, [1])).unfinished).toBe(1);
  });

  test("on a long chain of arrows and checks", async () => {
    const fields = {};
    for (let at = 1; at < 60; at++)
      fields[at] = {
        gain: at % 3 ? "a" : "b",
        ...(at % 7 === 0 && { need: at === 7 ? ["b", "b", "b"] : ["b", "a"] }),
        arrow: at + 1,
      };
    for (const chainArrows of [true, false])
      expect((await agreedRun({ size: 64, chainArrows, fields }, { games: 200 })).finished).toBe(200);
  });

  test("on the last games of a run of 10^12", async () => {
    const shard = { index: 1e10, count: 1e10 };
    expect((await agreedRun(builtInBoard(), { games: 1e12, shard })).games).toBe(100);
  });
});

test("seat chances lie within their stated error of the exact ones", async () => {
  const board = builtInBoard("chutes-and-ladders");
  const exact = (await solveRace(board, { players: 4 })).winBySeat;
  let covered = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { winBySeatCi95 } = await wasmEngine.simulate(board, { games: 20_000, seed, players: 4 });
    covered += winBySeatCi95.filter(([low, high], seat) => low <= exact[seat] && exact[seat] <= high).length;
  }
  expect(covered).toBeGreaterThan(0.9 * 400);
});
