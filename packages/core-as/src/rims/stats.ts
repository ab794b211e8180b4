// The statistics of a board with short moves, by the method of fold.ts. They gather each cell's height: the most
// moves that lead to it. One pass is enough, but for a second look at the few tiles in which the longest tail may end.
import { type ArrowBoard, PathStats, runInSlices, type Work, withinProgress } from "@korak/core-ts";
import { TO_CYCLE, TO_OUTLET } from "../../assembly/rims/layout.ts";
import type { Platform } from "../job.ts";
import { linkToRoot, namedCell, overExits, type RimGraph } from "./graph.ts";
import { endAtNoData, forEachCrossing, passTotalsOn } from "./join.ts";
import { openPasses, type RimOptions } from "./passes.ts";

const FIRST_PASS_SHARE = 0.95;

export async function statsByRims(
  platform: Platform,
  board: ArrowBoard,
  listed: number,
  options: RimOptions,
): Promise<PathStats> {
  const stats = new PathStats(listed);
  const passes = await openPasses(platform, board, options, { stats, delivery: "none" });
  await passes.run("count", withinProgress(options, 0, FIRST_PASS_SHARE));
  const wanted = await runInSlices(join(passes.graph, stats), { signal: options.signal });
  await passes.run("tails", withinProgress(options, FIRST_PASS_SHARE, 1), wanted);
  return stats;
}

/** Adds the paths that cross tiles. Returns a flag for each tile that may hold a longer tail yet. */
function* join(graph: RimGraph, stats: PathStats): Work<Uint8Array> {
  yield* endAtNoData(graph, (node) => stats.addOutlet("intoNoData", namedCell(graph, node)));
  yield* passTotalsOn(graph, "max", graph.lengths);
  const bounds = new Float64Array(graph.tiling.tiles);
  yield* overExits(graph, (exits) => measurePaths(graph, exits, stats, bounds));
  yield* forEachCrossing(graph, (node, name, length) => {
    stats.addCycle(name, length);
    graph.links[node] = TO_CYCLE;
  });
  if (stats.cyclesByLength.size > 0) {
    yield* overExits(graph, (exits) => {
      stats.counts.cyclic += cellsBoundForCycles(graph, exits);
    });
  }
  return Uint8Array.from(bounds, (bound) => Number(bound > stats.longestTail));
}

/** A path may join a crossing cycle before the cycle's exit, so for such an exit's tile there is only a bound. */
function measurePaths(
  { links, lengths, totals, waiting, tiling: { slots } }: RimGraph,
  exits: Int32Array,
  stats: PathStats,
  bounds: Float64Array,
): void {
  let { longestExit, longestTail } = stats;
  for (let at = 0; at < exits.length; at++) {
    const exit = exits[at];
    const node = links[exit] < 0 ? exit : links[exit];
    if (waiting[exit] > 0) bounds[(exit / slots) | 0] = Math.max(bounds[(exit / slots) | 0], totals[exit]);
    else if (waiting[node] > 0) longestTail = Math.max(longestTail, totals[exit] + 1);
    else if (links[node] === TO_CYCLE) longestTail = Math.max(longestTail, totals[node] + lengths[node]);
    else if (links[node] === TO_OUTLET) longestExit = Math.max(longestExit, totals[node] + lengths[node] + 1);
  }
  stats.longestExit = longestExit;
  stats.longestTail = longestTail;
}

function cellsBoundForCycles(graph: RimGraph, exits: Int32Array): number {
  let cells = 0;
  for (let at = 0; at < exits.length; at++) {
    if (graph.links[linkToRoot(graph, exits[at])] === TO_CYCLE) cells += graph.sizes[exits[at]] + 1;
  }
  return cells;
}
