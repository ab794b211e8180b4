// Simulation of players who meet, on any board: one game at a time, with the first lane's streams. At PLAYERS:
//
//   | each player's field, i32 | their turns to miss, i64 | their hands, with counts of i64 |

import { NOWHERE_ELSE, WHERE_MOVER_BEGAN } from "../common";
import { diceCount, drawsPerWord, fairWord, customDie, customOffset, tickets, wordRange } from "./dice";
import { countEndedGame, scratch, maxRolls, mayPlayOn, recordGame, seedNextGame, startSlice } from "./lanes";
import { CONTESTED, DICE, ENDLESS_TURN, PLAYERS, STUCK, WAITS } from "./layout";
import { exchangeCards, firstRow, handBytes, lastField, startField } from "./rows";
import { countVisit, ENDLESS_ROLL, rollsAgain, traitsOf, turnsToMiss, visits, walk } from "./walk";

export let players: i32 = 0;
/** As in the step table's `meeting`. For games in step, a field is given as its place. */
export let moverReturns: bool = false;
export let othersGoTo: i32 = NOWHERE_ELSE;

let isPlaying: bool = false;
let seat: i32 = 0;
let rolls: i64 = 0;
/** The turns that are over. */
let turns: i64 = 0;
let meetings: i64 = 0;
/** The latest turns in a row whose player was stuck or waited alone. */
let idleTurns: i32 = 0;
let fraction: u32 = 0;
let drawsLeft: i32 = 0;

export function configureWholeGames(playerCount: i32, returns: bool, displacedTo: i32): void {
  players = playerCount;
  moverReturns = returns;
  othersGoTo = displacedTo;
}

@inline function fieldAt(player: i32): usize {
  return scratch + PLAYERS + (<usize>player << 2);
}

@inline function skipAt(player: i32): usize {
  return fieldAt(players) + (<usize>player << 3);
}

@inline function handAt(player: i32): usize {
  return skipAt(players) + <usize>player * handBytes;
}

/** Plays so many rolls and missed turns, and returns whether games are left. */
export function playWholeGames(iterations: i32): bool {
  for (startSlice(); iterations > 0 && mayPlayOn(); iterations--) {
    if (!isPlaying && !startGame()) return false;
    isPlaying = playOn();
    if (!isPlaying) countEndedGame();
  }
  return true;
}

function startGame(): bool {
  for (let player = 0; player < players; player++) store<i32>(fieldAt(player), startField);
  for (let at = skipAt(0), end = handAt(players); at < end; at += 8) store<i64>(at, 0);
  rolls = turns = meetings = 0;
  seat = idleTurns = drawsLeft = 0;
  return seedNextGame(scratch);
}

@inline function rollOffset(): u32 {
  let offset: u32 = 0;
  for (let die = 0; die < diceCount; die++, drawsLeft--) {
    if (drawsLeft == 0) {
      fraction = fairWord(scratch + DICE, wordRange);
      drawsLeft = drawsPerWord;
    }
    offset += <u32>((<u64>fraction * tickets) >> 32);
    fraction *= tickets;
  }
  return customDie ? customOffset(offset) : offset;
}

@inline function countOn(field: i32): i32 {
  let count = 0;
  for (let at = fieldAt(0), end = fieldAt(players); at < end; at += 4) count += <i32>(load<i32>(at) == field);
  return count;
}

@inline function waitsAlone(field: i32): bool {
  return (traitsOf(field) & WAITS) != 0 && countOn(field) == 1;
}

/** Returns whether the game goes on. */
@inline function playOn(): bool {
  const offset = rollOffset();
  const from = load<i32>(fieldAt(seat));
  const toMiss = load<i64>(skipAt(seat));
  const isHeld = waitsAlone(from);
  const isIdle = isHeld || (traitsOf(from) & STUCK) != 0;
  if (!isIdle) idleTurns = 0;
  if (toMiss > 0 || isHeld) store<i64>(skipAt(seat), max(toMiss - 1, 0));
  else if (traitsOf(from) & ENDLESS_TURN) return false;
  else {
    const hand = handAt(seat);
    const outcome = exchangeCards<i64>(firstRow(from, offset), hand, hand, handBytes);
    if (visits != 0) countVisit(outcome);
    const to = walk<i64>(from, offset, outcome, hand, scratch);
    rolls++;
    if (to == lastField) recordGame(rolls, turns + 1, meetings);
    if (to == lastField || to == ENDLESS_ROLL || rolls == maxRolls) return false;
    if (moveTo(from, to) && rollsAgain && !waitsAlone(to)) return true;
  }
  turns++;
  seat = select(0, seat + 1, seat + 1 == players);
  idleTurns += <i32>isIdle;
  return idleTurns < players;
}

/** Returns false if the mover has to return. */
@inline function moveTo(from: i32, to: i32): bool {
  if (to != from && traitsOf(to) & CONTESTED && countOn(to) > 0) {
    meetings++;
    if (moverReturns) return false;
    for (let other = 0; other < players; other++) {
      if (load<i32>(fieldAt(other)) != to) continue;
      store<i32>(fieldAt(other), select(from, othersGoTo, othersGoTo == WHERE_MOVER_BEGAN));
      store<i64>(skipAt(other), 0);
    }
  }
  store<i32>(fieldAt(seat), to);
  store<i64>(skipAt(seat), turnsToMiss);
  return true;
}
