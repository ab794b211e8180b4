import { builtInBoard, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  boardsWithEveryKey,
  boardWithSkills,
  houseRules,
  raceBoards,
  repeated,
} from "../../../../test/support/boards.ts";
import { naiveGameWithin, naiveShortest } from "../../../../test/support/naive.ts";
import { agreed } from "../engines.ts";

function shortest(definition, maxStates) {
  const board = definition instanceof RaceBoard ? definition : new RaceBoard(definition);
  return agreed((engine) => engine.findShortestGame(board, { maxStates }), [1]);
}

const MOST_CONFIRMED_ROLLS = 25;

async function expectAsUnpruned(definition) {
  const faces = new RaceBoard(definition).dice.rolls;
  const expected = naiveShortest(definition, faces, 600);
  const result = await shortest(definition, 5000);
  if (expected.status !== "limit") expect(result).toMatchObject(expected);
  else {
    const ruledOut =
      result.status === "limit" ? Math.min(result.atLeast - 1, MOST_CONFIRMED_ROLLS) : Infinity;
    expect(naiveGameWithin(definition, faces, result.rolls?.length ?? ruledOut)).toEqual(result.rolls);
  }
  return result;
}

describe("both engines", () => {
  test("find the known shortest games", async () => {
    expect((await shortest(builtInBoard())).rolls).toEqual([2, 4, 1, 4, 5, 6, 6, 6, 6]);
    expect((await shortest(builtInBoard("chutes-and-ladders"))).rolls).toHaveLength(7);
  });

  const smallDice = fc
    .tuple(houseRules, fc.constantFrom("1d2", "1d3"))
    .map(([rules, dice]) => ({ ...rules, dice }));
  test.each([
    ["no cards", { skills: 0, maxSize: 40 }],
    ["one skill", { skills: 1, maxSize: 24 }],
    ["three skills", { skills: 3, maxSize: 30 }],
    ["nine skills", { skills: 9, maxSize: 24 }],
    ["small dice, so that checks cannot be jumped", { skills: 2, maxSize: 14, rules: smallDice }],
  ])("prune nothing that matters on random boards with %s", async (_, kind) => {
    await fc.assert(
      fc.asyncProperty(raceBoards(kind), async (definition) => void (await expectAsUnpruned(definition))),
      { numRuns: 200 },
    );
  });

  test("fail a check on purpose where that is the way, though a card could have passed it", async () => {
    // The key lies behind field 5, and opens the ladder on field 1. Only failing on 6 leads back to it.
    const fields = {
      1: { need: ["key"], arrow: 39 },
      2: { gain: ["ticket"] },
      5: { gain: ["key"] },
      6: { need: ["ticket"] },
    };
    expect((await expectAsUnpruned({ size: 41, dice: "1d3", fields })).rolls).toEqual([3, 2, 1, 1, 1]);
  });

  test("keep to a hand limit, also one past what 8 bits count", async () => {
    const fields = (count) => ({
      1: { gain: repeated("key", count), arrow: 0 },
      3: { stop: true, need: repeated("key", 3 * count) },
    });
    for (const count of [1, 50]) {
      const rollsWith = async (handLimit) =>
        (await shortest({ size: 6, dice: "1d3", handLimit, fields: fields(count) })).rolls;
      expect([await rollsWith(3 * count), await rollsWith(3 * count - 1)]).toEqual([[1, 1, 1, 3, 2], null]);
    }
    const twoGates = {
      1: { gain: ["key", "key"] },
      2: { stop: true, need: "key" },
      3: { stop: true, need: "key" },
    };
    expect((await shortest({ size: 5, handLimit: 1, fields: twoGates })).status).toBe("unreachable");
  });

  test("prove a goal unreachable behind a card that is never given, or given only behind the wall", async () => {
    const wall = Object.fromEntries([3, 4, 5, 6, 7, 8].map((at) => [at, { need: "key" }]));
    const endless = { 1: { gain: "coin" }, 2: { need: "coin" } };
    for (const behind of [{}, { 9: { gain: "key" } }]) {
      expect((await shortest({ size: 12, fields: { ...endless, ...wall, ...behind } })).status).toBe(
        "unreachable",
      );
    }
  });

  test("prove a goal unreachable when the states are finite", async () => {
    // The one key is always spent on field 2, so there is none for field 3. Nothing needs the pebbles.
    const fields = { 1: { gain: ["key", "pebble"] }, 2: { need: "key" }, 3: { need: "key" } };
    expect((await shortest({ size: 5, dice: "1d1", fields })).status).toBe("unreachable");
  });

  test("stop at the limit on an endless board that cannot be won", async () => {
    const fields = { 1: { gain: ["key", "coin", "coin"] }, 2: { need: ["key", "coin"] }, 3: { need: "key" } };
    expect(await shortest({ size: 5, dice: "1d1", fields }, 30_000)).toMatchObject({
      status: "limit",
      rolls: null,
      states: 30_000,
    });
  });

  test("never claim more than the true length at a limit", async () => {
    for (const maxStates of [1, 2, 5, 20, 100, 200]) {
      const { status, atLeast } = await shortest(builtInBoard(), maxStates);
      expect(status).toBe("limit");
      expect(atLeast).toBeGreaterThanOrEqual(6);
      expect(atLeast).toBeLessThanOrEqual(9);
    }
  });

  test.each([1, 9, 16, 17, 64])("handle %i skills", async (skills) => {
    expect((await shortest(boardWithSkills(skills))).status).toBe("found");
  });

  test.each([
    [1, 200],
    [1, 70_000],
    [200, 40_001],
    [70_000, 140_001],
  ])("gather %i cards at a time until there are %i", async (gain, need) => {
    const fields = { 1: { gain: repeated("coin", gain) }, 2: { need: repeated("coin", need) } };
    expect((await shortest({ size: 4, dice: "1d1", fields })).rolls).toHaveLength(
      2 * Math.ceil(need / gain) + 1,
    );
  });

  test.each([200, 40_000])(
    "handle nine skills given %i at a time, in hands of several vectors",
    async (count) => {
      const board = boardWithSkills(9);
      board.fields[1].gain.push(...repeated("skill8", count));
      for (let at = 7; at <= 12; at++) board.fields[at].need = repeated("skill8", count + 50);
      expect((await shortest(board)).status).toBe("found");
    },
  );

  test("do not lose a game by being allowed more states", async () => {
    const fields = {
      1: { need: repeated("a", 7), arrow: 4 },
      2: { gain: ["a", "a"], arrow: 0 },
      4: { need: repeated("a", 6) },
      5: { gain: ["a", "a"] },
      6: { gain: ["a", "a"], need: "a", arrow: 4 },
    };
    for (let maxStates = 13; maxStates < 30; maxStates++) {
      expect((await shortest({ size: 8, dice: "1d2", fields }, maxStates)).rolls).toHaveLength(10);
    }
  });

  test("take the same states on boards with chance and loops, also at a limit", async () => {
    await fc.assert(
      fc.asyncProperty(
        boardsWithEveryKey({ maxSize: 30 }),
        fc.constantFrom(7, 60, 3000),
        async (definition, maxStates) => {
          const { status } = await shortest(definition, maxStates);
          expect(["found", "unreachable", "limit"]).toContain(status);
        },
      ),
      { numRuns: 150 },
    );
  });

  test("handle a deck with more cards than a batch holds", async () => {
    const chance = Array.from({ length: 600 }, (_, at) => ({ move: at + 1 }));
    const game = await shortest({ size: 1000, dice: "1d1", fields: { 1: { chance }, 450: { arrow: 999 } } });
    expect(game).toMatchObject({ rolls: [1], draws: [449] });
  });

  test.each([3, 300, 40_000])("gather %i cards in a loop of draws within one roll", async (need) => {
    const fields = { 1: { gain: "coin", chance: [{ arrow: 1 }, {}] }, 2: { need: repeated("coin", need) } };
    const { rolls, draws } = await shortest({ size: 4, dice: "1d1", fields });
    expect([rolls, draws.length]).toEqual([[1, 1, 1], need]);
  });

  test("handle a die with more faces than a batch holds", async () => {
    expect((await shortest({ size: 2000, dice: "1d700", fields: { 599: { need: "key" } } })).rolls).toEqual([
      600, 699, 700,
    ]);
  });

  test.each([3000, 3_000_000])("grow their tables alike, up to %i states", async (maxStates) => {
    const skills = ["a", "b", "c", "d"];
    const fields = Object.fromEntries(skills.map((skill, at) => [at + 1, { gain: skill, arrow: 0 }]));
    fields[5] = { need: skills.flatMap((skill) => repeated(skill, 9)), arrow: 6 };
    const result = await shortest({ size: 8, dice: "1d5", fields }, maxStates);
    expect(result.rolls?.length).toBe(maxStates > 3000 ? 38 : undefined);
  });
});
