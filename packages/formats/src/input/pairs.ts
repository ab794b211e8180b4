import { InputError, LimitError, quote } from "@korak/core-ts";
import { closerOf, DEEPEST_NESTING, TOO_DEEP } from "./nesting.ts";
import type { ReadOptions } from "./source.ts";
import { ASSIGNMENT, FAILED_FORMULA, locate, warn, withoutComment } from "./text.ts";

export interface PairSyntax {
  /** Completes "… is not", such as `a start such as 2,0`. */
  expected: string;
  /** Called with each pair and the offset of its first number. */
  onPair(first: number, second: number, offset: number): void;
  /** Called with each line of words. Returns whether it has taken the line in. */
  onWords(line: string, offset: number): boolean;
}

const WORDS = /["']?[\p{L}_$]/uy;
/** A pair with a label, or with a word or a slip in place of its first number. */
const DAMAGED_PAIR = /^\W*(\w\W+|\S*\d\S*\W+|\D*\d+\W{1,5}|[^\s\d]+\s*([,;|\t→]|->)\W*)\d+\W*$/;
const JUDGED_CHARACTERS = 200;
const MOST_TITLES = 100;
const LINK = /-{1,2}>|=>|[→⇒:>]|to\b|[-–](?=\s)/y;
const LONGEST_NUMBER = 15;
const [LF, CR, MINUS, DOT, ZERO] = [0x0a, 0x0d, 0x2d, 0x2e, 0x30];

/**
 * Reads pairs of whole numbers: `1 2`, `1,2`, `1 -> 2`, `(1, 2)`, `[[1, 2]]`, `{1: 2}`. A line holds one
 * pair, or several where brackets, arrows or tight commas show which numbers belong together.
 */
export class PairReader {
  private readonly text: string;
  private readonly syntax: PairSyntax;
  private readonly options: ReadOptions;
  private readonly closers: number[] = [];
  private pairs = 0;
  private titles = 0;
  /** Reported only once the pairs are read: in a file of another kind, every line would be one. */
  private readonly doubtfulTitles: [line: string, offset: number][] = [];
  /** The first number of the pair being read, or −1, and where it stands. */
  private first = -1;
  private firstAt = 0;
  private firstEnd = 0;
  private separators = 0;
  private isLinked = false;
  /** How the last pair in this line or bracket was joined. */
  private previous: "none" | "linked" | "tight" | "loose" = "none";
  private previousEnd = 0;

  constructor(text: string, syntax: PairSyntax, options: ReadOptions) {
    this.text = text;
    this.syntax = syntax;
    this.options = options;
  }

  read(): void {
    const { text } = this;
    for (let at = 0; at < text.length; ) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) at = this.number(at);
      else if (code === 0x20 || code === 0x09) at++;
      else if (code === 0x2c || code === 0x3b || code === 0x7c) {
        this.separators++;
        at++;
      } else if (code === LF || code === CR) {
        if (this.closers.length === 0) this.endGroup();
        else if (this.first < 0) this.previous = "none";
        at++;
      } else at = this.other(code, at);
    }
    this.endGroup();
    if (this.closers.length > 0)
      throw this.error("a bracket is not closed; is the file cut short?", text.length);
    for (const [line, at] of this.pairs > 0 ? this.doubtfulTitles : []) {
      warn(this.options, `${quote(line)} was read as a title`, locate(text, at, this.options.file));
    }
  }

  private number(from: number): number {
    const { text } = this;
    let at = from;
    let value = 0;
    for (
      let digit = text.charCodeAt(at) - ZERO;
      digit >= 0 && digit <= 9;
      digit = text.charCodeAt(++at) - ZERO
    ) {
      value = value * 10 + digit;
    }
    if (at - from > LONGEST_NUMBER) throw this.unexpected(from);
    // Tables of floats write 7 as 7.0.
    if (text.charCodeAt(at) === DOT) at += /^\.00?(?!\d)/.exec(text.slice(at, at + 4))?.[0].length ?? 0;
    if (this.first < 0) {
      this.first = value;
      this.firstAt = from;
      this.firstEnd = at;
      this.separators = 0;
      this.isLinked = false;
      return at;
    }
    const isTight = from === this.firstEnd + 1 && text[this.firstEnd] === ",";
    const join = this.isLinked ? "linked" : isTight ? "tight" : "loose";
    if (this.separators > 1) throw this.unexpected(this.firstAt);
    if (this.previous !== "none") {
      const isApart = join === "linked" || (isTight && text.slice(this.previousEnd, this.firstAt) !== ",");
      if (join !== this.previous || !isApart) throw this.unexpected(this.firstAt);
    }
    this.syntax.onPair(this.first, value, this.firstAt);
    this.pairs++;
    this.first = -1;
    this.previous = join;
    this.previousEnd = at;
    return at;
  }

  private other(code: number, at: number): number {
    const { text, closers } = this;
    const character = text[at];
    if ("[({".includes(character)) {
      this.endGroup();
      if (closers.push(closerOf(code)) > DEEPEST_NESTING) {
        throw new LimitError(TOO_DEEP, { location: locate(text, at, this.options.file) });
      }
      return at + 1;
    }
    if (code === closers.at(-1)) {
      this.endGroup();
      closers.pop();
      return at + 1;
    }
    if (character === "#" && FAILED_FORMULA.test(text.slice(at, at + 20))) throw this.unexpected(at);
    if (character === "#" || text.startsWith("//", at)) return this.lineEnd(at);
    if (this.first >= 0) {
      LINK.lastIndex = at;
      if (!this.isLinked && LINK.test(text)) {
        this.isLinked = true;
        return LINK.lastIndex;
      }
    } else if (this.previous === "none") {
      WORDS.lastIndex = at;
      if (closers.length === 0 && WORDS.test(text)) return this.words(at);
      // YAML's list marks and document start.
      if (code === MINUS && /^(- |---)/.test(text.slice(at, at + 3)))
        return at + (text[at + 1] === " " ? 2 : 3);
    }
    if (/[\s"'‘’“”\u200b]/.test(character)) return at + 1;
    throw this.unexpected(at);
  }

  private words(at: number): number {
    const { text } = this;
    const line = withoutComment(text.slice(at, at + JUDGED_CHARACTERS).split(/[\r\n]/)[0]).trim();
    const prefix = ASSIGNMENT.exec(line)?.[0] ?? "";
    if (/^[[({]/.test(line.slice(prefix.length))) return at + prefix.replace(/\($/, "").length;
    if (!this.syntax.onWords(line, at)) {
      if (this.pairs > 0 || ++this.titles > MOST_TITLES || DAMAGED_PAIR.test(line)) throw this.unexpected(at);
      if (/\d/.test(line)) this.doubtfulTitles.push([line, at]);
    }
    return this.lineEnd(at);
  }

  private endGroup(): void {
    if (this.first >= 0) throw this.unexpected(this.firstAt);
    this.previous = "none";
  }

  private lineEnd(from: number): number {
    const length = this.text.slice(from).search(/[\r\n]/);
    return length < 0 ? this.text.length : from + length;
  }

  private unexpected(at: number): InputError {
    const before = /[^\r\n]*$/.exec(this.text.slice(Math.max(0, at - 20), at))?.[0] ?? "";
    const shown = before + this.text.slice(at, this.lineEnd(at));
    return this.error(`${quote(shown.trim())} is not ${this.syntax.expected}`, at);
  }

  private error(reason: string, at: number): InputError {
    return new InputError(reason, { location: locate(this.text, at, this.options.file) });
  }
}
