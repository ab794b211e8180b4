import { countOf, formatCount } from "@korak/core-ts";
import { asCsv, asMarkdown, asText, linesOf, type Remark, right, type Table } from "../report.ts";
import type { GradeReport } from "./grade.ts";
import type { Failure, FileGrade } from "./grade-file.ts";
import { gradedExercises, type Obstacle, type StudentGrade } from "./grade-student.ts";
import { type Exercise, exerciseOf, HINT, type Name } from "./names.ts";

const MARKS = { passed: "✓", failed: "✗", missing: "·" } as const;
const LEGEND = Object.entries(MARKS).map(([status, mark]) => `${mark} ${status}`);
const MOST_SKIPPED_SHOWN = 20;

/** Of a file, or of a student. */
type Verdicts = Pick<FileGrade, "passed" | "failed">;

function statusOf({ passed, failed }: Verdicts, name: Name): keyof typeof MARKS {
  return passed.includes(name) ? "passed" : failed.includes(name) ? "failed" : "missing";
}

/** An exercise that nobody handed in gets no columns. */
function columnsOf({ names, files }: GradeReport): Name[] {
  const found = files.flatMap(({ passed, failures }) => [...passed, ...failures.map(({ name }) => name)]);
  const exercises = new Set(found.map(exerciseOf));
  return exercises.size > 0 ? names.filter((name) => exercises.has(exerciseOf(name))) : names;
}

/** None where only some names were checked, which then make no grade. */
const exercisesOf = (report: GradeReport) => gradedExercises(columnsOf(report));

function detailsOf({ call, expected, actual }: Failure): string[] {
  return [
    `Call:      ${call}`,
    `Expected:  ${expected}`,
    ...(actual === null ? [] : [`Actual:    ${actual}`]),
  ];
}

const plain = (title: string): Remark => ({ title, details: [] });

function remarksOn({ errors, failures, notes, passed, failed }: FileGrade): Remark[] {
  const allNotes = passed.length + failed.length === 0 ? [...notes, "it has none of the names"] : notes;
  return [
    ...errors.map(plain),
    ...failures.map((it) => ({ title: `${it.name} ${it.message}`, details: detailsOf(it) })),
    ...allNotes.map((note) => plain(`note: ${note}`)),
  ];
}

/** What keeps a student from the next grade in each exercise, or from any. */
function obstaclesOf({ problem, next }: StudentGrade, exercises: Exercise[]): Remark[] {
  const remark = ({ exercise, grade, reason, failure }: Obstacle): Remark => {
    const goal = [exercises.length > 1 && grade !== true && exercise, grade === true ? "a pass" : grade];
    return {
      title: `for ${goal.filter(Boolean).join(" ")}: ${reason}`,
      details: failure ? detailsOf(failure) : [],
    };
  };
  return problem ? [plain(problem)] : next.filter(({ exercise }) => exercises.includes(exercise)).map(remark);
}

/** Empty where the exercise was not handed in. */
function gradeText({ grades, next }: StudentGrade, exercise: Exercise): string {
  if (grades[exercise]) return grades[exercise] === true ? "pass" : String(grades[exercise]);
  return next.some((it) => it.exercise === exercise) ? "fail" : "";
}

export function skippedLines(skipped: string[]): string[] {
  if (skipped.length === 0) return [];
  const more = skipped.length - MOST_SKIPPED_SHOWN;
  const rest = more > 0 ? `, and ${formatCount(more)} more` : "";
  return [
    `Skipped (tests, not programs, or not readable): ${skipped.slice(0, MOST_SKIPPED_SHOWN).join(", ")}${rest}`,
  ];
}

function summary({ students, files, seed, skipped }: GradeReport): string[] {
  const counts = [
    `${countOf(students.length, "student")}, ${students.filter((it) => it.problem).length} with nothing to grade`,
    `${countOf(files.length, "file")} checked, ${files.filter(({ ok }) => !ok).length} with failures`,
  ];
  return [...skippedLines(skipped), `${counts.join("; ")} (seed ${seed}).`];
}

