import { ALPHABETS } from "@korak/core-ts";
import fc from "fast-check";
import { shorterLists, smallerNumbers } from "./shrink.ts";

const EDGES = ["N0", "S6", "W42", "N5 E3", "E3 S4", "N2 W1 S2 E1", "E100000 N1"];
const randomMove = fc
  .tuple(fc.constantFrom(...ALPHABETS.en), fc.oneof(fc.nat(5), fc.nat(1000)))
  .map(([letter, distance]) => letter + distance);

export const TRIPS = {
  edges: [[], ...EDGES.map((trip) => trip.split(" "))],
  random: fc.array(randomMove, { maxLength: 12 }),
  *smaller(moves: string[]): Iterable<string[]> {
    yield* shorterLists(moves);
    for (const [at, move] of moves.entries())
      for (const distance of smallerNumbers(Number(move.slice(1)))) yield moves.with(at, move[0] + distance);
  },
};
