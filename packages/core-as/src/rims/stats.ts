// The statistics of a board with short moves, by the method of fold.ts. They gather each cell's height: the most
// moves that lead to it. One pass is enough, but for a second look at the few tiles in which the longest tail may end.
import { type ArrowBoard, PathStats, withinProgress } from "@korak/core-ts";
import type { Platform } from "../job.ts";
import { Passes } from "./passes.ts";
import type { RimOptions } from "./plan.ts";
import type { Findings } from "./rim-thread.ts";

const FIRST_PASS_SHARE = 0.95;

export async function statsByRims(
  platform: Platform,
  board: ArrowBoard,
  listed: number,
  options: RimOptions,
): Promise<PathStats> {
  const { signal } = options;
  const stats = new PathStats(listed);
  const passes = await Passes.open(platform, board, options, { listed, delivery: "none" });
  // Each tile takes off its cells with data.
  stats.counts.noData = board.cells;
  const [blockBounds, tileBounds] = [new TailBounds(stats), new TailBounds(stats)];
  const count = (found: Findings) => {
    stats.add(found.stats);
    blockBounds.hear(found);
  };
  for (const area of passes.areas) {
    await passes.link("count", {
      ...passes.within(withinProgress(options, 0, FIRST_PASS_SHARE), area),
      area,
      hear: count,
    });
    await passes.overBlocks("close", { area, signal, hear: count });
    passes.forget(area);
  }
  count(await passes.joinBlocks("finish", options));
  for (const area of passes.areas) {
    const blocks = { area, signal, wanted: blockBounds.mayHoldLonger };
    if (!passes.plan.keepsTiles) await passes.link("count", blocks);
    await passes.overBlocks("finish", { ...blocks, hear: tileBounds.hear });
    await passes.overTiles("tails", {
      area,
      signal,
      wanted: tileBounds.mayHoldLonger,
      hear: tileBounds.hear,
    });
    passes.forget(area);
  }
  return stats;
}

/** For tiles or blocks that a cycle crosses, a bound on the tails that end in them. */
class TailBounds {
  private readonly stats: PathStats;
  private readonly bounds = new Map<number, number>();

  constructor(stats: PathStats) {
    this.stats = stats;
  }

  readonly hear = ({ crossed, stats }: Findings): void => {
    this.stats.longestTail = Math.max(this.stats.longestTail, stats.longestTail);
    for (const [part, bound] of crossed)
      if (bound > this.stats.longestTail) this.bounds.set(part, Math.max(this.bounds.get(part) ?? 0, bound));
  };

  readonly mayHoldLonger = (part: number): boolean => (this.bounds.get(part) ?? 0) > this.stats.longestTail;
}
