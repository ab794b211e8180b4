import { expect, test } from "vitest";
import * as sl from "../src/sl.ts";

const A = [
  ["J2", "Z1", "J1"],
  ["V2", "V1", "S2"],
  ["S1", "Z1", "S1"],
];

test("the questions about one cell have the known answers", () => {
  expect([sl.visina([["V1", "V1"]]), sl.sirina([["V1", "V1"]]), sl.polj(A)]).toEqual([1, 2, 9]);
  expect([sl.na_plosci(A, 2, 2), sl.na_plosci(A, 3, 0), sl.na_plosci(A, 0, -1)]).toEqual([
    true,
    false,
    false,
  ]);
  expect([sl.preberi(A, 0, 1), sl.premakni(A, 0, 1), sl.premakni(A, 2, 1)]).toEqual([
    ["V", 2],
    [2, 1],
    [2, -1],
  ]);
  expect([[...sl.pot(A, 0, 0)], sl.dolzina_poti(A, 0, 0)]).toEqual([
    [
      [0, 0],
      [0, 2],
      [0, 1],
      [2, 1],
    ],
    4,
  ]);
  expect([sl.varno(A, 0, 0), sl.varno(A, 2, 1), sl.dolzina_cikla(A, 0, 0)]).toEqual([true, false, null]);
});

test("the questions about cycles have the known answers", () => {
  const hook = [["V2", "V1", "Z1"]];
  expect([sl.ciklicna(hook).length, sl.vrnljiva(hook), sl.veckratnik_ciklov(hook)]).toEqual([
    3,
    [
      [1, 0],
      [2, 0],
    ],
    2n,
  ]);
  expect([
    sl.ciklicno(hook, 0, 0),
    sl.vrnljivo(hook, 0, 0),
    sl.dolzina_poti(hook, 0, 0),
    sl.dolzina_cikla(hook, 0, 0),
  ]).toEqual([true, false, null, 2]);
  expect([sl.ciklicna([["Z2"]]), sl.ciklicna([["V1", "V1"]]), sl.veckratnik_ciklov([["Z2"]])]).toEqual([
    [],
    [],
    1n,
  ]);
  expect(sl.veckratnik_ciklov([["V1", "Z1", "V1", "V1", "V1", "Z3"]])).toBe(4n);
});

test("izberi takes any test, and the built-in ones agree with their collections", () => {
  const board = [["V2", "V1", "Z1", "V1"]];
  for (const [one, all] of [
    [sl.ciklicno, sl.ciklicna],
    [sl.vrnljivo, sl.vrnljiva],
    [sl.varno, sl.varna],
  ]) {
    expect([sl.izberi(board, one), sl.izberi(board, (...args) => one(...args))]).toEqual([
      all(board),
      all(board),
    ]);
  }
});

test("a loop over all cells does not read the board again for each", () => {
  const board = Array.from({ length: 300 }, () => new Array(300).fill("V1"));
  expect(sl.izberi(board, sl.varno)).toHaveLength(300 * 299);
});

test("a board may be edited between questions", () => {
  const board = [["V1", "V1", "S1"]];
  expect(sl.dolzina_poti(board, 0, 0)).toBe(3);
  board[0][1] = "Z1";
  expect(sl.dolzina_poti(board, 0, 0)).toBe(null);
  board[0].splice(0, 2, "E1", "W1");
  expect(sl.premakni(board, 2, 0)).toEqual([2, 1]);
  board[0].push("E1");
  expect([sl.sirina(board), sl.preberi(board, 3, 0)]).toEqual([4, ["E", 1]]);
  board.push([...board[0]]);
  expect(sl.preberi(board, 0, 1)).toEqual(["E", 1]);
});

test("the elimination game has the known answers", () => {
  expect(
    sl.igra(A, [
      [2, 0],
      [2, 2],
    ]),
  ).toEqual(new Set([1]));
  expect(
    sl.igra(
      [["V1", "V1", "V1", "Z3"]],
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [3, 0],
      ],
    ),
  ).toEqual(new Set([0, 2]));
});

test("the race is played on Bicikljanje", () => {
  const hand = sl.zacetne_vescine();
  expect([sl.korak(0, 1, hand), hand]).toEqual([[1, { gravel: 1, kerb: 1 }], {}]);
  const player = new sl.Igralec();
  for (const roll of [2, 4, 1, 4, 5, 6, 6, 6, 6]) player.korak(roll);
  const game = new sl.Igra(3);
  for (const roll of [1, 2, 3, 1]) game.korak(roll);
  expect([player.polje(), game.polja()]).toEqual([34, [2, 0, 3]]);
});
