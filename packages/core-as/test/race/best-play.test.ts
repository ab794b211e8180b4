import { builtInBoard, InputError, LimitError, RaceBoard, referenceEngine } from "@korak/core-ts";
import { bestPlayOn, weighOptionsOn } from "@korak/solver";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardsWithEveryKey, repeated } from "../../../../test/support/boards.ts";
import {
  naiveAgainstRandom,
  naiveFewestTurns,
  naiveFinishing,
  naiveLead,
  naiveMoments,
} from "../../../../test/support/naive-best.ts";
import { wasmEngine } from "../../src/node.ts";
import { solveRace } from "../engines.ts";

const boardOf = (it) => (it instanceof RaceBoard ? it : new RaceBoard(it));
const best = (board, options = {}) => bestPlayOn(wasmEngine, boardOf(board), options);
const weigh = (board, position) => weighOptionsOn(wasmEngine, boardOf(board), position);
const near = (numbers, digits = 9) => numbers.map((it) => expect.closeTo(it, digits));
const figures = ({ winBySeat, againstRandom }) => [...winBySeat, ...againstRandom];

async function forTwo(board) {
  const fast = await best(board, { players: 2 });
  expect(figures(await bestPlayOn(referenceEngine, boardOf(board), { players: 2 }))).toEqual(
    near(figures(fast)),
  );
  return fast;
}

const ferry = builtInBoard("ferry");
const STAY = { faces: [0] };

describe("the known answers", () => {
  test("Chutes and Ladders with three dice to pick from", async () => {
    const board = builtInBoard("chutes-and-ladders").withRules({ dice: { choose: ["1d4", "1d6", "1d8"] } });
    const { mean, atRandom } = await best(board);
    expect([mean, atRandom]).toEqual(near([22.29730902, 38.958423877], 7));
  });

  test("the ferry", async () => {
    const { mean, atRandom, neverBest, policy } = await best(ferry);
    expect([mean, atRandom]).toEqual(near([12.248992495, 20.939941895], 8));
    expect(neverBest).toEqual([{ field: 21, option: "Keep to the bank" }]);
    expect(policy[0]).toMatchObject({ field: 0, cards: {}, choice: "dice", best: "d6" });
    expect(policy[0].options[1]).toEqual({ name: "d6", worth: expect.closeTo(mean, 9), isBest: true });
    const known = [0.518083812, 0.481916188, 0.819268449, 0.800963825];
    expect(figures(await forTwo(ferry))).toEqual(near(known, 8));
  });
});

/** Boards with every key and a choice. Some get a die with which a player can stall. */
const withChoices = (options) =>
  fc
    .tuple(boardsWithEveryKey(options), fc.constantFrom(undefined, "1d2", STAY, STAY, { faces: [-1] }))
    .map(([board, extra]) =>
      extra ? { ...board, dice: { choose: [...(board.dice.choose ?? [board.dice]), extra] } } : board,
    )
    .filter((board) => {
      try {
        return new RaceBoard(board).hasChoices;
      } catch (error) {
        // A further roll may make a repeated move go round.
        if (error instanceof InputError) return false;
        throw error;
      }
    });

function positionOf({ game: { players, seat }, roll, draws }) {
  const inTurn = [...players.slice(seat), ...players.slice(0, seat)];
  const counted = (cards) =>
    Object.fromEntries(cards.map((it) => [it, cards.filter((c) => c === it).length]));
  return {
    players: inTurn.map(({ field, cards, miss }) => ({ field, cards: counted(cards), turnsToMiss: miss })),
    roll,
    draws: draws?.map((place) => place + 1),
  };
}

/** The last is the furthest into the game. */
const lastPick = (moments) => moments.findLast(({ options }) => options.length > 1);

test("one player's best play is that of a naive value iteration", async () => {
  const seen = { sure: 0, unsure: 0, betterThanRandom: 0, weighed: 0 };
  await fc.assert(
    fc.asyncProperty(withChoices({ maxSize: 9 }), async (board) => {
      const moments = naiveMoments(board, 1, 250);
      const finishing = moments && naiveFinishing(moments);
      if (!finishing) return;
      const { mean, atRandom, finishProbability } = await best(board);
      expect(finishProbability).toBeCloseTo(finishing.start, 8);
      expect(mean === null).toBe(finishing.start < 1 - 1e-8);
      if (mean === null) seen.unsure++;
      const turns = mean !== null && naiveFewestTurns(moments);
      if (!turns) return;
      expect(mean).toBeCloseTo(turns.start, 7);
      seen.sure++;
      const random = await solveRace(new RaceBoard(board));
      expect(atRandom).toEqual(random.mean === null ? null : expect.closeTo(random.turns.mean, 6));
      seen.betterThanRandom += atRandom > mean + 0.01;

      const moment = lastPick(moments);
      if (!moment) return;
      const worths = turns.optionsOf(moment).map((it) => (it > 1e6 ? null : expect.closeTo(it + 1, 5)));
      expect((await weigh(board, positionOf(moment))).options.map(({ worth }) => worth)).toEqual(worths);
      seen.weighed++;
    }),
    { numRuns: 150 },
  );
  expect(Object.entries(seen).filter(([, count]) => count < 5)).toEqual([]);
});

