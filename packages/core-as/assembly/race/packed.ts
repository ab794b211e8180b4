// Simulation of one player on a small board with few skills, where a whole game is one u64:
//
//   byte    7       6 … 0
//           field   for each skill, 127 less the cards in it, so that a count below zero sets the top bit
//
// A roll adds one word of the host's table (layout.ts) and, if that sets a top bit, a second one too. The games
// are packed for a stretch of rolls too short to use up or to add PACKED_CARDS, and their other cards wait in
// their hands.
//
// PACKED_UNSETTLED, the game's sign bit, marks a roll that is not over. The rest of that byte then is:
//
//   below the goal     the player's field. Nothing has happened yet, and the roll is played as in cards.ts
//   from the goal on   the number of a second check, whose words are in the table of the least roll
//
// For visits, each move has two counts: how often it was made, and how often its check was passed.

import { Address } from "../common";
import { settleLane } from "./cards";
import { diceCount, drawTickets, drawWords, customDie, rollsPerWord, tickets } from "./dice";
import { balanceReserves, handOf, refillLanes } from "./hands";
import { advanceClock, scratch, endedTail, isDeadline, lanesEnd, mayPlayOn, startSlice, stopOverdueGames, wideAt } from "./lanes";
import {
  LANES, MARKED, OUTCOME, PACKED, PACKED_CARDS, PACKED_PARKED, PACKED_ROLL_BITS, PACKED_ROLL_BYTES, PACKED_UNSETTLED, PARKED,
  PLAYERS, POSITION, ROLL, VECTOR,
} from "./layout";
import { rollDice } from "./rolls";
import { exchangeCards, firstRow, lastField } from "./rows";
import { countVisit, visits } from "./walk";

const FIELD_SHIFT: u64 = 56;
/** A move takes 16 bytes. */
const MOVE_BITS: i32 = 4;
const TOP_BITS: u64 = 0x0080808080808080;
const NO_CARDS: u64 = 0x007f7f7f7f7f7f7f;
const UNSETTLED_BIT: u64 = <u64>PACKED_UNSETTLED << FIELD_SHIFT;
/** Games start only between stretches, so a stretch is cut to one iteration after this many have ended. */
const MANY_ENDED: usize = LANES / 6;

let table: usize = 0;
let longestStretch: i32 = 0;
/** TOP_BITS. As a constant, V8 would build its vector anew for every use. */
let checkedBits: u64 = 0;
/** How far a move's counts are from it. */
let toCounts: usize = 0;

export function configurePacked(moves: Address, firstVisit: usize, iterationsInStretch: i32): void {
  toCounts = visits + (firstVisit << 3) - moves;
  table = moves;
  checkedBits = TOP_BITS;
  longestStretch = iterationsInStretch;
}

/** Returns whether games are left. */
export function playPacked(iterations: i32): bool {
  balanceReserves();
  for (startSlice(); iterations > 0 && mayPlayOn(); ) {
    const stretch = endedTail - scratch >= 4 * MANY_ENDED ? 1 : min(longestStretch, iterations);
    refillLanes();
    if (lanesEnd == scratch) return false;
    // In groups of eight lanes. The lanes after the last one are parked.
    const end = (lanesEnd + 31) & ~31;
    packLanes(scratch, end);
    for (let iteration = 0; iteration < stretch; iteration++) {
      drawWords(scratch, lanesEnd);
      for (let roll = 0; roll < rollsPerWord; roll++) {
        rollLanes();
        const markedEnd = moveLanes();
        advanceClock(1);
        if (markedEnd != scratch) settleLanes(markedEnd);
        // A game that plays on past its last roll does no harm, unless visits are counted.
        if (visits != 0 && isDeadline()) {
          unpackLanes(scratch, end);
          stopOverdueGames();
          packLanes(scratch, end);
        }
      }
    }
    unpackLanes(scratch, end);
    stopOverdueGames();
    iterations -= stretch;
  }
  return true;
}

function rollLanes(): void {
  if (diceCount == 1 && customDie == 0) return findMoves(true);
  rollDice(table, PACKED_ROLL_BYTES);
  findMoves(false);
}

