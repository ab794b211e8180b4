// Simulation of a few players who meet on a small board where no card is ever needed: the games of
// whole-games.ts, sixteen to a vector. In each beat every lane rolls or misses a turn. At PLAYERS are columns
// with a byte for each lane:
//
//   STATUS     0 while the game goes on
//   IDLE       the latest turns in a row whose player was stuck or waited alone
//   ROLLED, PASSED   the rolls made, and the turns ended, in this round
//   MOVE       two columns: what the host's table (layout.ts) gives for the mover's place and roll
//   SEATS      for each player in the order of play from the mover on, their place and their turns to miss
//
// Places are the fields in another order, so that one comparison tells their traits:
//
//   | other fields | stuck | waiting |

import { Address, NOWHERE_ELSE, WHERE_MOVER_BEGAN } from "../common";
import { drawWords, rollsPerWord } from "./dice";
import {
  addTurns, advanceClock, closeGap, desk, discountRolls, endedTail, finishGame, lanesEnd, mayPlayOn, park, startGames,
  startSlice, stopOverdueGames,
} from "./lanes";
import {
  CONTESTED, ENDED, LANES, MOVE_AGAIN, MOVE_CONTESTED, MOVE_SKIP, PARTY_COLUMNS, PARTY_ROLL_BYTES, PLAYERS, ROLL, VECTOR,
} from "./layout";
import { rollDice } from "./rolls";
import { exchangeCards, firstRow, lastField, startField } from "./rows";
import { rollsAgain, traitsOf, turnsToMiss, walk } from "./walk";
import { moverReturns, othersGoTo, players } from "./whole-games";

const STATUS: usize = PLAYERS;
const IDLE: usize = PLAYERS + LANES;
const ROLLED: usize = PLAYERS + 2 * LANES;
const PASSED: usize = PLAYERS + 3 * LANES;
const MOVE: usize = PLAYERS + 4 * LANES;
const PLACE: usize = PLAYERS + PARTY_COLUMNS * LANES;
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

export function configureParties(moves: Address, places: Address, fields: Address, stuckFrom: i32, waitingFrom: i32): void {
  table = moves;
  placeOfField = places;
  fieldOfPlace = fields;
  firstStuck = stuckFrom;
  firstWaiting = waitingFrom;
  emptyHand = desk + PLACE + <usize>players * SEAT_BYTES;
}

@inline function placeOf(field: i32): i32 {
  return load<u8>(placeOfField + <usize>field);
}

/** A lane's address in the columns of bytes, without their offset. */
@inline function byteAt(lane: usize): usize {
  return desk + ((lane - desk) >> 2);
}

/** Returns whether games are left. */
export function playPartyRounds(rounds: i32): bool {
  for (startSlice(); rounds > 0 && mayPlayOn(); rounds--) {
    refillParties();
    if (lanesEnd == desk) return false;
    drawWords(desk, lanesEnd);
    for (let beat = 0; beat < rollsPerWord; beat++) {
      rollDice(table, PARTY_ROLL_BYTES);
      lookUpMoves();
      makeMoves();
    }
    advanceClock(rollsPerWord);
    closeRound();
    stopOverdueGames();
  }
  return true;
}

