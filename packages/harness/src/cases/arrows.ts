import { type Cell, directionOf, EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from "@korak/core-ts";
import fc from "fast-check";
import { shorterLists, smallerNumbers } from "./shrink.ts";

type Move = [direction: number, distance: number];

/** Analysis has no starts. */
export interface ArrowInput {
  rows: Move[][];
  starts: Cell[];
}

/** From rows such as "E1 W1 / N1 S0". */
export function edge(text: string, ...starts: Cell[]): ArrowInput {
  const move = (cell: string): Move => [directionOf(cell[0], "en"), Number(cell.slice(1))];
  return { rows: text.split(" / ").map((row) => row.split(" ").map(move)), starts };
}

export const EXERCISE = "S2 W1 S1 / E2 E1 N2 / N1 W1 N1";
export const ring = (length: number) => `${"E1 ".repeat(length - 1)}W${length - 1}`;

/** One path through every cell, from the first. `last` is the last cell's arrow. */
export function snake(width: number, height: number, last: string): string {
  const rows = Array.from({ length: height }, (_, y) => {
    const turn = y === height - 1 ? last : "S1";
    return y % 2 === 0 ? "E1 ".repeat(width - 1) + turn : turn + " W1".repeat(width - 1);
  });
  return rows.join(" / ");
}

/** Boards on which programs often go wrong. */
export const EDGE_BOARDS = [
  "W2",
  "E0",
  "E1 E1",
  "E2 E1 W1",
  "S1 / N1 / N2 / W1",
  EXERCISE,
  "E1 W1 E1 E1 E1 W3",
  "E10 W1",
  `E11 ${"W1 ".repeat(10)}W11`,
];

export const EDGE_GAMES = [
  edge("W1", [0, 0]),
  edge("W1 E1", [0, 0], [1, 0]),
  edge("E0 E0", [0, 0], [1, 0]),
  edge("E1 W1", [0, 0], [1, 0]),
  edge("E0", [0, 0], [0, 0], [0, 0]),
  edge("E1 E0", [0, 0], [1, 0], [1, 0]),
  edge(EXERCISE, [2, 0], [2, 2]),
  edge(ring(4), [0, 0], [1, 0], [2, 0], [3, 0]),
  edge(`${"E1 ".repeat(12)}E0`, [12, 0], [0, 0]),
  edge(`${ring(2)} ${ring(3)}`, [0, 0], [2, 0]),
];

export const randomGames = (longestSide: number, mostPlayers: number): fc.Arbitrary<ArrowInput> =>
  randomRows(longestSide).chain((rows) => {
    const cell = fc.tuple(fc.nat(rows[0].length - 1), fc.nat(rows.length - 1));
    return fc.array(cell, { minLength: 2, maxLength: mostPlayers }).map((starts) => ({ rows, starts }));
  });

export const randomRows = (longestSide: number): fc.Arbitrary<Move[][]> =>
  fc
    .tuple(fc.integer({ min: 1, max: longestSide }), fc.integer({ min: 1, max: longestSide }), fc.boolean())
    .chain(([width, height, closed]) => {
      const distance = fc.oneof({ arbitrary: fc.nat(3), weight: 5 }, { arbitrary: fc.nat(14), weight: 1 });
      const row = fc.array(fc.tuple(fc.nat(3), distance), { minLength: width, maxLength: width });
      const rows = fc.array(row, { minLength: height, maxLength: height });
      return closed ? rows.map(turnedInward) : rows;
    });

/** Reverses the moves that leave the board, for longer paths and more meetings. */
function turnedInward(rows: Move[][]): Move[][] {
  const opposite = { [NORTH]: SOUTH, [SOUTH]: NORTH, [EAST]: WEST, [WEST]: EAST };
  return rows.map((row, y) =>
    row.map(([direction, distance], x): Move => {
      const stays = rows[y + distance * STEP_Y[direction]]?.[x + distance * STEP_X[direction]];
      return [stays ? direction : opposite[direction], distance];
    }),
  );
}

/** Two ways to cut out `count` columns (axis 0) or rows (axis 1): moves keep their targets, or their distances. */
function cuts({ rows, starts }: ArrowInput, axis: 0 | 1, from: number, count: number): ArrowInput[] {
  const kept = (at: number) => at < from || at >= from + count;
  const shifted = (at: number) => (at < from ? at : Math.max(from, at - count));
  const shortened = ([direction, distance]: Move, at: number): Move => {
    const step = [STEP_X, STEP_Y][axis][direction];
    return [direction, step === 0 ? distance : Math.abs(shifted(at + step * distance) - shifted(at))];
  };
  const retargeted = rows.map((row, y) => row.map((move, x) => shortened(move, [x, y][axis])));
  return [retargeted, rows].map((grid) => ({
    rows: axis === 0 ? grid.map((row) => row.toSpliced(from, count)) : grid.toSpliced(from, count),
    starts: starts
      .filter((cell) => kept(cell[axis]))
      .map((cell) => cell.with(axis, shifted(cell[axis])) as Cell),
  }));
}

export function* smaller(input: ArrowInput): Iterable<ArrowInput> {
  const { rows, starts } = input;
  for (const axis of [1, 0] as const) {
    const length = [rows[0], rows][axis].length;
    for (let count = length >> 1; count > 0; count >>= 1) {
      for (let from = 0; from + count <= length; from += count) yield* cuts(input, axis, from, count);
    }
  }
  for (const fewer of shorterLists(starts)) yield { rows, starts: fewer };
  for (const [y, row] of rows.entries()) {
    for (const [x, [direction, distance]] of row.entries()) {
      for (const shorter of smallerNumbers(distance)) {
        yield { rows: rows.with(y, row.with(x, [direction, shorter])), starts };
      }
    }
  }
}
