// The states of a whole game as one thread sees them; core-ts/src/race/graph/product.ts explains them.
//
// Moves are listed by their row: the digit that they lead to, plus `digits` if the mover rolls again.

import { Address } from "../common";
import { DIGIT_BYTES } from "./layout";

export let digits: usize = 0;
export let rests: usize = 0;
export let others: usize = 0;
export let rows: usize = 0;
export let digitTable: usize = 0;
export let displaced: usize = 0;
/** For each row and one more, the address of its first move. */
let rowStarts: usize = 0;
/** This thread's own: the chance that has rolled from each digit, two tiles, and the digits of one rest. */
export let rolled: usize = 0;
export let sources: usize = 0;
export let targets: usize = 0;
let restDigits: usize = 0;

export function configureProduct(
  digitCount: usize, restCount: usize, players: usize, rowCount: usize, digitsAt: Address, displacedAt: Address,
  rowStartsAt: Address, rolledAt: Address, sourceTile: Address, targetTile: Address, restDigitsAt: Address,
): void {
  digits = digitCount;
  rests = restCount;
  others = players - 1;
  rows = rowCount;
  digitTable = digitsAt;
  displaced = displacedAt;
  rowStarts = rowStartsAt;
  rolled = rolledAt;
  sources = sourceTile;
  targets = targetTile;
  restDigits = restDigitsAt;
}

@inline export function firstMove(row: usize): usize {
  return load<usize>(rowStarts + (row << 2));
}

@inline export function addTo(at: usize, chance: f64): void {
  store<f64>(at, load<f64>(at) + chance);
}

@inline export function restDigit(other: usize): usize {
  return load<usize>(restDigits + (other << 2));
}

/** The entry in `digitTable` of one of the other players. */
@inline export function entryOf(other: usize): usize {
  return digitTable + restDigit(other) * DIGIT_BYTES;
}

export function setRest(rest: usize): void {
  for (let other: usize = 0; other < others; other++) {
    store<usize>(restDigits + (other << 2), rest % digits);
    rest /= digits;
  }
}

@inline export function nextRest(): void {
  for (let other: usize = 0; other < others; other++) {
    const digit = restDigit(other) + 1;
    store<usize>(restDigits + (other << 2), digit < digits ? digit : 0);
    if (digit < digits) break;
  }
}
