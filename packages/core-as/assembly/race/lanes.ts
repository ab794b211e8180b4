// Starts games in free lanes and records those that end. All lanes share one clock, counted in rolls.
// An iteration uses one random word of each lane, and games start only between iterations.

import { Address } from "../common";
import { seedLane } from "./dice";
import {
  BY_ROLLS, BY_TURNS, COLUMN, ENDED, EXTRA_TURNS, LANES, LONG_GAMES, MOST_LONG_GAMES, PARKED, POSITION, SHORT_GAMES, STARTED,
} from "./layout";
import { drawCount } from "./walk";

const DRAWS_PER_SLICE: i64 = 1 << 20;

export let scratch: usize = 0;
/** The lanes in use run from `scratch` up to here. */
export let lanesEnd: usize = 0;
let clock: i64 = 0;
/** The end of the ENDED list, as an address without the column's offset. */
export let endedTail: usize = 0;
export let maxRolls: i64 = 0;

/** The address of the number of games that all threads together have claimed (i64). */
let claimed: usize = 0;
let claimSize: i64 = 0;
let firstGame: i64 = 0;
let gameCount: i64 = 0;
let nextGame: i64 = 0;
let claimEnd: i64 = 0;
let recordsTurns: bool = false;
/** No game runs out of rolls before this time. */
let deadline: i64 = 0;
let sliceEndsAtDraw: i64 = 0;
let longGames: usize = 0;
let endedGames: i32 = 0;
/** Of the games that were won. */
export let meetingTotal: f64 = 0;

export function configureGames(
  scratchAt: Address, claimedAt: Address, first: f64, games: f64, claim: i32, mostRolls: f64, countsTurns: bool,
): void {
  scratch = endedTail = scratchAt;
  lanesEnd = scratchAt + 4 * LANES;
  claimed = claimedAt;
  firstGame = <i64>first;
  gameCount = <i64>games;
  claimSize = claim;
  clock = nextGame = claimEnd = 0;
  maxRolls = deadline = <i64>mostRolls;
  recordsTurns = countsTurns;
  for (let lane = scratch; lane < lanesEnd; lane += 4) park(lane);
  endedGames = 0;
  meetingTotal = 0;
}

export function takeLongGames(): usize {
  const count = longGames;
  longGames = 0;
  return count;
}

export function takeEndedGames(): i32 {
  const count = endedGames;
  endedGames = 0;
  return count;
}

@inline export function startSlice(): void {
  sliceEndsAtDraw = drawCount + DRAWS_PER_SLICE;
}

/** A slice ends early when one more iteration might not find room for its long games, or after very many draws. */
@inline export function mayPlayOn(): bool {
  return longGames + 2 * LANES <= MOST_LONG_GAMES && drawCount < sliceEndsAtDraw;
}

/** The end of the last group of sixteen lanes. The lanes after the last one are parked. */
@inline export function groupsEnd(): usize {
  return (lanesEnd + 63) & ~63;
}

/** A lane's address in the arrays of 64 bits, without their offset. */
@inline export function wideAt(lane: usize): usize {
  return lane + (lane - scratch);
}

@inline export function addTurns(lane: usize, extra: i64): void {
  store<i64>(wideAt(lane), load<i64>(wideAt(lane), EXTRA_TURNS) + extra, EXTRA_TURNS);
}

/** For ticks of the clock in which a lane made no roll. */
@inline export function discountRolls(lane: usize, ticks: i64): void {
  store<i64>(wideAt(lane), load<i64>(wideAt(lane), STARTED) + ticks, STARTED);
}

@inline export function countEndedGame(): void {
  endedGames++;
}

@inline export function park(lane: usize): void {
  store<i32>(lane, PARKED, POSITION);
  store<usize>(endedTail, lane, ENDED);
  endedTail += 4;
  countEndedGame();
}

