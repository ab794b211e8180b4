// Simulation with cards. The common turn has no branch: dice are drawn four lanes to a vector, and a
// hand is checked and changed eight skills to a vector. The rest (a second check in an arrow chain, the
// last field, a roll past it) marks the lane with FOLLOW and is settled afterwards.
//
// Counts are 16 bits wide and still exact. Before each slice of rounds, the cards above KEPT_IN_HAND
// move to a 64-bit reserve or come back from it, and the host keeps slices too short to use up that many
// or to add as many again. Boards that move thousands of cards in one roll get 64-bit counts.

import { ENDED, FROM, HANDS, LANES, MARKED, MARKED_FOURS, PARKED_BIT, POSITION, ROLL, ROW } from "./desk";
import { diceCount, drawsPerWord, drawTickets, drawWords, loadedFace, rollsPerWord, tickets, ticketsUpTo } from "./dice";
import { advanceClock, closeGap, desk, endedTail, finishGame, lanesEnd, startGames, stopOverdueGames } from "./lanes";
import {
  countBytes, exchangeCards, exchangeOneVector, FOLLOW, handBytes, landingField, lastField, positionAfterArrow, rowBytes,
  rowOf, rows, startField, STAYS_PUT,
} from "./rows";

const KEPT_IN_HAND: i64 = 1 << 14;
const RESERVE_SCALE: usize = sizeof<i64>() / sizeof<i16>();

/** f64 for each field: landings that passed, then landings that failed. 0 if they are not counted. */
let visits: usize = 0;

export function configureCards(visitCounts: usize): void {
  visits = visitCounts;
}

@inline function handOf(lane: usize): usize {
  return desk + HANDS + ((lane - desk) >> 2) * handBytes;
}

@inline function reserveOf(hand: usize): usize {
  return desk + HANDS + LANES * handBytes + (hand - desk - HANDS) * RESERVE_SCALE;
}

/** Returns whether games are left. */
export function playCardRounds(rounds: i32): bool {
  if (countBytes == sizeof<i64>()) return playRounds<i64>(rounds);
  balanceReserves();
  return playRounds<i16>(rounds);
}

function balanceReserves(): void {
  for (let count = handOf(desk), end = handOf(lanesEnd); count < end; count += sizeof<i16>()) {
    const total = <i64>load<i16>(count) + load<i64>(reserveOf(count));
    store<i16>(count, min(total, KEPT_IN_HAND));
    store<i64>(reserveOf(count), max(total - KEPT_IN_HAND, 0));
  }
}

function playRounds<T>(rounds: i32): bool {
  for (; rounds > 0; rounds--) {
    if (endedTail != desk) refillLanes();
    if (lanesEnd == desk) return false;
    drawWords(desk, lanesEnd);
    for (let turn = 0; turn < rollsPerWord; turn++) {
      if (diceCount == 1 && ticketsUpTo == 0) rollOneFairDie();
      else rollAnyDice();
      const markedEnd = handBytes == 16 && visits == 0 ? moveOneVector<T>() : moveLanes<T>();
      advanceClock(1);
      if (markedEnd != desk) settleLanes<T>(markedEnd);
      stopOverdueGames();
    }
  }
  return true;
}

function refillLanes(): void {
  const zero = i32x4.splat(0);
  for (let at = desk; at < endedTail; at += 4) {
    const hand = handOf(load<usize>(at, ENDED));
    for (let byte: usize = 0; byte < handBytes; byte += 16) v128.store(hand + byte, zero);
    for (let byte: usize = 0; byte < handBytes * RESERVE_SCALE; byte += 16) v128.store(reserveOf(hand) + byte, zero);
  }
  if (startGames(startField)) return;
  for (let lane = closeGap(); lane != 0; lane = closeGap()) {
    memory.copy(handOf(lane), handOf(lanesEnd), handBytes);
    memory.copy(reserveOf(handOf(lane)), reserveOf(handOf(lanesEnd)), handBytes * RESERVE_SCALE);
  }
}

/** Every roll to or past the goal gets the goal's row, and a parked lane the idle row after that. */
@inline function chooseRows(lanes: usize, rolls: v128, last: v128, table: v128, stride: v128): void {
  const from = v128.load(lanes, POSITION);
  const fields = i32x4.add(i32x4.min_s(i32x4.add(from, rolls), last), i32x4.shr_u(from, PARKED_BIT));
  v128.store(lanes, from, FROM);
  v128.store(lanes, rolls, ROLL);
  v128.store(lanes, i32x4.add(table, i32x4.mul(fields, stride)), ROW);
}

function rollOneFairDie(): void {
  const faces = i32x4.splat(tickets);
  const one = i32x4.splat(diceCount);
  const last = i32x4.splat(lastField);
  const table = i32x4.splat(<i32>rows);
  const stride = i32x4.splat(<i32>rowBytes);
  const end = lanesEnd;
  let lanes = desk;
  do {
    chooseRows(lanes, i32x4.add(drawTickets(lanes, faces), one), last, table, stride);
  } while ((lanes += 16) < end);
}

