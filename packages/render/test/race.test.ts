import { BUILT_IN_BOARDS, builtInBoard, InputError, RaceBoard, referenceEngine } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLUE, VERMILION } from "../src/drawing/palette.ts";
import { drawRaceBoard } from "../src/index.ts";
import { GAIN_COLOUR, NEED_COLOUR, TRAP_COLOUR } from "../src/race/tile.ts";
import { rasterise, readSvg } from "./support.ts";

const tilesOf = (svg) =>
  readSvg(svg)
    .named("rect")
    .filter(({ rx }) => rx === "8");

test.each(BUILT_IN_BOARDS)("%s has every field, card and arrow in full", (name) => {
  const board = builtInBoard(name);
  const { texts, title } = readSvg(drawRaceBoard(board));
  expect(title).toBe(board.name);
  for (let field = 0; field < board.size; field++) expect(texts).toContain(String(field));
  for (const { gain = [], need = [], arrow } of Object.values(board.toJSON().fields)) {
    for (const skill of need) expect(texts).toContain(`needs ${skill}`);
    for (const skill of gain) expect(texts).toContainEqual(expect.stringMatching(`^\\+ (2 × )?${skill}$`));
    if (arrow) expect(texts).toContain(`→ ${arrow}`);
  }
});

test("the track winds back along every second row", () => {
  const xs = tilesOf(drawRaceBoard(new RaceBoard({ size: 7 }), { columns: 3 })).map(({ x }) => Number(x));
  expect(xs).toEqual([0, 96, 192, 192, 96, 0, 0]);
});

test("a game is told turn by turn", () => {
  const { texts } = readSvg(drawRaceBoard(builtInBoard(), { rolls: [2, 4, 1, 4, 5, 6, 6, 6, 6] }));
  expect(texts).toEqual(expect.arrayContaining(["roll 2: 0 → 2 ✗ → 0", "roll 6: 28 → 34", "failed check"]));
});

test("a very long game is cut short, and says so", () => {
  const svg = drawRaceBoard(builtInBoard(), { rolls: new Array(10_000).fill(1) });
  expect(readSvg(svg).texts).toContain("… and 9,940 more rolls");
  expect(svg.length).toBeLessThan(80_000);
});

test("heat darkens the busy fields and marks the worst checks", async () => {
  const { visits } = await referenceEngine.simulate(builtInBoard(), { games: 300, seed: 1, visits: true });
  const svg = drawRaceBoard(builtInBoard(), { visits });
  const reds = tilesOf(svg).map(({ fill }) => Number(/\d+/.exec(fill)[0]));
  expect(reds.indexOf(Math.min(...reds))).toBe(9);
  expect(readSvg(svg).texts).toContain(`✗ ${visits[12].failedChecks.toFixed(1)}`);
  const image = await rasterise(svg);
  for (const colour of [GAIN_COLOUR, NEED_COLOUR, TRAP_COLOUR, BLUE, VERMILION]) {
    expect(image.count(colour)).toBeGreaterThan(2000);
  }
});

test("markup in a name stays text", () => {
  const name = `<a x="'">&]]>`;
  const { texts, title } = readSvg(
    drawRaceBoard(new RaceBoard({ name, size: 3, fields: { 1: { gain: name } } })),
  );
  expect(title).toBe(name);
  expect(texts).toContain(`+ ${name}`);
});

test("no name breaks the picture", () => {
  const awkward = fc.constantFrom(
    ...'<&"\0\v\uffff\ufffe\u202e草😀ع',
    "\ud800",
    "__proto__",
    "W".repeat(500),
  );
  const names = fc
    .string({ unit: fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1 })) })
    .map((it) => `a${it}b`);
  fc.assert(
    fc.property(names, names, (name, skill) => {
      const svg = drawRaceBoard(
        new RaceBoard({ name, size: 3, fields: { 1: { gain: skill, need: skill } } }),
      );
      expect(svg.isWellFormed()).toBe(true);
      expect(Number(readSvg(svg).root.width)).toBeLessThan(700);
    }),
  );
});

test("64 skills on a field are counted, not listed", () => {
  const skills = Array.from({ length: 64 }, (_, at) => `skill ${at}`);
  const board = new RaceBoard({ size: 3, fields: { 1: { gain: skills, need: skills } } });
  expect(readSvg(drawRaceBoard(board)).texts).toEqual(expect.arrayContaining(["+ 63 more", "needs 63 more"]));
});

test("a million fields become a small profile", () => {
  const fields = { 5: { gain: "a" }, 500000: { need: "a" }, 900000: { need: "a", arrow: 7 } };
  const svg = drawRaceBoard(new RaceBoard({ size: 1e6, fields }), { players: [999_999], rolls: [5] });
  expect(readSvg(svg).texts).toEqual(
    expect.arrayContaining(["checks: 2", "arrows back: 1", "roll 5: 0 → 5"]),
  );
  expect(svg.length).toBeLessThan(20_000);
});

test.each([{ players: [35] }, { players: [0.5] }, { rolls: [7] }, { visits: [] }, { columns: 0 }])(
  "refuses %o",
  (options) => expect(() => drawRaceBoard(builtInBoard(), options)).toThrow(InputError),
);
