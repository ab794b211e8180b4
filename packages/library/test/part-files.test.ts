import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { builtInBoard, InputError, RaceBoard, referenceEngine } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardFingerprint, partChecksum } from "../../formats/src/race/part-digests.ts";
import { mergeParts, toPartFile, wasmEngine } from "../src/index.ts";

const GATE = {
  name: "Gate",
  size: 7,
  dice: "1d3",
  overshoot: "bounce",
  fields: { 1: { gain: ["key", "coin"] }, 3: { need: "key" }, 5: { arrow: 2 } },
};
const gate = new RaceBoard(GATE);
const RUN = { games: 21, seed: 7, maxRolls: 12, players: 2, visits: true };

function split(count, run = RUN, board = gate) {
  const parts = Array.from({ length: count }, async (_, at) => {
    const options = { ...run, shard: { index: at + 1, count } };
    const part = toPartFile(board, await referenceEngine.simulate(board, options), options);
    return { file: `part-${at + 1}.json`, text: JSON.stringify(part) };
  });
  return Promise.all(parts);
}

const merge = (parts) =>
  mergeParts(
    parts.map(({ text }) => text),
    { files: parts.map(({ file }) => file) },
  );

async function expectRefusal(parts, message) {
  await expect(merge(parts)).rejects.toThrow(InputError);
  await expect(merge(parts)).rejects.toThrow(message);
}

const edited = ({ file, text }, changes) => ({
  file,
  text: JSON.stringify({ ...JSON.parse(text), ...changes }),
});
const [first, second, third] = await split(3);

describe("merging", () => {
  test("parts in any order equal the unsplit run, also when some are empty", async () => {
    const runs = fc.record({
      games: fc.integer({ min: 1, max: 40 }),
      seed: fc.maxSafeNat(),
      maxRolls: fc.constantFrom(1, 20, 1e6),
      players: fc.constantFrom(undefined, 1, 3),
      visits: fc.boolean(),
    });
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 });
    const boards = fc.constantFrom(
      gate,
      builtInBoard(),
      builtInBoard("chutes-and-ladders"),
      builtInBoard("ferry"),
    );
    return fc.assert(
      fc.asyncProperty(runs, orders, boards, async (run, order, board) => {
        const parts = await split(7, run, board);
        const simulation = await referenceEngine.simulate(board, run);
        expect(await merge(order.map((at) => parts[at]))).toStrictEqual({
          simulation,
          boardName: board.name,
          hasChoices: board.hasChoices,
          track: { start: 0, goal: board.size - 1 },
        });
      }),
      { numRuns: 40 },
    );
  });

  test("a part may be saved again in another layout", async () => {
    const reversed = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const pretty = JSON.stringify({ ...JSON.parse(second.text), host: "node 3" }, reversed, "\t");
    const text = `\uFEFF${pretty.replaceAll("\n", "\r\n")}\r\n`;
    expect(await merge([first, { ...second, text }, third])).toEqual(await merge([first, second, third]));
  });

  test("a part may be an object, bytes or gzip", async () => {
    const parts = [
      JSON.parse(first.text),
      Buffer.from(`\ufeff${second.text}`, "utf16le"),
      [gzipSync(third.text)],
    ];
    expect(await mergeParts(parts)).toEqual(await merge([first, second, third]));
    await expect(mergeParts([parts[0], parts[0]])).rejects.toThrow(/^item 2: .*item 1 holds it too/);
  });

  test("the start and the goal, which no checksum covers, are not told where parts disagree", async () => {
    const odd = edited(second, { track: { start: 1, goal: 6 } });
    expect((await merge([first, odd, third])).track).toBeUndefined();
  });
});

