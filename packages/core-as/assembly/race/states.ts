// The search's states, in order of arrival (layout.ts), and a hash table over them.
//
//   slot    u32: the hash's upper bits | state number + 1; 0 if empty
//
// The upper bits tell most states apart without reading them, which would miss the cache.

import { Address } from "../common";
import { STATE_FIELD, STATE_HAND, STATE_OPTION } from "./layout";

export let stateCount: u32 = 0;
/** At most half of the slots are used. */
export let capacity: u32 = 0;
export let keyBytes: usize = 0;
let states: usize = 0;
let slots: usize = 0;
let slotMask: u32 = 0;

export function configureStates(address: usize, bytesPerKey: usize): void {
  states = address;
  keyBytes = bytesPerKey;
}

/** Takes an empty table of a power of two slots, for the first `kept` states. The host then rehashes those. */
export function moveTable(table: Address, slotCount: u32, kept: u32): void {
  slots = table;
  slotMask = slotCount - 1;
  capacity = slotCount >> 1;
  stateCount = kept;
}

@inline export function stateAt(state: u32): usize {
  return states + <usize>state * (STATE_HAND + keyBytes);
}

@inline export function hashOf(record: usize): u32 {
  let hash = <u64>load<u32>(record, STATE_FIELD) * 0x9e3779b97f4a7c15;
  for (let at = record, end = record + keyBytes; at < end; at += 8) {
    hash = (hash ^ load<u64>(at, STATE_HAND)) * 0xbf58476d1ce4e5b9;
    hash ^= hash >> 32;
  }
  return <u32>((hash * 0x94d049bb133111eb) >> 32);
}

@inline export function slotAt(index: u32): usize {
  return slots + (<usize>(index & slotMask) << 2);
}

export function rehashStates(from: u32, to: u32): void {
  for (let state = from; state < to; state++) {
    const hash = hashOf(stateAt(state));
    let index = hash;
    while (load<u32>(slotAt(index)) != 0) index++;
    store<u32>(slotAt(index), (hash & ~slotMask) | (state + 1));
  }
}

@inline function isSameState(a: usize, b: usize): bool {
  let difference = <u64>(load<u32>(a, STATE_FIELD) ^ load<u32>(b, STATE_FIELD));
  for (let at: usize = 0; at < keyBytes; at += 8) difference |= load<u64>(a + at, STATE_HAND) ^ load<u64>(b + at, STATE_HAND);
  return difference == 0;
}

/** The empty slot for a new state, or 0 if the state is known. */
@inline export function vacancyFor(record: usize, hash: u32): usize {
  const mask = slotMask;
  let index = hash;
  for (let entry = load<u32>(slotAt(index)); entry != 0; entry = load<u32>(slotAt(++index))) {
    if ((entry ^ hash) <= mask && isSameState(record, stateAt((entry & mask) - 1))) return 0;
  }
  return slotAt(index);
}

@inline export function addState(record: usize, hash: u32, vacancy: usize): void {
  const state = stateAt(stateCount);
  store<u64>(state, load<u64>(record));
  store<u32>(state, load<u32>(record, STATE_OPTION), STATE_OPTION);
  for (let at: usize = 0; at < keyBytes; at += 8) store<u64>(state + at, load<u64>(record + at, STATE_HAND), STATE_HAND);
  store<u32>(vacancy, (hash & ~slotMask) | ++stateCount);
}
