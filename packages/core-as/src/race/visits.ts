import { type GameTally, type Link, STAYS, type StepTable } from "@korak/core-ts";

/** Kernels count how often each entry of their tables is taken. This turns the entries' steps into visits. */
export class VisitCounter {
  readonly totals: NonNullable<GameTally["visits"]>;
  private readonly table: StepTable;
  private readonly skills: readonly number[];

  /** A check for any but these `skills` always fails. */
  constructor(table: StepTable, skills: readonly number[]) {
    const zeros = () => new Array<number>(table.size).fill(0);
    this.table = table;
    this.skills = skills;
    this.totals = { landings: zeros(), failedChecks: zeros() };
  }

  addStep(step: Link, passed: boolean, times: number): void {
    const field = this.table.fields[step];
    if (this.table.lands[step]) this.totals.landings[field] += times;
    if (!passed) this.totals.failedChecks[field] += times;
  }

  /** The steps from `link` up to `until` or the end of the roll, with no draw. `passes` tells how their checks go. */
  addSteps(link: Link, times: number, passes = false, until = STAYS): void {
    const { table, skills } = this;
    for (let step = link; times > 0 && step >= 0 && step !== until; ) {
      const passed = table.changes[step].need.every(({ skill }) => passes && skills.includes(skill));
      this.addStep(step, passed, times);
      step = table.link(step, passed ? 0 : 1);
    }
  }
}
