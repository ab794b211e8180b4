import { BUILT_IN_BOARDS, builtInBoard, LimitError, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { BLUE } from "../src/drawing/palette.ts";
import { overlap } from "../src/drawing/svg.ts";
import { BOLD_WIDENING, textWidth } from "../src/drawing/text.ts";
import { drawRaceBoard } from "../src/index.ts";
import { toPng } from "../src/node/index.ts";
import { CHUTE_COLOURS, GATES } from "../src/race/ladders.ts";
import { readSvg } from "./support.ts";

const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const holds = (outer, { x, y, width = 0, height = 0 }) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

function boxOfText(element) {
  const size = Number(element["font-size"]);
  const width = textWidth(element.text, size * (element["font-weight"] ? BOLD_WIDENING : 1));
  const x = element.x - (element["text-anchor"] === "middle" ? width / 2 : 0);
  return { x, y: element.y - size * 0.8, width, height: size, text: element.text };
}

/** Points along a path of absolute commands, 2 units apart at most. A rounded corner counts as sharp. */
function pointsOf(d) {
  return d
    .split("M")
    .slice(1)
    .flatMap((piece) => {
      const corners = piece
        .split(/[LQ]/)
        .flatMap((it) => it.match(/\S+ [^\sZ]+/g))
        .map(numbers);
      return corners.slice(1).flatMap(([x, y], at) => {
        const [fromX, fromY] = corners[at];
        const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / 2) || 1;
        return Array.from({ length: steps + 1 }, (_, step) => ({
          x: fromX + ((x - fromX) * step) / steps,
          y: fromY + ((y - fromY) * step) / steps,
        }));
      });
    });
}

/** The fields, their texts and the lines of the jumps, from the SVG alone. */
function readTrack(svg) {
  const { elements, texts, root } = readSvg(svg);
  const isTile = ({ name, rx }) => name === "rect" && rx === "8";
  const { parent } = elements.find(isTile);
  const parts = elements.filter((it) => it.parent === parent);
  const tiles = parts
    .filter(isTile)
    .map(({ x, y, width, height }) => ({ x: +x, y: +y, width: +width, height: +height }));
  const written = parts.filter(({ name }) => name === "text").map(boxOfText);
  const lines = parts
    .filter(
      ({ name, stroke }) =>
        name === "path" &&
        [BLUE, GATES.need.colour, GATES.choice.colour, ...CHUTE_COLOURS.flat()].includes(stroke),
    )
    .map((it) => ({ points: pointsOf(it.d), reach: it["stroke-width"] / 2 }));
  const wordsOn = (field) =>
    written
      .filter((it) => holds(tiles[field], it))
      .map(({ text }) => text)
      .join(" ");
  return {
    tiles,
    written,
    lines,
    wordsOn,
    words: texts.join(" "),
    root,
    transform: elements[parent].transform,
  };
}

function expectClear(board, options) {
  const track = readTrack(drawRaceBoard(board, options));
  const { tiles, written, lines, wordsOn, words } = track;
  expect(tiles.map((_, field) => wordsOn(field).split(" ")[0])).toEqual(tiles.map((_, field) => `${field}`));
  expect(tiles).toHaveLength(board.size);
  expect(written.filter((text) => !tiles.some((tile) => holds(tile, text)))).toEqual([]);
  expect(written.filter((text, at) => written.slice(0, at).some((other) => overlap(text, other)))).toEqual(
    [],
  );
  const isCrossed = (text) =>
    lines.some(({ points, reach }) => {
      const around = grown(text, reach);
      return points.some((point) => holds(around, point));
    });
  expect(written.filter(isCrossed)).toEqual([]);
  expect(words).not.toContain("…");
  return track;
}

const VIEWS = [{}, { columns: 3 }, { print: "a4" }];

