import type fc from "fast-check";
import { type Expectation, expectReference, expectWithLists } from "../protocol/expectation.ts";
import type { Problem } from "../protocol/problem.ts";

export interface Trial {
  problem: Problem;
  expectation: Expectation;
}

export async function referenceTrial(problem: Problem): Promise<Trial> {
  const expecting =
    problem.task === "arrows.analyze" ? expectWithLists(problem) : expectReference(problem, {});
  return { problem, expectation: await expecting };
}

/** The inputs that one task is checked on. */
export interface Cases<Input> {
  /** Tried first, in order. */
  edges: Input[];
  /** Tried last: counts past 16 bits. A plain program may be too slow for them, and they are not shrunk. */
  large?(): Input[];
  random: fc.Arbitrary<Input>;
  /** Simpler inputs, those that leave out most first. */
  smaller(input: Input): Iterable<Input>;
  /** Undefined for an input that the protocol does not allow, or that would take too long. */
  trial(input: Input): Promise<Trial | undefined>;
}
