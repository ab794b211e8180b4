import { expect, test } from "vitest";
import { naiveRolls } from "../../../../test/support/naive-race.ts";
import { Dice } from "../../src/race/dice.ts";
import { DiceRoller } from "../../src/race/dice-roller.ts";

test.each([
  [
    ["1/6", "1/3", "1 / 2"],
    [1, 2, 3],
  ],
  [
    [1 / 6, 1 / 3, 0.5],
    [1, 2, 3],
  ],
  [
    [0.166666666666667, 0.333333333333333, "1/2"],
    [1, 2, 3],
  ],
  [
    [0.1 + 0.2, 0, 0.7],
    [3, 0, 7],
  ],
  [
    [1e-300, 3e-300],
    [1, 3],
  ],
  // Decimals that fit are taken as written, so that their seeds keep their games.
  [
    [0.333333333, 0.666666667],
    [333333333, 666666667],
  ],
])("the weights %j are %j", (weights, whole) => {
  expect(new Dice({ weights }).definition).toEqual({ weights: whole });
});

test.each([
  { choose: ["1d4", "1d6", "1d8"] },
  { choose: ["2d6", { faces: [0, -1, 20, 0], weights: ["1/2", 1, 0, 2] }] },
  { faces: [4, 0, 4], weights: [1, 2, 3] },
  { weights: [Math.PI, Math.E, 0, Math.SQRT2] },
  { choose: [{ weights: [Math.PI, Math.E, Math.SQRT2] }, "1d2"] },
])("%j has the chances of its definition, exactly and when rolled", (definition) => {
  const dice = new Dice(definition);
  const ways = naiveRolls(definition);
  expect(dice.rolls).toEqual([...new Set(ways.map(([roll]) => roll))].sort((a, b) => a - b));
  const chances = dice.rolls.map((roll) =>
    ways.reduce((sum, [it, chance]) => sum + (it === roll ? chance : 0), 0),
  );
  expect(dice.probabilities()).toEqual(chances.map((chance) => expect.closeTo(chance, 14)));
  expect(new Dice(dice.definition).custom).toEqual(dice.custom);

  const roller = new DiceRoller(dice, 1);
  const rolled = Array.from({ length: 50_000 }, () => roller.roll());
  const shares = dice.rolls.map((roll) => rolled.filter((it) => it === roll).length / rolled.length);
  expect(shares).toEqual(chances.map((chance) => expect.closeTo(chance, 1.7)));
});
