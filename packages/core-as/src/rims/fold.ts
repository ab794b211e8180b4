// Folds on boards whose moves are no longer than 7 cells: rasters of any size, and most text boards. The method is
// that of R. Barnes, "Parallel non-divergent flow accumulation for trillion cell digital elevation models on desktops
// or clusters" (2017, doi:10.1016/j.envsoft.2017.02.022), extended to cycles, to other folds, and to blocks of tiles.
//
//   1 link each tile     2 close each block    3 join the blocks    4 finish each block    5 fill each tile
//   ┌──────┐┌──────┐     ┌──────────────┐
//   a → → ↘││      │     a              │                           a → e → b → f          ┌──────┐┌──────┐
//   │  ↗   eb → ↘  │     │      ↘       │      … → a → f → …        with all that          │      │+ all that e
//   └──────┘└────f─┘     └────────────f─┘                           comes to a             └──────┘  passed on
//
// The first pass links each cell on a tile's rim to the exit where its path leaves the tile, and notes what drains
// through each exit, or what the way there costs. A block does the same with the rims of its tiles, which are its inner
// graph (graph.ts). The blocks' own rims are the outer graph, and only that is joined on one thread. The second pass
// works out each block and each tile again, now from the values on its rim. Where the inner graphs do not all fit in
// memory, it first links the tiles again, a row of blocks at a time.
import {
  type ArrowBoard,
  type Block,
  bandsOf,
  type Fold,
  type FoldOutput,
  type Plane,
  withinProgress,
} from "@korak/core-ts";
import type { Platform } from "../job.ts";
import { asResult } from "../memory.ts";
import { type Pass, Passes } from "./passes.ts";
import type { RimOptions } from "./plan.ts";
import type { Findings } from "./rim-thread.ts";

/** The second pass also writes. */
const FIRST_PASS_SHARE = 0.4;

export async function* foldByRims(
  platform: Platform,
  board: ArrowBoard,
  fold: Fold,
  output: FoldOutput,
  options: RimOptions,
): AsyncGenerator<Block<Plane>> {
  const passes = await Passes.open(platform, board, options, { fold, ...output });
  const { signal } = options;
  const { loops, largest, basins } = output;
  const countLoops = (found: Findings) => {
    if (loops) loops.count += found.loops.count;
  };
  const rank = (found: Findings) => {
    largest?.add(found.largest);
    basins?.add(found.basins);
  };
  const hearAll = (found: Findings) => {
    countLoops(found);
    rank(found);
  };
  // Costs end where a path joins a cycle, which may be anywhere in a tile that the cycle crosses.
  const needsCuts = fold.direction === "upstream" && Boolean(fold.cost) && !Number.isNaN(fold.cycle);
  const cutCycles = async (pass: Pass) => {
    if (!needsCuts) return;
    const crossed = new Set<number>();
    const hear = (found: Findings) => {
      for (const [tile] of found.crossed) crossed.add(tile);
      pass.hear?.(found);
    };
    await passes.overBlocks("cut", { ...pass, hear });
    await passes.overTiles("relink", { area: pass.area, signal, wanted: (tile) => crossed.has(tile) });
  };
  const close = async (pass: Pass, isLinked: boolean) => {
    if (!isLinked) await passes.link("link", pass);
    await cutCycles(pass);
    await passes.overBlocks("close", pass);
    passes.forget(pass.area);
  };

  const [first, second] = [
    withinProgress(options, 0, FIRST_PASS_SHARE),
    withinProgress(options, FIRST_PASS_SHARE, 1),
  ];
  for (const area of passes.areas)
    await close({ ...passes.within(first, area), area, hear: countLoops }, false);
  if (needsCuts) {
    const found = await passes.joinBlocks("cut", options);
    const crossed = new Set(found.crossed.map(([block]) => block));
    countLoops(found);
    for (const area of passes.areas)
      await close({ area, signal, wanted: (block) => crossed.has(block) }, passes.plan.keepsTiles);
  }
  hearAll(await passes.joinBlocks("finish", options));
  for (const area of passes.areas) {
    if (!passes.plan.keepsTiles) {
      await passes.link("link", { area, signal });
      await cutCycles({ area, signal });
    }
    await passes.overBlocks("finish", { area, signal, hear: rank });
    for await (const block of passes.overWindows("fill", {
      ...passes.within(second, area),
      area,
      largest,
      hear: hearAll,
    }))
      yield* output.delivery === "whole" ? [{ ...block, values: asResult(block.values) }] : bandsOf(block);
    passes.forget(area);
  }
}