// These files stand for parts that users have saved. Never write them anew.
describe.each([
  [1, gate],
  [2, gate.withRules({ againOn: [3], occupied: "bump" })],
])("files of version %i", (version, board) => {
  const saved = [1, 2].map((index) => {
    const file = `part-v${version}-${index}.json`;
    return { file, text: readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8") };
  });

  test("are still read, and join parts that are played today", async () => {
    const { meetingTotal, ...whole } = await referenceEngine.simulate(board, RUN);
    // They did not count meetings.
    if (meetingTotal !== undefined) whole.meetings = null;
    expect((await merge(saved)).simulation).toEqual(whole);
    expect(await merge([saved[0], (await split(2, RUN, board))[1]])).toEqual({
      simulation: whole,
      boardName: "Gate",
      hasChoices: false,
      track: { start: 0, goal: 6 },
    });
  });

  test.each([
    { seed: 8 },
    { mean: 1 },
    { checksum: "" },
    { formatVersion: 3 - version },
    { formatVersion: 3 },
  ])("are refused after the edit %j", (changes) =>
    expectRefusal([edited(saved[0], changes), saved[1]], /damaged or was edited/),
  );
});

describe("refusals", () => {
  test("missing parts are listed", async () => {
    const parts = await split(9);
    await expectRefusal([], /no parts/);
    await expectRefusal([first, third], /part 2 of 3 is missing.*shard: { index: 2, count: 3 }/);
    await expectRefusal([parts[1], parts[6]], /parts 1, 3 to 6, 8, 9 of 9 are missing/);
  });

  test("a repeated part names both files", async () => {
    await expectRefusal(
      [first, second, third, { ...second, file: "copy.json" }],
      /^copy.json: .*repeated: part-2.json/,
    );
  });

  test("a part that is cut anywhere is named", async () => {
    for (let length = 0; length < second.text.length; length += 7) {
      const cut = { ...second, text: second.text.slice(0, length) };
      await expectRefusal([first, cut, third], /^part-2.json: the file is (empty|cut short)/);
    }
  });

  test.each([
    [{ seed: 8 }, /{ seed: 8 }, but part-2.json has { seed: 7 }/],
    [{ games: 22 }, /{ games: 22 }/],
    [{ maxRolls: 13 }, /{ maxRolls: 13 }/],
    [{ players: undefined }, /no { players }/],
    [{ visits: false }, /no { visits }/],
  ])("a stray part with %j is named, even when it comes first", async (changes, difference) => {
    const [stray] = await split(3, { ...RUN, ...changes });
    await expectRefusal([stray, second, third], /^part-1.json: this part is from another run/);
    await expectRefusal([stray, second, third], difference);
  });

  test("a part of another board or another split is named", async () => {
    const [otherRules] = await split(3, RUN, gate.withRules({ overshoot: "win" }));
    await expectRefusal([otherRules, second, third], /^part-1.json: .*house rules differ/);
    await expectRefusal([(await split(4))[0], second, third], /^part-1.json: .*a split into 4/);
  });

  test.each(["null", "[]", "7", "mean 518", '{"games": 3}'])("%s is not a part", async (text) => {
    await expectRefusal([first, { file: "other.json", text }], /^other.json: this is not a part file/);
  });

  test("a newer format asks for a newer Korak", async () => {
    await expectRefusal([edited(first, { formatVersion: 4 })], /^part-1.json: .*version 4.*newer Korak/);
  });

  test("no value can be changed or removed unnoticed", async () => {
    const keys = fc.constantFrom(...Object.keys(JSON.parse(second.text)).filter((key) => key !== "track"));
    await fc.assert(
      fc.asyncProperty(
        keys,
        fc.oneof(fc.jsonValue(), fc.nat(30), fc.constant(undefined)),
        async (key, value) => {
          fc.pre(JSON.stringify(value) !== JSON.stringify(JSON.parse(second.text)[key]));
          await expectRefusal([first, edited(second, { [key]: value }), third], /^part-2.json: /);
        },
      ),
      { numRuns: 300 },
    );
    await expectRefusal([first, edited(first, { shard: { index: 2, count: 3 } }), third], /checksum/);
    const deep = second.text.replace(/"mean":[^,]+/, `"mean":${"[".repeat(1e5)}${"]".repeat(1e5)}`);
    await expectRefusal([{ ...second, text: deep }], /checksum/);
  });

  test.each([
    [{ games: 8 }, /8 games, but its shard has 7/],
    [{ shard: { index: 4, count: 3 } }, /no shard 4 of 3/],
    [{ finished: 1, histogram: [[13, 1]] }, /out of range/],
    [{ finished: 1, histogram: [[3, 2]] }, /does not add up/],
    [{ visitTotals: undefined }, /visits/],
  ])("a part that contradicts itself with %j is refused despite its checksum", async (changes, reason) => {
    const checksum = partChecksum({ ...JSON.parse(second.text), ...changes });
    await expectRefusal([first, edited(second, { ...changes, checksum }), third], reason);
  });
});

describe("the fingerprint", () => {
  const fingerprintWith = (changes) => boardFingerprint(new RaceBoard({ ...GATE, ...changes }));

  test("is the SHA-256 of the documented form", () => {
    const form =
      '[7,0,"bounce","1d3",true,[[1,[["coin",1],["key",1]],[],null],[3,[],[["key",1]],null],[5,[],[],2]]]';
    expect(boardFingerprint(gate)).toBe(createHash("sha256").update(form).digest("hex"));
  });

  test.each([
    { name: "Other" },
    { start: 0, chainArrows: true },
    { dice: { weights: [2, 2, 2, 0] } },
    { dice: { faces: [1, 2, 3], weights: ["1/3", "1/3", 1 / 3] } },
    { dice: { faces: [1, 2, 3] }, againOn: [], occupied: "share", decks: {} },
    { fields: { ...GATE.fields, 4: { skip: 0, again: false, hold: false, onRoll: {} } } },
    { fields: { 5: { arrow: 2 }, 4: {}, 3: { need: ["key"] }, 1: { gain: ["coin", "key"] } } },
  ])("ignores the spelling %j", (changes) => {
    expect(fingerprintWith(changes)).toBe(boardFingerprint(gate));
  });

  test.each([
    { size: 8 },
    { fields: { ...GATE.fields, 4: { label: "Inn" } } },
    { start: 2 },
    { overshoot: "stay" },
    { chainArrows: false },
    { dice: { weights: [1, 1, 2] } },
    { dice: { faces: [1, 2, 3], weights: [1, 1, 2] } },
    { dice: { choose: ["1d3", "1d2"] } },
    { handLimit: 2 },
    { fields: { ...GATE.fields, 3: { need: "key", stop: true } } },
    { fields: { ...GATE.fields, 4: { choose: [{}, { skip: 1 }] } } },
    { fields: { ...GATE.fields, 3: { need: ["key", "key"] } } },
    { fields: { ...GATE.fields, 3: { gain: "key" } } },
    { fields: { ...GATE.fields, 5: { arrow: 0 } } },
  ])("follows the rule %j", (changes) => {
    expect(fingerprintWith(changes)).not.toBe(boardFingerprint(gate));
  });

  test("follows every key of turns, chance and meetings, and each of their values", () => {
    const onField = (effect) => ({ fields: { ...GATE.fields, 4: effect } });
    const drawing = (card) => ({ decks: { luck: [card, {}] }, ...onField({ chance: "luck" }) });
    const changes = [
      ...[{}, { againOn: [1] }, { againOn: [2] }, { occupied: "swap" }, { occupied: "bump" }],
      ...[{ dice: { faces: [3, 2, 1] } }, { dice: { faces: [1, 2, -3] } }],
      ...[{ skip: 1 }, { skip: 2 }, { again: true }, { move: 1 }, { move: "repeat" }, { hold: true }].map(
        onField,
      ),
      ...[
        { leaveOn: [1] },
        { leaveOn: [2] },
        { onRoll: { 1: {} } },
        { onRoll: { 2: {} } },
        { label: "Inn", skip: 1 },
      ].map(onField),
      ...[
        { need: "key" },
        { need: "key", else: {} },
        { need: "key", else: { skip: 1 } },
        { chance: [{}] },
      ].map(onField),
      ...[{}, { weight: 2 }, { gain: "key" }, { gain: "coin" }, { arrow: 1 }].map(drawing),
    ];
    expect(new Set(changes.map(fingerprintWith)).size).toBe(changes.length);
  });
});

test.each([
  ["goose", 2],
  ["forest-walk", 1],
  ["forest-walk", 3],
  ["chutes-and-ladders", 3],
])(
  "the parts of %s for %i have the current version, and merge into the unsplit run",
  async (name, players) => {
    const [board, run] = [builtInBoard(name), { games: 3000, seed: 4, players }];
    const parts = [];
    for (const [at, engine] of [wasmEngine, referenceEngine, wasmEngine].entries()) {
      const options = { ...run, shard: { index: at + 1, count: 3 } };
      parts.push(toPartFile(board, await engine.simulate(board, options), options));
    }
    expect(parts[0].formatVersion).toBe(3);
    expect((await mergeParts(parts)).simulation).toEqual(await wasmEngine.simulate(board, run));
    if (!parts[0].turnTotals) return;
    const { histogram } = parts[0].turnTotals;
    const later = {
      ...parts[0].turnTotals,
      histogram: histogram.map(([turns, games]) => [turns + 1, games]),
    };
    await expect(mergeParts(parts.with(0, { ...parts[0], turnTotals: later }))).rejects.toThrow(/checksum/);
    await expect(mergeParts(parts.with(0, { ...parts[0], turnTotals: undefined }))).rejects.toThrow(
      /damaged/,
    );
  },
);
