import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Answer } from "./answers.ts";
import type { Input } from "./inputs.ts";
import type { Loop } from "./kernel.ts";
import { BENCH, CACHE, commandOf } from "./paths.ts";

/**
 * A program on one workload. It prints one JSON object: its answer, and for a kernel's time `kernelMs`, with
 * `warmMs` if it can run the kernel again.
 */
export interface Entrant {
  /** The title of its column. */
  name: string;
  /** Whether it runs the build in `checkout`, so that another build can be entered beside it. */
  isKorak?: boolean;
  /** Whether it runs on the build to compare with, where there is one, and not on this one. */
  isBaseline?: boolean;
  /** Whether it asks for what older builds lack, so that none is entered beside it. */
  isNew?: boolean;
  /** Entrants of a row must give the same answer, unless their questions differ. */
  question?: string;
  /** What its answer must be on these keys. */
  known?: Answer;
  /** Where the entrants of a row differ in size, their ratios are of the time a cell. */
  cells?: number;
  /** The file that it writes. It is removed after every run, so that each writes a new one. */
  output?: string;
  env?: Record<string, string>;
  /** Its answer, where that is not just what it printed. This is not timed. */
  answerOf?(printed: string): Answer | Promise<Answer>;
  /** Why it cannot run here. */
  missing?(): string | undefined;
  command(run: { checkout: string; warmRuns: number }): Promise<string[]>;
}

type Argument = string | number | Input;

const resolveAll = (...args: Argument[]) =>
  Promise.all(args.map((arg) => (typeof arg === "function" ? arg() : String(arg))));

export const succeeds = (command: string, ...args: string[]) =>
  spawnSync(command, args, { stdio: "ignore" }).status === 0;

const programs = new Map<string, string | undefined>();

/** The path of a program from baselines/, compiled for this machine, or undefined without a C compiler. */
export function compiled(name: string): string | undefined {
  if (!programs.has(name)) {
    const [source, path] = [join(BENCH, `baselines/${name}.c`), join(CACHE, name)];
    const flags = ["-O3", "-march=native", ...(name === "upstream" ? ["-fopenmp"] : [])];
    programs.set(name, succeeds("cc", ...flags, source, "-o", path, "-lm") ? path : undefined);
  }
  return programs.get(name);
}

/** The entrant, where it or its input needs a program from baselines/. */
export function withCompiled(program: string, entrant: Entrant): Entrant {
  return {
    ...entrant,
    missing: () => (compiled(program) ? entrant.missing?.() : `cc cannot compile ${program}.c`),
  };
}

export function inC(program: string, ...args: Argument[]): Entrant {
  return withCompiled(program, {
    name: "C",
    command: () => resolveAll(compiled(program) ?? program, ...args),
  });
}

/** A program on the PATH. */
export function installed(name: string, program: string, ...args: Argument[]): Entrant {
  return {
    name,
    missing: () => (succeeds(program, "--version") ? undefined : `${program} is not on the PATH`),
    command: () => resolveAll(program, ...args),
  };
}

/** A script from baselines/ that needs a Python module. Its last argument is the number of warm runs. */
export function inPython(name: string, module: string, script: string, ...args: Argument[]): Entrant {
  return {
    name,
    missing: () => (succeeds("python3", "-c", `import ${module}`) ? undefined : `python3 has no ${module}`),
    command: ({ warmRuns }) => resolveAll("python3", join(BENCH, "baselines", script), ...args, warmRuns),
  };
}

export const bareNode: Entrant = { name: "node -e 0", command: () => resolveAll(process.execPath, "-e", 0) };

/** The entrant under another name, with a question of its own. */
export const apart = (name: string, entrant: Entrant): Entrant => ({ ...entrant, name, question: name });

export interface Setup {
  name: string;
  /** Where they are left out, Korak chooses. */
  engine?: "ts" | "wasm";
  threads?: number;
}

export const CORES = availableParallelism();
export const DEFAULTS: Setup = { name: "Korak" };
export const REFERENCE: Setup = { name: "Reference", engine: "ts", threads: 1 };
export const ONE_THREAD: Setup = { name: "1 thread", engine: "wasm", threads: 1 };
export const ALL_THREADS: Setup = { name: "All threads", engine: "wasm", threads: CORES };

export function commandOn({ name, engine, threads }: Setup, ...args: Argument[]): Entrant {
  const flags = [...(engine ? ["--engine", engine] : []), ...(threads ? ["--threads", threads] : [])];
  return {
    name,
    isKorak: true,
    command: ({ checkout }) => resolveAll(process.execPath, commandOf(checkout), ...args, ...flags, "--json"),
  };
}

export function kernelOn({ name, engine, threads }: Setup, loop: Loop, input: Input, options = {}): Entrant {
  return {
    name,
    isKorak: true,
    async command(run) {
      const job = { ...run, loop, file: await input(), engine, options: { ...options, threads } };
      return [process.execPath, join(BENCH, "dist/kernel.js"), JSON.stringify(job)];
    },
  };
}
