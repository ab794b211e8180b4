// The board's hand limit, for the kernels that read rows. They apply it after every row, which is soon enough, since
// no row checks for a skill that it has given.

import { handBytes } from "./rows";

/** 0 if there is none. */
export let handLimit: i64 = 0;

export function configureHandLimit(mostCards: f64): void {
  handLimit = isFinite(mostCards) ? <i64>min(mostCards, f64.MAX_SAFE_INTEGER) : 0;
}

/** T is the type of a count. */
export function limitHand<T>(hand: usize): void {
  for (let count = hand; count < hand + handBytes; count += sizeof<T>()) {
    if (<i64>load<T>(count) > handLimit) store<T>(count, <T>handLimit);
  }
}
