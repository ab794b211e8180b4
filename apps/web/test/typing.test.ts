import { expect, test } from "vitest";
import { raceBoardSchema } from "../../../scripts/schema.js";
import { helpAt, keysAt, placeAfter, valuesAt } from "../src/editor/keys.ts";
import { parseDecimal, parseWhole } from "../src/ui/numbers.ts";

test.each([
  "1000000",
  "1.000.000",
  "1,000,000",
  "1 000 000",
  "1\u202f000\u202f000",
  "1'000'000",
  "1e6",
  "0.1E7",
])("%s is a million", (text) => expect(parseWhole(text)).toBe(1e6));

test.each(["1.5", "1.00", "0.500", "1.000,000", "1,00,000", "-1", "0x10", "1.25e1", "1e999", "many"])(
  "%s is not taken for a whole number",
  (text) => expect(parseWhole(text)).toBeNaN(),
);

test("a decimal may have a comma, unless that could set thousands apart", () => {
  expect(["−9999", "-3.4e38", "0,5", "-9,999"].map(parseDecimal)).toEqual([-9999, -3.4e38, 0.5, Number.NaN]);
});

test.each([
  ["", [], true],
  ['{"size": 9, ', [], true],
  ['{"name": "a, {b: [", "dice": ', ["dice"], false],
  ['{"fields": {"3": {"gain": ["a", "b"]}, "4": {', ["fields", "4"], true],
  ['{"fields": {"3": {"gain": ["a", ', ["fields", "3", "gain", null], false],
  ["fields:\n  3:\n    gain: a # b: {\n    ", ["fields", "3"], true],
  ["fields:\n  3: {arrow: 5}\n  4: {gain: a, ", ["fields", "4"], true],
  ["fields:\n  3: {arrow: 5}\n", [], true],
  ["name: Tom's game\novershoot: ", ["overshoot"], false],
  ["a:\n- b: 1\n- c: -2\n  ", ["a", null], true],
  ["a:\n  - b: 1\n  - ", ["a", null], true],
])("the end of %j is at %j", (text, path, wantsKey) => {
  expect(placeAfter(text)).toEqual({ path, wantsKey });
});

test("the editor has help for every key of a board and of a field", async () => {
  const schema = await raceBoardSchema();
  for (const path of [[], ["fields", "7"], ["fields", "7", "else"], ["decks", "weather", null]]) {
    const keys = keysAt(schema, path);
    expect(keys).toContain(path.length > 0 ? "arrow" : "size");
    expect(keys.filter((key) => !helpAt(schema, [...path, key]))).toEqual([]);
  }
  expect(keysAt(schema, ["dice"])).toContain("weights");
  expect(valuesAt(schema, ["overshoot"])).toEqual(["stay", "win", "bounce"]);
  expect(keysAt(schema, ["constructor"])).toEqual([]);
});
