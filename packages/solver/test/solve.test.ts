import { builtInBoard, InputError, LimitError, RaceBoard } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { solveRace } from "./solve-race.ts";

const solve = (definition, options = {}) => solveRace(new RaceBoard(definition), options);
const expectDigits = (actual, expected, tolerance = 1e-11) =>
  expect(Math.abs(actual / expected - 1), `${actual} against ${expected}`).toBeLessThan(tolerance);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** With 1d2, only a run of 2s gets past the odd fields, whose arrows `target` gives. */
function gauntlet(length, target = (_field) => 0) {
  const fields = {};
  for (let field = 1; field < 2 * length; field += 2) fields[field] = { arrow: target(field) };
  return { size: 2 * length + 1, dice: "1d2", fields };
}
/** The wait for `length` heads in a row (Feller). */
const runMean = (length) => 2 ** (length + 1) - 2;
const runStdDev = (length) =>
  2 ** (length + 1) * Math.sqrt(1 - (2 * length + 1) / 2 ** (length + 1) - 2 / 4 ** (length + 1));

describe("Chutes and Ladders", () => {
  const board = builtInBoard("chutes-and-ladders");

  test("has the published figures", async () => {
    const solution = await solveRace(board, { players: 2 });
    expect(solution).toMatchObject({ finishProbability: 1, min: 7, median: 32, mode: 22 });
    expect(solution.mean).toBeCloseTo(39.2251223082, 9);
    expect(solution.stdDev).toBeCloseTo(25.225, 3);
    expect(solution.winBySeat[0]).toBeCloseTo(0.5079, 4);
    expect(total(solution.winBySeat)).toBeCloseTo(1, 12);
    expect(solution.distribution[0][0]).toBe(7);
    expect(total(solution.distribution.map(([, chance]) => chance))).toBeCloseTo(1, 8);
  });

  test.each([
    [{ overshoot: "win" }, 35.8349384137, 9],
    [{ overshoot: "bounce" }, 43.3245974417, 9],
    [{ dice: "1d15" }, 25.81, 2],
  ])("with %j has the mean %d", async (rules, mean, digits) => {
    expect((await solveRace(board.withRules(rules))).mean).toBeCloseTo(mean, digits);
  });

  test("shares every win among a million seats", async () => {
    expect(total((await solveRace(board, { players: 1e6 })).winBySeat)).toBeCloseTo(1, 8);
  });
});

describe("very long games", () => {
  test.each([10, 19, 39, 100, 800])(
    "keep their digits when %i good rolls must come in a row",
    async (length) => {
      const { mean, stdDev, median, mode, min, winBySeat, distribution } = await solve(gauntlet(length), {
        players: 3,
      });
      expectDigits(mean, runMean(length));
      expectDigits(stdDev, runStdDev(length));
      expect([min, mode]).toEqual([length, length]);
      expect(Math.abs(median - Math.LN2 * mean)).toBeLessThan(length + 1e-11 * mean);
      expect(total(winBySeat)).toBeCloseTo(1, 11);
      expect(total(distribution.map(([, chance]) => chance))).toBeCloseTo(1, 8);
    },
  );

  test("have the exact median and seat odds of a geometric wait", async () => {
    const chance = 1e-9;
    const { median, winBySeat } = await solve({ size: 2, dice: { weights: [1, 1e9 - 1] } }, { players: 2 });
    expect(median).toBe(Math.ceil(Math.log(0.5) / Math.log1p(-chance)));
    expect(winBySeat[0]).toBeCloseTo(1 / (2 - chance), 12);
  });

  test("can end on every second roll only", async () => {
    // From 0 every roll leads to 2; from there a 1 finishes and a 2 bounces onto nothing but the way home.
    const chance = 1e-6;
    const fields = { 1: { arrow: 2 }, 3: { arrow: 5 }, 4: { arrow: 0 } };
    const solution = await solve({ size: 6, dice: { weights: [1, 999_999] }, fields }, { players: 2 });
    expectDigits(solution.mean, 2 / chance);
    expect(solution.median).toBe(2 * Math.ceil(Math.log(0.5) / Math.log1p(-chance)));
    expect(solution.mode).toBe(2);
    expect(solution.winBySeat[0]).toBeCloseTo(1 / (2 - chance), 11);
  });

  test.each([15, 40, 300])("follow two traps of %i in a row, which never settle", async (length) => {
    const board = gauntlet(2 * length, (field) => (field < 2 * length ? 0 : 2 * length));
    const { mean, stdDev, median, mode, winBySeat } = await solve(board, { players: 2 });
    const wait = runMean(length);
    expectDigits(mean, 2 * wait);
    expectDigits(stdDev, Math.SQRT2 * runStdDev(length));
    // The sum of two exponential waits: (1 + x) / e^x is a half at this x, and the peak is at 1.
    expect(Math.abs(median - 1.6783469900166605 * wait)).toBeLessThan(length + 1e-11 * wait);
    expect(Math.abs(mode - wait)).toBeLessThan(2 * length + 1e-9 * wait);
    // The first seat's lead is the chance of a tie, which is 1 / (4 × wait).
    expect(Math.abs(winBySeat[0] - winBySeat[1] - 1 / (4 * wait))).toBeLessThan(1e-3 / wait + 1e-14);
  });

  test("are refused once a double cannot hold them", async () => {
    await expect(solve(gauntlet(1100))).rejects.toThrow(/can be won, but so rarely/);
  });
});

