// The rules of a race game, as the reference engine plays them. steps/compile.ts turns the same into a table.
import { MOST_DRAWS_PER_ROLL, STAYS_PUT } from "../constants.ts";
import type { RaceBoard } from "./board.ts";
import {
  type CardCount,
  type Change,
  type Deck,
  deckOf,
  type Effect,
  NO_ARROW,
  NO_CARDS,
} from "./effects.ts";

/** The number of cards of each of the board's skills. */
export type Hand = Float64Array;

export interface PlayerState {
  field: number;
  hand: Hand;
  turnsToMiss: number;
}

/** What happens in a roll, for counting visits and for telling the game. */
export type RollEvent =
  | { kind: "stays"; why: "finished" | "held" | "leaveOn" | "zero" | "overshoot" }
  | { kind: "lands"; field: number; by: "roll" | "arrow" | "move"; bounces: boolean; isStopped: boolean }
  /** An effect acts: that of the field, of `onRoll`, of `else` or of a card. The hand limit has `dropped` cards. */
  | { kind: "acts"; field: number; effect: Effect; passed: boolean; dropped: readonly CardCount[] }
  /** A chance card, or the option that is picked. */
  | { kind: "draws"; deck: Deck; card: number }
  | { kind: "blocked"; field: number }
  | { kind: "displaces"; player: number; to: number };

/** What a roll needs besides the board. */
export interface RollContext {
  /** Everyone in the game, the mover too. */
  players: readonly PlayerState[];
  /** The place of the card that is drawn or the option that is picked, from 0. */
  draw(deck: Deck): number;
  /** Hears of each roll that ends in a bump, a swap or a block. */
  onMeeting?(): void;
  observe?: ((event: RollEvent) => void) | undefined;
}

/** `endless`: the roll drew more cards than one may. */
export type RollEnd = "again" | "next" | "endless";

/** How much of a move of `by` fields is made before a `stop` ends it. */
export function upToStop(board: RaceBoard, from: number, by: number): number {
  const { nextStops } = board;
  return nextStops?.[from] ? Math.min(by, nextStops[from] - from) : by;
}

/** The field that a move of `by` fields lands on, or `STAYS_PUT`, if no `stop` is in its way. */
export function landingField(board: RaceBoard, from: number, by: number): number {
  const { last, start, overshoot } = board;
  const excess = from + by - last;
  if (excess <= 0) return by < 0 ? Math.max(start, from + by) : from + by;
  if (overshoot === "stay") return STAYS_PUT;
  return overshoot === "win" ? last : Math.max(start, last - excess);
}

export function bounces(board: RaceBoard, from: number, by: number): boolean {
  return from + by > board.last && board.overshoot === "bounce";
}

/** How far an effect's `move` goes. */
export function lengthOfMove(move: number | "repeat", roll: number, hasBounced: boolean): number {
  return move !== "repeat" ? move : hasBounced ? -Math.abs(roll) : roll;
}

type Placed = Omit<PlayerState, "hand">;

export function isHeld(board: RaceBoard, player: Placed, players: readonly Placed[]): boolean {
  return board.playersMeet && board.fields[player.field].hold && !hasCompany(player, players);
}

function hasCompany(player: Placed, players: readonly Placed[]): boolean {
  return players.some((other) => other.field === player.field && other !== player);
}

/** Begins a player's turn, and tells whether they miss it. */
export function missesTurn(board: RaceBoard, player: Placed, players: readonly Placed[]): boolean {
  if (player.turnsToMiss === 0) return isHeld(board, player, players);
  player.turnsToMiss--;
  return true;
}

/** Plays one roll of a player who is free to move, and tells who rolls next. */
export function playRoll(board: RaceBoard, player: PlayerState, roll: number, context: RollContext): RollEnd {
  const from = player.field;
  const end = move(board, player, roll, context);
  if (end === "endless") return end;
  if (player.field === board.last) {
    player.turnsToMiss = 0;
    return "next";
  }
  if (board.playersMeet && meet(board, player, from, context) === "blocked") return "next";
  return end === "again" && player.turnsToMiss === 0 && !isHeld(board, player, context.players)
    ? end
    : "next";
}

