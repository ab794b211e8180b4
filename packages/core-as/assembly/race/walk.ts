// Plays one roll on to its end, row by row. It is the slow path of the kernels that read rows.

import { Address, MOST_DRAWS_PER_ROLL, STAYS_PUT } from "../common";
import { fairWord, outcomeOf } from "./dice";
import { handLimit, limitHand } from "./hand-limit";
import { AGAIN, CHANCE, DRAW, DRAW_CARDS, DRAW_LISTS, DRAW_TICKETS, LINK, SKIP, VISIT } from "./layout";
import { endsTurn, exchangeCards, fieldOfEnd, handBytes, rowOf } from "./rows";

/** In place of a field, for a roll that draws too many cards. */
export const ENDLESS_ROLL: i32 = -2;

/** What the latest walk gathered. `rollsAgain` is 1 only if there are no turns to miss. */
export let turnsToMiss: i64 = 0;
export let rollsAgain: i32 = 0;
/** All draws so far. A loop of draws has no bound, so slices count them. */
export let drawCount: i64 = 0;

let draws: usize = 0;
/** A byte for each roll's offset. */
let givesAnother: usize = 0;
let traits: usize = 0;
/** 0 if visits are not counted. */
export let visits: usize = 0;

export function configureWalks(drawTable: Address, anotherByRoll: Address, fieldTraits: Address, visitCounts: Address): void {
  draws = drawTable;
  givesAnother = anotherByRoll;
  traits = fieldTraits;
  visits = visitCounts;
}

@inline export function countDraws(count: usize): void {
  drawCount += <i64>count;
}

@inline export function traitsOf(field: i32): i32 {
  return load<u8>(traits + <usize>field);
}

/** Goes on from a roll's first outcome, whose visit is counted already. Returns the new field or ENDLESS_ROLL. */
@inline export function walk<T>(from: i32, offset: u32, firstOutcome: usize, hand: usize, lane: usize): i32 {
  const mostDraws = drawCount + MOST_DRAWS_PER_ROLL;
  let outcome = firstOutcome;
  let skip: i64 = 0;
  let again = <i32>load<u8>(givesAnother + offset);
  let link: i32;
  while (true) {
    if (handLimit != 0) limitHand<T>(hand);
    skip += <i64>load<u16>(outcome, SKIP);
    again |= <i32>load<u16>(outcome, AGAIN);
    link = load<i32>(outcome, LINK);
    if (link < 0) break;
    if (link >= DRAW) {
      if (++drawCount > mostDraws) break;
      link = drawCard(draws + (<usize>(link - DRAW) << 2), lane);
    }
    outcome = exchangeCards<T>(rowOf(link), hand, hand, handBytes);
    if (visits != 0) countVisit(outcome);
  }
  turnsToMiss = skip;
  rollsAgain = again & <i32>(skip == 0) & ~endsTurn(link);
  const field = fieldOfEnd(link);
  return select(ENDLESS_ROLL, select(from, field, field == STAYS_PUT), link >= 0);
}

@inline export function countVisit(outcome: usize): void {
  const count = visits + (load<usize>(outcome, VISIT) << 3);
  store<i64>(count, load<i64>(count) + 1);
}

function drawCard(draw: usize, lane: usize): i32 {
  const tickets = load<u32>(draw, DRAW_TICKETS);
  const ticket = <u32>((<u64>fairWord(lane + CHANCE, tickets) * tickets) >> 32);
  return outcomeOf(ticket, draw + DRAW_LISTS, load<u32>(draw, DRAW_CARDS));
}
