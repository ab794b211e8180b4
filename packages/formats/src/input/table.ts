// Tables under a header that names their columns, as spreadsheets, programs and people write them.
import { quote } from "@korak/core-ts";
import { forEachRow, requireShortRow, trimCell } from "./csv.ts";
import type { SourceText } from "./source-text.ts";
import { JUDGED_CHARACTERS, lineEnd } from "./syntax.ts";
import { type Line, linesOf } from "./text.ts";

export interface TableHeader extends Line {
  delimiter: string;
  names: string[];
}

export const SPACES = " ";
const DELIMITERS = ["\t", ";", ",", "|", SPACES];
/** An empty cell, or one under a header: Markdown's `|---|:--|`, or a width such as `15s` in a table of the USGS. */
const FILLER = /^(:?-+:?|\d+[sdn])?$/;
const QUOTED_BETWEEN_TABS = /(?:^|\t) *"[^"]*(?:""[^"]*)*" *(?:\t|$)/m;

/** `Lon (°E)` and `lon_dd` become `lon` and `londd`. */
export const plain = (name: string) => name.toLowerCase().replace(/[([].*|[^\p{L}\d]/gu, "");

/** The ways to read a line as a header, one for each delimiter. */
export function* headersIn(line: Line): Generator<TableHeader> {
  if (line.text.length > 10 * JUDGED_CHARACTERS) return;
  for (const delimiter of DELIMITERS) {
    const unquoted = line.text.replace(/"([^"]*)"/g, (_, cell: string) => cell.replaceAll(delimiter, "_"));
    const names = delimiter === SPACES ? wordsOf(unquoted.replace(/^#/, "")) : unquoted.split(delimiter);
    yield { ...line, delimiter, names: names.map((it) => it.trim()) };
  }
}

function wordsOf(row: string): string[] {
  return [...row.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

/** V8 takes twice as long over `split` and `map`. */
function cellsOf(row: string, delimiter: string): string[] {
  const cells: string[] = [];
  for (let from = 0, to = 0; to >= 0; from = to + 1) {
    to = row.indexOf(delimiter, from);
    cells.push(trimCell(row.slice(from, to < 0 ? row.length : to)));
  }
  return cells;
}

export function requireUnique(source: SourceText, { names, offset }: TableHeader, columns: number[]): void {
  for (const column of columns) {
    if (names.findLastIndex((name) => plain(name) === plain(names[column])) === column) continue;
    throw source.error(`two columns are named ${quote(names[column])}; rename one`, offset);
  }
}

/** Visits the rows below the header that hold anything. */
export async function forEachTableRow(
  source: SourceText,
  header: TableHeader,
  visit: (cells: string[], offset: number) => void,
): Promise<void> {
  const { delimiter } = header;
  const onRow = (cells: string[], offset: number) => {
    if (offset !== header.offset && !cells.every((cell) => FILLER.test(cell))) visit(cells, offset);
  };
  const bodyOffset = lineEnd(source.text, header.offset);
  const body = source.text.slice(bodyOffset);
  // Without quotation marks a row is one line, and splitting it is several times as fast as parsing CSV.
  // Between tabs, as in the tables of the USGS, a mark that encloses no cell is part of the text.
  const hasQuotes = delimiter === "\t" ? QUOTED_BETWEEN_TABS.test(body) : body.includes('"');
  if (delimiter !== SPACES && hasQuotes) return forEachRow(source, header, onRow);
  for (const { text, offset } of linesOf(body)) {
    requireShortRow(source, text, bodyOffset + offset);
    onRow(delimiter === SPACES ? wordsOf(text) : cellsOf(text, delimiter), bodyOffset + offset);
  }
}
