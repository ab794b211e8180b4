import { builtInBoard, InputError, LimitError, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { raceBoardText, readRaceBoard } from "../src/index.ts";
import { warningsOf } from "./support.ts";

const read = async (source, options?) => (await readRaceBoard(source, options)).toJSON();
const WRITERS = {
  JSON: (definition) => JSON.stringify(definition, null, 2),
  YAML: (definition) => stringify(definition),
};

test("every key reads from JSON and YAML as other programs write them", async () => {
  await fc.assert(
    fc.asyncProperty(boardsWithEveryKey({ maxSize: 6 }), async (definition) => {
      const { size, ...rest } = definition;
      const expected = new RaceBoard(definition).toJSON();
      for (const write of Object.values(WRITERS)) expect(await read(write(rest), { size })).toEqual(expected);
    }),
    { numRuns: 25 },
  );
});

test("the deepest effects that a board may have fit in a file", async () => {
  const nested = (depth) => ({ gain: ["a", "a"], need: "a", ...(depth > 0 && { else: nested(depth - 1) }) });
  const board = new RaceBoard({ size: 3, fields: { 1: nested(26) } });
  for (const text of [raceBoardText(board, "json"), raceBoardText(board, "yaml"), stringify(board.toJSON())])
    expect(await read(text)).toEqual(board.toJSON());
  expect(() => new RaceBoard({ size: 3, fields: { 1: nested(27) } })).toThrow(LimitError);
});

describe("a table", () => {
  const BOARD = {
    size: 9,
    againOn: [6],
    occupied: "bump",
    fields: {
      0: { leaveOn: [1, 6] },
      2: { label: "Inn, old", skip: 1 },
      3: { again: true, move: -2 },
      4: { move: "repeat" },
      5: { hold: true },
      6: { move: 1 },
      8: { label: "Home" },
    },
  };
  test.each([
    'againOn,6\noccupied,bump\nfield,label,skip,again,move,hold,leaveOn\n0,,,,,,"1, 6"\n1\n2,"Inn, old",1\n3,,,true,-2\n4,,,,repeat\n5,,,,,true\n6,,,,1\n7\n8,Home',
    "Roll again on;6;;\nOccupied;bump;;\nField;Label;Miss a turn;Roll again;Move;Hold;Leave on\n0;;;;;;1 or 6\n1;-;0;FALSE;0;no\n2;Inn, old;x\n3;;;x;−2\n4;;;;Repeat\n5;;;;;YES\n6;;;;'+1\n7\n8;Home",
    "goal: 8\nagain_on: [6]\noccupied = 'bump'\nfield\tleave_on\tlabel\tskip\tagain\tmove\thold\n0\t[1, 6]\n2\t\tInn, old\t1.0\n3\t\t\t\t1\t-2.0\n4\t\t\t\t\trepeat\n5\t\t\t\t\t\tTrue\n6\t\t\t\t\t+1\n8\t\tHome",
  ])("has the simple keys: %j", async (text) => {
    expect(await read(text)).toEqual(BOARD);
    expect(await warningsOf(readRaceBoard, text)).toEqual([]);
  });

  test("draws from a deck in a rule's line", async () => {
    const text = "goal: 3\ndecks: {luck: [\n  {move: +1},\n  {skip: 1}]}\nfield,chance\n1,luck";
    const decks = { luck: [{ move: 1 }, { skip: 1 }] };
    expect(await read(text)).toEqual({ size: 4, decks, fields: { 1: { chance: "luck" } } });
  });

  test("of jumps may still have labels", async () => {
    expect((await read("field,to,label\n4,7,up", { size: 9 })).fields).toEqual({ 4: { arrow: 7 } });
  });
});

test.each([
  "dice: {faces: [1, 2, -1]}\nagainOn: [1,\n 2]",
  "dice: faces:1,2,-1\nagainOn: 1, 2",
  'dice,"{""faces"": [1, 2, -1]}",,\nagainOn,"1,2",,',
  'dice,"{faces: [1, 2, -1]}"\n"againOn","[1, 2]"',
  "faces,1,2,-1\nagainOn,1,2",
  "FACES = (1, 2, -1)\nAGAIN_ON = [1, 2]  # lucky",
])("rolls are read above a table and above a list: %j", async (rules) => {
  const board = { size: 9, dice: { faces: [1, 2, -1] }, againOn: [1, 2], fields: { 4: { arrow: 7 } } };
  for (const text of [`${rules}\nfield,arrow\n4,7`, `${rules}\n4 -> 7`]) {
    expect(await read(text, { size: 9 })).toEqual(board);
    expect(await warningsOf(readRaceBoard, text, { size: 9 })).toEqual([]);
  }
});

test.each([
  "handLimit: 2\ndice: {choose: [1d4, 1d6]}",
  "Hand limit,2\ndice,d4,d6",
  "hand_limit = 2\nDice: 1d4 or 1d6",
  'handLimit,2,\ndice,"{""choose"": [""1d4"", ""1d6""]}",',
  'handLimit: 2\ndice: {"choose": ["1d4",\n "1d6"]}',
])("a table has gates, a hand limit and a choice of dice: %j", async (rules) => {
  const text = `${rules}\nfield,Stop,need\n4,yes,\n5,no,`;
  const dice = { choose: ["1d4", "1d6"] };
  expect(await read(text, { size: 9 })).toEqual({
    size: 9,
    handLimit: 2,
    dice,
    fields: { 4: { stop: true } },
  });
  expect(await warningsOf(readRaceBoard, text, { size: 9 })).toEqual([]);
});

test.each([
  "size: 9\ndice:\n  faces: [0, 3]\n  weights: [1/3, 2/3]",
  '{"size": 9, "dice": {"faces": [0, 3], "weights": [0.3333333333333333, "2/3"]}}',
  '{"size": 9, "dice": {"faces": [0, 3], "weights": [1/3, 2/3]}}',
  "size: 9\ndice: {faces: [0, 3], weights: [1/3, 2/3]}\nfield,arrow\n4,",
])("weights may be fractions: %j", async (text) => {
  expect((await read(text)).dice).toEqual({ faces: [0, 3], weights: [1, 2] });
});

test("words that only look like such a rule change no game in silence", async () => {
  expect(await read("Occupied land\n4 -> 7", { size: 9 })).toEqual({ size: 9, fields: { 4: { arrow: 7 } } });
  expect(await read("occupied swap\n4 -> 7", { size: 9 })).toMatchObject({ occupied: "swap" });
  for (const line of ["faces: 6", "faces = (1, 6)", "dice: faces: 6"])
    await expect(read(`${line}\n4 -> 7`, { size: 9 })).rejects.toThrow(/^line 1/);
});

describe("a bad rule is refused with its field and its line", () => {
  const plainFields = Object.fromEntries(Array.from({ length: 1100 }, (_, at) => [at + 10, { skip: 1 }]));
  // The last entry is what only the offending line has, quotes apart.
  const CASES = [
    [{ chance: [{}, { chance: "lock" }] }, /field 5 draws from the unknown deck "lock"/, "lock"],
    [{ label: "a", arrow: 7, move: 2 }, /field 5 has both "arrow" and "move"/, "move: 2"],
    [{ need: "a", else: { move: 2, chance: "luck" } }, /"else" of field 5 has both/, "chance: luck"],
    [{ leaveOn: [1, 77] }, /"leaveOn" of field 5: 1d6 cannot show a roll of 77/, "77"],
    [{ onRoll: { 1: {}, 77: { skip: 2 } } }, /"onRoll" of field 5: 1d6 cannot show a roll of 77/, "77"],
    [{ chance: [{}, { skip: 2, weight: 0 }] }, /"weight" of card 2 of "chance" of field 5 must be/, "weight"],
    [{ label: "a", choose: [] }, /"choose" of field 5 is empty/, "choose"],
    [{ choose: [{ skip: 2 }, { arrow: 77 }] }, /the arrow on option 2 of "choose" of field 5/, "77"],
    [{ chance: [{}, { weight: -1 }] }, /"weight" of card 2 .* field 5 must be a number above 0/, "weight"],
  ];
  const lineOf = (text, mark) =>
    text
      .replaceAll('"', "")
      .split("\n")
      .findIndex((it) => it.includes(mark)) + 1;
  async function expectRefusal(text, reason, line) {
    const error = await readRaceBoard(text).catch((it) => it);
    expect(error).toBeInstanceOf(InputError);
    expect([error.message, error.location.line]).toEqual([expect.stringMatching(reason), line]);
  }

  test.each(Object.entries(WRITERS))("in %s", async (_, write) => {
    const decks = { luck: [{ skip: 1 }] };
    for (const [field, reason, mark] of CASES) {
      const text = write({ size: 9, decks, fields: { 2: { skip: 1 }, 5: field } });
      await expectRefusal(text, reason, lineOf(text, mark));
    }
    const ofBoards = [
      [{ size: 2000, decks, fields: { 5: CASES[5][0], ...plainFields } }, /card 2 .* field 5/, "weight"],
      [{ size: 9, fields: { 0: { label: "a", stop: true } } }, /field 0 is the start, which cannot/, "stop"],
      [{ size: 9, dice: { faces: [1, 2], weights: [1] } }, /"dice" has 2 faces but 1 weight/, "weights"],
      [{ size: 9, dice: { choose: [] } }, /"choose" of "dice" is empty/, "choose"],
      [{ size: 9, againOn: [6, 77] }, /"againOn": 1d6 cannot show a roll of 77/, "77"],
      [{ size: 9, decks: { luck: [{}, { weight: 0 }] } }, /card 2 of the deck "luck"/, "weight"],
      [{ size: 9, ladders: [{ from: 2, to: 4 }], againOn: [6, 77] }, /roll of 77/, "77"],
    ];
    for (const [definition, reason, mark] of ofBoards)
      await expectRefusal(write(definition), reason, lineOf(write(definition), mark));
    const loop = write({
      size: 9,
      fields: { 2: { skip: 1 }, 5: { move: 2 }, 7: { chance: [{ move: -2 }] } },
    });
    await expectRefusal(loop, /5.*without end|without end.*5/, lineOf(loop, "5:"));
  });

  test.each([
    ["field,chance\n2,\n5,luck", /field 5 draws from the unknown deck "luck"/, 4],
    ["field,arrow,move\n2,3,\n5,7,2\n6,7,", /field 5 has both "arrow" and "move"/, 4],
    [
      'field,label,leaveOn\n2,"two\nlines",6\n5,,"1, 7"',
      /"leaveOn" of field 5: 1d6 cannot show a roll of 7/,
      5,
    ],
    ["againOn,7\nfield,skip\n2,1", /"againOn": 1d6 cannot show a roll of 7/, 2],
    ["field,move\n2,1\n5,2\n7,-2", /5.*without end|without end.*5|5.*loop/, 4],
    ["decks: {luck: [\n{},\n{weight: 0}]}\nfield,chance\n5,luck", /card 2 of the deck "luck"/, 4],
    ["occupied,kick\nfield,skip\n2,1", /"occupied" of the board must be "share"/, 2],
    ["field,skip\n2,1\n3,-1", /"-1" in the column skip is not a number of turns/, 4],
    ["field,again\n2,maybe", /"maybe" in the column again is not yes or no/, 3],
    ["field,skip,else\n2,1,", /"else" is unknown.*needs JSON or YAML/, 2],
  ])("in CSV: %j", (text, reason, line) => expectRefusal(`goal,8\n${text}`, reason, line));
});

describe("turns in other words", () => {
  const exampleIn = (message) => message.split("like this:\n")[1].replace(/^ +/gm, "");
  test.each([
    '{"tiles": [{"tile": 3, "effect": "Ladder", "target": 14}, {"tile": 5, "effect": "MissTurn"}]}',
    '{"snakes": {"25": 9}, "extraTurnOnSix": true}',
    "16 -> 6\n20 miss a turn",
    "type,from,to\nsnake,16,6\nlose a turn,20,",
  ])("are refused with an example that reads: %j", async (text) => {
    const { message } = await readRaceBoard(text, { size: 31 }).catch((it) => it);
    const fields = { 16: { arrow: 6 }, 20: { skip: 1 }, 25: { again: true } };
    expect(await read(exampleIn(message))).toEqual({ size: 101, againOn: [6], fields });
  });

  test("are taken for a title only on a board that has such rules", async () => {
    await expect(read("A six rolls again\n16 -> 6", { size: 31 })).rejects.toThrow(/Put #.*againOn: 6/s);
    const warnings = await warningsOf(readRaceBoard, "A six rolls again\nagainOn: 6\n16 -> 6", { size: 31 });
    expect(warnings).toEqual([expect.stringMatching(/read as a title.*againOn: 6/s)]);
  });
});

test("the built-in boards' effects survive a size and a start from the options", async () => {
  const goose = builtInBoard("goose").toJSON();
  expect(await read(stringify(goose), { goal: 63, start: 1 })).toEqual({ ...goose, start: 1 });
});
