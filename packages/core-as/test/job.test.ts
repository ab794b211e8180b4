import { readFileSync } from "node:fs";
import { builtInBoard, generateArrowBoard, InputError, RaceBoard, referenceEngine } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { createWasmEngine } from "../src/engine.ts";
import { ENGINES } from "./engines.ts";

const skills = ["a", "b", "c", "d", "e"];
const hugeSearch = new RaceBoard({
  size: 8,
  fields: {
    ...Object.fromEntries(skills.map((skill, at) => [at + 1, { gain: skill, arrow: 0 }])),
    6: { need: skills.flatMap((skill) => new Array(99).fill(skill)) },
  },
});
const hugeBoard = generateArrowBoard({ width: 3000, height: 3000, pattern: "far", seed: 1 });

describe.each(ENGINES)("the $name engine", (engine) => {
  test.each([
    ["simulate", builtInBoard()],
    ["findShortestGame", hugeSearch],
    ["analyzeArrows", hugeBoard],
  ])("reports progress in %s, stops on an abort, and works again afterwards", async (method, board) => {
    const controller = new AbortController();
    const reason = new Error("enough");
    const fractions = [];
    const onProgress = (fraction) => {
      fractions.push(fraction);
      controller.abort(reason);
    };
    await expect(
      engine[method](board, { games: 1e12, threads: 2, signal: controller.signal, onProgress }),
    ).rejects.toBe(reason);
    expect(fractions).toEqual([expect.toSatisfy((fraction) => fraction >= 0 && fraction <= 1)]);
    expect((await engine.simulate(builtInBoard(), { games: 200, threads: 2 })).finished).toBe(200);
  });

  test("keeps jobs apart that run at the same time", async () => {
    const run = (seed) => engine.simulate(builtInBoard(), { games: 1000, seed, threads: 2 });
    expect(await Promise.all([run(1), run(2), run(3)])).toEqual([await run(1), await run(2), await run(3)]);
  });

  test("refuses wrong arguments", async () => {
    await expect(engine.simulate({ size: 9 })).rejects.toThrow(InputError);
    await expect(engine.analyzeArrows([["N1"]])).rejects.toThrow(InputError);
    for (const options of [{ threads: 0 }, { games: 1.5 }, { seed: -1 }, { shard: { index: 1, count: 2 } }]) {
      await expect(engine.simulate(builtInBoard(), options)).rejects.toThrow(InputError);
    }
  });
});

test("the browser's build, without shared memory, gives the same answers", async () => {
  const bytes = readFileSync(new URL("../kernels/unshared.wasm", import.meta.url));
  const board = generateArrowBoard({ width: 300, height: 200, seed: 4 });
  const answers = async (engine) => [
    (await engine.analyzeArrows(board)).summary,
    await engine.simulate(builtInBoard(), { seed: 4, threads: 2 }),
    await engine.findShortestGame(hugeSearch, { maxStates: 20_000 }),
  ];
  expect(await answers(createWasmEngine({ compile: () => WebAssembly.compile(bytes) }))).toEqual(
    await answers(referenceEngine),
  );
});
