import { builtInBoard, LimitError, playTurn, precisionOf, RaceBoard } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { agreed, solveRace } from "../engines.ts";

const run = (board, options, threads = [1, 2]) =>
  agreed((engine, how) => engine.simulate(board, { seed: 2, ...options, ...how }), threads);

describe("a turn that never ends", () => {
  // From field 2 on, every roll comes back to it for another. A first roll of 1 escapes.
  const fields = { 1: { arrow: 5 }, 2: { again: true }, 3: { arrow: 2 }, 4: { arrow: 2 } };
  const board = new RaceBoard({ size: 7, dice: "1d2", overshoot: "win", fields });

  test("is stopped at once for one player", async () => {
    expect((await run(board, { games: 500, maxRolls: 1e15 })).turns.endless).toBeCloseTo(0.5, 1);
    expect((await solveRace(board)).turns).toMatchObject({ mean: 2, endless: 0.5 });
  });

  test("keeps the other players from theirs", async () => {
    const { winBySeat, rounds } = await solveRace(board, { players: 2 });
    expect([winBySeat, rounds.endless]).toEqual([[expect.closeTo(0.25, 12), 0], 0.75]);
    expect((await run(board, { games: 500, players: 2, maxRolls: 1e15 })).rounds.endless).toBeCloseTo(
      0.75,
      1,
    );
  });

  test("is also stopped in a run too short to play in step", async () => {
    expect((await run(board, { games: 7, players: 2, maxRolls: 1e15 }, [1])).unfinished).toBeGreaterThan(0);
  });
});

test("players who are all held are stopped at once", async () => {
  for (const visits of [false, true]) {
    const { rounds } = await run(builtInBoard("goose"), { games: 2000, players: 2, maxRolls: 1e15, visits });
    expect(rounds.endless).toBeCloseTo(0.226, 1);
  }
});

const GATE = { need: "key", else: { move: -2 } };

test.each([
  ["a card that was missed", { size: 10, dice: "1d2", fields: { 1: { gain: "key" }, 6: GATE, 7: GATE } }, 1],
  ["players who bump each other", { size: 4, dice: "1d1", occupied: "bump" }, 2],
])("games that are stuck by %s stop at the horizon, with the same result", async (_, definition, players) => {
  const board = new RaceBoard(definition);
  const played = await run(board, { games: 1200, players, maxRolls: 500 }, []);
  const stopped = await run(board, { games: 1200, players, maxRolls: 1e15 });
  expect([stopped, played.unfinished > 0]).toEqual([{ ...played, maxRolls: 1e15 }, true]);
});

test("the solver refuses where turns to miss pile up too high to cut off", async () => {
  const fields = { 2: { chance: [{ skip: 1, move: 1, weight: 1e6 }, {}] }, 3: { move: -1 } };
  await expect(solveRace(new RaceBoard({ size: 6, fields }))).rejects.toThrow(/turns to miss pile up/);
});

test("a roll that chance would take for ever to end is given up", async () => {
  const decks = { luck: [{ chance: "luck", weight: 4e9 }, {}] };
  const board = new RaceBoard({
    size: 3,
    dice: "1d2",
    overshoot: "win",
    decks,
    fields: { 1: { chance: "luck" } },
  });
  for (const rules of [{}, { occupied: "bump" }]) {
    const { finished, unfinished } = await run(board.withRules(rules), { games: 24, players: 2 }, [1]);
    expect([finished > 0, unfinished > 0]).toEqual([true, true]);
  }
  expect(() => playTurn(board, 0, 1, {}, () => 1)).toThrow(LimitError);
  expect((await solveRace(board)).finishProbability).toBe(1);
});

test("a loop of draws that gives cards lets the search take as many as it needs", async () => {
  const decks = { luck: [{ gain: "coin", chance: "luck" }, {}] };
  const board = new RaceBoard({
    size: 4,
    dice: "1d1",
    decks,
    fields: { 1: { chance: "luck" }, 2: { need: ["coin", "coin", "coin"] } },
  });
  expect(await agreed((engine) => engine.findShortestGame(board), [1])).toMatchObject({
    rolls: [1, 1, 1],
    draws: [1, 1, 1, 2],
  });
});