describe("games with little or no chance in them", () => {
  test("1d1 takes one length", async () => {
    const solution = await solve({ size: 1001, dice: "1d1" }, { players: 2 });
    expect(solution).toMatchObject({ mean: 1000, stdDev: 0, min: 1000, median: 1000, mode: 1000 });
    expect(solution).toMatchObject({ winBySeat: [1, 0], distribution: [[1000, 1]] });
  });

  test("a tiny variance keeps its digits beside a large mean", async () => {
    const dice = { weights: [3_999_999_999, 1] };
    const { mean, stdDev } = await solve({
      size: 20_001,
      dice,
      fields: { 19999: { arrow: 20000 } },
      overshoot: "win",
    });
    // The renewal theorem: each of 19,998 fields adds the roll's variance over the cube of its mean.
    const rare = 1 / 4e9;
    expectDigits(mean, 19_999 - 19_998 * rare);
    expectDigits(stdDev ** 2, (19_998 * rare * (1 - rare)) / (1 + rare) ** 3);
  });

  test("an exact half is the median, and the shorter of two equal lengths is the mode", async () => {
    expect(await solve({ size: 3, dice: "1d2", overshoot: "win" })).toMatchObject({ median: 1, mode: 1 });
    expect(await solve({ size: 5, overshoot: "win" })).toMatchObject({ median: 1, mode: 1 });
  });
});

describe("games that may never end", () => {
  test("an unwinnable board has no figures", async () => {
    const solution = await solve({ size: 4, dice: "1d1", fields: { 2: { need: "key" } } }, { players: 2 });
    expect(solution).toEqual({
      ...{ finishProbability: 0, mean: null, stdDev: null, min: null, median: null, mode: null },
      ...{ states: 2, winBySeat: [0, 0], distribution: [] },
      turns: { mean: null, stdDev: null, median: null, percentiles: null, endless: 1 },
      rounds: { mean: null, stdDev: null, median: null, percentiles: null, endless: 1 },
    });
  });

  // No roll is a 1, so a player on the field before the last stays there.
  const stuck = (weights, size = 4) => ({ size, dice: { weights } });

  test("the median needs half of all games to finish", async () => {
    expect(await solve(stuck([0, 3, 1]))).toMatchObject({
      finishProbability: 0.25,
      mean: null,
      median: null,
      mode: 1,
    });
    expect(await solve(stuck([0, 1, 1]))).toMatchObject({ finishProbability: 0.5, stdDev: null, median: 1 });
    expect(await solve(stuck([0, 1, 1, 1]))).toMatchObject({ min: 1, median: null });
  });

  test("a risk too small for a double still leaves no mean", async () => {
    const fields = {};
    // Only 40 rare 2s in a row lead to field 81, from which every roll overshoots.
    for (let field = 3; field < 80; field += 2) fields[field] = { arrow: 82 };
    fields[80] = { arrow: 81 };
    const solution = await solve({ size: 83, dice: { weights: [0, 1, 4e9] }, fields });
    expect(solution.finishProbability).toBeLessThan(1);
    expect(solution).toMatchObject({ mean: null, median: 1 });
  });

  test("a slow board splits the wins that there are", async () => {
    const [lose, win] = [1e-7, 3e-7];
    const { finishProbability, median, winBySeat } = await solve(stuck([0, 1, 3, 1e7 - 4]), { players: 2 });
    expectDigits(finishProbability, 0.75);
    expect(median).toBe(Math.ceil(Math.log(1 / 3) / Math.log1p(-lose - win)));
    expect(total(winBySeat)).toBeCloseTo(1 - 0.25 ** 2, 11);
    expectDigits(winBySeat[0] - winBySeat[1], win ** 2 / (1 - (1 - lose - win) ** 2), 1e-5);
  });
});

