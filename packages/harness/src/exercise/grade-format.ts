import { formatCount } from "@korak/core-ts";
import { asCsv, asMarkdown, asText, linesOf, type Remark, right, type Table } from "../report.ts";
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

function remarksOn({ errors, failures, notes, passed, failed }: FileGrade): Remark[] {
  const allNotes = passed.length + failed.length === 0 ? [...notes, "it has none of the names"] : notes;
  return [
    ...errors.map((title) => ({ title, details: [] })),
    ...failures.map(({ name, message, call, expected, actual }) => ({
      title: `${name} ${message}`,
      details: [
        `Call:      ${call}`,
        `Expected:  ${expected}`,
        ...(actual === null ? [] : [`Actual:    ${actual}`]),
      ],
    })),
    ...allNotes.map((note) => ({ title: `note: ${note}`, details: [] })),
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

function rowOf(file: FileGrade, columns: Name[]): string[] {
  return [
    file.file,
    `${file.passed.length}/${columns.length}`,
    ...columns.map((name) => MARKS[statusOf(file, name)]),
  ];
}

/** The names stand in a staircase above their columns, so that the table fits a terminal. */
function narrowTable(report: GradeReport): Table {
  const columns = columnsOf(report);
  return {
    columns: ["", right(""), columns[0]],
    rows: [
      ...columns.slice(1).map((name, at) => ["", "", "│ ".repeat(at + 1) + name]),
      ["File", "Passed", "│ ".repeat(columns.length)],
      ...report.files.map((file) => {
        const [name, score, ...marks] = rowOf(file, columns);
        return [name, score, marks.join(" ") + (file.errors.length > 0 ? "  error in loading" : "")];
      }),
    ],
  };
}

const withRemarks = ({ files }: GradeReport) => files.filter((file) => remarksOn(file).length > 0);

export function formatGradeReport(report: GradeReport): string {
  const remarks = withRemarks(report).map((it) => ({
    title: it.file,
    details: remarksOn(it).flatMap(linesOf),
  }));
  // The table comes last, where a long report leaves it on the screen.
  return asText(...remarks, narrowTable(report), [LEGEND.join("   ")], summary(report));
}

export function gradeMarkdown(report: GradeReport): string {
  const names = columnsOf(report);
  const table = { columns: ["File", "Passed", ...names], rows: report.files.map((it) => rowOf(it, names)) };
  const remarks = withRemarks(report).flatMap((it) => [{ heading: it.file }, ...remarksOn(it)]);
  return asMarkdown(table, [LEGEND.join(", ")], summary(report), ...remarks);
}

/** One row for each file. */
export function gradeCsv(report: GradeReport): string {
  const names = columnsOf(report);
  const count = (status: string) => (file: FileGrade) =>
    names.filter((name) => statusOf(file, name) === status).length;
  const oneLine = ({ title, details }: Remark) =>
    [title, ...details].map((it) => it.replace(/: +/, ": ")).join(". ");
  return asCsv(report.files, {
    file: ({ file }) => file,
    ...Object.fromEntries(Object.keys(MARKS).map((status) => [status, count(status)])),
    ...Object.fromEntries(names.map((name) => [name, (file: FileGrade) => statusOf(file, name)])),
    remarks: (file) => remarksOn(file).map(oneLine).join(" | "),
  });
}
