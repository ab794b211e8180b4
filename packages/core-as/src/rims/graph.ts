// The graph of the tiles' rims: a node that is an exit links to the node that it lands on, and any other to the
// exit at which its path leaves the tile. On a raster there is one node for 64 cells. The graph lives outside the
// kernels' memory, which would end at 4 GiB.
import { type Fold, sharedBuffer, type Work } from "@korak/core-ts";
import { cellOf, type Tiling, windowOfTile } from "./tiling.ts";

export interface RimGraph {
  tiling: Tiling;
  /** The next node, or else TO_OUTLET, TO_CYCLE, TO_STOP or NO_PATH. */
  links: Int32Array;
  /** The moves to the linked node, or to the outlet or cycle. */
  lengths: Uint16Array;
  /** The place that names the outlet or the cycle, or else the lowest one before the linked node. */
  places: Uint16Array;
  /** What is gathered downstream. Empty for an upstream fold that has `costs`. */
  totals: Float64Array;
  /** The cost of the moves in `lengths`, plus the value of a stop at their end. Empty for a fold that has neither. */
  costs: Float64Array;
  /** Once joined, not 0 for the nodes of a cycle that crosses tiles. */
  waiting: Uint16Array;
  /** At an exit, the other cells of its tile that lead to it. */
  sizes: Uint16Array;
  /** A bit for each node. */
  exits: Int32Array;
  /** Once joined, a flag for each tile that a cycle crosses. */
  crossed: Uint8Array;
}

/** The bytes that a node has in the arrays that not every fold needs. */
function doublesFor(fold: Fold | undefined) {
  const isUpstream = fold?.direction === "upstream";
  const costs = fold?.cost || (isUpstream && fold.stops) ? 8 : 0;
  return { costs, totals: isUpstream ? 8 - costs : 8 };
}

export function bytesPerNode(fold: Fold | undefined): number {
  const { totals, costs } = doublesFor(fold);
  return 4 + 4 * 2 + 1 / 8 + totals + costs;
}

export function createGraph(tiling: Tiling, fold: Fold | undefined): RimGraph {
  const { tiles, slots } = tiling;
  const { totals, costs } = doublesFor(fold);
  const halfWords = () => new Uint16Array(sharedBuffer(2 * tiles * slots));
  return {
    tiling,
    links: new Int32Array(sharedBuffer(4 * tiles * slots)),
    lengths: halfWords(),
    places: halfWords(),
    totals: new Float64Array(sharedBuffer(totals * tiles * slots)),
    costs: new Float64Array(sharedBuffer(costs * tiles * slots)),
    waiting: halfWords(),
    sizes: halfWords(),
    exits: new Int32Array(sharedBuffer((tiles * slots) / 8)),
    crossed: new Uint8Array(sharedBuffer(tiles)),
  };
}

/** The cell that a node's `places` entry stands for. */
export function namedCell({ tiling, places }: RimGraph, node: number): number {
  return cellOf(tiling, windowOfTile(tiling, Math.floor(node / tiling.slots)), places[node]);
}

/** Short, so that V8 soon gets to swap in optimised code. */
const WORDS_PER_SLICE = 2 ** 8;

/** Gives the exits in rising order, some at a time. Only they, and the nodes that they land on, carry anything. */
export function* overExits({ exits }: RimGraph, visit: (nodes: Int32Array) => void): Work<void> {
  const list = new Int32Array(32 * WORDS_PER_SLICE);
  for (let from = 0; from < exits.length; from += WORDS_PER_SLICE) {
    visit(list.subarray(0, listBits(exits, from, Math.min(from + WORDS_PER_SLICE, exits.length), list)));
    yield from / exits.length;
  }
}

function listBits(words: Int32Array, from: number, to: number, list: Int32Array): number {
  let count = 0;
  for (let word = from; word < to; word++) {
    for (let bits = words[word]; bits !== 0; bits &= bits - 1)
      list[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
  }
  return count;
}

export function isExit({ exits }: RimGraph, node: number): boolean {
  return (exits[node >> 5] & (1 << node)) !== 0;
}

/** The node in which a path ends. The graph must have no cycle left. */
export function rootOf({ links }: RimGraph, node: number): number {
  let root = node;
  while (links[root] >= 0) root = links[root];
  return root;
}

/** Links every node on a path straight to its root, with the costs added up, and returns the root. */
export function linkToRoot(graph: RimGraph, start: number): number {
  const { links, costs } = graph;
  const root = rootOf(graph, start);
  let rest = 0;
  for (let node = start; costs.length > 0 && node !== root; node = links[node]) rest += costs[node];
  for (let node = start, next = links[node]; node !== root; node = next, next = links[node]) {
    links[node] = root;
    if (costs.length === 0) continue;
    const own = costs[node];
    costs[node] = rest;
    rest -= own;
  }
  return root;
}

/** `visit` may change the link of the node that it is given. */
export function aroundCycle({ links }: RimGraph, first: number, visit: (node: number) => void): void {
  let node = first;
  do {
    const next = links[node];
    visit(node);
    node = next;
  } while (node !== first);
}
