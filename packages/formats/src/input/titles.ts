import { quote } from "@korak/core-ts";
import type { SourceText } from "./source-text.ts";
import { anyOf, isErrorCell } from "./syntax.ts";

export const MOST_TITLES = 100;

/** `2024-01-05 12:30`, `5. 1. 2024`, `January 5, 2024`, `at 12:30`: numbers that belong in a title. */
const DATE = /(?:\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}|\b(?:19|20)\d\d\b|\bat\b)(?:[,T ]+\d\d?(?::\d\d)+)?/g;
const DATA = anyOf(
  [
    // Two numbers with an arrow: `first 16 -> 6 then`
    /\d\s*(?:-+>|=>|[→⇒])\s*\d/u,
    // Two numbers side by side: `load([(16, 6)])`, but not `Game 1: 100 squares`
    /\b\d+["']?[,;:|\s]+["']?\d+(?!\s*[\p{L}\d])/u,
    // A row of a table: `3,key`
    /^["']?\d+["']?\s*[,;|\t]/u,
  ],
  "u",
);

export function looksLikeData(line: string): boolean {
  return isErrorCell(line.replace(/^["']/, "")) || DATA.test(line.replace(DATE, "date"));
}

/** The lines of words above the data. */
export class Titles {
  private readonly source: SourceText;
  readonly doubtful: [line: string, offset: number][] = [];
  private count = 0;

  constructor(source: SourceText) {
    this.source = source;
  }

  /** Returns whether the line can be a title. */
  accept(line: string, offset: number, isDoubtful = /\d/.test(line)): boolean {
    if (isDoubtful) this.doubtful.push([line, offset]);
    return ++this.count <= MOST_TITLES && !looksLikeData(line);
  }

  /** Called once the data is read, since in a file of another kind every line would get a warning. */
  warnOfDoubtful(adviceOn?: (line: string) => string | undefined): void {
    for (const [line, offset] of this.doubtful) {
      const advice = adviceOn?.(line);
      this.source.warn(`${quote(line)} was read as a title${advice ? `. ${advice}` : ""}`, offset);
    }
  }
}
