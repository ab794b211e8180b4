import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, workspace } from "../../../test/support/cli.ts";

const { folder, korak, json, write } = workspace();
const read = (name) => readFileSync(join(folder, name), "latin1");
write("a.txt", "J2 Z1 J1\nV2 V1 S2\nS1 Z1 S1\n");
write("ring.json", [["V1", "V1", "V1", "Z3"]]);

describe.each(["wasm", "ts"])("on the %s engine", (engine) => {
  const ask = (line, input) => json(`${line} --engine ${engine}`, input);

  test("a table of queries is answered in its order", () => {
    expect(ask("arrows path ring.json --queries -", "from,after\n1,2^64\n3,2").answers).toEqual([1, 1]);
    expect(korak(`arrows path a.txt --queries - --engine ${engine}`, "from,to\n0,5\n5,0").stdout).toBe(
      "from,to,moves\n0,5,3\n5,0,\n",
    );
  });

  test("arrow boards give the known answers", () => {
    expect(ask("arrows analyze -", "V1 Z1 V1 V1 V1 Z3")).toEqual({
      ...{
        width: 6,
        height: 1,
        cells: 6,
        safe: 6,
        cyclic: 6,
        returning: 6,
        cycles: 2,
        longestCycle: 4,
        longestExit: 0,
      },
      ...{ longestTail: 0, noData: 0, pits: 0, offEdge: 0, intoNoData: 0, encoding: null },
      lcm: "4",
      longestCycles: [
        { length: 4, cell: [2, 0] },
        { length: 2, cell: [0, 0] },
      ],
      cycleLengths: [
        [2, 1],
        [4, 1],
      ],
      compass: "sl",
    });
    expect(ask("arrows select - returning", "V2 V1 Z1").cells).toEqual([
      [1, 0],
      [2, 0],
    ]);
    expect(ask("arrows path a.txt 0,0")).toMatchObject({
      path: [
        [0, 0],
        [0, 2],
        [0, 1],
        [2, 1],
      ],
      steps: 4,
      cycleLength: null,
      exit: [2, -1],
    });
    expect(ask("arrows play a.txt 2,0 2,2")).toMatchObject({ survivors: [1], winner: 1 });
    expect(ask("arrows play ring.json --starts -", "0,0\n1,0\n2,0\n3,0\n")).toMatchObject({
      survivors: [0, 2],
      winner: null,
    });
  });

  test("the shortest game is found, refuted, or given up with exit code 3", () => {
    expect(ask("race shortest")).toMatchObject({ status: "found", rolls: [2, 4, 1, 4, 5, 6, 6, 6, 6] });
    expect(ask("race shortest - --dice 1d1", '{"size": 3, "fields": {"1": {"need": "key"}}}').status).toBe(
      "unreachable",
    );
    const { status, stdout } = korak(`race shortest --max-states 20 --json --engine ${engine}`);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      3,
      { status: "limit", rolls: null, atLeast: expect.any(Number) },
    ]);
  });

  test("parts merge into the very text of the unsplit run", () => {
    const run = `race simulate --games 500 --seed 9 --players 2 --visits --json --engine ${engine}`;
    for (const part of [1, 2, 3]) write(`${part}.json`, korak(`${run} --shard ${part}/3`).stdout);
    expect(korak("race merge 3.json 1.json 2.json --json").stdout).toBe(korak(run).stdout);
    expect(korak("race merge 3.json 1.json").status).toBe(2);
  });
});

test("a drawn seed is printed, and repeats the run on any engine and thread count", () => {
  const first = json("race simulate");
  expect(first).toMatchObject({
    games: 1000,
    finished: 1000,
    ci95: [expect.any(Number), expect.any(Number)],
  });
  for (const how of ["--engine ts", "--threads 1", "--threads 3"])
    expect(json(`race simulate --seed ${first.seed} ${how}`)).toEqual(first);
});

