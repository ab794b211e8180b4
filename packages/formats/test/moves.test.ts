import { LimitError } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readKangarooMoves } from "../src/index.ts";
import { readStarts as readStartsWith } from "../src/points/read.ts";
import { damage, damages, outcome, warningsOf } from "./support.ts";

describe("kangaroo moves", () => {
  test.each([
    "N3 W40",
    "n3,w40",
    "N 3 W 40",
    "3N\r\n40 w\r\n",
    "N,3.0\nW,040",
    "N 3 W40 # home",
    "pot = ['N3', 'W40']",
    "direction;distance\nN;3\nW;40",
  ])("are read from %j", async (text) => {
    expect(await readKangarooMoves(text)).toEqual(["N3", "W40"]);
  });

  test.each([
    ["N3\n W4 X5", /line 2, column 5: "X5" is not a move/],
    ["N W4", /"N W4" is not a move/],
    ["N3 4", /"4" is not a move/],
    ["1 2N", /"1 2N" is not a move/],
    ["N-3", /"N-3"/],
    ["N1.5", /"N1.5"/],
    ["north 3\nN1", /"north"/],
    ["hello", /"hello"/],
    ["Walk\nSouth-east 2\nW4", /line 2/],
    ["Walk\nhop 2 northward\nW4", /line 2/],
    ["Nord 2\nOst 6\nW4", /line 1/],
    ["Walk:S2\nW4", /line 1/],
    ["S2\n#WERT!\nW4", /line 2.*#WERT!/],
    ["S2,####,W4", /"####"/],
    ["['S2', 'W4", /not closed/],
    ['"S2","W4', /not closed/],
    ["J2", /{ compass: "sl" }/],
  ])("are not guessed from %j", async (text, message) => {
    await expect(readKangarooMoves(text)).rejects.toThrow(message);
  });

  test("get a warning for each title", async () => {
    expect(await warningsOf(readKangarooMoves, "The way north\nDay 2\nS2")).toHaveLength(2);
  });

  test("follow the compass, and an empty file gets a warning", async () => {
    expect(await readKangarooMoves("s1 j2", { compass: "sl" })).toEqual(["S1", "J2"]);
    expect(await warningsOf(readKangarooMoves, "\n")).toEqual(["there are no moves"]);
  });
});

const readStarts = (text) => readStartsWith(text, {});

describe("starts", () => {
  test.each([
    "2,0\n10,3",
    "2 0\r\n\r\n10\t3\r\n",
    "2,0 10,3",
    '"x";"y"\n"2";"0"\n10;3;',
    "row,col\n0,2\n3,10",
    "R;C\n0;2\n3;10",
    'name,y,x\n"Novak, Ana",0,2\nBor,3,10',
    "2.000000000000000000e+00 0.000000000000000000e+00\n1.0e+01 3.0e+00",
    "c r\n2 0\n10 3",
    "x,y\n2 0\n10 3",
    "row col\n(0, 2)\n(3, 10)",
    "x,y\n2,0 # Ana\n10,3 # Bor",
    "# x, y\nstarts = [(2, 0), (10, 3)]",
    "# y x\n0,2\n3,10",
    "# the starts, as x, y\n2,0\n10,3",
    "(2, 0)\n(10, 3)",
    "[[2,0],[10,3]]",
    "starts = [\n (2, 0), # one\n (10, 3),\n]",
  ])("are read from %j", async (text) => {
    expect((await readStarts(text)).join(" ")).toBe("2,0 10,3");
  });

  test.each([
    "1,2,3",
    "1,2,3,4",
    "1\n2",
    "1,,2",
    "-1,2",
    "1,-2",
    "1.5,2",
    "[1,2,3,4]",
    "[[1,2]",
    "xs = [2, 10]\nys = [0, 3]",
    "2;0\n#N/D;3",
    "first = load([(2, 0)])\n10,3",
    "name,x,y\nAna,2,0\nBor,,3",
    "1.5e+00,2",
    "inf,2\n1,2",
    "x,y\nAna,Bor\n1,2",
    "",
  ])("are not guessed from %j", async (text) => {
    await expect(readStarts(text)).rejects.toThrow(
      /not a start|not closed|no starts|must be a plain number|are unknown/,
    );
  });

  test.each(["vrstica,stolpec", "i j"])("are refused under the header %j", async (header) => {
    await expect(readStarts(`${header}\n2,0`)).rejects.toThrow("name them x,y or row,col");
  });

  test("are limited to a million", async () => {
    expect(await readStarts("0,0\n".repeat(1e6))).toHaveLength(1e6);
    await expect(readStarts("0,0\n".repeat(1e6 + 1))).rejects.toThrow(LimitError);
  });
});

test("damaged moves and starts give a result or a located error", async () => {
  const samples = fc.constantFrom([readKangarooMoves, "N3, w 4\n12E"], [readStarts, "x,y\n1,2\n[(3, 4)]"]);
  const property = fc.asyncProperty(samples, damages, async ([read, text], changes) => {
    const result = await outcome(read(damage(text, changes)));
    expect(Array.isArray(result) || typeof result === "string").toBe(true);
  });
  await fc.assert(property, { numRuns: 1000 });
});
