// The programs that Korak is compared with.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Argument, resolveAll } from "./inputs.ts";
import { BENCH, CACHE } from "./paths.ts";
import type { Program } from "./suite.ts";

export const succeeds = (command: string, ...args: string[]) =>
  spawnSync(command, args, { stdio: "ignore" }).status === 0;

const built = new Map<string, string | undefined>();

/** The path of a program from baselines/, compiled for this machine, or undefined without a C compiler. */
export function compiled(name: string): string | undefined {
  if (!built.has(name)) {
    const [source, path] = [join(BENCH, `baselines/${name}.c`), join(CACHE, name)];
    const flags = ["-O3", "-march=native", ...(name === "upstream" ? ["-fopenmp"] : [])];
    built.set(name, succeeds("cc", ...flags, source, "-o", path, "-lm") ? path : undefined);
  }
  return built.get(name);
}

/** The program, where it or its input needs one of the C files in baselines/. */
export function withCompiled(name: string, program: Program): Program {
  return {
    ...program,
    missing: () => (compiled(name) ? program.missing?.() : `cc cannot compile ${name}.c`),
  };
}

export const inC = (name: string, ...args: Argument[]): Program =>
  withCompiled(name, { name: "C", command: () => resolveAll(compiled(name) ?? name, ...args) });

/** A program on the PATH. */
export function installed(name: string, program: string, ...args: Argument[]): Program {
  return {
    name,
    missing: () => (succeeds(program, "--version") ? undefined : `${program} is not on the PATH`),
    command: () => resolveAll(program, ...args),
  };
}

/** A script from baselines/ that needs a Python module. Its last argument is the number of warm runs. */
export function inPython(name: string, module: string, script: string, ...args: Argument[]): Program {
  return {
    name,
    missing: () => (succeeds("python3", "-c", `import ${module}`) ? undefined : `python3 has no ${module}`),
    command: ({ warmRuns }) => resolveAll("python3", join(BENCH, "baselines", script), ...args, warmRuns),
  };
}
