// How `check --with` and `check --exercise` both draw their cases, and narrow a failure down.
import fc from "fast-check";

/** Shrinking finds the small cases, so the random ones need not lean that way. */
export function sample<Input>(inputs: fc.Arbitrary<Input>, seed: number, count: number): Input[] {
  return fc.sample(inputs, { seed: seed | 0, numRuns: count, unbiased: true });
}

/** Moves on to the first simpler attempt that fails in the same way, while there is one and time is left. */
export async function shrink<Attempt>(
  first: Attempt,
  simplerThan: (attempt: Attempt) => AsyncIterable<Attempt>,
  failsAlike: (attempt: Attempt) => boolean,
  mostMs: number,
): Promise<Attempt> {
  const until = performance.now() + mostMs;
  let [smallest, before]: [Attempt, Attempt | undefined] = [first, undefined];
  while (smallest !== before) {
    before = smallest;
    for await (const attempt of simplerThan(before)) {
      if (failsAlike(attempt)) smallest = attempt;
      if (performance.now() > until) return smallest;
      if (smallest === attempt) break;
    }
  }
  return smallest;
}

/** The list without one of its halves, and then without each item. */
export function* shorterLists<Item>(items: readonly Item[]): Iterable<Item[]> {
  if (items.length > 3) {
    yield items.slice(0, items.length >> 1);
    yield items.slice(items.length >> 1);
  }
  for (let at = items.length - 1; at >= 0; at--) yield items.toSpliced(at, 1);
}

/** A few whole numbers from 1 to just below `value`. */
export function smallerNumbers(value: number): number[] {
  return [...new Set([1, 2, 10, value >> 1, value - 1])].filter((number) => number >= 1 && number < value);
}
