import { builtInBoard, DiceRoller, playersTogether, RaceBoard, RaceGame, RacePlayer } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardsWithEveryKey, repeated } from "../../../../test/support/boards.ts";
import {
  afterMissing,
  afterRoll,
  naiveFewestRolls,
  naiveGraph,
  naiveOdds,
  naiveRolls,
  newGame,
} from "../../../../test/support/naive-race.ts";
import { Lottery } from "../../../core-ts/src/race/lottery.ts";
import { batchOf } from "../../../core-ts/src/race/simulation/options.ts";
import { chooseKernel, kernelInputOf } from "../../src/race/play.ts";
import { agreed, ENGINES, solveRace } from "../engines.ts";

const drawWith = (roller) => (deck) =>
  roller.draw({ lottery: new Lottery(deck.map(({ weight = 1 }) => weight)) });
const lengthsIn = (histogram) => histogram.flatMap(([length, times]) => repeated(length, times));
const rising = (numbers) => numbers.toSorted((a, b) => a - b);

function naiveRun(definition, board, { games, seed, maxRolls, players }) {
  const totals = { landings: repeated(0, board.size), failedChecks: repeated(0, board.size) };
  const roller = new DiceRoller(board.dice, seed);
  const won = [];
  for (let index = 0; index < games; index++) {
    roller.startGame(index);
    let [game, rolls, turns, missed, met] = [newGame(definition, players), 0, 0, 0, 0];
    const hear = (kind, field) => (kind === "meetings" ? met++ : totals[kind][field]++);
    while (game.winner === undefined && rolls < maxRolls && missed < 500) {
      turns += Number(!game.again);
      const afterMiss = afterMissing(definition, game);
      const roll = afterMiss && players === 1 ? undefined : roller.roll();
      [rolls, missed] = afterMiss ? [rolls, missed + 1] : [rolls + 1, 0];
      game = afterMiss ?? afterRoll(definition, game, roll, drawWith(roller), hear);
    }
    if (game.winner !== undefined) won.push({ rolls, turns, met });
  }
  const meetings = won.length > 0 ? won.reduce((sum, { met }) => sum + met, 0) / won.length : null;
  return {
    totals,
    meetings,
    rolls: rising(won.map((it) => it.rolls)),
    turns: rising(won.map((it) => it.turns)),
  };
}

const kernelOf = (board, options) => chooseKernel(kernelInputOf(board.steps, batchOf(board, options))).name;

const FOR_PACKED = {
  skills: 2,
  maxSize: 40,
  overshoot: "win",
  without: ["againOn", "again", "skip", "hold", "chance", "choose", "handLimit"],
};

test.each([
  ["playInStep", { skills: 2 }, { players: 1 }],
  ["playInStep", { skills: 2 }, { players: 1, visits: true }],
  ["playInStep", { skills: 2 }, {}],
  ["playInStep", { skills: 1 }, { visits: true }],
  ["playInStep", { skills: 0 }, {}],
  ["playMultiRolls", { skills: 0, without: ["chance", "choose"] }, { players: 1 }],
  ["playMultiRolls", { skills: 0, without: ["chance", "choose"] }, { players: 1, visits: true }],
  ["playPacked", FOR_PACKED, { players: 1 }],
  ["playPacked", FOR_PACKED, { players: 1, visits: true }],
])("both engines play as the naive rules do, through %s, on %j with %j", async (kernel, kind, fixed) => {
  const runs = fc.record({
    games: fc.integer({ min: 1, max: 40 }),
    seed: fc.maxSafeNat(),
    maxRolls: fc.integer({ min: 1, max: 80 }),
    players: fc.integer({ min: 2, max: 5 }),
  });
  let reached = 0;
  await fc.assert(
    fc.asyncProperty(
      boardsWithEveryKey(kind),
      runs,
      fc.constantFrom(1, 1, 2),
      async (definition, run, threads) => {
        const board = new RaceBoard(definition);
        const options = { ...run, ...fixed };
        const result = await agreed(
          (engine, how) => engine.simulate(board, { ...options, ...how }),
          [threads],
        );
        const naive = naiveRun(definition, board, {
          ...options,
          players: playersTogether(board, options.players),
        });
        expect(lengthsIn(result.histogram)).toEqual(naive.rolls);
        expect(lengthsIn(result.turnTotals?.histogram ?? result.histogram)).toEqual(naive.turns);
        expect(result.meetings).toBe(naive.meetings);
        expect(result.visitTotals).toEqual(options.visits && naive.totals);
        reached += Number(kernelOf(board, options) === kernel);
      },
    ),
    { numRuns: 120 },
  );
  expect(reached).toBeGreaterThan(15);
});

