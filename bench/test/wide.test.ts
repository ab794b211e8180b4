import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../apps/cli/src/program.ts";
import { BENCH, libraryOf, ROOT } from "../src/paths.ts";
import { FEATURES } from "../src/wide/features.ts";

/** Their time does not grow with any board, or they run only in a browser. */
const NO_WORK = `
  InputError KorakError LimitError builtInBoard isBuiltInBoard cellAtMapPoint mapPointOf checkOutput countOf
  describePlace drawTimings formatCount leadingLength listCards marginOf parseCompass playerColour precisionOf
  parseFields parseMoves printable quote requireWhole rewordOptions seedOrRandom tellOptions tellTurn whoseVisits withinProgress
  createThreadedEngine serveAsThread
  sl.Kangaroo sl.na_plosci sl.polj sl.preberi sl.premakni sl.sirina sl.visina sl.zacetne_vescine
`
  .trim()
  .split(/\s+/);
const ENGINE_METHODS = ["analyzeArrows", "simulate", "findShortestGame"];

const functionsOf = (module) => Object.keys(module).filter((name) => typeof module[name] === "function");
const commandsOf = (command) =>
  command.commands.length > 0
    ? command.commands.flatMap(commandsOf).map((rest) => `${command.name()} ${rest}`)
    : [command.name()];

test("every command has a row", () => {
  const commands = commandsOf(createProgram(() => {}));
  expect(commands).toContain("korak arrows analyze");
  expect(commands.filter((it) => !FEATURES.some(({ name }) => `${name} `.startsWith(`${it} `)))).toEqual([]);
});

test("every function of the library has a row, or is listed as doing no work", async () => {
  const names = [
    ...functionsOf(await libraryOf(ROOT)),
    ...functionsOf(await libraryOf(ROOT, "sl")).map((name) => `sl.${name}`),
    ...ENGINE_METHODS.flatMap((method) => [`wasmEngine.${method}`, `referenceEngine.${method}`]),
  ];
  const timed = FEATURES.filter(({ prepare }) => prepare).flatMap(({ name }) => name.split(/,? /));
  expect(names.filter((name) => !timed.includes(name) && !NO_WORK.includes(name))).toEqual([]);
});

const wide = (...args) =>
  spawnSync(process.execPath, [join(BENCH, "dist/run.js"), "wide", ...args], { encoding: "utf8" });

test("rows are printed by their cost, worst first, with the seed", () => {
  const { status, stdout, stderr } = wide("solve", "--seed", "7", "--scale", "0.001", "--timeout", "60");
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^Seed: 7$.*ns a state/ms);
  const costs = stdout.match(/[\d,.]+(?= \|$)/gm).map((cost) => Number(cost.replaceAll(",", "")));
  expect(costs).toHaveLength(2);
  expect(costs[0]).toBeGreaterThanOrEqual(costs[1]);
}, 60_000);
