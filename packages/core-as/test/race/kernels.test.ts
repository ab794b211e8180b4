import { readFileSync } from "node:fs";
import { builtInBoard, RaceBoard, runInSlices } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardsWithEveryKey, boardWithSkills, raceBoards } from "../../../../test/support/boards.ts";
import { batchOf } from "../../../core-ts/src/race/simulation/options.ts";
import { playRuns } from "../../../core-ts/src/race/simulation/play.ts";
import { planCards } from "../../src/race/cards.ts";
import { planInStep } from "../../src/race/in-step.ts";
import { planMultiRolls } from "../../src/race/multi-rolls.ts";
import { playGames } from "../../src/race/play.ts";
import { planWholeGames } from "../../src/race/whole-games.ts";

const module = new WebAssembly.Module(readFileSync(new URL("../../kernels/unshared.wasm", import.meta.url)));
const platform = { compile: async () => module };

/** Plays with one kernel, whether or not it would be chosen, and returns the tally that the reference gives too. */
async function agreedWith(plan, definition, options) {
  const board = new RaceBoard(definition);
  const runs = [{ board, batch: batchOf(board, { games: 300, seed: 5, maxRolls: 400, ...options }) }];
  const expected = await runInSlices(playRuns(runs), {});
  expect(await playGames(platform, runs, {}, plan)).toEqual(expected);
  return expected[0];
}

const runsOf = (fewest, most) =>
  fc.record({
    games: fc.constantFrom(1, 17, 300),
    seed: fc.maxSafeNat(),
    maxRolls: fc.integer({ min: 1, max: 60 }),
    players: fc.integer({ min: fewest, max: most }),
    visits: fc.boolean(),
  });
const withLongSkips = (definition) =>
  JSON.parse(JSON.stringify(definition), (key, value) => (key === "skip" ? [0, 12, 31, 70][value] : value));
const withLimit = (boards) =>
  fc.tuple(boards, fc.constantFrom(1, 2, 4, 20_000)).map(([it, handLimit]) => ({ ...it, handLimit }));
const bumping = boardsWithEveryKey({ occupied: "bump" });

test.each([
  ["cards", planCards, boardsWithEveryKey(), runsOf(1, 1)],
  ["cards, on plain boards", planCards, raceBoards({ maxSize: 40 }), runsOf(1, 1)],
  ["whole games", planWholeGames, boardsWithEveryKey().filter((it) => it.occupied), runsOf(2, 4)],
  ["cards, with a hand limit", planCards, withLimit(raceBoards({ skills: 2 })), runsOf(1, 1)],
  [
    "whole games, with a hand limit",
    planWholeGames,
    withLimit(raceBoards({ skills: 2 }).map((it) => ({ ...it, occupied: "swap" }))),
    runsOf(2, 3),
  ],
  ["in step, with a hand limit", planInStep, withLimit(raceBoards({ skills: 2 })), runsOf(1, 1)],
  ["in step, with many checks", planInStep, raceBoards({ skills: 4 }), runsOf(1, 1)],
  ["in step, with long skips", planInStep, boardsWithEveryKey().map(withLongSkips), runsOf(1, 3)],
  ["in step, with places of 16 bits", planInStep, bumping.map((it) => ({ ...it, size: 300 })), runsOf(2, 4)],
])("the kernel for %s plays as the reference does", async (_, plan, boards, runs) => {
  await fc.assert(
    fc.asyncProperty(boards, runs, async (definition, run) => {
      await agreedWith(plan, definition, run);
    }),
    { numRuns: 60 },
  );
});

describe.each([1, 3])("%i in step", (players) => {
  const track = (fields, rules) => ({
    size: 12,
    dice: "1d3",
    overshoot: "win",
    occupied: "bump",
    fields,
    ...rules,
  });
  const loop = { luck: [{ skip: 9, chance: "luck", weight: 6 }, { arrow: 11 }, { again: true }, {}] };
  const skips = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((at) => [at, { skip: 1000, move: 1 }]));

  test.each([
    [
      "a deck too large to list",
      track({ 4: { chance: [{ move: -2, weight: 1024 }, { skip: 1, weight: 777 }, {}] } }),
    ],
    [
      "a deck that rejects many words",
      track({ 4: { chance: [{ move: -2, weight: 2e9 + 1 }, { weight: 1e9 }] } }),
    ],
    [
      "turns to miss that a loop piles up, or the goal cancels",
      track({ 4: { chance: "luck" } }, { decks: loop }),
    ],
    [
      "more turns to miss than one edge holds",
      track({ ...skips, 11: { hold: true } }, { size: 13, occupied: "share" }),
    ],
    ["twenty skills", { ...boardWithSkills(20), occupied: "swap" }],
  ])("play %s", async (_, definition) => {
    for (const visits of [false, true]) {
      const { histogram } = await agreedWith(planInStep, definition, { games: 40, players, visits });
      expect(histogram.length).toBeGreaterThan(0);
    }
  });
});

test.each([
  ["chutes-and-ladders", planMultiRolls],
  ["bicikljanje", planCards],
  ["goose", planInStep],
])("visits on %s end with a game's last roll, wherever in a word that is", async (name, plan) => {
  for (let maxRolls = 27; maxRolls <= 36; maxRolls++) {
    const { visits } = await agreedWith(plan, builtInBoard(name).toJSON(), { maxRolls, visits: true });
    expect(Math.max(...visits.landings)).toBeGreaterThan(0);
  }
});

test.each([
  ["cards", planCards, 1],
  ["whole games", planWholeGames, 2],
])("the kernel for %s gives up a roll that draws too many cards", async (_, plan, players) => {
  const decks = { luck: [{ chance: "luck", weight: 4e9 }, {}] };
  const fields = { 1: { chance: "luck" } };
  const board = { size: 3, dice: "1d2", overshoot: "win", occupied: "bump", decks, fields };
  // So many draws also end a slice.
  const { histogram } = await agreedWith(plan, board, { games: 48, players });
  expect(histogram).toEqual([[1, expect.toSatisfy((games) => games > 15 && games < 33)]]);
});
