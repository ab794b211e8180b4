import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { disagreements } from "../src/measure.ts";
import { fromRoot } from "../src/paths.ts";

test("answers are compared on the keys that both programs know", () => {
  expect(disagreements({ cycles: 3 }, { cycles: 3, safe: 9 })).toEqual([]);
  expect(disagreements({ cycles: 3, safe: 8 }, { cycles: 3, safe: 9 })).toEqual(["safe"]);
  expect(disagreements({}, { cycles: 3 })).toEqual(["everything"]);
});

test("C's mean may differ by chance, but the engines must agree exactly", () => {
  const inC = { games: 50_000, mean: 518, stdDev: 470 };
  const seeded = (mean) => ({ ...inC, mean, seed: 1 });
  expect([disagreements(inC, seeded(520)), disagreements(inC, seeded(575))]).toEqual([[], ["mean"]]);
  expect(disagreements(seeded(518), seeded(518.001))).toEqual(["mean"]);
});

test("a contest runs on the built package and reports a ratio", () => {
  const args = [fromRoot("bench/dist/run.js"), "kernel", "chutes", "--rounds", "1"];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Cold +Warm +Peak memory.*reference ÷ WASM, 1 thread = [\d.]+×.*All answers agree/s);
});
