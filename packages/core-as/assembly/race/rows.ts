// Applies the host's table of rows, which is drawn in layout.ts, to hands with counts of type T.

import { Address } from "../common";
import { CHANGE, VECTOR } from "./layout";

export let fieldEntries: usize = 0;
let rows: usize = 0;
let rowBytes: usize = 0;
/** The row of every roll that moves nobody. */
export let idleRow: usize = 0;
export let handBytes: usize = 0;
/** `sizeof<T>()`. */
export let countBytes: i32 = 0;
export let startField: i32 = 0;
export let lastField: i32 = 0;

export function configureRows(
  entryTable: Address, rowTable: Address, stayRow: Address, bytesPerRow: usize, bytesPerHand: usize, bytesPerCount: i32,
  start: i32, last: i32,
): void {
  fieldEntries = entryTable;
  rows = rowTable;
  idleRow = stayRow;
  handBytes = bytesPerHand;
  rowBytes = bytesPerRow;
  countBytes = bytesPerCount;
  startField = start;
  lastField = last;
}

@inline function entriesOf(field: i32): usize {
  return load<usize>(fieldEntries + (<usize>field << 2));
}

@inline export function firstRow(field: i32, offset: u32): usize {
  return load<usize>(entriesOf(field) + (<usize>offset << 2));
}

@inline export function rowOf(link: i32): usize {
  return rows + <usize>link * rowBytes;
}

/** The field of a link that ends a roll, or STAYS_PUT. */
@inline export function fieldOfEnd(end: i32): i32 {
  return (~end >> 1) - 1;
}

@inline export function endsTurn(end: i32): i32 {
  return ~end & 1;
}

/**
 * Applies a row to the hand at `from` and writes it to `to`, without a branch. Returns the outcome's
 * address, which is the row's own if the check failed.
 */
@inline export function exchangeCards<T>(row: usize, from: usize, to: usize, bytes: usize): usize {
  const outcomeBytes = CHANGE + bytes;
  let lacking = 0;
  let at: usize = 0;
  do {
    lacking |= i8x16.bitmask(v128.lt<T>(v128.load(from + at), v128.load(row + 2 * outcomeBytes + at)));
  } while ((at += VECTOR) < bytes);
  const outcome = row + (outcomeBytes & <usize>((lacking - 1) >> 31));
  at = 0;
  do {
    v128.store(to + at, v128.add<T>(v128.load(from + at), v128.load(outcome + at, CHANGE)));
  } while ((at += VECTOR) < bytes);
  return outcome;
}

/** `exchangeCards` for a hand of one vector. */
@inline export function exchangeOneVector<T>(row: usize, hand: usize): usize {
  const cards = v128.load(hand);
  const lacking = i8x16.bitmask(v128.lt<T>(cards, v128.load(row, 2 * (CHANGE + VECTOR))));
  // An outcome takes 32 bytes, and only an empty mask has 32 leading zeros.
  const outcome = row + (<usize>clz(lacking) & (CHANGE + VECTOR));
  v128.store(hand, v128.add<T>(cards, v128.load(outcome, CHANGE)));
  return outcome;
}