test.each([{}, { occupied: "swap" }])(
  "turns too many for the histogram are counted, with %j",
  async (rules) => {
    const fields = Object.fromEntries(Array.from({ length: 38 }, (_, at) => [at + 1, { skip: 1000 }]));
    const board = new RaceBoard({ size: 40, dice: "1d2", overshoot: "win", fields, ...rules });
    const { turnTotals } = await run(board, { games: rules.occupied ? 5 : 600, players: 2 }, [1]);
    expect(turnTotals.histogram.at(-1)[0]).toBeGreaterThan(2 ** 14);
  },
);

test("many players play whole games, up to a limit", async () => {
  const goose = builtInBoard("goose");
  expect((await run(goose, { games: 20, players: 1000 }, [1])).finished).toBe(20);
  await expect(run(goose, { players: 1001 })).rejects.toThrow(LimitError);
});

test("long whole games have the rounds and seats that their turns give", async () => {
  // Each roll finishes with a chance of 1 in 100,000, so the solver's tail is in wide bins.
  const board = new RaceBoard({
    size: 3,
    dice: { weights: [99_999, 1] },
    overshoot: "win",
    fields: { 1: { arrow: 0 } },
  });
  const [apart, together] = await Promise.all(
    [board, board.withRules({ occupied: "bump" })].map((it) => solveRace(it, { players: 3 })),
  );
  const ends = 1 - (1 - 1e-5) ** 3;
  for (const { rounds, winBySeat } of [apart, together]) {
    expect([rounds.mean * ends, (rounds.stdDev * ends) / Math.sqrt(1 - ends)]).toEqual([
      expect.closeTo(1, 9),
      expect.closeTo(1, 8),
    ]);
    expect(rounds.median).toBe(Math.ceil(Math.log(0.5) / Math.log1p(-ends)));
    expect(winBySeat).toEqual(
      [0, 1, 2].map((seat) => expect.closeTo((1e-5 * (1 - 1e-5) ** seat) / ends, 10)),
    );
  }
});

describe("a precision", () => {
  test.each([
    ["chutes-and-ladders", undefined],
    ["chutes-and-ladders", 4],
    ["goose", 2],
  ])("is reached alike everywhere on %s for %s, with few games to spare", async (name, players) => {
    const board = builtInBoard(name);
    const result = await run(board, { precision: 0.01, players }, [1, 3]);
    expect([precisionOf(result) <= 0.01, precisionOf(result) > 0.009]).toEqual([true, true]);
    expect(await run(board, { games: result.games, players }, [])).toEqual(result);
  });

  test("ends at the most games, or where none finishes", async () => {
    expect((await run(builtInBoard("goose"), { precision: 1e-6, games: 1500 })).games).toBe(1500);
    expect(await run(new RaceBoard({ size: 4, dice: "2d1" }), { precision: 0.1 })).toMatchObject({
      games: 1000,
      finished: 0,
    });
    await expect(run(builtInBoard(), { precision: 1e-9 })).rejects.toThrow(/about 10\^1[89] games/);
    await expect(run(builtInBoard(), { precision: 0.1, shard: { index: 1, count: 2 } })).rejects.toThrow(
      /shard/,
    );
  });

  test("of the rounds holds the exact mean about 95 times in 100", async () => {
    const board = builtInBoard("chutes-and-ladders").withRules({ dice: "2d6", againOn: [12] });
    const { mean } = (await solveRace(board, { players: 3 })).rounds;
    let covered = 0;
    for (let seed = 0; seed < 200; seed++) {
      const [low, high] = (await run(board, { games: 400, players: 3, seed }, [])).rounds.ci95;
      covered += Number(low <= mean && mean <= high);
    }
    expect([covered > 178, covered < 199]).toEqual([true, true]);
  });
});
