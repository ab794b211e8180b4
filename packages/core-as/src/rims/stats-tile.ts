// What the two passes of the statistics (stats.ts) do with each tile.
import { LISTED_CYCLES, OUTLET_KINDS, type PathStats } from "@korak/core-ts";
import * as at from "../../assembly/rims/layout.ts";
import type { Tile } from "./tile.ts";

/** Writes the tile's nodes, and counts the outlets and cycles within it. */
export function countTile(tile: Tile, stats: PathStats): void {
  const { counts, notable, endPlace, endLength, endTarget } = tile.views;
  tile.trace(at.HEIGHTS);
  tile.writeNodes(at.HEIGHTS, true);
  const namesOutlets = stats.first.loops.most > 0;
  // A cycle that is too short for the list of the longest needs no name.
  const shortestListed = stats.longCycles.best()[LISTED_CYCLES - 1]?.size ?? 0;
  const shortestNamed = namesOutlets ? 0 : Math.min(shortestListed, at.COUNTED_LENGTHS);
  for (let left = tile.kernel.countEnds({ namesOutlets, shortestNamed }); left-- > 0; ) {
    const end = notable[left];
    const cell = tile.cellAt(endPlace[end]);
    if (endTarget[end] === at.AT_CYCLE) stats.addCycle(cell, endLength[end]);
    else stats.addOutlet(OUTLET_KINDS[at.AT_PIT - endTarget[end]], cell);
  }
  const count = (offset: number) => counts[(offset - at.COUNTS) / 4];
  for (const [order, kind] of OUTLET_KINDS.entries()) stats.counts[kind] += count(at.OUTLETS + 4 * order);
  stats.counts.noData += tile.noDataCells;
  stats.counts.cyclic += count(at.CYCLIC);
  for (let length = 1; length < shortestNamed; length++)
    stats.addCycles(length, count(at.BY_LENGTH + 4 * length));
  stats.longestExit = Math.max(stats.longestExit, count(at.LONGEST_EXIT));
  stats.longestTail = Math.max(stats.longestTail, count(at.LONGEST_TAIL));
}

/** Finds the most steps to a cycle that crosses the tile, given the heights on its rim. */
export function measureTails(tile: Tile, stats: PathStats): void {
  const { links, totals, waiting } = tile.graph;
  const { rim, endHeight, endTarget } = tile.views;
  tile.cutCrossings();
  tile.trace(at.HEIGHTS);
  for (let cut = 0; cut < tile.cuts.length; cut += 2)
    stats.longestTail = Math.max(stats.longestTail, endHeight[tile.endOf(tile.cuts[cut])]);
  for (let slot = 0, node = tile.firstNode; slot < rim.length; slot++, node++) {
    if (links[node] === at.NO_PATH || waiting[node] > 0 || endTarget[tile.endOf(rim[slot])] !== at.AT_STOP)
      continue;
    stats.longestTail = Math.max(stats.longestTail, totals[node] + tile.stepsOf(rim[slot]));
  }
}