test("two players' best play is that of a naive value iteration, on both engines", async () => {
  const seen = { alwaysEnds: 0, endless: 0, meets: 0, picksInRoll: 0 };
  await fc.assert(
    fc.asyncProperty(withChoices({ skills: 1, maxSize: 7, handLimit: 1 }), async (board) => {
      const moments = naiveMoments(board, 2, 400);
      const lead = moments && naiveLead(moments);
      if (!lead) return;
      const { winBySeat, againstRandom } = await forTwo(board);
      expect(winBySeat[0] - winBySeat[1]).toBeCloseTo(lead.start, 7);
      for (const seat of [0, 1]) {
        const naive = naiveAgainstRandom(moments, seat);
        if (naive) expect(againstRandom[seat]).toBeCloseTo(naive.start, 7);
      }
      seen[winBySeat[0] + winBySeat[1] > 1 - 1e-9 ? "alwaysEnds" : "endless"]++;
      seen.meets += board.occupied !== undefined;

      const moment = lastPick(moments);
      if (!moment) return;
      const leads = lead.optionsOf(moment).map((it) => (moment.game.seat === 0 ? it : -it));
      const { options } = await weigh(board, positionOf(moment));
      for (const [at, { isBest }] of options.entries()) {
        const loss = Math.max(...leads) - leads[at];
        if (loss < 1e-12 || loss > 1e-6) expect(isBest).toBe(loss < 1e-12);
      }
      seen.picksInRoll += moments.some(({ draws, options }) => draws && options.length > 1);
    }),
    { numRuns: 80 },
  );
  expect(Object.entries(seen).filter(([, count]) => count < 3)).toEqual([]);
});

test("a choice between equal dice leaves the exact odds, on larger boards with every key", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(boardsWithEveryKey({ skills: 0, without: ["choose"] }), async (board) => {
      const odds = await solveRace(new RaceBoard(board), { players: 2, maxStates: 2000 }).catch(() => {});
      if (!odds || odds.rounds.mean > 100) return;
      const chosen = { ...board, dice: { choose: [board.dice, board.dice] } };
      expect(figures(await forTwo(chosen))).toEqual(near([...odds.winBySeat, ...odds.winBySeat], 8));
      compared++;
    }),
    { numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(30);
});

describe("a player who can stall", () => {
  test.each([
    ["for whole turns", { dice: { choose: [STAY, "1d1"] } }],
    ["by rolling again", { dice: { choose: [STAY, "1d1"] }, againOn: [0] }],
    ["within one roll", { dice: "1d1", fields: { 2: { choose: [{ move: -1 }, {}] }, 1: { move: 1 } } }],
  ])("%s does not, unless that saves a lost game", async (how, rules) => {
    const board = { size: 5, ...rules };
    const { mean, policy } = await best(board);
    expect(mean).toBe(how === "within one roll" ? 3 : 4);
    expect(policy.map((entry) => entry.best)).not.toContain(policy[0].options[0].name);
    // The second seat can keep the turn for ever in the last two.
    const { winBySeat } = await forTwo(board);
    expect(winBySeat).toEqual(near(how === "for whole turns" ? [1, 0] : [0, 0]));
  });

  test("gains nothing from a gamble whose loss comes late", async () => {
    // Whoever dares wins at once or is sent to a trap, and the other then has time to try as often as they need.
    const gamble = { chance: [{ arrow: 3 }, { skip: 9, arrow: 0, weight: 2 }] };
    const board = { size: 4, dice: { choose: [STAY, "1d1"] }, fields: { 1: gamble } };
    const { winBySeat } = await forTwo(board);
    expect(winBySeat[0] - winBySeat[1]).toBeCloseTo(naiveLead(naiveMoments(board, 2, 2000)).start, 8);
  });

  test("keeps no lead that rests on a stall alone", async () => {
    const fields = { 1: { chance: [{ arrow: 4 }, { arrow: 2, weight: 3 }] }, 2: { hold: true } };
    const board = { size: 5, dice: { choose: [STAY, "1d1"] }, fields };
    const { winBySeat } = await forTwo(board);
    expect(winBySeat[0] - winBySeat[1]).toBeCloseTo(naiveLead(naiveMoments(board, 2, 2000)).start, 8);
  });
});

