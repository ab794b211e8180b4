import type { Window } from "@korak/core-ts";
import { type Task, takePieces } from "../job.ts";
import type { Address } from "../memory.ts";
import { fillTile, linkTile, relinkTile } from "./fold-tile.ts";
import type { Layer, RimPlan } from "./plan.ts";
import { type Findings, RimThread } from "./rim-thread.ts";
import { countTile, measureTails } from "./stats-tile.ts";
import type { StopLists } from "./stop-lists.ts";
import { Tile } from "./tile.ts";

/** What is done with each tile: the steps of a fold (fold.ts), or those of the statistics (stats.ts). */
export type TileStep = "link" | "relink" | "fill" | "count" | "tails";

/** A value for each cell of an `area`, in the kernels' memory. */
export interface Region {
  address: Address;
  area: Window;
  valueBytes: number;
}

export interface TilesPlan {
  rims: RimPlan;
  step: TileStep;
  tiles: number[];
  /** The largest value in the windows before. No lower one is of interest. */
  least: number;
  moves: Region;
  weights: Region | undefined;
  stops: StopLists | undefined;
  /** The costs of the eight steps, for each run of `span` columns that the moves' area touches. */
  costs: { address: Address; span: number } | undefined;
  plane: Region | undefined;
}

export const passOverTiles: Task<TilesPlan, Findings> = {
  name: "passOverTiles",
  *run(own, plan) {
    const { rims, step, tiles } = plan;
    const thread = new RimThread(own, rims);
    const tile = new Tile(thread, plan);
    // Neighbours share the pages of a plane. Threads that touch a fresh one together both pay for it, so they keep apart.
    const threads = rims.scratches.length;
    const apart = Math.ceil(tiles.length / threads);
    yield* takePieces(own, rims.nextPart, apart * threads, (piece) => {
      const index = tiles.at((piece % threads) * apart + Math.floor(piece / threads));
      if (index === undefined) return;
      tile.load(index);
      if (tile.dataCells === 0) thread.found.sea.push(index);
      else for (const layer of rims.layers) runStep(tile, layer, step);
    });
    return thread.found;
  },
};

function runStep(tile: Tile, layer: Layer, step: TileStep): void {
  tile.use(layer);
  if (!layer.fold) (step === "count" ? countTile : measureTails)(tile);
  else (step === "link" ? linkTile : step === "relink" ? relinkTile : fillTile)(tile, layer.fold);
}
