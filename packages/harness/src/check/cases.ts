import fc from "fast-check";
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
  random: fc.Arbitrary<Input>;
  /** Simpler inputs, the boldest cuts first. */
  smaller(input: Input): Iterable<Input>;
  /** Undefined for an input that the protocol does not allow, or that would take too long. */
  trial(input: Input): Promise<Trial | undefined>;
}

/** Shrinks by a game's own cuts (a row, a field), which reach smaller boards and suit edge cases too. */
export class CaseArbitrary<Input> extends fc.Arbitrary<Input> {
  readonly #cases: Cases<Input>;

  constructor(cases: Cases<Input>) {
    super();
    this.#cases = cases;
  }

  override generate(random: fc.Random, bias: number | undefined): fc.Value<Input> {
    return new fc.Value(this.#cases.random.generate(random, bias).value, undefined);
  }

  override canShrinkWithoutContext(_value: unknown): _value is Input {
    return true;
  }

  override shrink(input: Input): fc.Stream<fc.Value<Input>> {
    const inputs = new fc.Stream(this.#cases.smaller(input)[Symbol.iterator]() as IterableIterator<Input>);
    return inputs.map((smaller) => new fc.Value(smaller, undefined));
  }
}

/** The list without one of its halves, and then without each item. */
export function* shorterLists<Item>(items: readonly Item[]): Iterable<Item[]> {
  if (items.length > 3) {
    yield items.slice(0, items.length >> 1);
    yield items.slice(items.length >> 1);
  }
  for (let at = items.length - 1; at >= 0; at--) yield items.toSpliced(at, 1);
}

/** A few whole numbers from `least` to just below `value`. */
export function smallerNumbers(value: number, least: number): number[] {
  const candidates = new Set([least, least + 1, 10, value >> 1, value - 1]);
  return [...candidates].filter((candidate) => candidate >= least && candidate < value);
}
