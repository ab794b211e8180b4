import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Input } from "./inputs.ts";
import type { KernelJob } from "./kernel.ts";
import { CACHE, fromRoot } from "./paths.ts";

export const CORES = availableParallelism();

/** One implementation on one workload. It prints its answer as a JSON object. */
export interface Entrant {
  name: string;
  /** Entrants with the same question must give the same answer. */
  question?: string;
  /** Why it cannot run here. */
  missing?: string | undefined;
  command(warmRuns: number): Promise<string[]>;
}

function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "ignore" }).status === 0;
}

const programs = new Map<string, string | undefined>();

/** The path of a program from baselines/, compiled for this machine, or undefined without a C compiler. */
export function compiled(name: string): string | undefined {
  if (!programs.has(name)) {
    const path = join(CACHE, name);
    const isBuilt = succeeds(
      "cc",
      "-O3",
      "-march=native",
      fromRoot(`bench/baselines/${name}.c`),
      "-o",
      path,
      "-lm",
    );
    programs.set(name, isBuilt ? path : undefined);
  }
  return programs.get(name);
}

const resolveAll = (args: (string | number | Input)[]) =>
  Promise.all(args.map((arg) => (typeof arg === "function" ? arg() : String(arg))));

export function inC(program: string, ...args: (string | number | Input)[]): Entrant {
  return {
    name: "C",
    get missing() {
      return compiled(program) ? undefined : "cc cannot compile it";
    },
    command: () => resolveAll([compiled(program) ?? program, ...args]),
  };
}

export function inSciPy(board: Input): Entrant {
  return {
    name: "SciPy",
    get missing() {
      return succeeds("python3", "-c", "import scipy") ? undefined : "it is not installed for python3";
    },
    command: (warmRuns) =>
      resolveAll(["python3", fromRoot("bench/baselines/components.py"), board, warmRuns]),
  };
}

export const bareNode: Entrant = {
  name: "node -e 0",
  question: "none",
  command: async () => [process.execPath, "-e", "0"],
};

export function wholeCommand(name: string, ...args: (string | number | Input)[]): Entrant {
  return {
    name,
    command: () => resolveAll([process.execPath, fromRoot("dist/cli/korak.cjs"), ...args, "--json"]),
  };
}

export interface Setup {
  name: string;
  engine: "ts" | "wasm";
  threads: number;
}

export const REFERENCE: Setup = { name: "reference", engine: "ts", threads: 1 };
export const ONE_THREAD: Setup = { name: "WASM, 1 thread", engine: "wasm", threads: 1 };
export const ALL_THREADS: Setup = { name: `WASM, all ${CORES}`, engine: "wasm", threads: CORES };

export function commandOn({ name, engine, threads }: Setup, ...args: (string | number | Input)[]): Entrant {
  return wholeCommand(name, ...args, "--engine", engine, "--threads", threads);
}

export function kernelOn(
  { name, engine, threads }: Setup,
  loop: KernelJob["loop"],
  input: Input,
  games?: number,
): Entrant {
  return {
    name,
    async command(warmRuns) {
      const job = { loop, file: await input(), engine, threads, games };
      return [process.execPath, fromRoot("bench/dist/kernel.js"), JSON.stringify(job), String(warmRuns)];
    },
  };
}
