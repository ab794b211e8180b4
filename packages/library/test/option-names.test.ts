import { InputError, quote } from "@korak/core-ts";
import { expect, test } from "vitest";
import { rewordOptions } from "../src/index.ts";

const KNOWN = ["size", "compass", "shard"];
const asFlag = (name, value) => (KNOWN.includes(name) ? `--${name}${value ? ` ${value}` : ""}` : undefined);

test.each([
  ["give { size }, at least 31", "give --size, at least 31"],
  ['give { compass: "en" } or { size: 101 }', "give --compass en or --size 101"],
  ["play { shard: { index: 2, count: 3 } }", "play --shard 2/3"],
  ["a hand such as { grass: 2 }, or {size}", "a hand such as { grass: 2 }, or {size}"],
])("%s", (message, expected) => {
  expect(rewordOptions(message, asFlag)).toBe(expected);
});

test.each(["{ size }", '{ compass: "en"}', '5"', '"', 'a" b', '"{ size }"'])(
  "the user's text %s stays, and does not hide the option after it",
  (text) => {
    const message = (option) => `${quote(text)} is wrong; give ${option}, not ${quote(text)}`;
    expect(rewordOptions(message("{ size }"), asFlag)).toBe(message("--size"));
  },
);

test("a file's name stays", () => {
  const { message } = new InputError("give { size }", { location: { file: "a { size }.txt" } });
  expect(rewordOptions(message, asFlag, ["a { size }.txt"])).toBe("a { size }.txt: give --size");
});
