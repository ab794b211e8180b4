import { expect, test } from "vitest";
import { parseFields } from "../src/field-list.ts";

test("fields are listed singly or in ranges", () => {
  expect(parseFields("keep", " ")).toEqual([]);
  expect(parseFields("keep", "1, 5 - 7 9,11..12,1_000")).toEqual([1, 5, 6, 7, 9, 11, 12, 1000]);
});

test.each(["7-5", "1-", "a", "1.5", "1-2000000"])("%s is refused, by the name of the list", (text) => {
  expect(() => parseFields("keep", text)).toThrow("keep");
});
