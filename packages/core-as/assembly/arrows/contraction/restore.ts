// Gives the nodes that a round removed their values. Each links to a node of a later round, or to its cycle's name.

import { BATCH_BYTES, costs, CYCLIC, ENDED, flow, isFloat, keepLoads, links, listNodes, NODE_MASK, placeIn, REMOVED_IN_ROUND, scratch, touchNodes, values } from "./graph";
import { CARRY, NODES } from "./layout";
import { closePool, combine, openPool, pour } from "./pool";

export function restoreNodes(from: i32, to: i32, round: i32): void {
  const listEnd = listNodes(from, to, REMOVED_IN_ROUND + round, REMOVED_IN_ROUND + round);
  for (let batch = scratch + NODES; batch < listEnd; batch += BATCH_BYTES) {
    if (isFloat) restoreBatch<f64>(batch, min(batch + BATCH_BYTES, listEnd));
    else restoreBatch<i32>(batch, min(batch + BATCH_BYTES, listEnd));
  }
}

function restoreBatch<T extends number>(batch: usize, batchEnd: usize): void {
  const linkPlane = links;
  const valuePlane = values;
  const costPlane = costs;
  const isCarried = flow == CARRY;
  touchNodes<T>(batch, batchEnd);
  let end = batch;
  for (let at = batch; at < batchEnd; at += 4) {
    const node = load<i32>(at);
    store<i32>(end, node);
    end += <usize>((load<i32>(placeIn<i32>(linkPlane, node)) & ENDED) == 0) << 2;
  }
  let touched = 0;
  for (let at = batch; at < end; at += 4) {
    const source = load<i32>(placeIn<i32>(linkPlane, load<i32>(at))) & NODE_MASK;
    touched |= load<i32>(placeIn<i32>(linkPlane, source)) | load<i32>(placeIn<T>(valuePlane, source));
  }
  keepLoads(touched);
  for (let at = batch; at < end; at += 4) {
    const node = load<i32>(at);
    const link = load<i32>(placeIn<i32>(linkPlane, node));
    const sourceLink = load<i32>(placeIn<i32>(linkPlane, link & NODE_MASK));
    const sourceValue = load<T>(placeIn<T>(valuePlane, link & NODE_MASK));
    const restored = isCarried ? sourceLink & (link | ~CYCLIC) : sourceLink;
    const arriving = sizeof<T>() == 8 && costPlane ? <T>(sourceValue + <T>load<f64>(placeIn<f64>(costPlane, node))) : sourceValue;
    const value = combine<T>(load<T>(placeIn<T>(valuePlane, node)), arriving);
    store<T>(placeIn<T>(valuePlane, node), select<T>(sourceValue, value, restored & CYCLIC));
    store<i32>(placeIn<i32>(linkPlane, node), restored);
  }
}

/** Once links name their ends, adds to the value of each end the other cells of its basin. */
export function measureBasins(from: i32, to: i32): void {
  const linkPlane = links;
  const valuePlane = values;
  openPool();
  for (let first = from; first < to; first += <i32>(BATCH_BYTES >> 2)) {
    const last = min(first + <i32>(BATCH_BYTES >> 2), to);
    let touched = 0;
    for (let cell = first; cell < last; cell++) {
      touched |= load<i32>(placeIn<i32>(valuePlane, max(load<i32>(placeIn<i32>(linkPlane, cell)), 0)));
    }
    keepLoads(touched);
    for (let cell = first; cell < last; cell++) {
      const end = load<i32>(placeIn<i32>(linkPlane, cell));
      if (end >= 0) pour<i32>(end, <i32>(end != cell));
    }
  }
  closePool<i32>();
}
