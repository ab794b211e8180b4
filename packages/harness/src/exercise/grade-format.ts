import { formatCount, printable } from "@korak/core-ts";
import { csvOf, escapeMarkdown, tableAsMarkdown, tableAsText } from "../table.ts";
import type { FileGrade, GradeReport } from "./grade.ts";
import { exerciseOf, type Name } from "./names.ts";

const MARKS = { passed: "✓", failed: "✗", missing: "·" } as const;
const LEGEND = Object.entries(MARKS).map(([status, mark]) => `${mark} ${status}`);
const MOST_SKIPPED_SHOWN = 20;

function statusOf({ passed, failed }: FileGrade, name: Name): keyof typeof MARKS {
  return passed.includes(name) ? "passed" : failed.includes(name) ? "failed" : "missing";
}

/** An exercise that nobody handed in gets no columns. */
function columnsOf({ names, files }: GradeReport): Name[] {
  const found = files.flatMap(({ passed, failures }) => [...passed, ...failures.map(({ name }) => name)]);
  const set = new Set([...new Set(found)].flatMap(exerciseOf));
  return set.size > 0 ? names.filter((name) => set.has(name)) : names;
}

/** Each remark on a file: a heading, and the lines under it. */
function remarksOn({ errors, failures, notes, passed, failed }: FileGrade): [string, ...string[]][] {
  const isBlank = passed.length + failed.length === 0;
  return [
    ...errors.map((error): [string] => [error]),
    ...failures.map(({ name, message, call, expected, actual }): [string, ...string[]] => [
      `${name} ${message}`,
      `Call:      ${call}`,
      `Expected:  ${expected}`,
      ...(actual === null ? [] : [`Actual:    ${actual}`]),
    ]),
    ...[...notes, ...(isBlank ? ["it has none of the names"] : [])].map((note): [string] => [
      `note: ${note}`,
    ]),
  ];
}

export function skippedLines(skipped: string[]): string[] {
  if (skipped.length === 0) return [];
  const more = skipped.length - MOST_SKIPPED_SHOWN;
  const rest = more > 0 ? `, and ${formatCount(more)} more` : "";
  return [
    `Skipped (not Python or JavaScript, or not readable): ${skipped.slice(0, MOST_SKIPPED_SHOWN).join(", ")}${rest}`,
  ];
}

function summary(report: GradeReport): string[] {
  const { files, seed, skipped } = report;
  const columns = columnsOf(report);
  const complete = files.filter((file) => file.ok && columns.every((name) => file.passed.includes(name)));
  const faulty = files.filter(({ ok }) => !ok);
  const counts = [
    `${complete.length} right and complete`,
    `${files.length - complete.length - faulty.length} with names missing`,
    `${faulty.length} with failures`,
  ];
  const total = `${formatCount(files.length)} ${files.length === 1 ? "file" : "files"}`;
  return [...skippedLines(skipped), `${total}: ${counts.join(", ")} (seed ${seed}).`];
}

function rowOf(file: FileGrade, columns: Name[]): { score: string; marks: string[] } {
  const marks = columns.map((name) => MARKS[statusOf(file, name)]);
  return { score: `${file.passed.length}/${columns.length}`, marks };
}

/** The names stand in a staircase above their columns, so that the table fits a terminal. */
function sheet(report: GradeReport): string {
  const columns = columnsOf(report);
  return tableAsText({
    columns: [{ title: "" }, { title: "", align: "right" }, { title: columns[0] }],
    rows: [
      ...columns.slice(1).map((name, at) => ["", "", "│ ".repeat(at + 1) + name]),
      ["File", "Passed", "│ ".repeat(columns.length)],
      ...report.files.map((file) => {
        const { score, marks } = rowOf(file, columns);
        return [file.file, score, marks.join(" ") + (file.errors.length > 0 ? "  error in loading" : "")];
      }),
    ],
  });
}

export function formatGradeReport(report: GradeReport): string {
  const details = report.files.flatMap((file) => {
    const lines = remarksOn(file).flatMap(([heading, ...rest]) => [heading, ...rest.map((it) => `  ${it}`)]);
    return lines.length > 0
      ? [[file.file, ...lines.map((line) => `  ${line}`)].map(printable).join("\n")]
      : [];
  });
  // The sheet comes last, where a long report leaves it on the screen.
  return [...details, sheet(report), LEGEND.join("   "), summary(report).map(printable).join("\n")].join(
    "\n\n",
  );
}

export function gradeMarkdown(report: GradeReport): string {
  const columns = columnsOf(report);
  const table = tableAsMarkdown({
    columns: ["File", "Passed", ...columns].map((title) => ({ title })),
    rows: report.files.map((file) => {
      const { score, marks } = rowOf(file, columns);
      return [file.file, score, ...marks];
    }),
  });
  const details = report.files.flatMap((file) => {
    const blocks = remarksOn(file).flatMap(([heading, ...rest]) => [
      escapeMarkdown(heading),
      ...(rest.length > 0 ? [rest.map((line) => `    ${printable(line)}`).join("\n")] : []),
    ]);
    return blocks.length > 0 ? [`## ${escapeMarkdown(file.file)}`, ...blocks] : [];
  });
  return `${[table, LEGEND.join(", "), ...summary(report).map(escapeMarkdown), ...details].join("\n\n")}\n`;
}

/** One row for each file. */
export function gradeCsv(report: GradeReport): string {
  const columns = columnsOf(report);
  const statuses = Object.keys(MARKS);
  const rows = report.files.map((file) => {
    const cells = columns.map((name) => statusOf(file, name));
    const counts = statuses.map((status) => cells.filter((cell) => cell === status).length);
    const remarks = remarksOn(file).map((lines) => lines.map((it) => it.replace(/: +/, ": ")).join(". "));
    return [file.file, ...counts, ...cells, remarks.join(" | ")];
  });
  return csvOf([["file", ...statuses, ...columns, "remarks"], ...rows]);
}