function rowOf(student: StudentGrade, columns: Name[]): string[] {
  const counted = columns.filter((name) => name !== HINT || statusOf(student, name) !== "missing");
  return [
    student.student,
    `${student.passed.length}/${counted.length}`,
    ...columns.map((name) => MARKS[statusOf(student, name)]),
  ];
}

/** The names stand in a staircase above their columns, so that the table fits a terminal. */
function narrowTable(report: GradeReport): Table {
  const columns = columnsOf(report);
  return {
    columns: ["", right(""), columns[0]],
    rows: [
      ...columns.slice(1).map((name, at) => ["", "", "│ ".repeat(at + 1) + name]),
      ["Student", "Passed", "│ ".repeat(columns.length)],
      ...report.students.map((student) => {
        const [name, score, ...marks] = rowOf(student, columns);
        return [name, score, marks.join(" ")];
      }),
    ],
  };
}

/** One table, or none if no grade can be given. */
function gradeTables(report: GradeReport): Table[] {
  const exercises = exercisesOf(report);
  const rows = report.students.map((student) => [
    student.student,
    ...exercises.map((exercise) => gradeText(student, exercise)),
    [...obstaclesOf(student, exercises).map(({ title }) => title), ...student.notes].join("; "),
  ]);
  const titles = exercises.map((it) => right(it[0].toUpperCase() + it.slice(1)));
  return exercises.length > 0 ? [{ columns: ["Student", ...titles, "Next"], rows }] : [];
}

const withRemarks = ({ files }: GradeReport) => files.filter((file) => remarksOn(file).length > 0);

export function formatGradeReport(report: GradeReport): string {
  const remarks = withRemarks(report).map((it) => ({
    title: it.file,
    details: remarksOn(it).flatMap(linesOf),
  }));
  // The grades come last, where a long report leaves them on the screen.
  return asText(
    ...remarks,
    narrowTable(report),
    [LEGEND.join("   ")],
    ...gradeTables(report),
    summary(report),
  );
}

export function gradeMarkdown(report: GradeReport): string {
  const names = columnsOf(report);
  const table = {
    columns: ["Student", "Passed", ...names],
    rows: report.students.map((it) => rowOf(it, names)),
  };
  const remarks = withRemarks(report).flatMap((it) => [{ heading: it.file }, ...remarksOn(it)]);
  return asMarkdown(...gradeTables(report), table, [LEGEND.join(", ")], summary(report), ...remarks);
}

function inOneCell(remarks: Remark[]): string {
  const oneLine = ({ title, details }: Remark) =>
    [title, ...details.map((it) => it.replace(/: +/, ": "))].join(". ");
  return remarks.map(oneLine).join(" | ");
}

/** One row for each student. Where no grade can be given, one for each file. */
export function gradeCsv(report: GradeReport): string {
  const [names, exercises] = [columnsOf(report), exercisesOf(report)];
  const count = (status: string) => (it: Verdicts) =>
    names.filter((name) => statusOf(it, name) === status).length;
  const verdicts = {
    ...Object.fromEntries(Object.keys(MARKS).map((status) => [status, count(status)])),
    ...Object.fromEntries(names.map((name) => [name, (it: Verdicts) => statusOf(it, name)])),
  };
  if (exercises.length === 0)
    return asCsv(report.files, {
      file: (it) => it.file,
      ...verdicts,
      remarks: (it) => inOneCell(remarksOn(it)),
    });

  const remarks = new Map(report.files.map((it) => [it.file, remarksOn(it)]));
  return asCsv(report.students, {
    student: (it) => it.student,
    ...(report.students.some(({ id }) => id) && { id: (it: StudentGrade) => it.id }),
    ...Object.fromEntries(
      exercises.map((exercise) => [exercise, (it: StudentGrade) => gradeText(it, exercise)]),
    ),
    next: (it) => inOneCell(obstaclesOf(it, exercises)),
    file: (it) => it.files.join(" | "),
    ...verdicts,
    remarks: (it) =>
      inOneCell([...it.notes.map(plain), ...it.files.flatMap((file) => remarks.get(file) ?? [])]),
  });
}
