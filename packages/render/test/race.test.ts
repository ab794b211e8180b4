import { builtInBoard, InputError, RaceBoard, referenceEngine } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLUE, VERMILION } from "../src/drawing/palette.ts";
import { drawRaceBoard } from "../src/index.ts";
import { TRAP_COLOUR } from "../src/race/face.ts";
import { GAIN_COLOUR, NEED_COLOUR } from "../src/race/icons.ts";
import { rasterise, readSvg } from "./support.ts";

const tilesOf = (svg) =>
  readSvg(svg)
    .named("rect")
    .filter(({ rx }) => rx === "8");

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

test.each([undefined, "a4"])("markup in a name stays text, on paper %s", (print) => {
  const name = `<a x="'">&]]>`;
  const fields = { 1: { gain: name }, 2: { label: name }, 3: { chance: name } };
  const board = new RaceBoard({ name, size: 30, decks: { [name]: [{ label: name }] }, fields });
  const { texts, title } = readSvg(drawRaceBoard(board, { print }));
  expect(title).toBe(name);
  // The title, the card, the label, the deck on its field and in the rules, and the deck's card.
  expect(texts.join(" ").split(name).length - 1).toBe(6);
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
        new RaceBoard({ name, size: 3, fields: { 1: { gain: skill, need: skill, label: name } } }),
      );
      expect(svg.isWellFormed()).toBe(true);
      expect(Number(readSvg(svg).root.width)).toBeLessThan(700);
    }),
  );
});

test("a field with too much for its box is told in full under the board", () => {
  const skills = Array.from({ length: 64 }, (_, at) => `skill${at}`);
  const board = new RaceBoard({ size: 3, fields: { 1: { gain: skills, need: skills } } });
  const words = readSvg(drawRaceBoard(board)).texts.join(" ");
  expect(words).toMatch(
    /see below.*Field 1: Take skill0, .* and skill63, pay skill0, .* and skill63 \(if not: back to Start, end of turn\)/,
  );
});

test("a million fields become a small profile", () => {
  const fields = { 5: { gain: "a" }, 500000: { need: "a" }, 900000: { need: "a", arrow: 7 }, 9: { skip: 1 } };
  const svg = drawRaceBoard(new RaceBoard({ size: 1e6, fields }), { players: [999_999], rolls: [5] });
  expect(readSvg(svg).texts).toEqual(
    expect.arrayContaining(["checks: 2", "fields that cost turns: 1", "arrows back: 1", "roll 5: 0 → 5"]),
  );
  expect(svg.length).toBeLessThan(20_000);
});

test.each([
  { players: [35] },
  { players: [0.5] },
  { rolls: [7] },
  { visits: [] },
  { columns: 0 },
  { print: "a5" },
  { print: "constructor" },
])("refuses %o", (options) => expect(() => drawRaceBoard(builtInBoard(), options)).toThrow(InputError));

test.each([
  ["share", "one player alone"],
  ["swap", "all players together"],
])(
  "visits that come without their number of players are captioned by the board: %s",
  async (occupied, whose) => {
    const board = new RaceBoard({ size: 14, occupied });
    const { visits } = await referenceEngine.simulate(board, { games: 9, players: 2, visits: true });
    expect(readSvg(drawRaceBoard(board, { visits })).texts.join(" ")).toContain(`per game of ${whose}.`);
  },
);
