import { optionsIn } from "./option-names.ts";

/** A place in a text. Lines and columns count from 1. */
export interface TextLocation {
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

/** The keys that lead to a value in a board. */
export type Path = readonly (string | number)[];

export interface ErrorDetails {
  location?: TextLocation | undefined;
  /** The keys that lead to the offending value, such as `["fields", "7", "arrow"]`. */
  path?: Path | undefined;
}

/** An error that the caller can mend. Its message says what is wrong, where, and what to do. */
export class KorakError extends Error {
  /** The message without its location. */
  readonly reason: string;
  readonly location: TextLocation | undefined;
  readonly path: Path | undefined;

  constructor(reason: string, { location, path }: ErrorDetails = {}) {
    const place = location ? describeLocation(location) : "";
    super(place ? `${place}: ${reason}` : reason);
    this.reason = reason;
    this.location = location;
    this.path = path;
  }

  /** The options that the message names, as those that would mend it. */
  get options(): string[] {
    return optionsIn(this.reason);
  }
}

/** The input breaks a rule. */
export class InputError extends KorakError {
  override name = "InputError";
}

/** The input is valid, but it or the work that it asks for is past a limit. */
export class LimitError extends KorakError {
  override name = "LimitError";
}

function describeLocation({ file, line, column }: TextLocation): string {
  return [file && printable(file), line && `line ${line}`, column && `column ${column}`]
    .filter(Boolean)
    .join(", ");
}

/** Spells out the characters that would steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const LONGEST_QUOTE = 40;

/** A user's value as it appears in a message: short, printable, and in quotes if it is text. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return `"${printable(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)}"`;
}

/** The first `most` items of a list in a message, and "…" if there are more. */
export function abridged<Item>(items: readonly Item[], most: number): readonly (Item | "…")[] {
  return items.length > most ? [...items.slice(0, most), "…"] : items;
}

/** A whole number with its thousands separated. `Intl` would cost a tiny job a tenth of its time. */
export function formatCount(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
