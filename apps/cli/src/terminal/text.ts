import { formatCount } from "@korak/library";

/** Indented columns. The first is aligned left, and so are the others unless `numbers` is set. */
export function columns(rows: readonly (readonly string[])[], { numbers = false } = {}): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const pad = (cell: string, at: number) =>
    numbers && at > 0 ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}

/** Joins the blocks that are there with empty lines. */
export function paragraphs(...blocks: (string | false | undefined | null)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

export function decimal(value: number, digits: number): string {
  if (Math.abs(value) >= 1e15) return value.toPrecision(10);
  return value.toFixed(digits).replace(/^\d+/, (whole) => formatCount(Number(whole)));
}

/** Six digits, or from a thousand on two decimals. */
export function amount(value: number): string {
  return Math.abs(value) >= 1000 ? decimal(value, 2) : String(Number(value.toPrecision(6)));
}

/** Never rounds a share that is neither none nor all to 0% or 100%. */
export function percent(share: number, digits = 1): string {
  const step = 10 ** -digits;
  if (share > 0 && 100 * share < step / 2) return `<${step.toFixed(digits)}%`;
  if (share < 1 && 100 * share >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${(100 * share).toFixed(digits)}%`;
}

/** The first rows of a long list, and a row that counts the rest. */
export function abridged<T>(
  items: readonly T[],
  most: number,
  toRow: (item: T, at: number) => string[],
): string[][] {
  const rows = items.slice(0, most).map(toRow);
  return items.length > most
    ? [...rows, ["…", `${formatCount(items.length - most)} more (see --json)`]]
    : rows;
}
