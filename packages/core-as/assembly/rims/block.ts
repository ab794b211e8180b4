// Passes values between the graph of a block's tiles and the block's own nodes in the outer graph, which begin with
// `firstNode`. It is to a block what links.ts is to a tile. `rim` lists the inner node of each of the block's slots.

import { Address } from "../common";
import { combine, inner, nothingOf, outer } from "./graph";
import { FIRST_NODE, HEIGHTS, NO_PATH, ON_CYCLE, TO_CROSSING, TO_OUTLET, TO_STOP, UNUSED } from "./layout";
import { raiseLongestTail } from "./paths";
import { blocks, tiles } from "./tiling";

/** An UNUSED slot gets node 0, which has NO_PATH in every graph. */
export function listBlockRim(rim: Address): void {
  const block = tiles();
  blocks().listRim(rim, block.width, block.height);
  for (let at = rim, last = rim + (<usize>blocks().slots << 2); at < last; at += 4) {
    const place = load<i32>(at);
    store<i32>(at, place == UNUSED ? 0 : block.nodeAt(block.left + place % block.width, block.top + place / block.width));
  }
}

@inline function nodeOf(rim: usize, slot: i32): i32 {
  return load<i32>(rim + (<usize>slot << 2));
}

/** After `linkToRoots`. */
export function writeBlockRim(rim: Address, firstNode: i32, gathers: i32): void {
  const from = inner();
  const to = outer();
  const slots = blocks().slots;
  // The block's exits are in no chain, so their `waiting` is free to name their outer nodes.
  for (let slot = 0; slot < slots; slot++) if (from.link(nodeOf(rim, slot)) < 0) from.setWaits(nodeOf(rim, slot), firstNode + slot);
  for (let slot = 0, own = firstNode; slot < slots; slot++, own++) {
    const node = nodeOf(rim, slot);
    if (from.link(node) == NO_PATH || to.link(own) == ON_CYCLE) continue;
    const root = from.rootOf(node);
    const ending = from.link(root);
    const isExit = ending < 0 && root == node;
    const endsHere = ending > 0 && root != node;
    to.setLink(own, isExit ? -ending : ending < 0 ? from.waits(root) : ending == ON_CYCLE ? TO_CROSSING : ending);
    to.setTotal(own, isExit ? from.total(node) : nothingOf(gathers));
    to.setSize(own, isExit ? from.size(node) : 0);
    to.setCost(own, endsHere ? from.valueOf(node) : from.cost(node));
    to.setLength(own, from.length(node) + (endsHere ? from.length(root) : 0));
    to.setName(own, from.name(node));
  }
}

/** Before the block is joined: adds what flows in from other blocks. */
export function takeBlockInflows(rim: Address, firstNode: i32, gathers: i32): void {
  const graph = inner();
  for (let slot = 0; slot < blocks().slots; slot++) {
    const node = nodeOf(rim, slot);
    if (graph.link(node) != NO_PATH) graph.setTotal(node, combine(gathers, graph.total(node), outer().total(firstNode + slot)));
  }
}

/** After the block is joined: cuts the cycles that cross its rim, and if `isFinal` makes ends of its exits, with their values. */
export function takeBlockValues(rim: Address, firstNode: i32, gathers: i32, isFinal: bool): void {
  const graph = inner();
  const board = outer();
  const slots = blocks().slots;
  for (let slot = 0, own = firstNode; slot < slots; slot++, own++) {
    if (board.link(own) != ON_CYCLE) continue;
    for (let node = nodeOf(rim, slot); node >= FIRST_NODE; ) {
      const link = graph.link(node);
      graph.setLink(node, ON_CYCLE);
      graph.setCost(node, board.cost(own));
      // A height stays as a bound on the tails that end in the node's tile.
      if (gathers != HEIGHTS) graph.setTotal(node, board.total(own));
      node = link;
    }
  }
  for (let slot = 0, own = firstNode; isFinal && slot < slots; slot++, own++) {
    const node = nodeOf(rim, slot);
    if (graph.link(node) < 0) {
      graph.setLink(node, board.link(own) == TO_OUTLET ? TO_OUTLET : TO_STOP);
      graph.setTotal(node, board.total(own));
      graph.setCost(node, board.valueOf(own));
      graph.setLength(node, 0);
    } else if (graph.link(node) == ON_CYCLE && board.link(own) != ON_CYCLE) raiseLongestTail(board.total(own));
  }
}
