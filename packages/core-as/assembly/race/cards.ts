// Simulation of one player on any board. Each roll of all lanes has three steps:
//
//   roll     every lane gets its roll (rolls.ts)
//   move     every lane applies the first row of its roll to its hand, without a branch
//   settle   the few lanes whose outcome has no PLAIN_END are played on (walk.ts)
//
// UNSETTLED and UNMOVED are the negative ends, and only the first has bit 30 set. With the arrow 4 → 9 and checks
// on both, a roll onto 4 that passes links to the row of 9, which settling applies.

import { drawWords, rollsPerWord } from "./dice";
import { handLimit, limitHand } from "./hand-limit";
import { balanceReserves, handOf, refillLanes } from "./hands";
import { addTurns, advanceClock, scratch, finishGame, lanesEnd, mayPlayOn, park, startSlice, stopOverdueGames } from "./lanes";
import { MARKED, OUTCOME, PLAIN_END, PLAYERS, POSITION, ROLL, STUCK, VECTOR, WAITS } from "./layout";
import { rollDice } from "./rolls";
import { countBytes, exchangeCards, exchangeOneVector, handBytes, lastField, fieldEntries } from "./rows";
import { countVisit, ENDLESS_ROLL, rollsAgain, traitsOf, turnsToMiss, visits, walk } from "./walk";

/** Returns whether games are left. */
export function playCards(iterations: i32): bool {
  if (countBytes == sizeof<i64>()) return playIterations<i64>(iterations);
  balanceReserves();
  return playIterations<i16>(iterations);
}

/** T is the type of a count. */
function playIterations<T>(iterations: i32): bool {
  for (startSlice(); iterations > 0 && mayPlayOn(); iterations--) {
    refillLanes();
    if (lanesEnd == scratch) return false;
    drawWords(scratch, lanesEnd);
    for (let roll = 0; roll < rollsPerWord; roll++) {
      rollDice(0, sizeof<usize>());
      findRows();
      if (handBytes == VECTOR) moveOneVector<T>();
      else moveAnyHands<T>();
      if (handLimit != 0) for (let lane = scratch; lane < lanesEnd; lane += 4) limitHand<T>(handOf(lane));
      if (visits != 0) for (let lane = scratch; lane < lanesEnd; lane += 4) countVisit(load<usize>(lane, OUTCOME));
      advanceClock(1);
      settleLanes<T>(placeLanes());
      stopOverdueGames();
    }
  }
  return true;
}

/** Gives every lane the first row of its roll, as its OUTCOME. In a pass of its own, more of these loads overlap. */
function findRows(): void {
  const entryTable = i32x4.splat(<i32>fieldEntries);
  const parkedField = i32x4.splat(lastField + 1);
  const end = lanesEnd;
  let lanes = scratch;
  do {
    const at = i32x4.add(entryTable, i32x4.shl(i32x4.min_u(v128.load(lanes, POSITION), parkedField), 2));
    store<usize>(lanes, rowAt(i32x4.extract_lane(at, 0), load<usize>(lanes, ROLL)), OUTCOME);
    store<usize>(lanes, rowAt(i32x4.extract_lane(at, 1), load<usize>(lanes, ROLL + 4)), OUTCOME + 4);
    store<usize>(lanes, rowAt(i32x4.extract_lane(at, 2), load<usize>(lanes, ROLL + 8)), OUTCOME + 8);
    store<usize>(lanes, rowAt(i32x4.extract_lane(at, 3), load<usize>(lanes, ROLL + 12)), OUTCOME + 12);
  } while ((lanes += 16) < end);
}

@inline function rowAt(field: usize, roll: usize): usize {
  return load<usize>(load<usize>(field) + roll);
}

function moveAnyHands<T>(): void {
  const bytes = handBytes;
  const end = (lanesEnd + 15) & ~15;
  for (let lane = scratch, hand = scratch + PLAYERS; lane < end; lane += 4, hand += bytes) {
    store<usize>(lane, exchangeCards<T>(load<usize>(lane, OUTCOME), hand, hand, bytes), OUTCOME);
  }
}

/** For hands of one vector, which nearly all boards have. */
function moveOneVector<T>(): void {
  for (let lanes = scratch, end = lanesEnd, hands = scratch + PLAYERS; lanes < end; lanes += 16, hands += 64) {
    store<usize>(lanes, exchangeOneVector<T>(load<usize>(lanes, OUTCOME), hands), OUTCOME);
    store<usize>(lanes, exchangeOneVector<T>(load<usize>(lanes, OUTCOME + 4), hands + 16), OUTCOME + 4);
    store<usize>(lanes, exchangeOneVector<T>(load<usize>(lanes, OUTCOME + 8), hands + 32), OUTCOME + 8);
    store<usize>(lanes, exchangeOneVector<T>(load<usize>(lanes, OUTCOME + 12), hands + 48), OUTCOME + 12);
  }
}

/**
 * Moves the lanes to their plain ends. Each group of four that has unsettled lanes is listed as MARKED: its address,
 * plus a bit for each of those.
 */
function placeLanes(): usize {
  const end = lanesEnd;
  let markedEnd = scratch;
  let lanes = scratch;
  do {
    let ends = v128.load32_zero(load<usize>(lanes, OUTCOME), PLAIN_END);
    ends = v128.load32_lane(load<usize>(lanes, OUTCOME + 4), ends, 1, PLAIN_END);
    ends = v128.load32_lane(load<usize>(lanes, OUTCOME + 8), ends, 2, PLAIN_END);
    ends = v128.load32_lane(load<usize>(lanes, OUTCOME + 12), ends, 3, PLAIN_END);
    v128.store(lanes, v128.bitselect(v128.load(lanes, POSITION), ends, i32x4.shr_s(ends, 31)), POSITION);
    const unsettled = <usize>i32x4.bitmask(i32x4.shl(ends, 1));
    store<usize>(markedEnd, lanes + unsettled, MARKED);
    markedEnd += ((unsettled + 15) >> 2) & 4;
  } while ((lanes += 16) < end);
  return markedEnd;
}

function settleLanes<T>(markedEnd: usize): void {
  for (let at = scratch; at < markedEnd; at += 4) {
    for (let marked = load<usize>(at, MARKED); marked & 15; marked &= marked - 1) {
      const lane = (marked & ~15) + (ctz(marked) << 2);
      settleLane<T>(lane, load<u32>(lane, ROLL) >> 2, load<usize>(lane, OUTCOME));
    }
  }
}

/** Call it after the clock has counted the roll. */
@inline export function settleLane<T>(lane: usize, offset: u32, outcome: usize): void {
  const field = walk<T>(load<i32>(lane, POSITION), offset, outcome, handOf(lane), lane);
  store<i32>(lane, field, POSITION);
  if (field == lastField) finishGame(lane, 0);
  else if (field == ENDLESS_ROLL || traitsOf(field) & (STUCK | WAITS)) park(lane);
  else addTurns(lane, turnsToMiss - rollsAgain);
}
