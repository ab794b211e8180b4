import { setMaxListeners } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { type RunOptions, requireWhole, seedOrRandom } from "@korak/core-ts";
import { requireTimeout } from "../options.ts";
import { Exam } from "./exam.ts";
import { MOST_MEMORY_MIB } from "./faults.ts";
import { type FileGrade, gradeFile } from "./grade-file.ts";
import { gradeStudent, type StudentGrade } from "./grade-student.ts";
import { launcher } from "./interpreters.ts";
import { chosenNames, HINT, type Name } from "./names.ts";
import { type Submissions, withSubmissions } from "./submissions.ts";

export interface GradeOptions extends Omit<RunOptions, "threads"> {
  /** Names and whole exercises; by default all. */
  names?: readonly string[] | undefined;
  seed?: number | undefined;
  /** Random boards for each name. The default is 100. */
  cases?: number | undefined;
  /** Seconds for each call. The default is 2. */
  timeout?: number | undefined;
  /** Asks for Korak's own rules in full, and not only for what the exercise states. */
  strict?: boolean | undefined;
  /** Files at a time; by default one for each core. */
  jobs?: number | undefined;
  python?: string | undefined;
}

export interface GradeReport {
  /** Every file is `ok`, and some name passed. */
  ok: boolean;
  seed: number;
  names: Name[];
  strict: boolean;
  students: StudentGrade[];
  files: FileGrade[];
  skipped: string[];
}

export const DEFAULT_TIMEOUT = 2;
const DEFAULT_CASES = 100;
const MOST_CASES = 10_000;
const MOST_JOBS = 256;

/** Checks students' files, and those in folders and zips, name by name. They run with this process's rights. */
export function gradeFiles(paths: readonly string[], options: GradeOptions = {}): Promise<GradeReport> {
  return withSubmissions(paths, (found) => gradeSubmissions(found, options));
}

export async function gradeSubmissions(
  { submissions, skipped }: Submissions,
  options: GradeOptions,
): Promise<GradeReport> {
  const names = chosenNames(options.names);
  const seed = seedOrRandom(options.seed);
  const cases = requireWhole("the number of cases", options.cases ?? DEFAULT_CASES, 0, MOST_CASES);
  const seconds = requireTimeout(options.timeout ?? DEFAULT_TIMEOUT);
  const jobs = requireWhole("the number of jobs", options.jobs ?? defaultJobs(), 1, MOST_JOBS);
  const files = submissions.flatMap(({ programs }) => programs);
  const launch = launcher(files, options.python);
  const strict = options.strict ?? false;
  const exam = new Exam({ seed, cases, strict });
  const optional = strict || options.names?.includes(HINT) ? [] : [HINT];

  // A fault of ours in one job stops the others too.
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const grades: FileGrade[] = [];
  const waiting = files.entries();
  let done = 0;
  const work = async () => {
    for (const [at, file] of waiting) {
      grades[at] = await gradeFile(file, launch(file), { exam, names, optional, seconds, signal });
      options.onProgress?.(++done / files.length);
    }
  };
  await Promise.all(Array.from({ length: jobs }, () => work().catch((error) => failure.abort(error))));
  signal.throwIfAborted();
  const ok = grades.every((it) => it.ok) && grades.some(({ passed }) => passed.length > 0);
  const gradeOf = new Map(files.map((file, at) => [file, grades[at]]));
  const students = submissions.map((it) =>
    gradeStudent(
      it,
      it.programs.flatMap((file) => gradeOf.get(file) ?? []),
      names,
    ),
  );
  return { ok, seed, names, strict, students, files: grades, skipped };
}

/** Half of the memory is enough even if every file fills its share. */
function defaultJobs(): number {
  const affordable = Math.floor(totalmem() / 2 ** 21 / MOST_MEMORY_MIB);
  return Math.max(1, Math.min(availableParallelism(), affordable, MOST_JOBS));
}
