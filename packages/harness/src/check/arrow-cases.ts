import { ArrowBoard, type Cell, type Compass, directionOf, LIMITS, packMove } from "@korak/core-ts";
import {
  type ArrowInput,
  EDGE_BOARDS,
  EDGE_GAMES,
  edge,
  randomGames,
  randomRows,
  ring,
  smaller,
  snake,
} from "../cases/arrows.ts";
import type { Problem } from "../protocol/problem.ts";
import { type Cases, referenceTrial } from "./cases.ts";

const LONGEST_SIDE = 13;
/** Cycles of these lengths have an LCM above 2⁶⁴. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];

async function trialOf({ rows }: ArrowInput, compass: Compass, problemOn: (board: ArrowBoard) => Problem) {
  const moves = rows.flat();
  // A board with no letter but S could be in either alphabet.
  if (moves.every(([direction]) => direction === directionOf("S", compass))) return undefined;
  const packed = Uint32Array.from(moves, (move) => packMove(...move));
  return referenceTrial(problemOn(new ArrowBoard(rows[0].length, rows.length, packed)));
}

export function analyzeCases(compass: Compass, cells: boolean): Cases<ArrowInput> {
  return {
    edges: [
      ...EDGE_BOARDS,
      `E${LIMITS.distance} S${LIMITS.distance} / N1 W${LIMITS.distance}`,
      // A move off the side must not come back in another row, nor one off the top at the bottom.
      "N1 E1 / W1 S1",
      // Paths that join one which is known already: on its way out, on its way into a cycle, and on the cycle.
      "W1 W1 W1",
      "E1 E1 W1 W3 W2",
      "S2 W1 E1 / N1 E1 S1 / N1 N1 W1",
      "E0 W1 E0",
      "E1 W1 E1 W1",
      "E256 W1",
      "E65536 W1",
      PRIMES.map(ring).join(" "),
      // Counts past 8 bits.
      ...["S1", "N17", "E1"].map((last) => snake(17, 18, last)),
    ].map((text) => edge(text)),
    large: () =>
      [
        snake(257, 258, "S1"),
        snake(257, 258, "N257"),
        "E1 W1 ".repeat(66_000).trim(),
        `${"W1 / ".repeat(66_000)}E0`,
      ].map((text) => edge(text)),
    random: randomRows(LONGEST_SIDE).map((rows) => ({ rows, starts: [] })),
    smaller,
    trial: (input) =>
      trialOf(input, compass, (board) => ({ task: "arrows.analyze", board, ...(cells && { lists: true }) })),
  };
}

export function eliminationCases(compass: Compass): Cases<ArrowInput> {
  return {
    edges: [
      ...EDGE_GAMES,
      edge("E1 W1 N1", [1, 0], [0, 0], [0, 0], [2, 0]),
      edge("E1 E1", [0, 0], [0, 0]),
      edge("N1 W1 E1 W1", [0, 0], [1, 0], [2, 0], [3, 0]),
      edge("S1 W1 / E1 N1 / N1 W1", [0, 2], [1, 0], [1, 2]),
      // Long games, and more players than a byte counts.
      edge(snake(17, 18, "S1"), [2, 0], [0, 0]),
      edge(snake(17, 18, "E1"), [0, 17], [0, 0]),
      edge(snake(17, 18, "E1"), [1, 17], [0, 0]),
      edge(`${"N1 ".repeat(258)}E0`, ...Array.from({ length: 259 }, (_, x): Cell => [x, 0])),
      edge(`E0${" N1".repeat(256)}`, [256, 0], [1, 0]),
    ],
    large: () => [
      edge(snake(257, 258, "S1"), [2, 0], [0, 0]),
      edge(snake(257, 258, "S1"), [0, 257], [0, 100]),
    ],
    random: randomGames(LONGEST_SIDE, 8),
    smaller,
    async trial(input) {
      const { starts } = input;
      if (starts.length === 0) return undefined;
      return trialOf(input, compass, (board) => ({ task: "arrows.play", board, starts }));
    },
  };
}
