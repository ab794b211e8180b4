import { RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { raceBoardText, readRaceBoard } from "../src/index.ts";
import { rewriteRaceBoard } from "../src/race/rewrite.ts";

async function edited(text, fields, rules = {}) {
  const old = (await readRaceBoard(text, { size: 20, file: "mine.yaml" })).toJSON();
  return rewriteRaceBoard(text, new RaceBoard({ ...old, ...rules, fields: { ...old.fields, ...fields } }));
}

const YAML = `# Tom's game
fields:   # by kind
  # ladders
  12: {arrow: 17}   # the long one
  03:
    label: 'Old #3'
    arrow: 9 # too kind?

  # traps
  7: {skip: 1, label: Mud}
size: 20
`;
const JSON_TEXT = `const board = {
\t"size": 20, // with the start
\t"fields": {
\t\t"12": {"arrow": 17}, /* long */
\t\t"3": {"arrow": 9} // short
\t}
};`;
const LIST = "goal: 19\n# ladders\n3 -> 9  # short\n# snakes\n17 to 2\ndice: 2d6\n";

test.each([
  [LIST, { 2: { arrow: 6 } }, "short\n", "short\n2 -> 6\n"],
  [LIST, { 3: { arrow: 12 } }, "-> 9", "-> 12"],
  [LIST, { 3: {}, 4: { arrow: 9 } }, /3 -> 9.*/, "# short\n4 -> 9"],
  [LIST, { 17: {}, 16: { arrow: 1 } }, "17 to 2", "16 to 1"],
  ["goal: 19\r\nField;Arrow\r\n3;9\r\n", { 5: { arrow: 1 } }, /$/, "5;1\r\n"],
  [YAML, {}, "", ""],
  [YAML, { 12: { arrow: 15 } }, "17", "15"],
  [YAML, { 3: { label: "Old #3", arrow: 4 } }, "arrow: 9", "arrow: 4"],
  [YAML, { 3: { label: "Old #3", arrow: 9, gain: "key" } }, "kind?\n", "kind?\n    gain: key\n"],
  [YAML, { 7: { label: "Mud" } }, "skip: 1, ", ""],
  [YAML, { 7: { skip: 1 } }, ", label: Mud", ""],
  [YAML, { 7: {} }, "  7: {skip: 1, label: Mud}\n", ""],
  [YAML, { 12: {} }, "12: {arrow: 17}   ", ""],
  [YAML, { 3: {} }, /03:.*9 /s, ""],
  [YAML, { 1: { again: true } }, "by kind\n", "by kind\n  1: { again: true }\n"],
  [YAML, { 14: { arrow: 2 } }, "long one\n", "long one\n  14: { arrow: 2 }\n"],
  [YAML.replaceAll("\n", "\r\n"), { 14: { arrow: 2 } }, "long one\r\n", "long one\r\n  14: { arrow: 2 }\r\n"],
  [YAML.replaceAll("\n", "\r"), { 7: {} }, "  7: {skip: 1, label: Mud}\r", ""],
  ["size: 20 # short", { 4: { arrow: 2 } }, /$/, "\nfields:\n  4: { arrow: 2 }"],
  ["size: 20\nfields:\n  4: {arrow: 2} # gone\n", { 4: {} }, "4: {arrow: 2}", "{}"],
  [
    "size:\u00a020\nfields:\n\u00a0\u00a04:\u00a0{arrow:\u00a02}\u00a0# slide\n",
    { 4: { arrow: 1 } },
    "2}",
    "1}",
  ],
  ["size: 20\nfields:\n\u00a0 4: {arrow: 2}\n", { 5: { skip: 1 } }, /$/, "  5: { skip: 1 }\n"],
  ["{size: 20, name: my game, # flow\n fields: {4: {arrow: 2}}}", { 4: { arrow: 1 } }, "2}", "1}"],
  [JSON_TEXT, { 12: { arrow: 1 } }, "17", "1"],
  [JSON_TEXT, { 3: {} }, /, (\/\* long.*)"3".*9\} /s, " $1"],
  [JSON_TEXT, { 5: { skip: 2 } }, " // short", ', // short\n\t\t"5": { "skip": 2 }'],
  ['{"size":20,"fields":{}}', { 5: { skip: 2 } }, "{}", '{ "5": { "skip": 2 } }'],
])("case %#: only what differs is changed", async (text, fields, old, latest) => {
  expect(await edited(text, fields)).toBe(text.replace(old, latest));
});

