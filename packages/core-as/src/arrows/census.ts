import { type ArrowLabels, LISTED_CYCLES, type NamedCycle } from "@korak/core-ts";

/** Word indices; the layout is drawn in assembly/arrows/census.ts. */
const [SAFE, CYCLIC, LONGEST_EXIT, LONG_COUNT, LONGEST, SHORT_COUNTS] = [0, 1, 2, 3, 4, 32];
const SHORT_LENGTHS = 4096;
const LONG_LENGTHS = SHORT_COUNTS + SHORT_LENGTHS;

export function censusBytes(cells: number): number {
  return 4 * (LONG_LENGTHS + Math.ceil(cells / SHORT_LENGTHS));
}

/** Adds up the counts of all threads. */
export function readCensuses(
  buffer: ArrayBufferLike,
  addresses: number[],
  cells: number,
): Omit<ArrowLabels, "steps" | "cycle"> {
  const cyclesByLength = new Map<number, number>();
  const longCycles: NamedCycle[] = [];
  const totals = { safe: 0, cyclic: 0, longestExit: 0, cyclesByLength, longCycles };
  const count = (length: number, cycles: number) =>
    cyclesByLength.set(length, (cyclesByLength.get(length) ?? 0) + cycles);
  for (const address of addresses) {
    const words = new Int32Array(buffer, address, censusBytes(cells) / 4);
    totals.safe += words[SAFE];
    totals.cyclic += words[CYCLIC];
    totals.longestExit = Math.max(totals.longestExit, words[LONGEST_EXIT]);
    for (let at = LONGEST; at < LONGEST + 2 * LISTED_CYCLES && words[at + 1] > 0; at += 2) {
      longCycles.push({ name: ~words[at], length: words[at + 1] });
    }
    const longestShort = Math.min(words[LONGEST + 1], SHORT_LENGTHS - 1);
    for (let length = 1; length <= longestShort; length++) {
      if (words[SHORT_COUNTS + length] > 0) count(length, words[SHORT_COUNTS + length]);
    }
    for (const length of words.subarray(LONG_LENGTHS, LONG_LENGTHS + words[LONG_COUNT])) count(length, 1);
  }
  return totals;
}
