import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  builtInBoard,
  eliminationAfter,
  generateArrowBoard,
  playElimination,
  referenceEngine,
  simulateLive,
} from "../src/index.ts";

afterEach(() => vi.restoreAllMocks());

test.each([1, 511, 20_001])("%i games in growing shards, with helpers, are one run", async (games) => {
  let clock = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  const [board, run] = [builtInBoard("chutes-and-ladders"), { games, seed: 3, players: 2, visits: true }];
  const shardsBy = [0, 0];
  const player = (at) => (shard) => {
    shardsBy[at]++;
    clock += 40;
    return referenceEngine.simulate(board, { ...run, shard });
  };
  const recruit = () => [Promise.resolve(player(1)), Promise.reject(new Error()), new Promise(() => {})];
  const counts = [];
  const live = await simulateLive(player(0), { ...run, recruit, onPartial: (it) => counts.push(it.games) });
  expect(live).toEqual(await referenceEngine.simulate(board, run));
  expect([shardsBy[1] > 0, counts.length > 0]).toEqual([games > 1000, games > 1000]);
});

test("the elimination game, move by move, ends with its survivors", async () => {
  const cell = fc.tuple(fc.nat(7), fc.nat(7));
  const property = fc.asyncProperty(fc.nat(), fc.array(cell, { minLength: 1 }), async (seed, starts) => {
    const analysis = await referenceEngine.analyzeArrows(generateArrowBoard({ width: 8, height: 8, seed }));
    const { players, played, isOver } = eliminationAfter(analysis, starts, 10_000);
    expect(isOver).toBe(true);
    expect(players.flatMap((it, at) => (it ? [at] : []))).toEqual(
      playElimination(analysis, starts).survivors,
    );
    expect(eliminationAfter(analysis, starts, played).isOver).toBe(true);
    if (played > 0) expect(eliminationAfter(analysis, starts, played - 1).isOver).toBe(false);
  });
  await fc.assert(property);
});
