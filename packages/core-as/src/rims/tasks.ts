import { cut, type Fold, PathStats, Ranking, type Window } from "@korak/core-ts";
import type { Task } from "../job.ts";
import type { Address } from "../memory.ts";
import { fillTile, linkTile } from "./fold-tile.ts";
import type { RimGraph } from "./graph.ts";
import { countTile, measureTails } from "./stats-tile.ts";
import { Tile } from "./tile.ts";

/** What is done with each tile: the two passes of a fold (fold.ts), or those of the statistics (stats.ts). */
export type Step = "link" | "fill" | "count" | "tails";

/** A value for each cell of the window, or of a larger `area`, in the kernels' memory. */
export interface Region {
  address: Address;
  area?: Window;
  valueBytes: number;
}

export interface WindowPlan {
  step: Step;
  /** With 0 in place of its readers, which have filled `values` and `costs`. */
  fold: Fold | undefined;
  /** How many cells each of the findings keeps; `undefined` if it is not wanted. */
  kept: Record<"stats" | "largest" | "basins", number | undefined>;
  graph: RimGraph;
  scratches: Address[];
  stats: Address[];
  /** A shared counter. */
  nextTile: Address;
  window: Window;
  moves: Region;
  /** The weights, or the values of the stops. */
  values: Region | undefined;
  costs: Region | undefined;
  plane: Region | undefined;
}

/** What one thread finds in one window, beside the plane. */
export interface Findings {
  stats: PathStats;
  largest: Ranking;
  basins: Ranking;
  loops: { count: number };
}

export const passOverTiles: Task<WindowPlan, Findings> = {
  name: "passOverTiles",
  *run(thread, plan) {
    const { step, fold, kept } = plan;
    const tile = new Tile(thread, plan);
    const tiles = cut(plan.window, plan.graph.tiling.tileWidth, plan.graph.tiling.tileHeight);
    const nextTile = new Int32Array(thread.memory.buffer, plan.nextTile, 1);
    const found = {
      stats: new PathStats(kept.stats),
      largest: new Ranking(kept.largest),
      basins: new Ranking(kept.basins),
      loops: { count: 0 },
    };
    for (let index = Atomics.add(nextTile, 0, 1); index < tiles.count; index = Atomics.add(nextTile, 0, 1)) {
      tile.load(tiles.at(index));
      if (fold) (step === "link" ? linkTile : fillTile)(tile, fold, found);
      else (step === "count" ? countTile : measureTails)(tile, found.stats);
      yield index / tiles.count;
    }
    return found;
  },
};
