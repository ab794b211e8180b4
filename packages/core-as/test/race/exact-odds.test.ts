import { builtInBoard, LimitError, RaceBoard, referenceEngine, runToEnd } from "@korak/core-ts";
import { exactLength, solveOn } from "@korak/solver";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boardsWithEveryKey } from "../../../../test/support/boards.ts";
import { playerOf } from "../../../solver/src/whole-games/player.ts";
import { wasmEngine } from "../../src/node.ts";
import { solveRace } from "../engines.ts";

/** One roll from uneven chances in all states or, with `playsOn`, all rolls that may follow it in the turn. */
async function rolledOn(engine, product, threads, playsOn) {
  const { planes, roll } = await engine.preparePlanes(product, { threads });
  let [from, passed, again] = planes;
  // Some tiles are empty, and some chances too small to be carried.
  from.set(
    from.map((_, state) => ((state % product.rests) >> 4 === 1 ? 0 : [1e-40, 1, 0.3, 0, 0.7][state % 5])),
  );
  const rolled = new Float64Array(product.digits);
  for (let rolls = 0; rolls === 0 || (playsOn && from.some((chance) => chance > 1e-14)); rolls++) {
    for (const [digit, chance] of (await roll(from, passed, again, playsOn)).entries())
      rolled[digit] += chance;
    [from, again] = [again, from];
  }
  return [rolled, from, passed, again];
}

async function expectSameRolls(product, threads, playsOn) {
  const expected = await rolledOn(referenceEngine, product, 1, playsOn);
  for (const count of threads) {
    for (const [nth, plane] of (await rolledOn(wasmEngine, product, count, playsOn)).entries())
      expect(plane.findIndex((it, at) => !(Math.abs(it - expected[nth][at]) <= 1e-11 * (1 + it)))).toBe(-1);
  }
}

const mostAgain = ({ digits, starts, to, chances }) =>
  Math.max(
    ...Array.from({ length: digits }, (_, digit) =>
      chances.reduce(
        (sum, it, at) => sum + (at >= starts[digit] && at < starts[digit + 1] && to[at] >= digits ? it : 0),
        0,
      ),
    ),
  );

test("both engines make the same rolls, on boards with every key", async () => {
  const seen = { returns: 0, displaces: 0, playsOn: 0, heldAgain: 0, shortTile: 0, wholeTile: 0 };
  await fc.assert(
    fc.asyncProperty(
      boardsWithEveryKey({ skills: 1 }),
      fc.integer({ min: 2, max: 4 }),
      async (definition, players) => {
        const product = runToEnd(playerOf(new RaceBoard(definition).steps, players, 1, 3000));
        if (!product) return;
        const { digits, rests, to, toIfMet, othersTo, waits } = product;
        const again = mostAgain(product);
        await expectSameRolls(product, [1], false);
        if (again > 0 && again < 0.8) await expectSameRolls(product, [1], true);
        seen.returns += to.some((row, move) => row !== toIfMet[move]);
        seen.displaces += othersTo.some((column) => column >= 0);
        seen.playsOn += again > 0 && again < 0.8;
        seen.heldAgain += again < 0.8 && to.some((row) => waits[row - digits]);
        seen.shortTile += rests % 16 > 0;
        seen.wholeTile += rests >= 48;
      },
    ),
    { numRuns: 400 },
  );
  expect(Object.entries(seen).filter(([, count]) => count < 3)).toEqual([]);
});

test.each(["block", "swap", "bump"])("threads share the rolls where players %s", async (occupied) => {
  const fields = { 3: { skip: 1 }, 7: { hold: true }, 12: { arrow: 2 }, 20: { chance: [{ move: -5 }, {}] } };
  const board = new RaceBoard({ size: 75, dice: { weights: [300, 300, 1] }, againOn: [3], occupied, fields });
  const product = runToEnd(playerOf(board.steps, 3, 1, 1e6));
  expect(product.digits * product.rests).toBeGreaterThan(3 * 2 ** 17);
  for (const playsOn of [false, true]) await expectSameRolls(product, [2, 3], playsOn);
});

function expectAlike(actual, expected) {
  const figures = ({ distribution, turnTotals, ...others }) => ({
    ...others,
    first: distribution.slice(0, 5),
  });
  const near = (value) => {
    if (typeof value === "number") return expect.closeTo(value, 8);
    if (value === null) return null;
    return Array.isArray(value)
      ? value.map(near)
      : Object.fromEntries(Object.entries(value).map(([key, it]) => [key, near(it)]));
  };
  expect(figures(actual)).toEqual(near(figures(expected)));
}

test("the product on both engines has the odds of the listed states", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      boardsWithEveryKey({ skills: 0, maxSize: 8 }),
      fc.integer({ min: 2, max: 3 }),
      async (definition, players) => {
        const board = new RaceBoard(definition);
        const product = board.playersMeet && runToEnd(playerOf(board.steps, players, 8, 1500));
        if (!product || product.cut.some((chance) => chance > 0)) return;
        const fast = await solveRace(board, { players });
        if (fast.rounds.mean > 200) return;
        expectAlike(fast, await solveOn(referenceEngine, board, { players }));
        // With too little room for the product, the states that are reached may still be listed.
        const maxStates = product.digits * product.rests - 1;
        const listed =
          maxStates > 0 && (await solveRace(board, { players, maxStates }).catch((error) => error));
        if (!listed || listed instanceof LimitError) return;
        expectAlike(fast, listed);
        compared++;
      },
    ),
    { numRuns: 200 },
  );
  expect(compared).toBeGreaterThan(25);
});

test("piles in a product are cut high enough", async () => {
  // Nobody is ever on the field that holds, so the players are followed together and yet never affect each other.
  const fields = { 2: { gain: "key" }, 4: { need: "key", else: { skip: 1 } }, 6: { arrow: 0 } };
  const apart = { size: 9, dice: { faces: [2, 3] }, overshoot: "win", fields };
  const together = { ...apart, fields: { ...fields, 1: { hold: true } } };
  const [one, other] = await Promise.all(
    [apart, together].map((it) => solveRace(new RaceBoard(it), { players: 2 })),
  );
  expect(other.turns).toBe(null);
  expect([other.rounds.mean, other.rounds.stdDev, ...other.winBySeat]).toEqual(
    [one.rounds.mean, one.rounds.stdDev, ...one.winBySeat].map((it) => expect.closeTo(it, 9)),
  );
});

test("an abort stops a whole game, on any number of threads", async () => {
  const board = builtInBoard("chutes-and-ladders").withRules({ occupied: "bump" });
  for (const threads of [1, 2]) {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    const options = { players: 3, threads, signal: controller.signal, onProgress };
    await expect(solveRace(board, options)).rejects.toThrow("enough");
  }
});

test("turns of very many rolls are left to the equations", async () => {
  const dice = { weights: [999_999, 1] };
  const fields = { 1: { arrow: 0 } };
  const board = new RaceBoard({ size: 3, dice, againOn: [1], overshoot: "win", occupied: "bump", fields });
  const { length } = await exactLength(wasmEngine, board, { players: 2, details: true });
  expect([length.mean, ...length.winBySeat]).toEqual([1, 1, 0].map((it) => expect.closeTo(it, 9)));
});
