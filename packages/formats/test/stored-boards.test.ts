import { builtInBoard, InputError, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { raceBoardWarnings, readRaceBoard } from "../src/index.ts";
import { damage, damages, outcome, warningsOf } from "./support.ts";

const read = async (source, options?) => (await readRaceBoard(source, options)).toJSON();
const boardOf = (size, jumps, rules = {}) => ({
  size,
  ...rules,
  fields: Object.fromEntries(Object.entries(jumps).map(([from, arrow]) => [from, { arrow }])),
});
const JUMPS = { 5: 17, 12: 33, 25: 9, 38: 20 };
const BOARD = boardOf(41, JUMPS);
const LINES = "5 17\n12 33\n25 9\n38 20";
const EXAMPLE = /:\n {2}goal: 100\n {2}16 -> 6$/;

describe("data that names snakes and ladders", () => {
  test.each([
    '{"chutes": {"25": "9", "38": 20}, "ladders": [[5, 17], ["12", "33"]]}',
    '[{"type": "Ladder", "from": 5, "to": 17}, {"from": 12, "to": 33, "color": "red"}, {"25": 9}, [38, 20]]',
    "snakes: [{top: 25, bottom: 9}, {head: 38, tail: 20}]\nladders:\n- top: 17\n  bottom: 5\n- - 12\n  - 33",
    "const snakes = [{ head: 25, tail: 9 }, { head: 38, tail: 20 }];\nconst ladders = { 5: 17, 12: 33 };",
    "ladders = dict([(5, 17), (12, 33)])\nsnakes = {25: 9, 38: 20}",
    "export const moves: { [from: number]: number } = {\n  5: 17,\n  12: 33, 25: 9, 38: 20,\n};",
    "int[][] snakes = {{25, 9}, {38, 20}};\nint ladders[2][2] = {{5, 17}, {12, 33}};",
    "ladder,5,17\nladder,12,33\nchute,25,9\nchute,38,20",
    "5;17;Ladder\n12;33;Ladder\n25;9;Snake\n38;20;Snake",
    "5.0e+00 1.7e+01\n12 33\n25 9\n38 20",
    "L 5 17\nL 12 33\nS 25 9\nS 38 20",
    "Ladders: 5->17, 12->33\nSnake: 25 to 9\nSnake: 38 to 20",
    "id,type,top,bottom\n1,ladder,17,5\n2,ladder,33,12\n3,snake,25,9\n4,snake,38,20",
    "Snakes\ntail,head\n9,25\n20,38\nLadders\nbottom,top\n5,17\n12,33",
    "2\n25 9\n38 20\n2\n5 17\n12 33",
    "1\n2\n5 17\n12 33\n2\n25 9\n38 20",
    "Snakes: 2\n25 9\n38 20\nLadders: 2\n5 17\n12 33",
  ])("is read without a warning from %j", async (text) => {
    expect(await read(text, { goal: 40 })).toEqual(BOARD);
    expect(await warningsOf(readRaceBoard, text, { size: 41 })).toEqual([]);
    await expect(read(text)).rejects.toThrow("give { size }, at least 40");
  });

  const jumps = fc.uniqueArray(fc.tuple(fc.integer({ min: 2, max: 29 }), fc.integer({ min: 31, max: 59 })), {
    minLength: 2,
    comparator: (a, b) => a[0] === b[0] || a[1] === b[1],
  });
  const records = (from, to) => (pairs) => pairs.map((pair) => ({ [from]: pair[0], [to]: pair[1] }));
  const shapes = fc.constantFrom(
    Object.fromEntries,
    (it) => it,
    records("from", "to"),
    records("start", "end"),
  );
  const writers = fc.constantFrom(
    (data) => JSON.stringify(data),
    (data) => `BOARD = ${JSON.stringify({ board: data }, null, 2).replaceAll('"', "'")}`,
    (data) => stringify(data),
    (data) => stringify(data, { collectionStyle: "flow" }).replace(/^\{\s/, "--- { "),
    (data) =>
      Object.entries(data)
        .map(([key, it]) => `${key} = ${JSON.stringify(it, null, 1)}\n`)
        .join(""),
  );
  const written = fc.tuple(jumps, shapes, writers).map(([[first, ...ladders], shape, write]) => ({
    text: write({ size: 60, snakes: shape([first.toReversed()]), ladders: shape(ladders) }),
    board: boardOf(61, Object.fromEntries([first.toReversed(), ...ladders])),
  }));

  test("gives one board in every shape and notation, with its size as the goal", async () => {
    const property = fc.asyncProperty(written, async ({ text, board }) => {
      expect(await read(text)).toEqual(board);
    });
    await fc.assert(property, { numRuns: 200 });
  });

  test("gives a board or a located error when damaged", async () => {
    const property = fc.asyncProperty(written, damages, async ({ text }, changes) => {
      const result = await outcome(readRaceBoard(damage(text, changes), { onWarning() {} }));
      expect(result instanceof RaceBoard || typeof result === "string").toBe(true);
    });
    await fc.assert(property, { numRuns: 500 });
  });
});

describe("counts", () => {
  test("in a first line are told from a jump by the lines that follow", async () => {
    const text = "1 3\n25 9\n5 17\n12 33\n14 22";
    expect(await read(text, { size: 41 })).toEqual(boardOf(41, { 25: 9, 5: 17, 12: 33, 14: 22 }));
    expect(await warningsOf(readRaceBoard, text, { size: 41 })).toEqual([
      expect.stringMatching(/^line 1.*"1 3" was read as the counts/),
    ]);
    expect(await read(`2 2\n${LINES}`, { size: 41 })).toEqual(BOARD);
  });

  test.each([
    ["1 -> 3", []],
    ["from,to\n1 3", []],
    ["1 3", [expect.stringContaining("was read as a jump")]],
  ])("are not seen in %j above jumps that go both ways", async (first, warnings) => {
    expect(await read(`${first}\n${LINES}`, { size: 41 })).toEqual(boardOf(41, { 1: 3, ...JUMPS }));
    expect(await warningsOf(readRaceBoard, `${first}\n${LINES}`, { size: 41 })).toEqual(warnings);
  });

  test.each([
    ["2 0\n5 17\n12 33", { 5: 17, 12: 33 }],
    ["1 0\n25 9", { 25: 9 }],
    ["0 2\n25 9\n38 20", { 25: 9, 38: 20 }],
    ["2 0\n5 17\n25 9", { 2: 0, 5: 17, 25: 9 }],
    ["3 0\n5 17", { 3: 0, 5: 17 }],
  ])("may be zero, unless the jumps below do not fit them: %j", async (text, jumps) => {
    expect(await read(text, { size: 41 })).toEqual(boardOf(41, jumps));
  });

  test("that fit jumps whose kinds come mixed could as well be a jump", async () => {
    const jumps = "5 17\n25 9\n12 33";
    await expect(read(`2 1\n${jumps}`, { size: 41 })).rejects.toThrow(/line 1.*write 2 -> 1, or remove/);
    expect((await read(`2 -> 1\n${jumps}`, { size: 41 })).fields[2]).toEqual({ arrow: 1 });
  });

  test("may end with the players", async () => {
    const text = `4\n${LINES}\n3\nAna\nBor\nPlayer3`;
    expect(await read(text, { size: 41 })).toEqual(BOARD);
    expect(await warningsOf(readRaceBoard, text, { size: 41 })).toEqual([expect.stringContaining("players")]);
  });
});

describe("the size", () => {
  const LISTS = "snakes = {25: 9, 38: 20}\nladders = {5: 17, 12: 33}";

  test.each([
    `goal: 40\n${LINES}`,
    `Size: 5x8\n${LINES}`,
    `BOARD_SIZE = 40\n${LISTS}`,
    `size = 41; ${LISTS}`,
    "rows=8\ncols=5\nsnakes=(25,9);(38,20)\nladders=(5,17);(12,33)",
    "size: 41\nsnakes:\n  25: 9\n  38: 20\nladders:\n  5: 17\n  12: 33",
    `{"size": 41, "jumps": ${JSON.stringify(JUMPS)}}`,
    "size,41,\ntype,from,to\nladder,5,17\nladder,12,33\nsnake,25,9\nsnake,38,20",
  ])("is told by %j, and must agree with the options", async (text) => {
    expect(await read(text)).toEqual(BOARD);
    expect(await warningsOf(readRaceBoard, text)).toEqual([]);
    await expect(read(text, { size: 45 })).rejects.toThrow("goal on 40, but { size: 45 } puts it on 44");
    await expect(read(text, { goal: 45 })).rejects.toThrow("goal on 40, but { goal: 45 } puts it on 45");
  });

  test("counts the fields of a list, and is the goal in data", async () => {
    expect((await read("size: 40\nSnakes:\n25 -> 9")).size).toBe(40);
    expect((await read('{"size": 43, "snakes": {"25": 9}}')).size).toBe(44);
  });

  test.each([
    [40, 41],
    [49, 50],
  ])("%i above named lists gives %i fields and a warning", async (size, fields) => {
    const text = `size = ${size}\n${LISTS}`;
    expect((await read(text)).size).toBe(fields);
    expect(await warningsOf(readRaceBoard, text)).toEqual([
      expect.stringContaining(`goal of ${fields - 1},`),
    ]);
    expect((await read(text, { size })).size).toBe(size);
  });

  test("above named lists is asked about if neither reading is round", async () => {
    const text = `size = 43\n${LISTS}`;
    await expect(read(text)).rejects.toThrow(/line 1.*\{ goal: 43 \} or \{ goal: 42 \}/);
    for (const goal of [42, 43]) expect(await read(text, { goal })).toEqual(boardOf(goal + 1, JUMPS));
    expect(await read(`goal = 43\n${text}`)).toEqual(boardOf(44, JUMPS));
  });

  test("is not taken for the side of the board without asking", async () => {
    const text = "boardSize: 7\nsnakes:\n  - head: 25\n    tail: 9";
    await expect(read(text)).rejects.toThrow(/is 7 the side.*\{ size: 50 \}/);
    expect(await read(text, { size: 50 })).toEqual(boardOf(50, { 25: 9 }));
    await expect(read(text, { size: 41 })).rejects.toThrow("leave one out");
  });

  test("must agree with the goal", async () => {
    expect(await read(LINES, { size: 41, goal: 40 })).toEqual(BOARD);
    await expect(read(LINES, { size: 40, goal: 40 })).rejects.toThrow("{ size: 40 } puts the goal on 39");
    await expect(read(`size: 40\ngoal: 40\n${LINES}`)).rejects.toThrow(/line 2.*leave one out/);
  });
});

describe("house rules", () => {
  const RULES = {
    name: "Mine",
    overshoot: "bounce",
    start: 2,
    dice: { weights: [1, 3] },
    chainArrows: false,
  };

  test.each([
    "name: Mine\novershoot: bounce\nstart: 2\ndice: {weights: [1, 3]}\nchainArrows: false\nsize: 15",
    "dice = {\n'weights': [1, 3]}\nName = 'Mine'\nOVERSHOOT = \"bounce\"\nstart = 2\nchain_arrows = False\ngoal = 14",
    'name: Mine,,\novershoot,bounce,\nstart;2\n"dice: {weights: [1, 3]}",,\nchainArrows,FALSE\nsize 15',
  ])("apply above a list and above a table: %j", async (rules) => {
    for (const rest of ["6 -> 11", "6: 11", "field,arrow\n6,11", "kind;from;to\nladder;6;11"]) {
      expect(await read(`${rules}\n${rest}`)).toEqual(boardOf(15, { 6: 11 }, RULES));
      expect(await read(`A title\n${rules}\n${rest}`)).toEqual(boardOf(15, { 6: 11 }, RULES));
    }
  });

  test("are checked where they stand", async () => {
    await expect(read("goal: 9\n\novershoot: wins\n3 5")).rejects.toThrow(/line 3.*"overshoot"/);
    await expect(read("dice: 1d4\ndice: 2d4\n3 5")).rejects.toThrow(/line 2.*given twice/);
  });

  test("give way to the option start", async () => {
    expect((await read("start: 2\ngoal: 9\n3 5", { start: 1 })).start).toBe(1);
    expect((await read('{"size": 9}', { start: 3 })).start).toBe(3);
    await expect(read("goal: 9\n3 5", { start: 3 })).rejects.toThrow("field 3 is the start");
  });

  test.each(["name: Give, gain, need\nsize: 7", "--- {name: 'Give, gain, need', size: 7}"])(
    "alone are YAML: %j",
    async (text) => {
      expect(await read(text)).toEqual({ name: "Give, gain, need", size: 7, fields: {} });
    },
  );
});

describe("what is not certain", () => {
  test.each([
    ["snakes = {25: 9}\nladders = {5: 17}\nplayer_range = (2, 4)", /line 3.*two numbers.*a program/],
    ["snakes = {25: 9}\nladders = {5: 17}\nbonus = {7: 2}", /line 3.*"bonus" may be something other/],
    ["snakes = {25: 9}\npenalty = {7: 2}", /line 2.*"penalty" may be something other/],
    ["kace = {25: 9}\nlestve = {5: 17}\nkazni = {7: 2}", /line 3.*"kazni" may be something other/],
    ["snakes = [25, 38]\ntails = [9, 20]", /"snakes" holds two numbers/],
    ["heads = [\n25,\n38,\n9,\n20\n]", /not a jump/],
    ["ladders = load([(5, 17)])\nsnakes = {25: 9}", /line 1.*a program/],
    ["move[5] = 12;\nmove[25] = -16;", /line 1.*a program/],
    ["E2 S1\nN1 W3", /an arrow board/],
    ["let b = {snakes: {25: 9}};\nexport default b;", /line 2.*a program/],
    ["b <- data.frame(\n  a = c(5, 25),\n  b = c(17, 9)\n)", /an R script/],
    ['{"cells": [{"cell_type": "code", "source": ["b = {5: 17}"]}]}', /a Jupyter notebook/],
    ['{"squares": [{"id": 5, "ladderTo": 17}]}', /"squares".*another program's data/],
    ['{"snakes": {"25": 9}, "threeSixes": true}', /unknown key "threeSixes"/],
    ['{"snakes": [{"from": 25, "to": 9, "penalty": 2}]}', /"penalty" of a jump is unknown/],
    ['[{"type": "skip", "from": 25, "to": 9}]', /"skip" is neither/],
    ['[{"top": 25, "bottom": 9}]', /which way/],
    ['{"snakes": [{"head": 25}]}', /lacks one of its ends/],
    ['{"snakes": [25, 9]}', /25 is not a jump/],
    ["type,from,to\nladder,5,17\ntrap,7,", /line 3.*"trap" is neither/],
    ["rerollOn: [6]\n5 17", /unknown key "rerollOn"/],
    ["overshot: win\nfield,arrow\n5,17", /unknown key "overshot"/],
    ["Note: 25 -> 9\n5 17", /line 1.*not a jump/],
    ["3\n5 17\n12 33\n1\n25 9", /line 1.*"3" is not a jump, nor the count/],
    ["2,\n12,33\n25,9", /line 1.*not a jump/],
    ["ladder,,1\nsnake,25,9", /line 1.*not a jump/],
    ["5 17\n1\n25 9", /line 2.*not a jump/],
    ["5;17\n#NV;33\n25;9", /line 2.*not a jump/],
  ])("%j is refused with an example", async (text, message) => {
    const error = await readRaceBoard(text, { size: 41 }).catch((it) => it);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(error.message).toMatch(EXAMPLE);
  });

  test.each([
    ["7,2\nfield,arrow\n5,17", /line 1.*data above the header/],
    ["field;arrow\n5;17\n#¿NOMBRE?;3", /line 3/],
    ["field;arrow\n5;17\n####;3", /line 3/],
  ])("%j loses no row", async (text, message) => {
    await expect(read(text, { size: 41 })).rejects.toThrow(message);
  });

  test.each([
    ["Chutes\n9 25\n20 38", /line 2.*snake from 9 goes up to 25.*call them jumps/, "Jumps\n9 25\n20 38"],
    ['{"ladders":\n{"17": 5}}', /line 2.*ladder from 17 goes down to 5/, '{"jumps": {"17": 5}}'],
    ["ladders = {5: 17}\nskip_turns = {7: 2}", /line 2.*"skip_turns".*skip,again/s, "ladders = {5: 17}"],
    [
      "Miss a turn on the bridge\nfield,arrow\n5,17",
      /line 1.*Put #/,
      "Miss a turn on the bridge\nfield,skip\n5,1",
    ],
    ["overshot: wins\n5 17", /line 1.*did you mean "overshoot"/, "# overshot: wins\n5 17"],
    [
      "fields:\n  1:\n    gain: rope, key\n  2: {need: key}",
      /line 3.*a list in/,
      "fields: {1: {gain: [rope, key]}}",
    ],
    ["fields: {1: {gain: a}, 2: {need: 'a; a'}}", /a list in/, "fields: {1: {gain: a}, 2: {need: ['a; a']}}"],
  ])("%j could give another game than is meant, and is refused", async (text, message, mended) => {
    await expect(read(text, { size: 41 })).rejects.toThrow(message);
    expect((await read(mended, { size: 41 })).size).toBe(41);
  });

  test.each([
    ["Chutes\n9 25\n38 20", /line 2.*snake from 9 goes up to 25/],
    ["kace = {25: 9}\nlestve = {5: 17}", /"lestve" was read as a list of jumps/],
    ["snakes = {25: 9}\nstairs = {5: 17}", /"stairs" was read as a list of jumps/],
    ["Finish: exact roll\nfield,arrow\n5,17", /line 1.*read as a title/],
    ['{"players": ["Ana"], "snakes": {"25": 9}}', /"players" was left out/],
    ["field,gain\n1,map\n\n2,map\n3,old map", /line 5.*"old map" was read as one skill/],
    ["fields: {1: {gain: rope}, 2: {gain: ropes}, 3: {need: rope}}", /"ropes" is given.*did you mean "rope"/],
  ])("%j gets a warning", async (text, message) => {
    expect(await warningsOf(readRaceBoard, text, { size: 41 })).toEqual([expect.stringMatching(message)]);
  });
});

test("a board from no file has its warnings too", () => {
  expect(raceBoardWarnings(builtInBoard())).toEqual([
    expect.stringMatching(/^"scooter".*never given.*back to the start$/),
    expect.stringMatching(/^"rodeo"/),
  ]);
  const fields = { 1: { gain: ["key1", "key2"] }, 2: { need: "key1" } };
  expect(raceBoardWarnings(new RaceBoard({ size: 4, fields }))).toEqual([]);
});
