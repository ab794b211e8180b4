import { formatCount, LIMITS, quote } from "@korak/core-ts";
import { DEEPEST_NESTING, TOO_DEEP } from "../input/nesting.ts";
import type { Path } from "../input/source-text.ts";
import { lineFrom, skipBlank } from "../input/syntax.ts";
import { type BoardDocument, type BoardText, plainKey, type Table } from "./document.ts";

const CONSTANTS = new Map<string, unknown>([
  ["true", true],
  ["True", true],
  ["TRUE", true],
  ["false", false],
  ["False", false],
  ["FALSE", false],
  ["null", null],
  ["None", null],
]);
const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", "“": "”", "‘": "’" };
/** As many as a loaded die has faces. */
const LONGEST_LIST = LIMITS.roll;
const WORD = /[^\s,:[\]{}()"'#/]+/y;
const NUMBER = /^[-+]?\d+(\.\d+)?(e[-+]?\d+)?$/i;
const DENOMINATOR = / ?\/ ?\d+/y;
const IGNORED = /\s+|(?:#|\/\/)[^\r\n]*|\/\*.*?\*\//sy;

/**
 * Reads JSON, also as Python and JavaScript write it. `JSON.parse` would not do: it keeps the last of two
 * equal keys in silence, and tells no positions.
 */
export function readJson(source: BoardText, start: number): BoardDocument {
  const { end, ...document } = readJsonValue(source, start);
  const { text } = source;
  const afterValue = skipBlank(text, end);
  const rest = text[afterValue] === ";" ? skipBlank(text, afterValue + 1) : afterValue;
  if (rest === text.length) return document;
  throw source.refusal(`expected the end of the file, but found ${quote(lineFrom(text, rest))}`, rest);
}

/** Reads one value from within a text, and tells where it ends. */
export function readJsonValue(source: BoardText, start: number): BoardDocument & { end: number } {
  const parser = new JsonParser(source, start);
  const value = parser.value(0);
  return { value, offsetOf: (path) => new JsonParser(source, start).find(path), end: parser.at };
}

/** The number, boolean or null that a bare word stands for. */
export function scalarOf(word: string): unknown {
  return NUMBER.test(word) ? Number(word) : CONSTANTS.get(word);
}

class JsonParser {
  at: number;
  private readonly source: BoardText;
  private readonly text: string;

  constructor(source: BoardText, start: number) {
    this.source = source;
    this.text = source.text;
    this.at = start;
  }

  /** Walks down a text that is known to be well formed. */
  find(path: Path): number {
    let found = this.at;
    for (const [depth, step] of path.entries()) {
      const opener = this.next();
      if (opener !== "{" && opener !== "[" && opener !== "(") break;
      this.at++;
      for (let index = 0; ; index++) {
        if ("}])".includes(this.next() ?? "}")) return found;
        const start = this.at;
        if (String(opener === "{" ? this.key(path[depth - 1]) : index) === String(step)) {
          found = start;
          break;
        }
        this.skipValue();
        if (this.next() === ",") this.at++;
      }
    }
    return found;
  }

  private skipValue(): void {
    let depth = 0;
    do {
      const character = this.next() ?? "}";
      if (!"{[(}]),:".includes(character)) this.scalar();
      else {
        depth += "{[(".includes(character) ? 1 : "}])".includes(character) ? -1 : 0;
        this.at++;
      }
    } while (depth > 0);
  }

  value(depth: number, owner?: string): unknown {
    const opener = this.next();
    if (opener !== "{" && opener !== "[" && opener !== "(") return this.scalar();
    if (depth === DEEPEST_NESTING) throw this.source.limitError(TOO_DEEP, this.at);
    this.source.countCollection(this.at++);
    if (opener !== "{") {
      const closer = opener === "[" ? "]" : ")";
      const list: unknown[] = [];
      while (this.hasEntry(closer, list.length)) {
        if (list.push(this.value(depth + 1)) <= LONGEST_LIST) continue;
        throw this.source.limitError(
          `the list is past the limit of ${formatCount(LONGEST_LIST)} entries`,
          this.at,
        );
      }
      // The copy has no spare room, of which a million short lists would hold much.
      return list.slice();
    }
    const table: Table = {};
    for (let index = 0; this.hasEntry("}", index); index++) {
      const offset = this.at;
      const key = this.key(owner);
      this.source.put(table, key, this.value(depth + 1, key), index, offset);
    }
    return table;
  }

  private hasEntry(closer: string, index: number): boolean {
    if (index > 0 && this.next() !== closer) {
      if (this.next() !== ",") throw this.unexpected(`"," or "${closer}"`);
      this.at++;
    }
    if (this.next() !== closer) return true;
    this.at++;
    return false;
  }

  private key(owner?: string | number): string {
    const key = this.string() ?? this.word("a key");
    if (this.next() !== ":") throw this.unexpected('":" after the key');
    this.at++;
    return plainKey(key, owner);
  }

  private scalar(): unknown {
    const text = this.string();
    if (text !== undefined) return text;
    const start = this.at;
    const word = this.word("a value");
    const value = scalarOf(word);
    if (typeof value === "number" && this.passesDenominator()) return this.text.slice(start, this.at);
    if (value !== undefined) return value;
    throw this.source.error(`${quote(word)} is not a value; put text in quotes`, start);
  }

  /** Python and JavaScript write a weight of `1/6` without quotes. */
  private passesDenominator(): boolean {
    DENOMINATOR.lastIndex = this.at;
    const isThere = DENOMINATOR.test(this.text);
    if (isThere) this.at = DENOMINATOR.lastIndex;
    return isThere;
  }

  private word(expected: string): string {
    WORD.lastIndex = this.at;
    if (!WORD.test(this.text)) throw this.unexpected(expected);
    const word = this.text.slice(this.at, WORD.lastIndex);
    this.at = WORD.lastIndex;
    return word;
  }

  private string(): string | undefined {
    const { text, at: start } = this;
    const closer = CLOSING_QUOTES[text[start]];
    if (!closer) return undefined;
    let hasEscapes = false;
    let end = start + 1;
    for (; text[end] !== closer; end++) {
      if (end >= text.length || text[end] === "\n" || text[end] === "\r") {
        throw this.source.error(
          `the quotation mark before ${quote(text.slice(start + 1, end))} is not closed`,
          start,
        );
      }
      if (text[end] !== "\\") continue;
      hasEscapes = true;
      end++;
    }
    this.at = end + 1;
    const content = text.slice(start + 1, end);
    return hasEscapes ? this.unescape(content, start) : content;
  }

  private unescape(content: string, start: number): string {
    const asJson = content.replace(/\\.|"/g, (it) => (it === "\\'" ? "'" : it === '"' ? '\\"' : it));
    try {
      return JSON.parse(`"${asJson}"`);
    } catch {
      throw this.source.error(`${quote(content)} has a backslash that begins no escape; double it`, start);
    }
  }

  /** Moves to the next character that counts, and returns it. */
  private next(): string | undefined {
    for (const { text } = this; ; this.at = IGNORED.lastIndex) {
      let code = text.charCodeAt(this.at);
      while (code === 0x20 || code === 0x0a) code = text.charCodeAt(++this.at);
      if (code > 0x20 && code < 0x7f && code !== 0x23 && code !== 0x2f) return text[this.at];
      IGNORED.lastIndex = this.at;
      if (!IGNORED.test(text)) return text[this.at];
    }
  }

  private unexpected(expected: string): Error {
    const [rest] = this.text.slice(this.at, this.at + 50).split(/[\r\n]/);
    return this.source.error(
      `expected ${expected}, but ${rest ? `found ${quote(rest)}` : "the file ends"}`,
      this.at,
    );
  }
}
