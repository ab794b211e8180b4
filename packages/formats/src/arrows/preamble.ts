import {
  ALPHABETS,
  type ArrowBoard,
  directionOf,
  InputError,
  quote,
  type TextLocation,
} from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { ASSIGNMENT, FAILED_FORMULA, linesOf, locate, warn, withoutComment } from "../input/text.ts";
import { ownersOf } from "./alphabet.ts";
import type { GridStart } from "./scanner.ts";

/** Titles and size lines are looked for in this many bytes. */
export const PREAMBLE_BYTES = 1 << 16;
const JUDGED_CHARACTERS = 1000;
const MOST_HEADINGS = 100;
const LIST_START = /^(?:[[(]\s*(?:[[("'‘“\]#]|\/\/|$|\S ?\d*\s*[,\]]|\S\d+\s|\d+\S\s*[,\]])|\{\s*\{)/;

/** A line above the grid. */
export interface Heading {
  text: string;
  words: string[];
  place: () => TextLocation;
}

export interface Preamble extends GridStart {
  /** Where the grid begins in the bytes. */
  offset: number;
  headings: Heading[];
  /** The start of the grid's first line. */
  firstRow: string;
}

/** Finds where the grid begins in the first bytes of a file. */
export function readPreamble(head: Uint8Array, file: string | undefined): Preamble {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(head);
  const headings: Heading[] = [];
  const startAt = (offset: number, isList: boolean, firstRow = ""): Preamble => {
    const { line = 1, column = 1 } = locate(text, offset, file);
    const prefix = text.slice(lastLineStart(text.slice(0, offset)), offset);
    const bytes = Math.min(head.length, offsetOfLine(head, line) + new TextEncoder().encode(prefix).length);
    return { offset: bytes, line, column, isList, headings, firstRow };
  };
  for (const { text: whole, offset } of linesOf(text)) {
    const line = withoutComment(whole.slice(0, JUDGED_CHARACTERS));
    const prefix = ASSIGNMENT.exec(line)?.[0].length ?? 0;
    const onward = text.slice(offset + prefix, offset + prefix + JUDGED_CHARACTERS);
    if (LIST_START.test(onward)) return startAt(offset + prefix, true);
    if (/^\{\s*["'\d]/.test(onward)) {
      const reason = 'this is an object, but an arrow board is a list of rows, such as [["N1", "E2"]]';
      throw new InputError(reason, { location: locate(text, offset + prefix, file) });
    }
    const words = wordsOf(line.slice(prefix));
    if (FAILED_FORMULA.test(whole)) return startAt(offset, false);
    // A line that runs on past the head is left to the scanner, which sees all of it.
    const isCut = head.length === PREAMBLE_BYTES && offset + whole.length === text.length;
    if (isCut || (words.length === 0 && line.length === JUDGED_CHARACTERS && wordsOf(whole).length > 0)) {
      return startAt(offset, false, line);
    }
    if (words.length === 0) continue;
    if (headings.length === MOST_HEADINGS) return startAt(0, false);
    if (isRow(words)) return startAt(/^("""|''')/.test(onward) ? offset + prefix : offset, false, line);
    headings.push({ text: withoutComment(whole).trim(), words, place: () => locate(text, offset, file) });
  }
  return startAt(headings.length > 0 && head.length < PREAMBLE_BYTES ? text.length : 0, false);
}

function lastLineStart(text: string): number {
  return Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
}

/** Counted in the bytes, since a title in an old encoding has another length once it is decoded. */
function offsetOfLine(bytes: Uint8Array, line: number): number {
  let at = 0;
  for (let ended = 1; ended < line; at++)
    if (bytes[at] === 10 || (bytes[at] === 13 && bytes[at + 1] !== 10)) ended++;
  return at;
}

function wordsOf(line: string): string[] {
  return line.match(/[^\s,;|"'‘’“”„\u200b\u0085]+/g) ?? [];
}

const isNumber = (word: string) => /^\d+$/.test(word);
const isDirections = (word: string) => [...word].every((letter) => ownersOf(letter).length > 0);
/** A cell, or what a slip of the finger makes of one. */
const resemblesCell = (word: string) =>
  /^([\p{L}^<>←-↓][-+.\d]*\d|\d+[\p{L}^<>←-↓])$/u.test(word) || (word.length === 1 && isDirections(word));

function isRow(words: string[]): boolean {
  const named = words.filter((word) => !isNumber(word));
  if (named.length === 1 && words.length === 1 && isDirections(named[0]))
    return !/^[A-Z][a-z]{2,}$/.test(named[0]);
  const isCells = (word: string) => resemblesCell(word) || (word.length === 2 && isDirections(word));
  return named.filter(isCells).length > named.length / 2;
}

/** Checks the size lines against the board, and makes sure that no title is really a damaged row. */
export function checkPreamble(
  { headings, firstRow }: Preamble,
  board: ArrowBoard,
  options: ReadOptions,
): void {
  for (const heading of headings) {
    const numbers = heading.words
      .join(" ")
      .replace(/^size\W*/i, "")
      .split(/ ?[x×*] ?| /i);
    if (numbers.every(isNumber)) checkSize(heading, numbers.map(Number), board, options);
    else checkTitle(heading, board, options);
  }
  const tightRow = firstRow.replace(/\s*([;|])\s*/g, "$1");
  if (board.height === 1 && /\S[ ,\t]+[^\s\d;|,].*[;|][^;|]/.test(tightRow)) {
    warn(options, "the board was read as one row; if ; or | ends a row, put each row on a line of its own");
  }
  if (board.height > 1 && /^"?V1"?[,;\t]"?V2"?[,;\t]"?V3\b/.test(firstRow)) {
    warn(options, "V1, V2, V3 was read as the first row; remove it if it is the header that R writes");
  }
}

function checkSize(
  { text, place }: Heading,
  numbers: number[],
  { width, height }: ArrowBoard,
  options: ReadOptions,
): void {
  const [first, second] = numbers;
  const agrees =
    numbers.length === 1
      ? first === width || first === height
      : numbers.length === 2 && first * second === width * height && (first === width || first === height);
  const countsColumns = first <= 1 && numbers.every((number, index) => number === first + index);
  if (numbers.length === 1 && first === 1 && width === 1) {
    warn(options, '"1" was read as the width, not as a cell without its direction', place());
  }
  if (agrees || (countsColumns && numbers.length === width && (first === 0 || width > 2))) return;
  throw new InputError(
    `the size line ${quote(text)} does not agree with the grid, whose width is ${width} and height ${height}`,
    { location: place() },
  );
}

function checkTitle({ text, words, place }: Heading, board: ArrowBoard, options: ReadOptions): void {
  const isRuler =
    /^(?:[-=_*+:`~|]{3}[-=_*+:`~| ]*|```\w+)$/.test(text.replaceAll(" ", "")) && !words.includes("-");
  const namesColumns =
    words.length > 1 && words.slice(0, 26).every((it, x) => it === String.fromCharCode(65 + x));
  if (isRuler || namesColumns) return;
  const letters = [...(words.length === 1 ? words[0] : "")];
  const directions = letters.filter((letter) => directionOf(letter, board.compass) >= 0).length;
  const isRunning = directions > letters.length / 2 || (directions > 0 && letters.length <= 2);
  const cells = words.filter(resemblesCell);
  const fits = words.length === board.width;
  const isDamagedRow = /\p{L}{3}/u.test(text)
    ? fits && (cells.length >= words.length / 2 || cells.some((cell) => cell.length > 1))
    : fits || cells.length > 0 || /\d\p{L}\d|\p{L}\d/u.test(text);
  if (isDamagedRow || (isRunning && Math.abs(letters.length - board.width) <= 1)) {
    throw new InputError(
      `${quote(text)} looks like a row with a mistake: a cell is one of ${ALPHABETS[board.compass]} and a whole distance; if it is a title, put # before it`,
      { location: place() },
    );
  }
  const hasShortWords = words.filter((word) => word.length <= 4).length > words.length / 2;
  if (
    cells.length > 0 ||
    isRunning ||
    (fits && (hasShortWords || words.every((word) => /\d/.test(word)))) ||
    letters.length === board.width
  ) {
    warn(options, `${quote(text)} was read as a title, not as a row`, place());
  }
}
