import { formatCount, InputError, LimitError, quote } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import { type RaceBoard, requireRaceBoard } from "./board.ts";
import { type Draws, drawerOf } from "./draws.ts";
import type { CardCount } from "./effects.ts";
import { isHeld, missesTurn, type PlayerState, playRoll, type RollEvent } from "./rules.ts";

/** How many cards of each skill; a skill with none is left out. */
export type Cards = Readonly<Record<string, number>>;

/** A field that acted during a roll, with the chance cards that were drawn there. */
export interface Landing {
  field: number;
  gained: Cards;
  /** Spent if the check was passed. */
  needed: Cards;
  passed: boolean;
}

/** One roll and all that came of it. */
export interface Turn {
  roll: number;
  from: number;
  to: number;
  /** Empty if the player stayed put; more than one if they were sent on. */
  landings: Landing[];
  /** The hand after the roll. */
  cards: Cards;
  /** The place of each chance card that was drawn and each option that was picked, from 1. */
  draws: number[];
  /** Whether the same player rolls next. */
  again: boolean;
  turnsToMiss: number;
  /** @internal */
  readonly events: readonly RollEvent[];
}

/** Plays one roll of a player who is alone on the board. The hand passed in is unchanged. */
export function playTurn(
  board: RaceBoard,
  from: number,
  roll: number,
  cards: Cards = {},
  draws?: Draws,
): Turn {
  requireRaceBoard(board);
  if (!Number.isInteger(from) || from < 0 || from > board.last) {
    throw new InputError(`there is no field ${quote(from)}: fields run from 0 to ${board.last}`);
  }
  if (typeof cards !== "object" || cards === null || Symbol.iterator in cards) {
    throw new InputError("a hand must be an object with a count for each skill, such as { grass: 2 }");
  }
  for (const [skill, count] of Object.entries(cards))
    requireWhole(`the number of ${quote(skill)} cards`, count, 0);
  const state = { field: from, cards, turnsToMiss: 0 };
  return takeRoll(board, state, [state], roll, draws);
}

/** A `PlayerState` with its cards by name. */
interface NamedState {
  field: number;
  cards: Cards;
  turnsToMiss: number;
}

/** Moves `mover`, and those of `everyone` whom the roll displaces. After an error, all are as they were. */
function takeRoll(
  board: RaceBoard,
  mover: NamedState,
  everyone: readonly NamedState[],
  roll: number,
  draws?: Draws,
): Turn {
  board.dice.requireRoll(roll);
  const from = mover.field;
  // Maps, because a skill may be named "__proto__".
  const held = new Map(Object.entries(mover.cards));
  const hand = Float64Array.from(board.skills, (skill) => held.get(skill) ?? 0);
  const player = { field: from, hand, turnsToMiss: 0 };
  const players = everyone.map((it): PlayerState => (it === mover ? player : { ...it, hand }));
  const events: RollEvent[] = [];
  const cardsNow = (): Cards => {
    for (const [index, skill] of board.skills.entries()) held.set(skill, hand[index]);
    return Object.fromEntries([...held].filter(([, count]) => count > 0));
  };
  const drawer = drawerOf(draws, () => ({ field: player.field, cards: cardsNow() }));
  const why = from === board.last ? "finished" : isHeld(board, player, players) ? "held" : undefined;
  if (why) events.push({ kind: "stays", why });
  const end = why
    ? "next"
    : playRoll(board, player, roll, { players, draw: drawer.draw, observe: (it) => events.push(it) });
  if (end === "endless") {
    throw new LimitError(
      `this roll draws more than the limit of ${formatCount(LIMITS.drawsPerRoll)} chance cards`,
    );
  }
  drawer.requireNoneLeft();

  for (const [at, { field, turnsToMiss }] of players.entries())
    Object.assign(everyone[at], { field, turnsToMiss });
  mover.cards = cardsNow();
  const turn = {
    roll,
    from,
    to: player.field,
    landings: landingsOf(board, events),
    cards: mover.cards,
    draws: events.flatMap((event) => (event.kind === "draws" ? [event.card + 1] : [])),
    again: end === "again",
    turnsToMiss: player.turnsToMiss,
  };
  // Not enumerable, since they hold the board's own effects, which are no part of a result.
  return Object.defineProperty(turn, "events", { value: events }) as Turn;
}

