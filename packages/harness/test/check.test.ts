import { builtInBoard, InputError, LimitError } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { checkImplementation, formatCheckReport, readOwnBoard } from "../src/index.ts";
import { isRasterTask, TASKS } from "../src/protocol/problem.ts";
import { hasPython, JAVASCRIPT, PYTHON, planted, responder, saved, useScratchFolders } from "./support.ts";

useScratchFolders();

describe.for([
  ["JavaScript", JAVASCRIPT],
  ["Python", PYTHON],
])("the %s example", ([, command]) => {
  test.for([
    ["en", command === PYTHON ? TASKS.filter((task) => !isRasterTask(task)) : TASKS],
    ["sl", ["arrows.analyze", "arrows.play"]],
  ])("passes with the compass %s", async ([compass, tasks], { skip }) => {
    skip(command === PYTHON && !hasPython(), "python3 is not installed");
    const report = await checkImplementation(command, {
      seed: 1,
      cases: 30,
      compass,
      tasks,
      cells: compass === "sl",
    });
    expect(report).toMatchObject({ ok: true, failed: 0, failures: [], unsupported: [] });
    expect(report.tasks.map(({ status }) => status)).toEqual(tasks.map(() => "passed"));
    expect(report.passed).toBeGreaterThan(30 * (tasks.length - 1));
  });
});

const boardSize = ({ board }) =>
  board.startsWith("{") ? JSON.parse(board).size : board.trim().split(/\s/).length;

const CHECK = "if (!spend(hand, need)) return 0;";
const MISTAKES = [
  [
    "a path over every cell is taken for a cycle",
    "arrows.analyze",
    1,
    ["cell === OFF ? 0 :", "path.length === successor.length ? Infinity : cell === OFF ? 0 :"],
  ],
  ["cycle lengths are multiplied", "arrows.analyze", 4, ["(a / gcd(a, b)) * b", "a * b"]],
  ["one digit of a distance is read", "arrows.analyze", 2, ["cell.slice(1)", "cell[1]"]],
  ["a move off the side wraps round", "arrows.analyze", 2, ["toX >= 0 && toX < width && ", ""]],
  ["the elimination game ends the round", "arrows.play", 2, ["if (cells.size === 1) break;", ""]],
  [
    "a player eliminates themselves",
    "arrows.play",
    2,
    ["other !== player &&", "(other !== player || from === target) &&"],
  ],
  [
    "an arrow is followed after a failed check",
    "race.play",
    3,
    [CHECK, "if (!spend(hand, need) && arrow === undefined) return 0;"],
  ],
  [
    "cards are lost on going back",
    "race.play",
    3,
    [CHECK, "if (!spend(hand, need)) return hand.clear() ?? 0;"],
  ],
  [
    "the check comes before the gain",
    "race.play",
    3,
    [`take(hand, gain);\n    ${CHECK}`, `${CHECK} take(hand, gain);`],
  ],
  [
    "an overshoot makes the field act again",
    "race.play",
    3,
    ["fields.length) return from;", "fields.length) at = from;"],
  ],
  [
    "a search ignores the cards",
    "race.shortest",
    8,
    [
      "advance(fields, state.at,",
      "advance(fields.map(({ arrow }) => ({ gain: [], need: [], arrow })), state.at,",
    ],
  ],
  ["a search tells states apart by field alone", "race.shortest", 9, ["[at, held(hand)]", "at"]],
  ["a die has five faces", "race.simulate", 2, ["Math.random() * 6", "Math.random() * 5"]],
];

describe("a planted mistake is found on a small board", () => {
  test.for(MISTAKES)("%s", async ([, task, size, edit]) => {
    const report = await checkImplementation(planted(edit), { seed: 1, tasks: [task] });
    expect(report).toMatchObject({ ok: false, failed: 1, failures: [{ task, kind: "wrong" }] });
    expect(boardSize(report.failures[0])).toBeLessThanOrEqual(size);
  });
});

test("a failure that only a random case shows is shrunk, and its seed repeats it", async () => {
  const command = planted(["    width,\n", "    width: width > 4 && height > 2 ? 0 : width,\n"]);
  const seed = 12;
  const { failures } = await checkImplementation(command, { seed, cases: 200, tasks: ["arrows.analyze"] });
  expect(failures[0].expected).toMatchObject({ width: 5, height: 3 });
  expect(failures[0].rerun).toBe(
    `korak check --with '${command}' --seed ${seed} --cases 200 --task arrows.analyze`,
  );
  const again = await checkImplementation(command, {
    seed,
    cases: 200,
    tasks: ["kangaroo", "arrows.analyze"],
  });
  expect(again.failures).toEqual(failures);
});

test("the report shows the input, both answers and how to rerun", async () => {
  const command = planted(["(a / gcd(a, b)) * b", "a * b"]);
  const report = await checkImplementation(command, { seed: 7, tasks: ["arrows.analyze"], compass: "sl" });
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(formatCheckReport(report)).toMatch(
    /wrong lcm\n +Request:.*"board.txt".*\n +Board: +V1 Z1 V1 Z1\n +Expected:.*"lcm":"2".*\n +Actual:.*"lcm":"4".*\n +Rerun:.*--seed 7 --compass sl --task arrows.analyze/,
  );
});