test.each(BUILT_IN_BOARDS)(
  "%s has all its words in their fields, and a clear line for each arrow",
  (name) => {
    const board = builtInBoard(name);
    for (const options of VIEWS) {
      const { tiles, lines, wordsOn } = expectClear(board, options);
      for (const [field, { label, gain = [], need = [], arrow }] of Object.entries(board.toJSON().fields)) {
        for (const word of [label ?? "", ...gain, ...need.map((it) => `needs ${it}`)])
          expect(wordsOn(field)).toContain(word);
        if (!arrow) continue;
        expect(wordsOn(field)).toContain(`to ${arrow}`);
        const joins = ({ points }) =>
          holds(grown(tiles[field], 1), points[0]) && holds(grown(tiles[arrow], 9), points.at(-1));
        expect(lines.some(joins), `${field} to ${arrow}`).toBe(true);
      }
    }
  },
);

test("so do boards with every key and with long labels", () => {
  const labels = fc.constantFrom(
    "Inn",
    "The troll asks a riddle",
    "Donaudampfschifffahrtskapitän",
    "Wow ".repeat(30).trim(),
  );
  fc.assert(
    fc.property(boardsWithEveryKey(), labels, fc.constantFrom(...VIEWS), (definition, label, options) => {
      const fields = { ...definition.fields, 1: { ...definition.fields[1], label } };
      const { words } = expectClear(new RaceBoard({ ...definition, fields }), options);
      expect(words.replaceAll(" ", "")).toContain(label.replaceAll(" ", ""));
    }),
    { numRuns: 30 },
  );
});

test("jumps that are too tangled for ladders go between the fields, clear of their numbers", () => {
  const fields = Object.fromEntries(
    Array.from({ length: 26 }, (_, at) => [at + 1, { arrow: (at * 11 + 9) % 27 }]),
  );
  const { words } = expectClear(new RaceBoard({ size: 28, fields, chainArrows: false }), {});
  expect(words).toContain("arrow forward arrow back");
});

test("the track climbs from the bottom left, and 100 fields are ten rows of ten with the start beside them", () => {
  const placesOf = (size, options) => {
    const { tiles } = readTrack(drawRaceBoard(new RaceBoard({ size }), options));
    const ranks = (axis) => [...new Set(tiles.map((it) => it[axis]))].sort((a, b) => a - b);
    return tiles.map(({ x, y }) => `${ranks("x").indexOf(x)},${ranks("y").indexOf(y)}`);
  };
  expect(placesOf(7, { columns: 3 })).toEqual(["0,2", "1,2", "2,2", "2,1", "1,1", "0,1", "0,0"]);
  for (const options of [{}, { print: "letter" }]) {
    const places = placesOf(101, options);
    expect([0, 1, 10, 11, 20, 100].map((field) => places[field])).toEqual([
      "0,9",
      "1,9",
      "10,9",
      "10,8",
      "1,8",
      "1,0",
    ]);
  }
});

test("the legend has only what the board uses", () => {
  const legendOf = (fields) => {
    const { texts } = readSvg(drawRaceBoard(new RaceBoard({ size: 30, fields })));
    return texts.slice(texts.lastIndexOf("Goal") + 1).filter((text) => text.length > 3);
  };
  expect(legendOf({})).toEqual([]);
  expect(legendOf({ 2: { arrow: 20 }, 5: { gain: "a" } })).toEqual(["ladder: climb up", "+ take the card"]);
  expect(legendOf({ 20: { arrow: 2 }, 5: { skip: 1 }, 7: { move: -2 } })).toEqual([
    "chute: slide down",
    "move back",
    "miss turns",
  ]);
  expect(legendOf({ 2: { stop: true, need: "a", arrow: 20 }, 25: { choose: [{ arrow: 4 }, {}] } })).toEqual(
    expect.arrayContaining([
      "ladder, if you can pay",
      "chute, if you choose it",
      "everyone stops here",
      "you choose",
    ]),
  );
  expect(legendOf({ 2: { need: "a", arrow: 20 } })).not.toContain("ladder: climb up");
});

