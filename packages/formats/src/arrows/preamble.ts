import { COMPASSES, directionOf, InputError, type TextLocation } from "@korak/core-ts";
import { anyOf, assignmentIn, isErrorCell, JUDGED_CHARACTERS, withoutComment } from "../input/syntax.ts";
import { linesOf, locate } from "../input/text.ts";
import { MOST_TITLES } from "../input/titles.ts";
import type { GridStart } from "./scanner.ts";

/** Titles and size lines are looked for in this many bytes. */
export const PREAMBLE_BYTES = 1 << 16;

/** What tells a list from a title in brackets, such as `(draft)`. */
const LIST_START = anyOf(
  [
    // A bracket, and then another, a quote, a comment or nothing: `[[`, `["`, `[ # rows`
    /^[[(]\s*(?:[[("'‘“\]#]|\/\/|$)/,
    // A bracket and a bare cell: `[N1,`, `[N1 `, `[1N]`
    /^[[(]\s*(?:\S ?\d*\s*[,\]]|\S\d+\s|\d+\S\s*[,\]])/,
    // The same with a diagonal, unless words follow: `[NE1,`, `[1NE]`, but not `[SE2] Maze`
    /^[[(]\s*(?:[NSns][EWew] ?\d+|\d+ ?[NSns][EWew])[\s,\]](?![^#/\r\n]*[A-Za-z]{3})/,
    // An array in C or Java: `{{`
    /^\{\s*\{/,
  ],
  "",
);
/** `{"size": 5}`, most likely a race board. */
const OBJECT_START = /^\{\s*["'\d]/;
const TRIPLE_QUOTES = /^(?:"""|''')/;
const WORD = /[^\s,;|"'‘’“”„\u200b\u0085]+/g;
/** A cell with a distance, or a typo of one: `N3`, `3N`, `X3`, `N-3`, `N1.5` */
const LETTER_AND_NUMBER = /^(?:[\p{L}^<>←-↓][-+.\d]*\d|\d+[\p{L}^<>←-↓])$/u;
/** The same for a diagonal, and a run of arrows that has one: `NE3`, `3NE`, `↗3`, `↗`, `→↗↑` */
const DIAGONAL = /^(?:(?:[NS][EW]|[↖-↙])[-+.\d]*\d|\d+(?:[NS][EW]|[↖-↙])|[←-↓]*[↖-↙][←-↓↖-↙]*)$/i;
export const REAL_WORD = /\p{L}{3}/u;
/** `News` is a title, though `NEWS` and `news` are rows. */
const CAPITALISED = /^[A-Z][a-z]{2,}$/;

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

/**
 * Finds where the grid begins in the first bytes of a file: at the first list, or the first line that is
 * mostly cells. The lines before it are only collected, since judging them takes the finished board.
 */
export function readPreamble(head: Uint8Array, file: string | undefined): Preamble {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(head);
  const isWholeFile = head.length < PREAMBLE_BYTES;
  const headings: Heading[] = [];
  const gridAt = (offset: number, firstRow = ""): Preamble => {
    const { line = 1, column = 1 } = locate(text, offset, file);
    return { offset: byteOffset(head, text, offset, line), line, column, isList: false, headings, firstRow };
  };
  for (const { text: whole, offset } of linesOf(text)) {
    const line = withoutComment(whole.slice(0, JUDGED_CHARACTERS));
    const valueAt = offset + valueStart(line);
    const onward = text.slice(valueAt, valueAt + JUDGED_CHARACTERS);
    if (LIST_START.test(onward)) return { ...gridAt(valueAt), isList: true };
    if (OBJECT_START.test(onward)) {
      const reason = 'this is an object, but an arrow board is a list of rows, such as [["N1", "E2"]]';
      throw new InputError(reason, { location: locate(text, valueAt, file) });
    }
    if (isErrorCell(whole.replace(/^["'\s,;]+/, ""))) return gridAt(offset);
    const words = wordsOf(line.slice(valueAt - offset));
    // A line that cannot be judged from its start is left to the scanner, which sees all of it.
    const runsPastHead = !isWholeFile && offset + whole.length === text.length;
    const beginsLate = words.length === 0 && line.length === JUDGED_CHARACTERS && wordsOf(whole).length > 0;
    if (runsPastHead || beginsLate) return gridAt(offset, line);
    if (words.length === 0) continue;
    if (headings.length === MOST_TITLES) return gridAt(0);
    if (isRow(words)) return gridAt(TRIPLE_QUOTES.test(onward) ? valueAt : offset, line);
    headings.push({ text: withoutComment(whole).trim(), words, place: () => locate(text, offset, file) });
  }
  // There is no grid. A short file is refused for its first heading, and a long one by the scanner.
  return gridAt(headings.length > 0 && isWholeFile ? text.length : 0);
}

/** Where a line goes on after its indent and any `board = `. */
function valueStart(line: string): number {
  return assignmentIn(line).valueAt || line.length - line.trimStart().length;
}

/** Lines are counted in the bytes, since a title in an old encoding has another length once it is decoded. */
function byteOffset(bytes: Uint8Array, text: string, offset: number, line: number): number {
  let at = 0;
  for (let ended = 1; ended < line; at++) {
    if (bytes[at] === 10 || (bytes[at] === 13 && bytes[at + 1] !== 10)) ended++;
  }
  const before = text.slice(0, offset);
  const inLine = before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
  return Math.min(bytes.length, at + new TextEncoder().encode(inLine).length);
}

function wordsOf(line: string): string[] {
  return line.match(WORD) ?? [];
}

export const isNumber = (word: string) => /^\d+$/.test(word);
const isAllDirections = (word: string) =>
  [...word].every((letter) => COMPASSES.some((compass) => directionOf(letter, compass) >= 0));
export const resemblesDiagonal = (word: string) => DIAGONAL.test(word);

export function resemblesCell(word: string): boolean {
  return LETTER_AND_NUMBER.test(word) || (word.length === 1 && isAllDirections(word));
}

/** `NEESW`, or a line in which most words are cells. Numbers do not count, as they may be halves of `N 3`. */
function isRow(words: string[]): boolean {
  if (words.length === 1 && isAllDirections(words[0])) return !CAPITALISED.test(words[0]);
  const named = words.filter((word) => !isNumber(word));
  const cells = named.filter((word) => resemblesCell(word) || (word.length === 2 && isAllDirections(word)));
  // Beside a word, diagonals may be part of a title: `SE1 SE2 postcodes`.
  const diagonals = named.some((word) => REAL_WORD.test(word)) ? [] : named.filter(resemblesDiagonal);
  return cells.length + diagonals.length > named.length / 2;
}
