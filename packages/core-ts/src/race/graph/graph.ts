// A race is one graph of states, and `RaceGraph.forEachMove` is the one place that lists a state's moves. The solver,
// the horizon, the search and the checker all walk it. A state is a node of one of three kinds:
//
//   chance   one of its moves happens, each with its own chance: a roll, a card that is drawn, or a missed turn
//   choice   the player picks the dice or an option of a `choose`, and each option has its own moves. They are one
//            even draw to a walker who names no option. For the shortest game every roll and every card is a pick
//   end      FINISHED, which has no moves
//
//   turn begins ──roll──→ draw ──card──→ rolls again ──roll──→ next player's turn begins ──roll──→ FINISHED
//
// States are numbered as they are met, so the graph may be infinite. list.ts writes out a finite part of it.
import { WHERE_MOVER_BEGAN } from "../../constants.ts";
import type { Dice } from "../dice.ts";
import type { CardCount, Deck } from "../effects.ts";
import type { Lottery } from "../lottery.ts";
import type { PlayerState } from "../rules.ts";
import { hasDraws, hasTurnRules, neededSkills } from "../steps/bounds.ts";
import { endsTurn, fieldOfEnd, type Link, STAYS, type StepTable, type Walker } from "../steps/table.ts";
import { StateSet } from "./state-set.ts";

/** Stands for the goal with any cards and any other players. */
export const FINISHED = 0;
export const FIRST_STATE = 1;

/** What the moves from a state count as: a roll, the beginning of a turn, both or neither. */
export const TICKS_ROLL = 1;
export const TICKS_TURN = 2;

const NO_DRAW = -1;
const AT_RANDOM = -1;

/** What a player picks from: the dice before a roll, or the effects of a `choose`. */
export interface Choice {
  /** Undefined for the dice. */
  readonly deck: Deck | undefined;
  /** Each option's name: its label, "option 2" if it has none, or dice such as "d6". */
  readonly options: readonly string[];
}

export interface GraphOptions {
  /** The players who are followed together. The default is one. */
  players?: number;
  /** The kind of node that rolls and draws are. The default is chance. */
  luck?: "chance" | "choice";
  /** With `false`, states leave out missed turns and rolls again, which do not change a lone player's rolls. */
  countsTurns?: boolean;
  /** For one player of a whole game, who rolls on a field that holds, since others may be there. */
  inCompany?: boolean;
  /** The skills whose cards tell states apart. The default is those that some field needs. */
  skills?: readonly number[];
}

/**
 * `option` is the roll, or the card's place in its deck from 1. A move that is picked has the chance 1.
 * `link` is where the move enters the step table. Returning true skips the state's other moves.
 */
export type MoveVisitor = (option: number, chance: number, link: Link) => boolean;

/**
 * One state is current at a time, in `values`. Players are listed from the mover on: rotating the seats gives the
 * same state, so N players need 1/N of the states.
 *
 *     | mover: cards…, turns to miss, field | next player: the same | … | again | where the roll began |
 */
export class RaceGraph {
  readonly table: StepTable;
  readonly players: number;
  readonly skills: readonly number[];
  readonly values: Float64Array;
  /** The number of words that tell states apart. */
  readonly words: number;
  /** The mover's field in the current state, and the step of the draw that is due, or `NO_DRAW`. */
  field = 0;
  draw = NO_DRAW;
  /** A move leaves its player no more than this many turns to miss, and cards of these skills. */
  mostTurnsToMiss = Infinity;
  readonly mostCards: CardCount[] = [];
  /** Whether that took anything away in the latest call of `target`. */
  wasCut = false;
  private readonly states: StateSet;
  /** The move that is being visited: what it has gathered, where its roll began, and the link that it came to. */
  private readonly walker: Walker;
  private origin = 0;
  private reached: Link = STAYS;
  /** Offsets in `values`. The first two, and `width`, are those of one player. */
  private readonly toMissAt: number;
  private readonly fieldAt: number;
  private readonly width: number;
  /** These two words follow the last player. The first is 1 if the mover has earned another roll. */
  private readonly againAt: number;
  private readonly originAt: number;
  private readonly picksLuck: boolean;
  /** The board's dice, and then each of their options. */
  private readonly dice: RollChances[];
  private readonly choices = new Map<Deck | undefined, Choice>();
  private readonly inCompany: boolean;
  private readonly alikeFrom: number;
  /** Whether a state holds more than one field and hand. */
  private readonly hasTurns: boolean;

