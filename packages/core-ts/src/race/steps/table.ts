import { NOWHERE_ELSE } from "../../constants.ts";
import type { RaceBoard } from "../board.ts";
import type { Dice } from "../dice.ts";
import { type Change, changesNothing, type Deck } from "../effects.ts";
import type { Lottery } from "../lottery.ts";
import { exchangeCards, type Hand } from "../rules.ts";

/** A step's number or, if negative, the end of the roll. */
export type Link = number;

/** The end of a roll that moves nobody. */
export const STAYS: Link = -1;

/** The end of a roll on a field. With `endsTurn`, the player does not roll again whatever came before. */
export function restOn(field: number, endsTurn = false): Link {
  return ~(2 * (field + 1) + Number(endsTurn));
}

/** For `STAYS`, this is `STAYS_PUT`. */
export function fieldOfEnd(end: Link): number {
  return (~end >> 1) - 1;
}

export function endsTurn(end: Link): boolean {
  return (~end & 1) === 1;
}

/** What happens when a roll moves a player onto a contested field where others stand. */
export interface Meeting {
  /** The mover returns, with no turns to miss, and the turn ends. */
  moverReturns: boolean;
  /** A field, `WHERE_MOVER_BEGAN` or `NOWHERE_ELSE`. Those who are moved have no turns to miss. */
  othersGoTo: number;
}

/** What a roll gathers on its way through the steps. */
export interface Walker {
  hand: Hand;
  turnsToMiss: number;
  again: boolean;
  /** The steps that it has taken, as a measure of work. */
  steps: number;
}

/**
 * All that a roll can do on one board, with no rule left to interpret. The kernels and the graph of states read
 * this and know no rule by name. Only play by hand and the reference simulation use rules.ts instead.
 *
 *     definition ─→ RaceBoard ─→ compile.ts ─→ StepTable
 *
 *     field, roll ─→ entry ─→ step ─→ step ─→ … ─→ end       step: a change, with a link for passing its check
 *                               └──→ end                            and one for failing; or a draw, with one a card
 *
 * A choice is a draw among equal cards, unless whoever reads the table looks in `choices` and picks.
 * Most fields share one row of entries, shifted by the field, so that a long track with large dice stays small.
 * A field gets a row of its own where the roll itself matters. Step number f is the plain landing on field f.
 */
export class StepTable {
  readonly size: number;
  readonly start: number;
  readonly goal: number;
  readonly dice: Dice;
  readonly skillCount: number;
  /** No count is above this after a step. Where that is finite, no step both gives and needs one skill. */
  readonly handLimit: number;
  /** A roll's offset is how far it is above the least roll. `span` is the number of offsets. */
  readonly leastRoll: number;
  readonly span: number;
  /** By offset, whether the roll gives another. */
  readonly givesAnother: Uint8Array;

  /** By field: where its entries begin. The shared row comes first, and there that is the field's number. */
  readonly rowOf: Int32Array;
  entries = new Int32Array(0);
  sharedEntries = 0;
  /** The fields that have a row of their own, in the order of those rows. */
  readonly ownRows: number[] = [];
  /** By field: a player who is alone there misses the turn. */
  readonly waits: Uint8Array;
  readonly contested: Uint8Array;
  meeting: Meeting = { moverReturns: false, othersGoTo: NOWHERE_ELSE };

  /** By step: where it acts, whether it is the first on that field, and what it changes or draws. */
  readonly fields: number[];
  readonly lands: boolean[];
  readonly changes: Change[];
  readonly draws: (Lottery | undefined)[];
  /** The draws in which the player picks, by step. */
  readonly choices = new Map<number, Deck>();
  /** The links of step s are those from `firstLink[s]` up to `firstLink[s + 1]`. */
  readonly firstLink: number[] = [0];
  readonly links: Link[] = [];

  /** Whether a roll acts only through the field that it lands on, and alike however it got there. Tuning relies on it. */
  landsAlike = true;

  /** Every step after all that it links to, as far as loops allow. */
  targetsFirst = new Int32Array(0);
  /** Whether a roll can come to the same step twice, which takes a draw or a failed check. */
  hasLoops = false;
  /** By step: itself, or if it does nothing, the first link after it that does. */
  private shortcuts = new Int32Array(0);

  /** @internal */
  constructor(board: Pick<RaceBoard, "size" | "start" | "dice" | "skills" | "fields" | "handLimit">) {
    const { size, dice } = board;
    this.size = size;
    this.start = board.start;
    this.goal = size - 1;
    this.dice = dice;
    this.skillCount = board.skills.length;
    this.handLimit = board.handLimit;
    this.leastRoll = dice.rolls[0];
    this.span = dice.rolls[dice.rolls.length - 1] - this.leastRoll + 1;
    this.givesAnother = new Uint8Array(this.span);
    this.fields = board.fields.map((_, field) => field);
    this.lands = new Array<boolean>(size).fill(true);
    this.changes = board.fields.slice();
    this.draws = new Array<undefined>(size).fill(undefined);
    this.rowOf = new Int32Array(size);
    this.waits = new Uint8Array(size);
    this.contested = new Uint8Array(size);
  }

  get count(): number {
    return this.changes.length;
  }

  entry(field: number, roll: number): Link {
    return this.entries[this.rowOf[field] + roll - this.leastRoll];
  }

  /** Link 0 is for passing and link 1 for failing, and in a draw each card has one. */
  link(step: number, index: number): Link {
    return this.links[this.firstLink[step] + index];
  }

  pastIdleSteps(link: Link): Link {
    return link < 0 ? link : this.shortcuts[link];
  }

  /** Takes the steps from `link` on, and returns the end or the draw that it comes to. */
  follow(link: Link, walker: Walker, onCheck?: (passed: boolean) => void): Link {
    let at = this.pastIdleSteps(link);
    while (at >= 0 && !this.draws[at]) {
      const change = this.changes[at];
      const passed = exchangeCards(change, walker.hand, this.handLimit);
      onCheck?.(passed);
      walker.steps++;
      if (passed) {
        walker.turnsToMiss += change.skip;
        walker.again ||= change.again;
      }
      at = this.pastIdleSteps(this.link(at, passed ? 0 : 1));
    }
    return at;
  }

  /** Call it once all steps are in. No loop may be of idle steps alone, which the compiler checks. */
  finish(): void {
    const { count, firstLink, links } = this;
    const [OPEN, PLACED] = [1, 2];
    const marks = new Uint8Array(count);
    const nextLink = new Int32Array(firstLink);
    const path: number[] = [];
    this.targetsFirst = new Int32Array(count);
    this.shortcuts = new Int32Array(count);
    for (let origin = 0, placed = 0; origin < count; origin++) {
      if (marks[origin] === 0) path.push(origin);
      while (path.length > 0) {
        const step = path[path.length - 1];
        marks[step] = OPEN;
        if (nextLink[step] < firstLink[step + 1]) {
          const next = links[nextLink[step]++];
          if (next >= 0 && marks[next] === 0) path.push(next);
          else if (next >= 0 && marks[next] === OPEN) this.hasLoops = true;
          continue;
        }
        const next = links[firstLink[step]];
        const isIdle = !this.draws[step] && changesNothing(this.changes[step]);
        this.shortcuts[step] =
          isIdle && (next < 0 || marks[next] === PLACED) ? this.pastIdleSteps(next) : step;
        marks[step] = PLACED;
        this.targetsFirst[placed++] = path.pop() as number;
      }
    }
  }
}
