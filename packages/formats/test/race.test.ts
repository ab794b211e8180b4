import { InputError, LimitError, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { readRaceBoard } from "../src/index.ts";
import { chunkSizes, cut, damage, damages, ENCODINGS, outcome, warningsOf } from "./support.ts";

const read = async (source, options?) => (await readRaceBoard(source, options)).toJSON();

const BOARD = {
  size: 5,
  fields: { 1: { gain: ["a", "b"] }, 2: { need: ["a"], arrow: 4 }, 3: { gain: ["b"] } },
};
const CSV = 'field,gain,need,arrow\n0,,,\n1,"a, b",,\n2,,a,4\n3,b,,\n4,,,\n';

describe("a board with cards", () => {
  test.each([
    JSON.stringify(BOARD),
    `\`\`\`json\n${JSON.stringify(BOARD)}\n\`\`\``,
    "// mine\nboard = {'size': 5, fields: {1: {'gain': ('a', \"\\u0062\")}, '02': {need: 'a', arrow: 4}, /* c */ 3: {gain: 'b'},},};",
    stringify(BOARD),
    "---\nsize: 5\nfields:\n  1: {gain: [a, &it b]}\n  02: {need: a, arrow: 4}\n  '3': {gain: *it}\n",
    CSV,
    "My game\r\n\r\nArrow;Needs;FIELD;Gain;Notes\r\n;;1;a,b;hi\r\n4.0;a;2;-;\r\n;;;;\r\nNA;;3;b;\r\n;;4;;\r\n",
    "field\tgain\tneed\tarrow\n1\ta b\n2\t\ta\t4\n3\tb\n4",
    ",field,gain,need,arrow\n0,1,\"['a', 'b']\",[],\n1,2,,a,4\n2,3,b,,\n3,4,,,",
    "| field | gain | need | arrow |\n|---|---|---|---|\n| 1 | a, b | | |\n| 2 | | a | 4 |\n| 3 | b | | |\n| 4 | | | |",
  ])("is read without a warning from %j", async (text) => {
    expect(await read(text)).toEqual(BOARD);
    expect(await warningsOf(readRaceBoard, text)).toEqual([]);
  });

  test("is read from YAML in braces if the file is named so", async () => {
    expect(
      await read(JSON.stringify(BOARD).replaceAll('"', " ").replaceAll(":", ": "), { file: "b.yml" }),
    ).toEqual(BOARD);
  });

  test("is read from CSV where there is no Buffer, as in a browser", async () => {
    await import("csv-parse/browser/esm/sync");
    vi.stubGlobal("Buffer", undefined);
    expect(await read(CSV).finally(() => vi.unstubAllGlobals())).toEqual(BOARD);
  });

  test("takes a missing size from the option, and refuses another", async () => {
    expect(await read(JSON.stringify({ fields: BOARD.fields }), { size: 5 })).toEqual(BOARD);
    await expect(read(JSON.stringify(BOARD), { size: 6 })).rejects.toThrow(
      /goal on 4, but { size: 6 } puts it on 5/,
    );
  });

  test("is read from a long YAML file, whose errors are still located", async () => {
    const fields = Array.from({ length: 1700 }, (_, at) => `  # note\n  ${at + 1}:\n    gain: *it\n`).join(
      "",
    );
    const text = `name: &it a\nfields:\n${fields}size: 1800\n`;
    const expected = Object.fromEntries(Array.from({ length: 1700 }, (_, at) => [at + 1, { gain: ["a"] }]));
    expect(await read(text)).toEqual({ name: "a", size: 1800, fields: expected });
    await expect(read(text.replace("  1700:", "  3:"))).rejects.toThrow(/line 5101.*field 3 is given twice/);
    await expect(read(text.replace("  600:", "  6000:"))).rejects.toThrow(/line 1801.*no field "6000"/);
  });
});

describe("a list of jumps", () => {
  const JUMPS = { size: 50, fields: { 16: { arrow: 6 }, 20: { arrow: 49 } } };

  test.each([
    "16 6\n20 49",
    "from,to\n16,6\n20,49\n",
    'To;From\n"6";"16"\n49;20',
    "My game\nSnakes:\n16 -> 6\nLadders:\n20→49 # up",
    "16->6, 20->49",
    "16: 6\n20: 49",
    "{16: 6, 20: 49}",
    '{\n  "16": 6,\n  "20": 49\n}',
    "snakes = {16: 6}\nladders = {20: 49}",
    "[(16, 6), (20, 49)]",
    JSON.stringify(
      [
        [16, 6],
        [20, 49],
      ],
      null,
      2,
    ),
    "- [16, 6]\n- [20, 49]",
  ])("is read from %j, given a size", async (text) => {
    expect(await read(text, { size: 50 })).toEqual(JUMPS);
    await expect(read(text)).rejects.toThrow(/{ size }, at least 50/);
  });

  test("may tell its size", async () => {
    expect(await read("size: 50\n16 6\n20 49")).toEqual(JUMPS);
  });

  test.each([
    "16 6 20 49",
    "16,6,20,49",
    "16\n6",
    "16 -6",
    "1.5 6",
    "NaN,6\n20,49",
    "#N/A,6\n20,49",
    "l6 6\n20 49",
    "16 6\noops",
  ])("is not guessed from %j", async (text) => {
    await expect(read(text, { size: 50 })).rejects.toThrow(/line \d.*is not a jump/);
  });
});

describe("errors", () => {
  test.each([
    ['{"size": 9,\n "fields": {"7": {},\n  "07": {}}}', /line 3, column 3: field 7 is given twice/],
    ['{"size": 9, "size": 8}', /column 13: the key "size" is given twice/],
    ["size: 9\nfields:\n  7: {}\n  '7': {}", /line 4, column 3: field 7 is given twice/],
    ["field,arrow\n7,1\n07,2", /line 3, column 1: field 7 is given twice/],
    ["7 1\n7 2", /line 2, column 1: field 7 is given twice/],
    [
      '{"size": 9,\n "fields": {"1": {"gain": ["a"]}, "2": {"arrow": 9}}}',
      /line 2, column 41: the arrow on field 2/,
    ],
    ["size: 9\nfields:\n  2:\n    arow: 3", /line 4, column 5: .*unknown key "arow"/],
    ['field,gain,arrow\r\n1,"a,\r\nb",\r\n2,a,9\r\n3,,', /line 4, column 5: the arrow on field 2/],
    ['{"size": 9, "__proto__": {}}', /unknown key "__proto__"/],
    ['{"size": 9, "fields": {', /line 1, column 24: expected a key, but the file ends/],
    ["size: 9\nfields: [1,\n", /not valid YAML/],
    ["size: 9\nname: a\n---\nsize: 9", /second YAML document/],
    ["size: 9\nfields: &a {1: *a}", /alias/],
    ["field,gain,arow\n1,a,2", /column 12: the column "arow" is unknown/],
    ["field,gain,need\n1,a,\n2,a,b,\n3,,", /line 3.*quotes around/],
    ["field,gain\n1,2x grass", /once for each card/],
    ["field,gain\n1,grass x2", /once for each card/],
    ['field,gain\n1,"a\n2,b', /line 2.*not valid CSV/],
    ["field,gain\n1,a", /{ size }/],
    ["", /no board/],
  ])("%j is refused", async (text, message) => {
    const error = await readRaceBoard(text).catch((it) => it);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  const bomb = Array.from({ length: 30 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}, *k${at}]`);
  test.each([
    ["nested JSON", `{"name": ${"[".repeat(1e5)}`],
    ["nested lists", "[".repeat(1e5)],
    ["nested YAML", `name: ${"[".repeat(1e5)}`],
    ["nested YAML blocks", `name:\n${"- ".repeat(1e5)}`],
    ["YAML aliases", `name: &k0 a\n${bomb.join("\n")}`],
    ["too many fields", '{"size": 1000001}'],
    ["a huge list", `{"name": [${"0,".repeat(1e6)}0]}`],
    ["a far jump", "1 1000000"],
  ])("%s is past a limit", async (_, text) => {
    await expect(readRaceBoard(text)).rejects.toThrow(LimitError);
  });
});

test.each([
  [
    "size: 9\nfields:\n  1: {gain: grass}\n  2: {need: gras}",
    /line 4.*"gras".*never given.*; did you mean "grass"/,
  ],
  ["size: 9\nfields:\n  1: {gain: grass}\n  2: {need: rodeo}", /never given, so .* back to the start$/],
  ["size: 9\nfields:\n  1:\n    gain: a, b", /one skill/],
  ["field,gain\n1,tall grass\n2,", /"tall grass" was read as one skill/],
  ["field,gain\n1,a\n9,", /field 9 was taken to be the last/],
  [
    "size: 9\nhandLimit: 1\nfields:\n  2: {gain: key}\n  4: {choose: [{need: [key, key]}]}",
    /line 5.*field 4 needs 2 of "key", but "handLimit" is 1/,
  ],
])("%j gets a warning", async (text, message) => {
  expect(await warningsOf(readRaceBoard, text)).toEqual([expect.stringMatching(message)]);
});

const cards = fc.array(fc.constantFrom("grass", "čebela", "草", "constructor", "__proto__", "no"), {
  maxLength: 3,
});
const boards = fc
  .array(fc.record({ gain: cards, need: cards, jumps: fc.boolean() }), { maxLength: 6 })
  .map((list) => {
    const entries = list.map(({ jumps, ...field }, at) => [
      at + 1,
      { ...field, ...(jumps && { arrow: at }) },
    ]);
    return new RaceBoard({ size: list.length + 2, fields: Object.fromEntries(entries) }).toJSON();
  });
const asCsv =
  (gap) =>
  ({ size, fields }) => {
    const row = (_, at) => [
      at,
      `"${fields[at]?.gain ?? ""}"`,
      `"${fields[at]?.need ?? ""}"`,
      fields[at]?.arrow,
    ];
    return [["field", "gain", "need", "arrow"], ...Array.from({ length: size }, row)]
      .map((it) => it.join(gap))
      .join("\n");
  };
const writers = fc.constantFrom(
  (it) => JSON.stringify(it, null, 1),
  (it) => stringify(it),
  ...[...",;\t"].map(asCsv),
);

describe("random boards", () => {
  test("come back from every form, encoding and cut", async () => {
    const encodings = fc.constantFrom(...Object.values(ENCODINGS));
    const lineEnds = fc.constantFrom("\n", "\r\n", "\r");
    const property = fc.asyncProperty(
      boards,
      writers,
      encodings,
      lineEnds,
      chunkSizes,
      async (board, write, encode, end, sizes) => {
        expect(await read(cut(encode(write(board).replaceAll("\n", end)), sizes))).toEqual(board);
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });

  test("give a board or a located error when damaged", async () => {
    const property = fc.asyncProperty(boards, writers, damages, async (board, write, changes) => {
      const result = await outcome(readRaceBoard(damage(write(board), changes), { onWarning() {} }));
      expect(result instanceof RaceBoard || typeof result === "string").toBe(true);
    });
    await fc.assert(property, { numRuns: 1500 });
  });
});
