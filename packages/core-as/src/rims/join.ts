// Between the passes, on one thread: passes the exits' totals down the rim graph, and finds the cycles that
// cross tiles.
import type { DownstreamFold, Work } from "@korak/core-ts";
import { NO_PATH, TO_OUTLET } from "../../assembly/rims/layout.ts";
import { aroundCycle, isExit, namedCell, overExits, type RimGraph } from "./graph.ts";

const CYCLES_PER_SLICE = 2 ** 14;

/** An exit onto no data in the next tile is an outlet. Calls `visit` with each. */
export function* endAtNoData(graph: RimGraph, visit?: (node: number) => void): Work<void> {
  const { links, lengths, costs, tiling } = graph;
  if (!tiling.hasGaps) return;
  yield* overExits(graph, (exits) => {
    for (const node of exits) {
      if (links[node] < 0 || links[links[node]] !== NO_PATH) continue;
      links[node] = TO_OUTLET;
      lengths[node] = 0;
      if (costs.length > 0) costs[node] = 0;
      visit?.(node);
    }
  });
}

type Costs = Uint16Array | Float64Array;

/**
 * Peels the graph, and combines each node's total into that of its link; a largest total takes the link's cost
 * along. Nodes on cycles pass nothing on, and are left `waiting`.
 */
export function* passTotalsOn(
  graph: RimGraph,
  combine: DownstreamFold["combine"],
  costs?: Costs,
): Work<void> {
  yield* overExits(graph, (exits) => countInflows(graph, exits));
  yield* overExits(graph, (exits) =>
    passOn(graph, exits, combine === "max", costs?.length ? costs : undefined),
  );
}

function countInflows(graph: RimGraph, exits: Int32Array): void {
  const { links, waiting } = graph;
  for (let at = 0; at < exits.length; at++) {
    const target = links[exits[at]];
    if (target >= 0 && waiting[target]++ === 0 && links[target] >= 0 && !isExit(graph, target))
      waiting[links[target]]++;
  }
}

function passOn(graph: RimGraph, exits: Int32Array, isMax: boolean, costs: Costs | undefined): void {
  const { links, totals, waiting } = graph;
  for (let at = 0; at < exits.length; at++) {
    const start = exits[at];
    for (let node = start; waiting[node] === 0 && links[node] >= 0; node = links[node]) {
      // A later exit has its own turn.
      if (node > start && isExit(graph, node)) break;
      const target = links[node];
      if (isMax) totals[target] = Math.max(totals[target], totals[node] + (costs ? costs[node] : 0));
      else if (totals.length > 0) totals[target] += totals[node];
      waiting[target]--;
    }
  }
}

/** Flags the tiles that cycles cross, and calls `visit` with each cycle and the node that knows its name. */
export function* forEachCrossing(
  graph: RimGraph,
  visit: (node: number, name: number, length: number) => void,
): Work<void> {
  const { tiling, lengths, waiting, crossed } = graph;
  for (let first = waiting.indexOf(1), cycles = 1; first >= 0; first = waiting.indexOf(1, first), cycles++) {
    let [naming, name, length] = [first, Infinity, 0];
    aroundCycle(graph, first, (node) => {
      const lowest = namedCell(graph, node);
      if (lowest < name) naming = node;
      name = Math.min(name, lowest);
      length += lengths[node];
      waiting[node] = 2;
      crossed[Math.floor(node / tiling.slots)] = 1;
    });
    visit(naming, name, length);
    if (cycles % CYCLES_PER_SLICE === 0) yield first / waiting.length;
  }
}