test("a choice shows its options, and the ladder of one that has an arrow", () => {
  const { tiles, lines, wordsOn, words } = expectClear(builtInBoard("ferry"), { print: "a4" });
  expect(wordsOn(12)).toBe("12 Ferry Pay or Walk round see below");
  expect(words).toContain(
    "Stop here. Choose one. Either “Pay”, pay coin, go to 19 (if not: miss a turn). Or “Walk round”",
  );
  expect(lines.some(({ points }) => holds(tiles[12], points[0]) && holds(tiles[19], points.at(-1)))).toBe(
    true,
  );
});

test.each([
  ["a4", 210, 297, 15],
  ["a3", 297, 420, 22],
  ["letter", 215.9, 279.4, 15],
])("%s is %d × %d mm, and a field of 100 has %d mm for a token", (print, width, height, least) => {
  const { root, tiles, transform } = readTrack(drawRaceBoard(new RaceBoard({ size: 101 }), { print }));
  expect([root.width, root.height]).toEqual([`${width}mm`, `${height}mm`]);
  const scale = numbers(transform)[2];
  expect(Math.min(tiles[1].width, tiles[1].height) * scale).toBeGreaterThan(least);
  expect((tiles[10].x + tiles[10].width) * scale).toBeCloseTo(width - 16, 0);
});

test("a page has the rules in sentences", () => {
  const rulesOf = (board) => readTrack(drawRaceBoard(board, { print: "a4" })).words;
  const forest = builtInBoard("forest-walk");
  for (const sentence of [
    "After a roll of 6, roll again, even if you did not move.",
    "You do not need the exact number.",
    "they go back to Start.",
    "1–2: “Tailwind”, forward 3 3–4: “Fog”, back 3 5: “Storm”, miss a turn 6: “Sunshine”, nothing happens",
    "keep your cards and do what “if not” says instead.",
  ])
    expect(rulesOf(forest)).toContain(sentence);
  expect(rulesOf(builtInBoard("goose"))).toMatch(
    /roll two dice.*go back by the rest.*is taken.*If you roll 9 here.*go to 53/,
  );
  const decks = {
    luck: [
      { move: 1, weight: 2 },
      { skip: 2, weight: 0.5 },
    ],
  };
  const odd = new RaceBoard({
    size: 20,
    dice: { faces: [1, 2, -2] },
    decks,
    fields: { 4: { chance: "luck" } },
  });
  expect(rulesOf(odd)).toMatch(
    /shows 1, 2 or −2.*never move back behind Start.*shuffle it back: 4 × forward 1 1 × miss 2 turns/,
  );
});

test("on a full page only the longest texts move under the board", () => {
  const fields = {
    5: { label: "The troll asks a very long riddle", skip: 1, move: -2 },
    9: { label: "Inn", skip: 1 },
  };
  const { wordsOn, words } = expectClear(new RaceBoard({ size: 101, fields }), { print: "a4" });
  expect([wordsOn(5), wordsOn(9)]).toEqual(["5 see below", "9 Inn miss a turn"]);
  expect(words).toContain("Field 5: “The troll asks a very long riddle”. Miss a turn, back 2.");
});

test("a track that leaves no room for tokens is not printed", () => {
  const board = new RaceBoard({ size: 301 });
  expect(() => drawRaceBoard(board, { print: "a4" })).toThrow(LimitError);
  expect(readTrack(drawRaceBoard(board, { print: "a3" })).tiles).toHaveLength(301);
  expect(() => drawRaceBoard(new RaceBoard({ size: 1e5 }), { print: "a3" })).toThrow(/100,000 fields/);
});

test("the PNG of a page has 300 dots to the inch, and says so", async () => {
  const png = await toPng(drawRaceBoard(new RaceBoard({ size: 2 }), { print: "letter" }));
  expect(decode(png, { checkCrc: true })).toMatchObject({
    width: 2550,
    height: 3300,
    resolution: { x: 11811, y: 11811, unit: 1 },
  });
});