/** The lane's game was won `rollsAgo` rolls before the clock's time. */
@inline export function finishGame(lane: usize, rollsAgo: i32, meetings: i64 = 0): void {
  const rolls = clock - rollsAgo - load<i64>(wideAt(lane), STARTED);
  park(lane);
  if (rolls <= maxRolls) recordGame(rolls, rolls + load<i64>(wideAt(lane), EXTRA_TURNS), meetings);
}

@inline export function recordGame(rolls: i64, turns: i64, meetings: i64): void {
  if (meetings != 0) meetingTotal += <f64>meetings;
  recordLength(BY_ROLLS, rolls, rolls);
  if (recordsTurns) recordLength(BY_TURNS, turns, -turns);
}

@inline function recordLength(histogram: usize, length: i64, ifLong: i64): void {
  if (length < <i64>SHORT_GAMES) {
    const count = scratch + histogram + (<usize>length << 3);
    store<f64>(count, load<f64>(count) + 1);
  } else store<f64>(scratch + (longGames++ << 3), <f64>ifLong, LONG_GAMES);
}

@inline export function advanceClock(rolls: i32): void {
  clock += rolls;
}

@inline export function isDeadline(afterRolls: i32 = 0): bool {
  return clock + afterRolls >= deadline;
}

@inline export function rollsLeft(lane: usize): i64 {
  return load<i64>(wideAt(lane), STARTED) + maxRolls - clock;
}

@inline export function stopOverdueGames(): void {
  if (isDeadline()) stopAndFindDeadline();
}

function stopAndFindDeadline(): void {
  deadline = clock + maxRolls;
  for (let lane = scratch; lane < lanesEnd; lane += 4) {
    if (load<i32>(lane, POSITION) == PARKED) continue;
    if (rollsLeft(lane) <= 0) park(lane);
    else deadline = min(deadline, clock + rollsLeft(lane));
  }
}

function claimGames(): bool {
  if (claimSize == 0) return false;
  const from = atomic.add<i64>(claimed, claimSize);
  nextGame = from;
  claimEnd = max(from, min(from + claimSize, gameCount));
  if (from >= gameCount) claimSize = 0;
  return nextGame < claimEnd;
}

/** Seeds a lane for the next game, or returns false if there is none. */
@inline export function seedNextGame(lane: usize): bool {
  if (nextGame == claimEnd && !claimGames()) return false;
  seedLane(lane, firstGame + nextGame++);
  return true;
}

/** Starts the next games in the ended lanes. Returns false if they ran out and some lanes stay parked. */
export function startGames(position: i32): bool {
  const listEnd = endedTail;
  endedTail = scratch;
  for (let at = scratch; at < listEnd; at += 4) {
    const lane = load<usize>(at, ENDED);
    if (!seedNextGame(lane)) return false;
    store<i32>(lane, position, POSITION);
    store<i64>(wideAt(lane), clock, STARTED);
    store<i64>(wideAt(lane), 0, EXTRA_TURNS);
  }
  return true;
}

/**
 * Fills the first parked lane with the last lane, so that a few long games do not pay for all lanes.
 * Returns the filled lane, or 0 if none is parked. The game came from `lanesEnd`.
 */
export function closeGap(): usize {
  for (let lane = scratch; lane < lanesEnd; lane += 4) {
    if (load<i32>(lane, POSITION) != PARKED) continue;
    lanesEnd -= 4;
    for (let column: usize = 0; column <= POSITION; column += COLUMN) store<i32>(lane + column, load<i32>(lanesEnd + column));
    store<i64>(wideAt(lane), load<i64>(wideAt(lanesEnd), STARTED), STARTED);
    store<i64>(wideAt(lane), load<i64>(wideAt(lanesEnd), EXTRA_TURNS), EXTRA_TURNS);
    // Vectors reach past the last lane.
    store<i32>(lanesEnd, PARKED, POSITION);
    return lane;
  }
  return 0;
}