test("any shortest game, any order of survivors and extra keys pass", async () => {
  const command = planted(
    ["let roll = 1; roll <= 6; roll++", "let roll = 6; roll >= 1; roll--"],
    ["[...cells.keys()]", "[...cells.keys()].reverse()"],
    ["return { survivors,", "return { note: 1, survivors,"],
  );
  const report = await checkImplementation(command, {
    seed: 1,
    cases: 20,
    tasks: ["race.shortest", "arrows.play"],
  });
  expect(report).toMatchObject({ ok: true, unsupported: [] });
});

test.for([
  ["rolls that do not finish", "rolls.map(() => 1)"],
  ["rolls that are text", "rolls.map(String)"],
  ["a longer game", "[...rolls, 1]"],
])("a shortest game with %s fails", async ([, rolls]) => {
  const command = planted(['"found", rolls', `"found", rolls: ${rolls}`]);
  const { failures } = await checkImplementation(command, { seed: 1, tasks: ["race.shortest"] });
  expect(failures).toMatchObject([{ message: "wrong rolls" }]);
});

test("lists of cells are optional, but checked when they are given or asked for", async () => {
  const options = { seed: 1, cases: 0, tasks: ["arrows.analyze"] };
  const swapped = ["[cell % width, Math.floor(cell / width)]", "[Math.floor(cell / width), cell % width]"];
  const unasked = await checkImplementation(
    planted(swapped, ["{ file, lists }", "{ file, lists = true }"]),
    options,
  );
  expect(unasked.failures).toMatchObject([
    { message: expect.stringMatching(/^wrong safeCells/), expected: { safeCells: expect.any(Array) } },
  ]);
  const released = planted(["...(lists && {", "...(false && {"]);
  expect((await checkImplementation(released, options)).ok).toBe(true);
  expect((await checkImplementation(released, { ...options, cells: true })).failures).toMatchObject([
    {
      message: "the answer lacks safeCells, cyclicCells, returningCells",
      rerun: expect.stringContaining("--cells"),
    },
  ]);
});

test("a program that has never heard of rasters passes, unless they are asked for", async () => {
  const six = ['  "arrows.upstream": upstream,\n  "arrows.basins": basins,\n', ""];
  const command = planted(six, ["?.(request) ?? { unsupported: true }", "(request)"]);
  const report = await checkImplementation(command, { cases: 0 });
  expect(report).toMatchObject({ ok: true, unsupported: ["arrows.upstream", "arrows.basins"] });
  expect((await checkImplementation(command, { cases: 0, tasks: ["upstream"] })).ok).toBe(false);
});

test("a recursion that is too deep for the largest cases is only noted", async () => {
  const command = planted([
    "let moves = cell",
    "(function walk(n) { if (n) walk(n - 1); })(path.length); $&",
  ]);
  const report = await checkImplementation(command, { cases: 0, tasks: ["arrows.analyze"] });
  expect(report).toMatchObject({ ok: true, tasks: [{ note: expect.stringContaining("recurses") }] });
});

test("the user's own board takes the place of all cases", async () => {
  const board = { file: "chutes-and-ladders", board: builtInBoard("chutes-and-ladders") };
  const report = await checkImplementation(JAVASCRIPT, { board, seed: 1 });
  expect(report.tasks.map(({ task, status }) => [task, status])).toEqual([
    ["race.play", "passed"],
    ["race.simulate", "passed"],
    ["race.shortest", "passed"],
  ]);
  const wrong = await checkImplementation(planted(["at = arrow;", "return at;"]), { board, seed: 1 });
  expect(wrong.failed).toBe(3);
  expect(wrong.failures[0].rerun).toContain("--board 'chutes-and-ladders'");
});

test("a raster of one's own is read as told, also in the rerun", async () => {
  const file = saved("4 1 7\n1 0 64\n");
  const codes = { encoding: "esri", firstRow: "south", noData: 7 };
  const board = { file, ...codes, board: await readOwnBoard(file, undefined, codes) };
  const wrong = planted(["return { max, cell", "return { max: 0, cell"]);
  const [failure] = (await checkImplementation(wrong, { board, tasks: ["arrows.upstream"] })).failures;
  expect(failure.board).toMatch(/64 1 247\s+1 0 4\s*$/);
  expect(failure.rerun).toContain("--encoding 'esri' --first-row south --nodata 7");
});

test("missing keys are named", async () => {
  const { failures } = await checkImplementation(responder("answer({ x: 0, y: 0 })"), {
    tasks: ["kangaroo"],
  });
  expect(failures).toMatchObject([{ message: "the answer lacks distance, home", request: { moves: [] } }]);
});

test("unsupported tasks are listed, and fail the check only if there is no other", async () => {
  const partial = await checkImplementation(planted(['  "race.play": play,\n', ""]), {
    cases: 0,
    tasks: ["race.play", "kangaroo"],
  });
  expect(partial).toMatchObject({ ok: true, unsupported: ["race.play"] });
  const none = await checkImplementation(responder("answer({ unsupported: true })"));
  expect(none).toMatchObject({ ok: false, passed: 0, failed: 0, unsupported: TASKS });
  expect(formatCheckReport(none)).toContain("supports none of the tasks");
});

test.for([
  ["", {}, InputError],
  ["x", { tasks: ["arrows"] }, InputError],
  ["x", { cases: -1 }, InputError],
  ["x", { cases: 1e9 }, LimitError],
  ["x", { seed: 0.5 }, InputError],
  ["x", { timeout: 0 }, InputError],
  ["x", { timeout: Infinity }, LimitError],
  ["x", { compass: "udlr" }, InputError],
])("the command %j with %o is refused", async ([command, options, error]) => {
  await expect(checkImplementation(command, options)).rejects.toThrow(error);
});