/** Chains of two checks all along a track, with cards to pass some. */
const tolls = (size, skills) => {
  const name = (number) => `skill${number % skills}`;
  const fieldAt = (at) =>
    at % 9 === 0 && at < size - 4
      ? { need: name(at), arrow: at + 2 }
      : at % 9 === 2 && at > 9
        ? { need: name(at + 1) }
        : { gain: [name(at), name(at + 1)] };
  return {
    size,
    overshoot: "bounce",
    fields: Object.fromEntries(Array.from({ length: size - 2 }, (_, at) => [at + 1, fieldAt(at + 1)])),
  };
};
const inns = (size, skip, start = 0) => ({
  size,
  start,
  occupied: "swap",
  againOn: [6],
  fields: { [start + 3]: { skip }, [start + 8]: { hold: true }, [size - 2]: { hold: true } },
});

test.each(
  [
    ["playPacked", tolls(100, 7), 1],
    ["playPacked", { ...tolls(128, 3), dice: "2d6" }, 1],
    ["playCards", tolls(129, 3), 1],
    ["playCards", tolls(100, 8), 1],
    ["playMultiRolls", inns(30, 127), 1],
    ["playInStep", inns(30, 128), 1],
    ["playInStep", inns(255, 31), 2],
    ["playInStep", inns(30, 2), 64],
    // Dice that fall in too many ways to be rolled with one draw.
    ["playInStep", { ...builtInBoard("goose").toJSON(), dice: "4d5" }, 3],
    [
      "playInStep",
      { ...builtInBoard("goose").toJSON(), dice: { weights: [0, 301, 7, 50, 0, 0, 0, 0, 90] } },
      3,
    ],
    ["playInStep", inns(256, 31), 2],
    ["playInStep", inns(30, 32), 3],
    ["playInStep", inns(30, 2), 246],
    ["playInStep", inns(30, 2), 247],
    ["playInStep", inns(65_534, 2, 65_500), 2],
    ["playWholeGames", inns(65_535, 2, 65_500), 2],
    ["playInStep", inns(65_526, 2, 65_500), 1],
    ["playCards", inns(65_527, 2, 65_500), 1],
  ].map((row, at) => [row[0], at, ...row.slice(1)]),
)("%s takes the board at the edge of its range (%i)", async (kernel, _, definition, players) => {
  const board = new RaceBoard(definition);
  const options = { games: 300, seed: 1, maxRolls: 3000, players };
  const { finished } = await agreed((engine, how) => engine.simulate(board, { ...options, ...how }), [1]);
  expect([kernelOf(board, options), finished > 0]).toEqual([kernel, true]);
});

test("stopping stuck games early changes no result, in full lanes either", async () => {
  const kinds = fc.oneof(
    boardsWithEveryKey({ skills: 0, maxSize: 8 }),
    boardsWithEveryKey({ skills: 1, maxSize: 8 }),
  );
  await fc.assert(
    fc.asyncProperty(
      kinds,
      fc.integer({ min: 1, max: 3 }),
      fc.boolean(),
      async (definition, players, visits) => {
        const board = new RaceBoard(definition);
        const run = { games: 2000, maxRolls: 250, seed: 3, players, visits };
        const stopped = await agreed((engine) => engine.simulate(board, run), [1]);
        // Runs this small are played without a look for stuck games.
        let finished = 0;
        for (let index = 1; index <= 50; index++)
          finished += (await ENGINES[0].simulate(board, { ...run, shard: { index, count: 50 } })).finished;
        expect(stopped.finished).toBe(finished);
      },
    ),
    { numRuns: 40 },
  );
});

