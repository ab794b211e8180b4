// Seeded runs against the exact odds. An interval that holds 95 times in 100 passes these with room to spare.
import { describe, expect, test } from "vitest";
import {
  builtInBoard,
  mergeParts,
  RaceBoard,
  solveRace,
  sweepVariants,
  toPartFile,
  wasmEngine,
} from "../src/index.ts";

const RUNS = 120;
const chutes = builtInBoard("chutes-and-ladders");
const BOARDS = {
  chutes,
  "sixes roll again": chutes.withRules({ againOn: [6] }),
  "dead ends": new RaceBoard({
    size: 40,
    fields: { 7: { leaveOn: [] }, 15: { leaveOn: [] }, 30: { arrow: 3 } },
  }),
  // Half of all runs never take it.
  "a rare short cut": new RaceBoard({
    size: 100,
    overshoot: "win",
    fields: { 3: { chance: [{ arrow: 98 }, { weight: 300 }] } },
  }),
  "players who meet": builtInBoard("forest-walk"),
};

async function runsOf(board, options) {
  const runs = [];
  for (let seed = 0; seed < RUNS; seed++)
    runs.push(await wasmEngine.simulate(board, { ...options, seed, threads: 1 }));
  return runs;
}
const coverage = (intervals, truth) =>
  intervals.filter(([low, high]) => low <= truth + 1e-9 && truth - 1e-9 <= high).length / intervals.length;
const average = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each([
  ["chutes", 2, { games: 1000 }],
  ["chutes", 4, { games: 100 }],
  ["chutes", 100, { games: 1000 }],
  ["chutes", 1000, { games: 1000 }],
  ["chutes", 1000, { precision: 0.05 }],
  ["chutes", 5000, { games: 200 }],
  ["sixes roll again", 300, { games: 1000 }],
  ["dead ends", 2, { games: 1000 }],
  ["dead ends", 5000, { games: 1000 }],
  ["a rare short cut", 100, { games: 1000 }],
  ["players who meet", 2, { games: 40 }],
])("the intervals hold on %s for %i with %j", async (name, players, options) => {
  const exact = await solveRace(BOARDS[name], { players });
  const runs = await runsOf(BOARDS[name], { ...options, players });
  expect(
    coverage(
      runs.map(({ rounds }) => rounds.ci95),
      exact.rounds.mean,
    ),
  ).toBeGreaterThan(0.9);
  for (const seat of [0, players - 1]) {
    const intervals = runs.map(({ winBySeatCi95 }) => winBySeatCi95[seat]);
    expect(coverage(intervals, exact.winBySeat[seat])).toBeGreaterThan(0.9);
  }
  // Holding is no merit in an interval that is far wider than the error.
  const error = Math.sqrt(average(runs.map(({ rounds }) => (rounds.mean - exact.rounds.mean) ** 2)));
  expect(average(runs.map(({ rounds: { ci95 } }) => ci95[1] - ci95[0]))).toBeLessThan(8 * error);
});

describe("with many players", () => {
  const run = { games: 600, players: 700, seed: 3 };

  test("the interval begins no lower than the shortest game, also in a sweep and in merged parts", async () => {
    const whole = await wasmEngine.simulate(chutes, run);
    expect(whole.rounds.ci95[0]).toBeGreaterThanOrEqual(7);
    expect((await sweepVariants([chutes], { ...run, exact: false }))[0].ci95).toEqual(whole.rounds.ci95);
    const parts = [];
    for (const index of [1, 2]) {
      const options = { ...run, shard: { index, count: 2 } };
      parts.push(toPartFile(chutes, await wasmEngine.simulate(chutes, options), options));
    }
    expect((await mergeParts(parts)).simulation).toEqual(whole);
  });

  test("a precision holds on the longer side of the interval", async () => {
    const { mean, ci95 } = (await wasmEngine.simulate(chutes, { players: 1000, precision: 0.02, seed: 1 }))
      .rounds;
    expect(Math.max(mean - ci95[0], ci95[1] - mean)).toBeLessThanOrEqual(0.02 * mean);
  });

  test("a board with no luck has its one length", async () => {
    const { rounds } = await wasmEngine.simulate(new RaceBoard({ size: 6, dice: "1d1" }), run);
    expect(rounds.ci95).toEqual([5, expect.closeTo(5, 9)]);
  });
});
