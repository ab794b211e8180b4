// The statistics of the paths in a joined graph of rims, whose totals are heights.

import { Address } from "../common";
import { Graph } from "./graph";
import { FIRST_NODE, ON_CYCLE, TO_CROSSING, TO_CYCLE, TO_OUTLET } from "./layout";

/** Of all that the thread has measured. */
export let longestExit: f64 = 0;
export let longestTail: f64 = 0;

@inline export function raiseLongestTail(steps: f64): void {
  longestTail = max(longestTail, steps);
}

/** A path may join a cycle anywhere between two nodes. For the tails that may, this returns an upper bound. */
export function measurePaths(at: Address, from: i32, to: i32): f64 {
  const graph = changetype<Graph>(at);
  let bound: f64 = 0;
  for (let node = from; node < to; node++) {
    const link = graph.link(node);
    const steps = graph.total(node) + <f64>graph.length(node);
    if (link >= FIRST_NODE) {
      // Only exits have a size.
      if (graph.link(link) == ON_CYCLE && graph.size(node) > 0) raiseLongestTail(steps);
    } else if (link == TO_CYCLE) raiseLongestTail(steps);
    else if (link == TO_OUTLET) longestExit = max(longestExit, steps + 1);
    else if (link == ON_CYCLE || link == TO_CROSSING) bound = max(bound, steps);
  }
  return bound;
}

/** After `linkToRoots`: counts the cells that are bound for a cycle, and adds the others to the size of their block's exit. */
export function countCyclic(at: Address, from: i32, to: i32): f64 {
  const graph = changetype<Graph>(at);
  let cells: i64 = 0;
  for (let node = from; node < to; node++) {
    const root = graph.rootOf(node);
    const ending = graph.link(root);
    if (ending >= TO_CYCLE) cells += graph.size(node);
    else if (ending < 0 && root != node) graph.setSize(root, graph.size(root) + graph.size(node));
  }
  return <f64>cells;
}
