import { quote } from "@korak/core-ts";
import type { SourceText } from "./source-text.ts";
import { linesOf } from "./text.ts";

export const LONGEST_ROW = 1 << 20;

export function requireShortRow(source: SourceText, row: string, offset: number): void {
  if (row.length > LONGEST_ROW) throw source.limitError("the row is past the limit of 1 MiB", offset);
}

export function trimCell(cell: string): string {
  const trimmed = cell.trim();
  return trimmed.includes("\u200b") ? trimmed.replace(/^\u200b|\u200b$/g, "").trim() : trimmed;
}

/** Reads CSV from its header on. `offset` is where a row begins in the text. */
export async function forEachRow(
  source: SourceText,
  header: { offset: number; delimiter: string },
  onRow: (cells: string[], offset: number) => void,
): Promise<void> {
  const { parse, CsvError } = await (typeof Buffer === "function"
    ? import("csv-parse/sync")
    : import("csv-parse/browser/esm/sync"));
  // One kind of line end, and padding where it was longer, keeps every offset true.
  const text = source.text.slice(header.offset).replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  let [line, offset] = [1, 0];
  const moveToLine = (target: number) => {
    for (; line < target; line++) offset = text.indexOf("\n", offset) + 1 || text.length;
  };
  for (const row of linesOf(text)) requireShortRow(source, row.text, header.offset + row.offset);
  try {
    parse(text, {
      delimiter: header.delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      trim: true,
      on_record: (cells: string[], { lines }: { lines: number }) => {
        onRow(cells.map(trimCell), header.offset + offset);
        moveToLine(lines + 1);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const [row] = text.slice(offset, offset + 50).split("\n");
    const cause = error.code.replace("CSV_", "").replaceAll("_", " ").toLowerCase();
    throw source.error(
      `${quote(row.trim())} is not valid CSV (${cause}); check its quotation marks`,
      header.offset + offset,
    );
  }
}
