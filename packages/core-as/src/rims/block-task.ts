// What is done with each block, on all threads, and with the graph of the blocks' rims, on one.
import { runToEnd, type Window, type Work, wholeOf } from "@korak/core-ts";
import { FIRST_NODE, INNER, ON_CYCLE, OUTER } from "../../assembly/rims/layout.ts";
import { type Task, takePieces } from "../job.ts";
import { type Address, after } from "../memory.ts";
import { copyGraph, type GraphPlace, nthGraph, viewsOf } from "./graph.ts";
import { countCyclic, join, type Level, linkToRoots } from "./join.ts";
import type { RimPlan } from "./plan.ts";
import { type Findings, firstNodeOf, innerGraphOf, RimThread } from "./rim-thread.ts";
import { cellOf, partsIn, windowOfPart } from "./tiling.ts";

/**
 * - `close` joins a block alone, down to its own rim.
 * - `finish` joins it again with what the outer graph knows, which gives the values on its tiles' rims.
 * - `cut` only cuts the cycles that cross its tiles.
 */
export type BlockStep = "cut" | "close" | "finish";

export interface BlocksPlan {
  rims: RimPlan;
  step: BlockStep;
  blocks: number[];
}

export const passOverBlocks: Task<BlocksPlan, Findings> = {
  name: "passOverBlocks",
  *run(own, { rims, step, blocks }) {
    const thread = new RimThread(own, rims);
    yield* takePieces(own, rims.nextPart, blocks.length, (piece) => {
      for (const layer of rims.layers) {
        thread.use(layer);
        runToEnd(STEPS[step](thread, blocks[piece]));
      }
    });
    return withLongestPaths(thread);
  },
};

const STEPS = { cut: cutBlock, close: closeBlock, finish: finishBlock };

function enter(thread: RimThread, block: number, graph?: GraphPlace) {
  const { kernel, plan, scratch, index } = thread;
  thread.enter(block, graph);
  const rim = {
    rim: plan.blockRims[index],
    firstNode: FIRST_NODE + block * plan.blocks.slots,
    gathers: thread.layer.gathers,
  };
  kernel.listBlockRim(rim);
  const level: Level = {
    at: after(scratch, INNER),
    graph: thread.inner,
    cellOf: (node) => cellOf(plan.blocks, thread.block, thread.inner.names[node]),
  };
  return { rim, level };
}

function* closeBlock(thread: RimThread, block: number): Work<void> {
  const { kernel, plan, layer } = thread;
  const spare = layer.spare && nthGraph(layer.spare, thread.index);
  if (spare) copyGraph(thread.buffer, innerGraphOf(plan, layer, block), spare);
  const { rim, level } = enter(thread, block, spare);
  const chain = yield* join(thread, level);
  if (!layer.fold) noteBound(thread, level.at, block, FIRST_NODE, layer.inner.nodes - FIRST_NODE);
  yield* linkToRoots(thread, level, chain);
  if (!layer.fold) yield* countCyclic(thread, level);
  kernel.writeBlockRim(rim);
}

function* finishBlock(thread: RimThread, block: number): Work<void> {
  const { kernel, plan, layer } = thread;
  const { rim, level } = enter(thread, block);
  kernel.takeBlockInflows(rim);
  const chain = yield* join(thread, level);
  kernel.takeBlockValues({ ...rim, isFinal: true });
  if (layer.fold?.direction === "upstream") yield* linkToRoots(thread, level, chain);
  if (layer.fold) return;
  for (const [tile, first] of tilesIn(plan, thread.block))
    noteBound(thread, level.at, tile, first, plan.tiles.slots);
}

function* cutBlock(thread: RimThread, block: number): Work<void> {
  const { kernel, plan, found } = thread;
  const { rim, level } = enter(thread, block);
  const before = level.graph.links.slice();
  yield* join(thread, level);
  kernel.takeBlockValues({ ...rim, isFinal: false });
  for (const [tile, first] of tilesIn(plan, thread.block)) {
    const links = level.graph.links.subarray(first, first + plan.tiles.slots);
    if (
      links.includes(ON_CYCLE) &&
      links.some((link, slot) => link === ON_CYCLE && before[first + slot] !== link)
    )
      found.crossed.push([tile, 0]);
  }
}

/** Joins the outer graph. With `cut`, it only cuts the cycles that cross blocks. */
export function* joinBlocks(thread: RimThread, step: "cut" | "finish"): Work<Findings> {
  for (const layer of thread.plan.layers) {
    thread.use(layer);
    yield* joinOuter(thread, step);
  }
  return withLongestPaths(thread);
}

function* joinOuter(thread: RimThread, step: "cut" | "finish"): Work<void> {
  const {
    plan: { blocks },
    layer: { fold, outer },
    found,
  } = thread;
  const graph = viewsOf(thread.buffer, outer);
  const blockOf = (node: number) => windowOfPart(blocks, Math.floor((node - FIRST_NODE) / blocks.slots));
  const level: Level = {
    at: after(thread.scratch, OUTER),
    graph,
    cellOf: (node) => cellOf(blocks, blockOf(node), graph.names[node]),
  };
  const chain = yield* join(thread, level);
  for (const block of partsIn(blocks, wholeOf(blocks))) {
    const first = FIRST_NODE + block * blocks.slots;
    if (!fold) noteBound(thread, level.at, block, first, blocks.slots);
    else if (step === "cut" && graph.links.subarray(first, first + blocks.slots).includes(ON_CYCLE))
      found.crossed.push([block, 0]);
    yield 0;
  }
  if (step === "finish" && fold?.direction !== "downstream") yield* linkToRoots(thread, level, chain);
  if (!fold) yield* countCyclic(thread, level);
}

/** The tiles of a block, each with its first node. */
function tilesIn(plan: RimPlan, block: Window): [number, number][] {
  return partsIn(plan.tiles, block).map((tile) => [tile, firstNodeOf(plan, windowOfPart(plan.tiles, tile))]);
}

/** Measures the paths from some nodes, which are those of a part. */
function noteBound(
  { kernel, found }: RimThread,
  at: Address,
  part: number,
  from: number,
  count: number,
): void {
  const bound = kernel.measurePaths({ at, from, to: from + count });
  if (bound > 0) found.crossed.push([part, bound]);
}

function withLongestPaths({ kernel, found }: RimThread): Findings {
  found.stats.longestExit = kernel.longestExit();
  found.stats.longestTail = kernel.longestTail();
  return found;
}
