import { BUILT_IN_BOARDS, builtInBoard, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { raceBoardText, readRaceBoard } from "../src/index.ts";

const AWKWARD = [
  ...["true", "No", "null", "~", "7", "07", "-1", "1e3", "0x1f", "2d6", ".inf", "__proto__", "constructor"],
  ...[
    "fields",
    "decks",
    "gain",
    "repeat",
    "field,gain,need",
    "x = {a: 1}",
    "a: b",
    "a #b",
    "// c",
    "- a",
    "*a",
  ],
  ...[
    " a ",
    "a\nb",
    "it's",
    '"',
    "“a”",
    "\\",
    "```",
    "\u001b[2J",
    "\u0085",
    "\u202e",
    "\ud800",
    "\ufeff",
    "\0",
  ],
];
const names = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", minLength: 1 }));

async function expectToReadBack(board) {
  for (const [format, otherReader] of Object.entries({ json: JSON.parse, yaml: parse })) {
    const text = raceBoardText(board, format);
    expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
    expect(JSON.stringify(await readRaceBoard(text)), text).toBe(JSON.stringify(board));
    expect(JSON.stringify(new RaceBoard(otherReader(text)))).toBe(JSON.stringify(board));
  }
}

function renamed(definition, name, other) {
  const text = JSON.stringify({ name: "a", ...definition })
    .replaceAll('"skip"', '"label":"luck","skip"')
    .replace(/"(luck|a|b)"/g, (_, old) => JSON.stringify(old === "b" ? other : name));
  return new RaceBoard(JSON.parse(text));
}

test("every board reads back as itself", async () => {
  for (const name of BUILT_IN_BOARDS) await expectToReadBack(builtInBoard(name));
  await expectToReadBack(new RaceBoard({ size: 2, dice: { weights: [1e-7, 2e-7] } }));
  const small = { size: 4, decks: { luck: [{ skip: 1 }, {}] }, fields: { 1: { gain: "a", chance: "luck" } } };
  for (const name of AWKWARD) await expectToReadBack(renamed(small, name));
  await fc.assert(
    fc.asyncProperty(boardsWithEveryKey({ maxSize: 7 }), names, names, (definition, name, other) =>
      expectToReadBack(renamed(definition, name, other)),
    ),
    { numRuns: 50 },
  );
});

test("a rule, a card and a field each have a line, and a single skill is no list", () => {
  const board = new RaceBoard({
    size: 9,
    againOn: [6],
    decks: { luck: [{ move: 2, weight: 3 }, {}] },
    fields: { 2: { gain: ["key"], need: ["a", "a"] }, 4: { label: "No", chance: "luck" } },
  });
  expect(raceBoardText(board, "json")).toBe(`{
  "size": 9,
  "againOn": [6],
  "decks": {
    "luck": [
      { "move": 2, "weight": 3 },
      {}
    ]
  },
  "fields": {
    "2": { "gain": "key", "need": ["a", "a"] },
    "4": { "label": "No", "chance": "luck" }
  }
}
`);
  expect(raceBoardText(board, "yaml")).toBe(`size: 9
againOn: [6]
decks:
  luck:
    - { move: 2, weight: 3 }
    - {}
fields:
  2: { gain: key, need: [a, a] }
  4: { label: "No", chance: luck }
`);
});