describe("limits", () => {
  test("too many states are refused, with the way on", async () => {
    const solving = solve({ size: 60_000 }, { maxStates: 50_000 });
    await expect(solving).rejects.toThrow(LimitError);
    await expect(solving).rejects.toThrow(/limit of 50,000 that \{ maxStates \} sets.*simulate/);
  });

  test("a board with exactly the most states is solved", async () => {
    expect((await solve({ size: 11 }, { maxStates: 10 })).states).toBe(10);
    await expect(solve({ size: 11 }, { maxStates: 9 })).rejects.toThrow(LimitError);
  });

  test.each([
    [2 ** 26, []],
    [2 ** 26 + 1, [expect.stringContaining("{ maxStates } is lowered from 67,108,865 to 67,108,864")]],
  ])("a limit of %i states warns only if it is lowered", async (maxStates, expected) => {
    const warnings = [];
    await solve({ size: 5 }, { maxStates, onWarning: (message) => warnings.push(message) });
    expect(warnings).toEqual(expected);
  });

  test("cards that nothing needs add no states", async () => {
    const fields = { 2: { gain: "souvenir" }, 5: { arrow: 1 } };
    expect(await solve({ size: 9, fields })).toEqual(await solve({ size: 9, fields: { 5: { arrow: 1 } } }));
  });

  test.each([
    [{ players: 0 }],
    [{ players: 1.5 }],
    [{ maxStates: 0 }],
    [{ maxStates: "9" }],
    [{ signal: {} }],
    [{ onProgress: 1 }],
    [{ onWarning: "log" }],
    [null],
    [2],
  ])("the options %j are bad input", async (options) => {
    await expect(solve({ size: 5 }, options)).rejects.toThrow(InputError);
  });

  test.each([[{ size: 5 }], ["chutes-and-ladders"], [null], [undefined]])("%j is no board", async (board) => {
    await expect(solveRace(board)).rejects.toThrow(InputError);
    await expect(solveRace(board)).rejects.toThrow("new RaceBoard(definition)");
  });

  test("an abort stops a long solve", async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    await expect(solve({ size: 1e6 }, { signal: controller.signal, onProgress })).rejects.toThrow("enough");
  });
});

test("long whole games are extrapolated to the rounds of players who never meet", async () => {
  const fields = { 8: { chance: [{ arrow: 0, weight: 900 }, {}], stop: true } };
  const track = { size: 12, dice: { faces: [2, 3] }, overshoot: "win", fields };
  // Nobody is ever on the field that holds.
  const together = await solve({ ...track, fields: { ...fields, 1: { hold: true } } }, { players: 2 });
  const apart = await solve(track, { players: 2 });
  expect(apart.rounds.mean).toBeGreaterThan(1000);
  expectDigits(together.rounds.mean, apart.rounds.mean, 1e-9);
  expectDigits(together.rounds.stdDev, apart.rounds.stdDev, 1e-9);
});