test("a game that is played by hand follows the naive rules", () => {
  fc.assert(
    fc.property(
      boardsWithEveryKey(),
      fc.integer({ min: 1, max: 4 }),
      fc.nat(),
      (definition, players, seed) => {
        const board = new RaceBoard(definition);
        const [own, naive] = [0, 0].map(() => new DiceRoller(board.dice, seed));
        const game = new RaceGame(board, players);
        let expected = newGame(definition, players);
        for (let rolls = 0; rolls < 40 && !game.stuck; rolls++) {
          expect(game.next).toBe(expected.seat);
          game.play(own.roll(), (cards) => drawWith(own)(cards) + 1);
          expected = afterRoll(definition, expected, naive.roll(), drawWith(naive));
          expect(game.winner).toBe(expected.winner ?? null);
          if (game.winner !== null) break;
          for (let missed = 0; missed < 500; missed++)
            expected = afterMissing(definition, expected) ?? expected;
          const hands = game.players.map(({ cards }) =>
            Object.entries(cards)
              .flatMap((pair) => repeated(...pair))
              .sort(),
          );
          expect(game.players.map(({ field }, at) => [field, hands[at]])).toEqual(
            expected.players.map((it) => [it.field, it.cards]),
          );
          expect(game.stuck).toBe(afterMissing(definition, expected) !== undefined);
        }
      },
    ),
    { numRuns: 300 },
  );
});

test("the search finds as few rolls as the naive rules allow, and they win", async () => {
  let found = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(boardsWithEveryKey(), boardsWithEveryKey({ without: ["chance", "choose"] })),
      async (definition) => {
        const board = new RaceBoard(definition);
        const result = await agreed((engine) => engine.findShortestGame(board, { maxStates: 3000 }), [1]);
        const graph = naiveGraph(definition, 1, naiveRolls(definition.dice), 150);
        if (graph) expect(result.rolls?.length).toBe(naiveFewestRolls(graph));
        if (result.status !== "found") return;
        const [player, draws] = [new RacePlayer(board), [...(result.draws ?? [])]];
        for (const roll of result.rolls) player.play(roll, () => draws.shift());
        expect([player.finished, draws]).toEqual([true, []]);
        found += Number(graph !== undefined);
      },
    ),
    { numRuns: 300 },
  );
  expect(found).toBeGreaterThan(50);
});

test.each([1, 2, 3])("the solver gives the naive odds of %i", async (players) => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      fc
        .constantFrom(0, 1)
        .chain((skills) => boardsWithEveryKey({ skills, maxSize: [0, 12, 8, 5][players] })),
      async (definition) => {
        const board = new RaceBoard(definition);
        const graph = naiveGraph(definition, players, naiveRolls(definition.dice), 250);
        const naive = graph && naiveOdds(graph, players, 600);
        if (!naive) return;
        const solution = await solveRace(board, { players, maxStates: 100_000 }).catch((error) => {
          // One player alone can gather cards that company keeps from them.
          if (players === 1 || !/pile up/.test(error.message)) throw error;
        });
        if (!solution) return;
        const { rounds, winBySeat, turns, mean } = solution;
        const close = (value) => expect.closeTo(value, 7);
        expect([1 - rounds.endless, winBySeat]).toEqual([close(naive.ends), naive.winBySeat.map(close)]);
        if (naive.ends > 0)
          expect([rounds.mean, rounds.stdDev ** 2]).toEqual([
            close(naive.rounds),
            expect.closeTo(naive.variance, 5),
          ]);
        if (turns === null || players === 1) {
          expect(solution.min ?? undefined).toBe(naiveFewestRolls(graph));
          expect(mean).toEqual(naive.ends > 1 - 1e-9 ? close(naive.rolls) : null);
        }
        compared++;
      },
    ),
    { numRuns: 120 },
  );
  expect(compared).toBeGreaterThan(30);
});

const chutes = builtInBoard("chutes-and-ladders");
const cherries = new RaceBoard({ size: 11, dice: { faces: [1, 2, 3, 4, -2, -2, -10] }, overshoot: "win" });
const [forest, goose] = [builtInBoard("forest-walk"), builtInBoard("goose")];

