import { ALPHABETS, DIAGONALS, formatCount, LIMITS, quote } from "@korak/core-ts";

/** A token is decided by at most this many bytes from its start, wherever the chunks are cut. */
export const LOOKAHEAD = 128;
const MOST_DIGITS = 64;
const MOST_SPACES = 8;

/** The kinds of character. Those from `SPACE` on end a cell. */
const [OTHER, LETTER, DIGIT] = [0, 1, 2];
export const [SPACE, TAB, SEPARATOR, NEWLINE, QUOTE, OPEN, CLOSE] = [3, 4, 5, 6, 7, 8, 9];

/** The ways to write a cell: `N`, `N3` or `3N`, `N 3`, `3 N`, and a letter with another right after it. */
export const [NO_CELL, BARE, JOINED, LETTER_SPACE, NUMBER_SPACE, RUNNING] = [0, 1, 2, 3, 4, 5];

const FIRST_ARROW = 0x2190;
const ARROWS = 10;
const FIRST_ARROW_SYMBOL = 0x80;
/** The diagonals of two letters are symbols too, in this order. */
const PAIRS = ["NE", "NW", "SE", "SW"];
const FIRST_PAIR_SYMBOL = FIRST_ARROW_SYMBOL + ARROWS;
const [LOWER_CASE, N, S, E, W] = [0x20, 0x6e, 0x73, 0x65, 0x77];

/** Reads characters and cells from UTF-8 bytes, leaving its results in fields so as to allocate nothing. */
export class CellLexer {
  /** The kind of each symbol: an ASCII code, or one of the arrows from 0x80 on. */
  readonly kinds = new Uint8Array(256);
  readonly bytes: Uint8Array;
  /** Where the last character or cell ends. */
  end = 0;
  /** The last character, with wide spaces and curly quotes made plain. */
  symbol = 0;
  letter = 0;
  distance = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    const letters = Object.values(ALPHABETS).join("") + DIAGONALS.arrows?.join("");
    const members = [
      letters.toUpperCase() + letters.toLowerCase(),
      "0123456789",
      " \v\f\x1a",
      "\t",
      ",;|",
      "\r\n",
      "\"'",
      "[({",
      "])}",
    ];
    members.forEach((characters, index) => {
      for (const character of characters) this.kinds[symbolOf(character.charCodeAt(0))] = LETTER + index;
    });
  }

  /** The kind of the character at `at`. */
  character(at: number): number {
    const { bytes } = this;
    const lead = bytes[at];
    this.end = at + 1;
    if (lead < 0x80) this.symbol = lead;
    else if (lead >> 5 === 0b110 && bytes[at + 1] >> 6 === 0b10) {
      this.end = at + 2;
      this.symbol = symbolOf(Math.max(0x80, ((lead & 31) << 6) | (bytes[at + 1] & 63)));
    } else if (lead >> 4 === 0b1110 && bytes[at + 1] >> 6 === 0b10 && bytes[at + 2] >> 6 === 0b10) {
      this.end = at + 3;
      const code = ((lead & 15) << 12) | ((bytes[at + 1] & 63) << 6) | (bytes[at + 2] & 63);
      this.symbol = symbolOf(Math.max(0x80, code));
    } else this.symbol = lead === 0xa0 ? 0x20 : 0;
    return this.kinds[this.symbol];
  }

  /** The form of the cell at `at`, or `NO_CELL`. */
  cell(at: number): number {
    const first = this.character(at);
    if (first === DIGIT) {
      const digitsEnd = this.number(at);
      const letterAt = this.skipSpaces(digitsEnd);
      if (this.character(letterAt) !== LETTER) return NO_CELL;
      const pair = pairOf(this.bytes[letterAt], this.bytes[letterAt + 1]);
      this.letter = pair || this.symbol;
      if (pair) this.end++;
      return !this.endsAt(this.end) ? NO_CELL : letterAt > digitsEnd ? NUMBER_SPACE : JOINED;
    }
    if (first !== LETTER) return NO_CELL;
    this.letter = this.symbol;
    const letterEnd = this.end;
    const next = this.character(letterEnd);
    const pair = next === LETTER ? pairOf(this.bytes[at], this.bytes[letterEnd]) : 0;
    // Two letters are a diagonal only with a distance: a bare `NE` is a row of two cells.
    const form = pair ? this.diagonal(pair, letterEnd + 1) : NO_CELL;
    if (form !== NO_CELL) return form;
    if (next === DIGIT) {
      const digitsEnd = this.number(letterEnd);
      return this.endsAt(digitsEnd) || this.distance > LIMITS.distance ? JOINED : NO_CELL;
    }
    if (next === SPACE) {
      const digitsAt = this.skipSpaces(letterEnd);
      if (this.character(digitsAt) === DIGIT && this.endsAt(this.number(digitsAt))) return LETTER_SPACE;
    }
    this.distance = 1;
    this.end = letterEnd;
    return next === LETTER ? RUNNING : next === OTHER ? NO_CELL : BARE;
  }

  text(from: number, to: number): string {
    return new TextDecoder().decode(this.bytes.subarray(from, to));
  }

  /** The text from `at` up to the next character that ends a cell. */
  word(at: number): string {
    let end = at;
    while (end < at + LOOKAHEAD - 3 && (this.character(end) < SPACE || end === at)) end = this.end;
    return this.text(at, end);
  }

  /** The form of a diagonal whose letters end at `from`, if a distance follows. */
  private diagonal(pair: number, from: number): number {
    const digitsAt = this.skipSpaces(from);
    if (this.character(digitsAt) !== DIGIT || !this.endsAt(this.number(digitsAt))) return NO_CELL;
    this.letter = pair;
    return digitsAt > from ? LETTER_SPACE : JOINED;
  }

  private number(from: number): number {
    let at = from;
    let value = 0;
    for (; at < from + MOST_DIGITS && this.kinds[this.bytes[at]] === DIGIT; at++) {
      value = value * 10 + this.bytes[at] - 0x30;
    }
    this.distance = Math.min(value, LIMITS.distance + 1);
    return at;
  }

  private skipSpaces(from: number): number {
    let at = from;
    for (let count = 0; count < MOST_SPACES && this.character(at) === SPACE; count++) at = this.end;
    return at;
  }

  private endsAt(at: number): boolean {
    const ends = this.character(at) >= SPACE;
    this.end = at;
    return ends;
  }
}

