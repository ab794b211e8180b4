import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_BOARDS, builtInBoard, RaceBoard } from "../dist/lib/index.js";
import schema from "../dist/race-board.schema.json" with { type: "json" };
import { boardsWithEveryKey } from "./support/boards.ts";

const isValid = new Ajv().compile(schema);

test("the JSON Schema accepts just the shapes that RaceBoard does", () => {
  const isAccepted = (definition) => {
    try {
      return Boolean(new RaceBoard(definition));
    } catch {
      return false;
    }
  };
  const plain = [
    null,
    true,
    -1,
    0,
    3,
    1.5,
    "",
    "win",
    "bump",
    "repeat",
    "2d6",
    "D4",
    "0d6",
    "1/6",
    "0/6",
    [],
    ["a"],
    [""],
    [1],
    {},
  ];
  const dice = [
    [1, 0.5],
    [0],
    [],
    [-1, 1],
    "1",
    ["1/6", 0],
    ["0/6"],
    ["1/0"],
    ["1d4", { faces: [0] }],
    [{ choose: ["1d4"] }],
  ].flatMap((list) => [{ weights: list }, { faces: list }, { choose: list }]);
  const nested = [[{}], { a: [{}] }, { a: [] }, { 6: {} }, { "06": {} }, { weights: [1], other: 1 }];
  // Whether a deck or a roll exists is beyond a schema, and so is a chain without end, as from a move of 0.
  const decks = Object.fromEntries(plain.filter((it) => typeof it === "string").map((it) => [it, [{}]]));
  const around = (field) => ({ size: 9, decks, fields: { 5: field } });
  const places = [
    around,
    (effect) => around({ need: "a", else: effect }),
    (effect) => around({ onRoll: { 6: effect } }),
    (card) => around({ chance: [card, {}] }),
    (card) => ({ size: 9, decks: { ...decks, luck: [card] } }),
  ];
  const keys = [...Object.keys(schema.$defs.field.properties), "weight", "other"];
  const definitions = [...BUILT_IN_BOARDS.map((name) => builtInBoard(name).toJSON()), { size: 1_000_001 }];
  for (const value of [...plain, ...dice, ...nested]) {
    definitions.push(value, ...["5", "05", "x"].map((key) => ({ size: 9, fields: { [key]: value } })));
    for (const key of [...Object.keys(schema.properties), "other"])
      definitions.push({ size: 9, [key]: value });
    for (const place of places)
      definitions.push(
        place(value),
        ...keys.filter((key) => key !== "move" || value !== 0).map((key) => place({ [key]: value })),
      );
  }
  const effects = [
    { arrow: 1, move: 1 },
    { arrow: 1, chance: [{}] },
    { move: 1, chance: [{}] },
    { chance: [{}], choose: [{}] },
    { arrow: 1, choose: [{}] },
    { skip: 1e9 },
  ];
  definitions.push(...places.flatMap((place) => effects.map(place)));
  expect(definitions.filter((it) => isValid(it) !== isAccepted(it)).map((it) => JSON.stringify(it))).toEqual(
    [],
  );
  expect(definitions.filter(isAccepted).length).toBeGreaterThan(200);
});

test("the JSON Schema accepts boards with every key", () => {
  fc.assert(
    fc.property(boardsWithEveryKey({ maxSize: 6 }), (it) => isValid(it)),
    { numRuns: 30 },
  );
});