describe.each(
  [
    ["Chutes and Ladders", chutes, 2, { rounds: 26.330956642 }],
    [
      "the same, again on 6",
      chutes.withRules({ againOn: [6] }),
      2,
      { turns: 32.799361786, rounds: 21.904385578, seats: [0.5093265372] },
    ],
    ["Hi Ho! Cherry-O", cherries, 1, { turns: 15.801979299, median: 12 }],
    [
      "a gate",
      new RaceBoard({
        size: 21,
        overshoot: "win",
        fields: { 3: { gain: "key" }, 10: { stop: true, need: "key" } },
      }),
      1,
      { turns: 17.975078331 },
    ],
    [
      "a choice of dice",
      chutes.withRules({ dice: { choose: ["1d4", "1d6", "1d8"] } }),
      1,
      { turns: 38.958423877 },
    ],
    ["the ferry", builtInBoard("ferry"), 1, { turns: 20.939941895 }],
    ["the ferry", builtInBoard("ferry"), 2, { rounds: 18.028936752 }],
    ["Forest walk", forest, 1, { turns: 9.526957695 }],
    ["Forest walk", forest, 2, { rounds: 8.377711701, seats: [0.531891583] }],
    ["Forest walk", forest, 3, { rounds: 7.822674302, seats: [0.3656922008] }],
    [
      "the Goose",
      goose,
      2,
      { rounds: 19.87607821, seats: [0.3936251374, 0.3799853121], endless: 0.2263895505, states: 4320 },
    ],
    [
      "the Goose",
      goose,
      3,
      { rounds: 19.907212079, seats: [0.3459598047, 0.3328994094, 0.3211407859], states: 290_965 },
    ],
    [
      "the Goose",
      goose,
      4,
      { seats: [0.2669459677, 0.2547074306, 0.2440832869, 0.2342633147], isTooLarge: true },
    ],
  ].map(([name, board, players, known]) => [name, players, board, known]),
)("%s for %i", (_, players, board, known) => {
  const { seats = [], endless = 0 } = known;
  const units = ["turns", "rounds"].filter((unit) => unit in known);

  test("is solved to the known digits", async () => {
    if (known.isTooLarge) {
      const solving = solveRace(board, { players, maxStates: 20_000 });
      return expect(solving).rejects.toThrow(/players who meet.*use simulate/);
    }
    const solution = await solveRace(board, { players });
    for (const unit of units) expect(solution[unit].mean).toBeCloseTo(known[unit], 8);
    for (const [seat, chance] of seats.entries()) expect(solution.winBySeat[seat]).toBeCloseTo(chance, 9);
    expect(solution.rounds.endless).toBeCloseTo(endless, 9);
    expect([solution.states, solution.rounds.median]).toEqual([
      known.states ?? solution.states,
      known.median ?? solution.rounds.median,
    ]);
    expect(solution.turns === null).toBe(board.playersMeet && players > 1);
  });

  test("is simulated alike on both engines, within twice its intervals", async () => {
    const result = await agreed(
      (engine, how) => engine.simulate(board, { games: 40_000, seed: 1, players, ...how }),
      [2],
    );
    const expectWithin = ([low, high], value) =>
      expect(Math.abs((low + high) / 2 - value)).toBeLessThan(high - low);
    for (const unit of units) expectWithin(result[unit].ci95, known[unit]);
    for (const [seat, chance] of seats.entries()) expectWithin(result.winBySeatCi95[seat], chance);
    expect(Math.abs(result.rounds.endless - endless)).toBeLessThanOrEqual(endless / 25);
  });
});

test.each([
  [{ size: 11, overshoot: "win", dice: { weights: [1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 3] } }, 3.430818],
  [{ size: 16, dice: { faces: [0, 1, 2, 3, 4], weights: [1, 4, 6, 4, 1] } }, 9.867847],
])("%j takes %d rolls", async (definition, mean) => {
  expect((await solveRace(new RaceBoard(definition))).mean).toBeCloseTo(mean, 6);
});