/** Gives every lane the address of its move, as its OUTCOME. The usual die is rolled on the way. */
@inline function findMoves(rollsOneFairDie: bool): void {
  const faces = i32x4.splat(tickets);
  const first = i32x4.splat(<i32>table);
  const end = lanesEnd;
  let lanes = scratch;
  let games = scratch;
  do {
    const rolls = rollsOneFairDie ? i32x4.add(first, i32x4.shl(drawTickets(lanes, faces), PACKED_ROLL_BITS)) : v128.load(lanes, ROLL);
    v128.store(lanes, movesOf(rolls, v128.load(games, PACKED), v128.load(games, PACKED + 16)), OUTCOME);
    lanes += 16;
    const more = rollsOneFairDie ? i32x4.add(first, i32x4.shl(drawTickets(lanes, faces), PACKED_ROLL_BITS)) : v128.load(lanes, ROLL);
    v128.store(lanes, movesOf(more, v128.load(games, PACKED + 32), v128.load(games, PACKED + 48)), OUTCOME);
    games += 64;
  } while ((lanes += 16) < end);
}

@inline function movesOf(rolls: v128, two: v128, twoMore: v128): v128 {
  const upperHalves = v128.shuffle<i32>(two, twoMore, 1, 3, 5, 7);
  return i32x4.add(rolls, i32x4.shl(i32x4.shr_u(upperHalves, <i32>FIELD_SHIFT - 32), MOVE_BITS));
}

/** Lists the groups of eight lanes that hold an unsettled game as MARKED, and returns the end of that list. */
function moveLanes(): usize {
  return visits == 0 ? makeMoves(false) : makeMoves(true);
}

@inline function makeMoves(countsVisits: bool): usize {
  const distance = toCounts;
  const topBits = i64x2.splat(checkedBits);
  const zero = v128.xor(topBits, topBits);
  const end = lanesEnd;
  let markedEnd = scratch;
  let lanes = scratch;
  let games = scratch;
  do {
    const first = moved(v128.load(games, PACKED), load<usize>(lanes, OUTCOME), load<usize>(lanes, OUTCOME + 4), topBits, zero, countsVisits, distance);
    v128.store(games, first, PACKED);
    const second = moved(v128.load(games, PACKED + 16), load<usize>(lanes, OUTCOME + 8), load<usize>(lanes, OUTCOME + 12), topBits, zero, countsVisits, distance);
    v128.store(games, second, PACKED + 16);
    const third = moved(v128.load(games, PACKED + 32), load<usize>(lanes, OUTCOME + 16), load<usize>(lanes, OUTCOME + 20), topBits, zero, countsVisits, distance);
    v128.store(games, third, PACKED + 32);
    const fourth = moved(v128.load(games, PACKED + 48), load<usize>(lanes, OUTCOME + 24), load<usize>(lanes, OUTCOME + 28), topBits, zero, countsVisits, distance);
    v128.store(games, fourth, PACKED + 48);
    store<usize>(markedEnd, lanes, MARKED);
    // The mask is below 4, so this adds 4 unless it is empty.
    markedEnd += <usize>(i64x2.bitmask(v128.or(v128.or(first, second), v128.or(third, fourth))) + 3) & 4;
    games += 64;
  } while ((lanes += 32) < end);
  return markedEnd;
}

/** Two games, and the addresses of their moves. */
@inline function moved(games: v128, first: usize, second: usize, topBits: v128, zero: v128, countsVisits: bool, distance: usize): v128 {
  const one = v128.load(first);
  const other = v128.load(second);
  const ifPassing = i64x2.add(games, v128.shuffle<i64>(one, other, 0, 2));
  const passes = i64x2.eq(v128.and(ifPassing, topBits), zero);
  if (countsVisits) {
    const always = i64x2.eq(zero, zero);
    v128.store(first + distance, i64x2.sub(v128.load(first + distance), v128.shuffle<i64>(always, passes, 0, 2)));
    v128.store(second + distance, i64x2.sub(v128.load(second + distance), v128.shuffle<i64>(always, passes, 1, 3)));
  }
  return i64x2.add(ifPassing, v128.andnot(v128.shuffle<i64>(one, other, 1, 3), passes));
}

