// Simulation of one player on a small board with few skills, where a whole game is one u64:
//
//   byte    7       6 … 0
//           field   for each skill, 127 less the cards in it, so that a count below zero sets the top bit
//
// A roll adds one word of the host's table (layout.ts) if that sets no top bit, and otherwise another. The games
// are packed for a stretch of rolls too short to use up or to add PACKED_CARDS, and their other cards wait in
// their hands. A roll that the table leaves unsettled is played as in cards.ts.

import { Address } from "../common";
import { settleLane } from "./cards";
import { drawWords, rollsPerWord } from "./dice";
import { balanceReserves, handOf, refillLanes } from "./hands";
import { advanceClock, desk, endedTail, lanesEnd, mayPlayOn, startSlice, stopOverdueGames, wideAt } from "./lanes";
import {
  LANES, MARKED, PACKED, PACKED_CARDS, PACKED_IF_FAILING, PACKED_PARKED, PACKED_ROLL_BYTES, PACKED_UNSETTLED, PARKED,
  PLAYERS, POSITION, ROLL, VECTOR,
} from "./layout";
import { rollDice } from "./rolls";
import { exchangeCards, firstRow } from "./rows";

const FIELD_SHIFT: u64 = 56;
const TOP_BITS: u64 = 0x0080808080808080;
const NO_CARDS: u64 = 0x007f7f7f7f7f7f7f;
const UNSETTLED_GAME: u64 = <u64>PACKED_UNSETTLED << FIELD_SHIFT;
/** Games start only between stretches, so these stay short while this many end in each. */
const MANY_ENDED: usize = LANES / 6;

let table: usize = 0;
let longestStretch: i32 = 0;

export function configurePacked(moves: Address, roundsInStretch: i32): void {
  table = moves;
  longestStretch = roundsInStretch;
}

/** Returns whether games are left. */
export function playPackedRounds(rounds: i32): bool {
  balanceReserves();
  for (startSlice(); rounds > 0 && mayPlayOn(); ) {
    const stretch = endedTail - desk >= 4 * MANY_ENDED ? 1 : min(longestStretch, rounds);
    refillLanes();
    if (lanesEnd == desk) return false;
    // Whole vectors, so that the parked lanes after the last one are packed too.
    const end = (lanesEnd + 15) & ~15;
    packLanes(desk, end);
    for (let round = 0; round < stretch; round++) {
      drawWords(desk, lanesEnd);
      for (let roll = 0; roll < rollsPerWord; roll++) {
        rollDice(table, PACKED_ROLL_BYTES);
        const markedEnd = moveLanes();
        advanceClock(1);
        for (let at = desk; at < markedEnd; at += 4) settle(load<usize>(at, MARKED));
      }
    }
    unpackLanes(desk, end);
    stopOverdueGames();
    rounds -= stretch;
  }
  return true;
}

/** Returns the end of the MARKED list. An unsettled game stays as it was. */
function moveLanes(): usize {
  const end = lanesEnd;
  let markedEnd = desk;
  let lanes = desk;
  let games = desk;
  do {
    const first = moved(load<u64>(games, PACKED), load<usize>(lanes, ROLL));
    if (first < UNSETTLED_GAME) store<u64>(games, first, PACKED);
    else markedEnd = mark(lanes, markedEnd);
    const second = moved(load<u64>(games, PACKED + 8), load<usize>(lanes, ROLL + 4));
    if (second < UNSETTLED_GAME) store<u64>(games, second, PACKED + 8);
    else markedEnd = mark(lanes + 4, markedEnd);
    const third = moved(load<u64>(games, PACKED + 16), load<usize>(lanes, ROLL + 8));
    if (third < UNSETTLED_GAME) store<u64>(games, third, PACKED + 16);
    else markedEnd = mark(lanes + 8, markedEnd);
    const fourth = moved(load<u64>(games, PACKED + 24), load<usize>(lanes, ROLL + 12));
    if (fourth < UNSETTLED_GAME) store<u64>(games, fourth, PACKED + 24);
    else markedEnd = mark(lanes + 12, markedEnd);
    games += 32;
  } while ((lanes += 16) < end);
  return markedEnd;
}

@inline function moved(game: u64, moves: usize): u64 {
  const move = moves + (<usize>(game >> FIELD_SHIFT) << 3);
  const ifPassing = game + load<u64>(move);
  return select(game + load<u64>(move, PACKED_IF_FAILING), ifPassing, (ifPassing & TOP_BITS) != 0);
}

@inline function mark(lane: usize, markedEnd: usize): usize {
  store<usize>(markedEnd, lane, MARKED);
  return markedEnd + 4;
}

function settle(lane: usize): void {
  unpackLanes(lane, lane + 4);
  const offset = <u32>((load<usize>(lane, ROLL) - table) / PACKED_ROLL_BYTES);
  const hand = handOf(lane);
  settleLane<i16>(lane, offset, exchangeCards<i16>(firstRow(load<i32>(lane, POSITION), offset), hand, hand, VECTOR));
  packLanes(lane, lane + 4);
}

@inline function packLanes(first: usize, end: usize): void {
  const most = i16x8.splat(<i16>PACKED_CARDS);
  let lane = first;
  do {
    const hand = desk + ((lane - desk) << 2);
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
    const hand = desk + ((lane - desk) << 2);
    const game = load<u64>(wideAt(lane), PACKED);
    const field = <i32>(game >> FIELD_SHIFT);
    const cards = i16x8.extend_low_i8x16_u(i64x2.splat(~game & NO_CARDS));
    v128.store(hand, i16x8.add(v128.load(hand, PLAYERS), cards), PLAYERS);
    store<i32>(lane, select(PARKED, field, field == PACKED_PARKED), POSITION);
  } while ((lane += 4) < end);
}
