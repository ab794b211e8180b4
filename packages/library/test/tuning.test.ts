import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { runToEnd } from "../../core-ts/src/work.ts";
import { lowRankMeans } from "../../tuning/src/low-rank.ts";
import { singleEdits } from "../../tuning/src/single-edits.ts";
import {
  applyEdits,
  builtInBoard,
  InputError,
  RaceBoard,
  rankEdits,
  referenceEngine,
  solveRace,
  sweepVariants,
  tuneRace,
  wasmEngine,
} from "../src/index.ts";

const chutes = builtInBoard("chutes-and-ladders");
const TOLL = {
  size: 14,
  overshoot: "win",
  fields: {
    2: { gain: "coin" },
    5: { need: "coin" },
    4: { arrow: 1 },
    9: { arrow: 3 },
    11: { need: "coin" },
  },
};
/** Too many skills pile up here for the solver to cut them off. */
const PURSE = ["coin", "gem", "key", "map", "oar", "rope"];
const RICH_TOLL = { ...TOLL, fields: { ...TOLL.fields, 2: { gain: PURSE }, 5: { need: PURSE } } };
const near = (value) => (value === null ? null : expect.closeTo(value, 8 - Math.log10(value + 1)));

/** The edited board from its definition alone, as a user would write it. */
function rewritten(board, edits) {
  const definition = board.toJSON();
  return new RaceBoard({
    ...definition,
    fields: Object.assign({ ...definition.fields }, ...edits.map((it) => it.fields)),
  });
}

describe("a sweep", () => {
  test("gives each edit the lengths that solving its board gives, by redirection too", async () => {
    const plain = boardsWithEveryKey({ skills: 0, without: ["hold"], chainArrows: true, overshoot: "win" });
    let redirected = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(plain, plain, boardsWithEveryKey({ maxSize: 8 })),
        fc.constantFrom(1, 1, 1, 2),
        async (definition, players) => {
          const board = new RaceBoard(definition);
          const { edits } = singleEdits(board, { anyEdit: true }, 24);
          const lengths = await sweepVariants(
            { board, edits },
            { players, maxStates: 300, games: 1, maxRolls: 1 },
          );
          const redirection = runToEnd(lowRankMeans(board));
          for (const [at, edit] of edits.entries()) {
            if (lengths[at].problem) expect(() => rewritten(board, [edit])).toThrow(lengths[at].problem);
            if (lengths[at].problem || !lengths[at].exact) continue;
            const { rounds } = await solveRace(rewritten(board, [edit]), { players });
            expect(lengths[at]).toEqual({
              mean: near(rounds.mean),
              endless: near(rounds.endless),
              exact: true,
            });
            const ofBoard = players === 1 ? redirection?.meanOf(rewritten(board, [edit])) : undefined;
            expect(ofBoard ?? rounds.mean).toEqual(near(rounds.mean));
            redirected += Number(players === 1 && redirection?.meanAfter(edit) !== undefined);
          }
        },
      ),
      { numRuns: 90 },
    );
    expect(redirected).toBeGreaterThan(100);
  });

  test.each([1, 3])("gives the details that solving gives, for %i", async (players) => {
    const boards = [chutes, chutes.withRules({ dice: "2d6" }), chutes.withRules({ againOn: [6] })];
    for (const [at, length] of (await sweepVariants(boards, { players, details: true })).entries()) {
      const { rounds, winBySeat } = await solveRace(boards[at], { players });
      const { mean, stdDev, endless } = rounds;
      expect(length).toEqual({
        ...rounds,
        mean: near(mean),
        stdDev: near(stdDev),
        endless: near(endless),
        winBySeat: winBySeat.map(near),
        exact: true,
      });
    }
  });

  test("plays boards of every kernel in one memory as it would each alone", async () => {
    const names = ["bicikljanje", "goose", "chutes-and-ladders", "forest-walk"];
    const walled = new RaceBoard({ size: 9, dice: "1d1", fields: { 4: { need: "key" } } });
    const boards = Array.from({ length: 30 }, (_, at) =>
      at === 7 ? walled : builtInBoard(names[((at * at + at / 4) % 4) | 0]),
    );
    for (const players of [1, 3]) {
      const run = { players, games: 300, seed: 9 };
      const expected = [];
      for (const board of boards) {
        const { rounds, winBySeat } = await wasmEngine.simulate(board, run);
        expected.push({ ...rounds, winBySeat, exact: false });
      }
      for (const how of [{ threads: 1 }, { threads: 3 }, { threads: 5 }, { engine: referenceEngine }])
        expect(await sweepVariants(boards, { ...run, ...how, exact: false, details: true })).toEqual(
          expected,
        );
    }
  });

  test("takes a list of boards that differ by a little or by a lot", async () => {
    const arrows = [20, 30, 40, 50, 60, 70].map((arrow) =>
      applyEdits(chutes, [{ fields: { 2: { arrow }, [arrow + 1]: {} } }]),
    );
    const others = [{ againOn: [6] }, { overshoot: "win" }, { dice: "1d5" }, { start: 2 }].map((it) =>
      chutes.withRules(it),
    );
    const boards = [...arrows, ...others, applyEdits(chutes, [{ fields: { 3: { move: 4 } } }])];
    const means = await Promise.all(boards.map(async (board) => near((await solveRace(board)).turns.mean)));
    expect((await sweepVariants(boards)).map(({ mean }) => mean)).toEqual(means);
  });

  test("tells why an edit is not valid, and goes on", async () => {
    const bad = [
      { 38: { arrow: 1 } },
      { 0: { arrow: 5 } },
      { 5: { arrow: 101 } },
      { 5: { skip: -1 } },
      { 5: { jump: 2 } },
      { "05": {} },
      { 5: null },
    ];
    const edits = [...bad, { 5: { arrow: 50 } }].map((fields) => ({ fields }));
    const lengths = await sweepVariants({ board: chutes, edits });
    expect(lengths.map(({ problem, mean }) => [typeof problem, mean === null])).toEqual([
      ...bad.map(() => ["string", true]),
      ["undefined", false],
    ]);
    expect(lengths[0].problem).toMatch(/loop, 1 → 38 → 1/);
  });
});

