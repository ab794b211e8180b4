// What the two passes of a fold (fold.ts) do with each tile.
import {
  combine,
  type DownstreamFold,
  type Fold,
  type Ranking,
  type UpstreamFold,
  valueAtEnd,
} from "@korak/core-ts";
import {
  AT_STOP,
  MAXIMA,
  NO_PATH,
  SIZES,
  SUMS,
  TO_CYCLE,
  TO_OUTLET,
  TO_STOP,
} from "../../assembly/rims/layout.ts";
import { isExit, namedCell, rootOf } from "./graph.ts";
import type { Findings } from "./tasks.ts";
import type { Tile } from "./tile.ts";

const GATHERS = { sum: SUMS, max: MAXIMA };

/** The first pass: writes the tile's nodes. */
export function linkTile(tile: Tile, fold: Fold, { loops }: Findings): void {
  const isUpstream = fold.direction === "upstream";
  // A count needs no values, since the peel finds sizes in whole numbers, which is faster.
  const gathers = isUpstream || (fold.combine === "sum" && fold.weight === 1) ? SIZES : GATHERS[fold.combine];
  if (isUpstream) loadStops(tile);
  else if (gathers !== SIZES) tile.loadValues(fold);
  tile.trace(gathers);
  const { endLink } = tile.views;
  for (let end = tile.firstEnd; end < tile.ends; end++) if (endLink[end] === TO_CYCLE) loops.count++;
  tile.writeNodes(gathers, isUpstream && [fold.outlet, fold.cycle].includes("index"));
  if (tile.graph.costs.length > 0) writeCosts(tile, fold);
}

function writeCosts(tile: Tile, { cost = 0 }: Fold): void {
  const { graph, firstNode } = tile;
  const { rim, values, costs, pathCosts, endPlace, endTarget } = tile.views;
  const same = tile.plan.costs ? undefined : (cost as number);
  for (let slot = 0, node = firstNode; slot < rim.length; slot++, node++) {
    if (graph.links[node] === NO_PATH) continue;
    const [place, end] = [rim[slot], tile.endOf(rim[slot])];
    if (isExit(graph, node)) graph.costs[node] = same ?? costs[place];
    else graph.costs[node] = same === undefined ? pathCosts[place] : same * tile.stepsOf(place);
    if (endTarget[end] === AT_STOP) graph.costs[node] += values[endPlace[end]];
  }
}

/** Puts the value of each stop into `values`. After the join, the cycles that cross tiles are stops too. */
function loadStops(tile: Tile): void {
  const { costs } = tile.graph;
  if (tile.plan.values) tile.loadValues({ weight: 0, noData: 0 });
  if (costs.length === 0) return;
  tile.cutCrossings();
  const { cuts, views } = tile;
  for (let cut = 0; cut < cuts.length; cut += 2) views.values[cuts[cut]] = costs[cuts[cut + 1]];
}

/** The second pass: gives every cell its value. */
export function fillTile(tile: Tile, fold: Fold, { largest, basins }: Findings): void {
  const { kept, plane } = tile.plan;
  if (fold.direction === "downstream") gather(tile, fold);
  else {
    loadStops(tile);
    tile.trace(SIZES);
    if (kept.basins !== undefined) offerBasins(tile, basins);
    if (plane || kept.largest) carry(tile, fold);
  }
  const place = kept.largest ? tile.kernel.findLargest({ least: largest.best()[0]?.size ?? -Infinity }) : -1;
  if (place >= 0) largest.offer(tile.cellAt(place), tile.views.values[place]);
  tile.storeValues();
}

function gather(tile: Tile, fold: DownstreamFold): void {
  const gathers = GATHERS[fold.combine];
  tile.loadValues(fold);
  takeInflows(tile, gathers === MAXIMA);
  tile.cutCrossings();
  tile.peel(gathers);
  tile.kernel.settleCycles({ gathers, isBasin: fold.cycle === "basin", given: Number(fold.cycle) });
  takeFinalValues(tile);
}

/** The graph has the values of the exits and of the cycles that cross tiles, and no cell here is below them. */
function takeFinalValues(tile: Tile): void {
  const { totals } = tile.graph;
  const { values, endPlace, endTarget, endLink } = tile.views;
  const { cuts, firstEnd, ends } = tile;
  for (let end = firstEnd; end < ends; end++)
    if (endTarget[end] >= 0) values[endPlace[end]] = totals[endLink[end]];
  for (let cut = 0; cut < cuts.length; cut += 2) values[cuts[cut]] = totals[cuts[cut + 1]];
}

function takeInflows({ graph, views, firstNode }: Tile, isMax: boolean): void {
  const { links, totals } = graph;
  const { values, rim } = views;
  for (let slot = 0, node = firstNode; slot < rim.length; slot++, node++) {
    if (links[node] !== NO_PATH) values[rim[slot]] = combine(isMax, values[rim[slot]], totals[node]);
  }
}

function carry(tile: Tile, fold: UpstreamFold): void {
  const { graph } = tile;
  const { links, costs } = graph;
  const { values, endPlace, endTarget, endLink, endValue } = tile.views;
  const givenFor = (link: number) => (link === TO_OUTLET ? fold.outlet : fold.cycle);
  const valueOfExit = (node: number) => {
    const root = rootOf(graph, node);
    // A stop's value is part of its node's cost.
    const end = links[root] === TO_STOP ? 0 : valueAtEnd(givenFor(links[root]), namedCell(graph, root));
    return costs.length === 0 ? end : end + costs[root] + (root === node ? 0 : costs[node]);
  };
  endValue[0] = fold.noData;
  for (let end = tile.firstEnd; end < tile.ends; end++) {
    if (endTarget[end] >= 0) endValue[end] = valueOfExit(endLink[end]);
    else if (endTarget[end] === AT_STOP) endValue[end] = values[endPlace[end]];
    else endValue[end] = valueAtEnd(givenFor(endLink[end]), tile.cellAt(endPlace[end]));
  }
  tile.kernel.spreadEndValues();
}

/** Offers the basins that end in a traced tile. The join has offered those of the cycles that cross tiles. */
function offerBasins(tile: Tile, basins: Ranking): void {
  const { links, totals } = tile.graph;
  // The ends' values come later, so their room holds what flows in from other tiles.
  const { rim, endPlace, endLength, endSize, endTarget, endLink, endValue: inflows } = tile.views;
  inflows.fill(0, 0, tile.ends);
  for (let slot = 0, node = tile.firstNode; slot < rim.length; slot++, node++) {
    if (links[node] !== NO_PATH) inflows[tile.endOf(rim[slot])] += totals[node];
  }
  for (let end = tile.firstEnd; end < tile.ends; end++) {
    if (endTarget[end] < 0)
      basins.offer(tile.cellAt(endPlace[end]), endSize[end] + inflows[end], endLength[end]);
    // An exit ends a basin only if it lands on no data.
    else if (links[endLink[end]] === TO_OUTLET)
      basins.offer(tile.cellAt(endPlace[end]), totals[endLink[end]]);
  }
}
