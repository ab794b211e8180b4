// Simulation of games in step, with any rules and any number of players. moves.ts plays the rolls, and meetings.ts
// the turns of two or more players. One player needs no turns: missed ones are only counted.

import { drawWords, rollsPerWord } from "./dice";
import {
  addTurns, advanceClock, closeGap, endedTail, finishGame, isDeadline, lanesEnd, mayPlayOn, park, scratch, startGames, startSlice,
  stopOverdueGames,
} from "./lanes";
import {
  CHECKING, COUNT_COLUMN, ENDED, EXTRA_ALONE, FROM, LONG_SKIP, MOVE, MOVE_AGAIN, MOVE_PLACE, MOVE_SKIP_SHIFT, PARKED, POSITION, VECTOR,
} from "./layout";
import {
  copyPlayers, findRollers, haltPlayers, lastPlaceOfMeeting, listEndedMeetings, makeMoves, meetingsAt, passPlayersCounts,
  refillLongSkips, seatPlayers,
} from "./meetings";
import {
  counts, countsEnd, firstStuck, givenUp, goal, hasLongSkips, laneOf, listLanes, NEXT_EIGHT, noteLongSkips, playRolls, skipOf, startPlace,
} from "./moves";
import { visits } from "./walk";
import { players } from "./whole-games";

/** The ticks since `passCounts`, which must run before a byte overflows. */
let ticksHeld: i32 = 0;

/** Returns whether games are left. */
export function playInStep(iterations: i32): bool {
  if (players == 1) return play<u8>(iterations, true);
  // IDLE may pass the number of players by an iteration's ticks.
  return max(goal, players + rollsPerWord) <= <i32>u8.MAX_VALUE ? play<u8>(iterations, false) : play<u16>(iterations, false);
}

@inline function play<T>(iterations: i32, isAlone: bool): bool {
  for (startSlice(); iterations > 0 && mayPlayOn(); iterations--) {
    refillGames<T>(isAlone);
    if (lanesEnd == scratch) return false;
    drawWords(scratch, lanesEnd);
    for (let ticks = rollsPerWord; ticks-- > 0; ) {
      if (!isAlone) findRollers<T>();
      playRolls<T>();
      if (isAlone) moveAlone();
      else makeMoves<T>();
      advanceClock(1);
      ticksHeld++;
      // A game that plays on past its last roll does no harm, unless visits are counted.
      if (ticks == 0 || (visits != 0 && isDeadline())) closeGames<T>(isAlone);
    }
    if (!isAlone && hasLongSkips) refillLongSkips<T>();
  }
  return true;
}

@inline function refillGames<T>(isAlone: bool): void {
  const base = scratch;
  const hands = counts + <usize>players * COUNT_COLUMN;
  const handsEnd = countsEnd;
  for (let at = base, end = endedTail; at < end; at += 4) {
    const lane = load<usize>(at, ENDED);
    if (isAlone) {
      store<i32>(lane, startPlace, FROM);
      store<i32>(lane, 0, EXTRA_ALONE);
    } else seatPlayers<T>(lane);
    for (let column = hands; column < handsEnd; column += COUNT_COLUMN) store<i64>(column + 2 * (lane - base), 0);
  }
  if (!startGames(0)) closeGaps<T>();
}

function closeGaps<T>(): void {
  for (let lane = closeGap(); lane != 0; lane = closeGap()) {
    if (load<i32>(lane, POSITION) != PARKED) {
      store<i32>(lane, load<i32>(lanesEnd, FROM), FROM);
      store<i32>(lane, load<i32>(lanesEnd, EXTRA_ALONE), EXTRA_ALONE);
      copyPlayers<T>(lane, lanesEnd);
      for (let column = counts; column < countsEnd; column += COUNT_COLUMN) {
        store<i64>(column + 2 * (lane - scratch), load<i64>(column + 2 * (lanesEnd - scratch)));
      }
    }
    // Vectors reach past the last lane.
    halt<T>(lanesEnd);
  }
}

@inline function halt<T>(lane: usize): void {
  store<i32>(lane, givenUp, FROM);
  haltPlayers<T>(lane);
}

function moveAlone(): void {
  const place = i32x4.splat(MOVE_PLACE);
  const again = i32x4.splat(MOVE_AGAIN);
  const end = lanesEnd;
  let lanes = scratch;
  do {
    const moves = v128.load(lanes, MOVE);
    const to = v128.and(moves, place);
    const extra = i32x4.add(i32x4.shr_u(moves, MOVE_SKIP_SHIFT), i32x4.eq(v128.xor(moves, to), again));
    v128.store(lanes, to, FROM);
    v128.store(lanes, i32x4.add(v128.load(lanes, EXTRA_ALONE), extra), EXTRA_ALONE);
  } while ((lanes += 16) < end);
  if (!hasLongSkips) return;
  for (let lane = scratch; lane < end; lane += 4) {
    if (skipOf(load<u32>(lane, MOVE)) >= LONG_SKIP) addTurns(lane, load<i64>(counts + 2 * (lane - scratch)));
  }
  noteLongSkips(false);
}

function listEndedAlone(list: usize): usize {
  const lastFree = i32x4.splat(firstStuck - 1);
  let first: u64 = 0;
  for (let lanes = scratch, end = lanesEnd; lanes < end; lanes += 2 * VECTOR, first += NEXT_EIGHT) {
    const ended = i16x8.narrow_i32x4_s(i32x4.gt_s(v128.load(lanes, FROM), lastFree), i32x4.gt_s(v128.load(lanes, FROM + VECTOR), lastFree));
    list = listLanes(list, i16x8.bitmask(ended), first);
  }
  return list;
}

@inline function passCounts<T>(lane: usize, isAlone: bool): void {
  if (!isAlone) return passPlayersCounts<T>(lane);
  addTurns(lane, <i64>load<i32>(lane, EXTRA_ALONE));
  store<i32>(lane, 0, EXTRA_ALONE);
}

@inline function closeGames<T>(isAlone: bool): void {
  if (ticksHeld + rollsPerWord > <i32>i8.MAX_VALUE || isDeadline()) {
    for (let lane = scratch; lane < lanesEnd; lane += 4) passCounts<T>(lane, isAlone);
    ticksHeld = 0;
  }
  // The list of checks is free between ticks.
  const list = scratch + CHECKING;
  for (let at = list, end = isAlone ? listEndedAlone(list) : listEndedMeetings<T>(list); at < end; at++) {
    const lane = laneOf(load<u8>(at));
    if (load<i32>(lane, POSITION) == PARKED) continue;
    const rollsAgo = (isAlone ? load<i32>(lane, FROM) : lastPlaceOfMeeting<T>(lane)) - goal;
    passCounts<T>(lane, isAlone);
    if (rollsAgo >= 0) finishGame(lane, rollsAgo, isAlone ? 0 : load<i64>(meetingsAt(lane)));
    else park(lane);
  }
  if (!isDeadline()) return;
  stopOverdueGames();
  for (let at = scratch; at < endedTail; at += 4) halt<T>(load<usize>(at, ENDED));
}
