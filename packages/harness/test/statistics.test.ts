import { builtInBoard, RaceBoard } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { MOST_CASES } from "../src/check/check.ts";
import { MOST_SHRINK_REQUESTS } from "../src/check/check-task.ts";
import { GAMES, simulateCases } from "../src/check/race-cases.ts";
import {
  asMarkdown,
  asText,
  formatDuration,
  formatRatio,
  pairedRatio,
  summarizeSamples,
} from "../src/index.ts";
import {
  CHANCE_LEFT_OUT,
  CHANCE_PAST_ONE_END,
  exactLengths,
  meanOf,
  plausibleMeans,
} from "../src/protocol/game-lengths.ts";
import { isSmallSearch } from "../src/protocol/race-states.ts";

describe("timings", () => {
  test("a summary has the centre and the spread", () => {
    expect(summarizeSamples([9, 1, 2])).toMatchObject({ mean: 4, median: 2, min: 1, max: 9 });
    expect(summarizeSamples([9, 1, 2]).stdDev).toBeCloseTo(Math.sqrt(19));
    expect(summarizeSamples([3])).toMatchObject({ median: 3, stdDev: null, error: null });
  });

  test.each([
    [1, 12.706],
    [2, 4.303],
    [4, 2.776],
    [9, 2.262],
    [100, 1.984],
  ])("the error at %i degrees of freedom uses t = %d", (degrees, t) => {
    const { stdDev, error } = summarizeSamples(Array.from({ length: degrees + 1 }, (_, at) => at));
    expect((error / stdDev) * Math.sqrt(degrees + 1)).toBeCloseTo(t, 3);
  });

  test("a round that slows both sides does not blur their ratio", () => {
    expect(formatRatio(pairedRatio([3, 30, 6], [1, 10, 2]))).toBe("3.00× (3.00–3.00)");
  });

  test("a ratio uses the rounds that both sides ran", () => {
    const { value, ci95 } = pairedRatio([2, 8, 100], [1, 1]);
    expect(value).toBeCloseTo(4);
    expect(Math.log2(ci95[1] / value)).toBeCloseTo(12.706, 3);
    expect(pairedRatio([2], [1, 1])).toEqual({ value: 2, ci95: null });
  });

  test("durations have three digits", () => {
    expect([0.01234, 12.34, 999.7, 2e6].map(formatDuration)).toEqual([
      "0.0123 ms",
      "12.3 ms",
      "1.00 s",
      "2,000 s",
    ]);
  });

  test("tables align their columns and keep cells as text", () => {
    const table = {
      columns: ["Name", { title: "ms", align: "right" }],
      rows: [["<a>|\n", "100"]],
    };
    expect(asText(table)).toBe("Name         ms\n<a>|\\u000a  100");
    expect(asMarkdown(table).split("\n")[2]).toBe("| \\<a\\>\\|\\\\u000a | 100 |");
  });
});

describe("the test of a simulated mean", () => {
  test("rests on the exact lengths", () => {
    expect(meanOf(exactLengths(builtInBoard("chutes-and-ladders")))).toBeCloseTo(39.2251223082, 9);
  });

  test("takes a board whose hands grow for ever", () => {
    // A 1 gives a card and ends the game the second time; a 2 ends it at once: 3 + 3/2 rolls.
    const fields = { 1: { gain: ["a", "b"], need: ["a", "a"], arrow: 2 } };
    expect(meanOf(exactLengths(new RaceBoard({ size: 3, fields })))).toBeCloseTo(4.5, 9);
  });

  test("is not made for a board that may never end", () => {
    const fields = Object.fromEntries([1, 2, 3, 4, 5, 6].map((field) => [field, { arrow: 0 }]));
    expect(exactLengths(new RaceBoard({ size: 8, fields }))).toBeUndefined();
  });

  test.each([1, 10, GAMES])("leaves no more than its chance past each end, for %i skewed games", (games) => {
    const [low, high] = plausibleMeans(exactLengths(new RaceBoard({ size: 2 })), games);
    // Each game waits for a 1, so their total is negative binomial.
    let [below, above] = [0, 0];
    let logChance = games * Math.log(1 / 6);
    for (let total = games; total < 20 * games + 1000; total++) {
      if (total < low * games) below += Math.exp(logChance);
      if (total > high * games) above += Math.exp(logChance);
      logChance += Math.log(((5 / 6) * total) / (total + 1 - games));
    }
    expect(Math.max(below, above)).toBeLessThan(CHANCE_PAST_ONE_END);
    expect(above).toBeGreaterThan(CHANCE_PAST_ONE_END / 1000);
  });

  test("raises a false alarm in under one of a million of the longest runs", () => {
    const requests = simulateCases().edges.length + MOST_CASES / 10 + MOST_SHRINK_REQUESTS;
    expect(requests * (2 * CHANCE_PAST_ONE_END + GAMES * CHANCE_LEFT_OUT)).toBeLessThan(1e-6);
  });
});

test("a search is small only if it stays so with the cards that nothing needs", () => {
  const wall = Object.fromEntries([2, 3, 4, 5, 6, 7].map((field) => [field, { arrow: 0 }]));
  const boardWith = (first) => new RaceBoard({ size: 9, fields: { ...wall, 1: first } });
  expect([{}, { gain: "coin" }].map((first) => isSmallSearch(boardWith(first), 100))).toEqual([true, false]);
});
