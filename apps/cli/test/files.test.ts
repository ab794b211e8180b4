import { spawnSync } from "node:child_process";
import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, workspace } from "../../../test/support/cli.ts";

const { folder, korak, write } = workspace();
const at = (name) => join(folder, name);
const shell = (line) =>
  spawnSync("sh", ["-c", line.replace("korak", '"$0" "$1"'), process.execPath, CLI], {
    cwd: folder,
    encoding: "utf8",
  });
mkdirSync(at("folder.svg"));

describe("an output that cannot be written is refused before the input is even read", () => {
  test.each([
    "arrows analyze missing --out nodir/x.csv",
    "arrows draw missing --out nodir/x.png",
    "race simulate missing --plot nodir/x.svg",
    "race solve missing --plot folder.svg",
    "race merge missing --plot nodir/x.svg",
    "race draw missing --out nodir/x.svg",
    "race export missing --out nodir/x.yaml",
    "kangaroo --file missing --plot nodir/x.svg",
    "bench --board missing --out good.md --out nodir/x.csv",
    "bench --board missing --plot nodir/x.svg",
  ])("%s", (line) => {
    const { status, stderr } = korak(line);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${line.split(" ").at(-1)}: cannot write`)]);
    expect(readdirSync(folder).filter((name) => /good|tmp/.test(name))).toEqual([]);
  });
});

describe.skipIf(process.platform === "win32")("no command replaces its own input", () => {
  write("arrows", "E1 W1\n");
  write("race", { size: 9 });
  write("moves", "N1\n");
  write("part", korak("race simulate race --games 5 --seed 1 --shard 1/1 --json").stdout);
  for (const name of ["arrows", "race", "moves", "part"]) symlinkSync(name, at(`${name}.svg`));
  linkSync(at("arrows"), at("arrows.csv"));

  test.each([
    ["arrows", "arrows analyze arrows --out arrows.csv"],
    ["arrows", "arrows analyze - --out arrows.csv < arrows.csv"],
    ["arrows", "arrows draw arrows --out arrows.svg"],
    ["race", "race draw race.svg --out ./race.svg"],
    ["race", "race simulate race --plot race.svg"],
    ["race", "race solve race --plot race.svg"],
    ["part", "race merge part --plot part.svg"],
    ["moves", "kangaroo --file moves --plot moves.svg"],
    ["moves", "kangaroo --plot moves.svg < moves"],
    ["arrows", "bench --board arrows.csv --rounds 1 --out arrows.csv"],
  ])("%s stays after %s", (name, line) => {
    const before = readFileSync(at(name), "utf8");
    const { status, stderr } = shell(`korak ${line}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("would replace the input")]);
    expect(readFileSync(at(name), "utf8")).toBe(before);
  });
});

test.runIf(existsSync("/dev/full")).each(["--help", "--version", "race help solve", "kangaroo N1"])(
  "%s on a full disk ends with one message",
  (line) => {
    const { status, stderr } = shell(`korak ${line} > /dev/full`);
    expect([status, stderr]).toEqual([3, expect.stringMatching(/^korak: error: .*no room left.*\n$/)]);
  },
);

test.runIf(process.platform === "linux").each([4e6, 16e6])("a PNG within %i kB of address space", (limit) => {
  const { status, stderr } = shell(`ulimit -v ${limit}; korak kangaroo N1 --plot small.png`);
  // Newer versions of Node can do without the reserved space.
  const expected = status === 0 ? [0, ""] : [3, expect.stringMatching(/^korak: error: .*write an \.svg\n$/)];
  expect([status, stderr]).toEqual(expected);
});

test("a Windows console gets its text through Node's streams", () => {
  write(
    "console.cjs",
    `for (const name of ["stdout", "stderr"]) {
      process[name].isTTY = true;
      process[name].write = (text, done) => {
        require("node:fs").appendFileSync(name, text);
        done?.();
      };
    }
    Object.defineProperty(process, "platform", { value: "win32" });`,
  );
  const args = ["--require", "./console.cjs", CLI, "race", "play", "--rolls", "1"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  expect(stdout + stderr).toBe("");
  expect(readFileSync(at("stdout"), "utf8")).toContain("0 → 1");
  expect(readFileSync(at("stderr"), "utf8")).toContain("korak: warning:");
});

test("race export writes a board with the flags' rules, in the form that the ending names", () => {
  const line = "race export - --goal 20 --again-on 6";
  const board = { size: 21, againOn: [6], fields: { 16: { arrow: 6 } } };
  for (const flag of ["", " --json"]) expect(JSON.parse(korak(line + flag, "16 6").stdout)).toEqual(board);
  expect(korak(`${line} --out mine.YML --json`, "16 6").stdout).toBe('{"file":"mine.YML"}\n');
  expect(readFileSync(at("mine.YML"), "utf8")).toBe("size: 21\nagainOn: [6]\nfields:\n  16: { arrow: 6 }\n");
  expect(korak("race export --out mine.txt").status).toBe(2);
});

test.each([
  ["bad.json", '{"size": 9, "fields": {\n"2": {},\n"5": {"chance": "luck"}}}'],
  ["bad.yaml", "size: 9\nfields:\n  5: {arrow: 7, move: 1}"],
  ["bad.csv", "goal,8\nfield,leaveOn\n5,7"],
])("a bad rule in %s ends with exit code 2, the line and the field", (name, text) => {
  write(name, text);
  const { status, stderr } = korak(`race export ${name}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`${name}, line 3, .*field 5`)]);
});