test("unfinished games are reported", () => {
  const { status, stdout, stderr } = korak("race simulate --max-rolls 8 --json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { finished: 0, unfinished: 1000, mean: null }]);
  expect(stderr).toContain("1,000 of 1,000 games did not finish");
});

test("race play gives fields, cards and the winner", () => {
  expect(json("race play --rolls 2,1,1 --players 2")).toEqual({
    fields: [1, 1],
    cards: [
      { flowerpots: 1, gravel: 1, kerb: 1 },
      { gravel: 1, kerb: 1 },
    ],
    winner: null,
  });
  expect(json("race play --rolls 2,4,1,4,5,6,6,6,6").winner).toBe(0);
});

test("race solve takes house rules as flags", () => {
  expect(json("race solve chutes-and-ladders --overshoot bounce").mean).toBeCloseTo(43.3245974417, 9);
  expect(json("race solve chutes-and-ladders --dice 1d15").mean).toBeCloseTo(25.81, 2);
  expect(json("race solve chutes-and-ladders --dice 2,2,2,2,2,2 --players 2").winBySeat[0]).toBeCloseTo(
    0.5079,
    4,
  );
});

test("the kangaroo takes moves from arguments, a file or standard input", () => {
  write("trip.txt", "n3,\n4W\n");
  const expected = { x: -4, y: 3, distance: 5, home: ["S3", "E4"] };
  expect([
    json("kangaroo N 3 W4"),
    json("kangaroo --file trip.txt"),
    json("kangaroo -", "N3 W4"),
    json("kangaroo", "N3 W4"),
  ]).toEqual(new Array(4).fill(expected));
});

test("a board of only S is read as Slovene with a warning, unless the compass is given", () => {
  write("s.txt", "S1\nS1\n");
  const { stdout, stderr } = korak("arrows path s.txt 0,0 --json");
  expect([JSON.parse(stdout).exit, stderr]).toEqual([[0, -1], expect.stringContaining("--compass")]);
  expect(json("arrows path s.txt 0,0 --compass en").exit).toEqual([0, 2]);
});

test("a generated board is the same on standard output, in a file and in JSON", () => {
  const line = "arrows generate --size 7x3 --pattern far --seed 5";
  korak(`${line} --out made.txt`);
  expect([korak(line).stdout, json(line).text]).toEqual([read("made.txt"), read("made.txt")]);
  expect(json("arrows analyze made.txt --out cells.csv")).toMatchObject({ width: 7, height: 3, safe: 21 });
  expect(read("cells.csv").split("\n")).toHaveLength(23);
});

test.each([
  ["arrows draw a.txt --path 0,0 --out", "a.svg", "<svg"],
  ["race draw --visits --shortest --out", "b.png", "\x89PNG"],
  ["race draw goose --print letter --out", "f.svg", "<svg"],
  ["race simulate --plot", "c.svg", "<svg"],
  ["race solve chutes-and-ladders --plot", "d.svg", "<svg"],
  ["kangaroo N1 E2 --plot", "e.svg", "<svg"],
])("%s %s writes a picture", (line, name, start) => {
  expect(json(`${line} ${name}`)).toBeTypeOf("object");
  expect(read(name).slice(0, 4)).toBe(start);
});

test("check passes the example, and exits with 1 on a broken command", () => {
  const example = `node ${JSON.stringify(join(ROOT, "examples/implementation.mjs"))}`;
  const passed = korak(["check", "--with", example, "--cases", "3", "--json"]);
  expect([passed.status, JSON.parse(passed.stdout).failed]).toEqual([0, 0]);
  expect(korak(["check", "--with", "exit 7", "--task", "kangaroo"]).status).toBe(1);
});

test("bench times both engines at every default size of the search", () => {
  const { results } = json("bench --workload shortest --rounds 1");
  expect(results.map(({ size, timeMs }) => [size, timeMs !== null])).toEqual(
    [250, 250, 300, 300, 400, 400].map((size) => [size, true]),
  );
});

test("output for people draws the board, the histogram and the rolls", () => {
  expect(korak("arrows analyze -", "V2 V1 Z1 V1").stdout).toContain("(→2)  [→1]  [←1]   →1");
  expect(korak("race simulate --seed 1").stdout).toMatch(/Mean +[\d.]+ ± [\d.]+ rolls.*█/s);
  expect(korak("race shortest").stdout).toMatch(/4\. +rolls 4 +1 → 5 +gains 2× glass; spends kerb/);
  expect(korak("demo").stdout).toMatch(
    /wasm engine.*1,000,000 cells.*[⠁-⣿].*upstream count is 954,253.*Bicikljanje: 200,000 games.*2 4 1 4 5 6 6 6 6/s,
  );
});

test.each(["", " 0,0 --queries a.txt", " --queries a.txt --after 1"])(
  "arrows path refuses the arguments %j",
  (rest) => {
    expect(korak(`arrows path a.txt${rest}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--queries"),
    });
  },
);
