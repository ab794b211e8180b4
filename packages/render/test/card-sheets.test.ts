import { builtInBoard, LimitError, RaceBoard } from "@korak/core-ts";
import { expect, test } from "vitest";
import { drawRaceCards } from "../src/index.ts";
import { readSvg } from "./support.ts";

const boardOf = (fields, decks) => new RaceBoard({ size: 20, fields, decks });
const textsOf = (board, options) => drawRaceCards(board, options).map((sheet) => readSvg(sheet).texts);
const timesIn = (texts, text) => texts.filter((it) => it === text).length;

test("a card comes as often as its weight asks, and the skills fill the last sheet", () => {
  const luck = [
    { label: "<Wind>", move: 3, weight: "3/2" },
    { skip: 1, weight: 10 },
  ];
  const board = boardOf(
    { 2: { gain: "key" }, 4: { chance: "luck" }, 9: { chance: "luck" } },
    { luck, unused: [{}] },
  );
  const sheets = textsOf(board);
  expect(sheets).toHaveLength(2);
  const counts = ["luck", "<Wind>", "Forward 3.", "Miss a turn.", "key", "unused"].map((it) =>
    timesIn(sheets.flat(), it),
  );
  expect(counts).toEqual([23, 3, 3, 20, 17, 0]);
  const [large, ...more] = drawRaceCards(board, { print: "a3" });
  expect([readSvg(large).root.width, more]).toEqual(["297mm", []]);
});

test("a list gets cards only where a die cannot stand in, and fields share theirs", () => {
  const fifths = { chance: [{ move: 1, weight: 4 }, {}] };
  const [texts] = textsOf(
    boardOf({ 3: fifths, 7: { choose: [fifths, {}] }, 9: { chance: [{ skip: 1 }, {}] } }),
  );
  expect(["for 3 and 7", "Miss a turn."].map((it) => timesIn(texts, it))).toEqual([5, 0]);
  expect(drawRaceCards(builtInBoard("ferry"))).toEqual([]);
});

test.each([
  [[{ weight: 400 }, { skip: 1 }], /401 cards/],
  [[{ choose: new Array(40).fill({ skip: 2, move: 3 }) }], /says too much/],
])("cards that cannot be printed whole are refused: %#", (luck, message) => {
  const draw = () => drawRaceCards(boardOf({ 4: { chance: "luck" } }, { luck }));
  expect(draw).toThrow(LimitError);
  expect(draw).toThrow(message);
});
