// One bounded breadth-first pass, with the order and the pruning of core-ts's searchPass.
// A state is on a field, where its options are the rolls, or at a draw, where they are the cards.
//
//   states   | start | depth 1 … | depth 2 … ▸ head        in order of arrival: field, parent, option, hand
//   batch    256 successors → hash → touch their slots together → add the new ones, in order
//
// Successors are gathered in a batch, their hash slots are fetched together so that the cache misses
// overlap, and only then are they added, in order. A draw costs no roll and is expanded before any
// other state, so a new one ends its batch. Counts start at 8 bits; one that overflows ends the
// pass, and the host starts it again with wider ones.

import { Address, NO_WAY } from "../common";
import { handLimit, limitHand } from "./hand-limit";
import {
  BATCH, CANDIDATE_STATE, DRAW, DRAW_CARDS, DRAW_LISTS, EXHAUSTED, FOUND, FULL, LINK, NEEDS_ROOM, OVERFLOW, RUNNING,
  STATE_FIELD, STATE_HAND, STATE_PARENT, STATE_OPTION,
} from "./layout";
import { countBytes, exchangeCards, fieldOfEnd, firstRow, handBytes, idleRow, lastField, rowOf, startField } from "./rows";
import { addState, capacity, configureStates, hashOf, keyBytes, slotAt, stateAt, stateCount, vacancyFor } from "./states";

/** The number of rolls that lead to the successors now being made. */
export let searchDepth: i32 = 0;
export let wasPruned: bool = false;
export let goalParent: u32 = 0;
/** An option is known by its place in its list, counted from 1 at the end. */
export let goalOption: i32 = 0;

let scratch: usize = 0;
let rolls: usize = 0;
let rollsEnd: usize = 0;
let distances: usize = 0;
let caps: usize = 0;
let capLayers: i32 = 0;
let bound: i32 = 0;
let maxStates: u32 = 0;
let draws: usize = 0;
/** A hand with the most cards that a state at a draw keeps, and what one roll can spend of a skill. */
let drawCap: usize = 0;
let mostSpent: f64 = 0;
let head: u32 = 0;
/** The draws that are still to be expanded lie from `drawHead` on. */
let drawHead: u32 = 0;
let pendingDraws: u32 = 0;
/** The state that is being expanded, and its options that are left. */
let parent: u32 = 0;
let nextOption: usize = 0;
let optionsEnd: usize = 0;
let expanded: u32 = 0;
let levelEnd: u32 = 0;
let batchEnd: usize = 0;

export function configureSearch(
  scratchSpace: Address, rollList: Address, rollCount: u32, distanceTable: Address, capTable: Address,
  states: Address, bytesPerKey: usize, drawTable: Address, drawCapHand: Address, mostSpentPerRoll: f64,
): void {
  scratch = scratchSpace;
  rolls = rollList;
  rollsEnd = rollList + (<usize>rollCount << 2);
  distances = distanceTable;
  caps = capTable;
  draws = drawTable;
  drawCap = drawCapHand;
  mostSpent = mostSpentPerRoll;
  configureStates(states, bytesPerKey);
}

/** The table of states must be empty. */
export function startPass(mostRolls: i32, mostStates: u32, layers: i32): void {
  bound = mostRolls;
  maxStates = mostStates;
  capLayers = layers;
  head = drawHead = pendingDraws = 0;
  nextOption = optionsEnd = 0;
  searchDepth = levelEnd = 1;
  wasPruned = false;
  const start = scratch + handBytes;
  memory.fill(start, 0, STATE_HAND + keyBytes);
  store<i32>(start, startField, STATE_FIELD);
  addState(start, hashOf(start), slotAt(hashOf(start)));
}

/** Expands about `budget` states, and returns how the slice ended. */
export function expandStates(budget: u32): i32 {
  for (expanded = 0; expanded < budget; ) {
    if (nextOption == optionsEnd && pendingDraws == 0) {
      if (head == stateCount) return EXHAUSTED;
      if (head == levelEnd) {
        searchDepth++;
        levelEnd = stateCount;
      }
    }
    if (stateCount + BATCH > capacity && maxStates > capacity) return NEEDS_ROOM;
    const status = countBytes == 1 ? gather<i8>(budget) : countBytes == 2 ? gather<i16>(budget) : gather<i64>(budget);
    // The states before the goal count toward the limit, as they do when taken one by one.
    if (status != OVERFLOW && !addBatch()) return FULL;
    if (status != RUNNING) return status;
  }
  return RUNNING;
}

