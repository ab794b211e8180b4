import { PathStats, Ranking, type Window } from "@korak/core-ts";
import * as at from "../../assembly/rims/layout.ts";
import type { Thread } from "../job.ts";
import { configureBoard, type Kernel } from "../kernel.ts";
import { type Address, after } from "../memory.ts";
import { type Graph, type GraphPlace, nthGraph, viewsOf } from "./graph.ts";
import type { Layer, RimPlan } from "./plan.ts";
import { windowOfPart } from "./tiling.ts";

/** What one thread finds in one task, beside the plane. */
export interface Findings {
  stats: PathStats;
  largest: Ranking;
  basins: Ranking;
  loops: { count: number };
  /** The tiles that have no data. */
  sea: number[];
  /** Tiles or blocks with a cycle that crosses tiles. For the statistics, each has a bound on the tails that end in it. */
  crossed: [part: number, bound: number][];
}

/** A thread's kernels, set up for a plan, and the layer and the block that they are working in. */
export class RimThread {
  readonly kernel: Kernel;
  readonly buffer: ArrayBufferLike;
  readonly scratch: Address;
  readonly index: number;
  readonly plan: RimPlan;
  readonly found: Findings;
  block: Window = { left: 0, top: 0, columns: 0, rows: 0 };
  layer: Layer;
  inner: Graph;

  constructor({ kernel, memory, index }: Thread, plan: RimPlan) {
    const { kept } = plan;
    this.kernel = kernel;
    this.buffer = memory.buffer;
    this.scratch = plan.scratches[index];
    this.index = index;
    this.plan = plan;
    this.layer = plan.layers[0];
    this.inner = viewsOf(this.buffer, this.layer.inner);
    this.found = {
      stats: new PathStats(kept.stats),
      largest: new Ranking(kept.largest),
      basins: new Ranking(kept.basins),
      loops: { count: 0 },
      sea: [],
      crossed: [],
    };
    configureBoard(kernel, plan.board);
    kernel.configureStats({ counts: plan.stats[index] });
    kernel.configureTiles({ scratchAt: this.scratch, longestDistance: plan.reach });
    kernel.configureTiling({ at: after(this.scratch, at.TILES), ...plan.tiles, across: plan.tilesAcross });
    kernel.configureTiling({ at: after(this.scratch, at.BLOCKS), ...plan.blocks });
  }

  use(layer: Layer): void {
    this.layer = layer;
    this.kernel.configureGraph({ at: after(this.scratch, at.OUTER), ...layer.outer });
  }

  enter(block: number, graph = innerGraphOf(this.plan, this.layer, block)): void {
    this.block = windowOfPart(this.plan.blocks, block);
    this.inner = viewsOf(this.buffer, graph);
    this.kernel.enterBlock(this.block);
    this.kernel.configureGraph({ at: after(this.scratch, at.INNER), ...graph });
  }
}

export function innerGraphOf({ held }: RimPlan, { inner }: Layer, block: number): GraphPlace {
  return nthGraph(inner, block % held);
}

/** Where a tile's nodes begin in the graph of its block. */
export function firstNodeOf({ tiles, blocks, tilesAcross }: RimPlan, { left, top }: Window): number {
  const [x, y] = [(left % blocks.partWidth) / tiles.partWidth, (top % blocks.partHeight) / tiles.partHeight];
  return at.FIRST_NODE + (y * tilesAcross + x) * tiles.slots;
}
