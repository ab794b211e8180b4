// Keeps one thread's statistics, which are drawn in layout.ts.

import { Address, LISTED_CYCLES } from "../common";
import { LONG_COUNT, LONG_LENGTHS, LONGEST, SHORT_COUNTS, SHORT_LENGTHS } from "./layout";

const LAST_LISTED: usize = LONGEST + 8 * (LISTED_CYCLES - 1);

export let stats: usize = 0;

export function configureStats(counts: Address): void {
  stats = counts;
}

@inline export function addTo(counter: usize, amount: i32): void {
  store<i32>(counter, load<i32>(counter) + amount);
}

@inline export function raiseTo(counter: usize, value: i32): void {
  store<i32>(counter, max(load<i32>(counter), value));
}

@inline export function countCycle(name: i32, length: i32): void {
  if (length < SHORT_LENGTHS) {
    addTo(stats + SHORT_COUNTS + (<usize>length << 2), 1);
  } else {
    store<i32>(stats + (load<usize>(stats, LONG_COUNT) << 2), length, LONG_LENGTHS);
    addTo(stats + LONG_COUNT, 1);
  }
  const rank = (<u64>length << 32) | <u64><u32>~name;
  let place = stats + LAST_LISTED;
  if (rank > load<u64>(place)) {
    for (; place > stats + LONGEST && rank > load<u64>(place - 8); place -= 8) store<u64>(place, load<u64>(place - 8));
    store<u64>(place, rank);
  }
}

/** Whether a cycle of two cells could still be among the longest. */
@inline export function listsPairs(): bool {
  return load<i32>(stats + LAST_LISTED, 4) <= 2;
}

@inline export function countUnlistedPairs(count: i32): void {
  addTo(stats + SHORT_COUNTS + 2 * sizeof<i32>(), count);
}
