import type { StepTable } from "./table.ts";

/** Visits each of the numbers 0 to `size` − 1 at most once, however often ranges overlap. */
export class UnvisitedRanges {
  /** For each number, 0 if it is unvisited, and otherwise a higher one with no unvisited number in between. */
  private readonly skip: Int32Array;

  constructor(size: number) {
    this.skip = new Int32Array(size + 1);
  }

  visitNew(from: number, to: number, visit: (at: number) => void): void {
    const { skip } = this;
    const last = Math.min(to, skip.length - 2);
    for (let at = Math.max(from, 0); at <= last; ) {
      if (skip[at] === 0) {
        skip[at] = at + 1;
        visit(at);
      }
      skip[at] = skip[skip[at]] || skip[at];
      at = skip[at];
    }
  }
}

/** The rolls' offsets as ranges of consecutive ones, so that a die of many faces costs no more than a d6. */
export function offsetRuns({ dice, leastRoll }: StepTable): { from: number; to: number }[] {
  const runs: { from: number; to: number }[] = [];
  for (const roll of dice.rolls) {
    const value = roll - leastRoll;
    const run = runs.at(-1);
    if (run?.to === value - 1) run.to = value;
    else runs.push({ from: value, to: value });
  }
  return runs;
}

const RUNS_PER_SLICE = 4096;

/** Every field goes through every run, and a loaded die with gaps can have thousands. */
export function fieldsPerSlice(runs: readonly unknown[]): number {
  return Math.ceil(RUNS_PER_SLICE / runs.length);
}