function symbolOf(code: number): number {
  if (code < 0x80) return code;
  if (code >= FIRST_ARROW && code < FIRST_ARROW + ARROWS) return code - FIRST_ARROW + FIRST_ARROW_SYMBOL;
  if (code === 0x2018 || code === 0x2019) return 0x27;
  if (code >= 0x201c && code <= 0x201e) return 0x22;
  if (code === 0x85 || code === 0x2028 || code === 0x2029) return 0x0a;
  const isWide = (code >= 0x2000 && code <= 0x200b) || code === 0x202f || code === 0x205f || code === 0x3000;
  return isWide || code === 0xa0 || code === 0x1680 || code === 0xfeff ? 0x20 : 0;
}

/** The symbol of two bytes that spell a diagonal, or 0. */
export function pairOf(first: number, second: number): number {
  const down = first | LOWER_CASE;
  const across = second | LOWER_CASE;
  if ((down !== N && down !== S) || (across !== E && across !== W)) return 0;
  return FIRST_PAIR_SYMBOL + (down === S ? 2 : 0) + (across === W ? 1 : 0);
}

export function letterOf(symbol: number): string {
  if (symbol >= FIRST_PAIR_SYMBOL) return PAIRS[symbol - FIRST_PAIR_SYMBOL];
  return String.fromCharCode(
    symbol < FIRST_ARROW_SYMBOL ? symbol : symbol - FIRST_ARROW_SYMBOL + FIRST_ARROW,
  );
}

/** Why `word` is no cell. */
export function explainBadCell(word: string, place: string): string {
  const start = `${quote(word)} at ${place} is not a cell`;
  if (/^\d+$/.test(word)) return `${start}: a distance needs a direction, as in N3; remove any row numbers`;
  if (PAIRS.includes(word.toUpperCase())) return `${start}: a diagonal needs a distance, as in ${word}1`;
  if (/^\D\D?[-−+]\d|\d\.\d/.test(word))
    return `${start}: a distance is a whole number of 0 or more, in digits only`;
  const letters = Object.values(ALPHABETS).join(", ");
  return `${start}: write one direction (${letters}) and a whole distance, such as N3`;
}

export function explainFarCell(word: string, place: string): string {
  return `the distance of ${quote(word)} at ${place} is past the limit of ${formatCount(LIMITS.distance)}`;
}
