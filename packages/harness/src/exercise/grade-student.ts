// From the verdicts on a student's files to the grades.
import { basename } from "node:path";
import { abridged } from "@korak/core-ts";
import type { Failure, FileGrade } from "./grade-file.ts";
import { languageOf, namesMentionedIn } from "./handed-in.ts";
import { EXERCISE_NAMES, EXERCISES, type Exercise, exerciseOf, type Name } from "./names.ts";
import { SUITE, type Submission } from "./submissions.ts";

interface Step {
  /** The kangaroo is only passed or not. */
  grade: number | true;
  needs: Name[];
  /** A name that has a shortfall is not enough. */
  inFull?: true;
}

const STEPS: Record<Exercise, Step[]> = {
  arrows: [
    { grade: 6, needs: ["visina", "sirina", "polj", "na_plosci", "preberi", "premakni", "dolzina_poti"] },
    { grade: 7, needs: ["pot"] },
    { grade: 8, needs: ["ciklicno", "ciklicna", "vrnljivo", "vrnljiva", "varno", "varna"] },
    { grade: 9, needs: ["dolzina_cikla", "veckratnik_ciklov"] },
    { grade: 10, needs: ["igra"] },
    { grade: 11, needs: ["igra"], inFull: true },
  ],
  bicikljanje: [
    { grade: 7, needs: ["zacetne_vescine", "korak"] },
    { grade: 8, needs: ["Igralec"] },
    { grade: 9, needs: ["Igra"] },
  ],
  kangaroo: [{ grade: true, needs: ["Kangaroo"] }],
};

const MOST_REASONS = 3;

/** The first thing that keeps a student from the next grade. */
export interface Obstacle {
  exercise: Exercise;
  grade: Step["grade"];
  name: Name;
  /** Such as "pot is missing". */
  reason: string;
  failure: Failure | null;
}

export interface StudentGrade
  extends Pick<Submission, "student" | "id">,
    Pick<FileGrade, "passed" | "failed"> {
  /** Those that were checked. */
  files: string[];
  /** The highest step that is passed with all before it. */
  grades: { arrows: number | null; bicikljanje: number | null; kangaroo: boolean };
  /** One for each exercise that was handed in and is short of its top grade. */
  next: Obstacle[];
  /** Why there is nothing to grade. */
  problem: string | null;
  notes: string[];
}

/** The exercises of which all that a grade needs is among these names. */
export function gradedExercises(names: readonly Name[]): Exercise[] {
  return EXERCISE_NAMES.filter((it) =>
    STEPS[it].every(({ needs }) => needs.every((name) => names.includes(name))),
  );
}

const has = (file: FileGrade, name: Name) => file.passed.includes(name) || file.failed.includes(name);

/** A file that was not loaded has an error, and neither. */
const wasExamined = ({ passed, failures }: FileGrade) => passed.length + failures.length > 0;

/** Each name is taken from the first of the files that has it. */
function climb(exercise: Exercise, files: FileGrade[]): { grade: Step["grade"] | null; obstacle?: Obstacle } {
  let reached: Step["grade"] | null = null;
  for (const { grade, needs, inFull } of STEPS[exercise]) {
    for (const name of needs) {
      const file = files.find((it) => has(it, name));
      const shortfall = file?.shortfall?.name === name ? file.shortfall : null;
      if (shortfall ? !inFull : file?.passed.includes(name)) continue;
      const failure = shortfall ?? file?.failures.find((it) => it.name === name) ?? null;
      const reason = failure ? `${name} ${failure.message}` : (file?.errors[0] ?? `${name} is missing`);
      return { grade: reached, obstacle: { exercise, grade, name, reason, failure } };
    }
    reached = grade;
  }
  return { grade: reached };
}

/** The files with something of this exercise, the best first. */
function filesFor(exercise: Exercise, files: FileGrade[]): FileGrade[] {
  const grade = (file: FileGrade) => Number(climb(exercise, [file]).grade);
  const passed = (file: FileGrade) => file.passed.filter((name) => exerciseOf(name) === exercise).length;
  return files
    .filter((file) => EXERCISES[exercise].some((name) => has(file, name)))
    .sort((a, b) => grade(b) - grade(a) || passed(b) - passed(a));
}

/** `files` has the grade of each of the programs. */
export function gradeStudent(submission: Submission, files: FileGrade[], names: Name[]): StudentGrade {
  const result: StudentGrade = {
    student: submission.student,
    id: submission.id,
    files: files.map(({ file }) => file),
    grades: { arrows: null, bicikljanje: null, kangaroo: false },
    next: [],
    problem: null,
    passed: [],
    failed: [],
    notes: [],
  };
  // A scrap that does not load has failed every name, but is no attempt at any.
  const attempts = files.filter(
    (file, at) => wasExamined(file) || namesMentionedIn(submission.programs[at].source).length > 0,
  );
  for (const exercise of EXERCISE_NAMES) {
    const own = filesFor(exercise, attempts);
    if (own.length === 0) continue;
    const { grade, obstacle } = climb(exercise, own);
    if (grade !== null) Object.assign(result.grades, { [exercise]: grade });
    if (obstacle && names.includes(obstacle.name)) result.next.push(obstacle);
    for (const name of EXERCISES[exercise]) {
      const file = own.find((it) => has(it, name));
      if (file) result[file.passed.includes(name) ? "passed" : "failed"].push(name);
    }
    if (own.some((other) => other.failed.some((name) => result.passed.includes(name))))
      result.notes.push(`the files differ, and the best counts: ${basename(own[0].file)}`);
  }
  if (!files.some(wasExamined)) return { ...result, next: [], problem: problemOf(submission, files) };
  // The grade may be too low without such a program.
  for (const { file, reason } of submission.skipped)
    if (languageOf(file) && reason !== SUITE) result.notes.push(`${basename(file)} ${reason}`);
  return result;
}

function problemOf({ skipped }: Submission, files: FileGrade[]): string {
  const reasons = [
    ...files.map(({ file, errors }) => `${basename(file)}: ${errors[0] ?? "it has none of the names"}`),
    ...skipped.map(({ file, reason }) => `${basename(file)} ${reason}`),
  ];
  return abridged(reasons, MOST_REASONS).join("; ") || "the folder is empty";
}
