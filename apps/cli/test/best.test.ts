import { expect, test } from "vitest";
import { workspace } from "../../../test/support/cli.ts";

const { korak, json } = workspace();
const best = (board, flags = "") => korak(`race best -${flags}`, JSON.stringify(board)).stdout;

test("one player hears what the choices are worth, how to play, and what never to pick", () => {
  const { stdout } = korak("race best ferry");
  expect(stdout).toMatch(/At best +12\.248992 turns\n +At random +20\.939942 turns.*saves 8\.69 turns/s);
  expect(stdout).toContain("on 0 to 4, 7 to 10 and 12 to 26, roll the d6\n");
  expect(stdout).toContain("on 12, pick Pay with at least 1 coin card, otherwise pick Walk round\n");
  expect(stdout).toMatch(/Never worth picking\n +on 21, Keep to the bank\n$/);
});

test("two players get each seat's chances, alike on both engines", () => {
  expect(korak("race best ferry --players 2").stdout).toMatch(
    /seat 1 +51\.81% +81\.93%\n +seat 2 +48\.19% +80\.10%/,
  );
  for (const engine of ["ts", "wasm"]) {
    expect(json(`race best ferry --players 2 --engine ${engine}`)).toMatchObject({
      winBySeat: [expect.closeTo(0.518083812, 8), expect.closeTo(0.481916188, 8)],
      againstRandom: [expect.closeTo(0.819268449, 8), expect.closeTo(0.800963825, 8)],
    });
  }
});

test("more players are sent to simulate, and a board without choices gets a plain word", () => {
  for (const board of ["ferry", "goose"])
    expect(korak(`race best ${board} --players 3`)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("use simulate"),
    });
  expect(korak("race best")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Bicikljanje has no choices/),
  });
  expect(json("race best chutes-and-ladders")).toMatchObject({
    mean: expect.closeTo(39.2251223),
    policy: [],
  });
});

test("choices that change nothing, a useless die, a stall and a goal out of reach are named", () => {
  expect(best({ size: 9, dice: { choose: ["1d2", "1d2"] } })).toMatch(
    /no difference.*on 0 to 7, any of the dice/s,
  );
  const stalls = { size: 9, dice: { choose: ["1d1", { faces: [0] }] }, againOn: [0] };
  expect(best({ ...stalls, againOn: [] })).toMatch(/Never worth picking\n +the die of 0/);
  expect(best(stalls, " --players 2")).toContain("100.00% of games never end");
  const walled = { ...stalls, fields: { 3: { arrow: 0 } } };
  expect(best(walled)).toContain("The goal cannot be reached");
});

test("a label stays text in the terminal", () => {
  const choose = [{ label: "Go\u001b[2J", move: 1 }, {}];
  expect(best({ size: 5, dice: "1d1", fields: { 1: { choose } } })).toMatch(/pick Go\P{Cc}+\n/u);
});

test("the advice never stalls where playing on is as good", () => {
  const mine = { stop: true, choose: [{ label: "Mine", gain: "coin", arrow: 3 }, { label: "Go" }] };
  const board = { size: 9, fields: { 3: mine, 5: { stop: true, need: ["coin", "coin"] } } };
  expect(best(board)).toMatch(/on 3, pick Go with at least 2 coin cards, otherwise pick Mine\n$/);
  expect(best(board, " --players 2")).not.toContain("Never worth");
  // Waiting keeps the chance of finishing, but never makes it good.
  const risky = { 1: { chance: [{ arrow: 3 }, { arrow: 2 }] }, 2: { hold: true } };
  expect(best({ size: 4, dice: { choose: [{ faces: [0] }, "1d1"] }, fields: risky })).toContain(
    "on 0, roll the d1\n",
  );
});
