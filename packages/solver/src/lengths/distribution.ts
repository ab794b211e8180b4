export interface FinishingGames {
  lengths: Lengths;
  finishProbability: number;
}

/** The distribution of a game's length. */
export interface Lengths {
  /** The chance of finishing with roll 1, 2, …, as far as they were played one by one. */
  head: number[];
  tail?: Tail;
}

/** The game lengths past the head. Its rolls count from there. */
export interface Tail {
  bins: Iterable<Bin>;
  /** The fewest rolls within which this chance of finishing is gathered. */
  rollsToGather(chance: number): number;
  /** The likeliest length, where the chances may still rise. */
  peak?: { rolls: number; chance: number };
}

/** Consecutive game lengths that are taken together. */
export interface Bin {
  rolls: number;
  /** The chance of finishing in this bin. */
  chance: number;
  /** The chances of its first few lengths, whose shape repeats. Left out where the chances are smooth. */
  pattern?: readonly number[];
}

/** Lengths are followed until this share of the finishing games is left. */
export const NEGLIGIBLE_SHARE = 1e-13;

export function* binsOf({ head, tail }: Lengths): Generator<Bin> {
  for (const chance of head) yield { rolls: 1, chance };
  if (tail) yield* tail.bins;
}

/** Exactly 1 only if the graph says so. */
export function cappedChance({ alwaysEnds }: { alwaysEnds: boolean }, chance: number): number {
  return alwaysEnds ? 1 : Math.min(chance, 1 - Number.EPSILON / 2);
}