export function namedCards(board: RaceBoard, counts: readonly CardCount[], besides: Cards = {}): Cards {
  const cards = new Map(Object.entries(besides));
  for (const { skill, count } of counts)
    cards.set(board.skills[skill], (cards.get(board.skills[skill]) ?? 0) + count);
  return Object.fromEntries(cards);
}

function landingsOf(board: RaceBoard, events: readonly RollEvent[]): Landing[] {
  const landings: Landing[] = [];
  for (const [at, event] of events.entries()) {
    if (event.kind !== "acts") continue;
    if (at === 0 || events[at - 1].kind === "lands")
      landings.push({ field: event.field, gained: {}, needed: {}, passed: true });
    const landing = landings[landings.length - 1];
    landing.gained = namedCards(board, event.effect.gain, landing.gained);
    landing.needed = namedCards(board, event.effect.need, landing.needed);
    landing.passed &&= event.passed;
  }
  return landings;
}

const EMPTY_HAND: Cards = Object.freeze({});

/** Lets a game move its players, which nobody else may. */
let stateOf: (player: RacePlayer) => NamedState;

/** One player, who begins on the start with no cards. */
export class RacePlayer {
  readonly board: RaceBoard;
  readonly #state: NamedState;

  static {
    stateOf = (player) => player.#state;
  }

  constructor(board: RaceBoard) {
    requireRaceBoard(board);
    this.board = board;
    this.#state = { field: board.start, cards: EMPTY_HAND, turnsToMiss: 0 };
  }

  get field(): number {
    return this.#state.field;
  }

  get cards(): Cards {
    return this.#state.cards;
  }

  get turnsToMiss(): number {
    return this.#state.turnsToMiss;
  }

  get finished(): boolean {
    return this.field === this.board.last;
  }

  /** Plays the player's next roll, as if alone on the board, after any turns that they had to miss. */
  play(roll: number, draws?: Draws): Turn {
    return takeRoll(this.board, this.#state, [this.#state], roll, draws);
  }
}

/** Players who take turns in order, a finished one included. A turn that is missed takes no roll. */
export class RaceGame {
  readonly players: readonly RacePlayer[];
  readonly #board: RaceBoard;
  /** Empty unless the players meet. */
  readonly #everyone: readonly NamedState[];
  #next = 0;
  #round = 1;
  #winner: number | null = null;
  #stuck = false;

  constructor(board: RaceBoard, players = 1) {
    requireRaceBoard(board);
    requirePlayers(players, board.playersMeet);
    this.players = Array.from({ length: players }, () => new RacePlayer(board));
    this.#board = board;
    this.#everyone = board.playersMeet ? this.players.map(stateOf) : [];
  }

  /** The index of the player who rolls next. */
  get next(): number {
    return this.#next;
  }

  /** The round of the next roll, from 1. */
  get round(): number {
    return this.#round;
  }

  /** The index of the first player to finish. */
  get winner(): number | null {
    return this.#winner;
  }

  /** Whether every player is held, so that nobody will ever roll again. */
  get stuck(): boolean {
    return this.#stuck;
  }

  play(roll: number, draws?: Draws): Turn {
    if (this.#stuck) throw new InputError("every player is held, so nobody can roll and the game never ends");
    const board = this.#board;
    const player = this.players[this.#next];
    const mover = stateOf(player);
    const turn = takeRoll(board, mover, board.playersMeet ? this.#everyone : [mover], roll, draws);
    if (player.finished) this.#winner ??= this.#next;
    if (!turn.again) this.#passTurn();
    return turn;
  }

  #passTurn(): void {
    const [board, everyone] = [this.#board, this.#everyone];
    this.#stuck = board.playersMeet && everyone.every((it) => isHeld(board, it, everyone));
    do {
      this.#next = (this.#next + 1) % this.players.length;
      if (this.#next === 0) this.#round++;
    } while (!this.#stuck && missesTurn(board, stateOf(this.players[this.#next]), everyone));
  }
}

export function requirePlayers(players: number, meet: boolean): void {
  requireWhole("the number of players", players, 1, LIMITS.players);
  if (meet) requireWhole("the number of players who meet", players, 1, LIMITS.meetingPlayers);
}
