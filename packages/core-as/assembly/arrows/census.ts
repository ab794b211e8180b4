// One thread's counts, which the host adds up. All are 32-bit words unless marked.
//
//   0      safe cells
//   4      cyclic cells
//   8      longest exit
//   12     number of long cycles
//   16     the LISTED longest cycles, best first, each 64 bits: length << 32 | ~name
//   96     a word that nobody reads
//   128    how many cycles have each length below SHORT_LENGTHS
//   …      the length of every longer cycle

export const SAFE: usize = 0;
export const CYCLIC: usize = 4;
export const LONGEST_EXIT: usize = 8;
const LONG_COUNT: usize = 12;
const LONGEST: usize = 16;
const LISTED: usize = 10;
export const FETCHED: usize = 96;
const SHORT_COUNTS: usize = 128;
const SHORT_LENGTHS: i32 = 4096;
const LONG_LENGTHS: usize = SHORT_COUNTS + 4 * <usize>SHORT_LENGTHS;

export let census: usize = 0;

export function configureCensus(address: usize): void {
  census = address;
}

@inline export function addTo(counter: usize, amount: i32): void {
  store<i32>(counter, load<i32>(counter) + amount);
}

@inline export function countCycle(name: i32, length: i32): void {
  if (length < SHORT_LENGTHS) {
    addTo(census + SHORT_COUNTS + (<usize>length << 2), 1);
  } else {
    store<i32>(census + (load<usize>(census, LONG_COUNT) << 2), length, LONG_LENGTHS);
    addTo(census + LONG_COUNT, 1);
  }
  const rank = (<u64>length << 32) | <u64><u32>~name;
  let place = census + LONGEST + 8 * (LISTED - 1);
  if (rank > load<u64>(place)) {
    for (; place > census + LONGEST && rank > load<u64>(place - 8); place -= 8) store<u64>(place, load<u64>(place - 8));
    store<u64>(place, rank);
  }
}

/** Whether a cycle of two cells could still be among the longest. */
@inline export function listsPairs(): bool {
  return load<i32>(census + LONGEST + 8 * (LISTED - 1), 4) <= 2;
}

@inline export function countUnlistedPairs(count: i32): void {
  addTo(census + SHORT_COUNTS + 2 * sizeof<i32>(), count);
}
