import { formatCount, InputError, LIMITS, LimitError, quote } from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { locate, warn } from "../input/text.ts";

export type Path = readonly (string | number)[];
export type Table = Record<string, unknown>;

/** What a file holds, in the shape of the JSON format but not yet checked. */
export interface BoardDocument {
  value: unknown;
  /** Where the value at `path` stands in the text, or else the nearest value around it. */
  offsetOf(path: Path): number;
  /** Set by the formats that may leave the size to `--size`. */
  leavesSizeOpen?: boolean;
}

/** The largest board has an object and two lists for each field. */
const MOST_COLLECTIONS = 3 * LIMITS.fields + 100;

/** A file's text, which makes the messages that point into it. */
export class SourceText {
  readonly text: string;
  readonly options: ReadOptions & { size?: number | undefined };
  private collections = 0;

  constructor(text: string, options: SourceText["options"]) {
    this.text = text;
    this.options = options;
  }

  error(reason: string, offset: number, path?: Path): InputError {
    return new InputError(reason, { location: this.locate(offset), path });
  }

  limitError(reason: string, offset: number, path?: Path): LimitError {
    return new LimitError(reason, { location: this.locate(offset), path });
  }

  warn(reason: string, offset: number): void {
    if (this.options.onWarning) warn(this.options, reason, this.locate(offset));
  }

  /** Counts a list or an object, so that a file of nothing but brackets cannot fill the memory. */
  countCollection(offset: number): void {
    if (++this.collections > MOST_COLLECTIONS) throw this.tooManyFields(offset);
  }

  tooManyFields(offset: number): LimitError {
    return this.limitError(
      `the file holds more than the limit of ${formatCount(LIMITS.fields)} fields`,
      offset,
    );
  }

  /** Adds the entry number `index` to a table. A key may come only once. */
  put(table: Table, key: string, value: unknown, index: number, offset: number): void {
    if (index > LIMITS.fields) throw this.tooManyFields(offset);
    if (Object.hasOwn(table, key)) {
      const what = /^\d+$/.test(key) ? `field ${key}` : `the key ${quote(key)}`;
      throw this.error(`${what} is given twice; keep one, or join the two`, offset);
    }
    if (key !== "__proto__") table[key] = value;
    else Object.defineProperty(table, key, { value, enumerable: true });
  }

  private locate(offset: number) {
    return locate(this.text, offset, this.options.file);
  }
}

/** `"07"` and `"7"` are the same field. */
export function plainKey(key: string): string {
  return key.startsWith("0") && /^\d+$/.test(key) ? key.replace(/^0+(?=\d)/, "") : key;
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
