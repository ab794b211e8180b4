import fc from "fast-check";
import { expect, test } from "vitest";
import { boardsWithEveryKey } from "../../../../test/support/boards.ts";
import { InputError, LimitError } from "../../src/errors.ts";
import { RaceBoard } from "../../src/race/board.ts";
import { builtInBoard } from "../../src/race/built-in.ts";
import { playTurn, RaceGame } from "../../src/race/game.ts";

const on5 = (field, rules = {}) => ({ size: 20, ...rules, fields: { 5: field, ...rules.fields } });
const nested = (depth) => (depth === 0 ? {} : { chance: [nested(depth - 1)] });

function refusalOf(definition) {
  try {
    new RaceBoard(definition);
  } catch (error) {
    return error;
  }
}

test.each([
  [on5({ chance: "luck" }), /field 5 draws from the unknown deck "luck"/, "fields.5.chance"],
  [on5({ chance: "constructor" }, { decks: { luck: [{}] } }), /the decks are "luck"/, "fields.5.chance"],
  [on5({ arrow: 2, move: 1 }), /field 5 has both "arrow" and "move"/, "fields.5.move"],
  [
    on5({ chance: [{}, { move: 1, chance: [{}] }] }),
    /card 2 of "chance" of field 5 has both/,
    "fields.5.chance.1.chance",
  ],
  [on5({ leaveOn: [1, 7] }), /"leaveOn" of field 5: 1d6 cannot show a roll of 7/, "fields.5.leaveOn.1"],
  [on5({ onRoll: { 3: {} } }, { dice: { faces: [1, 4] } }), /its faces are 1, 4/, "fields.5.onRoll.3"],
  [on5({ onRoll: { six: {} } }), /cannot show a roll of "six"/, "fields.5.onRoll.six"],
  [on5({}, { againOn: [0] }), /"againOn": 1d6 cannot show/, "againOn.0"],
  [on5({}, { againOn: [1, 2], dice: "1d2" }), /every roll/, "againOn"],
  [on5({ chance: [{ weight: 0 }] }), /"weight" of card 1 .* above 0/, "fields.5.chance.0.weight"],
  [on5({}, { decks: { luck: [{}, { weight: -1 }] } }), /card 2 of the deck "luck"/, "decks.luck.1.weight"],
  [on5({ chance: [] }), /one or more cards/, "fields.5.chance"],
  [on5({ else: {} }), /no "need"/, "fields.5.else"],
  [on5({ need: "a", else: { hold: true } }), /unknown key "hold"/, "fields.5.else.hold"],
  [{ size: 9, fields: { 0: { skip: 1 } } }, /the start.*only label, leaveOn and onRoll/, "fields.0"],
  [{ size: 9, fields: { 8: { leaveOn: [1] } } }, /the last field.*only a label/, "fields.8"],
  [on5({ choose: [] }), /"choose" of field 5 is empty/, "fields.5.choose"],
  [on5({ choose: "luck" }), /"choose" of field 5 must be a list of options/, "fields.5.choose"],
  [
    on5({ choose: [{}, { weight: 2 }] }),
    /option 2 of "choose" .* unknown key "weight"/,
    "fields.5.choose.1.weight",
  ],
  [on5({ choose: [{ stop: true }] }), /unknown key "stop"/, "fields.5.choose.0.stop"],
  [on5({ choose: [{}], move: 1 }), /both "move" and "choose"/, "fields.5.choose"],
  [on5({ choose: [{ move: 0 }, { arrow: 5 }] }), /without end, 5 → 5/, "fields.5"],
  [on5({ stop: true }, { start: 5 }), /field 5 is the start, which cannot have "stop"/, "fields.5.stop"],
  [on5({ stop: true }, { size: 6 }), /the last field.*"overshoot" to "win"/, "fields.5.stop"],
  [on5({ stop: true, move: -2 }, { fields: { 3: { move: 9 } } }), /3 → 5 → 3/, "fields.3"],
  [on5({}, { handLimit: 0 }), /"handLimit" .* 1 or more/, "handLimit"],
  [
    on5({ need: ["a", "a"], else: { move: -1 } }, { handLimit: 1, fields: { 4: { move: 1, gain: "a" } } }),
    /4 → 5 → 4/,
    "fields.4",
  ],
  [on5({}, { dice: { choose: [] } }), /"choose" of "dice" is empty/, "dice.choose"],
  [on5({}, { dice: { choose: ["1d4", "six"] } }), /"six" is not dice/, "dice.choose.1"],
  [on5({}, { dice: { faces: [0, 1], weights: [1] } }), /2 faces but 1 weight;/, "dice.weights"],
  [on5({}, { dice: { weights: ["0/6"] } }), /a weight above 0/, "dice"],
  [on5({ chance: [{ weight: "1/0" }] }), /a fraction such as "1\/6", not "1\/0"/, "fields.5.chance.0.weight"],
  [on5({ move: 0 }), /without end, 5 → 5/, "fields.5"],
  [on5({ move: 2 }, { fields: { 7: { chance: [{ move: -2 }, { arrow: 5 }] } } }), /5 → 7 → 5/, "fields.5"],
  [on5({ move: "repeat" }, { fields: { 8: { arrow: 5 } } }), /after a roll of 3, 5 → 8 → 5/, "fields.5"],
  [
    on5({ chance: "d" }, { decks: { d: [{ chance: "d" }] }, chainArrows: false }),
    /draw again without end/,
    "fields.5",
  ],
  [
    on5({ need: "a", else: { move: -1 } }, { fields: { 4: { move: 1, gain: "b" } } }),
    /4 → 5 → 4/,
    "fields.4",
  ],
  [
    on5(
      { need: ["a", "a"], else: { need: "a", move: -1, else: { move: -1 } } },
      { fields: { 4: { move: 1, gain: "a" } } },
    ),
    /4 → 5 → 4/,
    "fields.4",
  ],
])("%j is refused", (definition, message, path) => {
  const error = refusalOf(definition);
  expect([error instanceof InputError, error.message, error.path.join(".")]).toEqual([
    true,
    expect.stringMatching(message),
    path,
  ]);
});

