import { LISTED_CYCLES, PathStats } from "@korak/core-ts";
import {
  CYCLIC,
  LONG_COUNT,
  LONG_LENGTHS,
  LONGEST,
  LONGEST_EXIT,
  LONGEST_TAIL,
  OUTLETS,
  SHORT_COUNTS,
  SHORT_LENGTHS,
} from "../../assembly/arrows/layout.ts";

export function statsBytes(cells: number): number {
  return LONG_LENGTHS + 4 * Math.ceil(cells / SHORT_LENGTHS);
}

/** Adds up the counts of all threads. */
export function readStats(buffer: ArrayBufferLike, addresses: number[]): PathStats {
  const stats = new PathStats();
  for (const address of addresses) {
    const words = (offset: number, length = 1) => new Int32Array(buffer, address + offset, length);
    stats.counts.offEdge += words(OUTLETS)[0];
    stats.counts.cyclic += words(CYCLIC)[0];
    stats.longestExit = Math.max(stats.longestExit, words(LONGEST_EXIT)[0]);
    stats.longestTail = Math.max(stats.longestTail, words(LONGEST_TAIL)[0]);
    const longest = words(LONGEST, 2 * LISTED_CYCLES);
    for (let at = 0; longest[at + 1] > 0; at += 2) stats.longCycles.offer(~longest[at], longest[at + 1]);
    const short = words(SHORT_COUNTS, Math.min(longest[1] + 1, SHORT_LENGTHS));
    for (const [length, cycles] of short.entries()) stats.addCycles(length, cycles);
    for (const length of words(LONG_LENGTHS, words(LONG_COUNT)[0])) stats.addCycles(length, 1);
  }
  return stats;
}
