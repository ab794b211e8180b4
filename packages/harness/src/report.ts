// Every report is a list of blocks, which are written as text or as Markdown here. Users' text stays text.
import { formatCount, printable } from "@korak/core-ts";
import { stringify } from "csv-stringify/sync";
import { markdownTable } from "markdown-table";
import type { Ratio } from "./statistics.ts";

export interface Table {
  columns: readonly (string | { title: string; align: "right" })[];
  rows: readonly (readonly string[])[];
}

/** A sentence, and lines under it that are shown as they are, such as a call and its result. */
export interface Remark {
  title: string;
  details: string[];
}

/** A list of lines is a paragraph. */
type Block = Table | Remark | string[];

export const right = (title: string) => ({ title, align: "right" as const });
export const linesOf = ({ title, details }: Remark) => [title, ...details.map((line) => `  ${line}`)];

const cellsOf = ({ columns, rows }: Table) => [
  columns.map((it) => (typeof it === "string" ? it : it.title)),
  ...rows,
];
const alignmentsOf = ({ columns }: Table) =>
  columns.map((it) => (typeof it === "string" ? "left" : it.align));

/** For a terminal, with no final newline. */
export function asText(...blocks: Block[]): string {
  const lines = (block: Block) =>
    "rows" in block ? alignedRows(block) : "title" in block ? linesOf(block) : block;
  return blocks.map((block) => lines(block).map(printable).join("\n")).join("\n\n");
}

function alignedRows(table: Table): string[] {
  const [rows, align] = [cellsOf(table).map((row) => row.map(printable)), alignmentsOf(table)];
  const widths = align.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const pad = (cell: string, at: number) => cell[align[at] === "right" ? "padStart" : "padEnd"](widths[at]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

export function asMarkdown(...blocks: (Block | { heading: string })[]): string {
  const plain = (text: string) => printable(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
  const paragraphs = blocks.flatMap((block) => {
    if (Array.isArray(block)) return block.map(plain);
    if ("heading" in block) return `## ${plain(block.heading)}`;
    if ("title" in block)
      return [plain(block.title), block.details.map((line) => `    ${printable(line)}`).join("\n")];
    const cells = cellsOf(block).map((row) => row.map(plain));
    return markdownTable(cells, { align: alignmentsOf(block) });
  });
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** A header, and a row for each item. A semicolon is quoted too, since some spreadsheets split there. */
export function asCsv<Item>(items: Item[], columns: Record<string, (item: Item) => unknown>): string {
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)));
  const number = (value: number) => String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  const options = { escape_formulas: true, quoted_match: ";", cast: { number, string: printable } };
  return stringify([Object.keys(columns), ...rows], options);
}

function threeDigits(value: number): string {
  return value >= 999.5 ? formatCount(Math.round(value)) : value.toPrecision(3);
}

/** Such as "12.3 ms" or "1.50 s". */
export function formatDuration(ms: number): string {
  return ms >= 999.5 ? `${threeDigits(ms / 1000)} s` : `${threeDigits(ms)} ms`;
}

/** Such as "4.20× (3.91–4.51)". */
export function formatRatio({ value, ci95 }: Ratio): string {
  return `${threeDigits(value)}×${ci95 ? ` (${ci95.map(threeDigits).join("–")})` : ""}`;
}
