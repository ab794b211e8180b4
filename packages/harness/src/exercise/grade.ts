import { setMaxListeners } from "node:events";
import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { type RunOptions, requireWhole, seedOrRandom } from "@korak/core-ts";
import { requireTimeout } from "../options.ts";
import type { Launch } from "../outside/running-command.ts";
import { Exam } from "./exam.ts";
import { Examiner, type Mistake } from "./examiner.ts";
import { type CallFault, describeFault, MOST_MEMORY_MIB } from "./faults.ts";
import { launcher } from "./interpreters.ts";
import { SYNTAX } from "./languages.ts";
import { chosenNames, exerciseOf, type Name } from "./names.ts";
import { StudentProgram } from "./student-program.ts";
import { findSubmissions, type Submission } from "./submissions.ts";

export interface GradeOptions extends Omit<RunOptions, "threads"> {
  /** Names and whole exercises; by default all. */
  names?: readonly string[] | undefined;
  seed?: number | undefined;
  /** Random boards for each name. The default is 100. */
  cases?: number | undefined;
  /** Seconds for each call. The default is 2. */
  timeout?: number | undefined;
  /** Leaves out distances of 0 and shared starts. */
  lenient?: boolean | undefined;
  /** Files at a time; by default one for each core. */
  jobs?: number | undefined;
  python?: string | undefined;
}

export interface FileGrade extends Submission {
  /** No name failed, and nothing went wrong in loading it. */
  ok: boolean;
  passed: Name[];
  failed: Name[];
  missing: Name[];
  /** One for each failed name, unless the file could not be loaded. */
  failures: (Mistake & { name: Name })[];
  /** What went wrong in loading the file. */
  errors: string[];
  /** Where a name passed without being tried on everything. */
  notes: string[];
}

export interface GradeReport {
  /** Every file is `ok`, and some name passed. */
  ok: boolean;
  seed: number;
  names: Name[];
  files: FileGrade[];
  skipped: string[];
}

export const DEFAULT_TIMEOUT = 2;
const DEFAULT_CASES = 100;
const MOST_CASES = 10_000;
const MOST_JOBS = 256;
/** "Game", "step" and "path" are also what students call their own helpers in the other exercises. */
const EVERYDAY_WORDS: Name[] = ["igra", "korak", "pot"];

/** Checks students' files, and the files in folders, name by name. They run with this process's rights. */
export async function gradeFiles(paths: readonly string[], options: GradeOptions = {}): Promise<GradeReport> {
  const names = chosenNames(options.names);
  const seed = seedOrRandom(options.seed);
  const cases = requireWhole("the number of cases", options.cases ?? DEFAULT_CASES, 0, MOST_CASES);
  const seconds = requireTimeout(options.timeout ?? DEFAULT_TIMEOUT);
  const jobs = requireWhole("the number of jobs", options.jobs ?? defaultJobs(), 1, MOST_JOBS);
  const { files, skipped } = findSubmissions(paths);
  const launch = launcher(files, options.python);
  const exam = new Exam({ seed, cases, lenient: options.lenient ?? false });

  // A fault of ours in one job stops the others too.
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const grades: FileGrade[] = [];
  const waiting = files.entries();
  let done = 0;
  const work = async () => {
    for (const [at, file] of waiting) {
      grades[at] = await gradeFile(file, launch(file), { exam, names, seconds, signal });
      options.onProgress?.(++done / files.length);
    }
  };
  await Promise.all(Array.from({ length: jobs }, () => work().catch((error) => failure.abort(error))));
  signal.throwIfAborted();
  const ok = grades.every((it) => it.ok) && grades.some(({ passed }) => passed.length > 0);
  return { ok, seed, names, files: grades, skipped };
}

/** Half of the memory is enough even if every file fills its share. */
function defaultJobs(): number {
  const affordable = Math.floor(totalmem() / 2 ** 21 / MOST_MEMORY_MIB);
  return Math.max(1, Math.min(availableParallelism(), affordable, MOST_JOBS));
}

interface Grading {
  exam: Exam;
  names: Name[];
  seconds: number;
  signal: AbortSignal;
}

async function gradeFile(submission: Submission, launch: Launch, grading: Grading): Promise<FileGrade> {
  const { exam, names, seconds, signal } = grading;
  const grade: FileGrade = {
    ...submission,
    ok: false,
    passed: [],
    failed: [],
    missing: [],
    failures: [],
    errors: [],
    notes: [],
  };
  // A file that does not load fails the names that appear in its text.
  const notLoaded = (fault: CallFault, source: string): FileGrade => {
    const words = new Set(source.replaceAll("\0", "").split(/\W+/));
    const meant = names.some((name) => words.has(name)) ? names.filter((name) => words.has(name)) : names;
    const missing = names.filter((name) => !meant.includes(name));
    return { ...grade, failed: meant, missing, errors: [`the file ${describeFault(fault)}`] };
  };
  const source = await readFile(submission.file, "latin1").catch((error: NodeJS.ErrnoException) => error);
  if (typeof source !== "string")
    return notLoaded({ kind: "unreadable", error: source.code ?? source.message }, "");

  const program = new StudentProgram(launch, seconds, signal);
  try {
    const loaded = await program.load();
    if ("fatal" in loaded) return notLoaded(loaded.fatal, source);
    const { defined, faults } = loaded;
    grade.errors = faults.map((fault) => `code outside its functions ${describeFault(fault)}`);
    const examiner = new Examiner(program, SYNTAX[submission.language], seconds);
    for (const name of names) {
      if (!defined.includes(name)) {
        grade.missing.push(name);
        continue;
      }
      const { mistake, note } = await exam.examine(name, examiner, defined);
      if (!mistake) {
        grade.passed.push(name);
        if (note) grade.notes.push(`${name} ${note}`);
      } else if (isHelper(name, defined)) {
        grade.missing.push(name);
        grade.notes.push(`${name} was taken for a helper in another exercise`);
      } else {
        grade.failed.push(name);
        grade.failures.push({ name, ...mistake });
      }
    }
    return { ...grade, ok: grade.failed.length + grade.errors.length === 0 };
  } finally {
    await program.close();
  }
}

function isHelper(name: Name, defined: readonly Name[]): boolean {
  const others = defined.filter((other) => other !== name);
  const isAlone = others.length > 0 && !others.some((other) => exerciseOf(name).includes(other));
  return EVERYDAY_WORDS.includes(name) && isAlone;
}
