// Mutation test of `check --exercise`: the fixed cases alone catch every mistake, so no verdict depends on the seed.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { gradeFiles } from "../src/exercise/index.ts";
import { EXERCISE_NAMES, NAMES } from "../src/exercise/names.ts";
import { example, folderOf, hasPython, useScratchFolders } from "./support.ts";

useScratchFolders();

const RIGHT = readFileSync(example("exercise.py"), "utf8");
const FILES = EXERCISE_NAMES.map((it) =>
  readFileSync(new URL(`mistakes/${it}.py`, import.meta.url), "utf8").split(/^## /m),
);

const WRITTEN = FILES.flatMap(([shared, ...sections]) =>
  sections.map((section) => {
    const [, name, mistake, code] = /^(\w+): (.*?)\n(.*)/s.exec(section);
    return { name, mistake, code: shared + code };
  }),
);

const tableOf = (name) => [...new RegExp(`^${name} = {[^}]*}`, "m").exec(RIGHT)[0].matchAll(/(\d+): /g)];
/** Nobody gets past the checks on these fields, so their arrows are never followed. */
const HARMLESS = ["PUSCICE[23]", "PUSCICE[26]"];
const SLIPS = ["DOBI", "RABI", "PUSCICE"]
  .flatMap((table) => tableOf(table).map(([, field]) => `${table}[${field}]`))
  .filter((entry) => !HARMLESS.includes(entry))
  .map((entry) => ({ name: "korak", mistake: `lacks ${entry}`, code: `del ${entry}` }));

const MUTANTS = [...WRITTEN, ...SLIPS];

test("every name has its mistakes", () => {
  expect([...new Set(WRITTEN.map(({ name }) => name))]).toEqual(NAMES);
});

describe.runIf(hasPython()).each(NAMES)("%s", (name) => {
  const mutants = MUTANTS.filter((it) => it.name === name);
  let files = [];
  beforeAll(async () => {
    const sources = [...mutants.map(({ code }) => code), FILES.map(([shared]) => shared).join("")];
    const folder = folderOf(Object.fromEntries(sources.map((code, at) => [`${at}.py`, `${RIGHT}\n${code}`])));
    ({ files } = await gradeFiles([folder], { names: [name], cases: 0 }));
  });

  test("passes without a mistake", () => expect(files.at(-1)).toMatchObject({ passed: [name], errors: [] }));

  test.for(mutants)("$mistake", (mutant) => {
    const { failures, errors } = files[mutants.indexOf(mutant)];
    expect({ errors, failures }).toMatchObject({ errors: [], failures: [{ name }] });
    // That would be a slip in the mutant itself.
    expect(failures[0].message).not.toContain("NameError");
  });
});
