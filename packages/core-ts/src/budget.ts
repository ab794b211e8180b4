const OPERATIONS_PER_SLICE = 1 << 21;

/**
 * Counts the operations of some `Work`, to tell it when to yield and when to give up. Limits are set in operations
 * and not in time, so that a board is solved or refused alike on every machine.
 */
export class Budget {
  spent = 0;
  readonly limit: number;
  private pausedAt = 0;

  constructor(limit = Infinity) {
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
