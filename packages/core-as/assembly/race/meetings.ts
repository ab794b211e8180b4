// The turns of players who meet, in step: in each tick of the clock every lane rolls or misses a turn. T is the
// type of a place, u8 or u16, and the columns from SEAT on have one T for each lane:
//
//   SEAT       the mover's
//   STATUS     0 while the game goes on, and then its last place: given up or the goal
//   IDLE       the latest turns in a row whose player was stuck or waited alone
//   UNROLLED, EXTRA, MET   the ticks without a roll, the turns ended less the rolls, and the meetings, since `passCounts`
//   ROLLS, IS_IDLE   masks for this tick
//   QUEUE      for each player in the order of play from the mover on, their PLACE and their turns TO_MISS
//
// A mask is −1 in the lanes where it holds, so subtracting it adds 1 there.

import { NOWHERE_ELSE, WHERE_MOVER_BEGAN } from "../common";
import { addTurns, discountRolls, lanesEnd, scratch } from "./lanes";
import {
  COUNT_COLUMN, FROM, LONG_SKIP, LONG_SKIP_MARK, MOVE, MOVE_AGAIN, MOVE_CONTESTED, MOVE_SKIP_SHIFT, NARROW_COLUMN, QUEUE, QUEUE_STRIDE,
  SEAT, VECTOR,
} from "./layout";
import { counts, countsEnd, firstStuck, firstWaiting, givenUp, listLanes, NEXT_EIGHT, noteLongSkips, startPlace } from "./moves";
import { moverReturns, othersGoTo, players } from "./whole-games";

const STATUS: usize = SEAT + NARROW_COLUMN;
const IDLE: usize = SEAT + 2 * NARROW_COLUMN;
const UNROLLED: usize = SEAT + 3 * NARROW_COLUMN;
const EXTRA: usize = SEAT + 4 * NARROW_COLUMN;
const ROLLS: usize = SEAT + 5 * NARROW_COLUMN;
const IS_IDLE: usize = SEAT + 6 * NARROW_COLUMN;
const MET: usize = SEAT + 7 * NARROW_COLUMN;
const PLACE: usize = QUEUE;
const TO_MISS: usize = QUEUE + NARROW_COLUMN;

// The upper half of a settled move fits a byte. Turns to miss stay in its unit.
const AGAIN: i32 = MOVE_AGAIN >> 16;
const CONTESTED: i32 = MOVE_CONTESTED >> 16;
const ONE_TURN: i32 = 1 << (MOVE_SKIP_SHIFT - 16);

/** A lane's address in the columns of T, without their offset. */
@inline function gameAt<T>(lane: usize): usize {
  return scratch + ((lane - scratch) >> 2) * sizeof<T>();
}

@inline function splat<T>(value: i32): v128 {
  return v128.splat<T>(<T>value);
}

@inline export function seatPlayers<T>(lane: usize): void {
  const game = gameAt<T>(lane);
  store<T>(game, 0, SEAT);
  store<T>(game, 0, STATUS);
  store<T>(game, 0, IDLE);
  store<T>(game, 0, UNROLLED);
  store<T>(game, 0, EXTRA);
  store<T>(game, 0, MET);
  for (let seat = game, end = game + <usize>players * QUEUE_STRIDE; seat < end; seat += QUEUE_STRIDE) {
    store<T>(seat, <T>startPlace, PLACE);
    store<T>(seat, 0, TO_MISS);
  }
}

export function copyPlayers<T>(to: usize, from: usize): void {
  for (let column = SEAT; column < counts - scratch; column += NARROW_COLUMN) {
    store<T>(gameAt<T>(to) + column, load<T>(gameAt<T>(from) + column));
  }
}

@inline export function haltPlayers<T>(lane: usize): void {
  store<T>(gameAt<T>(lane), <T>givenUp, STATUS);
}

/** Whether any player but the mover is on `place`. */
@inline function hasOthersOn<T>(games: usize, lastSeat: usize, place: v128): v128 {
  let found = v128.eq<T>(v128.load(lastSeat, PLACE), place);
  for (let seat = games + QUEUE_STRIDE; seat < lastSeat; seat += QUEUE_STRIDE) {
    found = v128.or(found, v128.eq<T>(v128.load(seat, PLACE), place));
  }
  return found;
}

@inline function storeFrom(lanes: usize, places: v128): void {
  v128.store(lanes, i32x4.extend_low_i16x8_u(places), FROM);
  v128.store(lanes, i32x4.extend_high_i16x8_u(places), FROM + VECTOR);
}

