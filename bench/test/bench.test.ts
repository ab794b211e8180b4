import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { disagreements } from "../src/answers.ts";
import { CONTESTS } from "../src/contests.ts";
import { countDigests } from "../src/digests.ts";
import { commandOn, compiled, inC, inPython, kernelOn, ONE_THREAD } from "../src/entrants.ts";
import { arrowFile } from "../src/inputs.ts";
import { BENCH, CACHE, ROOT } from "../src/paths.ts";
import { RACE_CONTESTS } from "../src/race-contests.ts";
import { rasterContests } from "../src/raster-contests.ts";
import { timeRow } from "../src/row.ts";
import { buildsMarkdown, contestMarkdown } from "../src/tables.ts";

mkdirSync(CACHE, { recursive: true });
const bench = (...args) =>
  spawnSync(process.execPath, [join(BENCH, "dist/run.js"), ...args], { encoding: "utf8" });
const statuses = ({ entries }) => entries.map(({ verdict }) => verdict.status);

test("answers are compared on the keys that both programs know", () => {
  expect(disagreements({ cycles: 3 }, { cycles: 3, safe: 9 }, false)).toEqual([]);
  expect(disagreements({ cycles: 3, safe: 8 }, { cycles: 3, safe: 9 }, false)).toEqual(["safe"]);
  expect(disagreements({}, { cycles: 3 }, false)).toEqual(["everything"]);
});

test("only the engines of one build must count the same states", () => {
  const [first, second] = [200, 150].map((states) => ({ rolls: [6], states }));
  expect([disagreements(first, second, true), disagreements(first, second, false)]).toEqual([["states"], []]);
});

test("C's mean may differ by chance, but the engines must agree exactly", () => {
  const ofC = { games: 50_000, mean: 518, stdDev: 470 };
  const seeded = (mean) => ({ ...ofC, mean, seed: 1 });
  expect([520, 575].map((mean) => disagreements(ofC, seeded(mean), false))).toEqual([[], ["mean"]]);
  expect(disagreements(seeded(518), seeded(518.001), true)).toEqual(["mean"]);
});

test("every ratio names two entrants of one row", () => {
  for (const { ratios, rows } of [...RACE_CONTESTS, ...CONTESTS, ...rasterContests()]) {
    const names = rows.map(({ entrants }) => entrants.map(({ name }) => name));
    for (const ratio of ratios) expect(names).toContainEqual(expect.arrayContaining(ratio));
  }
});

test("a program that is missing, fails or disagrees gets no time, and the others go on", async () => {
  const board = arrowFile("far", 20);
  const entrants = [
    kernelOn(ONE_THREAD, "analyze", board),
    inPython("Absent", "no_such_module", "components.py", board),
    commandOn({ name: "Broken" }, "no-such-command"),
    kernelOn({ name: "Wrong" }, "analyze", arrowFile("far", 21)),
    inC("arrows", board),
  ];
  const contest = { name: "Kernel", timing: "kernel", ratios: [["Wrong", "1 thread"]] };
  const row = await timeRow(contest, { name: "far", entrants }, { rounds: 1 });
  expect(statuses(row)).toEqual([
    "ok",
    "skipped",
    "crash",
    "wrong",
    entrants[4].missing() ? "skipped" : "ok",
  ]);
  expect(contestMarkdown(contest, [row])).toMatch(/^\| far +\| +[\d.]+ ms (\| +– ){3}\|.*\| +– \|$/m);
});

test("counts are compared on every cell, and with a float32 plane after rounding", () => {
  const ending = (Kind, last) => countDigests(new Kind(70_000).fill(1).fill(last, -1));
  const exact = ending(Uint32Array, 2 ** 24 + 1);
  expect(disagreements(exact, ending(Int32Array, 2 ** 24 + 1), false)).toEqual([]);
  expect(disagreements(exact, ending(Uint32Array, 2 ** 24), false)).toEqual(["counts"]);
  expect(disagreements(exact, ending(Float32Array, 2 ** 24), false)).toEqual([]);
  expect(disagreements(exact, ending(Float32Array, 5), false)).toEqual(["floatCounts"]);
});

test("a program gets no time if it misses the known answer, or its output is not sound", async () => {
  const hop = commandOn({ name: "Hop" }, "kangaroo", "N3");
  const entrants = [
    { ...hop, known: { y: 3 } },
    { ...hop, known: { y: 3, z: 0 } },
    { ...hop, answerOf: () => JSON.parse("") },
  ];
  const row = await timeRow({ timing: "command" }, { name: "hop", entrants }, { rounds: 1 });
  expect(statuses(row)).toEqual(["ok", "wrong", "wrong"]);
});

test("boards of unequal sizes are compared by the time a cell", () => {
  const entries = [
    { name: "Large", cells: 100, samples: [{ ms: 300 }] },
    { name: "Small", cells: 1, samples: [{ ms: 2 }] },
  ];
  const markdown = contestMarkdown({ name: "Sizes", ratios: [["Large", "Small"]] }, [
    { name: "row", entries },
  ]);
  expect(markdown).toMatch(/Large ÷ Small, a cell.* 1\.50?× /s);
});

test.skipIf(!compiled("rivers"))(
  "all programs agree on small rasters, and leave no output",
  () => {
    for (const [word, tables] of [
      ["raster", 3],
      ["successors", 1],
      ["huge raster", 1],
    ]) {
      const { status, stdout, stderr, pid } = bench(...word.split(" "), "--side", "300", "--rounds", "1");
      expect(status, stderr).toBe(0);
      expect(stdout.match(/^\| Peak memory.*\n.*\n.* MiB \|$/gm)).toHaveLength(tables);
      expect(readdirSync(CACHE).filter((name) => name.includes(`output-${pid}.`))).toEqual([]);
    }
  },
  180_000,
);

test("a build is called slower or faster only beyond the noise", () => {
  const timed = (...times) => ({ samples: times.map((ms) => ({ ms })) });
  const entries = [timed(20, 21, 22), timed(5, 6, 5), timed(9, 14, 10)].map((entry) => ({
    ...entry,
    twin: timed(10, 10, 10),
  }));
  const lines = buildsMarkdown([{ name: "row", entries }])
    .split("\n")
    .slice(2);
  expect(lines.map((line) => line.split("|").at(-2).trim())).toEqual(["SLOWER", "faster", ""]);
});

test("the built benchmark prints Markdown, with another build on every row", () => {
  const { status, stdout } = bench("shortest", "20 skills", "--rounds", "1", "--against", ROOT);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\| 20 skills +(\| +[\d.]+ m?s ){2}\| +[\d.]+× \|$/m);
  expect(stdout.match(/^\| Shortest kernel, 20 skills: .*× /gm)).toHaveLength(2);
});

test("a folder with no build is refused before anything runs", () => {
  expect(bench("--against", BENCH)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no built Korak"),
  });
});
