import { leastCommonMultiple, type MarkovChain, type SparseRows } from "@korak/core-ts";

/** The least common period of the components that have any of the `chances`. `known` keeps each by its first state. */
export function commonPeriod(chain: MarkovChain, chances: Float64Array, known: Map<number, number>): number {
  const periods = new Set<number>();
  let from = 0;
  for (const to of chain.componentEnds) {
    if (to - from > 1 && chances.subarray(from, to).some((chance) => chance > 0)) {
      const period = known.get(from) ?? periodOf(chain.moves, from, to);
      known.set(from, period);
      periods.add(period);
    }
    from = to;
  }
  return Number(leastCommonMultiple(periods));
}

/** Rolls between two visits to a state of this component are always a multiple of its period. */
function periodOf({ starts, columns }: SparseRows, from: number, to: number): number {
  const depths = new Int32Array(to - from).fill(-1);
  const queue = [from];
  depths[0] = 0;
  let period = 0;
  for (const state of queue) {
    for (let at = starts[state]; at < starts[state + 1]; at++) {
      const next = columns[at];
      if (next < from) continue;
      const depth = depths[state - from] + 1;
      if (depths[next - from] < 0) {
        depths[next - from] = depth;
        queue.push(next);
      }
      for (let gap = depth - depths[next - from]; gap > 0; ) [period, gap] = [gap, period % gap];
      if (period === 1) return 1;
    }
  }
  return Math.max(period, 1);
}