function refillParties(): void {
  const seatsBytes = <usize>players * SEAT_BYTES;
  const start = placeOf(startField);
  for (let at = desk; at < endedTail; at += 4) {
    const party = byteAt(load<usize>(at, ENDED));
    store<u8>(party, 0, STATUS);
    store<u8>(party, 0, IDLE);
    for (let seat = party; seat < party + seatsBytes; seat += SEAT_BYTES) {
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
  for (let lane = desk, end = lanesEnd, party = desk, move = desk; lane < end; lane += 16, party += 4, move += 8) {
    store<u16>(move, load<u16>(load<usize>(lane, ROLL) + (<usize>load<u8>(party, PLACE) << 1)), MOVE);
    store<u16>(move, load<u16>(load<usize>(lane, ROLL + 4) + (<usize>load<u8>(party, PLACE + 1) << 1)), MOVE + 2);
    store<u16>(move, load<u16>(load<usize>(lane, ROLL + 8) + (<usize>load<u8>(party, PLACE + 2) << 1)), MOVE + 4);
    store<u16>(move, load<u16>(load<usize>(lane, ROLL + 12) + (<usize>load<u8>(party, PLACE + 3) << 1)), MOVE + 6);
  }
}

/** For sixteen lanes: whether any player but the mover is on `place`. */
@inline function hasOthersOn(parties: usize, lastSeat: usize, place: v128): v128 {
  let found = i8x16.eq(v128.load(lastSeat, PLACE), place);
  for (let seat = parties + SEAT_BYTES; seat < lastSeat; seat += SEAT_BYTES) {
    found = v128.or(found, i8x16.eq(v128.load(seat, PLACE), place));
  }
  return found;
}

@inline function hasBit(bits: v128, bit: i32): v128 {
  return i8x16.eq(v128.and(bits, i8x16.splat(<i8>bit)), i8x16.splat(<i8>bit));
}

@inline function moveBits(moves: usize): v128 {
  return i8x16.narrow_i16x8_u(i16x8.shr_u(v128.load(moves, MOVE), 8), i16x8.shr_u(v128.load(moves, MOVE + VECTOR), 8));
}

@inline function movePlaces(moves: usize): v128 {
  const low = i16x8.splat(0xff);
  return i8x16.narrow_i16x8_u(v128.and(v128.load(moves, MOVE), low), v128.and(v128.load(moves, MOVE + VECTOR), low));
}

/** One beat. Each mask is all ones in the lanes where it holds, so subtracting it counts them. */
function makeMoves(): void {
  const zero = i8x16.splat(0);
  const waiting = i8x16.splat(<i8>firstWaiting);
  const returning = i8x16.splat(-<i8>moverReturns);
  const displacedTo = i8x16.splat(<i8>placeOf(max(othersGoTo, 0)));
  const end = byteAt(lanesEnd);
  let parties = desk;
  do {
    const lastSeat = parties + <usize>(players - 1) * SEAT_BYTES;
    const moves = parties + (parties - desk);
    const from = v128.load(parties, PLACE);
    const toMiss = v128.load(parties, TO_MISS);
    const plays = i8x16.eq(v128.load(parties, STATUS), zero);
    const isHeld = v128.andnot(i8x16.ge_u(from, waiting), hasOthersOn(parties, lastSeat, from));
    const rolls = v128.andnot(v128.and(plays, i8x16.eq(toMiss, zero)), isHeld);
    // MOVE_DRAWS is the sign bit.
    const drawing = i8x16.bitmask(v128.and(moveBits(moves), rolls));
    if (drawing != 0) drawMoves(parties, drawing);

    const bits = v128.and(moveBits(moves), rolls);
    const to = v128.bitselect(movePlaces(moves), from, rolls);
    const isShared = hasOthersOn(parties, lastSeat, to);
    const meets = v128.and(isShared, hasBit(bits, MOVE_CONTESTED));
    const returns = v128.and(meets, returning);
    const mustStop = v128.or(returns, v128.andnot(i8x16.ge_u(to, waiting), isShared));
    const passes = v128.andnot(plays, v128.andnot(hasBit(bits, MOVE_AGAIN), mustStop));
    const gathered = v128.andnot(v128.and(bits, i8x16.splat(<i8>MOVE_SKIP)), returns);
    if (othersGoTo != NOWHERE_ELSE) displace(parties, lastSeat, to, meets, othersGoTo == WHERE_MOVER_BEGAN ? from : displacedTo);
    passTurns(parties + PLACE, lastSeat + PLACE, v128.bitselect(from, to, returns), passes);
    passTurns(parties + TO_MISS, lastSeat + TO_MISS, v128.or(gathered, i8x16.sub_sat_u(toMiss, i8x16.splat(1))), passes);

    const isIdle = v128.or(isHeld, v128.andnot(i8x16.ge_u(from, i8x16.splat(<i8>firstStuck)), i8x16.ge_u(from, waiting)));
    const won = v128.and(rolls, i8x16.eq(to, i8x16.splat(<i8>placeOf(lastField))));
    v128.store(parties, v128.and(i8x16.sub(v128.load(parties, IDLE), passes), isIdle), IDLE);
    v128.store(parties, v128.or(v128.load(parties, STATUS), won), STATUS);
    v128.store(parties, i8x16.sub(v128.load(parties, ROLLED), rolls), ROLLED);
    v128.store(parties, i8x16.sub(v128.load(parties, PASSED), passes), PASSED);
  } while ((parties += VECTOR) < end);
}

@inline function displace(parties: usize, lastSeat: usize, place: v128, meets: v128, to: v128): void {
  for (let seat = parties + SEAT_BYTES; seat <= lastSeat; seat += SEAT_BYTES) {
    const isHit = v128.and(i8x16.eq(v128.load(seat, PLACE), place), meets);
    v128.store(seat, v128.bitselect(to, v128.load(seat, PLACE), isHit), PLACE);
    v128.store(seat, v128.andnot(v128.load(seat, TO_MISS), isHit), TO_MISS);
  }
}

/** Gives the mover's new value, and where the turn passes, sends the mover to the back of the line. */
@inline function passTurns(firstSeat: usize, lastSeat: usize, mover: v128, passes: v128): void {
  let own = mover;
  let seat = firstSeat;
  do {
    const next = v128.load(seat, SEAT_BYTES);
    v128.store(seat, v128.bitselect(next, own, passes));
    own = next;
  } while ((seat += SEAT_BYTES) < lastSeat);
  v128.store(lastSeat, v128.bitselect(mover, own, passes));
}

/** Plays the rolls that draw a card, for the lanes with a bit in `drawing`, and writes their moves as the host does. */
function drawMoves(parties: usize, drawing: i32): void {
  for (let left = drawing; left != 0; left &= left - 1) {
    const index = parties - desk + <usize>ctz(left);
    const lane = desk + (index << 2);
    const from = <i32>load<u8>(fieldOfPlace + <usize>load<u8>(desk + index, PLACE));
    const offset = <u32>((load<usize>(lane, ROLL) - table) / PARTY_ROLL_BYTES);
    const to = walk<i16>(from, offset, exchangeCards<i16>(firstRow(from, offset), emptyHand, emptyHand, VECTOR), emptyHand, lane);
    const contested = to != from && traitsOf(to) & CONTESTED ? MOVE_CONTESTED : 0;
    const again = rollsAgain && to != lastField ? MOVE_AGAIN : 0;
    store<u16>(desk + (index << 1), placeOf(to) | ((<i32>turnsToMiss | contested | again) << 8), MOVE);
  }
}

function closeRound(): void {
  for (let lane = desk, party = desk; lane < lanesEnd; lane += 4, party++) {
    const rolled = <i64>load<u8>(party, ROLLED);
    discountRolls(lane, rollsPerWord - rolled);
    addTurns(lane, <i64>load<u8>(party, PASSED) - rolled);
  }
  let parties = desk;
  do {
    const isWon = i8x16.eq(v128.load(parties, STATUS), i8x16.splat(<i8>WON));
    const isStuck = i8x16.ge_u(v128.load(parties, IDLE), i8x16.splat(<i8>players));
    v128.store(parties, i8x16.splat(0), ROLLED);
    v128.store(parties, i8x16.splat(0), PASSED);
    for (let over = i8x16.bitmask(v128.or(isWon, isStuck)); over != 0; over &= over - 1) {
      const party = parties + <usize>ctz(over);
      const lane = desk + ((party - desk) << 2);
      if (lane >= lanesEnd) break;
      if (load<u8>(party, STATUS) == WON) finishGame(lane, 0);
      else park(lane);
    }
  } while ((parties += VECTOR) < byteAt(lanesEnd));
}
