// What the two passes of the statistics (stats.ts) do with each tile.
import * as at from "../../assembly/rims/layout.ts";
import type { Tile } from "./tile.ts";

/** Writes the tile's nodes, and counts the outlets and cycles within it. */
export function countTile(tile: Tile): void {
  const { stats } = tile.thread.found;
  tile.traceRim(at.HEIGHTS);
  tile.kernel.writeTileRim({ firstNode: tile.firstNode, gathers: at.HEIGHTS });
  tile.countEnds();
  stats.counts.noData -= tile.dataCells;
  const { endPlace, endKind } = tile.views;
  const { loops, offEdge, intoNoData } = stats.first;
  const listOf = { [at.OFF_EDGE]: offEdge, [at.INTO_NO_DATA]: intoNoData, [at.AT_CYCLE]: loops };
  for (let end = 0; end < tile.ends && loops.most > 0; end++)
    listOf[endKind[end]]?.offer(tile.cellAt(endPlace[end]), 0);
}

/** Finds the most steps to a cycle that crosses the tile, given the heights on its rim. */
export function measureTails(tile: Tile): void {
  const { links, totals } = tile.thread.inner;
  const { stats } = tile.thread.found;
  const { rim, endHeight, endKind } = tile.views;
  tile.cutCrossings();
  tile.traceRim(at.HEIGHTS);
  for (let cut = 0; cut < tile.cuts.length; cut += 2)
    stats.longestTail = Math.max(stats.longestTail, endHeight[tile.endOf(tile.cuts[cut])]);
  for (let slot = 0, node = tile.firstNode; slot < rim.length; slot++, node++) {
    if (links[node] === at.NO_PATH || links[node] === at.ON_CYCLE) continue;
    if (endKind[tile.endOf(rim[slot])] === at.AT_STOP)
      stats.longestTail = Math.max(stats.longestTail, totals[node] + tile.stepsOf(rim[slot]));
  }
}
