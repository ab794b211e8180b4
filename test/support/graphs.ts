// Successor arrays of the shapes that state graphs have.
import { ArrowBoard, EAST, NO_DATA, packMove, RandomStream, WEST } from "../../packages/core-ts/src/index.ts";

/** One row in which cell x points to `targets[x]`. A negative target leaves, and null is no data. */
export function graphOf(targets) {
  const moves = Uint32Array.from(targets, (to, x) =>
    to === null ? NO_DATA : packMove(to < x ? WEST : EAST, Math.abs(to - x)),
  );
  return new ArrowBoard(targets.length, 1, moves, {
    encoding: "successors",
    hasGaps: targets.includes(null),
  });
}

function shuffled(length, random) {
  const order = Array.from({ length }, (_, at) => at);
  for (let at = length - 1; at > 0; at--) {
    const other = random.below(at + 1);
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}

/** Each gives the successor of node `at`, of `size`. */
export const GRAPHS = {
  "a random map": (_, size, random) => random.below(size),
  "a map with exits and gaps": (_, size, random) =>
    random.below(50) > 0 ? random.below(size) : [-1, null][random.below(2)],
  "one ring": (at, size) => (at + 1) % size,
  "one path": (at) => at - 1,
  "a path into a ring": (at, size) => (at + 1 < size ? at + 1 : size >> 1),
  "a stride of 256": (at, size) => (at + 256) % size,
  "a linear congruence": (at, size) => (at * 421 + 1663) % size,
  "cycles of every length": (at, size) => {
    const root = Math.floor(Math.sqrt(at));
    return at + 1 < Math.min((root + 1) ** 2, size) ? at + 1 : root ** 2;
  },
  "pairs and cells that stay": (at, size) => (at % 4 < 2 ? Math.min(at ^ 1, size - 1) : at),
  "a ring with small trees": (at, size, random) => {
    const ring = Math.ceil(0.95 * size);
    return at < ring ? (at + 1) % ring : random.below(at);
  },
  "a tree of long branches": (at) => (at % 40 > 0 ? at - 1 : Math.floor(at / 80) * 40 - 1),
  "a binary tree": (at) => at >> 1,
  "three hubs": (_, size, random) => random.below(Math.min(3, size)),
};

/** `isScattered` numbers the nodes at random. */
export function targetsOf(shape, size, seed = 1, isScattered = false) {
  const random = new RandomStream(seed);
  const targets = Array.from({ length: size }, (_, at) => GRAPHS[shape](at, size, random));
  if (!isScattered) return targets;
  const numbers = shuffled(size, random);
  const scattered = [...targets];
  for (const [at, to] of targets.entries()) scattered[numbers[at]] = numbers[to] ?? to;
  return scattered;
}