  constructor(table: StepTable, options: GraphOptions = {}) {
    const { players = 1, luck = "chance", countsTurns = true, skills = neededSkills(table) } = options;
    this.table = table;
    this.players = players;
    this.skills = skills;
    this.inCompany = options.inCompany ?? false;
    this.toMissAt = table.skillCount;
    this.fieldAt = this.toMissAt + 1;
    this.width = this.fieldAt + 1;
    this.againAt = players * this.width;
    this.originAt = this.againAt + 1;
    this.values = new Float64Array(this.originAt + 1);
    this.walker = { hand: this.values, turnsToMiss: 0, again: false, steps: 0 };
    this.picksLuck = luck === "choice";
    this.dice = [table.dice, ...table.dice.options].map((dice) => chancesOfRolls(dice, this.picksLuck));
    this.alikeFrom = entriesAlikeFrom(table);

    const turnsVary = countsTurns && hasTurnRules(table);
    this.hasTurns = turnsVary || players > 1;
    const own = turnsVary ? [...skills, this.toMissAt] : skills;
    const stored = [...own];
    for (let at = this.width; at < this.againAt; at += this.width)
      stored.push(...[...own, this.fieldAt].map((word) => at + word));
    if (turnsVary) stored.push(this.againAt);
    if (players > 1 && hasDraws(table)) stored.push(this.originAt);
    this.words = stored.length + 1;
    this.states = new StateSet(stored);
    this.states.add(table.goal, this.values);
    for (let at = this.fieldAt; at < this.againAt; at += this.width) this.values[at] = table.start;
    this.field = table.start;
    this.states.add(table.start, this.values);
  }

  /** The states that have a number so far, `FINISHED` included. */
  get size(): number {
    return this.states.size;
  }

  /** The steps that all moves so far have taken. */
  get stepsTaken(): number {
    return this.walker.steps;
  }

  get turnsToMiss(): number {
    return this.values[this.toMissAt];
  }

  get ticks(): number {
    if (this.draw >= 0) return 0;
    if (this.values[this.againAt] === 1) return TICKS_ROLL;
    return this.turnsToMiss > 0 || this.waitsAlone() ? TICKS_TURN : TICKS_TURN | TICKS_ROLL;
  }

  /** Whether the mover has earned another roll. */
  get again(): boolean {
    return this.values[this.againAt] === 1;
  }

  /** What the mover picks in the current state, if anything. One list of options always gives the same object. */
  get choice(): Choice | undefined {
    const { table, choices, draw } = this;
    const deck = table.choices.get(draw);
    if (!deck && !(table.dice.options.length > 0 && this.ticks & TICKS_ROLL)) return undefined;
    if (!choices.has(deck)) choices.set(deck, { deck, options: optionNames(deck, table.dice) });
    return choices.get(deck);
  }

  /** The skill whose cards a word of `values` counts, or −1. */
  skillAt(word: number): number {
    return word < this.againAt && word % this.width < this.toMissAt ? word % this.width : -1;
  }

  /** Makes a state the current one. */
  load(state: number): void {
    const { table, values } = this;
    const place = this.states.read(state, values);
    this.draw = Math.max(place - table.size, NO_DRAW);
    this.field = this.draw < 0 ? place : table.fields[this.draw];
  }

  /**
   * Visits the moves of a state, rolls in rising order. During a visit, `field`, `draw` and the mover's cards tell
   * where the move has led. The visitor may prune it or change those cards, and otherwise calls `target`.
   *
   * In a state with a `choice`, `pick` is the place of an option from 0, whose moves' chances then add up to 1.
   */
  forEachMove(state: number, visit: MoveVisitor, pick = AT_RANDOM): void {
    const { table, states, values, picksLuck } = this;
    this.load(state);
    const { field, draw, turnsToMiss } = this;
    this.origin = draw < 0 ? field : values[this.originAt] | 0;
    if (draw >= 0) {
      const { chances } = table.draws[draw] as Lottery;
      const again = values[this.againAt] === 1;
      const isPicked = pick !== AT_RANDOM;
      for (let card = isPicked ? pick : 0; card < chances.length; card++) {
        const link = table.link(draw, card);
        states.read(state, values);
        this.follow(link, turnsToMiss, again);
        if (visit(card + 1, picksLuck || isPicked ? 1 : chances[card], link) || isPicked) return;
      }
    } else if (this.ticks & TICKS_ROLL) {
      const { leastRoll, entries, givesAnother } = table;
      const { rolls, of, from } = this.dice[pick + 1];
      const row = table.rowOf[field];
      const alikeFrom = row < table.sharedEntries ? this.alikeFrom : entries.length;
      for (let at = 0, isLast = false; at < rolls.length && !isLast; at++) {
        const offset = rolls[at] - leastRoll;
        const link = entries[row + offset];
        isLast = row + offset >= alikeFrom;
        // Picking a roll that stays put only makes a game longer.
        if (picksLuck && link === STAYS) continue;
        if (at > 0) states.read(state, values);
        this.follow(link, 0, givesAnother[offset] === 1);
        if (visit(rolls[at], picksLuck ? 1 : (isLast ? from : of)[at], link)) return;
      }
    } else {
      this.follow(STAYS, Math.max(turnsToMiss - 1, 0), false);
      visit(0, 1, STAYS);
    }
  }

