import { quote } from "@korak/core-ts";
import type { Table } from "./document.ts";

/** What people and programs put in a cell that holds nothing. */
export function isBlank(cell: string): boolean {
  return /^([-–—/]|n\/?a|nan|null|none|\\N)?$/i.test(cell);
}

/** Turns a table's gain and need cells into lists of names. */
export class SkillCells {
  private readonly singleWords = new Set<string>();
  private readonly spaced: string[][] = [];
  /** The row in which each name with a space first stands. */
  private readonly firstRows = new Map<string, number>();
  private hasSeparators = false;

  /** Sets `field[key]`. Returns what is wrong with the cell, if anything. */
  add(field: Table, key: string, cell: string, rowOffset: number): string | undefined {
    const names = cell
      .replace(/^\[(.*)\]$/s, "$1")
      .split(/[,;|\n]|\s[+&/]\s/)
      .map((name) =>
        name
          .trim()
          .replace(/^(["'])(.*)\1$/, "$2")
          .replace(/\s+/g, " "),
      )
      .filter((name) => name !== "");
    for (const name of names) {
      if (/^\d+ ?[x×*] |^\d+[×*]|^\d+ \p{L}|[ ×*][x×*]? ?(?<=[x×*] ?)\d+$/u.test(name)) {
        return `${quote(name)} seems to count cards; write the name once for each card, as in "grass, grass"`;
      }
      if (/^\d+$|^#/.test(name))
        return `${quote(name)} in the column ${key} is not a skill's name; is it in the right column?`;
      if (!name.includes(" ")) this.singleWords.add(name);
      else if (!this.firstRows.has(name)) this.firstRows.set(name, rowOffset);
    }
    this.hasSeparators ||= names.length > 1;
    if (names.some((name) => name.includes(" "))) this.spaced.push(names);
    if (names.length > 0) field[key] = names;
    return undefined;
  }

  /**
   * Decides for the whole table whether `tall grass` is one skill or two: two if nothing else separates
   * skills, and some cell repeats a word or has only words that also stand alone. Returns a warning
   * where there is doubt.
   */
  settleSpaces(): [warning: string, rowOffset: number] | undefined {
    const doubt = (words: string[] | undefined, reason: string): [string, number] | undefined =>
      words && [`${quote(words.join(" "))} ${reason}`, this.firstRows.get(words.join(" ")) ?? 0];
    const isSkill = (word: string) => this.singleWords.has(word);
    const phrases = [...this.firstRows.keys()].map((name) => name.split(" "));
    const list = phrases.find((words) => words.every(isSkill) || new Set(words).size < words.length);
    if (list && !this.hasSeparators) {
      for (const names of this.spaced) {
        for (const word of names.pop()?.split(" ") ?? []) names.push(word);
      }
      const doubtful = phrases.find((words) => !words.some(isSkill) && new Set(words).size === words.length);
      return doubt(doubtful, "was read as several skills; if it is one, put commas in the lists");
    }
    const doubtful = list ?? (this.hasSeparators ? undefined : phrases[0]);
    return doubt(doubtful, "was read as one skill; if it is several, put commas between them");
  }
}
