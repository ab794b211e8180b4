import { WHERE_MOVER_BEGAN } from "../../constants.ts";
import { StateSet } from "../state-set.ts";
import { hasDraws, hasTurnRules, neededSkills } from "./bounds.ts";
import { endsTurn, fieldOfEnd, type Link, STAYS, type StepTable, type Walker } from "./table.ts";

/** Stands for the goal with any cards and any other players, and has no moves. */
export const FINISHED = 0;
export const FIRST_STATE = 1;

/** A state's phase. From `DRAWING` up, it also tells the step of the draw. */
const TURN_BEGINS = 0;
const ROLLS_AGAIN = 1;
const DRAWING = 2;

/** The clocks that a move from a state advances. */
export const TICKS_ROLL = 1;
export const TICKS_TURN = 2;

/**
 * The states of a game, and the moves between them. Players are listed from the mover on, whatever their seats,
 * which takes as many times fewer states as there are players. One state is loaded at a time:
 *
 *     | mover: cards…, turns to miss, field | next player: the same | … | phase, where the roll began, again |
 */
export class Positions {
  readonly states: StateSet;
  /** The number of words that tell states apart. */
  readonly words: number;
  readonly hasCards: boolean;
  readonly values: Float64Array;
  readonly table: StepTable;
  readonly players: number;
  private readonly walker: Walker;
  private readonly width: number;
  private readonly toMiss: number;
  private readonly field: number;
  private readonly phase: number;
  private readonly origin: number;
  private readonly again: number;
  private readonly hasTurns: boolean;

  constructor(table: StepTable, players: number) {
    this.table = table;
    this.players = players;
    this.toMiss = table.skillCount;
    this.field = this.toMiss + 1;
    this.width = this.field + 1;
    this.phase = players * this.width;
    this.origin = this.phase + 1;
    this.again = this.phase + 2;
    this.values = new Float64Array(this.again + 1);
    this.walker = { hand: this.values, turnsToMiss: 0, again: false };
    this.hasTurns = hasTurnRules(table);

    const skills = neededSkills(table);
    const own = this.hasTurns ? [...skills, this.toMiss] : skills;
    const used = [...own];
    for (let at = this.width; at < this.phase; at += this.width)
      used.push(...[...own, this.field].map((it) => at + it));
    if (hasDraws(table)) used.push(this.phase, this.origin, this.again);
    else if (this.hasTurns) used.push(this.phase);
    this.hasCards = skills.length > 0;
    this.words = used.length + 1;
    this.states = new StateSet(used);
    this.states.add(table.goal, this.values);
    for (let at = this.field; at < this.phase; at += this.width) this.values[at] = table.start;
    this.states.add(table.start, this.values);
  }

  /** The skill whose cards a word of `values` counts, or −1. */
  skillAt(word: number): number {
    return word < this.phase && word % this.width < this.toMiss ? word % this.width : -1;
  }

  /** Returns the mover's field. */
  load(state: number): number {
    this.values[this.toMiss] = 0;
    this.values[this.field] = this.states.read(state, this.values);
    return this.values[this.field];
  }

  /** The step of the loaded state's draw, or a negative number. */
  get draw(): number {
    return this.values[this.phase] - DRAWING;
  }

  get turnsToMiss(): number {
    return this.values[this.toMiss];
  }

  get ticks(): number {
    const { values } = this;
    if (values[this.phase] !== TURN_BEGINS) return values[this.phase] === ROLLS_AGAIN ? TICKS_ROLL : 0;
    return values[this.toMiss] > 0 || this.waitsAlone() ? TICKS_TURN : TICKS_TURN | TICKS_ROLL;
  }

  // Each of these three returns the state that follows the loaded one, and uses it up.

  afterMissing(): number {
    this.values[this.toMiss] = Math.max(this.values[this.toMiss] - 1, 0);
    return this.afterTurn();
  }

  afterRoll(link: Link, givesAnother: boolean, onCheck?: () => void): number {
    return this.after(link, this.values[this.field], givesAnother, onCheck);
  }

  afterCard(link: Link, onCheck?: () => void): number {
    return this.after(link, this.values[this.origin], this.values[this.again] === 1, onCheck);
  }

  private after(link: Link, origin: number, again: boolean, onCheck?: () => void): number {
    const { table, values, walker } = this;
    walker.turnsToMiss = values[this.toMiss];
    walker.again = again;
    const reached = table.follow(link, walker, onCheck);
    const to = reached >= 0 ? table.fields[reached] : reached === STAYS ? origin : fieldOfEnd(reached);
    if (to === table.goal) return FINISHED;
    values[this.field] = to;
    values[this.toMiss] = walker.turnsToMiss;
    if (reached >= 0)
      return this.add(DRAWING + reached, this.phase > this.width ? origin : 0, Number(walker.again));
    const staysThere = to === origin || !table.contested[to] || this.meet(origin, to);
    const rollsAgain = staysThere && walker.again && walker.turnsToMiss === 0 && !endsTurn(reached);
    return rollsAgain && !this.waitsAlone() ? this.add(ROLLS_AGAIN, 0, 0) : this.afterTurn();
  }

  /** Returns false if the mover has to return. */
  private meet(origin: number, to: number): boolean {
    const { values, field, toMiss, width } = this;
    const { moverReturns, othersGoTo } = this.table.meeting;
    for (let other = width; other < this.phase; other += width) {
      if (values[other + field] !== to) continue;
      const moved = moverReturns ? 0 : other;
      values[moved + field] = moverReturns || othersGoTo === WHERE_MOVER_BEGAN ? origin : othersGoTo;
      values[moved + toMiss] = 0;
      if (moverReturns) return false;
    }
    return true;
  }

  private waitsAlone(): boolean {
    const { values, field, width } = this;
    if (!this.table.waits[values[field]]) return false;
    for (let other = width; other < this.phase; other += width)
      if (values[other + field] === values[field]) return false;
    return true;
  }

  private afterTurn(): number {
    const { values, width, phase } = this;
    for (let word = 0; word < width && width < phase; word++) {
      const movers = values[word];
      let at = word;
      for (; at + width < phase; at += width) values[at] = values[at + width];
      values[at] = movers;
    }
    return this.add(TURN_BEGINS, 0, 0);
  }

  private add(phase: number, origin: number, again: number): number {
    const { values } = this;
    values[this.phase] = phase;
    values[this.origin] = origin;
    values[this.again] = again;
    return this.states.add(values[this.field], values);
  }
}
