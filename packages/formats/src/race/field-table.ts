import { quote } from "@korak/core-ts";
import type { Path } from "../input/source-text.ts";
import type { CsvHeader } from "./csv.ts";
import { COLUMN_NAMES, COLUMNS, fieldColumnNamed } from "./csv-columns.ts";
import { isBlank, SkillCells } from "./csv-skills.ts";
import type { BoardDocument, BoardText, Table } from "./document.ts";
import type { BoardDraft } from "./draft.ts";
import { isRemark, plainName } from "./names.ts";

/** A table with one field a row. */
export class FieldTable {
  private readonly draft: BoardDraft;
  private readonly source: BoardText;
  private readonly header: CsvHeader;
  private names: string[] = [];
  private keys: string[] = [];
  private readonly skills = new SkillCells();
  private firstRow: { length: number; offset: number } | undefined;
  private rows = 0;
  private lowest = Infinity;
  private highest = { number: -1, isEmpty: false, offset: 0 };

  constructor(draft: BoardDraft, header: CsvHeader) {
    this.draft = draft;
    this.source = draft.source;
    this.header = header;
  }

  setHeader(cells: string[], offset: number): void {
    const names = cells.map((cell) => fieldColumnNamed(cell) ?? cell);
    this.names = names;
    names.forEach((name, index) => {
      const isKnown = Object.hasOwn(COLUMNS, name);
      if (name === "" || isRemark(name) || (isKnown && names.indexOf(name) === index)) return;
      const problem = isKnown ? "comes twice" : "is unknown";
      const hint = /^(?:else|onroll|choose|choice)$/.test(plainName(name))
        ? ". This key needs JSON or YAML"
        : "";
      const reason = `the column ${quote(cells[index])} ${problem}; the columns are ${COLUMN_NAMES} and notes${hint}`;
      throw this.source.error(reason, this.offsetOfColumn(offset, index));
    });
    this.keys = Object.keys(COLUMNS).filter((key) => key !== "field" && names.includes(key));
    if (!names.includes("field")) throw this.source.error('the table needs a column "field"', offset);
  }

  add(cells: string[], offset: number): void {
    const { source, names } = this;
    this.requireAlignment(cells, offset);
    const number = this.read(cells, "field", offset) as number;
    const field: Table = {};
    for (const key of this.keys) {
      const cell = cells[names.indexOf(key)] ?? "";
      if (isBlank(cell)) continue;
      if (COLUMNS[key].read) {
        const value = this.read(cells, key, offset);
        if (value !== false && (value !== 0 || key === "arrow")) field[key] = value;
        continue;
      }
      const problem = this.skills.add(field, key, cell, offset);
      if (problem) throw source.error(problem, this.offsetOfCell(offset, key));
    }
    this.draft.addField(number, field, offset);
    this.rows++;
    this.lowest = Math.min(this.lowest, number);
    if (number > this.highest.number)
      this.highest = { number, isEmpty: Object.keys(field).every((key) => key === "label"), offset };
  }

  toDocument(): BoardDocument {
    const doubt = this.skills.settleSpaces();
    if (doubt) this.source.warn(...doubt);
    const { value, offsetOf } = this.draft.toDocument(() => this.guessSize());
    const offsetWithCell = (path: Path) =>
      path[0] === "fields" ? this.offsetOfCell(offsetOf(path), String(path[2] ?? "field")) : offsetOf(path);
    return { value, offsetOf: offsetWithCell };
  }

  /** The last field does nothing, so only a table that ends in an empty field can be showing it. */
  private guessSize(): number | undefined {
    const { number, isEmpty, offset } = this.highest;
    if (number < 1 || !isEmpty) return undefined;
    if (this.lowest > 1 || this.rows <= number - this.lowest) {
      this.source.warn(`field ${number} was taken to be the last; give { size } if it is not`, offset);
    }
    return number + 1;
  }

  /** A list of skills with no quotes around it pushes the cells after it into the wrong columns. */
  private requireAlignment(cells: string[], offset: number): void {
    const { names } = this;
    this.firstRow ??= { length: cells.length, offset };
    const first = this.firstRow;
    const hasStrayCell = cells.some(
      (cell, index) => cell !== "" && !names[index] && !(index === 0 && /^\d+$/.test(cell)),
    );
    const isLong = Math.max(cells.length, first.length) > names.length;
    if (!hasStrayCell && !(isLong && cells.length !== first.length)) return;
    throw this.source.error(
      "the row has more cells than the header has names; put quotes around a list of skills or rolls",
      cells.length < first.length && !hasStrayCell ? first.offset : offset,
    );
  }

  private read(cells: string[], column: string, offset: number): unknown {
    const cell = cells[this.names.indexOf(column)] ?? "";
    const { read, expected } = COLUMNS[column];
    const value = read?.(cell);
    if (value !== undefined) return value;
    const reason = `${quote(cell)} in the column ${column} is not ${expected}`;
    throw this.source.error(reason, this.offsetOfCell(offset, column));
  }

  private offsetOfCell(rowOffset: number, column: string): number {
    return this.offsetOfColumn(rowOffset, this.names.indexOf(column));
  }

  private offsetOfColumn(rowOffset: number, index: number): number {
    const { text } = this.source;
    let at = rowOffset;
    for (let passed = 0, isQuoted = false; passed < index && at < text.length; at++) {
      if (text[at] === '"') isQuoted = !isQuoted;
      else if (!isQuoted && text[at] === this.header.delimiter) passed++;
      else if (!isQuoted && text[at] === "\n") break;
    }
    return at;
  }
}
