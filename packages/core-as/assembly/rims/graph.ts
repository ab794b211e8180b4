// A graph of rims, and the steps that join it. The host's graph.ts tells what its arrays hold.

import { Address } from "../common";
import { END_NODE, FIRST_NODE, HEIGHTS, INNER, MAXIMA, NO_PATH, OUTER, TO_OUTLET } from "./layout";
import { scratch } from "./tile";

@inline function read<T>(array: usize, node: i32): T {
  return array ? load<T>(array + (<usize>node << alignof<T>())) : <T>0;
}

@inline function write<T>(array: usize, node: i32, value: T): void {
  if (array) store<T>(array + (<usize>node << alignof<T>()), value);
}

/** An array that the fold does not need is at address 0. It reads as 0, and forgets what is written. */
@unmanaged export class Graph {
  links: usize;
  waiting: usize;
  totals: usize;
  costs: usize;
  lengths: usize;
  names: usize;
  sizes: usize;

  @inline link(node: i32): i32 { return load<i32>(this.links + (<usize>node << 2)); }
  @inline waits(node: i32): i32 { return load<i32>(this.waiting + (<usize>node << 2)); }
  @inline total(node: i32): f64 { return read<f64>(this.totals, node); }
  @inline cost(node: i32): f64 { return read<f64>(this.costs, node); }
  @inline length(node: i32): i32 { return read<i32>(this.lengths, node); }
  @inline name(node: i32): i32 { return read<i32>(this.names, node); }
  @inline size(node: i32): i32 { return read<i32>(this.sizes, node); }

  @inline setLink(node: i32, link: i32): void { store<i32>(this.links + (<usize>node << 2), link); }
  @inline setWaits(node: i32, count: i32): void { store<i32>(this.waiting + (<usize>node << 2), count); }
  @inline setTotal(node: i32, total: f64): void { write<f64>(this.totals, node, total); }
  @inline setCost(node: i32, cost: f64): void { write<f64>(this.costs, node, cost); }
  @inline setLength(node: i32, length: i32): void { write<i32>(this.lengths, node, length); }
  @inline setName(node: i32, name: i32): void { write<i32>(this.names, node, name); }
  @inline setSize(node: i32, size: i32): void { write<i32>(this.sizes, node, size); }

  /** After `linkToRoots`: the last node of a node's path. */
  @inline rootOf(node: i32): i32 {
    const link = this.link(node);
    return select(link, node, link >= FIRST_NODE);
  }

  /** After `linkToRoots`: a node's value in an upstream fold. */
  @inline valueOf(node: i32): f64 {
    const root = this.rootOf(node);
    return root == node ? this.cost(node) : this.cost(node) + this.cost(root);
  }
}

@inline export function inner(): Graph {
  return changetype<Graph>(scratch + INNER);
}

@inline export function outer(): Graph {
  return changetype<Graph>(scratch + OUTER);
}

export function configureGraph(
  at: Address, links: Address, waiting: Address, totals: Address, costs: Address, lengths: Address, names: Address, sizes: Address,
): void {
  const graph = changetype<Graph>(at);
  graph.links = links;
  graph.waiting = waiting;
  graph.totals = totals;
  graph.costs = costs;
  graph.lengths = lengths;
  graph.names = names;
  graph.sizes = sizes;
}

/** The larger is found on vectors, since the scalar `max` branches on the data. */
@inline export function combine(gathers: i32, a: f64, b: f64): f64 {
  return gathers == MAXIMA || gathers == HEIGHTS ? f64x2.extract_lane(f64x2.max(f64x2.splat(a), f64x2.splat(b)), 0) : a + b;
}

/** The total of a node to which nothing flows. */
@inline export function nothingOf(gathers: i32): f64 {
  return gathers == MAXIMA ? -Infinity : 0;
}

/** It writes no 0 over a 0, which would cost the sea its pages of memory. */
export function resetWaiting(at: Address, from: i32, to: i32): void {
  const graph = changetype<Graph>(at);
  for (let node = from; node < to; node++) if (graph.link(node) != NO_PATH) graph.setWaits(node, 0);
}

/** Counts the links to each node. An exit onto no data becomes an outlet: those are listed in END_NODE, and their number is returned. */
export function countLinks(at: Address, from: i32, to: i32): i32 {
  const graph = changetype<Graph>(at);
  let outlets = 0;
  for (let node = from; node < to; node++) {
    const link = graph.link(node);
    if (link < FIRST_NODE) continue;
    if (graph.link(link) != NO_PATH) {
      graph.setWaits(link, graph.waits(link) + 1);
      continue;
    }
    graph.setLink(node, TO_OUTLET);
    graph.setLength(node, 0);
    store<i32>(scratch + (<usize>outlets << 2), node, END_NODE);
    outlets++;
  }
  return outlets;
}

/**
 * Passes on the total of each node that waits for no other. The nodes of cycles are left waiting for one. The others
 * form a chain backward, through minus their `waiting`; it is given the `last` of them so far, and returns the new last.
 */
export function peelNodes(at: Address, from: i32, to: i32, gathers: i32, last: i32): i32 {
  const graph = changetype<Graph>(at);
  for (let start = from; start < to; start++) {
    for (let node = start, link = graph.link(node); link >= FIRST_NODE && graph.waits(node) == 0; link = graph.link(node)) {
      if (graph.totals) {
        const cost = gathers == HEIGHTS ? <f64>graph.length(node) : gathers == MAXIMA ? graph.cost(node) : 0;
        graph.setTotal(link, combine(gathers, graph.total(link), graph.total(node) + cost));
      }
      graph.setWaits(link, graph.waits(link) - 1);
      graph.setWaits(node, -last);
      last = node;
      node = link;
    }
  }
  return last;
}

/** Takes up to `count` nodes of the peel's chain, and links each straight to its root. Returns where to go on. */
export function linkToRoots(at: Address, last: i32, count: i32): i32 {
  const graph = changetype<Graph>(at);
  let node = last;
  for (; node >= FIRST_NODE && count > 0; node = -graph.waits(node), count--) {
    const link = graph.link(node);
    if (link < FIRST_NODE || graph.link(link) < FIRST_NODE) continue;
    graph.setLink(node, graph.link(link));
    graph.setCost(node, graph.cost(node) + graph.cost(link));
    graph.setLength(node, graph.length(node) + graph.length(link));
    graph.setName(node, min(graph.name(node), graph.name(link)));
  }
  return node;
}
