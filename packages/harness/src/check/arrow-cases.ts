import { ArrowBoard, type Compass, directionOf, LIMITS, packMove } from "@korak/core-ts";
import {
  type ArrowInput,
  EDGE_BOARDS,
  EDGE_GAMES,
  edge,
  randomGames,
  randomRows,
  ring,
  smaller,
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
    edges: EDGE_GAMES,
    random: randomGames(LONGEST_SIDE, 8),
    smaller,
    async trial(input) {
      const { starts } = input;
      if (starts.length === 0) return undefined;
      return trialOf(input, compass, (board) => ({ task: "arrows.play", board, starts }));
    },
  };
}
