// Simulation of a few players who meet on a small board where no card is ever needed: the games of
// whole-games.ts, sixteen to a vector. In each tick of the clock every lane rolls or misses a turn. At PLAYERS are
// columns with a byte for each lane:
//
//   STATUS     0 while the game goes on
//   IDLE       the latest turns in a row whose player was stuck or waited alone
//   UNROLLED, EXTRA   the ticks without a roll, and the turns ended less the rolls, since `passCounts`
//   MOVE       two columns: what the host's table (layout.ts) gives for the mover's place and roll
//   ROLLS, IS_IDLE   masks for this tick
//   PLACE, TO_MISS   for each player in the order of play from the mover on, their place and their turns to miss
//
// Places are the fields in another order, so that one comparison tells their traits:
//
//   | other fields | stuck | waiting |

import { Address, NOWHERE_ELSE, WHERE_MOVER_BEGAN } from "../common";
import { drawWords, rollsPerWord } from "./dice";
import {
  addTurns, advanceClock, closeGap, scratch, discountRolls, endedTail, finishGame, isDeadline, lanesEnd, mayPlayOn, park, startGames,
  startSlice, stopOverdueGames,
} from "./lanes";
import {
  CONTESTED, ENDED, LANES, MARKED, MOVE_AGAIN, MOVE_CONTESTED, MOVE_SKIP, BYTE_COLUMNS, MOVE_ROLL_BYTES, PLAYERS, ROLL, VECTOR,
} from "./layout";
import { rollDice } from "./rolls";
import { exchangeCards, firstRow, lastField, startField } from "./rows";
import { rollsAgain, traitsOf, turnsToMiss, walk } from "./walk";
import { moverReturns, othersGoTo, players } from "./whole-games";

const STATUS: usize = PLAYERS;
const IDLE: usize = PLAYERS + LANES;
const UNROLLED: usize = PLAYERS + 2 * LANES;
const EXTRA: usize = PLAYERS + 3 * LANES;
const MOVE: usize = PLAYERS + 4 * LANES;
const ROLLS: usize = PLAYERS + 6 * LANES;
const IS_IDLE: usize = PLAYERS + 7 * LANES;
const PLACE: usize = PLAYERS + BYTE_COLUMNS * LANES;
const TO_MISS: usize = PLACE + LANES;
const SEAT_BYTES: usize = 2 * LANES;
const WON: u8 = 0xff;
const GIVEN_UP: u8 = 1;

let table: usize = 0;
/** A byte for each field, and the other way round. */
let placeOfField: usize = 0;
let fieldOfPlace: usize = 0;
let firstStuck: i32 = 0;
let firstWaiting: i32 = 0;
/** For the rows, which change no card here. */
let emptyHand: usize = 0;
/** The ticks since `passCounts`, which must run before a byte overflows. */
let ticksHeld: i32 = 0;

export function configureWholeGamesSimd(moves: Address, places: Address, fields: Address, stuckFrom: i32, waitingFrom: i32): void {
  table = moves;
  placeOfField = places;
  fieldOfPlace = fields;
  firstStuck = stuckFrom;
  firstWaiting = waitingFrom;
  emptyHand = scratch + PLACE + <usize>players * SEAT_BYTES;
}

@inline function placeOf(field: i32): i32 {
  return load<u8>(placeOfField + <usize>field);
}

/** A lane's address in the columns of bytes, without their offset. */
@inline function byteAt(lane: usize): usize {
  return scratch + ((lane - scratch) >> 2);
}

/** Returns whether games are left. */
export function playWholeGamesSimd(iterations: i32): bool {
  for (startSlice(); iterations > 0 && mayPlayOn(); iterations--) {
    refillGames();
    if (lanesEnd == scratch) return false;
    drawWords(scratch, lanesEnd);
    for (let tick = 0; tick < rollsPerWord; tick++) {
      rollDice(table, MOVE_ROLL_BYTES);
      lookUpMoves();
      findRollers();
      makeMoves();
    }
    advanceClock(rollsPerWord);
    ticksHeld += rollsPerWord;
    if (ticksHeld + rollsPerWord > <i32>i8.MAX_VALUE || isDeadline()) {
      for (let lane = scratch; lane < lanesEnd; lane += 4) passCounts(lane);
      ticksHeld = 0;
    }
    closeGames();
    stopOverdueGames();
  }
  return true;
}

function refillGames(): void {
  const seatsBytes = <usize>players * SEAT_BYTES;
  const start = placeOf(startField);
  for (let at = scratch; at < endedTail; at += 4) {
    const game = byteAt(load<usize>(at, ENDED));
    store<u8>(game, 0, STATUS);
    store<u8>(game, 0, IDLE);
    store<u8>(game, 0, UNROLLED);
    store<u8>(game, 0, EXTRA);
    for (let seat = game; seat < game + seatsBytes; seat += SEAT_BYTES) {
      store<u8>(seat, start, PLACE);
      store<u8>(seat, 0, TO_MISS);
    }
  }
  if (startGames(0)) return;
  for (let lane = closeGap(); lane != 0; lane = closeGap()) {
    for (let column = PLAYERS; column < PLACE + seatsBytes; column += LANES) {
      store<u8>(byteAt(lane) + column, load<u8>(byteAt(lanesEnd) + column));
    }
    // Vectors reach past the last lane.
    store<u8>(byteAt(lanesEnd), GIVEN_UP, STATUS);
  }
}

