// One bounded breadth-first pass, with the order and the pruning of core-ts's searchPass, for boards
// without draws. A roll is known by its offset above the least.
//
//   states   | start | depth 1 … | depth 2 … ▸ head        in order of arrival: field, parent, roll, hand
//   batch    256 successors → hash → touch their slots together → add the new ones, in order
//
// Successors are gathered in a batch, their hash slots are fetched together so that the cache misses
// overlap, and only then are they added, in order. Counts start at 8 bits; one that overflows ends
// the pass, and the host starts it again with wider ones.

import { Address, NO_WAY } from "../common";
import {
  BATCH, CANDIDATE_STATE, EXHAUSTED, FOUND, FULL, LINK, NEEDS_ROOM, OVERFLOW, RUNNING,
  STATE_FIELD, STATE_HAND, STATE_PARENT, STATE_ROLL,
} from "./layout";
import { countBytes, exchangeCards, fieldOfEnd, firstRow, handBytes, idleRow, lastField, rowOf, startField } from "./rows";
import { addState, capacity, configureStates, hashOf, keyBytes, slotAt, stateAt, stateCount, vacancyFor } from "./states";

/** The number of rolls that lead to the successors now being made. */
export let searchDepth: i32 = 0;
export let wasPruned: bool = false;
export let goalParent: u32 = 0;
export let goalRoll: i32 = 0;

let scratch: usize = 0;
let rolls: usize = 0;
let rollsEnd: usize = 0;
let distances: usize = 0;
let caps: usize = 0;
let capLayers: i32 = 0;
let bound: i32 = 0;
let maxStates: u32 = 0;
let head: u32 = 0;
let nextRoll: usize = 0;
let levelEnd: u32 = 0;
let batchEnd: usize = 0;

export function configureSearch(
  scratchSpace: Address, rollList: Address, rollCount: u32, distanceTable: Address, capTable: Address,
  states: Address, bytesPerKey: usize,
): void {
  scratch = scratchSpace;
  rolls = rollList;
  rollsEnd = rollList + (<usize>rollCount << 2);
  distances = distanceTable;
  caps = capTable;
  configureStates(states, bytesPerKey);
}

/** The table of states must be empty. */
export function startPass(mostRolls: i32, mostStates: u32, layers: i32): void {
  bound = mostRolls;
  maxStates = mostStates;
  capLayers = layers;
  head = 0;
  nextRoll = rolls;
  searchDepth = levelEnd = 1;
  wasPruned = false;
  const start = scratch + handBytes;
  memory.fill(start, 0, STATE_HAND + keyBytes);
  store<i32>(start, startField, STATE_FIELD);
  addState(start, hashOf(start), slotAt(hashOf(start)));
}

/** Expands about `budget` states, and returns how the slice ended. */
export function expandStates(budget: u32): i32 {
  for (const end = head + budget; head < end; ) {
    if (head == stateCount) return EXHAUSTED;
    if (stateCount + BATCH > capacity && maxStates > capacity) return NEEDS_ROOM;
    if (head == levelEnd) {
      searchDepth++;
      levelEnd = stateCount;
    }
    const last = min(end, levelEnd);
    const status = countBytes == 1 ? gather<i8>(last) : countBytes == 2 ? gather<i16>(last) : gather<i64>(last);
    // The states before the goal count toward the limit, as they do when taken one by one.
    if (status != OVERFLOW && !addBatch()) return FULL;
    if (status != RUNNING) return status;
  }
  return RUNNING;
}

function gather<T>(lastParent: u32): i32 {
  const bytes = handBytes;
  const stride = CANDIDATE_STATE + STATE_HAND + bytes;
  const parentHand = scratch;
  const batchLimit = scratch + bytes + <usize>BATCH * stride;
  const rollsLeft = bound - searchDepth;
  let candidate = scratch + bytes;
  let status = RUNNING;
  let rollAt = nextRoll;
  while (head < lastParent && candidate < batchLimit && status == RUNNING) {
    const parent = stateAt(head);
    const from = load<i32>(parent, STATE_FIELD);
    for (let at: usize = 0; at < keyBytes; at += 8) store<u64>(parentHand + at, load<u64>(parent + at, STATE_HAND));
    for (; rollAt < rollsEnd && candidate < batchLimit; rollAt += 4) {
      const roll = load<i32>(rollAt);
      const row = firstRow(from, roll);
      if (row == idleRow) continue;
      const record = candidate + CANDIDATE_STATE;
      const field = playRoll<T>(row, parentHand, record + STATE_HAND, bytes);
      if (field < 0 || field == lastField) {
        status = field < 0 ? OVERFLOW : FOUND;
        goalParent = head;
        goalRoll = roll;
        break;
      }
      const distance = load<i32>(distances + (<usize>field << 2));
      const slack = rollsLeft - distance;
      if (slack < 0) {
        if (distance != NO_WAY) wasPruned = true;
        continue;
      }
      if (slack < capLayers) forgetSurplus<T>(record + STATE_HAND, caps + <usize>(slack * (lastField + 1) + field) * bytes, bytes);
      store<i32>(record, field, STATE_FIELD);
      store<u32>(record, head, STATE_PARENT);
      store<i32>(record, roll, STATE_ROLL);
      candidate += stride;
    }
    if (rollAt < rollsEnd) break;
    rollAt = rolls;
    head++;
  }
  nextRoll = rollAt;
  batchEnd = candidate;
  return status;
}

/** Returns the player's new field, or a negative number if a count overflowed. */
@inline function playRoll<T>(row: usize, from: usize, hand: usize, bytes: usize): i32 {
  let link = load<i32>(exchangeCards<T>(row, from, hand, bytes), LINK);
  while (!hasOverflowed<T>(hand, bytes)) {
    if (link < 0) return fieldOfEnd(link);
    link = load<i32>(exchangeCards<T>(rowOf(link), hand, hand, bytes), LINK);
  }
  return -1;
}

/** One change is smaller than a count's range, so a count that overflows turns negative. */
@inline function hasOverflowed<T>(hand: usize, bytes: usize): bool {
  let counts = v128.load(hand);
  for (let at: usize = 16; at < bytes; at += 16) counts = v128.or(counts, v128.load(hand + at));
  return v128.bitmask<T>(counts) != 0;
}

@inline function forgetSurplus<T>(hand: usize, cap: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const surplus = v128.gt<T>(v128.load(hand + at), v128.load(cap + at));
    v128.store(hand + at, v128.bitselect(v128.load(cap + at), v128.load(hand + at), surplus));
    wasPruned = <bool>(<i32>wasPruned | <i32>v128.any_true(surplus));
  }
}

/** Returns false if a new state did not fit under `maxStates`. */
function addBatch(): bool {
  const stride = CANDIDATE_STATE + STATE_HAND + handBytes;
  const first = scratch + handBytes;
  const end = batchEnd;
  let fetched: u32 = 0;
  for (let candidate = first; candidate < end; candidate += stride) {
    const hash = hashOf(candidate + CANDIDATE_STATE);
    store<u32>(candidate, hash);
    fetched |= load<u32>(slotAt(hash));
  }
  // WebAssembly has no prefetch; this store keeps the loads above from being optimised away.
  store<u32>(end, fetched);
  for (let candidate = first; candidate < end; candidate += stride) {
    const hash = load<u32>(candidate);
    const vacancy = vacancyFor(candidate + CANDIDATE_STATE, hash);
    if (vacancy == 0) continue;
    if (stateCount == maxStates) return false;
    addState(candidate + CANDIDATE_STATE, hash, vacancy);
  }
  return true;
}
