// The fixed boards and games. Each is here for a mistake that test/mistakes/ makes.
import type { Cell } from "@korak/core-ts";
import { type ArrowInput, EDGE_BOARDS, EDGE_GAMES, EXERCISE, edge, ring, snake } from "../cases/arrows.ts";

const east = (cells: number) => "E1 ".repeat(cells);
const rings = (...lengths: number[]) => lengths.map(ring).join(" ");

/** A short path through (11, 0), (1, 1) and (1, 10), which a key such as "110" or x + 10y takes for each other. */
const alikeCells = (last: string) =>
  [
    `E11 ${"N1 ".repeat(10)}S1`,
    `W1 S9 ${"S12 ".repeat(9)}W10`,
    ...Array(8).fill(`${"S12 ".repeat(11)}E1`),
    `${last} W1 ${"S1 ".repeat(9)}E1`,
  ].join(" / ");

export const BOARDS: ArrowInput[] = [
  ...["E1", "W1", "N1", "S1", "E1 W1", "S1 / N1", "W1 W1", "S1 / S1", "N1 / N1"],
  ...EDGE_BOARDS,
  "E1 E0",
  "N1 E1 / W1 S1",
  "E1 S1 / N1 W1",
  "E1 E1 W1",
  "E1 W1 E1 W1",
  "E1 W1 E1 E1 W2",
  "S2 W1 E1 / N1 E1 S1 / N1 N1 W1",
  "S2 W12 S1 / E2 E1 N2 / N1 S1345 N1",
  // Distances of two digits in each direction, and a tall board whose cycles lie at the bottom.
  "N10 E23 / W31 S14",
  "N1 / N1 / E1 / S1 / N1 / S1 / S1 / N2",
  // Paths that are longer than the width and height together: one leaves, and one ends in a cycle.
  snake(3, 3, "S1"),
  snake(3, 3, "W1"),
  snake(3, 4, "N3"),
  // Cells that share a key, if it mixes up the sides or runs x and y together.
  snake(4, 2, "S1"),
  snake(2, 4, "S1"),
  alikeCells("S1"),
  alikeCells("N10"),
  // Cycles whose lengths share factors, and more than a few that share none.
  rings(4, 6, 5),
  rings(6, 2, 9, 4),
  rings(5, 2, 11, 3, 7),
].map((text) => edge(text));

/** They catch a program that gives up after 100 moves, or a few times the sides. Longer ones would overflow a recursion. */
export const LONG_BOARDS: ArrowInput[] = [snake(8, 13, "S1"), snake(13, 8, "N7")].map((text) =>
  edge(text, [0, 0]),
);

/** From every cell it would cost a plain program more than all other boards, so it is asked only from the first. */
export const LONG_WAY_IN = edge(snake(8, 13, "W1"), [0, 0]);

/** They catch a program that gives up after 1,000 moves. */
export const FAR_BOARDS: ArrowInput[] = [`${east(1049)}E1`, ring(1050), `${east(1049)}W1`].map((text) =>
  edge(text, [0, 0]),
);

export const GAMES: ArrowInput[] = [
  ...EDGE_GAMES,
  edge("W1 W1 E1", [0, 0], [1, 0], [2, 0]),
  edge("E1 E1 E1", [1, 0], [0, 0], [2, 0]),
  edge("E10 E1 E1", [0, 0], [2, 0]),
  edge(EXERCISE, [2, 2], [0, 2], [2, 0]),
  // The first falls off, or is hit, and the turn must still go to the next.
  edge("N1 E1 W1", [0, 0], [1, 0], [2, 0]),
  edge("N1 W1 E1 W1", [0, 0], [1, 0], [2, 0], [3, 0]),
  edge(rings(2, 2, 2), [0, 0], [2, 0], [4, 0]),
  // More than ten players, of whom the third and the eleventh meet.
  edge(`${"N1 ".repeat(10)}E1 W1`, ...[0, 1, 10, 3, 4, 5, 6, 7, 8, 9, 11].map((x): Cell => [x, 0])),
  edge(ring(12), ...Array.from({ length: 12 }, (_, x): Cell => [x, 0])),
  edge(snake(8, 13, "S1"), [2, 0], [0, 0]),
  edge(snake(8, 13, "W1"), [7, 12], [0, 0]),
  edge(snake(8, 13, "W1"), [6, 12], [0, 0]),
];

export const FAR_GAMES: ArrowInput[] = [edge(`${east(1049)}E1`, [2, 0], [0, 0])];