test("no-break spaces lay YAML out as others do, and stay within names", async () => {
  const text = `size:~9~# nine
name:~Allez~! No.~1
decks:
~~d:
~~-~{gain:~[a,~b~c]~}
fields:~
~ 3:
~ ~ label: "Note:~x"
~ ~ chance:~d`;
  const board = await readRaceBoard(text.replaceAll("~", "\u00a0"));
  expect([board.size, board.name, board.skills, board.toJSON().fields[3].label]).toEqual([
    9,
    "Allez\u00a0! No.\u00a01",
    ["a", "b\u00a0c"],
    "Note:\u00a0x",
  ]);
});

test("an alias and its anchor change apart", async () => {
  const text = "size: 20\nfields:\n  2: &mud {skip: 1}\n  5: *mud # again\n  8: *mud\n";
  expect(await edited(text, { 5: { skip: 2 } })).toBe(text.replace("*mud", "{ skip: 2 }"));
  expect(await edited(text, { 2: {} })).toBe(
    "size: 20\nfields:\n  5: { skip: 1 } # again\n  8: { skip: 1 }\n",
  );
});

test.each([
  ["dice: 1d4\nfields:\n  5: {arrow: 9}\n", "dice: 1d4\nsize: 20\nstart: 4\nfields:\n  5: {arrow: 9}\n"],
  ["# mine\n5 -> 9\n", "goal: 19\nstart: 4\n# mine\n5 -> 9\n"],
  ["Field,Arrow\r\n5,9\r\n", "goal: 19\r\nstart: 4\r\nField,Arrow\r\n5,9\r\n"],
  ["goal: 19\n5 -> 9", "start: 4\ngoal: 19\n5 -> 9"],
])("%j takes in the options that it was read with", async (text, whole) => {
  expect(await rewriteRaceBoard(text, await readRaceBoard(text, { goal: 19, start: 4 }))).toBe(whole);
});

test("gives nothing where the text cannot hold the board, or is in another format", async () => {
  expect(await edited("goal: 19\n5 -> 9", { 5: { skip: 1 } })).toBeUndefined();
  const board = new RaceBoard({ size: 9 });
  expect(await rewriteRaceBoard('{"size": 9}', board, "yaml")).toBeUndefined();
  expect(await rewriteRaceBoard("size: [", board)).toBeUndefined();
});

test("any board's text can be edited into any other board, and keeps each of its comments", async () => {
  const layouts = fc.constantFrom(
    (board) => [raceBoardText(board, "yaml"), "#"],
    (board) => [raceBoardText(board, "json"), "//"],
    (board) => [stringify(board.toJSON(), { indentSeq: false }), "#"],
    (board) => [JSON.stringify(board, null, 2), "//"],
    (board) => [JSON.stringify(board), "//"],
  );
  const boards = boardsWithEveryKey().map((it) => new RaceBoard(it));
  const property = fc.asyncProperty(boards, boards, layouts, async (old, board, layOut) => {
    const [plain, mark] = layOut(old);
    const text = plain.replace(/(?<=.)$/gm, (_, at) => ` ${mark} note ${at}`);
    const latest = await rewriteRaceBoard(text, board);
    expect((await readRaceBoard(latest)).toJSON()).toEqual(board.toJSON());
    expect(latest.match(/note \d+/g)).toEqual(text.match(/note \d+/g));
  });
  await fc.assert(property, { numRuns: 40 });
});

test.each([
  ["size: 9\nfields:\n3: {arrow: 5}", 'field 3 stands outside "fields"; indent it under that key'],
  ["size: 9\nfields:\n  3: 5", "must be an object such as {arrow: 14}, not 5"],
  ["size: 9\nfields: x", 'such as {4: {arrow: 14}}, not "x"'],
  [
    "size: 9\ndice: [1]",
    "{weights: [1, 1, 2]} with weights of 0 or more, {faces: [1, 2, -1]}, both lists together, or {choose: [1d4, 1d6]}, not",
  ],
  ['{"size": 9, "fields": {"3": 5}}', 'such as {"arrow": 14}, not 5'],
])("the error of %j speaks the text's own format", async (text, message) => {
  await expect(readRaceBoard(text)).rejects.toThrow(message);
});
