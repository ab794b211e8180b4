import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../../../test/support/cli.ts";

const { korak, json, write, folder } = workspace();
const LIBRARY = pathToFileURL(join(ROOT, "dist/lib/index.js"));

test("an engine is a module like any other", () => {
  write("whole.mjs", `export { referenceEngine as default, countUpstream } from "${LIBRARY}";`);
  const { ok, unsupported } = json("check --module whole.mjs --cases 2 --cells");
  expect([ok, unsupported]).toEqual([true, ["race.play", "kangaroo", "arrows.basins"]]);
});

test("a module in TypeScript is checked and timed under its name, and its log stays out of the answer", () => {
  write(
    "total.mts",
    "export const total = (moves: string[], way: string): number =>\n  moves.reduce((sum, it) => sum + (it[0] === way ? Number(it[1]) : 0), 0);",
  );
  write(
    "trip.mts",
    `import { total } from "./total.mts";
    import { followTrip as right } from "${LIBRARY}";
    console.log("loaded");
    export const followTrip = (moves: string[]) => ({ ...right(moves), x: total(moves, "E") - total(moves, "W") });`,
  );
  const { status, stdout, stderr } = korak("check --module trip.mts -n mine --json --out check.csv");
  expect([status, stderr]).toEqual([1, expect.stringContaining("loaded")]);
  expect(JSON.parse(stdout).failures).toMatchObject([{ message: "wrong x", request: { moves: ["W10"] } }]);
  expect(readFileSync(join(folder, "check.csv"), "utf8")).toMatch(
    /^mine,kangaroo,failed,.*--module 'trip.mts'/m,
  );

  write("right.mts", `export { followTrip } from "${LIBRARY}";`);
  const line = "bench --module right.mts -n mine --no-engines --sizes 9 --rounds 2";
  json(`${line} --out run.json`);
  expect(json(`${line} --compare run.json`).results).toMatchObject([
    { workload: "kangaroo", implementation: "mine", savedRatio: { value: expect.any(Number) } },
  ]);
});

test("a module that never answers is given up", () => {
  write("stuck.mjs", "export const followTrip = () => new Promise(() => {});");
  const { stdout } = korak("check --module stuck.mjs --task kangaroo --timeout 0.1 --json");
  expect(JSON.parse(stdout).failures).toMatchObject([{ kind: "hang" }]);
});

test.for([
  ["broken.mts", "export const = ;", "cannot be imported: SyntaxError"],
  ["other.mjs", "export const run = () => 1;", "exports none of analyzeArrows"],
])("%s is refused", ([name, source, reason]) => {
  write(name, source);
  expect(korak(`check --module ${name}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
