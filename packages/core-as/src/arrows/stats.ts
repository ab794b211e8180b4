// Reads the statistics that the kernels keep, as they are drawn in assembly/arrows/layout.ts.
import { LISTED_CYCLES, OUTLET_KINDS, type PathStats } from "@korak/core-ts";
import * as at from "../../assembly/arrows/layout.ts";

export function statsBytes(cells: number): number {
  return at.LONG_LENGTHS + 4 * Math.ceil(cells / at.SHORT_LENGTHS);
}

/** `cellOf` gives the cell for a cycle's name. */
export function addStats(
  stats: PathStats,
  buffer: ArrayBufferLike,
  address: number,
  cellOf = (name: number) => name,
) {
  const words = (offset: number, length = 1) => new Int32Array(buffer, address + offset, length);
  for (const [order, kind] of OUTLET_KINDS.entries()) stats.counts[kind] += words(at.OUTLETS + 4 * order)[0];
  stats.counts.cyclic += words(at.CYCLIC)[0];
  stats.longestExit = Math.max(stats.longestExit, words(at.LONGEST_EXIT)[0]);
  stats.longestTail = Math.max(stats.longestTail, words(at.LONGEST_TAIL)[0]);
  const longest = words(at.LONGEST, 2 * LISTED_CYCLES);
  for (let rank = 0; longest[rank + 1] > 0; rank += 2)
    stats.longCycles.offer(cellOf(~longest[rank]), longest[rank + 1]);
  const short = words(at.SHORT_COUNTS, Math.min(longest[1] + 1, at.SHORT_LENGTHS));
  for (let length = 1; length < short.length; length++) stats.addCycles(length, short[length]);
  for (const length of words(at.LONG_LENGTHS, words(at.LONG_COUNT)[0])) stats.addCycles(length, 1);
}
