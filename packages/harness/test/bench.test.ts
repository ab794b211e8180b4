import { setTimeout as sleep } from "node:timers/promises";
import { InputError, LimitError, referenceEngine } from "@korak/core-ts";
import { loadArrowBoard } from "@korak/library";
import { describe, expect, test } from "vitest";
import { benchCsv, benchMarkdown, benchSeries, formatBenchReport, runBenchmark } from "../src/index.ts";
import { JAVASCRIPT, planted, responder, saved, useScratchFolders } from "./support.ts";

useScratchFolders();

const reference = {
  engine: referenceEngine,
  loadArrowBoard: (path, options) => loadArrowBoard(path, { ...options, engine: referenceEngine }),
};
/** The reference engine under another name, which calls `before` on the clock for each arrow board. */
const hooked = (name, before) => ({
  engine: { ...referenceEngine, name },
  async loadArrowBoard(path, options) {
    await before(options);
    return reference.loadArrowBoard(path, options);
  },
});
const statuses = ({ results }) => results.map(({ status }) => status);
const WORKLOADS = [
  "arrows-short",
  "arrows-far",
  "arrows-snake",
  "elimination",
  "simulate-bicikljanje",
  "simulate-chutes",
  "shortest",
  "upstream",
  "basins",
  "play",
  "kangaroo",
];
const FAR = { workloads: ["arrows-far"], sizes: [8], rounds: 2, sampleMs: 0 };

test("an engine and a command are timed on every workload", async () => {
  const progress = [];
  const report = await runBenchmark({
    engines: [reference],
    contestants: [{ command: JAVASCRIPT }],
    sizes: [20, 10],
    rounds: 2,
    sampleMs: 0,
    compass: "sl",
    onProgress: (done) => progress.push(done),
  });
  expect(report.ok).toBe(true);
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(report.results.map(({ samplesMs }) => samplesMs.length)).toEqual(new Array(44).fill(2));
  expect(report.results.filter(({ ratio }) => ratio.ci95 === null)).toHaveLength(22);
  expect(progress.at(-1)).toBe(1);
  expect(
    benchSeries(report).map(({ workload, name, points }) => [workload, name, points.map(({ size }) => size)]),
  ).toEqual(WORKLOADS.flatMap((workload) => ["ts", JAVASCRIPT].map((name) => [workload, name, [10, 20]])));
  expect(formatBenchReport(report)).toMatch(/arrows-short +10×10 +ts +[\d.]+ ms +±\d+%/);
  expect(benchCsv(report).trimEnd().split("\n")).toHaveLength(45);
  expect(benchMarkdown(report)).toMatch(/^\| simulate-chutes +\| 20 games +\| ts /m);
});

test("rounds are interleaved in a rotating order", async () => {
  let order = "";
  const engines = [..."ab"].map((name) => hooked(name, () => (order += name)));
  await runBenchmark({ ...FAR, engines });
  expect(order).toBe(["ab", "ab", "ba", "ab"].join(""));
});

test("start-up is shown apart, and reading the file is on the clock", async () => {
  const slow = hooked("slow", () => sleep(20));
  const waits = [300];
  const late = hooked("late", () => waits.length > 0 && sleep(waits.pop()));
  const { implementations, results } = await runBenchmark({ ...FAR, rounds: 5, engines: [slow, late] });
  expect(implementations[1].startupMs).toBeGreaterThan(290);
  expect(results[0].timeMs.min).toBeGreaterThan(15);
  expect(results[1].timeMs.median).toBeLessThan(290);
  expect(results[0].ratio.value).toBeGreaterThan(1);
});

test("a wrong answer shows no time, also when it comes only in a later round", async () => {
  const command = planted(
    ["cells: successor.length", "cells: ++calls < 5 ? successor.length : 0"],
    ["const OFF", "let calls = 0; const OFF"],
  );
  const report = await runBenchmark({
    ...FAR,
    sizes: [8, 9],
    engines: [reference],
    contestants: [{ command: command }],
  });
  expect(report.ok).toBe(false);
  expect(statuses(report)).toEqual(["ok", "wrong", "ok", "skipped"]);
  expect(report.results[1]).toMatchObject({ samplesMs: [], timeMs: null, ratio: null });
  expect(formatBenchReport(report)).toMatch(/FAILED: wrong.*wrong cells; expected/s);
  expect(benchSeries(report).map(({ name }) => name)).toEqual(["ts"]);
});

