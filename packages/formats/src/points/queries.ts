// A table of questions about paths, under the header `from,after` or `from,to`.
import {
  type ArrowBoard,
  formatCount,
  InputError,
  MOST_MOVES,
  type PathQuery,
  quote,
  wholeNumberIn,
} from "@korak/core-ts";
import type { ByteSource, ReadOptions } from "../input/source.ts";
import { SourceText } from "../input/source-text.ts";
import { isComment, withoutComment } from "../input/syntax.ts";
import { forEachTableRow, headersIn, plain, requireUnique, type TableHeader } from "../input/table.ts";
import { linesOf, readText } from "../input/text.ts";
import { Titles } from "../input/titles.ts";
import { DOUBTFUL_COMMA } from "./details.ts";

const EXPECTED =
  "write from,after for the cell after so many moves, or from,to for the moves between two cells";
const ZERO = "0".charCodeAt(0);
const DECIMAL_COMMA = /,(?=\d{1,2}$|\d+e)/i;

export async function readQueries(
  content: ByteSource,
  board: ArrowBoard,
  options: ReadOptions,
): Promise<PathQuery[]> {
  const source = new SourceText(await readText(content, options), options);
  const header = findHeader(source);
  const [from, after, to] = ["from", "after", "to"].map((name) => header.names.map(plain).indexOf(name));
  if (after >= 0 && to >= 0)
    throw source.error(
      'there are columns for both "after" and "to"; ask each kind in a file of its own',
      header.offset,
    );
  requireUnique(source, header, [from, Math.max(after, to)]);

  const numberIn = (cells: string[], column: number, offset: number) => {
    const cell = cells[column] ?? "";
    const plainNumber = valueOfDigits(cell);
    if (plainNumber <= Number.MAX_SAFE_INTEGER) return plainNumber;
    const text = withoutComment(cell).trim();
    if (DOUBTFUL_COMMA.test(text.replace(".", ",")))
      throw source.error(
        `the mark in ${quote(text)} may be for thousands or for decimals; write the number without it`,
        offset,
      );
    const number = wholeNumberIn(text.replace(DECIMAL_COMMA, "."));
    if (number !== undefined) return number <= Number.MAX_SAFE_INTEGER ? Number(number) : number;
    throw source.error(
      `${quote(header.names[column])} must be a whole number of 0 or more, not ${quote(cell)}`,
      offset,
    );
  };
  const cellIn = (cells: string[], column: number, offset: number) => {
    const index = numberIn(cells, column, offset);
    if (index < board.cells) return Number(index);
    const range = `their indices run from 0 to ${formatCount(board.cells - 1)}`;
    throw source.error(`${quote(cells[column])} is none of the board's cells: ${range}`, offset);
  };
  const queries: PathQuery[] = [];
  await forEachTableRow(source, header, (cells, offset) => {
    if (isComment(cells[0], 0)) return;
    const extra = cells.length > header.names.length && cells.slice(header.names.length).find(Boolean);
    if (extra && !isComment(extra, 0))
      throw source.error(
        "this row has more cells than the header; write numbers without commas or spaces",
        offset,
      );
    const start = cellIn(cells, from, offset);
    if (to >= 0) return void queries.push({ from: start, to: cellIn(cells, to, offset) });
    const moves = numberIn(cells, after, offset);
    if (typeof moves === "bigint" && moves > MOST_MOVES)
      throw source.limitError(
        `${quote(cells[after])} moves are past the limit of ${formatCount(MOST_MOVES)}`,
        offset,
      );
    queries.push({ from: start, after: moves });
  });
  return queries;
}

/** NaN unless the text is all digits. Nearly every cell is, and a bigint would take several times as long. */
function valueOfDigits(text: string): number {
  let value = text === "" ? Number.NaN : 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    value = digit >= 0 && digit <= 9 ? 10 * value + digit : Number.NaN;
  }
  return value;
}

function findHeader(source: SourceText): TableHeader {
  const titles = new Titles(source);
  for (const line of linesOf(source.text)) {
    for (const header of headersIn(line)) {
      const names = header.names.map(plain);
      const other = Math.max(names.indexOf("after"), names.indexOf("to"));
      // A sentence, such as `moves from start to end`, is no header.
      const isSentence = header.delimiter === " " && Math.abs(names.indexOf("from") - other) > 1;
      if (!names.includes("from") || other < 0 || isSentence) continue;
      titles.warnOfDoubtful();
      return header;
    }
    const text = line.text.trim();
    if (/^[,;|\s]*$|^"?sep=."?$/.test(text) || isComment(text, 0) || titles.accept(text, line.offset))
      continue;
    throw source.error(`the queries need a header above them; ${EXPECTED}`, line.offset);
  }
  throw new InputError(`the queries have no header; ${EXPECTED}`, {
    location: { file: source.options.file },
  });
}
