// What the passes of a fold (fold.ts) do with each tile.
import type { DownstreamFold, Fold, UpstreamFold } from "@korak/core-ts";
import { AT_CYCLE, AT_EXIT, NO_PATH, ON_CYCLE, SIZES, SUMS, TO_OUTLET } from "../../assembly/rims/layout.ts";
import type { Tile } from "./tile.ts";

/** A count needs no values, since the peel finds sizes in whole numbers, which is faster. */
function countingWhereItCan({ thread }: Tile, fold: Fold): number {
  const { gathers } = thread.layer;
  return gathers === SUMS && (fold.direction === "upstream" || fold.weight === 1) ? SIZES : gathers;
}

/** The first pass: writes the tile's nodes. */
export function linkTile(tile: Tile, fold: Fold): void {
  const gathers = countingWhereItCan(tile, fold);
  if (fold.direction === "upstream") {
    tile.traceRim(gathers);
    valueEnds(tile, fold, false);
  } else tile.traceRim(gathers, () => loadWeights(tile, fold, gathers));
  tile.kernel.writeTileRim({ firstNode: tile.firstNode, gathers });
}

/** Links a tile again, now that the costs end where a path joins a cycle that crosses it. */
export function relinkTile(tile: Tile, fold: Fold): void {
  const { links } = tile.thread.inner;
  const nodes = links.subarray(tile.firstNode, tile.firstNode + tile.views.rim.length);
  const before = nodes.slice();
  tile.cutCrossings();
  linkTile(tile, fold);
  for (let slot = 0; slot < nodes.length; slot++) if (before[slot] === ON_CYCLE) nodes[slot] = ON_CYCLE;
}

/** The second pass: gives every cell its value. */
export function fillTile(tile: Tile, fold: Fold): void {
  const { countsLoops, givesValues, ranksBasins } = tile.thread.layer;
  const { largest, loops } = tile.thread.found;
  if (fold.direction === "downstream") gather(tile, fold);
  else {
    if (fold.cost || tile.plan.costs) tile.cutCrossings();
    tile.peel(countingWhereItCan(tile, fold));
    valueEnds(tile, fold, true);
    if (givesValues) tile.kernel.carryUpstream();
  }
  for (let end = 0; countsLoops && end < tile.ends; end++)
    if (tile.views.endKind[end] === AT_CYCLE) loops.count++;
  if (ranksBasins) offerBasins(tile);
  if (!givesValues) return;
  tile.kernel.markNoData({ value: fold.noData });
  const place =
    largest.most > 0 ? tile.kernel.findLargest({ least: largest.best()[0]?.size ?? tile.plan.least }) : -1;
  if (place >= 0) largest.offer(tile.cellAt(place), tile.views.values[place]);
  tile.storeValues();
}

function valueEnds(tile: Tile, fold: UpstreamFold, isJoined: boolean): void {
  const { outlet, cycle } = fold;
  tile.valueCuts(tile.thread.inner.costs);
  const names = { namesOutlets: outlet === "index", namesCycles: cycle === "index" };
  tile.kernel.valueEnds({ outlet: Number(outlet), cycle: Number(cycle), ...names, isJoined });
}

function loadWeights(tile: Tile, { combine, weight }: DownstreamFold, gathers: number): void {
  const { kernel, plan } = tile;
  if (combine === "sum" && weight === 1 && plan.rims.reach === 1) {
    kernel.countSmallTrees({ asValues: gathers !== SIZES });
  } else {
    if (gathers !== SIZES) tile.loadValues(Number(weight));
    kernel.countInflows({ gathers });
  }
}

function gather(tile: Tile, fold: DownstreamFold): void {
  const { kernel, firstNode } = tile;
  const { gathers } = tile.thread.layer;
  tile.cutCrossings();
  tile.peel(gathers, () => {
    loadWeights(tile, fold, gathers);
    kernel.takeTileInflows({ firstNode, gathers });
  });
  kernel.settleCycles({ gathers, isBasin: fold.cycle === "basin", given: Number(fold.cycle) });
  kernel.takeTileValues();
  tile.valueCuts(tile.thread.inner.totals);
}

/** Offers the basins that end in a peeled tile. The joins offer those of the cycles that cross tiles. */
function offerBasins(tile: Tile): void {
  const { links, totals } = tile.thread.inner;
  const { basins } = tile.thread.found;
  // The ends' values have been carried, so their room is free.
  const { rim, endPlace, endLength, endSize, endKind, endNode, endValue: sizes } = tile.views;
  sizes.set(endSize.subarray(0, tile.ends));
  tile.kernel.traceRim();
  for (let slot = 0, node = tile.firstNode; slot < rim.length; slot++, node++)
    if (links[node] !== NO_PATH) sizes[tile.endOf(rim[slot])] += totals[node];
  for (let end = 0; end < tile.ends; end++) {
    if (endKind[end] <= AT_CYCLE) basins.offer(tile.cellAt(endPlace[end]), sizes[end], endLength[end]);
    // An exit ends a basin only if it lands on no data.
    else if (endKind[end] === AT_EXIT && links[endNode[end]] === TO_OUTLET)
      basins.offer(tile.cellAt(endPlace[end]), totals[endNode[end]]);
  }
}
