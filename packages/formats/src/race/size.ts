import { InputError, LIMITS, quote, requireWhole } from "@korak/core-ts";
import type { Place } from "../input/source-text.ts";
import { type BoardText, type RaceReadOptions, wholeNumberOf } from "./document.ts";
import { plainName } from "./names.ts";

/**
 * What the key `size` means in a file. In Korak's own forms it is the `count` of fields, field 0 included.
 * Beside the keys `snakes` and `ladders` it is the `goal`, since those boards number their squares from 1.
 * A list of jumps that has those keys may mean `either`.
 */
export type SizeMeaning = "count" | "goal" | "either";

type Measure = "size" | "goal" | "squares" | "rows" | "columns";

const MEASURES: [Measure, RegExp][] = [
  ["size", /^(?:size|fields)$/],
  ["goal", /^(?:goal|finish|end|(?:last|final|winning)(?:field|square|cell|tile|position))$/],
  ["squares", /^(?:(?:board|grid)size|(?:num|numberof|total)?(?:squares|cells|tiles))$/],
  ["rows", /^(?:board|num)?rows$/],
  ["columns", /^(?:board|num)?(?:columns|cols)$/],
];

/** Something that a file says about its size. */
interface Claim {
  /** Such as `the size 30`. */
  text: string;
  /** The numbers of fields that it can stand for, the likeliest first. */
  sizes: number[];
  place: Place;
  /** A number that could also be the side of a square board. */
  side?: number;
  /** A warning, for when nothing else confirms the likeliest size. */
  doubt?: string | undefined;
  /** A refusal, for when no size is the likeliest and nothing else settles it. */
  question?: string;
}

/** The number of fields that the options ask for. */
export function sizeAskedFor({ size, goal }: RaceReadOptions): number | undefined {
  if (size !== undefined) requireWhole("the size", size, 2, LIMITS.fields);
  if (goal === undefined) return size;
  requireWhole("the goal", goal, 1, LIMITS.fields - 1);
  if (size === undefined || size === goal + 1) return goal + 1;
  throw new InputError(
    `{ size: ${size} } puts the goal on ${size - 1}, but { goal: ${goal} } is given too; leave one out`,
  );
}

export function namesMeasure(key: string): boolean {
  return measureNamed(key) !== undefined;
}

function measureNamed(key: string): Measure | undefined {
  const name = plainName(key);
  return MEASURES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Everything that a file says about its size, in whichever words. */
export class SizeKeys {
  private readonly source: BoardText;
  private readonly given = new Map<Measure, { key: string; number: number; place: Place }>();

  constructor(source: BoardText) {
    this.source = source;
  }

  get isEmpty(): boolean {
    return this.given.size === 0;
  }

  /** Takes a key in if it gives a measure of the board as a number, or as `10x10`. */
  take(key: string, value: unknown, place: Place): boolean {
    const measure = measureNamed(key);
    const sides = typeof value === "string" && /^(\d+) ?[x×] ?(\d+)$/i.exec(value);
    if (sides && (measure === "size" || measure === "squares")) {
      return this.take("rows", sides[1], place) && this.take("columns", sides[2], place);
    }
    const number = wholeNumberOf(value);
    if (!measure || number === undefined) return false;
    if (this.given.has(measure)) throw this.source.error(`${quote(key)} is given twice; keep one`, place);
    this.given.set(measure, { key, number, place });
    return true;
  }

  /** The number of fields that the file and the options agree on. `highest` is the last field in use. */
  settle(meaning: SizeMeaning, highest = 0): number | undefined {
    const { source } = this;
    const claims = this.claims(meaning).sort((a, b) => a.sizes.length - b.sizes.length);
    const asked = sizeAskedFor(source.options);
    if (claims.length === 0) return asked;
    const [surest] = claims;
    const size = asked ?? surest.sizes[0];
    const other = claims.find(({ sizes }) => !sizes.includes(size));
    if (other) {
      const option = source.options.goal === undefined ? `{ size: ${size} }` : `{ goal: ${size - 1} }`;
      throw source.error(
        `${other.text} puts the goal on ${other.sizes[0] - 1}, but ${asked ? option : surest.text} puts it on ${size - 1}; leave one out`,
        other.place,
      );
    }
    if (asked) return size;
    const { side = 0, doubt, question, text, place } = surest;
    if (highest >= size && highest <= side * side) {
      throw source.error(
        `${text} is too small for field ${highest}; is ${side} the side of a square board? If so, give { size: ${side * side + 1} } or write "goal: ${side * side}"`,
        place,
      );
    }
    if (question) throw source.error(question, place);
    if (doubt) source.warn(doubt, place);
    return size;
  }

  get place(): Place {
    const [first] = this.given.values();
    return first?.place ?? 0;
  }

  private claims(meaning: SizeMeaning): Claim[] {
    const claims: Claim[] = [];
    for (const [measure, { key, number, place }] of this.given) {
      const text = `the file's ${quote(key)} of ${number}`;
      const [asGoal, asSide] = [number + 1, number * number + 1];
      if (measure === "rows" || measure === "columns") {
        const across = this.given.get(measure === "rows" ? "columns" : "rows")?.number;
        if (across === undefined)
          throw this.source.refusal(`${text} tells only one side of the board`, place);
        claims.push({
          text: `the file's ${number} × ${across} squares`,
          sizes: [number * across + 1],
          place,
        });
      } else if (measure === "goal") claims.push({ text, sizes: [asGoal], place });
      else if (measure === "squares")
        claims.push({ text, sizes: [asGoal, asSide, number], place, side: number });
      else if (meaning === "count") claims.push({ text, sizes: [number], place });
      else if (meaning === "goal") claims.push({ text, sizes: [asGoal, asSide], place, side: number });
      else claims.push({ text, place, side: number, ...readEitherWay(number) });
    }
    return claims;
  }
}

/** Boards end on round numbers: 100 is a goal, and 101 a count of fields. */
function readEitherWay(number: number): Pick<Claim, "sizes" | "doubt" | "question"> {
  const isRound = (goal: number) => goal % 10 === 0 || Number.isInteger(Math.sqrt(goal));
  const [goal, otherGoal] = isRound(number) ? [number, number - 1] : [number - 1, number];
  const doubt = `the size ${number} was read as a goal of ${goal}, not ${otherGoal}; write "goal" and the last field in its place to be sure`;
  const isSure = isRound(number - 1) && !isRound(number);
  const sizes = [goal + 1, otherGoal + 1, number * number + 1];
  if (isRound(number) || isSure) return { sizes, doubt: isSure ? undefined : doubt };
  const question = `the size ${number} may be the goal, or count field 0 too; give { goal: ${number} } or { goal: ${number - 1} }, or write "goal" in its place`;
  return { sizes, question };
}
