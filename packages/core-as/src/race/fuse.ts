import { type Link, largestCount, mostPerRoll, STAYS, type StepTable } from "@korak/core-ts";

/** Fusing whole chains would take quadratic time. */
export const MOST_FUSED_STEPS = 5;

export interface Outcome {
  link: Link;
  skip: number;
  again: boolean;
  /** Whether the last of its steps failed a check. */
  hasFailed: boolean;
  /** By the place of a skill among those that are counted. */
  readonly change: Float64Array;
}

/**
 * Joins steps into one that checks at most once. A field that gives one `a` and needs two has the changes +1 for
 * failing and −1 for passing, and it takes a hand with one `a` to pass. The results hold until the next fuse.
 */
export class StepFuser {
  readonly passing: Outcome;
  /** Only if `isChecked`. */
  readonly failing: Outcome;
  readonly required: Float64Array;
  isChecked = false;
  /** Whether any of the three hands is other than empty. */
  hasCards = false;
  private readonly table: StepTable;
  /** Negative for a skill without a count. A check for such a skill always fails. */
  private readonly placeOf: Int32Array;

  constructor(table: StepTable, skills: readonly number[]) {
    const outcome = () => ({
      link: STAYS,
      skip: 0,
      again: false,
      hasFailed: false,
      change: new Float64Array(skills.length),
    });
    this.table = table;
    this.passing = outcome();
    this.failing = outcome();
    this.required = new Float64Array(skills.length);
    this.placeOf = Int32Array.from({ length: table.skillCount }, (_, skill) => skills.indexOf(skill));
  }

  /** With `alone`, it takes the one step and no more. */
  fuse(link: Link, alone = false): void {
    const { table, passing, failing, required } = this;
    // Hands are short, so a call of fill() or set() would cost more than the rest of a fuse.
    for (let place = 0; this.hasCards && place < required.length; place++)
      passing.change[place] = failing.change[place] = required[place] = 0;
    this.isChecked = this.hasCards = passing.again = false;
    passing.skip = 0;
    passing.link = link;
    for (let left = alone ? 1 : MOST_FUSED_STEPS; left > 0; left--) {
      if (passing.link < 0 || table.draws[passing.link] || !this.take(passing.link, alone)) return;
    }
  }

  /** Returns false at a second check, and at one that the hand limit must come before. */
  private take(step: number, alone: boolean): boolean {
    const { table, passing, failing, placeOf } = this;
    const { gain, need, skip, again } = table.changes[step];
    passing.hasFailed = false;
    for (let card = 0; card < need.length; card++) passing.hasFailed ||= placeOf[need[card].skill] < 0;
    const checks = need.length > 0 && !passing.hasFailed;
    const mayBeOverLimit =
      table.handLimit < Infinity && need.some(({ skill }) => passing.change[placeOf[skill]] > 0);
    if (checks && (this.isChecked || mayBeOverLimit)) return false;
    this.hasCards ||= checks || gain.length > 0;
    for (let card = 0; card < gain.length; card++) {
      const place = placeOf[gain[card].skill];
      if (place >= 0) passing.change[place] += gain[card].count;
    }
    if (checks) {
      this.isChecked = failing.hasFailed = true;
      failing.link = this.onward(step, 1, alone);
      failing.skip = passing.skip;
      failing.again = passing.again;
      for (let place = 0; place < failing.change.length; place++)
        failing.change[place] = passing.change[place];
      for (let card = 0; card < need.length; card++) {
        const place = placeOf[need[card].skill];
        passing.change[place] -= need[card].count;
        this.required[place] = Math.max(-passing.change[place], 0);
      }
    }
    if (!passing.hasFailed) {
      passing.skip += skip;
      passing.again ||= again;
    }
    passing.link = this.onward(step, passing.hasFailed ? 1 : 0, alone);
    return true;
  }

  private onward(step: number, index: number, alone: boolean): Link {
    const link = this.table.link(step, index);
    return alone ? link : this.table.pastIdleSteps(link);
  }
}

/** An upper bound on how far one roll moves any one count, up or down. */
export function mostCardsPerRoll(table: StepTable): number {
  if (table.skillCount === 0) return 0;
  return mostPerRoll(table, ({ gain, need }) => Math.max(largestCount(gain), largestCount(need)));
}
