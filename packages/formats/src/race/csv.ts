import { quote } from "@korak/core-ts";
import { forEachRow, LONGEST_ROW } from "../input/csv.ts";
import { isComment, lineEnd, lineFrom, skipBlank } from "../input/syntax.ts";
import type { Line } from "../input/text.ts";
import { Titles } from "../input/titles.ts";
import { fieldColumnNamed } from "./csv-columns.ts";
import type { BoardDocument, BoardText } from "./document.ts";
import { BoardDraft } from "./draft.ts";
import { FieldTable } from "./field-table.ts";
import { addRecord } from "./jump-data.ts";
import { endNamed } from "./names.ts";
import { mayBeRule, readRuleLine } from "./rule-line.ts";
import { checkTitles } from "./titles.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const JUDGED_COLUMNS = 1000;
/** An empty cell, or one of the `|---|:--|` under the header of a Markdown table. */
const FILLER = /^(:?-+:?)?$/;

export interface CsvHeader extends Line {
  delimiter: string;
  /** Whether a row describes a field, or a jump by its two ends. */
  rows: "fields" | "jumps";
}

/** The line as a header, if it names two columns of fields, or both ends of a jump and a third column. */
export function asCsvHeader(line: Line): CsvHeader | undefined {
  if (line.text.length > LONGEST_ROW || /[{[]/.test(line.text)) return undefined;
  const splits = DELIMITERS.map((delimiter) => ({
    delimiter,
    cells: line.text.split(delimiter, JUDGED_COLUMNS),
  }));
  const known = (cells: string[]) => cells.filter(fieldColumnNamed).length;
  const [best] = splits.toSorted((a, b) => known(b.cells) - known(a.cells));
  const ofJumps = splits.find(
    ({ cells }) =>
      cells.filter((it) => endNamed(it)).length >= 2 && cells.filter((it) => /\w/.test(it)).length > 2,
  );
  // A table of jumps may have labels too, as in `field,to,label`.
  const telling = ofJumps ? best.cells.filter((it) => fieldColumnNamed(it) !== "label") : best.cells;
  if (known(telling) >= 2) return { ...line, delimiter: best.delimiter, rows: "fields" };
  return ofJumps && { ...line, delimiter: ofJumps.delimiter, rows: "jumps" };
}

/** A spreadsheet, under any titles and house rules. */
export async function readCsv(source: BoardText, header: CsvHeader): Promise<BoardDocument> {
  const draft = new BoardDraft(source);
  const titles = readAboveHeader(draft, header);
  const table = header.rows === "fields" ? new FieldTable(draft, header) : new JumpTable(draft);
  let isHeader = true;
  await forEachRow(source, header, (cells, offset) => {
    if (isHeader) table.setHeader(cells, offset);
    else if (!isCommentRow(cells, header) && !cells.every((cell) => FILLER.test(cell)))
      table.add(cells, offset);
    isHeader = false;
  });
  checkTitles(titles, draft);
  return table.toDocument();
}

function isCommentRow(cells: string[], { delimiter }: CsvHeader): boolean {
  return cells[0].startsWith("#") && isComment(cells.join(delimiter === "|" ? "," : delimiter), 0);
}

function readAboveHeader(draft: BoardDraft, header: CsvHeader): Titles {
  const { source } = draft;
  const { text } = source;
  const titles = new Titles(source);
  for (let at = skipBlank(text, 0); at < header.offset; at = skipBlank(text, at)) {
    if (",;|".includes(text[at])) at++;
    else {
      const line = lineFrom(text, at);
      const ruleEnd = readRuleLine(draft, line, at);
      if (ruleEnd === undefined && !titles.accept(line, at, mayBeRule(line))) {
        throw source.error(
          `${quote(line)} looks like data above the header; move it, or put # before a title`,
          at,
        );
      }
      at = ruleEnd ?? lineEnd(text, at);
    }
  }
  return titles;
}

/** A table with one jump a row, such as `type,from,to`. */
class JumpTable {
  private readonly draft: BoardDraft;
  private names: string[] = [];

  constructor(draft: BoardDraft) {
    this.draft = draft;
  }

  setHeader(cells: string[]): void {
    // A first column with no name numbers the rows.
    this.names = cells.with(0, cells[0] || "id");
  }

  add(cells: string[], offset: number): void {
    const parts = cells.map((cell, index): [string, string] => [this.names[index] ?? "", cell]);
    addRecord(
      this.draft,
      parts.filter(([, cell]) => cell !== ""),
      "arrow",
      offset,
    );
  }

  toDocument(): BoardDocument {
    if (this.draft.isEmpty) throw this.draft.source.refusal("the table has no rows", 0);
    return this.draft.toDocument();
  }
}