@inline function afterSecondCheck(game: u64): u64 {
  const move = table + (<usize>(game >> FIELD_SHIFT) << MOVE_BITS);
  const ifPassing = game + load<u64>(move);
  return ifPassing + select<u64>(load<u64>(move, sizeof<u64>()), 0, (ifPassing & TOP_BITS) != 0);
}

@inline function countSecondCheck(game: u64): void {
  const move = table + (<usize>(game >> FIELD_SHIFT) << MOVE_BITS);
  const passes = ((game + load<u64>(move)) & TOP_BITS) == 0;
  v128.store(move + toCounts, i64x2.add(v128.load(move + toCounts), i64x2(1, <i64>passes)));
}

function settleLanes(markedEnd: usize): void {
  if (visits == 0) settle(markedEnd, false);
  else settle(markedEnd, true);
}

@inline function settle(markedEnd: usize, countsVisits: bool): void {
  const firstSecondCheck = <u64>(PACKED_UNSETTLED + lastField) << FIELD_SHIFT;
  for (let at = scratch; at < markedEnd; at += 4) {
    const lanes = load<usize>(at, MARKED);
    const games = wideAt(lanes);
    let marks = i64x2.bitmask(v128.load(games, PACKED)) | (i64x2.bitmask(v128.load(games, PACKED + 16)) << 2);
    marks |= (i64x2.bitmask(v128.load(games, PACKED + 32)) << 4) | (i64x2.bitmask(v128.load(games, PACKED + 48)) << 6);
    do {
      const lane = lanes + (<usize>ctz(marks) << 2);
      let game = load<u64>(wideAt(lane), PACKED);
      while (game >= firstSecondCheck) {
        if (countsVisits) countSecondCheck(game);
        game = afterSecondCheck(game);
      }
      store<u64>(wideAt(lane), game & ~UNSETTLED_BIT, PACKED);
      if (game & UNSETTLED_BIT) playUnpacked(lane);
    } while ((marks &= marks - 1) != 0);
  }
}

function playUnpacked(lane: usize): void {
  unpackLanes(lane, lane + 4);
  const offset = <u32>((load<usize>(lane, OUTCOME) - table) >> PACKED_ROLL_BITS);
  const hand = handOf(lane);
  const outcome = exchangeCards<i16>(firstRow(load<i32>(lane, POSITION), offset), hand, hand, VECTOR);
  if (visits != 0) countVisit(outcome);
  settleLane<i16>(lane, offset, outcome);
  packLanes(lane, lane + 4);
}

@inline function packLanes(first: usize, end: usize): void {
  const most = i16x8.splat(<i16>PACKED_CARDS);
  let lane = first;
  do {
    const hand = scratch + ((lane - scratch) << 2);
    const cards = v128.load(hand, PLAYERS);
    const taken = i16x8.min_s(cards, most);
    const field = <u64>min(load<i32>(lane, POSITION), PACKED_PARKED);
    v128.store(hand, i16x8.sub(cards, taken), PLAYERS);
    store<u64>(wideAt(lane), (field << FIELD_SHIFT) + NO_CARDS - i64x2.extract_lane(i8x16.narrow_i16x8_u(taken, taken), 0), PACKED);
  } while ((lane += 4) < end);
}

@inline function unpackLanes(first: usize, end: usize): void {
  let lane = first;
  do {
    const hand = scratch + ((lane - scratch) << 2);
    const game = load<u64>(wideAt(lane), PACKED);
    const field = <i32>(game >> FIELD_SHIFT);
    const cards = i16x8.extend_low_i8x16_u(i64x2.splat(~game & NO_CARDS));
    v128.store(hand, i16x8.add(v128.load(hand, PLAYERS), cards), PLAYERS);
    store<i32>(lane, select(PARKED, field, field == PACKED_PARKED), POSITION);
  } while ((lane += 4) < end);
}
