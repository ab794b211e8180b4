import { isDeepStrictEqual } from "node:util";
import type { Cell } from "@korak/core-ts";
import { inAnyOrder } from "../protocol/expectation.ts";
import { list, quoted, type Syntax } from "./languages.ts";

/** A student's value. Every list, tuple, set or generator is an array, and a dictionary or an object has `values`. */
export type Value = null | boolean | number | string | Value[] | { values?: Value[] };

export interface RightAnswer {
  text(syntax: Syntax): string;
  accepts(value: Value): boolean;
}

export interface Question {
  /** Statements, of which the last is the expression whose value counts. */
  code(syntax: Syntax): string[];
  answer: RightAnswer;
  /** Simpler questions, those that leave out most first. */
  smaller(): Iterable<Question>;
  /** The size of its board, if it has one. */
  cells?: number;
  /** How it goes beyond what the exercise states, such as "with a distance of 0". */
  beyond?: string | undefined;
}

export function number(expected: number | null): RightAnswer {
  return {
    text: (syntax) => (expected === null ? syntax.constant(null) : String(expected)),
    accepts: (value) => value === expected,
  };
}

export function roughly(expected: number): RightAnswer {
  return {
    ...number(expected),
    accepts: (value) => typeof value === "number" && Math.abs(value - expected) <= expected * 1e-9,
  };
}

/** The exercises' tests take a function that returns nothing for one that says no. */
export function truth(expected: boolean): RightAnswer {
  const forms: Value[] = expected ? [true, 1] : [false, 0, null];
  return { text: (syntax) => syntax.constant(expected), accepts: (value) => forms.includes(value) };
}

export function pair(expected: [number | string, number]): RightAnswer {
  return {
    text: (syntax) => syntax.tuple(expected.map((item) => JSON.stringify(item))),
    accepts: (value) => isDeepStrictEqual(value, expected),
  };
}

export function numbers(expected: number[] | number[][]): RightAnswer {
  return {
    text: () => JSON.stringify(expected).replaceAll(",", ", "),
    accepts: (value) => isDeepStrictEqual(value, expected),
  };
}

export function path(expected: Cell[]): RightAnswer {
  return { ...numbers(expected), text: (syntax) => list(expected.map(syntax.tuple)) };
}

export function cellSet(expected: Cell[]): RightAnswer {
  return { text: (syntax) => syntax.set(expected.map(syntax.tuple)), accepts: inAnyOrder(expected) };
}

export function moves(expected: string[]): RightAnswer {
  return { text: () => list(expected.map(quoted)), accepts: inAnyOrder(expected) };
}

/** A lone winner may be given `asNumber`. Where he would fall off later in the last round, `nobody` is right too. */
export function survivors(expected: number[], also: { asNumber: boolean; nobody: boolean }): RightAnswer {
  const sets = [expected, ...(also.nobody ? [[]] : [])];
  const numbers = also.asNumber && expected.length === 1 ? expected : [];
  return {
    text: (syntax) => [...numbers, ...sets.map(syntax.set)].join(" or "),
    accepts: (value) => numbers.some((it) => it === value) || sets.some((set) => inAnyOrder(set)(value)),
  };
}
