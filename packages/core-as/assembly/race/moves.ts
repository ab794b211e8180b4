// Plays one roll of every lane through the graph of moves (layout.ts), from its FROM to its MOVE:
//
//   enter    every lane takes the edge of its place and roll, and is listed if that leads to a check or a draw
//   settle   passes over the two lists take one more edge for each lane, until both are empty
//
// No pass branches on what a lane does. OUTCOME holds each lane's latest edge.

import { Address, MOST_DRAWS_PER_ROLL } from "../common";
import { customDie, diceCount, drawTickets, nextWord, outcomeOf, tickets } from "./dice";
import { groupsEnd, lanesEnd, scratch } from "./lanes";
import {
  CHANCE, CHECK_COUNT, CHECK_MOST, CHECK_REQUIRED, CHECKING, COUNT_COLUMN, DECK_CARDS, DECK_LOOKUP, DECK_TICKETS, DECK_UNFAIR_BELOW,
  DRAWING, EDGE_BYTES, EDGE_CHANGE, EDGE_KEEPS, EDGE_MOVE, EDGE_NEXT, ENTRY_BITS, FIRST_EDGE, FROM, LONG_SKIP, LONG_SKIP_MARK, MOVE, MOVE_SKIP,
  MOVE_SKIP_SHIFT, OUTCOME, QUEUE, QUEUE_STRIDE, ROLL, SEAT, VECTOR,
} from "./layout";
import { rollDice } from "./rolls";
import { countDraws, visits } from "./walk";
import { players } from "./whole-games";

export let startPlace: i32 = 0;
export let firstStuck: i32 = 0;
export let firstWaiting: i32 = 0;
export let givenUp: i32 = 0;
export let goal: i32 = 0;
export let counts: usize = 0;
export let countsEnd: usize = 0;
/** Whether any player may have a long skip. */
export let hasLongSkips: bool = false;

let entries: usize = 0;
let bytesPerWay: usize = 0;
/** For each byte, the numbers of its set bits as eight bytes. */
let setBits: usize = 0;
let hasChecks: bool = false;
let checkingEnd: usize = 0;
let drawingEnd: usize = 0;

export function configureMoves(
  graph: Address, bitLists: Address, places: usize, start: i32, stuckFrom: i32, waitingFrom: i32, last: i32, countColumns: usize,
  checks: bool,
): void {
  entries = graph;
  hasChecks = checks;
  setBits = bitLists;
  bytesPerWay = places << ENTRY_BITS;
  startPlace = start;
  firstStuck = stuckFrom;
  firstWaiting = waitingFrom;
  givenUp = last - 1;
  goal = last;
  counts = scratch + QUEUE + <usize>players * QUEUE_STRIDE;
  countsEnd = counts + countColumns * COUNT_COLUMN;
  hasLongSkips = false;
}

@inline export function noteLongSkips(any: bool): void {
  hasLongSkips = any;
}

/** T is the type of a seat. No check is left before a pass of draws, so those passes count each roll's draws. */
export function playRolls<T>(): void {
  enterLanes();
  takeEntries();
  for (let draws = 0; ; draws++) {
    while (checkingEnd != scratch) {
      if (visits != 0) countListedEdges(CHECKING, checkingEnd);
      passChecks<T>();
    }
    if (drawingEnd == scratch) break;
    if (draws == MOST_DRAWS_PER_ROLL) {
      for (let at = scratch; at < drawingEnd; at++) store<i32>(laneOf(load<u8>(at, DRAWING)), givenUp, MOVE);
      break;
    }
    if (visits != 0) countListedEdges(DRAWING, drawingEnd);
    countDraws(drawingEnd - scratch);
    passDraws<T>();
  }
  if (visits != 0) countLastEdges();
}

@inline export function laneOf(number: usize): usize {
  return scratch + (number << 2);
}

function enterLanes(): void {
  if (diceCount == 1 && customDie == 0) return enter(true);
  rollDice(entries, bytesPerWay);
  enter(false);
}