function rollAnyDice(): void {
  const ticketCount = i32x4.splat(tickets);
  const end = lanesEnd;
  for (let lanes = desk; lanes < end; lanes += 16) v128.store(lanes, i32x4.splat(ticketsUpTo ? 0 : diceCount), ROLL);
  for (let die = 0; die < diceCount; die++) {
    if (die >= drawsPerWord) drawWords(desk, end);
    for (let lanes = desk; lanes < end; lanes += 16) {
      v128.store(lanes, i32x4.add(v128.load(lanes, ROLL), drawTickets(lanes, ticketCount)), ROLL);
    }
  }
  if (ticketsUpTo) {
    // Whole vectors, since the parked lanes after the last one also need a roll that is in range.
    for (let lane = desk; lane < ((end + 15) & ~15); lane += 4) store<i32>(lane, loadedFace(load<u32>(lane, ROLL)), ROLL);
  }
  for (let lanes = desk; lanes < end; lanes += 16) {
    chooseRows(lanes, v128.load(lanes, ROLL), i32x4.splat(lastField), i32x4.splat(<i32>rows), i32x4.splat(<i32>rowBytes));
  }
}

/** Adds the lane to the MARKED list if its position is not final. */
@inline function markIfUnsettled(lane: usize, position: i32, markedEnd: usize): usize {
  store<usize>(markedEnd, lane, MARKED);
  return markedEnd + (<usize>(position >>> 31) << 2);
}

@inline function moveTo(lane: usize, position: i32, markedEnd: usize): usize {
  store<i32>(lane, position, POSITION);
  return markIfUnsettled(lane, position, markedEnd);
}

/** Returns the end of the MARKED list. */
function moveLanes<T>(): usize {
  const bytes = handBytes;
  const countedBelow = visits != 0 ? rowOf(lastField) : 0;
  let markedEnd = desk;
  for (let lane = desk, end = lanesEnd, hand = desk + HANDS; lane < end; lane += 4, hand += bytes) {
    const row = load<usize>(lane, ROW);
    const outcome = exchangeCards<T>(row, hand, hand, bytes);
    markedEnd = moveTo(lane, load<i32>(outcome), markedEnd);
    if (row < countedBelow) countVisit(row, outcome);
  }
  return markedEnd;
}

/** `moveLanes` for the usual board, whose hand is a single vector. It takes four lanes at a time. */
function moveOneVector<T>(): usize {
  let foursEnd = desk;
  for (let lanes = desk, end = lanesEnd, hands = desk + HANDS; lanes < end; lanes += 16, hands += 64) {
    const first = load<i32>(exchangeOneVector<T>(load<usize>(lanes, ROW), hands));
    store<i32>(lanes, first, POSITION);
    const second = load<i32>(exchangeOneVector<T>(load<usize>(lanes, ROW + 4), hands + 16));
    store<i32>(lanes, second, POSITION + 4);
    const third = load<i32>(exchangeOneVector<T>(load<usize>(lanes, ROW + 8), hands + 32));
    store<i32>(lanes, third, POSITION + 8);
    const fourth = load<i32>(exchangeOneVector<T>(load<usize>(lanes, ROW + 12), hands + 48));
    store<i32>(lanes, fourth, POSITION + 12);
    store<usize>(foursEnd, lanes, MARKED_FOURS);
    foursEnd += <usize>((first | second | third | fourth) >>> 31) << 2;
  }
  let markedEnd = desk;
  for (let at = desk; at < foursEnd; at += 4) {
    const lanes = load<usize>(at, MARKED_FOURS);
    markedEnd = markIfUnsettled(lanes, load<i32>(lanes, POSITION), markedEnd);
    markedEnd = markIfUnsettled(lanes + 4, load<i32>(lanes, POSITION + 4), markedEnd);
    markedEnd = markIfUnsettled(lanes + 8, load<i32>(lanes, POSITION + 8), markedEnd);
    markedEnd = markIfUnsettled(lanes + 12, load<i32>(lanes, POSITION + 12), markedEnd);
  }
  return markedEnd;
}

@inline function countVisit(row: usize, outcome: usize): void {
  const count = visits + (((row - rows) / rowBytes) << 4) + (<usize>(outcome == row) << 3);
  store<f64>(count, load<f64>(count) + 1);
}

/** Lets the next field act for each marked lane, and again for those that stay marked, until none is left. */
function settleLanes<T>(markedEnd: usize): void {
  const last = lastField;
  for (let isFirstPass = true; markedEnd != desk; isFirstPass = false) {
    const passEnd = markedEnd;
    markedEnd = desk;
    for (let at = desk; at < passEnd; at += 4) {
      const lane = load<usize>(at, MARKED);
      const from = load<i32>(lane, FROM);
      const aim = from + load<i32>(lane, ROLL);
      // Selects, because the reason for a mark is a coin toss. Staying put is the idle row with `from` kept.
      const byRoll = <i32>isFirstPass & <i32>(aim >= last);
      const field = select(landingField(aim), load<i32>(lane, POSITION) & ~FOLLOW, byRoll);
      const row = rowOf(min<u32>(field, last + 1));
      const outcome = exchangeCards<T>(row, handOf(lane), handOf(lane), handBytes);
      if (visits != 0 && field != STAYS_PUT) countVisit(row, outcome);
      if (field == last) {
        finishGame(lane, 0);
        continue;
      }
      const reached = select(load<i32>(outcome), positionAfterArrow(field, outcome), byRoll);
      markedEnd = moveTo(lane, select(from, reached, field == STAYS_PUT), markedEnd);
    }
  }
}
