import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { CLI, workspace } from "../../../test/support/cli.ts";

const { folder, korak, start, write } = workspace();
write("a.txt", "E1 W1\n");
write("ragged.txt", "E1 W1\nE1\n");
write("letter.txt", "E1 W1\nE1 Q1\n");
write("mixed.txt", "E1 J1\n");
write("sheet.csv", "E1,W1\n");
write("typo.csv", "arrow,feild\n12,3\n");
write("far.txt", "E500000001\n");
write("loop.json", { size: 9, fields: { 2: { arrow: 4 }, 4: { arrow: 2 } } });
write("range.json", { size: 9, fields: { 2: { arrow: 40 } } });
write("key.json", { size: 9, colour: "red" });

test.each([
  ["arrows analyze ragged.txt", 2, "ragged.txt, line 2"],
  ["arrows analyze letter.txt", 2, 'line 2, column 4: "Q1"'],
  ["arrows analyze mixed.txt", 2, '"J1"'],
  ["arrows analyze missing.txt", 2, "missing.txt: cannot read"],
  ["arrows analyze .", 2, "folder"],
  ["arrows analyze a.txt --out cells.xls", 2, ".csv or .npy"],
  ["arrows analyze a.txt --out nowhere/cells.csv", 2, "cannot write"],
  ["arrows analyze a.txt --threads 0", 2, "--threads"],
  ["arrows analyze a.txt --engine rust", 2, "wasm, ts"],
  ["arrows analyze a.txt --compass fr", 2, "not a compass"],
  ["arrows path a.txt 2,0", 2, "(2, 0) is not on the board"],
  ["arrows path a.txt -1,0", 2, "(-1, 0) is not on the board"],
  ["arrows analyze sheet.csv --out ./sheet.csv", 2, "would replace the input"],
  ["race simulate ragged.txt", 2, "ragged.txt, line"],
  ["race simulate typo.csv --size 20", 2, 'the column "feild" is unknown'],
  ["arrows path a.txt 0", 2, "write X,Y"],
  ["arrows play a.txt 0,0 0,5", 2, "(0, 5) is not on the board"],
  ["arrows play a.txt", 2, "--starts"],
  ["arrows select a.txt odd", 2, "cyclic, returning, safe"],
  ["race play --rolls 2,7", 2, "place 2: 1d6 cannot show a roll of 7"],
  ["race play loop.json --rolls 1", 2, "2 → 4 → 2"],
  ["race simulate range.json", 2, "points to 40"],
  ["race simulate key.json", 2, 'unknown key "colour"'],
  ["race simulate chutes", 2, "chutes-and-ladders"],
  ["race simulate --games many", 2, "--games"],
  ["race simulate --shard 1/2", 2, "--seed"],
  ["race simulate --shard 3/2 --seed 1", 2, "count from 1 to 2"],
  ["race simulate --dice 0d6", 2, "not dice"],
  ["kangaroo N3 X4", 2, '"X4"'],
  ["kangaroo --nope", 2, "unknown option"],
  ["arrows analyze far.txt", 3, "500,000,000"],
  ["arrows generate --size 16385x16384", 3, "268,435,456"],
  ["race simulate --games 1e13", 3, "1,000,000,000,000"],
  ["race play --rolls 1 --players 1000001", 3, "1,000,000"],
  ["race solve --max-states 5000", 3, "simulate"],
])("korak %s exits with %i and one message", (line, code, message) => {
  const { status, stdout, stderr } = korak(`${line} --json`);
  expect({ status, stdout, stderr }).toEqual({
    status: code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(
    stderr
      .replace(/^.*bicikljanje: .*never given.*\n/gm, "")
      .trimEnd()
      // An example may follow, indented.
      .split(/\n(?! {2}(?! {2}at ))/),
  ).toHaveLength(1);
});

test.each([
  ["arrows analyze -", "east1 west1\nE1 W1\n", "was read as a title"],
  ["race shortest - --size 20", "od,do\n3,12\n", "were read as from and to"],
  ["race simulate chutes-and-ladders --dice 2d6", "", "no rolls lead to the goal from field 99"],
  ["kangaroo -", "", "no moves"],
])("korak %s warns about %j", (line, input, warning) => {
  expect(korak(line, input)).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
});

test("names from a board cannot steer the terminal", () => {
  write("loud.json", { name: "\x1b[2J", size: 3, dice: "1d1", fields: { 1: { gain: "\x1b]0;x\x07" } } });
  for (const command of ["play --rolls 1", "shortest", "simulate", "solve"]) {
    const { stdout } = korak(`race ${command} loud.json`);
    expect([stdout.includes("\\u001b[2J"), stdout.includes("\x1b")]).toEqual([true, false]);
  }
});

test("a closed pipe ends the output quietly", async () => {
  korak("arrows generate --size 1000x1000 --pattern snake --out snake.txt");
  for (const line of [
    "arrows select snake.txt safe",
    "arrows path snake.txt 0,0",
    "arrows generate --size 9999x9999 --seed 1",
  ]) {
    const child = start(line);
    child.stdout.once("data", () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect([status, errors.join("")]).toEqual([0, ""]);
  }
});

test("Ctrl-C leaves no half-written file", async () => {
  const child = start("arrows generate --size 16384x16384 --seed 1 --out huge.txt");
  const leftovers = () => readdirSync(folder).filter((name) => name.includes("huge"));
  await vi.waitUntil(() => leftovers().length > 0, { timeout: 30_000, interval: 5 });
  child.kill("SIGINT");
  expect([(await once(child, "exit"))[1], leftovers()]).toEqual(["SIGINT", []]);
});

describe.runIf(process.platform === "linux")("with too little address space for WebAssembly", () => {
  const limited = (line) =>
    spawnSync("sh", ["-c", `ulimit -v 4000000; exec "$0" "$1" ${line}`, process.execPath, CLI], {
      cwd: folder,
      encoding: "utf8",
    });

  test.each(["arrows analyze a.txt", "race simulate", "race shortest"])(
    "%s names --engine ts, which works",
    (line) => {
      const { status, stderr } = limited(line);
      // Newer versions of Node can do without the reserved space.
      if (status !== 0) expect([status, stderr]).toEqual([3, expect.stringContaining("--engine ts")]);
      expect(limited(`${line} --engine ts`).status).toBe(0);
    },
  );

  test("the help needs none", () => {
    expect(limited("race simulate --help").stdout).toContain("Examples:");
  });
});
