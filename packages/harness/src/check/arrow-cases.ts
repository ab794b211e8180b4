import {
  ArrowBoard,
  type Cell,
  type Compass,
  directionOf,
  EAST,
  LIMITS,
  NORTH,
  packMove,
  SOUTH,
  STEP_X,
  STEP_Y,
  WEST,
} from "@korak/core-ts";
import fc from "fast-check";
import type { Problem } from "../protocol/problem.ts";
import { type Cases, referenceTrial, shorterLists, smallerNumbers } from "./cases.ts";

type Move = [direction: number, distance: number];

/** Analysis has no starts. */
interface ArrowInput {
  rows: Move[][];
  starts: Cell[];
}

/** From rows such as "E1 W1 / N1 S0". */
function edge(text: string, ...starts: Cell[]): ArrowInput {
  const move = (cell: string): Move => [directionOf(cell[0], "en"), Number(cell.slice(1))];
  return { rows: text.split(" / ").map((row) => row.split(" ").map(move)), starts };
}

const EXERCISE = "S2 W1 S1 / E2 E1 N2 / N1 W1 N1";
const ring = (length: number) => `${"E1 ".repeat(length - 1)}W${length - 1}`;
/** Cycles of these lengths have an LCM above 2⁶⁴. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];

const randomRows = fc
  .tuple(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 1, max: 13 }), fc.boolean())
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

function* smaller(input: ArrowInput): Iterable<ArrowInput> {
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
      for (const shorter of smallerNumbers(distance, 1)) {
        yield { rows: rows.with(y, row.with(x, [direction, shorter])), starts };
      }
    }
  }
}

async function trialOf({ rows }: ArrowInput, compass: Compass, problemOn: (board: ArrowBoard) => Problem) {
  const moves = rows.flat();
  // A board with no letter but S could be in either alphabet.
  if (moves.every(([direction]) => direction === directionOf("S", compass))) return undefined;
  const packed = Uint32Array.from(moves, (move) => packMove(...move));
  return referenceTrial(problemOn(new ArrowBoard(rows[0].length, rows.length, packed)));
}

export function analyzeCases(compass: Compass): Cases<ArrowInput> {
  return {
    edges: [
      "W2",
      "E0",
      "E1 E1",
      "E2 E1 W1",
      "S1 / N1 / N2 / W1",
      EXERCISE,
      "E1 W1 E1 E1 E1 W3",
      "E10 W1",
      `E11 ${"W1 ".repeat(10)}W11`,
      `E${LIMITS.distance} S${LIMITS.distance} / N1 W${LIMITS.distance}`,
      // A move off the side must not come back in another row, nor one off the top at the bottom.
      "N1 E1 / W1 S1",
      PRIMES.map(ring).join(" "),
    ].map((text) => edge(text)),
    random: randomRows.map((rows) => ({ rows, starts: [] })),
    smaller,
    trial: (input) => trialOf(input, compass, (board) => ({ task: "arrows.analyze", board })),
  };
}

export function eliminationCases(compass: Compass): Cases<ArrowInput> {
  return {
    edges: [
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
    ],
    random: randomRows.chain((rows) =>
      fc
        .array(fc.tuple(fc.nat(rows[0].length - 1), fc.nat(rows.length - 1)), { minLength: 2, maxLength: 8 })
        .map((starts) => ({ rows, starts })),
    ),
    smaller,
    async trial(input) {
      const { starts } = input;
      if (starts.length === 0) return undefined;
      return trialOf(input, compass, (board) => ({ task: "arrows.play", board, starts }));
    },
  };
}