/** Gives every lane its entry, as its OUTCOME. The usual die is rolled on the way. */
@inline function enter(rollsOneDie: bool): void {
  const faces = i32x4.splat(tickets);
  const first = i32x4.splat(<i32>entries);
  const stride = i32x4.splat(<i32>bytesPerWay);
  const end = groupsEnd();
  let lanes = scratch;
  do {
    const ways = rollsOneDie ? i32x4.add(first, i32x4.mul(drawTickets(lanes, faces), stride)) : v128.load(lanes, ROLL);
    v128.store(lanes, i32x4.add(ways, i32x4.shl(v128.load(lanes, FROM), ENTRY_BITS)), OUTCOME);
  } while ((lanes += VECTOR) < end);
}

/** Adds to a list the lanes of eight that have a bit in `mask`, and returns its end. Each byte of `first` numbers the first. */
@inline export function listLanes(end: usize, mask: i32, first: u64, lists: usize = setBits): usize {
  store<u64>(end, load<u64>(lists + (<usize>mask << 3)) + first);
  return end + <usize>popcnt(mask);
}

export const NEXT_EIGHT: u64 = 0x0808080808080808;

/** Makes the first move of four lanes. */
@inline function firstMoves(lanes: usize): v128 {
  let moves = v128.load32_zero(load<usize>(lanes, OUTCOME), EDGE_MOVE);
  moves = v128.load32_lane(load<usize>(lanes, OUTCOME + 4), moves, 1, EDGE_MOVE);
  moves = v128.load32_lane(load<usize>(lanes, OUTCOME + 8), moves, 2, EDGE_MOVE);
  moves = v128.load32_lane(load<usize>(lanes, OUTCOME + 12), moves, 3, EDGE_MOVE);
  v128.store(lanes, moves, MOVE);
  return moves;
}

@inline function signsOf(a: v128, b: v128, c: v128, d: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
}

@inline function listSixteen(end: usize, mask: i32, first: u64, lists: usize): usize {
  return listLanes(listLanes(end, mask & 255, first, lists), mask >>> 8, first + NEXT_EIGHT, lists);
}

/** MOVE_DRAWS is the sign bit, and MOVE_CHECKS the next. */
function takeEntries(): void {
  const end = lanesEnd;
  const lists = setBits;
  const mayCheck = hasChecks;
  let checking = scratch + CHECKING;
  let drawing = scratch + DRAWING;
  let first: u64 = 0;
  let lanes = scratch;
  do {
    const a = firstMoves(lanes);
    const b = firstMoves(lanes + VECTOR);
    const c = firstMoves(lanes + 2 * VECTOR);
    const d = firstMoves(lanes + 3 * VECTOR);
    drawing = listSixteen(drawing, signsOf(a, b, c, d), first, lists);
    if (mayCheck) {
      checking = listSixteen(checking, signsOf(i32x4.shl(a, 1), i32x4.shl(b, 1), i32x4.shl(c, 1), i32x4.shl(d, 1)), first, lists);
    }
    first += 2 * NEXT_EIGHT;
  } while ((lanes += 4 * VECTOR) < end);
  checkingEnd = checking - CHECKING;
  drawingEnd = drawing - DRAWING;
}

/** The mover's count in the first of the COUNTS, as an offset from them. */
@inline function moverCount<T>(base: usize, number: usize): usize {
  return <usize>load<T>(base + number * sizeof<T>(), SEAT) * COUNT_COLUMN + (number << 3);
}

function passChecks<T>(): void {
  const base = scratch;
  const hands = counts;
  const end = checkingEnd;
  let checking = base;
  let drawing = drawingEnd;
  let at = base;
  do {
    const number = <usize>load<u8>(at, CHECKING);
    const lane = base + (number << 2);
    const check = load<usize>(load<usize>(lane, OUTCOME), EDGE_NEXT);
    const count = hands + load<usize>(check, CHECK_COUNT) + moverCount<T>(base, number);
    const cards = load<i64>(count);
    const edge = check + <usize>(cards >= <i64>load<u32>(check, CHECK_REQUIRED)) * EDGE_BYTES + FIRST_EDGE;
    store<i64>(count, min(cards + <i64>load<i32>(edge, EDGE_CHANGE), load<i64>(check, CHECK_MOST)));
    const move = takeEdge<T>(lane, edge);
    store<u8>(checking, number, CHECKING);
    store<u8>(drawing, number, DRAWING);
    checking += (move >> 30) & 1;
    drawing += move >> 31;
  } while (++at < end);
  checkingEnd = checking;
  drawingEnd = drawing;
}

