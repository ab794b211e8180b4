// Simulation where no card is ever needed: several rolls are one look-up in the host's table of u16.
//
//   row of a field          `leapRange` entries, one for each way that the rolls of a leap can fall
//   rows from the goal on   "finished 0 rolls ago", "finished 1 roll ago", … up to a whole round
//
// An entry, like a lane's POSITION, is the index of a row's first entry.

import { FRACTION, POSITION, ROW } from "./desk";
import { drawWords, rollsPerWord } from "./dice";
import { advanceClock, closeGap, desk, finishGame, lanesEnd, startGames, stopOverdueGames } from "./lanes";

let table: usize = 0;
let leapRange: u32 = 0;
let leapsPerWord: i32 = 0;
let startRow: i32 = 0;
let goalRow: u32 = 0;

export function configureLeaps(address: usize, range: u32, leaps: i32, start: i32, last: i32): void {
  table = address;
  leapRange = range;
  leapsPerWord = leaps;
  startRow = start * range;
  goalRow = last * range;
}

/** Returns whether games are left. */
export function playLeapRounds(rounds: i32): bool {
  for (; rounds > 0; rounds--) {
    if (!startGames(startRow)) while (closeGap() != 0) {}
    if (lanesEnd == desk) return false;
    drawWords(desk, lanesEnd);
    const finishedEnd = leapsPerWord == 3 ? leapLanes(3) : leapLanes(leapsPerWord);
    advanceClock(rollsPerWord);
    for (let at = desk; at < finishedEnd; at += 4) {
      const lane = load<usize>(at, ROW);
      finishGame(lane, (load<u32>(lane, POSITION) - goalRow) / leapRange);
    }
    stopOverdueGames();
  }
  return true;
}

/** Lists the lanes that finished in the ROW column, and returns the end of that list. */
@inline function leapLanes(leaps: i32): usize {
  const entries = table;
  const range = <u64>leapRange;
  const goal = goalRow;
  let listEnd = desk;
  for (let lane = desk, end = lanesEnd; lane < end; lane += 4) {
    let product = <u64>load<u32>(lane, FRACTION) * range;
    let row = leap(entries, load<u32>(lane, POSITION), product);
    // A die of six faces takes three leaps to a word, which is worth unrolling.
    if (isConstant(leaps)) {
      product = <u64><u32>product * range;
      row = leap(entries, leap(entries, row, product), <u64><u32>product * range);
    } else {
      for (let left = leaps; left > 1; left--) {
        product = <u64><u32>product * range;
        row = leap(entries, row, product);
      }
    }
    store<u32>(lane, row, POSITION);
    store<usize>(listEnd, lane, ROW);
    listEnd += <usize>(row >= goal) << 2;
  }
  return listEnd;
}

@inline function leap(entries: usize, row: u32, product: u64): u32 {
  return <u32>load<u16>(entries + (<usize>(row + <u32>(product >> 32)) << 1));
}
