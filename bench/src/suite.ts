import type { Answer } from "./answers.ts";

/** A program on one input. It prints one JSON object: its answer and, if it times a kernel, `kernelMs`. */
export interface Program {
  /** The title of its column. */
  name: string;
  /** Whether it runs the build in `checkout`, so that another build can run beside it. */
  isKorak?: boolean;
  /** Programs of a row must give the same answer, unless their questions differ. */
  question?: string;
  /** What its answer must be on these keys. */
  known?: Answer;
  /** Where the programs of a row differ in size, their ratios are of the time a cell. */
  cells?: number;
  /** The file that it writes. It is removed after every run, so that each writes a new one. */
  output?: string;
  env?: Record<string, string>;
  /** It is killed after this long, and has no peak memory. */
  timeoutSeconds?: number;
  /** Its answer, where that is not just what it printed. This is not timed. */
  answerOf?(printed: string): Answer | Promise<Answer>;
  /** Why it cannot run here. */
  missing?(): string | undefined;
  command(run: { checkout: string; warmRuns: number }): Promise<string[]>;
}

/** The program under another name, with a question of its own. */
export const separate = (name: string, program: Program): Program => ({ ...program, name, question: name });

/** One workload, and the programs that run it. */
export const row = (name: string, ...programs: Program[]) => ({ name, programs });
export type Row = ReturnType<typeof row>;

/** Rows that are printed as one table. Commands are timed from start to exit, and kernels by their `kernelMs`. */
export const commands = (name: string, ...rows: Row[]) => ({ name, rows, isKernel: false, repeats: 1 });
export const kernels = (name: string, ...rows: Row[]) => ({ ...commands(name, ...rows), isKernel: true });
export type Suite = ReturnType<typeof commands>;