  /** Completes the move that is being visited, and returns the number of its state, which becomes the current one. */
  target(): number {
    const { table, values, field, draw } = this;
    this.wasCut = false;
    if (field === table.goal) return FINISHED;
    this.cutPiles();
    if (this.hasTurns) this.applyTurnRules();
    // A draw's step tells its field too, so the two share a word.
    return this.states.add(draw < 0 ? this.field : table.size + draw, values);
  }

  /** The state of a lone player who has the cards of `state`, and begins a turn on `field` with none to miss. */
  placed(state: number, field: number): number {
    this.load(state);
    this.values[this.toMissAt] = this.values[this.againAt] = 0;
    return this.states.add(field, this.values);
  }

  /** The state of a lone player who begins a turn like this, with the piles cut. */
  stateOf({ field, hand, turnsToMiss }: PlayerState): number {
    const { values, walker } = this;
    values.fill(0).set(hand);
    walker.turnsToMiss = turnsToMiss;
    this.cutPiles();
    values[this.toMissAt] = walker.turnsToMiss;
    return this.states.add(field, values);
  }

  private cutPiles(): void {
    const { values, walker, mostCards } = this;
    for (let at = 0; at < mostCards.length; at++) {
      const { skill, count } = mostCards[at];
      if (values[skill] <= count) continue;
      values[skill] = count;
      this.wasCut = true;
    }
    if (walker.turnsToMiss <= this.mostTurnsToMiss) return;
    walker.turnsToMiss = this.mostTurnsToMiss;
    this.wasCut = true;
  }

  private applyTurnRules(): void {
    const { table, values, walker, field, draw, origin } = this;
    values[this.fieldAt] = field;
    values[this.toMissAt] = walker.turnsToMiss;
    values[this.againAt] = Number(walker.again);
    values[this.originAt] = draw < 0 ? 0 : origin;
    if (draw >= 0) return;
    const staysThere = field === origin || !table.contested[field] || this.meet(origin, field);
    const rollsAgain = staysThere && walker.again && walker.turnsToMiss === 0 && !endsTurn(this.reached);
    if (!rollsAgain || this.waitsAlone()) this.passTurn();
  }

  /** Takes the mover from `link` up to a draw or the end of the roll. */
  private follow(link: Link, turnsToMiss: number, again: boolean): void {
    const { table, walker } = this;
    walker.turnsToMiss = turnsToMiss;
    walker.again = again;
    const reached = table.follow(link, walker);
    this.reached = reached;
    this.draw = reached >= 0 ? reached : NO_DRAW;
    this.field = reached >= 0 ? table.fields[reached] : reached === STAYS ? this.origin : fieldOfEnd(reached);
  }

  /** Returns false if the mover has to return. */
  private meet(origin: number, to: number): boolean {
    const { values, fieldAt, toMissAt, width } = this;
    const { moverReturns, othersGoTo } = this.table.meeting;
    for (let other = width; other < this.againAt; other += width) {
      if (values[other + fieldAt] !== to) continue;
      const moved = moverReturns ? 0 : other;
      values[moved + fieldAt] = moverReturns || othersGoTo === WHERE_MOVER_BEGAN ? origin : othersGoTo;
      values[moved + toMissAt] = 0;
      if (moverReturns) return false;
    }
    return true;
  }

  private waitsAlone(): boolean {
    const { values, field, width } = this;
    if (!this.table.waits[field] || this.inCompany) return false;
    for (let other = width; other < this.againAt; other += width)
      if (values[other + this.fieldAt] === field) return false;
    return true;
  }

  /** Sends the mover to the back of the line. */
  private passTurn(): void {
    const { values, width, againAt } = this;
    values[againAt] = 0;
    if (this.players === 1) return;
    for (let word = 0; word < width; word++) {
      const movers = values[word];
      let at = word;
      for (; at + width < againAt; at += width) values[at] = values[at + width];
      values[at] = movers;
    }
    this.field = values[this.fieldAt] | 0;
  }
}

function optionNames(deck: Deck | undefined, dice: Dice): string[] {
  const names = deck ? deck.cards.map(({ label }) => label) : dice.options.map(({ name }) => name);
  return names.map((name, at) => {
    if (!name) return `option ${at + 1}`;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (option ${at + 1})`;
  });
}

/** For each roll its chance, and that of it or a higher one. They are left empty where rolls are picked. */
interface RollChances {
  rolls: readonly number[];
  of: number[];
  from: number[];
}

function chancesOfRolls(dice: Dice, arePicked: boolean): RollChances {
  const of = arePicked ? [] : dice.probabilities();
  const from = [...of];
  for (let at = of.length - 2; at >= 0; at--) from[at] += from[at + 1];
  return { rolls: dice.rolls, of, from };
}

/** From this shared entry on all rolls do the same, and are one move. Large dice overshoot with most of theirs. */
function entriesAlikeFrom({ entries, sharedEntries, givesAnother }: StepTable): number {
  if (givesAnother.includes(1)) return sharedEntries;
  let first = sharedEntries - 1;
  while (first > 0 && entries[first - 1] === entries[first]) first--;
  return first;
}