test("the usual wrong means are caught on a board with no exact answer", async () => {
  const commands = [518.4, 471, 575].map((mean) => responder(`answer({ mean: ${mean} })`));
  const options = { workloads: ["simulate-bicikljanje"], sizes: [25_000], rounds: 1 };
  expect(
    statuses(await runBenchmark({ ...options, contestants: commands.map((command) => ({ command })) })),
  ).toEqual(["ok", "wrong", "wrong"]);
});

test("default sizes are skipped for a slow implementation, which is no failure", async () => {
  const engines = [hooked("slow", () => sleep(260))];
  const report = await runBenchmark({ engines, workloads: ["arrows-snake"], rounds: 1 });
  expect(statuses(report)).toEqual(["ok", "skipped", "skipped"]);
  expect(report.ok).toBe(true);
  expect(formatBenchReport(report)).toContain("skipped: likely over 1.00 s");
});

test("an engine is stopped at the timeout", async () => {
  const engines = [hooked("stuck", ({ signal }) => sleep(60_000, null, { signal }))];
  const report = await runBenchmark({ ...FAR, engines, timeout: 0.05 });
  expect(report).toMatchObject({ ok: false, implementations: [{ status: "hang" }], results: [] });
});

test("a timeout is slowness if the implementation answers a tiny request of that task", async () => {
  const engines = [hooked("slow", ({ signal }) => ++calls === 2 && sleep(60_000, null, { signal }))];
  const stuck = [hooked("stuck", ({ signal }) => ++calls > 1 && sleep(60_000, null, { signal }))];
  let calls = 0;
  const slow = await runBenchmark({ ...FAR, sizes: [8, 9], engines: [...engines, reference], timeout: 0.3 });
  expect([slow.ok, statuses(slow)]).toEqual([true, ["slow", "ok", "skipped", "ok"]]);
  calls = 0;
  expect(statuses(await runBenchmark({ ...FAR, engines: stuck, timeout: 0.3 }))).toEqual(["hang"]);
});

test("a command that cannot start does not stop the others, and its name stays text", async () => {
  const commands = ['=./missing "<b>,"', responder("answer({ unsupported: true })")];
  const report = await runBenchmark({
    ...FAR,
    engines: [reference, reference],
    contestants: commands.map((command) => ({ command })),
  });
  expect(report.ok).toBe(false);
  expect(report.implementations.map(({ name }) => name)).toEqual(["ts", "ts (2)", ...commands]);
  expect(statuses(report)).toEqual(["ok", "ok"]);
  expect(report.implementations[3].unsupported).toEqual(["arrows-far"]);
  expect(benchCsv(report)).toContain(`,"'=./missing ""<b>,""",not-found,`);
  expect(benchMarkdown(report)).not.toContain("<b>");
});

test("a short answer is repeated within each round", async () => {
  let calls = 0;
  await runBenchmark({ ...FAR, rounds: 1, sampleMs: 500, engines: [hooked("quick", () => calls++)] });
  expect(calls).toBeGreaterThan(3);
});

test("work that no contestant supports has no rows", async () => {
  const command = responder(`if (request.task === "arrows.upstream") throw new Error();
    answer(request.task === "kangaroo" ? { x: 0 } : { unsupported: true })`);
  const options = { engines: [reference], contestants: [{ command, name: "mine" }], sizes: [5], rounds: 1 };
  const report = await runBenchmark(options);
  expect(report.results.map((it) => [it.workload, it.implementation])).toEqual([
    ["kangaroo", "ts"],
    ["kangaroo", "mine"],
  ]);
  expect(formatBenchReport(report)).toMatch(/^mine .* arrows-short, .*upstream, basins, play$/m);
});

test("a task names all of its workloads", async () => {
  const { results } = await runBenchmark({ ...FAR, workloads: ["race.simulate"], engines: [reference] });
  expect(results.map(({ workload }) => workload)).toEqual(["simulate-bicikljanje", "simulate-chutes"]);
});

test.runIf(process.platform === "linux")("each command has its own peak memory", async () => {
  const hungry = planted(["function analyze({ file, lists }) {", "$&Buffer.alloc(200 * 2 ** 20, 1);"]);
  const { results } = await runBenchmark({
    ...FAR,
    contestants: [{ command: hungry }, { command: JAVASCRIPT }],
  });
  expect(results.map(({ peakBytes }) => peakBytes > 200 * 2 ** 20)).toEqual([true, false]);
  expect(results[1].peakBytes).toBeGreaterThan(10 * 2 ** 20);
});