function lookUpMoves(): void {
  for (let lane = scratch, end = lanesEnd, game = scratch, move = scratch; lane < end; lane += 16, game += 4, move += 8) {
    store<u16>(move, load<u16>(load<usize>(lane, ROLL) + (<usize>load<u8>(game, PLACE) << 1)), MOVE);
    store<u16>(move, load<u16>(load<usize>(lane, ROLL + 4) + (<usize>load<u8>(game, PLACE + 1) << 1)), MOVE + 2);
    store<u16>(move, load<u16>(load<usize>(lane, ROLL + 8) + (<usize>load<u8>(game, PLACE + 2) << 1)), MOVE + 4);
    store<u16>(move, load<u16>(load<usize>(lane, ROLL + 12) + (<usize>load<u8>(game, PLACE + 3) << 1)), MOVE + 6);
  }
}

/** For sixteen lanes: whether any player but the mover is on `place`. */
@inline function hasOthersOn(games: usize, lastSeat: usize, place: v128): v128 {
  let found = i8x16.eq(v128.load(lastSeat, PLACE), place);
  for (let seat = games + SEAT_BYTES; seat < lastSeat; seat += SEAT_BYTES) {
    found = v128.or(found, i8x16.eq(v128.load(seat, PLACE), place));
  }
  return found;
}

/** Shifts stand in for masks, whose constants V8 would build anew for every use. */
@inline function hasBit(bits: v128, bit: i32, zero: v128): v128 {
  return i8x16.lt_s(i16x8.shl(bits, clz(bit) - 24), zero);
}

@inline function moveBits(moves: usize): v128 {
  return i8x16.narrow_i16x8_u(i16x8.shr_u(v128.load(moves, MOVE), 8), i16x8.shr_u(v128.load(moves, MOVE + VECTOR), 8));
}

@inline function movePlaces(moves: usize): v128 {
  const low = i16x8.shr_u(i16x8.shl(v128.load(moves, MOVE), 8), 8);
  return i8x16.narrow_i16x8_u(low, i16x8.shr_u(i16x8.shl(v128.load(moves, MOVE + VECTOR), 8), 8));
}

/** Marks the lanes that roll in this tick, and plays the rolls that draw a card. */
function findRollers(): void {
  const waiting = i8x16.splat(<i8>firstWaiting);
  const stuck = i8x16.splat(<i8>firstStuck);
  const zero = v128.xor(stuck, stuck);
  const seatsAfter = <usize>(players - 1) * SEAT_BYTES;
  const end = byteAt(lanesEnd);
  let drawsEnd = scratch;
  let games = scratch;
  let moves = scratch;
  do {
    const from = v128.load(games, PLACE);
    const waits = i8x16.ge_u(from, waiting);
    const hasCompany = v128.and(waits, hasOthersOn(games, games + seatsAfter, from));
    const isFree = i8x16.eq(v128.or(v128.load(games, STATUS), v128.load(games, TO_MISS)), zero);
    const rolls = v128.andnot(isFree, v128.xor(waits, hasCompany));
    v128.store(games, rolls, ROLLS);
    v128.store(games, v128.andnot(i8x16.ge_u(from, stuck), hasCompany), IS_IDLE);
    // MOVE_DRAWS is the sign bit.
    const drawing = i8x16.bitmask(v128.and(moveBits(moves), rolls));
    store<u32>(drawsEnd, (<u32>(games - scratch) << 16) | drawing, MARKED);
    drawsEnd += <usize>(drawing != 0) << 2;
    moves += 2 * VECTOR;
  } while ((games += VECTOR) < end);
  for (let at = scratch; at < drawsEnd; at += 4) drawMoves(scratch + <usize>load<u16>(at, MARKED + 2), load<u16>(at, MARKED));
}

