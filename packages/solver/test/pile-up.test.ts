import { builtInBoard, LimitError, RaceBoard, referenceEngine } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { naiveTurn } from "../../../test/support/naive.ts";
import { solveRace } from "./solve-race.ts";

const PROOF = /cards pile up without end/;
const solve = (definition, options = {}) => solveRace(new RaceBoard(definition), options);

test("Bicikljanje is refused within its first few states, by a skill's name", async () => {
  const solving = solveRace(builtInBoard(), { maxStates: 100 });
  await expect(solving).rejects.toThrow(LimitError);
  await expect(solving).rejects.toThrow(/^"flowerpots" cards pile up without end.*field 0.*simulate/);
});

const KEY_RING = {
  size: 13,
  overshoot: "win",
  fields: { 3: { gain: "key" }, 6: { need: "key", else: { skip: 1 } }, 9: { arrow: 1 } },
};

test("keys that pile up are cut off, with the known answer", async () => {
  const { turns, finishProbability } = await solve(KEY_RING);
  expect([turns.mean, finishProbability]).toEqual([expect.closeTo(5.150098, 6), 1]);
});

test.each([2, 10, 50])("a pile that grows %i times in a game is cut high enough", async (rounds) => {
  // Each trip takes two rolls and gives a key, and a last roll spends one. So the keys never change the game.
  const gate = { need: "key", arrow: 3 };
  const fields = { 1: { gain: "key" }, 2: { chance: [{ arrow: 0, weight: rounds - 1 }, gate] } };
  const { mean, stdDev, states } = await solve({ size: 5, dice: "1d1", fields });
  expect(mean).toBeCloseTo(2 * rounds + 1, 9);
  expect(stdDev).toBeCloseTo(2 * Math.sqrt(rounds * (rounds - 1)), 9);
  expect(states).toBeGreaterThan(Math.log(1e-9) / Math.log(1 - 1 / rounds));
});

test("turns to miss that pile up are cut off", async () => {
  const fields = { 1: { chance: [{ skip: 1, move: 1 }, {}] }, 2: { move: -1 } };
  const { turns } = await solve({ size: 4, dice: { faces: [1, 2] }, overshoot: "win", fields });
  // Every roll but the last ends on field 1, with one turn to miss on average, and there are two such rolls.
  expect(turns.mean).toBeCloseTo(5, 9);
});

test("a cycle far down the track is found, and only the skills that it gains are named", async () => {
  const fields = {
    1: { gain: "map" },
    50001: { gain: ["key", "coin", "souvenir"] },
    50002: { arrow: 50_000 },
    50005: { need: ["map", "key", "coin"] },
  };
  await expect(solve({ size: 60_000, dice: "1d2", fields }, { maxStates: 150_000 })).rejects.toThrow(
    /^"key" and "coin" cards pile up/,
  );
});

test.each([3, 2000])(
  "a cycle that gains cards only until a check of %i passes is no proof",
  async (count) => {
    const fields = { 1: { gain: "key" }, 2: { need: new Array(count).fill("key") } };
    expect(await solve({ size: 4, dice: "1d1", fields })).toMatchObject({ mean: 2 * count + 1 });
  },
);

test("a check that spends the cards and then leads home too is no proof", async () => {
  const fields = { 1: { gain: "key" }, 2: { need: ["key", "key", "key"], arrow: 0 } };
  expect(await solve({ size: 4, dice: "1d1", fields })).toMatchObject({ finishProbability: 0, states: 6 });
});

test("a check that fails for want of another skill does not stop the pile", async () => {
  const fields = { 1: { gain: "key" }, 2: { need: ["key", "map"] } };
  await expect(solve({ size: 4, dice: "1d1", fields })).rejects.toThrow(/^"key" cards pile up/);
});

