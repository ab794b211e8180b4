import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, workspace } from "../support/cli.ts";
import { record } from "./record.js";

const FIXTURES = join(ROOT, "test/release/fixtures");
const RELEASES = readdirSync(FIXTURES).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);

/** What is free to get better. These keys must stay, with any value. Each is matched against "CASE.KEY.KEY". */
const FREE = [
  /\.(states|ci95|winBySeatCi95\.\d+)$/,
  /\.json\.(formatVersion|checksum)$/,
  /^race simulate labels\.yaml .*\.fingerprint$/,
  /^race (whatif|tune) .*\.(fields|alternatives)$/,
  // The checker may gain cases and tasks. Its verdict and its failures stay pinned.
  /^check --with .*\.json\.(passed|tasks)$/,
  // With chance cards, any of the shortest games will do.
  /^race shortest (castle\.yaml|forest-walk|goose)\.json\.(rolls\.\d+|draws)$/,
];

/** The changelog's upgrade step for a goal that is out of reach within a board's design. */
const upgraded = (line) => line.replace(/^race tune /, "$&--any-edit ");

/** Fractions may differ by rounding, and exact odds within the accuracy that the manual gives. */
const toleranceOf = (path) => (/^(race solve|solution)/.test(path) ? 1e-9 : 1e-12);

/** Where `actual` breaks what was released. Objects may gain keys; nothing else may change. */
function breaks(released, actual, path) {
  if (actual === undefined) return [`${path} is gone`];
  if (FREE.some((free) => free.test(path))) return [];
  if (typeof released !== "object" || released === null) {
    const isNumber = typeof released === "number" && typeof actual === "number";
    const isCount = Number.isInteger(released) && Number.isInteger(actual);
    const isClose =
      isNumber && !isCount && Math.abs(actual - released) <= toleranceOf(path) * Math.abs(released);
    return released === actual || isClose
      ? []
      : [`${path} was ${released}, and is ${JSON.stringify(actual)}`];
  }
  if (typeof actual !== "object" || actual === null) return [`${path} is ${actual}`];
  if (Array.isArray(released) && released.length !== actual.length) return [`${path} has another length`];
  return Object.keys(released).flatMap((key) => breaks(released[key], actual[key], `${path}.${key}`));
}

test("a lost key, a changed value and a longer list are breaks, and a new key is none", () => {
  const released = { a: 1, b: [null, { c: "x" }] };
  expect(breaks(released, { a: 1, b: [null, { c: "x", d: 2 }], e: 3 }, "")).toEqual([]);
  expect(breaks(released, { b: [0, { c: "y" }] }, "")).toHaveLength(3);
  expect(breaks(released, { a: 1, b: [null, { c: "x" }, 3] }, "")).toHaveLength(1);
});

test("an interval may change but not go, and a seed may not change in its last digit", () => {
  const released = { ci95: [1, 2], seed: 2 ** 53 - 1 };
  expect(breaks(released, { ...released, ci95: [0, 3] }, "")).toEqual([]);
  expect(breaks(released, { seed: 2 ** 53 - 2 }, "")).toHaveLength(2);
});

describe.each(RELEASES)("as in %s", (release) => {
  const { folder, json, write } = workspace();
  const released = JSON.parse(readFileSync(join(FIXTURES, `${release}.json`), "utf8"));
  let today = {};
  beforeAll(async () => {
    today = await record(ROOT, release, upgraded);
  }, 300_000);

  test.each(Object.keys(released).flatMap((part) => Object.keys(released[part]).map((key) => [part, key])))(
    "%s: %s",
    (part, key) => {
      expect(breaks(released[part][key], today[part][key], key)).toEqual([]);
    },
  );

  test.each(Object.keys(released.commands).filter((line) => line.startsWith("race merge")))(
    "the part files that it wrote still merge: %s",
    (merge) => {
      for (const [line, { json: part }] of Object.entries(released.commands)) {
        if (line.includes(" > ")) write(line.split(" > ")[1], part);
      }
      expect(breaks(released.commands[merge].json, json(merge), merge)).toEqual([]);
    },
  );

  test("a program that uses its types still compiles", () => {
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(ROOT, join(folder, "node_modules/korak"));
    write("program.mts", readFileSync(join(FIXTURES, `${release}.mts`), "utf8"));
    const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "program.mts", "--noEmit", "--strict"];
    const { status, stdout } = spawnSync(process.execPath, [...tsc, "--module", "nodenext"], { cwd: folder });
    expect([status, String(stdout)]).toEqual([0, ""]);
  });
});
