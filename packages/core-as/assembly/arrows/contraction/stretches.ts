// Walks the stretches, from each head to the next node that is kept, and removes their nodes. A node within a stretch has
// one node that links to it, so only one walker comes there, and threads never clash.
//
// The walkers take their steps in turn, and log them. Values then pass along the log, forward or backward. No loop
// branches on where a stretch ends.

import { costs, CYCLIC, ENDED, flow, isFloat, keepLoads, KEPT, KEPT_HEAD, links, listNodes, NODE_MASK, placeIn, REMOVED, scratch, values } from "./graph";
import { CARRY, COST, END, FLAGS, LANE_BYTES, LANES, LOG, LOGGED_STEPS, LOWEST_NODE, NODES, OUTER_NODE, RECORDS, VALUE, WALKERS } from "./layout";
import { closePool, combine, neutral, openPool, pour } from "./pool";

const NONE: i32 = -1;
/** In a step, the address of the walker's record. */
const RECORD: usize = 4;

/** The end of WALKERS, after a walk. */
let unfinishedEnd: usize = 0;

export function walkStretches(from: i32, to: i32): void {
  const listEnd = listNodes(from, to, 0, KEPT_HEAD);
  if (isFloat) removeStretches<f64>(listEnd);
  else removeStretches<i32>(listEnd);
}

function removeStretches<T extends number>(listEnd: usize): void {
  openPool();
  for (let heads = scratch + NODES; heads < listEnd; ) {
    const lanes = min(<usize>LANES, (listEnd - heads) >> 2);
    const logEnd = walk<T>(heads, lanes);
    if (flow == CARRY) carryBack<T>(heads, lanes, logEnd);
    else gatherForward<T>(heads, lanes, logEnd);
    heads = cutStretches(heads + (lanes << 2));
  }
  closePool<T>();
}

/** Where the log was full, the nodes that walkers have come to are kept too, and put before the next heads. */
function cutStretches(heads: usize): usize {
  for (let at = scratch + WALKERS; at < unfinishedEnd; at += 8) {
    const link = placeIn<i32>(links, load<i32>(at));
    if (load<i32>(link) & KEPT) continue;
    store<i32>(link, load<i32>(link) | KEPT);
    store<i32>(heads -= 4, load<i32>(at));
  }
  return heads;
}

/** Logs the nodes after the heads, fills in each record's END, and returns the log's end. */
function walk<T>(heads: usize, lanes: usize): usize {
  const linkPlane = links;
  const valuePlane = values;
  const walkers = scratch + WALKERS;
  let walkersEnd = walkers;
  for (let lane: usize = 0, record = scratch + RECORDS; lane < lanes; lane++, record += LANE_BYTES) {
    const head = load<i32>(heads + (lane << 2));
    const link = load<i32>(placeIn<i32>(linkPlane, head));
    store<i32>(record, link & ~KEPT, END);
    store<i32>(record, link & KEPT, FLAGS);
    store<i32>(record, head, OUTER_NODE);
    store<i32>(record, head, LOWEST_NODE);
    store<i32>(walkersEnd, link & NODE_MASK);
    store<usize>(walkersEnd, record, RECORD);
    walkersEnd += <usize>((link & ENDED) == 0) << 3;
  }
  let logEnd = scratch + LOG;
  for (const full = logEnd + 8 * LOGGED_STEPS; walkersEnd > walkers && logEnd + (walkersEnd - walkers) <= full; ) {
    const last = walkersEnd;
    let touched = 0;
    for (let at = walkers; at < last; at += 8) touched |= load<i32>(placeIn<i32>(linkPlane, load<i32>(at)));
    keepLoads(touched);
    walkersEnd = walkers;
    for (let at = walkers; at < last; at += 8) {
      const node = load<i32>(at);
      const record = load<usize>(at, RECORD);
      const link = load<i32>(placeIn<i32>(linkPlane, node));
      const arrived = link >> 31;
      store<i32>(logEnd, node);
      store<usize>(logEnd, record, RECORD);
      logEnd += <usize>(~arrived & 8);
      store<i32>(record, (node & arrived) | (link & ~arrived), END);
      store<i32>(walkersEnd, link & NODE_MASK);
      store<usize>(walkersEnd, record, RECORD);
      walkersEnd += <usize>((link & (KEPT | ENDED)) == 0) << 3;
    }
  }
  unfinishedEnd = walkersEnd;
  let touched = 0;
  for (let at = scratch + LOG; at < logEnd; at += 8) touched |= load<i32>(placeIn<T>(valuePlane, load<i32>(at)));
  keepLoads(touched);
  return logEnd;
}

/**
 * Each node links to the next one that is kept, and its value is the cost of the way there.
 *
 * A stretch from a kept head may be part of a cycle, and keeps two more nodes. Its lowest may be the cycle's name. Its
 * last is on a cycle exactly if the others are, which the junction after it does not tell.
 */
