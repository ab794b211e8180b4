import { LimitError, type Work } from "@korak/core-ts";

export function beyondSolver(reason: string): LimitError {
  return new LimitError(`${reason}; use simulate to estimate the odds instead`);
}

export function* withinMemory<Result>(work: Work<Result>): Work<Result> {
  try {
    return yield* work;
  } catch (error) {
    return outOfMemory(error);
  }
}

/** Throws any other error as it is. */
export function outOfMemory(error: unknown): never {
  if (!(error instanceof RangeError)) throw error;
  throw beyondSolver("this board's states do not fit in memory, though { maxStates } allows them");
}