/** Finds the lanes that roll in this tick, and gives each lane its FROM. */
export function findRollers<T>(): void {
  const waiting = splat<T>(firstWaiting);
  const stuck = splat<T>(firstStuck);
  const nowhere = splat<T>(givenUp);
  const zero = v128.xor(stuck, stuck);
  const anyWaits = firstWaiting < givenUp;
  const seatsAfter = <usize>(players - 1) * QUEUE_STRIDE;
  const end = lanesEnd;
  let lanes = scratch;
  let games = scratch;
  do {
    const place = v128.load(games, PLACE);
    const waits = v128.ge<T>(place, waiting);
    const hasCompany = anyWaits ? v128.and(waits, hasOthersOn<T>(games, games + seatsAfter, place)) : zero;
    const isFree = v128.eq<T>(v128.or(v128.load(games, STATUS), v128.load(games, TO_MISS)), zero);
    const rolls = v128.andnot(isFree, v128.xor(waits, hasCompany));
    v128.store(games, rolls, ROLLS);
    v128.store(games, v128.andnot(v128.ge<T>(place, stuck), hasCompany), IS_IDLE);
    const from = v128.bitselect(place, nowhere, rolls);
    if (sizeof<T>() == 1) {
      storeFrom(lanes, i16x8.extend_low_i8x16_u(from));
      storeFrom(lanes + 2 * VECTOR, i16x8.extend_high_i8x16_u(from));
    } else storeFrom(lanes, from);
    games += VECTOR;
  } while ((lanes += (4 * VECTOR) / sizeof<T>()) < end);
}

/** The moves of half a vector's lanes, as pairs of T. */
@inline function movePairs<T>(lanes: usize, half: usize): v128 {
  if (sizeof<T>() == 2) return v128.load(lanes + half * VECTOR, MOVE);
  return i8x16.narrow_i16x8_u(v128.load(lanes + 2 * half * VECTOR, MOVE), v128.load(lanes + 2 * half * VECTOR, MOVE + VECTOR));
}

@inline function upperOfPairs<T>(first: v128, second: v128): v128 {
  if (sizeof<T>() == 2) return i16x8.narrow_i32x4_u(i32x4.shr_u(first, 16), i32x4.shr_u(second, 16));
  return i8x16.narrow_i16x8_u(i16x8.shr_u(first, 8), i16x8.shr_u(second, 8));
}

@inline function lowerOfPairs<T>(first: v128, second: v128): v128 {
  if (sizeof<T>() == 2) return upperOfPairs<T>(i32x4.shl(first, 16), i32x4.shl(second, 16));
  return upperOfPairs<T>(i16x8.shl(first, 8), i16x8.shl(second, 8));
}

/** Moves the movers, lets them meet, and passes the turns on. */
export function makeMoves<T>(): void {
  const waiting = splat<T>(firstWaiting);
  const zero = v128.xor(waiting, waiting);
  const over = splat<T>(givenUp);
  const returning = splat<T>(-<i32>moverReturns);
  const displacedTo = splat<T>(othersGoTo);
  const seats = splat<T>(players);
  const others = othersGoTo;
  const seatsAfter = <usize>(players - 1) * QUEUE_STRIDE;
  const end = lanesEnd;
  let lanes = scratch;
  let games = scratch;
  do {
    const lastSeat = games + seatsAfter;
    const first = movePairs<T>(lanes, 0);
    const second = movePairs<T>(lanes, 1);
    const from = v128.load(games, PLACE);
    const rolls = v128.load(games, ROLLS);
    const status = v128.load(games, STATUS);
    const bits = v128.and(upperOfPairs<T>(first, second), rolls);
    const to = v128.bitselect(lowerOfPairs<T>(first, second), from, rolls);
    const isShared = hasOthersOn<T>(games, lastSeat, to);
    const turnBits = v128.andnot(bits, splat<T>(CONTESTED));
    const meets = v128.andnot(isShared, v128.or(v128.eq<T>(bits, turnBits), v128.eq<T>(to, from)));
    const returns = v128.and(meets, returning);
    const mustStop = v128.or(returns, v128.andnot(v128.ge<T>(to, waiting), isShared));
    const rollsAgain = v128.andnot(v128.eq<T>(turnBits, splat<T>(AGAIN)), mustStop);
    const passes = v128.andnot(v128.eq<T>(status, zero), rollsAgain);
    const gathered = v128.andnot(v128.andnot(turnBits, splat<T>(AGAIN)), returns);
    const toMiss = v128.or(gathered, v128.sub_sat<T>(v128.load(games, TO_MISS), splat<T>(ONE_TURN)));
    const seat = v128.sub<T>(v128.load(games, SEAT), passes);
    v128.store(games, v128.andnot(seat, v128.eq<T>(seat, seats)), SEAT);
    v128.store(games, v128.and(v128.sub<T>(v128.load(games, IDLE), passes), v128.load(games, IS_IDLE)), IDLE);
    v128.store(games, v128.or(status, v128.and(v128.and(rolls, to), v128.ge<T>(to, over))), STATUS);
    v128.store(games, v128.sub<T>(v128.load(games, UNROLLED), v128.eq<T>(rolls, zero)), UNROLLED);
    v128.store(games, v128.add<T>(v128.load(games, EXTRA), v128.sub<T>(rolls, passes)), EXTRA);
    v128.store(games, v128.sub<T>(v128.load(games, MET), meets), MET);
    if (others == NOWHERE_ELSE) passTurns<T>(games, lastSeat, v128.bitselect(from, to, returns), toMiss, passes, false, zero, zero);
    else passTurns<T>(games, lastSeat, to, toMiss, passes, true, meets, others == WHERE_MOVER_BEGAN ? from : displacedTo);
    games += VECTOR;
  } while ((lanes += (4 * VECTOR) / sizeof<T>()) < end);
}

