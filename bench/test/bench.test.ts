import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { asMarkdown } from "@korak/harness";
import { expect, test } from "vitest";
import { countDigests, disagreements } from "../src/answers.ts";
import { compiled, inC, inPython } from "../src/baselines.ts";
import { arrowFile } from "../src/inputs.ts";
import { BENCH, CACHE, ROOT } from "../src/paths.ts";
import { timeRow } from "../src/row.ts";
import { ONE_THREAD, setup } from "../src/setups.ts";
import { commands, kernels, row } from "../src/suite.ts";
import { allSuites } from "../src/suites/all.ts";
import { buildsTable, suiteTable } from "../src/tables.ts";

mkdirSync(CACHE, { recursive: true });
const bench = (...args) =>
  spawnSync(process.execPath, [join(BENCH, "dist/run.js"), ...args], { encoding: "utf8" });
const statuses = (programs) => programs.map(({ verdict }) => verdict.status);
const timed = (program, ...times) => ({ program, samples: times.map((ms) => ({ ms })) });

test("answers are compared on the keys that both programs know", () => {
  expect(disagreements({ cycles: 3 }, { cycles: 3, safe: 9 }, false)).toEqual([]);
  expect(disagreements({ cycles: 3, safe: 8 }, { cycles: 3, safe: 9 }, false)).toEqual(["safe"]);
  expect(disagreements({}, { cycles: 3 }, false)).toEqual(["everything"]);
});

test("only the engines of one build must count the same states", () => {
  const [first, second] = [200, 150].map((states) => ({ rolls: [6], states }));
  expect([disagreements(first, second, true), disagreements(first, second, false)]).toEqual([["states"], []]);
});

test("another build may give other intervals, but not other means", () => {
  const rounds = (mean, high) => ({ rounds: { mean, ci95: [1, high] }, winBySeatCi95: [[0, high]] });
  expect(disagreements(rounds(2, 3), rounds(2, 4), false)).toEqual([]);
  expect(disagreements(rounds(2, 3), rounds(2.5, 3), false)).toEqual(["rounds"]);
  expect(disagreements(rounds(2, 3), rounds(2, 4), true)).toEqual(["rounds", "winBySeatCi95"]);
});

test("C's mean may differ by chance, but the engines must agree exactly", () => {
  const ofC = { games: 50_000, mean: 518, stdDev: 470 };
  const seeded = (mean) => ({ ...ofC, mean, seed: 1 });
  expect([520, 575].map((mean) => disagreements(ofC, seeded(mean), false))).toEqual([[], ["mean"]]);
  expect(disagreements(seeded(518), seeded(518.001), true)).toEqual(["mean"]);
});

test("the programs of a row have different names, by which their answers and ratios are found", () => {
  for (const { programs } of allSuites(1).flatMap(({ rows }) => rows))
    expect(new Set(programs.map(({ name }) => name)).size).toBe(programs.length);
});

test("a program that is missing, fails, disagrees or is too slow gets no time, and the others go on", async () => {
  const board = arrowFile("far", 20);
  const programs = [
    ONE_THREAD.kernel("analyze", board),
    inPython("Absent", "no_such_module", "components.py", board),
    setup("Broken").command("no-such-command"),
    setup("Wrong").kernel("analyze", arrowFile("far", 21)),
    { name: "Slow", timeoutSeconds: 0.1, command: async () => [process.execPath, "-e", "for (;;);"] },
    inC("arrows", board),
  ];
  const results = await timeRow(kernels("Kernel"), row("far", ...programs), { rounds: 1 });
  const ofC = programs[5].missing() ? "skipped" : "ok";
  expect(statuses(results)).toEqual(["ok", "skipped", "crash", "wrong", "slow", ofC]);
  const times = suiteTable("Kernel", [["far", results]]).rows.map((cells) => cells[2]);
  expect(times.slice(0, 5)).toEqual([expect.stringMatching(/^[\d.]+ ms$/), "–", "–", "–", "–"]);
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
  const hop = setup("Hop").command("kangaroo", "N3");
  const programs = [
    { ...hop, known: { y: 3 } },
    { ...hop, known: { y: 3, z: 0 } },
    { ...hop, answerOf: () => JSON.parse("") },
  ];
  const results = await timeRow(commands("Hops"), row("hop", ...programs), { rounds: 1 });
  expect(statuses(results)).toEqual(["ok", "wrong", "wrong"]);
});

test("boards of unequal sizes are compared by the time a cell", () => {
  const programs = [
    timed({ name: "Large", cells: 100 }, 300),
    timed({ name: "Small", cells: 1, isKorak: true }, 2),
  ];
  const markdown = asMarkdown(suiteTable("Sizes", [["row", programs]]));
  expect(markdown).toMatch(/÷ Small, a cell.* Large .* 1\.50?× /s);
});

test.skipIf(!compiled("rivers"))(
  "all programs agree on small rasters, and leave no output",
  () => {
    for (const [word, tables] of [
      ["raster", 4],
      ["paths npy", 1],
      ["successors", 1],
      ["huge raster", 1],
      ["huge earth", 1],
    ]) {
      const { status, stdout, stderr, pid } = bench(...word.split(" "), "--scale", "0.0013", "--rounds", "1");
      expect(status, stderr).toBe(0);
      expect(stdout.match(/Peak memory.*\n.*\n(.*\n)*?.* MiB \|/g)).toHaveLength(tables);
      expect(readdirSync(CACHE).filter((name) => name.includes(`output-${pid}.`))).toEqual([]);
    }
  },
  180_000,
);

test("a build is called slower or faster only beyond the noise", () => {
  const times = [
    [20, 21, 22],
    [5, 6, 5],
    [9, 14, 10],
  ];
  const programs = times.map((own) => ({ ...timed({}, ...own), other: timed({}, 10, 10, 10) }));
  const { rows } = buildsTable("Builds", [["row", programs]]);
  expect(rows.map((cells) => cells.at(-1))).toEqual(["SLOWER", "faster", ""]);
});

test("the first suite compares the engines on the four hot loops", () => {
  const [{ name, rows }] = allSuites(1);
  expect([name, ...new Set(rows.map((it) => it.name.split(" ")[0]))]).toEqual([
    "Engines",
    "analyze",
    "simulate",
    "search",
    "solve",
  ]);
  const { status, stdout } = bench("engines", "goose", "--rounds", "1", "--scale", "0.01");
  expect(status).toBe(0);
  expect(stdout).toMatch(/\| Reference +\| +[\d.]+ m?s .*(\| +[\d.]+× ){2}\|$/m);
});

test("another build is run beside each of Korak's programs", () => {
  const { status, stdout } = bench("shortest", "20 skills", "--rounds", "1", "--against", ROOT);
  expect(status).toBe(0);
  expect(stdout.match(/^\| 20 skills .*(\| +[\d.]+ m?s ){2}\| +[\d.]+× /gm)).toHaveLength(2);
});

test("a folder with no build is refused before anything runs", () => {
  expect(bench("--against", BENCH)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no built Korak"),
  });
});
