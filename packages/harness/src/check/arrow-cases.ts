import { ArrowBoard, type Compass, directionOf, LIMITS, packMove } from "@korak/core-ts";
import fc from "fast-check";
import type { Problem } from "../protocol/problem.ts";
import { type ArrowInput, EXERCISE, edge, randomRows, ring, smaller } from "./arrow-inputs.ts";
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
    random: randomRows(LONGEST_SIDE).map((rows) => ({ rows, starts: [] })),
    smaller,
    trial: (input) =>
      trialOf(input, compass, (board) => ({ task: "arrows.analyze", board, ...(cells && { lists: true }) })),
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
    random: randomRows(LONGEST_SIDE).chain((rows) =>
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
