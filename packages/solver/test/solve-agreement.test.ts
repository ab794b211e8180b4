import {
  Budget,
  LimitError,
  playTurn,
  RaceBoard,
  referenceEngine,
  runToEnd,
  SparseRows,
} from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveByIteration } from "../src/equations/iteration.ts";
import { solveByReduction } from "../src/equations/reduction.ts";
import { solveRace } from "./solve-race.ts";

const HOUSE_RULES = [
  {},
  { overshoot: "win" },
  { overshoot: "bounce" },
  { start: 2 },
  { chainArrows: false },
  { dice: "2d3" },
  { dice: { weights: [3, 0, 1, 2] } },
  { dice: { weights: [0, 1, 1] } },
];

/** Arrows lead to fields of a lower rank, so they form no loop. */
function boards(rules, withCards) {
  const skills = fc.array(fc.constantFrom("a", "b"), { maxLength: withCards ? 2 : 0 });
  const field = fc.record({
    gain: skills,
    need: skills,
    arrow: fc.nat(40),
    rank: fc.nat(9),
    acts: fc.boolean(),
  });
  return fc.array(field, { minLength: 6, maxLength: 16 }).map((track) => {
    const fields = {};
    track.forEach(({ gain, need, arrow, rank, acts }, number) => {
      if (!acts || [0, rules.start, track.length - 1].includes(number)) return;
      fields[number] = { gain, need, ...(track[arrow]?.rank < rank && { arrow }) };
    });
    return new RaceBoard({ size: track.length, fields, ...rules });
  });
}

/** Skips the case where cards pile up too high to cut off. */
async function solveIfSmall(board, players) {
  const solution = await solveRace(board, { players, maxStates: 300 }).catch((error) => {
    if (!(error instanceof LimitError && error.message.includes("pile up"))) throw error;
  });
  fc.pre(solution !== undefined);
  return solution;
}

/** The chance of each length, by playing every roll from every position that a player may be in. */
function naiveChances(board, rolls) {
  const needed = Object.values(board.toJSON().fields).flatMap(({ need = [] }) => need);
  const dieChances = board.dice.probabilities();
  const turns = new Map();
  const turnsFrom = (position) => {
    const [field, cards] = JSON.parse(position);
    const next = board.dice.rolls.map((roll) => {
      const turn = playTurn(board, field, roll, Object.fromEntries(cards));
      const held = Object.entries(turn.cards).filter(([skill]) => needed.includes(skill));
      return turn.to === board.last ? "finished" : JSON.stringify([turn.to, held.sort()]);
    });
    return turns.set(position, next).get(position);
  };
  let positions = new Map([[JSON.stringify([board.start, []]), 1]]);
  return Array.from({ length: rolls }, () => {
    const next = new Map();
    for (const [position, chance] of positions) {
      // Where cards pile up, there is no end to the unlikely hands.
      if (chance < 1e-24) continue;
      for (const [at, to] of (turns.get(position) ?? turnsFrom(position)).entries())
        next.set(to, (next.get(to) ?? 0) + chance * dieChances[at]);
    }
    const finished = next.get("finished") ?? 0;
    next.delete("finished");
    positions = next;
    return finished;
  });
}

function expectFiguresOf(chances, solution) {
  const sum = (term) => chances.reduce((total, chance, at) => total + chance * term(at + 1), 0);
  let finished = 0;
  const within = chances.map((chance) => {
    finished += chance;
    return finished;
  });
  const longer = (rolls) => 1 - (within[rolls - 1] ?? 0);
  expect(solution.finishProbability).toBeCloseTo(finished, 11);
  expect(solution.min).toBe(chances.findIndex((chance) => chance > 0) + 1 || null);
  if (Math.abs(finished - 0.5) > 1e-9)
    expect(solution.median).toBe(within.findIndex((it) => it > 0.5 - 1e-14) + 1 || null);
  const most = chances.reduce((greatest, chance) => Math.max(greatest, chance));
  expect(solution.mode).toBe(chances.findIndex((chance) => chance > most * (1 - 1e-13)) + 1 || null);
  for (const seat of [0, 1, 2]) {
    const wins = sum((rolls) => longer(rolls) ** seat * longer(rolls - 1) ** (2 - seat));
    expect(solution.winBySeat[seat]).toBeCloseTo(wins, 9);
  }
  const isGrouped = solution.distribution.at(-1)?.[0] > 100_000;
  for (const [rolls, chance] of solution.distribution.slice(0, isGrouped ? 0 : 50))
    expect(chance).toBeCloseTo(chances[rolls - 1], 13);
  if (solution.mean === null) return expect(finished).toBeLessThan(1 - 1e-11);
  const mean = sum((rolls) => rolls);
  expect(Math.abs(solution.mean - mean)).toBeLessThan(1e-10 * mean);
  expect(Math.abs(solution.stdDev - Math.sqrt(sum((rolls) => (rolls - mean) ** 2)))).toBeLessThan(
    1e-10 * mean,
  );
}

