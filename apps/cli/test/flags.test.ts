import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, workspace } from "../../../test/support/cli.ts";

const { korak, json, write } = workspace();
write("jumps.txt", "3 12\n15 4\n");

test("messages name flags, but leave the user's own text", () => {
  expect(korak("arrows analyze -", "S1").stderr).toContain("give --compass en if");
  expect(korak("race solve jumps.txt --size 20 --goal 30").stderr).toMatch(/--size 20 .* --goal 30/);
  write("{ size }.json", { size: 5, fields: { 1: { need: "{ size }" } } });
  expect(korak(["race", "shortest", "{ size }.json"]).stderr).toMatch(
    /\{ size \}\.json, .*"\{ size \}" is needed/,
  );
  write("part.json", korak("race simulate --games 9 --seed 1 --shard 1/2 --json").stdout);
  expect(korak("race merge part.json").stderr).toContain("play it with --shard 2/2");
});

test("a flag whose earlier value is dropped gives a warning, and no other does", () => {
  const line = "race simulate chutes-and-ladders --json --json --seed 1 --games 7 --seed=2 --games 7";
  const { stdout, stderr } = korak(line);
  expect(JSON.parse(stdout).seed).toBe(2);
  expect(stderr).toBe('korak: warning: --seed is given more than once, and only the last counts: "2"\n');
});

test("the engine's and the solver's warnings are printed", () => {
  expect(korak("race solve chutes-and-ladders --max-states 1e15").stderr).toContain(
    "--max-states is lowered",
  );
  const walled = JSON.stringify({ size: 4, dice: "1d1", fields: { 2: { need: "key" } } });
  expect(korak("race simulate - --visits --games 100", walled).stderr).toMatch(
    /stuck.*--visits.*--max-rolls/,
  );
});

test("check checks every command, on the same cases", () => {
  const good = `node ${JSON.stringify(join(ROOT, "examples/implementation.mjs"))}`;
  const args = ["check", "--with", "exit 7", "--with", good, "--task", "kangaroo", "--cases", "2"];
  const { status, stdout, stderr } = korak([...args, "--json"]);
  const { reports, ...all } = JSON.parse(stdout);
  expect([status, stderr]).toEqual([1, ""]);
  expect(reports).toMatchObject([
    { command: "exit 7", ok: false, seed: all.seed },
    { command: good, ok: true, seed: all.seed },
  ]);
  expect(all).toMatchObject({
    ok: false,
    passed: reports[1].passed,
    failed: 1,
    failures: [{ command: "exit 7" }],
  });
  expect(korak(args).stdout).toMatch(/── exit 7\n.*FAILED.*── node .*1 of 2 commands passed/s);
});

describe("the start and the goal", () => {
  const TRACK = "jumps.txt --start 1 --goal 20";

  test("can be given", () => {
    write("same.json", { size: 21, start: 1, fields: { 3: { arrow: 12 }, 15: { arrow: 4 } } });
    expect(json(`race solve ${TRACK}`)).toEqual(json("race solve same.json"));
    expect(json("race play chutes-and-ladders --start 97 --goal 100 --rolls 3").winner).toBe(0);
    expect(korak("race solve chutes-and-ladders --goal 99")).toMatchObject({ status: 2, stdout: "" });
  });

  test.each([
    "play --rolls 1",
    "simulate",
    "shortest",
    "shortest --max-states 1",
    "solve",
    "draw --out a.svg",
  ])("are named by race %s", (command) => {
    expect(korak(`race ${command} ${TRACK}`).stdout).toContain(
      "The start is field 1, and the goal is field 20.",
    );
  });

  test("are named by race merge", () => {
    write("whole.json", korak(`race simulate ${TRACK} --seed 1 --shard 1/1 --json`).stdout);
    expect(korak("race merge whole.json").stdout).toContain(
      "The start is field 1, and the goal is field 20.",
    );
  });
});

test("a built-in board is warned about as its file is", () => {
  const reasons = (stderr) => stderr.match(/"\w+" is needed.*/g);
  const file = readFileSync(join(ROOT, "packages/core-ts/src/race/boards/bicikljanje.json"), "utf8");
  expect(reasons(korak("race shortest").stderr)).toEqual(reasons(korak("race shortest -", file).stderr));
  expect(reasons(korak("race shortest").stderr)).toHaveLength(2);
});

test("an empty part claims no chances, and still merges", () => {
  const run = "race simulate chutes-and-ladders --games 1 --seed 1 --players 2 --visits";
  expect(korak(`${run} --shard 1/2`).stdout).toMatch(/^[^%]*This part is empty[^%]*$/);
  for (const part of [1, 2]) write(`${part}.json`, korak(`${run} --shard ${part}/2 --json`).stdout);
  expect(json("race merge 1.json 2.json")).toEqual(json(run));
});

test.each([
  ["check", "give --with <command> or --exercise <files>"],
  ["check --exercise a.py --with x", "cannot be used with"],
  ["check --with x -n a -n b", "at most once for each"],
  ["bench --budget 2", "--budget needs --exercise"],
  ["bench --no-engines", "nothing to time"],
])("%s is refused", (line, reason) => {
  expect(korak(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});
