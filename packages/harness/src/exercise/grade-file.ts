import type { Launch } from "../outside/running-command.ts";
import type { Exam } from "./exam.ts";
import { Examiner, type Mistake, type NameResult } from "./examiner.ts";
import { type CallFault, describeFault } from "./faults.ts";
import { namesMentionedIn } from "./handed-in.ts";
import { type Language, SYNTAX } from "./languages.ts";
import { exerciseOf, exercisesMeant, type Name } from "./names.ts";
import { StudentProgram } from "./student-program.ts";
import type { Program } from "./submissions.ts";

export type Failure = Mistake & { name: Name };

export interface FileGrade {
  file: string;
  language: Language;
  /** No name failed, and nothing went wrong in loading it. */
  ok: boolean;
  passed: Name[];
  failed: Name[];
  missing: Name[];
  /** One for each failed name, unless the file could not be loaded. */
  failures: Failure[];
  /** Where `igra` is right on games that end: what keeps it from grade 11. */
  shortfall: Failure | null;
  /** What went wrong in loading the file. */
  errors: string[];
  /** What a teacher may want to know, though nothing failed by it. */
  notes: string[];
}

export interface Grading {
  exam: Exam;
  names: Name[];
  /** Names that are a student's own helpers unless they are right. */
  optional: Name[];
  seconds: number;
  signal: AbortSignal;
}

export async function gradeFile(program: Program, launch: Launch, grading: Grading): Promise<FileGrade> {
  const { exam, names, seconds, signal } = grading;
  const running = new StudentProgram(launch, seconds, signal);
  try {
    const loaded = await running.load();
    if ("fatal" in loaded) return notLoaded(program, loaded.fatal, names);
    const examiner = new Examiner(running, SYNTAX[program.language], seconds);
    const results = new Map<Name, NameResult>();
    for (const name of names.filter((it) => loaded.defined.includes(it)))
      results.set(name, await exam.examine(name, examiner, loaded.defined));
    return gradeOf(program, loaded, results, grading);
  } finally {
    await running.close();
  }
}

function blankGrade({ file, language }: Program): FileGrade {
  const names = { passed: [], failed: [], missing: [] };
  return { file, language, ok: false, ...names, failures: [], shortfall: null, errors: [], notes: [] };
}

/** A file that does not load fails the names of its exercise that appear in its text, or else all. */
function notLoaded(program: Program, fault: CallFault, names: Name[]): FileGrade {
  const mentioned = namesMentionedIn(program.source);
  const meant = exercisesMeant(mentioned, []);
  const own = names.filter((name) => mentioned.includes(name) && meant.includes(exerciseOf(name)));
  const failed = own.length > 0 ? own : names;
  const missing = names.filter((name) => !failed.includes(name));
  return { ...blankGrade(program), failed, missing, errors: [`the file ${describeFault(fault)}`] };
}

function gradeOf(
  program: Program,
  { defined, faults }: { defined: Name[]; faults: CallFault[] },
  results: Map<Name, NameResult>,
  { names, optional }: Grading,
): FileGrade {
  const grade = blankGrade(program);
  for (const fault of faults) {
    // The exercises ask for long runs there, such as a thousand games.
    const where = fault.line ? ` (line ${fault.line})` : "";
    if (fault.kind === "timeout")
      grade.notes.push(`code outside its functions takes long, and was stopped${where}`);
    else grade.errors.push(`code outside its functions ${describeFault(fault)}`);
  }
  const right = [...results].flatMap(([name, { mistake }]) => (mistake ? [] : name));
  const meant = exercisesMeant(defined, right);
  for (const name of names) {
    const { mistake, shortfall, note } = results.get(name) ?? {};
    if (shortfall) grade.shortfall = { name, ...shortfall };
    if (!results.has(name)) grade.missing.push(name);
    else if (!mistake) {
      grade.passed.push(name);
      if (note) grade.notes.push(`${name} ${note}`);
    } else if (optional.includes(name) || !meant.includes(exerciseOf(name))) {
      grade.missing.push(name);
      grade.notes.push(`${name} was taken for a helper of the student's own`);
    } else {
      grade.failed.push(name);
      grade.failures.push({ name, ...mistake });
    }
  }
  return { ...grade, ok: grade.failed.length + grade.errors.length === 0 };
}
