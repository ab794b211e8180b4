// Simulation of one player where no card is ever needed or drawn: several rolls are one look-up in the host's
// table of u16.
//
//   row of a field          `entriesPerRow` entries, one for each way that the rolls of one look-up can fall
//   rows from the goal on   "finished 0 rolls ago", "finished 1 roll ago", … up to a whole iteration, and then "stuck"
//
// An entry, like a lane's POSITION, is the index of a row's first entry. Where turns are not rolls, a table of i8
// has for each entry its turns less its rolls.
//
// For visits, each entry has a count, and in a second table another for the games whose rolls ran out within it.

import { Address } from "../common";
import { drawWords, rollsPerWord } from "./dice";
import {
  addTurns, advanceClock, closeGap, scratch, finishGame, isDeadline, lanesEnd, mayPlayOn, park, rollsLeft, startGames, startSlice,
  stopOverdueGames,
} from "./lanes";
import { FRACTION, MARKED, POSITION } from "./layout";
import { visits } from "./walk";

let table: usize = 0;
let extraTurns: usize = 0;
let entriesPerRow: u32 = 0;
let lookUpsPerWord: i32 = 0;
let startRow: i32 = 0;
let goalRow: u32 = 0;

export function configureMultiRolls(entries: Address, turns: Address, range: u32, lookUpsInWord: i32, start: i32, last: i32): void {
  table = entries;
  extraTurns = turns;
  entriesPerRow = range;
  lookUpsPerWord = lookUpsInWord;
  startRow = start * range;
  goalRow = last * range;
}

/** Returns whether games are left. */
export function playMultiRolls(iterations: i32): bool {
  for (startSlice(); iterations > 0 && mayPlayOn(); iterations--) {
    if (!startGames(startRow)) while (closeGap() != 0) {}
    if (lanesEnd == scratch) return false;
    drawWords(scratch, lanesEnd);
    if (visits != 0 && isDeadline(rollsPerWord)) discountOverdueVisits();
    const endedEnd = moveLanes();
    advanceClock(rollsPerWord);
    for (let at = scratch; at < endedEnd; at += 4) {
      const lane = load<usize>(at, MARKED);
      const rollsAgo = <i32>((load<u32>(lane, POSITION) - goalRow) / entriesPerRow);
      if (rollsAgo < rollsPerWord) finishGame(lane, rollsAgo);
      else park(lane);
    }
    stopOverdueGames();
  }
  return true;
}

@inline function addVisits(counts: usize, entry: usize, times: i64): void {
  store<i64>(counts + (entry << 3), load<i64>(counts + (entry << 3)) + times);
}

/** Takes back, ahead of time, the look-ups of this iteration that go past a game's last roll. */
function discountOverdueVisits(): void {
  const rollsPerLookUp = rollsPerWord / lookUpsPerWord;
  const entryCount = <usize>(goalRow + (rollsPerWord + 1) * entriesPerRow);
  for (let lane = scratch; lane < lanesEnd; lane += 4) {
    if (rollsLeft(lane) >= rollsPerWord) continue;
    const lastLookUp = <i32>rollsLeft(lane) / rollsPerLookUp;
    let fraction = load<u32>(lane, FRACTION);
    let row = load<u32>(lane, POSITION);
    for (let lookUp = 0; lookUp < lookUpsPerWord; lookUp++) {
      const entry = <usize>(row + <u32>((<u64>fraction * entriesPerRow) >> 32));
      if (lookUp >= lastLookUp) addVisits(visits, entry, -1);
      if (lookUp == lastLookUp) addVisits(visits, entryCount + entry, 1);
      row = <u32>load<u16>(table + (entry << 1));
      fraction *= entriesPerRow;
    }
  }
}

/** Lists the lanes whose game is over as MARKED, and returns the end of that list. */
function moveLanes(): usize {
  if (visits != 0) return makeMoves(extraTurns != 0, true);
  return extraTurns == 0 ? makeMoves(false, false) : makeMoves(true, false);
}

@inline function makeMoves(countsTurns: bool, countsVisits: bool): usize {
  const counts = visits;
  const entries = table;
  const extras = extraTurns;
  const range = <u64>entriesPerRow;
  const lookUps = lookUpsPerWord;
  const goal = goalRow;
  let listEnd = scratch;
  for (let lane = scratch, end = lanesEnd; lane < end; lane += 4) {
    let fraction = load<u32>(lane, FRACTION);
    let row = load<u32>(lane, POSITION);
    let extra = 0;
    let left = lookUps;
    do {
      const product = <u64>fraction * range;
      const entry = <usize>(row + <u32>(product >> 32));
      row = <u32>load<u16>(entries + (entry << 1));
      if (countsTurns) extra += <i32>load<i8>(extras + entry);
      if (countsVisits) addVisits(counts, entry, 1);
      fraction = <u32>product;
    } while (--left != 0);
    store<u32>(lane, row, POSITION);
    if (countsTurns) addTurns(lane, extra);
    store<usize>(listEnd, lane, MARKED);
    listEnd += <usize>(row >= goal) << 2;
  }
  return listEnd;
}
