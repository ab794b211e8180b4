import { LIMITS, printable, quote } from "@korak/core-ts";
import { FAILED_FORMULA, type Line, linesOf } from "../input/text.ts";
import { isBlank, SkillCells } from "./csv-skills.ts";
import type { BoardDocument, Path, SourceText, Table } from "./document.ts";

export const COLUMNS = ["field", "gain", "need", "arrow"];
const REMARKS = /^(notes?|comments?|remarks?|description|label|name|unnamed: \d+)$/;
const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_LINES = 100;
const LONGEST_ROW = 1 << 20;

export interface CsvHeader extends Line {
  delimiter: string;
}

function columnName(cell: string): string {
  const name = cell
    .replace(/["'\u200b]/g, "")
    .trim()
    .toLowerCase();
  return COLUMNS.find((column) => name === `${column}s`) ?? name;
}

/** The first line that names two of the columns. */
export function findCsvHeader(text: string): CsvHeader | undefined {
  let lines = 0;
  for (const line of linesOf(text)) {
    if (++lines > MOST_TITLE_LINES) break;
    if (line.text.length > LONGEST_ROW || /^\s*#|[{[]/.test(line.text)) continue;
    const known = (it: string) =>
      line.text.split(it).filter((cell) => COLUMNS.includes(columnName(cell))).length;
    const [delimiter] = DELIMITERS.toSorted((a, b) => known(b) - known(a));
    if (known(delimiter) >= 2) return { ...line, delimiter };
  }
  return undefined;
}

/** A spreadsheet with one field a row. */
export async function readCsv(source: SourceText, header: CsvHeader): Promise<BoardDocument> {
  const { parse, CsvError } = await (typeof Buffer === "function"
    ? import("csv-parse/sync")
    : import("csv-parse/browser/esm/sync"));
  const table = new FieldTable(source, header);
  // One kind of line end, and padding where it was longer, keeps every offset true.
  const text = source.text.slice(header.offset).replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  let [line, offset] = [1, 0];
  const moveToLine = (target: number) => {
    for (; line < target; line++) offset = text.indexOf("\n", offset) + 1 || text.length;
  };
  for (const row of linesOf(text)) {
    if (row.text.length <= LONGEST_ROW) continue;
    throw source.limitError("the row is past the limit of 1 MiB", header.offset + row.offset);
  }
  try {
    parse(text, {
      delimiter: header.delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      trim: true,
      on_record: (cells: string[], { lines }: { lines: number }) => {
        table.add(cells, header.offset + offset);
        moveToLine(lines + 1);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const [row] = text.slice(offset, offset + 50).split("\n");
    const cause = printable(error.message.split(":")[0].toLowerCase());
    throw source.error(
      `${quote(row.trim())} is not valid CSV (${cause}); check its quotation marks`,
      header.offset + offset,
    );
  }
  return table.toDocument();
}

class FieldTable {
  private readonly source: SourceText;
  private readonly header: CsvHeader;
  private names: string[] = [];
  private readonly fields: Record<string, Table> = {};
  private readonly offsets = new Map<string, number>();
  private readonly skills = new SkillCells();
  private firstRowLength = 0;
  private lowest = Infinity;
  private highest = -1;

  constructor(source: SourceText, header: CsvHeader) {
    this.source = source;
    this.header = header;
  }

  add(rawCells: string[], offset: number): void {
    const { source, names } = this;
    const cells = rawCells.map((cell) => cell.replace(/^\u200b|\u200b$/g, "").trim());
    if (names.length === 0) {
      this.readHeader(cells, offset);
      return;
    }
    if (cells[0].startsWith("#") && !FAILED_FORMULA.test(cells[0])) return;
    if (cells.every((cell) => /^(:?-+:?)?$/.test(cell))) return;
    this.requireAlignment(cells, offset);
    const number = this.wholeNumber(cells, "field", offset);
    if (number >= LIMITS.fields) throw source.tooManyFields(offset);
    const field: Table = {};
    for (const key of ["gain", "need"]) {
      const cell = cells[names.indexOf(key)] ?? "";
      const problem = this.skills.add(field, key, cell);
      if (problem) throw source.error(problem, this.offsetOfCell(offset, key));
    }
    if (!isBlank(cells[names.indexOf("arrow")] ?? "")) field.arrow = this.wholeNumber(cells, "arrow", offset);
    source.put(this.fields, String(number), field, this.offsets.size, offset);
    this.offsets.set(String(number), offset);
    this.lowest = Math.min(this.lowest, number);
    this.highest = Math.max(this.highest, number);
  }

  toDocument(): BoardDocument {
    const { source, fields, highest } = this;
    const offsetOf = ([, field, key]: Path) => {
      const offset = this.offsets.get(String(field));
      return offset === undefined ? this.header.offset : this.offsetOfCell(offset, String(key ?? "field"));
    };
    const doubt = this.skills.settleSpaces();
    if (doubt) source.warn(doubt, this.header.offset);
    const value: Table = { fields };
    // The last field does nothing, so only a table that ends in an empty field can be showing it.
    if (source.options.size === undefined && highest > 0 && Object.keys(fields[highest]).length === 0) {
      value.size = highest + 1;
      if (this.lowest > 1 || this.offsets.size <= highest - this.lowest) {
        source.warn(
          `field ${highest} was taken to be the last; give --size if it is not`,
          offsetOf(["fields", highest]),
        );
      }
    }
    return { value, offsetOf, leavesSizeOpen: true };
  }

  private readHeader(cells: string[], offset: number): void {
    const names = cells.map(columnName);
    this.names = names;
    names.forEach((name, index) => {
      if (COLUMNS.includes(name) ? names.indexOf(name) === index : name === "" || REMARKS.test(name)) return;
      const problem = COLUMNS.includes(name) ? "comes twice" : "is unknown";
      const reason = `the column ${quote(cells[index])} ${problem}; the columns are ${COLUMNS.join(", ")} and notes`;
      throw this.source.error(reason, this.offsetOfColumn(offset, index));
    });
    if (!names.includes("field")) throw this.source.error('the table needs a column "field"', offset);
  }

  /** A list of skills with no quotes around it pushes the cells after it into the wrong columns. */
  private requireAlignment(cells: string[], offset: number): void {
    const { names } = this;
    this.firstRowLength ||= cells.length;
    const isStray = (cell: string, index: number) =>
      cell !== "" && !names[index] && !(index === 0 && /^\d+$/.test(cell));
    const isLong = Math.max(cells.length, this.firstRowLength) > names.length;
    if (!cells.some(isStray) && !(isLong && cells.length !== this.firstRowLength)) return;
    const [first] = this.offsets.values();
    const isFirstAtFault = cells.length < this.firstRowLength && !cells.some(isStray);
    throw this.source.error(
      "the row has more cells than the header has names; put quotes around a list of skills",
      isFirstAtFault ? first : offset,
    );
  }

  private wholeNumber(cells: string[], column: string, offset: number): number {
    const cell = cells[this.names.indexOf(column)] ?? "";
    if (/^\d+([.,]00?)?$/.test(cell)) return Number.parseInt(cell, 10);
    const reason = `${quote(cell)} in the column ${column} is not the number of a field; write digits only`;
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