describe("ranking edits", () => {
  test("tries over 10,000 of Chutes and Ladders exactly", async () => {
    const ranking = await rankEdits(chutes, { top: 4, anyEdit: true });
    expect(ranking).toMatchObject({ mean: near(39.2251223082), simulated: 0, seed: null, isSample: false });
    expect(ranking.tried).toBeGreaterThan(10_000);
    for (const { edit, mean } of [...ranking.shorter, ...ranking.longer])
      expect(mean).toEqual(near((await solveRace(rewritten(chutes, [edit]))).turns.mean));
  });

  test.each([1, 2])("lists the very edits that trying all finds best, for %i", async (players) => {
    const board = new RaceBoard({
      size: 9,
      dice: "1d3",
      againOn: [3],
      fields: { 2: { arrow: 6 }, 4: { skip: 1 }, 7: { again: true } },
    });
    const means = [];
    for (const edit of singleEdits(board, { keep: [5] }, 1e4).edits) {
      expect(Object.keys(edit.fields)).not.toContain("5");
      const solution = await Promise.resolve()
        .then(() => solveRace(rewritten(board, [edit]), { players }))
        .catch((error) => void expect(error.message).toMatch(/loop/));
      if (solution?.finishProbability === 1) means.push(solution.rounds.mean);
    }
    means.sort((a, b) => a - b);
    const { shorter, longer } = await rankEdits(board, { players, top: 3, keep: [5] });
    expect([shorter, longer].map((edits) => edits.map(({ mean }) => mean))).toEqual(
      [means.slice(0, 3), means.slice(-3).reverse()].map((it) => it.map(near)),
    );
  });

  test("offers to add, move and remove each kind of thing", () => {
    const board = new RaceBoard({ ...TOLL, fields: { ...TOLL.fields, 6: { skip: 1 }, 7: { again: true } } });
    const edits = new Map(
      singleEdits(board, { anyEdit: true }, 1e4).edits.map(({ text, fields }) => [text, fields]),
    );
    expect(Object.fromEntries(edits)).toMatchObject({
      "add an arrow from 2 to 13": { 2: { gain: ["coin"], arrow: 13 } },
      "let the arrow from 9 to 3 end on 1": { 9: { arrow: 1 } },
      "let the arrow from 9 to 3 begin on 10": { 10: { arrow: 3 } },
      "add a card of coin on 2": { 2: { gain: ["coin", "coin"] } },
      "move a check for coin from 5 to 6": { 6: { skip: 1, need: ["coin"] } },
      "add a missed turn on 6": { 6: { skip: 2 } },
      "move a roll again from 7 to 8": { 8: { again: true } },
    });
    const removals = [
      "the arrow from 9 to 3",
      "a card of coin from 2",
      "a check for coin from 5",
      "a missed turn from 6",
      "a roll again from 7",
    ];
    expect(removals.map((what) => Object.values(edits.get(`remove ${what}`)))).toEqual(
      removals.map(() => [{}]),
    );
  });

  test("gives intervals where cards pile up, and other games bear them out", async () => {
    const board = new RaceBoard(RICH_TOLL);
    const { shorter, longer, simulated } = await rankEdits(board, {
      players: 2,
      top: 2,
      seed: 1,
      edit: ["turns"],
    });
    expect([simulated > 0, shorter.length, longer.length]).toEqual([true, 2, 2]);
    for (const { edit, mean, ci95 } of [...shorter, ...longer]) {
      const { rounds } = await wasmEngine.simulate(rewritten(board, [edit]), {
        players: 2,
        games: 500_000,
        seed: 77,
      });
      expect([edit.kind, Math.abs(rounds.mean - mean) < 1.5 * (ci95[1] - ci95[0])]).toEqual(["turns", true]);
    }
  });

  test("is quick where games get stuck for want of a card", async () => {
    const gate = { need: "key", else: { move: -2 } };
    const board = new RaceBoard({ size: 10, dice: "1d2", fields: { 1: { gain: "key" }, 6: gate, 7: gate } });
    const { endless, shorter } = await rankEdits(board, { seed: 1, top: 2, anyEdit: true });
    expect([endless, shorter[0].mean]).toEqual([expect.closeTo(0.664, 3), 1]);
  });

  test("samples the edits of a long track", async () => {
    const { isSample, tried, shorter } = await rankEdits(new RaceBoard({ size: 800, overshoot: "win" }), {
      top: 1,
      anyEdit: true,
    });
    expect([isSample, tried > 3000, shorter[0].mean < 150]).toEqual([true, true, true]);
  });
});