function carryBack<T extends number>(heads: usize, lanes: usize, logEnd: usize): void {
  const linkPlane = links;
  const valuePlane = values;
  const log = scratch + LOG;
  const records = scratch + RECORDS;
  for (let at = log; at < logEnd; at += 8) {
    const record = load<usize>(at, RECORD);
    store<i32>(record, load<i32>(at), OUTER_NODE);
    store<i32>(record, min(load<i32>(at), load<i32>(record, LOWEST_NODE)), LOWEST_NODE);
  }
  for (let record = records, end = records + lanes * LANE_BYTES; record < end; record += LANE_BYTES) {
    const mayCycle = (load<i32>(record, FLAGS) >> 31) & -<i32>((load<i32>(record, END) & ENDED) == 0);
    store<i32>(record, load<i32>(record, OUTER_NODE) | (NONE & ~mayCycle), OUTER_NODE);
    store<i32>(record, load<i32>(record, LOWEST_NODE) | (NONE & ~mayCycle), LOWEST_NODE);
    store<i32>(record, REMOVED | (CYCLIC & mayCycle), FLAGS);
    store<T>(record, 0, VALUE);
  }
  for (let at = logEnd; at > log; ) {
    at -= 8;
    const node = load<i32>(at);
    const record = load<usize>(at, RECORD);
    const isKept = <i32>(node == load<i32>(record, OUTER_NODE)) | <i32>(node == load<i32>(record, LOWEST_NODE));
    const end = load<i32>(record, END);
    const value = load<T>(placeIn<T>(valuePlane, node)) + load<T>(record, VALUE);
    store<T>(placeIn<T>(valuePlane, node), value);
    store<i32>(placeIn<i32>(linkPlane, node), end | select(KEPT, load<i32>(record, FLAGS), isKept));
    store<i32>(record, select(node, end, isKept), END);
    store<T>(record, select<T>(<T>0, <T>value, isKept), VALUE);
  }
  for (let lane: usize = 0, record = records; lane < lanes; lane++, record += LANE_BYTES) {
    const head = load<i32>(heads + (lane << 2));
    store<T>(placeIn<T>(valuePlane, head), load<T>(placeIn<T>(valuePlane, head)) + load<T>(record, VALUE));
    linkHead(placeIn<i32>(linkPlane, head), load<i32>(record, END), 0);
  }
}

/** A kept head links to `end`. A leaf is removed, with more `flags`. */
@inline function linkHead(link: usize, end: i32, flags: i32): void {
  const kept = load<i32>(link) & KEPT;
  store<i32>(link, end | select(KEPT, REMOVED | flags, kept));
}

/**
 * Each node gets the values of those before it, and the stretch's end gets them all. What will come to a kept head is
 * not known yet, so its value is left out, and the others link back to it, with the cost of the way from there.
 */
function gatherForward<T extends number>(heads: usize, lanes: usize, logEnd: usize): void {
  const linkPlane = links;
  const valuePlane = values;
  const costPlane = costs;
  const records = scratch + RECORDS;
  const recordsEnd = records + lanes * LANE_BYTES;
  const nothing = neutral<T>();
  let touched = 0;
  for (let record = records; record < recordsEnd; record += LANE_BYTES) {
    touched |= load<i32>(placeIn<T>(valuePlane, load<i32>(record, END) & NODE_MASK));
  }
  keepLoads(touched);
  for (let record = records; record < recordsEnd; record += LANE_BYTES) {
    const head = load<i32>(record, OUTER_NODE);
    const isKept = load<i32>(record, FLAGS);
    let value = select<T>(nothing, load<T>(placeIn<T>(valuePlane, head)), isKept);
    if (sizeof<T>() == 8 && costPlane) {
      store<f64>(record, load<f64>(placeIn<f64>(costPlane, head)), COST);
      value = <T>(value + <T>load<f64>(record, COST));
    }
    store<T>(record, value, VALUE);
    store<i32>(record, REMOVED | head | select(0, ENDED, isKept), FLAGS);
  }
  for (let at = scratch + LOG; at < logEnd; at += 8) {
    const node = load<i32>(at);
    const record = load<usize>(at, RECORD);
    let value = combine<T>(load<T>(placeIn<T>(valuePlane, node)), load<T>(record, VALUE));
    store<T>(placeIn<T>(valuePlane, node), value);
    store<i32>(placeIn<i32>(linkPlane, node), load<i32>(record, FLAGS));
    if (sizeof<T>() == 8 && costPlane) {
      const cost = load<f64>(placeIn<f64>(costPlane, node));
      store<f64>(placeIn<f64>(costPlane, node), load<f64>(record, COST));
      store<f64>(record, load<f64>(record, COST) + cost, COST);
      value = <T>(value + <T>cost);
    }
    store<T>(record, value, VALUE);
  }
  for (let record = records; record < recordsEnd; record += LANE_BYTES) {
    const head = load<i32>(record, OUTER_NODE);
    const end = load<i32>(record, END);
    linkHead(placeIn<i32>(linkPlane, head), end, ENDED);
    if (sizeof<T>() == 8 && costPlane) store<f64>(placeIn<f64>(costPlane, head), load<f64>(record, COST));
    if (!(end & ENDED)) pour<T>(end, load<T>(record, VALUE));
  }
}