@inline function placeOf(state: u32): i32 {
  return load<i32>(stateAt(state), STATE_FIELD);
}

/** Moves on to a draw if one is due, or else to the next state of this depth. Returns false if there is none. */
@inline function takeParent(): bool {
  if (pendingDraws > 0) {
    while (placeOf(drawHead) < DRAW) drawHead++;
    parent = drawHead++;
    pendingDraws--;
    const draw = draws + (<usize>(placeOf(parent) - DRAW) << 2);
    const listBytes = load<usize>(draw, DRAW_CARDS) << 2;
    nextOption = draw + DRAW_LISTS + listBytes;
    optionsEnd = nextOption + listBytes;
    return true;
  }
  while (head < levelEnd && placeOf(head) >= DRAW) head++;
  if (head == levelEnd) return false;
  parent = head++;
  nextOption = rolls;
  optionsEnd = rollsEnd;
  return true;
}

function gather<T>(budget: u32): i32 {
  const bytes = handBytes;
  const stride = CANDIDATE_STATE + STATE_HAND + bytes;
  const parentHand = scratch;
  const batchLimit = scratch + bytes + <usize>BATCH * stride;
  const rollsLeft = bound - searchDepth;
  const largest = sizeof<T>() == 8 ? f64.MAX_SAFE_INTEGER : <f64>((1 << (8 * sizeof<T>() - 1)) - 1);
  const cap = <T>min(<f64>(rollsLeft + 1) * mostSpent, largest);
  for (let at: usize = 0; at < bytes; at += 16) v128.store(drawCap + at, v128.splat<T>(cap));
  let candidate = scratch + bytes;
  let status = RUNNING;
  let hasNewDraw = false;
  while (candidate < batchLimit && status == RUNNING) {
    if (nextOption == optionsEnd && (hasNewDraw || expanded++ >= budget || !takeParent())) break;
    const state = stateAt(parent);
    const from = load<i32>(state, STATE_FIELD);
    for (let at: usize = 0; at < keyBytes; at += 8) store<u64>(parentHand + at, load<u64>(state + at, STATE_HAND));
    const end = optionsEnd;
    let at = nextOption;
    for (; at < end && candidate < batchLimit; at += 4) {
      const row = from < DRAW ? firstRow(from, load<i32>(at)) : rowOf(load<i32>(at));
      if (row == idleRow) continue;
      const option = <i32>((end - at) >> 2);
      const record = candidate + CANDIDATE_STATE;
      const place = playRoll<T>(row, parentHand, record + STATE_HAND, bytes);
      if (place < 0 || place == lastField) {
        status = place < 0 ? OVERFLOW : FOUND;
        goalParent = parent;
        goalOption = option;
        break;
      }
      store<i32>(record, place, STATE_FIELD);
      if (place >= DRAW) {
        forgetSurplus<T>(record + STATE_HAND, drawCap, bytes);
        if (vacancyFor(record, hashOf(record)) == 0) continue;
        hasNewDraw = true;
      } else {
        const distance = load<i32>(distances + (<usize>place << 2));
        const slack = rollsLeft - distance;
        if (slack < 0) {
          if (distance != NO_WAY) wasPruned = true;
          continue;
        }
        if (slack < capLayers) forgetSurplus<T>(record + STATE_HAND, caps + <usize>(slack * (lastField + 1) + place) * bytes, bytes);
      }
      store<u32>(record, parent, STATE_PARENT);
      store<i32>(record, option, STATE_OPTION);
      candidate += stride;
    }
    nextOption = at;
  }
  batchEnd = candidate;
  return status;
}

/** Returns the player's new field, the link of a draw, or a negative number if a count overflowed. */
@inline function playRoll<T>(row: usize, from: usize, hand: usize, bytes: usize): i32 {
  let link = load<i32>(exchangeCards<T>(row, from, hand, bytes), LINK);
  while (!hasOverflowed<T>(hand, bytes)) {
    if (handLimit != 0) limitHand<T>(hand);
    if (link < 0) return fieldOfEnd(link);
    if (link >= DRAW) return link;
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
    pendingDraws += <u32>(load<i32>(candidate + CANDIDATE_STATE, STATE_FIELD) >= DRAW);
  }
  return true;
}
