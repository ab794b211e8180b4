// Joins a graph of rims: passes its totals downstream, and cuts its cycles. It is the same for one block's tiles
// and for the board's blocks.
import { combine, valueAtEnd, type Work } from "@korak/core-ts";
import {
  CHAIN_END,
  END_NODE,
  FIRST_NODE,
  MAXIMA,
  NODES_PER_SLICE,
  ON_CYCLE,
} from "../../assembly/rims/layout.ts";
import type { Address } from "../memory.ts";
import type { Graph } from "./graph.ts";
import type { RimThread } from "./rim-thread.ts";

/** A graph as the kernels and the host know it. */
export interface Level {
  at: Address;
  graph: Graph;
  /** The cell that a node's name stands for. */
  cellOf(node: number): number;
}

/** Returns the last node of the peel's chain. */
export function* join(thread: RimThread, level: Level): Work<number> {
  const { kernel, layer } = thread;
  const { at, graph } = level;
  const listed = new Int32Array(thread.buffer, thread.scratch + END_NODE, NODES_PER_SLICE);
  let last: number = CHAIN_END;
  yield* overNodes(graph, (from, to) => kernel.resetWaiting({ at, from, to }));
  yield* overNodes(graph, (from, to) => {
    for (const node of listed.subarray(0, kernel.countLinks({ at, from, to })))
      endAtNoData(thread, level, node);
  });
  yield* overNodes(graph, (from, to) => {
    last = kernel.peelNodes({ at, from, to, gathers: layer.gathers, last });
  });
  yield* overNodes(graph, (from, to) => {
    const waiting = graph.waiting.subarray(from, to);
    for (let node = waiting.indexOf(1); node >= 0; node = waiting.indexOf(1, node))
      cutCycle(thread, level, from + node);
  });
  return last;
}

export function* linkToRoots({ kernel }: RimThread, { at }: Level, chain: number): Work<void> {
  for (let last = chain; last >= FIRST_NODE; yield 0)
    last = kernel.linkToRoots({ at, last, count: NODES_PER_SLICE });
}

/** Counts the cells that are bound for the graph's cycles, or for those within its parts. After `linkToRoots`. */
export function countCyclic({ kernel, found }: RimThread, { at, graph }: Level): Work<void> {
  return overNodes(graph, (from, to) => {
    found.stats.counts.cyclic += kernel.countCyclic({ at, from, to });
  });
}

function* overNodes({ links }: Graph, visit: (from: number, to: number) => void): Work<void> {
  for (let from: number = FIRST_NODE; from < links.length; from += NODES_PER_SLICE) {
    visit(from, Math.min(from + NODES_PER_SLICE, links.length));
    yield 0;
  }
}

function endAtNoData({ layer: { fold }, found }: RimThread, { graph, cellOf }: Level, node: number): void {
  if (!fold) found.stats.addOutlet("intoNoData", cellOf(node));
  else if (fold.direction === "upstream") graph.costs[node] = valueAtEnd(fold.outlet, cellOf(node));
}

function cutCycle({ layer, found }: RimThread, { graph, cellOf }: Level, first: number): void {
  const { fold, gathers } = layer;
  const { links, waiting, totals, costs, lengths } = graph;
  let [name, length, basin] = [cellOf(first), lengths[first], totals[first]];
  for (let node = links[first]; node !== first; node = links[node]) {
    name = Math.min(name, cellOf(node));
    length += lengths[node];
    basin = combine(gathers === MAXIMA, basin, totals[node]);
  }
  if (layer.countsLoops) found.loops.count++;
  if (!fold) found.stats.addCycle(name, length);
  if (layer.ranksBasins) found.basins.offer(name, basin, length);
  for (let node = first, next = links[node]; next !== ON_CYCLE; node = next, next = links[node]) {
    links[node] = ON_CYCLE;
    waiting[node] = 0;
    if (fold?.direction === "upstream") costs[node] = valueAtEnd(fold.cycle, name);
    else if (fold) totals[node] = fold.cycle === "basin" ? basin : fold.cycle;
  }
}