const cards = (maxLength) => fc.array(fc.constantFrom("a", "a", "b"), { maxLength });
const definitions = fc
  .record({
    track: fc.array(
      fc.record({ gain: cards(1), need: fc.oneof(cards(0), cards(4)), arrow: fc.nat(20), rank: fc.nat(9) }),
      { minLength: 4, maxLength: 8 },
    ),
    dice: fc.constantFrom("1d1", "1d1", "1d2", "1d3", { weights: [0, 1, 1] }),
    overshoot: fc.constantFrom("stay", "win", "bounce"),
    chainArrows: fc.boolean(),
    start: fc.nat(1),
  })
  .map(({ track, ...rules }) => {
    const fields = {};
    track.forEach(({ gain, need, arrow, rank }, number) => {
      if (number <= rules.start || number === track.length - 1) return;
      // Arrows lead to fields of a lower rank, so they form no loop.
      fields[number] = { gain, need, ...(track[arrow]?.rank < rank && { arrow }) };
    });
    return { size: track.length, fields, ...rules };
  });

/** The states before the goal, or Infinity if there are more than `most`. */
function naiveStates(definition, rolls, most) {
  const needed = Object.values(definition.fields).flatMap(({ need }) => need);
  const states = new Map([[`${definition.start}:`, [definition.start, []]]]);
  for (const [from, hand] of states.values()) {
    if (states.size > most) return Infinity;
    for (const roll of rolls) {
      const [field, all] = naiveTurn(definition, from, roll, hand);
      const held = all.filter((skill) => needed.includes(skill));
      if (field < definition.size - 1) states.set(`${field}:${held}`, [field, held]);
    }
  }
  return states.size;
}

test("a board with an end to its states is solved, and nearly every other is cut or gets the proof", async () => {
  const maxStates = 150;
  const outcomes = { solved: 0, proved: 0, unproved: 0 };
  await fc.assert(
    fc.asyncProperty(definitions, async (definition) => {
      const board = new RaceBoard(definition);
      const states = naiveStates(definition, board.dice.rolls, maxStates);
      const result = await solveRace(board, { maxStates }).catch((error) => error);
      if (states < Infinity) expect(result).toMatchObject({ states });
      else if (result instanceof Error) expect(result).toBeInstanceOf(LimitError);
      const isProved = !(result instanceof Error) || PROOF.test(result.message);
      outcomes[states < Infinity ? "solved" : isProved ? "proved" : "unproved"]++;
    }),
    { numRuns: 1500 },
  );
  expect(Math.min(outcomes.solved, outcomes.proved)).toBeGreaterThan(300);
  expect(outcomes.unproved).toBeLessThan(outcomes.proved / 50);
});

test("cards that pile up only because players send each other back are cut off too", async () => {
  const fields = { 2: { gain: "oar" }, 5: { need: "oar" } };
  const board = new RaceBoard({ size: 8, overshoot: "win", occupied: "bump", fields });
  const { rounds } = await solveRace(board, { players: 2 });
  const [low, high] = (await referenceEngine.simulate(board, { players: 2, games: 50_000, seed: 1 })).rounds
    .ci95;
  expect(Math.abs(rounds.mean - (low + high) / 2)).toBeLessThan(high - low);
});

test("two piles with many hands are carried forward, and agree with the board without cards", async () => {
  const track = (cards) => ({
    size: 16,
    dice: { faces: [-1, 1, 2, 3] },
    fields: {
      3: { ...cards({ gain: "a" }), skip: 1 },
      5: cards({ gain: "b" }),
      8: cards({ need: "a", else: {} }),
      9: cards({ need: "b", else: {} }),
      12: { arrow: 1 },
    },
  });
  const piled = await solve(track((cards) => cards));
  const plain = await solve(track(() => ({})));
  expect(piled.states).toBeGreaterThan(5000);
  expect(piled.turns.mean).toBeCloseTo(plain.turns.mean, 9);
  expect(piled.stdDev).toBeCloseTo(plain.stdDev, 8);
});

test("common piles end at a large hand limit", async () => {
  const gate = { need: "key", arrow: 3 };
  const fields = { 1: { gain: "key" }, 2: { chance: [{ arrow: 0, weight: 4999 }, gate] } };
  const { mean } = await solve({ size: 5, dice: "1d1", handLimit: 500, fields });
  expect(mean).toBeCloseTo(10_001, 6);
});
