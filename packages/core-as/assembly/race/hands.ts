// The lanes' hands, at PLAYERS in a thread's scratch (layout.ts):
//
//   | hand 0 | hand 1 | …   | reserve 0 | reserve 1 | …       an i16 and an i64 for each skill
//
// Counts are 16 bits wide and still exact. Before each slice of iterations, the cards above KEPT_IN_HAND move
// to the reserve or come back from it, and the host keeps slices too short to use up that many or to add
// as many again. Boards that move thousands of cards in one roll get 64-bit counts, and use no reserve.

import { closeGap, scratch, endedTail, lanesEnd, startGames } from "./lanes";
import { ENDED, KEPT_IN_HAND, LANES, PLAYERS, RESERVE_SCALE, VECTOR } from "./layout";
import { handBytes, startField } from "./rows";

@inline export function handOf(lane: usize): usize {
  return scratch + PLAYERS + ((lane - scratch) >> 2) * handBytes;
}

@inline function reserveOf(hand: usize): usize {
  return scratch + PLAYERS + LANES * handBytes + (hand - scratch - PLAYERS) * RESERVE_SCALE;
}

export function balanceReserves(): void {
  for (let count = handOf(scratch), end = handOf(lanesEnd); count < end; count += sizeof<i16>()) {
    const total = <i64>load<i16>(count) + load<i64>(reserveOf(count));
    store<i16>(count, min(total, KEPT_IN_HAND));
    store<i64>(reserveOf(count), max(total - KEPT_IN_HAND, 0));
  }
}

/** Starts games with empty hands in the ended lanes. When games run out, hands move along with their lanes. */
export function refillLanes(): void {
  const zero = i32x4.splat(0);
  for (let at = scratch; at < endedTail; at += 4) {
    const hand = handOf(load<usize>(at, ENDED));
    for (let byte: usize = 0; byte < handBytes; byte += VECTOR) v128.store(hand + byte, zero);
    for (let byte: usize = 0; byte < handBytes * RESERVE_SCALE; byte += VECTOR) v128.store(reserveOf(hand) + byte, zero);
  }
  if (startGames(startField)) return;
  for (let lane = closeGap(); lane != 0; lane = closeGap()) {
    memory.copy(handOf(lane), handOf(lanesEnd), handBytes);
    memory.copy(reserveOf(handOf(lane)), reserveOf(handOf(lanesEnd)), handBytes * RESERVE_SCALE);
  }
}