test("where no play makes sure of finishing, the best chance is found", async () => {
  const dare = (weight) => ({ label: `${weight} to 1`, chance: [{ arrow: 3, weight }, { arrow: 2 }] });
  const fields = { 1: { choose: [dare(1), dare(3)] }, 2: { arrow: 0, need: "key", else: {}, hold: true } };
  const { mean, finishProbability, policy } = await best({ size: 4, dice: "1d1", fields });
  expect([mean, finishProbability]).toEqual([null, 0.75]);
  expect(policy).toMatchObject([
    { best: "3 to 1", options: [{ worth: null, finishProbability: 0.5 }, { finishProbability: 0.75 }] },
  ]);
});

test("a board that chance would hardly ever finish is easy at best", async () => {
  const fork = { choose: [{ arrow: 0 }, {}] };
  const fields = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [at + 1, fork]));
  const { mean, atRandom } = await best({ size: 62, dice: "1d1", fields });
  expect([mean, atRandom / 2 ** 60]).toEqual(near([61, 2]));
});

test("long games settle", async () => {
  const fields = { 8: { chance: [{ arrow: 0, weight: 2000 }, {}], stop: true } };
  const board = { size: 12, dice: "1d3", occupied: "swap", fields };
  const { winBySeat } = await solveRace(new RaceBoard(board), { players: 2 });
  const chosen = await forTwo({ ...board, dice: { choose: ["1d3", "1d3"] } });
  expect(figures(chosen)).toEqual(near([...winBySeat, ...winBySeat], 8));
});

describe("piles", () => {
  const fields = { 2: { gain: "key" }, 4: { need: "key", else: { skip: 1 } }, 6: { arrow: 0 } };
  const board = { size: 9, dice: { choose: ["1d2", "1d4"] }, occupied: "bump", fields };
  // A check that nobody comes to keeps the cut above the hand limit.
  const never = { gain: "x", need: "x", else: { need: repeated("key", 30) } };
  const uncut = { ...board, handLimit: 30, fields: { ...fields, 1: never } };

  test("are cut where a larger hand limit would change nothing", async () => {
    const [cut, limited] = [await best(board), await best(uncut)];
    expect([cut.mean, cut.atRandom]).toEqual(near([limited.mean, limited.atRandom]));
    expect(cut.states).toBeLessThan(limited.states);
    for (const { field, cards, options } of cut.policy) {
      const same = limited.policy.find((it) => it.field === field && it.cards.key === cards.key);
      expect(options.map(({ worth }) => worth)).toEqual(
        near(
          same.options.map(({ worth }) => worth),
          8,
        ),
      );
    }
  });

  test("are cut for two players", async () => {
    const limited = await best(uncut, { players: 2 });
    expect(figures(await best(board, { players: 2 }))).toEqual(near(figures(limited)));
  });

  test("count in a position with more cards than a game would gather", async () => {
    const toll = { need: "coin", else: { skip: 5 }, chance: [{ arrow: 0, weight: 9 }, {}] };
    const board = { size: 3, dice: { choose: ["1d1", STAY] }, fields: { 1: toll } };
    const { options } = await weigh(board, { players: [{ field: 0, cards: { coin: 1000 } }] });
    expect(options[0].worth).toBeCloseTo(11, 7);
  });

  test("that matter at any height are refused", async () => {
    const chance = [{ arrow: 2, weight: 1e6 }, {}];
    const toll = { need: "coin", else: { skip: 5, chance }, chance };
    const fields = { 1: { choose: [{ gain: "coin", arrow: 1 }, {}] }, 3: toll };
    await expect(best({ size: 5, dice: "1d1", fields }, { maxStates: 500 })).rejects.toThrow(/pile up/);
  });
});

test("a board without choices has its exact odds", async () => {
  const chutes = builtInBoard("chutes-and-ladders");
  const mean = expect.closeTo(39.2251223082, 8);
  expect(await best(chutes)).toMatchObject({ mean, atRandom: mean, policy: [] });
  const { winBySeat } = await solveRace(chutes, { players: 2 });
  expect(await best(chutes, { players: 2 })).toMatchObject({ winBySeat, againstRandom: winBySeat });
});

test("limits and bad positions are named", async () => {
  await expect(best(ferry, { players: 3 })).rejects.toThrow(/one or two players, not 3; use simulate/);
  for (const players of [1, 2])
    await expect(best(ferry, { players, maxStates: 50 })).rejects.toThrow(LimitError);
  for (const [position, message] of [
    [{ players: [{ field: 30 }] }, /nobody plays on field 30/],
    [{ players: [] }, /number of players/],
    [{ players: [{ field: 0, cards: { coin: -1 } }] }, /"coin" cards/],
    [{ players: [{ field: 0 }], roll: 7 }, /cannot show/],
    [{ players: [{ field: 0 }], roll: 1 }, /nothing to pick/],
    [{ players: [{ field: 0 }], roll: 5, draws: [3] }, /from 1 to 2/],
    [{ players: [{ field: 20 }], roll: 1, draws: [1] }, /nothing to pick/],
  ])
    await expect(weigh(ferry, position)).rejects.toThrow(message);
});
