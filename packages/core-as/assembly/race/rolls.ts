// Rolls the dice of four lanes at a time. A roll's offset is how far it is above the least, which for fair dice
// is the sum of their tickets. ROLL gets `first + offset × stride`, so that it can be an address in a table.
// The parked lanes in the last group get a roll too, since vectors read it.

import { diceCount, drawsPerWord, drawTickets, drawWords, customDie, customOffset, tickets } from "./dice";
import { groupsEnd, scratch, lanesEnd } from "./lanes";
import { ROLL } from "./layout";

export function rollDice(first: usize, stride: usize): void {
  const ticketCount = i32x4.splat(tickets);
  const firsts = i32x4.splat(<i32>first);
  const strides = i32x4.splat(customDie ? 1 : <i32>stride);
  const end = groupsEnd();
  let lanes = scratch;
  do {
    v128.store(lanes, i32x4.add(firsts, i32x4.mul(drawTickets(lanes, ticketCount), strides)), ROLL);
  } while ((lanes += 16) < end);
  for (let die = 1; die < diceCount; die++) addDie(die, stride);
  if (!customDie) return;
  for (let lane = scratch; lane < end; lane += 4) {
    store<usize>(lane, first + <usize>customOffset(load<u32>(lane, ROLL) - <u32>first) * stride, ROLL);
  }
}

function addDie(die: i32, stride: usize): void {
  if (die >= drawsPerWord) drawWords(scratch, lanesEnd);
  const ticketCount = i32x4.splat(tickets);
  const strides = i32x4.splat(<i32>stride);
  const end = groupsEnd();
  let lanes = scratch;
  do {
    v128.store(lanes, i32x4.add(v128.load(lanes, ROLL), i32x4.mul(drawTickets(lanes, ticketCount), strides)), ROLL);
  } while ((lanes += 16) < end);
}