test.each([
  on5({ skip: 1001 }),
  on5(nested(30)),
  { size: 1e6, dice: { faces: [0, 99] } },
  on5({}, { dice: { choose: ["1d6", "13d6"] } }),
  on5({}, { dice: { weights: [1, 1e-12] } }),
])("board %# is past a limit", (definition) => {
  expect(refusalOf(definition)).toBeInstanceOf(LimitError);
});

test.each([
  ["chance", on5({ move: 2 }, { fields: { 7: { chance: [{ move: -2 }, {}] } } })],
  ["chainArrows", on5({ move: 0 }, { chainArrows: false })],
  [
    "the cards that it gives",
    on5({ need: ["a", "a", "a"], else: { move: -1 } }, { fields: { 4: { move: 1, gain: "a" } } }),
  ],
])("a loop is fine if %s can break it", (_, definition) => {
  expect(playTurn(new RaceBoard(definition), 0, 5, {}, () => 2).to).toBeGreaterThanOrEqual(5);
});

test("a board's JSON gives the same board", () => {
  fc.assert(
    fc.property(boardsWithEveryKey(), (definition) => {
      const board = new RaceBoard(definition);
      const again = new RaceBoard(JSON.parse(JSON.stringify(board)));
      expect([again.toJSON(), again.steps.links]).toEqual([board.toJSON(), board.steps.links]);
    }),
  );
});

test("a roll names its cards by place or label, and a mistake leaves the game as it was", () => {
  const game = new RaceGame(builtInBoard("forest-walk"), 2);
  game.play(6);
  for (const draws of [undefined, [5], ["Hail"], [3, 3]])
    expect(() => game.play(3, draws)).toThrow(InputError);
  expect([game.players[0].field, game.next]).toEqual([6, 0]);
  expect(game.play(3, ["Tailwind", 3])).toMatchObject({
    to: 12,
    draws: [1, 3],
    turnsToMiss: 1,
    again: false,
  });
  game.play(1);
  expect([game.next, game.round]).toEqual([1, 2]);
});
