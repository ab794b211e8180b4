import { ALPHABETS } from "@korak/core-ts";
import fc from "fast-check";
import { type Cases, referenceTrial, shorterLists, smallerNumbers } from "./cases.ts";

export function kangarooCases(): Cases<string[]> {
  const move = fc
    .tuple(fc.constantFrom(...ALPHABETS.en), fc.oneof(fc.nat(5), fc.nat(1000)))
    .map(([letter, distance]) => letter + distance);
  return {
    edges: [
      [],
      ["N0"],
      ["S6"],
      ["W42"],
      ["N5", "E3"],
      ["E3", "S4"],
      ["N2", "W1", "S2", "E1"],
      ["E100000", "N1"],
    ],
    random: fc.array(move, { maxLength: 12 }),
    *smaller(moves) {
      yield* shorterLists(moves);
      for (const [at, hop] of moves.entries()) {
        for (const distance of smallerNumbers(Number(hop.slice(1)), 1))
          yield moves.with(at, hop[0] + distance);
      }
    },
    trial: (moves) => referenceTrial({ task: "kangaroo", moves }),
  };
}
