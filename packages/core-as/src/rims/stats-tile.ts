// What the two passes of the statistics (stats.ts) do with each tile.
import type { PathStats } from "@korak/core-ts";
import * as at from "../../assembly/rims/layout.ts";
import type { Tile } from "./tile.ts";

/** Writes the tile's nodes, and counts the outlets and cycles within it. */
export function countTile(tile: Tile, stats: PathStats): void {
  tile.trace(at.HEIGHTS);
  tile.writeNodes(at.HEIGHTS, true);
  tile.countEnds(stats);
  stats.counts.noData += tile.noDataCells;
  const { endPlace, endTarget } = tile.views;
  const { loops, offEdge, intoNoData } = stats.first;
  for (let end = tile.firstEnd; end < tile.ends && loops.most > 0; end++) {
    const target = endTarget[end];
    const first = target === at.AT_CYCLE ? loops : target === at.OFF_EDGE ? offEdge : intoNoData;
    if (target < at.AT_PIT) first.offer(tile.cellAt(endPlace[end]), 0);
  }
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