/** A mask is −1 in the lanes where it holds, so subtracting it adds 1 there. */
function makeMoves(): void {
  const waiting = i8x16.splat(<i8>firstWaiting);
  const zero = v128.xor(waiting, waiting);
  const returning = i8x16.splat(-<i8>moverReturns);
  const displacedTo = i8x16.splat(<i8>placeOf(max(othersGoTo, 0)));
  const goal = i8x16.splat(<i8>placeOf(lastField));
  const others = othersGoTo;
  const seatsAfter = <usize>(players - 1) * SEAT_BYTES;
  const end = byteAt(lanesEnd);
  let games = scratch;
  let moves = scratch;
  do {
    const lastSeat = games + seatsAfter;
    const from = v128.load(games, PLACE);
    const rolls = v128.load(games, ROLLS);
    const status = v128.load(games, STATUS);
    const bits = v128.and(moveBits(moves), rolls);
    const to = v128.bitselect(movePlaces(moves), from, rolls);
    const isShared = hasOthersOn(games, lastSeat, to);
    const meets = v128.and(isShared, hasBit(bits, MOVE_CONTESTED, zero));
    const returns = v128.and(meets, returning);
    const mustStop = v128.or(returns, v128.andnot(i8x16.ge_u(to, waiting), isShared));
    const passes = v128.andnot(i8x16.eq(status, zero), v128.andnot(hasBit(bits, MOVE_AGAIN, zero), mustStop));
    const toMiss = v128.load(games, TO_MISS);
    const gathered = v128.andnot(v128.and(bits, i8x16.splat(<i8>MOVE_SKIP)), returns);
    const leftToMiss = v128.or(gathered, i8x16.add(toMiss, i8x16.gt_s(toMiss, zero)));
    v128.store(games, v128.and(i8x16.sub(v128.load(games, IDLE), passes), v128.load(games, IS_IDLE)), IDLE);
    v128.store(games, v128.or(status, v128.and(rolls, i8x16.eq(to, goal))), STATUS);
    v128.store(games, i8x16.sub(v128.load(games, UNROLLED), i8x16.eq(rolls, zero)), UNROLLED);
    v128.store(games, i8x16.add(v128.load(games, EXTRA), i8x16.sub(rolls, passes)), EXTRA);
    if (others != NOWHERE_ELSE) displace(games, lastSeat, to, meets, others == WHERE_MOVER_BEGAN ? from : displacedTo);
    passTurns(games, lastSeat, v128.bitselect(from, to, returns), leftToMiss, passes);
    moves += 2 * VECTOR;
  } while ((games += VECTOR) < end);
}

@inline function displace(games: usize, lastSeat: usize, place: v128, meets: v128, to: v128): void {
  for (let seat = games + SEAT_BYTES; seat <= lastSeat; seat += SEAT_BYTES) {
    const isHit = v128.and(i8x16.eq(v128.load(seat, PLACE), place), meets);
    v128.store(seat, v128.bitselect(to, v128.load(seat, PLACE), isHit), PLACE);
    v128.store(seat, v128.andnot(v128.load(seat, TO_MISS), isHit), TO_MISS);
  }
}

/** Gives the mover's new place and turns to miss, and where the turn passes, sends the mover to the back of the line. */
@inline function passTurns(games: usize, lastSeat: usize, place: v128, toMiss: v128, passes: v128): void {
  let ownPlace = place;
  let ownToMiss = toMiss;
  let seat = games;
  do {
    const nextPlace = v128.load(seat, PLACE + SEAT_BYTES);
    const nextToMiss = v128.load(seat, TO_MISS + SEAT_BYTES);
    v128.store(seat, v128.bitselect(nextPlace, ownPlace, passes), PLACE);
    v128.store(seat, v128.bitselect(nextToMiss, ownToMiss, passes), TO_MISS);
    ownPlace = nextPlace;
    ownToMiss = nextToMiss;
  } while ((seat += SEAT_BYTES) < lastSeat);
  v128.store(lastSeat, v128.bitselect(place, ownPlace, passes), PLACE);
  v128.store(lastSeat, v128.bitselect(toMiss, ownToMiss, passes), TO_MISS);
}

/** Plays the rolls that draw a card, for the lanes with a bit in `drawing`, and writes their moves as the host does. */
function drawMoves(games: usize, drawing: i32): void {
  for (let left = drawing; left != 0; left &= left - 1) {
    const index = games - scratch + <usize>ctz(left);
    const lane = scratch + (index << 2);
    const from = <i32>load<u8>(fieldOfPlace + <usize>load<u8>(scratch + index, PLACE));
    const offset = <u32>load<u8>(scratch + (index << 1), MOVE);
    const to = walk<i16>(from, offset, exchangeCards<i16>(firstRow(from, offset), emptyHand, emptyHand, VECTOR), emptyHand, lane);
    const contested = to != from && traitsOf(to) & CONTESTED ? MOVE_CONTESTED : 0;
    const again = rollsAgain && to != lastField ? MOVE_AGAIN : 0;
    store<u16>(scratch + (index << 1), placeOf(to) | ((<i32>turnsToMiss | contested | again) << 8), MOVE);
  }
}

@inline function passCounts(lane: usize): void {
  discountRolls(lane, <i64>load<u8>(byteAt(lane), UNROLLED));
  addTurns(lane, <i64>load<i8>(byteAt(lane), EXTRA));
  store<u8>(byteAt(lane), 0, UNROLLED);
  store<u8>(byteAt(lane), 0, EXTRA);
}

function closeGames(): void {
  let games = scratch;
  do {
    const isWon = i8x16.eq(v128.load(games, STATUS), i8x16.splat(<i8>WON));
    const isStuck = i8x16.ge_u(v128.load(games, IDLE), i8x16.splat(<i8>players));
    for (let over = i8x16.bitmask(v128.or(isWon, isStuck)); over != 0; over &= over - 1) {
      const game = games + <usize>ctz(over);
      const lane = scratch + ((game - scratch) << 2);
      if (lane >= lanesEnd) break;
      passCounts(lane);
      if (load<u8>(game, STATUS) == WON) finishGame(lane, 0);
      else park(lane);
    }
  } while ((games += VECTOR) < byteAt(lanesEnd));
}