function passDraws<T>(): void {
  const base = scratch;
  const end = drawingEnd;
  let checking = base;
  let drawing = base;
  let at = base;
  do {
    const number = <usize>load<u8>(at, DRAWING);
    const lane = base + (number << 2);
    const draw = load<usize>(load<usize>(lane, OUTCOME), EDGE_NEXT);
    const product = <u64>nextWord(lane + CHANCE) * <u64>load<u32>(draw, DECK_TICKETS);
    // An unfair word is followed by another, for the same lane.
    if (<u32>product < load<u32>(draw, DECK_UNFAIR_BELOW)) continue;
    const move = takeEdge<T>(lane, draw + cardOf(draw, <u32>(product >> 32)));
    store<u8>(checking, number, CHECKING);
    store<u8>(drawing, number, DRAWING);
    checking += (move >> 30) & 1;
    drawing += move >> 31;
    at++;
  } while (at < end);
  checkingEnd = checking;
  drawingEnd = drawing;
}

@inline function cardOf(draw: usize, ticket: u32): usize {
  const lookup = load<usize>(draw, DECK_LOOKUP);
  const cards = load<u32>(draw, DECK_CARDS);
  return cards == 0 ? load<u32>(lookup + (<usize>ticket << 2)) : outcomeOf(ticket, lookup, cards);
}

@inline function takeEdge<T>(lane: usize, edge: usize): u32 {
  let move = (load<u32>(lane, MOVE) & load<u32>(edge, EDGE_KEEPS)) + load<u32>(edge, EDGE_MOVE);
  if (move & MOVE_SKIP & -(LONG_SKIP << MOVE_SKIP_SHIFT)) move = shortenSkip<T>(lane, move);
  store<u32>(lane, move, MOVE);
  store<usize>(lane, edge, OUTCOME);
  return move;
}

@inline export function skipOf(move: u32): i32 {
  return <i32>(move & MOVE_SKIP) >> MOVE_SKIP_SHIFT;
}

/** Moves all but LONG_SKIP_MARK of a move's turns to the mover's remainder. The lane still has the move before. */
@inline function shortenSkip<T>(lane: usize, move: u32): u32 {
  const remainder = counts + moverCount<T>(scratch, (lane - scratch) >> 2);
  const before = skipOf(load<u32>(lane, MOVE)) >= LONG_SKIP ? load<i64>(remainder) : 0;
  store<i64>(remainder, before + <i64>(skipOf(move) - LONG_SKIP_MARK));
  hasLongSkips = true;
  return (move & ~MOVE_SKIP) | (LONG_SKIP_MARK << MOVE_SKIP_SHIFT);
}

/** Visits have an i64 for every eight bytes of the graph. An edge is counted when a lane leaves it. */
@inline function countEdge(lane: usize, distance: usize): void {
  const count = load<usize>(lane, OUTCOME) + distance;
  store<i64>(count, load<i64>(count) + 1);
}

function countListedEdges(list: usize, end: usize): void {
  const distance = visits - entries;
  for (let base = scratch, at = base + list; at < end + list; at++) countEdge(base + (<usize>load<u8>(at) << 2), distance);
}

function countLastEdges(): void {
  const distance = visits - entries;
  for (let lanes = scratch, end = lanesEnd; lanes < end; lanes += 16) {
    countEdge(lanes, distance);
    countEdge(lanes + 4, distance);
    countEdge(lanes + 8, distance);
    countEdge(lanes + 12, distance);
  }
}