test("a run is compared with a saved one, by name", async () => {
  const before = { workload: "arrows-far", size: 8, implementation: "ts", samplesMs: [4000, 4000] };
  const compare = saved(`\uFEFF${JSON.stringify({ results: [before] })}`, "json");
  const report = await runBenchmark({ ...FAR, engines: [reference, reference], compare });
  const [{ samplesMs, savedRatio }, other] = report.results;
  expect(savedRatio.value).toBeCloseTo(Math.sqrt(samplesMs[0] * samplesMs[1]) / 4000, 9);
  expect(other.savedRatio).toBe(null);
  expect(formatBenchReport(report)).toMatch(/Against the saved run.*not in it/s);
  await expect(runBenchmark({ engines: [reference], compare: saved("a,b") })).rejects.toThrow(/no saved run/);
});

test("only a lead that chance does not explain is called fastest", async () => {
  const report = await runBenchmark({ ...FAR, engines: [reference, reference] });
  const shown = (ci95) => {
    const ratios = [
      { value: 1, ci95: null },
      { value: 1.5, ci95 },
    ];
    return formatBenchReport({
      ...report,
      results: report.results.map((it, at) => ({ ...it, ratio: ratios[at] })),
    });
  };
  expect(shown([1.2, 1.9]).split("\n")[1]).toMatch(/fastest$/);
  expect(shown([0.8, 2.8]).split("\n")[1]).toMatch(/too close to call$/);
});

describe("on the user's own board", () => {
  const run = (board, options) =>
    runBenchmark({
      engines: [reference],
      contestants: [{ command: JAVASCRIPT }],
      board,
      rounds: 1,
      ...options,
    });

  test("an arrow board in any form reaches commands as clean text", async () => {
    const report = await run(saved("[['J2', 'Z1'], ['V1', 'S1']]"));
    expect(report.results).toMatchObject(new Array(2).fill({ workload: "analyze", size: 4, status: "ok" }));
  });

  test("a raster has its upstream counts and basins timed", async () => {
    const grid = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9\n2 4 8\n1 4 16\n";
    const { results } = await run(saved(grid, "asc"), { encoding: "esri" });
    expect(results.map((it) => `${it.workload} ${it.status}`)).toEqual([
      "upstream ok",
      "upstream ok",
      "basins ok",
      "basins ok",
    ]);
  });

  test("a list of jumps is no raster", async () => {
    const { results } = await run(saved("goal: 100\n2 16\n8 4\n32 64\n"), { workloads: ["shortest"] });
    expect(results).toMatchObject(new Array(2).fill({ workload: "shortest", status: "ok" }));
  });

  test("a race board is simulated and searched", async () => {
    const { ok, results } = await run("chutes-and-ladders", { sizes: [50] });
    expect(ok).toBe(true);
    expect(results.map(({ workload }) => workload)).toEqual(["simulate", "simulate", "shortest", "shortest"]);
  });

  test.each([
    { overshoot: "win" },
    { fields: { 3: { move: 2, skip: 1 } } },
    { fields: { 1: { chance: [{ arrow: 8 }, { arrow: 0 }] } } },
  ])("%j is for the engines only", async (rules) => {
    const report = await run(saved(JSON.stringify({ size: 9, ...rules }), "json"), { sizes: [50] });
    expect(statuses(report)).toEqual(["ok", "skipped", "ok", "skipped"]);
  });

  test("a board that cannot be won is not simulated", async () => {
    const fields = Object.fromEntries([1, 2, 3, 4, 5, 6].map((field) => [field, { arrow: 0 }]));
    const report = await run(saved(JSON.stringify({ size: 8, fields }), "json"), { sizes: [50] });
    expect(statuses(report)).toEqual(["skipped", "skipped", "ok", "ok"]);
    expect(report.results[0].note).toContain("cannot be verified");
  });

  test("a file that is no board is refused with both reasons", async () => {
    await expect(run(saved("N1 E1\nN1\n"))).rejects.toThrow(/neither an arrow board \(.*line 2.*nor a race/);
    await expect(run("no-such-board.txt")).rejects.toThrow(/^(?!.*neither).*no-such-board/);
  });
});

test.for([
  [{ engines: [] }, InputError],
  [{ workloads: ["far"] }, InputError],
  [{ sizes: [0] }, InputError],
  [{ sizes: [20_000] }, LimitError],
  [{ rounds: 0 }, InputError],
  [{ threads: 0 }, InputError],
  [{ timeout: Number.NaN }, InputError],
])("the options %o are refused", async ([options, error]) => {
  await expect(runBenchmark({ engines: [reference], ...options })).rejects.toThrow(error);
});
