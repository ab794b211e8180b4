import { formatCount, printable } from "@korak/core-ts";
import { markdownTable } from "markdown-table";
import type { Ratio } from "./statistics.ts";

export interface Table {
  columns: readonly { title: string; align?: "left" | "right" }[];
  rows: readonly (readonly string[])[];
}

/** Aligned columns for a terminal, with no final newline. */
export function tableAsText({ columns, rows }: Table): string {
  const lines = [columns.map(({ title }) => title), ...rows].map((row) => row.map(printable));
  const widths = columns.map((_, at) => lines.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const pad = (cell: string, at: number) =>
    columns[at].align === "right" ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return lines.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** The same table in Markdown. Cells stay text. */
export function tableAsMarkdown({ columns, rows }: Table): string {
  return markdownTable(
    [columns.map(({ title }) => title), ...rows].map((row) => row.map(escapeMarkdown)),
    { align: columns.map(({ align }) => align ?? "left") },
  );
}

export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

type CsvValue = string | number | null | undefined;

export function csvOf(rows: readonly (readonly CsvValue[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

function csvCell(value: CsvValue): string {
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  // A spreadsheet would run text that begins like a formula.
  const text = printable(value ?? "").replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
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
