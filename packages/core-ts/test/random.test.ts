import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../src/race/dice.ts";
import { DiceRoller } from "../src/race/dice-roller.ts";
import { multiplyHigh, RandomStream } from "../src/random.ts";

const word = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const stateOf = ({ state }) =>
  [0, 2].map((at) => (BigInt(state[at + 1] >>> 0) << 32n) | BigInt(state[at] >>> 0));

test("SplitMix64 gives its known outputs for the seed 1234567", () => {
  expect([0, 1].flatMap((index) => stateOf(new RandomStream(1234567, index)))).toEqual([
    6457827717110365317n,
    3203168211198807973n,
    9817491932198370423n,
    4593380528125082431n,
  ]);
});

test("xoshiro128++ gives its known outputs for the state 1, 2, 3, 4", () => {
  const random = new RandomStream(0);
  random.state.set([1, 2, 3, 4]);
  expect(Array.from({ length: 10 }, () => random.nextWord())).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768, 3867114732, 1355841295, 495546011, 621204420,
  ]);
});

test("streams start right for every seed and game number", () => {
  const splitMix = (seed, position) => {
    let z = BigInt.asUintN(64, BigInt(seed) + BigInt(position + 1) * 0x9e3779b97f4a7c15n);
    z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  };
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.integer({ min: 0, max: 1e12 }), (seed, game) => {
      expect(stateOf(new RandomStream(seed, game))).toEqual([
        splitMix(seed, 2 * game),
        splitMix(seed, 2 * game + 1),
      ]);
    }),
    { numRuns: 1000 },
  );
});

test("the upper half of a product is exact", () => {
  fc.assert(
    fc.property(word, word, (a, b) => multiplyHigh(a, b) === Number((BigInt(a) * BigInt(b)) >> 32n)),
    { numRuns: 5000 },
  );
});

test("every meaning of a word has exactly as many accepted words as every other", () => {
  const range = new Dice("1d6").wordRange;
  expect(range).toBe(6 ** 9);
  for (const meaning of [0, 1, 2, 777, 5_000_000, range - 1]) {
    let accepted = 0;
    const first = Math.floor((meaning * 2 ** 32) / range) - 2;
    for (let candidate = Math.max(first, 0); candidate < Math.min(first + 435, 2 ** 32); candidate++) {
      const random = new RandomStream(0);
      const words = [candidate, 2 ** 31 + 1];
      random.nextWord = () => words.shift();
      if (random.below(range) === meaning && words.length === 1) accepted++;
    }
    expect(accepted).toBe(Math.floor(2 ** 32 / range));
  }
});

test.each(["1d6", "2d6", "1d15", "12d6", { weights: [1, 0, 0.5, 2.5] }, { weights: [3e9, 1e9 + 1] }])(
  "the rolls of %j have their chances",
  (definition) => {
    const dice = new Dice(definition);
    const roller = new DiceRoller(dice, 1);
    const [counts, rolls] = [new Map(), 200_000];
    for (let at = 0; at < rolls; at++) {
      const roll = roller.roll();
      counts.set(roll, (counts.get(roll) ?? 0) + 1);
    }
    expect(dice.rolls).toEqual(expect.arrayContaining([...counts.keys()]));
    for (const [at, chance] of dice.probabilities().entries()) {
      expect(Math.abs((counts.get(dice.rolls[at]) ?? 0) - rolls * chance)).toBeLessThan(
        5 * Math.sqrt(rolls * chance) + 2,
      );
    }
  },
);
