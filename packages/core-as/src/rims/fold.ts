// Folds on boards whose moves are no longer than 7 cells: rasters of any size, and most text boards. The method is
// that of R. Barnes, "Parallel non-divergent flow accumulation for trillion cell digital elevation models on desktops
// or clusters" (2017, doi:10.1016/j.envsoft.2017.02.022), extended to cycles and to other folds.
//
//    1 link each tile alone      2 join the rims        3 fill each tile
//    ┌───────┐┌───────┐
//    a → → ↘ ││       │          a → e → b → f          ┌───────┐┌───────┐
//    │   ↗   e b → ↘  │                                 │       │+ all that e passed on
//    └───────┘└─────f─┘                                 └───────┘└───────┘
//
// The first pass links each cell on a tile's rim to the exit where its path leaves the tile, and notes what
// drains through each exit, or what the way there costs. That graph (graph.ts) is all that lasts between passes.
// The join works the fold out on it, and finds the cycles that cross tiles. The second pass works out each tile
// again, now from the values on its rim.
import {
  type ArrowBoard,
  type Block,
  bandsOf,
  combine,
  type DownstreamFold,
  type Fold,
  type FoldOutput,
  type Plane,
  runInSlices,
  type UpstreamFold,
  valueAtEnd,
  type Work,
  withinProgress,
} from "@korak/core-ts";
import { TO_CYCLE, TO_STOP } from "../../assembly/rims/layout.ts";
import type { Platform } from "../job.ts";
import { asResult } from "../memory.ts";
import { aroundCycle, linkToRoot, overExits, type RimGraph } from "./graph.ts";
import { endAtNoData, forEachCrossing, passTotalsOn } from "./join.ts";
import { openPasses, type RimOptions } from "./passes.ts";

/** The second pass also writes. */
const FIRST_PASS_SHARE = 0.4;

export async function* foldByRims(
  platform: Platform,
  board: ArrowBoard,
  fold: Fold,
  output: FoldOutput,
  options: RimOptions,
): AsyncGenerator<Block<Plane>> {
  const passes = await openPasses(platform, board, options, { fold, ...output });
  const { graph } = passes;
  const quietly = { signal: options.signal };
  await passes.run("link", withinProgress(options, 0, FIRST_PASS_SHARE));
  if (fold.direction === "downstream") await runInSlices(joinDownstream(graph, fold, output), quietly);
  else {
    await runInSlices(breakCycles(graph, fold, output), quietly);
    // The costs end where a path joins a cycle, which may be anywhere in a tile that the cycle crosses.
    if (fold.cost) await passes.run("link", quietly, graph.crossed);
    await runInSlices(linkToRoots(graph), quietly);
  }
  for await (const block of passes.blocks("fill", withinProgress(options, FIRST_PASS_SHARE, 1))) {
    yield* output.delivery === "whole" ? [{ ...block, values: asResult(block.values) }] : bandsOf(block);
  }
}

function* joinDownstream(graph: RimGraph, fold: DownstreamFold, { loops }: FoldOutput): Work<void> {
  const { totals, costs } = graph;
  yield* endAtNoData(graph);
  yield* passTotalsOn(graph, fold.combine, costs);
  yield* forEachCrossing(graph, (first) => {
    if (loops) loops.count++;
    let basin = totals[first];
    aroundCycle(graph, first, (node) => {
      if (node !== first) basin = combine(fold.combine === "max", basin, totals[node]);
    });
    aroundCycle(graph, first, (node) => {
      totals[node] = fold.cycle === "basin" ? basin : fold.cycle;
    });
  });
}

/** Makes the cycles that cross tiles ends of the graph. On the way, the totals become upstream counts. */
function* breakCycles(graph: RimGraph, fold: UpstreamFold, { basins, loops }: FoldOutput): Work<void> {
  const { links, totals, costs } = graph;
  yield* endAtNoData(graph);
  yield* passTotalsOn(graph, "sum");
  yield* forEachCrossing(graph, (first, name, length) => {
    if (loops) loops.count++;
    let size = 0;
    aroundCycle(graph, first, (node) => {
      if (basins) size += totals[node];
      if (costs.length === 0) return;
      links[node] = TO_STOP;
      costs[node] = valueAtEnd(fold.cycle, name);
    });
    if (costs.length === 0) links[first] = TO_CYCLE;
    basins?.offer(name, size, length);
  });
}

function* linkToRoots(graph: RimGraph): Work<void> {
  // Tiles that were linked again have their exits onto no data back.
  yield* endAtNoData(graph);
  yield* overExits(graph, (exits) => {
    for (let at = 0; at < exits.length; at++) linkToRoot(graph, exits[at]);
  });
}
