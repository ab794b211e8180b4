// Simulation of one player on any board. Each roll of all lanes has three steps:
//
//   roll     every lane gets its roll (rolls.ts)
//   move     every lane applies the first row of its roll to its hand, without a branch
//   settle   the few lanes whose outcome has no PLAIN_END are played on (walk.ts)
//
// UNSETTLED is negative, so `end >>> 31` counts such a lane without a branch. With the arrow 4 → 9 and checks on
// both, a roll onto 4 that passes links to the row of 9, which settling applies.

import { drawWords, rollsPerWord } from "./dice";
import { balanceReserves, handOf, refillLanes } from "./hands";
import { addTurns, advanceClock, desk, finishGame, lanesEnd, mayPlayOn, park, startSlice, stopOverdueGames } from "./lanes";
import { MARKED, OUTCOME, PLAIN_END, PLAYERS, POSITION, ROLL, STUCK, VECTOR, WAITS } from "./layout";
import { rollDice } from "./rolls";
import { countBytes, exchangeCards, handBytes, lastField, stands } from "./rows";
import { ENDLESS_ROLL, rollsAgain, traitsOf, turnsToMiss, walk } from "./walk";

/** Returns whether games are left. */
export function playCardRounds(rounds: i32): bool {
  if (countBytes == sizeof<i64>()) return playRounds<i64>(rounds);
  balanceReserves();
  return playRounds<i16>(rounds);
}

/** T is the type of a count. */
function playRounds<T>(rounds: i32): bool {
  for (startSlice(); rounds > 0 && mayPlayOn(); rounds--) {
    refillLanes();
    if (lanesEnd == desk) return false;
    drawWords(desk, lanesEnd);
    for (let roll = 0; roll < rollsPerWord; roll++) {
      rollDice(0, sizeof<usize>());
      // The usual hand is one vector, and then the loops over it fold away.
      const markedEnd = handBytes == VECTOR ? moveLanes<T>(VECTOR) : moveLanes<T>(handBytes);
      advanceClock(1);
      settleLanes<T>(markedEnd);
      stopOverdueGames();
    }
  }
  return true;
}

/** Returns the end of the MARKED list. */
@inline function moveLanes<T>(bytes: usize): usize {
  const standTable = stands;
  const parkedStand = <u32>lastField + 1;
  let markedEnd = desk;
  for (let lane = desk, end = lanesEnd, hand = desk + PLAYERS; lane < end; lane += 4, hand += bytes) {
    const from = load<u32>(lane, POSITION);
    const entries = load<usize>(standTable + (<usize>min(from, parkedStand) << 2));
    const outcome = exchangeCards<T>(load<usize>(entries + load<usize>(lane, ROLL)), hand, hand, bytes);
    const to = load<i32>(outcome, PLAIN_END);
    store<i32>(lane, select<i32>(from, to, to < 0), POSITION);
    store<usize>(lane, outcome, OUTCOME);
    store<usize>(markedEnd, lane, MARKED);
    markedEnd += <usize>(to >>> 31) << 2;
  }
  return markedEnd;
}

function settleLanes<T>(markedEnd: usize): void {
  for (let at = desk; at < markedEnd; at += 4) {
    const lane = load<usize>(at, MARKED);
    settleLane<T>(lane, load<u32>(lane, ROLL) >> 2, load<usize>(lane, OUTCOME));
  }
}

/** The clock must count the roll already. */
@inline export function settleLane<T>(lane: usize, offset: u32, outcome: usize): void {
  const field = walk<T>(load<i32>(lane, POSITION), offset, outcome, handOf(lane), lane);
  store<i32>(lane, field, POSITION);
  if (field == lastField) finishGame(lane, 0);
  else if (field == ENDLESS_ROLL || traitsOf(field) & (STUCK | WAITS)) park(lane);
  else addTurns(lane, turnsToMiss - rollsAgain);
}
