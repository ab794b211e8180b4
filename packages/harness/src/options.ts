import { InputError, LimitError, quote } from "@korak/core-ts";

/** A timer holds at most 2³¹ milliseconds. */
const LONGEST_TIMEOUT = 1_000_000;

export function requireTimeout(seconds: number): number {
  if (typeof seconds !== "number" || !(seconds > 0)) {
    throw new InputError(`the timeout must be a number of seconds above 0, not ${quote(seconds)}`);
  }
  if (seconds > LONGEST_TIMEOUT) {
    throw new LimitError(`a timeout of ${seconds} seconds is past the limit of ${LONGEST_TIMEOUT}`);
  }
  return seconds;
}

/** Those of `all` that were asked for, in their own order; by default all. */
export function chooseNames<Name extends string>(
  all: readonly Name[],
  kind: string,
  asked: readonly string[] = [],
): Name[] {
  const unknown = asked.find((word) => !all.some((name) => name === word));
  if (unknown !== undefined) throw new InputError(`${quote(unknown)} is not ${kind}; use ${all.join(", ")}`);
  return all.filter((name) => asked.length === 0 || asked.includes(name));
}