describe.each(HOUSE_RULES)("with the house rules %j", (rules) => {
  describe.each([false, true])("and cards: %s", (withCards) => {
    test("solve agrees with playing out every position", () =>
      fc.assert(
        fc.asyncProperty(boards(rules, withCards), async (board) => {
          const solution = await solveIfSmall(board, 3);
          const longest = solution.distribution.at(-1)?.[0] ?? 20;
          fc.pre(longest < 3000);
          expectFiguresOf(naiveChances(board, 3 * longest), solution);
        }),
        { numRuns: 25 },
      ));

    test("simulate lies within its stated error of solve", () =>
      fc.assert(
        fc.asyncProperty(boards(rules, withCards), fc.nat(), async (board, seed) => {
          const exact = await solveIfSmall(board, 2);
          const maxRolls = 2 * (exact.distribution.at(-1)?.[0] ?? 0);
          fc.pre(maxRolls > 0 && maxRolls < 2000);
          const games = 3000;
          const sampled = await referenceEngine.simulate(board, { games, seed, maxRolls, players: 2 });
          // 2.6 times a 95% margin is 5 standard errors. The addend is for outcomes too rare to be sampled.
          const expectWithin = (value, [low, high], rare) =>
            expect(Math.abs(value - (low + high) / 2)).toBeLessThan((2.6 * (high - low)) / 2 + rare);
          if (exact.mean !== null) expectWithin(exact.mean, sampled.ci95, (10 * exact.mean) / games);
          for (const seat of [0, 1])
            expectWithin(exact.winBySeat[seat], sampled.winBySeatCi95[seat], 10 / games);
        }),
        { numRuns: 6 },
      ));
  });
});

test("a geometric tail gives what rolling to the end would", async () => {
  const fields = Object.fromEntries([1, 3, 5, 7, 9, 11, 13, 15, 17].map((field) => [field, { arrow: 0 }]));
  for (const rules of [{ dice: "1d2" }, { dice: { weights: [0, 1, 1] }, size: 22 }]) {
    const board = new RaceBoard({ size: 19, fields, ...rules });
    const solution = await solveRace(board, { players: 3 });
    const longest = solution.distribution.at(-1)[0];
    expect(longest).toBeGreaterThan(5000);
    expectFiguresOf(naiveChances(board, 2 * longest), solution);
  }
});

test.each([{}, { dice: { weights: [0, 1, 1] } }])(
  "fast-forwarding over one long trap after another gives what rolling would, with %j",
  async (rules) => {
    const fields = {};
    for (let field = 1; field < 46; field += 2) fields[field] = { arrow: field < 24 ? 0 : 24 };
    const board = new RaceBoard({ size: rules.dice ? 50 : 47, dice: "1d2", fields, ...rules });
    const solution = await solveRace(board, { players: 3 });
    expectFiguresOf(naiveChances(board, 280_000), solution);
  },
);

test("reduction and iteration agree, however rare the exit", () => {
  const rows = fc.array(fc.record({ jump: fc.nat(), reward: fc.nat(3) }), { minLength: 2, maxLength: 70 });
  fc.assert(
    fc.property(rows, fc.constantFrom(0.5, 1e-6, 1e-40), (states, rarity) => {
      const moves = new SparseRows();
      states.forEach(({ jump }, state) => {
        moves.add((state + 1) % states.length, 0.5);
        moves.add((state + 1 + (jump % (states.length - 1))) % states.length, 0.25);
        moves.endRow();
      });
      const exit = Float64Array.from(states, (_, state) => (state === 1 ? rarity / 2 : 0));
      const block = { moves, exit, reward: Float64Array.from(states, ({ reward }) => reward) };
      const [direct, iterated] = [solveByReduction, solveByIteration].map((method) =>
        runToEnd(method(block, new Budget(1e9))),
      );
      for (const [state, total] of direct.entries())
        expect(Math.abs(iterated[state] - total)).toBeLessThanOrEqual(1e-11 * total);
    }),
  );
});

test.each([
  ["short", (field, draw) => field + (draw % 61) - 30],
  ["long", (_field, draw) => draw % 9999],
])("on 10,000 fields with 500 %s arrows the equations and the distribution agree", async (_, target) => {
  const fields = {};
  for (let field = 40, draw = 1; field < 9960; field += 20) {
    draw = (draw * 48271) % 2147483647;
    const arrow = target(field, draw);
    fields[field] = { arrow: arrow % 20 === 0 ? arrow + 1 : arrow };
  }
  const { mean, stdDev, distribution } = await solveRace(new RaceBoard({ size: 10_000, fields }));
  const sum = (term) => distribution.reduce((total, [rolls, chance]) => total + chance * term(rolls), 0);
  expect(sum((rolls) => rolls) / mean).toBeCloseTo(1, 6);
  expect(Math.sqrt(sum((rolls) => (rolls - mean) ** 2)) / stdDev).toBeCloseTo(1, 5);
});
