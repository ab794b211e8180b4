import { LimitError } from "@korak/core-ts";

const OPERATIONS_PER_SLICE = 1 << 21;

/** Counts arithmetic, not time, so that a board is solved or refused alike on every machine. */
export class Effort {
  spent = 0;
  private readonly limit: number;
  private pausedAt = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  get exhausted(): boolean {
    return this.spent > this.limit;
  }

  /** Returns whether it is time to yield. */
  spend(operations: number): boolean {
    this.spent += operations;
    if (this.spent - this.pausedAt < OPERATIONS_PER_SLICE) return false;
    this.pausedAt = this.spent;
    return true;
  }
}

export function beyondSolver(reason: string): LimitError {
  return new LimitError(`${reason}; use simulate to estimate the odds instead`);
}