/**
 * Gives the mover's new place and turns to miss, and where the turn passes, sends the mover to the back of the
 * queue. If it `displaces`, those whom the mover `meets` go to `displacedTo`.
 */
@inline function passTurns<T>(
  games: usize, lastSeat: usize, place: v128, toMiss: v128, passes: v128, displaces: bool, meets: v128, displacedTo: v128,
): void {
  let ownPlace = place;
  let ownToMiss = toMiss;
  let seat = games;
  do {
    let nextPlace = v128.load(seat, PLACE + QUEUE_STRIDE);
    let nextToMiss = v128.load(seat, TO_MISS + QUEUE_STRIDE);
    if (displaces) {
      const isHit = v128.and(v128.eq<T>(nextPlace, place), meets);
      nextPlace = v128.bitselect(displacedTo, nextPlace, isHit);
      nextToMiss = v128.andnot(nextToMiss, isHit);
    }
    v128.store(seat, v128.bitselect(nextPlace, ownPlace, passes), PLACE);
    v128.store(seat, v128.bitselect(nextToMiss, ownToMiss, passes), TO_MISS);
    ownPlace = nextPlace;
    ownToMiss = nextToMiss;
  } while ((seat += QUEUE_STRIDE) < lastSeat);
  v128.store(lastSeat, v128.bitselect(place, ownPlace, passes), PLACE);
  v128.store(lastSeat, v128.bitselect(toMiss, ownToMiss, passes), TO_MISS);
}

/** Refills long skips from their remainders. An iteration is too short to bring LONG_SKIP_MARK below LONG_SKIP. */
export function refillLongSkips<T>(): void {
  let any = false;
  for (let lane = scratch; lane < lanesEnd; lane += 4) {
    const game = gameAt<T>(lane);
    for (let behind = 0; behind < players; behind++) {
      const player = game + <usize>behind * QUEUE_STRIDE;
      const toMiss = <i32>load<T>(player, TO_MISS) / ONE_TURN;
      if (toMiss < LONG_SKIP) continue;
      const remainder = counts + <usize>((<i32>load<T>(game, SEAT) + behind) % players) * COUNT_COLUMN + 2 * (lane - scratch);
      const total = <i64>toMiss + load<i64>(remainder);
      store<T>(player, <T>((total < LONG_SKIP ? <i32>total : LONG_SKIP_MARK) * ONE_TURN), TO_MISS);
      store<i64>(remainder, total - LONG_SKIP_MARK);
      any = true;
    }
  }
  noteLongSkips(any);
}

/** The address of a lane's meetings, as far as they were passed on. */
@inline export function meetingsAt(lane: usize): usize {
  return countsEnd - COUNT_COLUMN + 2 * (lane - scratch);
}

@inline export function passPlayersCounts<T>(lane: usize): void {
  const game = gameAt<T>(lane);
  discountRolls(lane, <i64>load<u8>(game, UNROLLED));
  addTurns(lane, <i64>load<i8>(game, EXTRA));
  store<i64>(meetingsAt(lane), load<i64>(meetingsAt(lane)) + <i64>load<u8>(game, MET));
  store<T>(game, 0, UNROLLED);
  store<T>(game, 0, EXTRA);
  store<T>(game, 0, MET);
}

/** Lists the lanes whose game is won or given up, and returns the end of the list. */
export function listEndedMeetings<T>(list: usize): usize {
  const seats = splat<T>(players);
  const over = splat<T>(givenUp);
  let first: u64 = 0;
  for (let games = scratch, end = gameAt<T>(lanesEnd); games < end; games += VECTOR) {
    const ended = v128.bitmask<T>(v128.or(v128.ge<T>(v128.load(games, STATUS), over), v128.ge<T>(v128.load(games, IDLE), seats)));
    for (let shift = 0; shift < <i32>(VECTOR / sizeof<T>()); shift += 8, first += NEXT_EIGHT) {
      list = listLanes(list, (ended >>> shift) & 255, first);
    }
  }
  return list;
}

@inline export function lastPlaceOfMeeting<T>(lane: usize): i32 {
  return <i32>load<T>(gameAt<T>(lane), STATUS);
}
