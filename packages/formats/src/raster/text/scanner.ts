import { InputError, quote, type TextLocation } from "@korak/core-ts";
import { isErrorCell } from "../../input/syntax.ts";

/** Enough to tell one from a comment. */
const ERROR_CELL_BYTES = 32;
/** What gives the numbers of a text their rows. Its methods call the scanner's `fail` for what is out of place. */
export interface Arrangement {
  /** The characters that end a number and are passed to `mark`. */
  readonly marks: string;
  number(value: number): void;
  mark(character: string): void;
  /** The number that any other word than `-12` or `3.5` stands for, or nothing if it is to be passed over. */
  word(text: string): number | undefined;
  endLine(): void;
  end(): void;
}

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** A number as C, Python, R or JSON spell it. A missing one is NaN. */
export function numberOf(text: string): number | undefined {
  if (NUMBER.test(text)) return Number(text);
  if (/^[-+]?(inf(inity)?|1\.#inf0*)$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  return /^([-+]?nan(\(\w*\))?|null|none|na|-?1\.#(qnan|ind)0*)$/i.test(text) ? NaN : undefined;
}

const [WORD, SPACE, LINE_END, MARK, COMMENT] = [0, 1, 2, 3, 4];
const [LF, CR, QUOTE, MINUS, POINT, ZERO] = [10, 13, 34, 45, 46, 48];
/** A space ends the last word. */
const LAST_CHUNK = Uint8Array.of(32);
const LONGEST_WORD = 400;
/** A number of so many digits is exact, and so is the power of ten that divides it. */
const EXACT_DIGITS = 15;
const TENS = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** Cuts chunks of text into numbers, marks and line ends. */
export class NumberScanner {
  readonly #file: string | undefined;
  readonly #decoder = new TextDecoder();
  /** The start of a word that the last chunk ended in. */
  #rest = new Uint8Array(0);
  #line = 1;
  /** Offsets in the current chunk, where earlier ones are negative. */
  #lineStart = 0;
  #at = 0;
  #lastReturn = -2;
  #isInComment = false;

  constructor(file: string | undefined) {
    this.#file = file;
  }

  fail(reason: string): never {
    const location: TextLocation = {
      file: this.#file,
      line: this.#line,
      column: this.#at - this.#lineStart + 1,
    };
    throw new InputError(reason, { location });
  }

  /** Reads all of the text but its first `skipped` bytes. `check` is called after each chunk. */
  async scan(
    chunks: AsyncIterable<Uint8Array>,
    skipped: number,
    target: Arrangement,
    check: () => void,
  ): Promise<void> {
    // The fence around text that was copied from Markdown counts as a comment.
    const kinds = new Uint8Array(256);
    for (const [kind, characters] of ["", " \t\v\f\x1a", "\r\n", target.marks, "#`"].entries()) {
      for (const character of characters) kinds[character.charCodeAt(0)] = kind;
    }
    let from = skipped;
    for await (const chunk of chunks) {
      this.#write(chunk, from, kinds, target);
      from = Math.max(0, from - chunk.length);
      check();
    }
    this.#write(LAST_CHUNK, 0, kinds, target);
    if (this.#rest.length > 0) this.fail("a quotation mark is not closed");
    this.#at = -1;
    target.endLine();
    target.end();
  }

  #write(chunk: Uint8Array, from: number, kinds: Uint8Array, target: Arrangement): void {
    const bytes = new Uint8Array(this.#rest.length + chunk.length);
    bytes.set(this.#rest);
    bytes.set(chunk, this.#rest.length);
    let at = 0;
    while (at < bytes.length) {
      const kind = kinds[bytes[at]];
      this.#at = at;
      if (kind === LINE_END) this.#endLine(bytes[at], at++, target);
      else if (kind === SPACE || this.#isInComment || at < from) at++;
      else if (kind === WORD) {
        const end = this.#word(bytes, at, kinds, target);
        if (end === bytes.length) break;
        at = end;
      } else if (kind === MARK) target.mark(String.fromCharCode(bytes[at++]));
      else if (kind === COMMENT) {
        // A spreadsheet's #N/A or #REF! is a lost cell.
        if (at + ERROR_CELL_BYTES > bytes.length && chunk !== LAST_CHUNK) break;
        const text = this.#decoder.decode(bytes.subarray(at, at + ERROR_CELL_BYTES));
        if (isErrorCell(text)) this.fail(`${quote(text.split(/[\s,;]/)[0])} is not a number`);
        this.#isInComment = true;
      }
    }
    this.#rest = bytes.slice(at);
    this.#lineStart -= at;
    this.#lastReturn -= at;
    this.#at = 0;
  }

  #endLine(byte: number, at: number, target: Arrangement): void {
    if (byte !== LF || this.#lastReturn !== at - 1) {
      target.endLine();
      this.#line++;
    }
    if (byte === CR) this.#lastReturn = at;
    this.#lineStart = at + 1;
    this.#isInComment = false;
  }

  /** Passes on the word at `start` and returns its end, unless it runs to the end of the bytes. */
  #word(bytes: Uint8Array, start: number, kinds: Uint8Array, target: Arrangement): number {
    const first = bytes[start] === MINUS ? start + 1 : start;
    let at = first;
    let whole = 0;
    let point = -1;
    for (; at < bytes.length; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9) whole = whole * 10 + digit;
      else if (digit === POINT - ZERO && point < 0 && at > first) point = at;
      else break;
    }
    if (at > first && at - first <= EXACT_DIGITS && at < bytes.length && kinds[bytes[at]] !== WORD) {
      const value = point < 0 ? whole : whole / TENS[at - point - 1];
      target.number(first > start ? -value : value);
      return at;
    }
    for (let isQuoted = false; at < bytes.length; at++) {
      if (bytes[at] === QUOTE) isQuoted = !isQuoted;
      if (kinds[bytes[at]] === LINE_END || (kinds[bytes[at]] !== WORD && !isQuoted)) break;
    }
    if (at === bytes.length && at - start <= LONGEST_WORD) return at;
    const text = this.#decoder.decode(bytes.subarray(start, Math.min(at, start + LONGEST_WORD)));
    if (at - start > LONGEST_WORD) this.fail(`${quote(text)} is too long for a number`);
    const value = target.word(text);
    if (value !== undefined) target.number(value);
    return at;
  }
}