function move(board: RaceBoard, player: PlayerState, roll: number, context: RollContext): RollEnd {
  const { observe } = context;
  const { leaveOn, onRoll } = board.fields[player.field];
  let again = board.againOn.size > 0 && board.againOn.has(roll);
  let hasBounced = false;
  let effect = onRoll?.get(roll);
  if (!effect) {
    const isKept = leaveOn !== undefined && !leaveOn.has(roll);
    const by = upToStop(board, player.field, roll);
    const to = isKept || roll === 0 ? STAYS_PUT : landingField(board, player.field, by);
    if (to === STAYS_PUT) {
      observe?.({ kind: "stays", why: isKept ? "leaveOn" : roll === 0 ? "zero" : "overshoot" });
      return again ? "again" : "next";
    }
    hasBounced = bounces(board, player.field, by);
    observe?.({ kind: "lands", field: to, by: "roll", bounces: hasBounced, isStopped: by < roll });
    player.field = to;
    effect = board.fields[to];
  }
  for (let maySendOn = true, draws = 0; ; ) {
    const dropped =
      observe && board.handLimit < Infinity ? surplusOf(effect.gain, player.hand, board.handLimit) : NO_CARDS;
    const passed = exchangeCards(effect, player.hand, board.handLimit);
    observe?.({ kind: "acts", field: player.field, effect, passed, dropped });
    if (!passed && effect.else) {
      effect = effect.else;
      continue;
    }
    if (!passed) {
      player.field = board.start;
      return "next";
    }
    player.turnsToMiss += effect.skip;
    again ||= effect.again;
    const deck = deckOf(effect);
    if (deck) {
      if (++draws > MOST_DRAWS_PER_ROLL) return "endless";
      const card = context.draw(deck);
      observe?.({ kind: "draws", deck, card });
      effect = deck.cards[card];
      continue;
    }
    if (!maySendOn || (effect.arrow === NO_ARROW && effect.move === undefined)) break;
    const isArrow: boolean = effect.move === undefined;
    const length = lengthOfMove(effect.move ?? 0, roll, hasBounced);
    const by = upToStop(board, player.field, length);
    const to: number = isArrow ? effect.arrow : landingField(board, player.field, by);
    if (to === STAYS_PUT) {
      observe?.({ kind: "stays", why: "overshoot" });
      break;
    }
    const bouncesNow = bounces(board, player.field, by);
    observe?.({
      kind: "lands",
      field: to,
      by: isArrow ? "arrow" : "move",
      bounces: bouncesNow,
      isStopped: by < length,
    });
    hasBounced ||= bouncesNow;
    maySendOn = board.chainArrows;
    player.field = to;
    effect = board.fields[to];
  }
  return again ? "again" : "next";
}

function surplusOf(gain: readonly CardCount[], hand: Hand, handLimit: number): CardCount[] {
  return gain
    .map(({ skill, count }) => ({ skill, count: hand[skill] + count - handLimit }))
    .filter(({ count }) => count > 0);
}

/** Takes the `gain` up to the hand limit, and then spends the `need` if the hand holds all of it. */
export function exchangeCards({ gain, need }: Change, hand: Hand, handLimit: number): boolean {
  for (let at = 0; at < gain.length; at++) {
    const held = hand[gain[at].skill] + gain[at].count;
    hand[gain[at].skill] = Math.min(held, handLimit);
  }
  for (let at = 0; at < need.length; at++) if (hand[need[at].skill] < need[at].count) return false;
  for (let at = 0; at < need.length; at++) hand[need[at].skill] -= need[at].count;
  return true;
}

function meet(
  board: RaceBoard,
  player: PlayerState,
  from: number,
  context: RollContext,
): "blocked" | undefined {
  const { occupied, start } = board;
  const { players, observe } = context;
  const { field } = player;
  if (occupied === "share" || field === from || board.fields[field].hold || !hasCompany(player, players))
    return;
  if (occupied === "bump" && field === start) return;
  context.onMeeting?.();
  if (occupied === "block") {
    observe?.({ kind: "blocked", field });
    player.field = from;
    player.turnsToMiss = 0;
    return "blocked";
  }
  for (const [seat, other] of players.entries()) {
    if (other === player || other.field !== field) continue;
    other.field = occupied === "swap" ? from : start;
    other.turnsToMiss = 0;
    observe?.({ kind: "displaces", player: seat, to: other.field });
  }
  return;
}
