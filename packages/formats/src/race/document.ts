import { formatCount, type InputError, LIMITS, type LimitError, quote } from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { type Path, type Place, SourceText } from "../input/source-text.ts";
import { adviceFor } from "./advice.ts";

export type RaceReadOptions = ReadOptions & {
  /** The number of fields, the first and the last included, for a file that does not tell it. */
  size?: number | undefined;
  /** The number of the last field: another way to give the size, which is one more. */
  goal?: number | undefined;
  /** The field where players begin, whatever the file says. */
  start?: number | undefined;
};

export type Table = Record<string, unknown>;

/** What a file holds, not yet checked. */
export interface BoardDocument {
  value: unknown;
  /** Where the value at `path` stands in the text, or else the nearest value around it. */
  offsetOf(path: Path): number;
}

/** Each field of the largest board has room for its cards and for a few effects within it. */
const MOST_COLLECTIONS = 5 * LIMITS.fields;

/** The text of a race board, with the checks that all its forms share. */
export class BoardText extends SourceText<RaceReadOptions> {
  private collections = 0;

  /** An error for content whose meaning is not certain. It ends with an example of what to write. */
  refusal(reason: string, place: Place, seemsToBe?: string): InputError {
    return this.error(`${reason}. ${adviceFor(this.text, seemsToBe)}`, place);
  }

  /** Counts a list or an object, so that a file of nothing but brackets cannot fill the memory. */
  countCollection(offset: number): void {
    if (++this.collections <= MOST_COLLECTIONS) return;
    throw this.limitError(
      `the file holds more than the limit of ${formatCount(MOST_COLLECTIONS)} lists and objects; name the cards that repeat in "decks"`,
      offset,
    );
  }

  tooManyFields(place: Place): LimitError {
    return this.limitError(
      `the file holds more than the limit of ${formatCount(LIMITS.fields)} fields`,
      place,
    );
  }

  /** Adds the entry number `index` to a table. A key may come only once. */
  put(table: Table, key: string, value: unknown, index: number, place: Place): void {
    if (index > LIMITS.fields) throw this.tooManyFields(place);
    if (Object.hasOwn(table, key)) {
      const what = /^\d+$/.test(key) ? `field ${key}` : `the key ${quote(key)}`;
      throw this.error(`${what} is given twice; keep one, or join the two`, place);
    }
    if (key !== "__proto__") table[key] = value;
    else Object.defineProperty(table, key, { value, enumerable: true });
  }
}

/** `"07"` and `"7"` are the same field, but not the same deck. `owner` is the key of the table around. */
export function plainKey(key: string, owner?: string | number): string {
  return key.startsWith("0") && owner !== "decks" && /^\d+$/.test(key) ? key.replace(/^0+(?=\d)/, "") : key;
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A number of 0 or more, also from `"7"`, `"7.0"`, `"7,0"` or `"7.0e+00"`. */
export function wholeNumberOf(value: unknown): number | undefined {
  const isNumeral = typeof value === "string" && /^(?:\d+(?:[.,]00?)?|\d(?:[.,]\d+)?e\+\d\d)$/i.test(value);
  const number = isNumeral ? Number(value.replace(",", ".")) : value;
  return typeof number === "number" && Number.isInteger(number) && number >= 0 ? number : undefined;
}