describe("tuning", () => {
  test("gives four players of Bicikljanje 20 rounds with one edit", async () => {
    const tuning = await tuneRace(builtInBoard(), {
      players: 4,
      rounds: 20,
      p95: 40,
      seed: 1,
      anyEdit: true,
    });
    expect([
      tuning.met,
      tuning.edits.length,
      tuning.alternatives.length,
      Math.round(tuning.before.mean / 10),
    ]).toEqual([true, 1, 3, 16]);
    const board = rewritten(builtInBoard(), tuning.edits);
    const { rounds } = await wasmEngine.simulate(board, { players: 4, games: 500_000, seed: 99 });
    expect([Math.abs(rounds.mean - 20) <= 1, rounds.percentiles[95] <= 40, tuning.board.toJSON()]).toEqual([
      true,
      true,
      board.toJSON(),
    ]);
    expect(tuning.after.mean).toBeCloseTo(rounds.mean, 0);
  });

  test("is exact where the board can be solved, and keeps to the edits and fields allowed", async () => {
    const board = new RaceBoard({ size: 21, overshoot: "win", fields: { 8: { arrow: 14 } } });
    const tuning = await tuneRace(board, { players: 2, rounds: 6.4, p95: 12, edit: ["turns"], keep: [5, 6] });
    expect([tuning.met, tuning.edits.length > 1]).toEqual([true, true]);
    for (const { edits, after } of [tuning, ...tuning.alternatives]) {
      const { rounds, winBySeat } = await solveRace(applyEdits(board, edits), { players: 2 });
      expect(after).toMatchObject({
        exact: true,
        mean: near(rounds.mean),
        percentiles: rounds.percentiles,
        winBySeat: winBySeat.map(near),
      });
      expect(edits.filter(({ kind, fields }) => kind !== "turns" || 5 in fields || 6 in fields)).toEqual([]);
    }
  });

  test("gives the same for a seed at any thread count", async () => {
    const options = {
      players: 2,
      rounds: 9,
      seed: 5,
      edit: ["cards"],
      maxEdits: 1,
      keep: [1, 3, 4, 6, 7, 8, 9, 10],
    };
    const [one, three] = await Promise.all(
      [1, 3].map((threads) => tuneRace(new RaceBoard(RICH_TOLL), { ...options, threads })),
    );
    expect([JSON.stringify(one), one.before.exact, one.edits.length]).toEqual([
      JSON.stringify(three),
      false,
      1,
    ]);
  });

  test("ends with the closest board where the goal is out of reach, and makes no game endless", async () => {
    const board = new RaceBoard({ size: 7, dice: "1d2" });
    const { met, before, after, edits } = await tuneRace(board, {
      rounds: 1e6,
      p95: 3e6,
      maxEdits: 3,
      anyEdit: true,
    });
    expect([met, edits.length, after.mean > 3 * before.mean, after.endless]).toEqual([false, 3, true, 0]);
    expect(await tuneRace(board, { rounds: before.mean })).toMatchObject({ met: true, edits: [] });
    expect(await tuneRace(board, { rounds: 2, edit: ["cards"] })).toMatchObject({ met: false, edits: [] });
  });

  test.each([1, 2])("lengthens a game of %i whose strongest edits add endless games", async (players) => {
    const well = { hold: true };
    const board = new RaceBoard({ size: 81, overshoot: "win", fields: { 20: well, 40: well, 60: well } });
    const { met, before, after } = await tuneRace(board, { players, rounds: 28, seed: 1 });
    expect([met, after.endless <= before.endless + 1e-9]).toEqual([true, true]);
  });

  test.each([
    [{}, /rounds/],
    [{ rounds: 5, p95: "9" }, /p95/],
    [{ rounds: 5, edit: ["snakes"] }, /arrows, cards, turns/],
    [{ rounds: 5, keep: [101] }, /0 to 100/],
    [{ rounds: 39, keep: [101] }, /0 to 100/],
    [{ rounds: 5, anyEdit: "yes" }, /anyEdit/],
    [{ rounds: 5, players: [] }, /players/],
    [{ rounds: 5, players: [2, 0] }, /players/],
    [{ rounds: 5, engine: "ts" }, /engine/],
  ])("refuses %j", async (options, message) => {
    const error = await tuneRace(chutes, options).catch((it) => it);
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
  });
});
