import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { CallName } from "./call.ts";
import { type Argument, type Input, resolveAll } from "./inputs.ts";
import { BENCH, commandOf } from "./paths.ts";
import type { Program } from "./suite.ts";

/** A way to run Korak, as a command or as one library call. Korak chooses what is left out. */
export function setup(name: string, engine?: "ts" | "wasm", threads?: number) {
  const flags = engine ? [`--engine=${engine}`, `--threads=${threads}`, "--json"] : ["--json"];
  const program = (command: Program["command"]): Program => ({ name, isKorak: true, command });
  return {
    command: (...args: Argument[]) =>
      program(({ checkout }) => resolveAll(process.execPath, commandOf(checkout), ...args, ...flags)),
    kernel: (call: CallName, input: Input, options = {}) =>
      program(async (run) => {
        const job = { ...run, call, file: await input(), engine, options: { ...options, threads } };
        return [process.execPath, join(BENCH, "dist/call.js"), JSON.stringify(job)];
      }),
  };
}

export const CORES = availableParallelism();
export const KORAK = setup("Korak");
export const REFERENCE = setup("Reference", "ts", 1);
export const ONE_THREAD = setup("1 thread", "wasm", 1);
export const ALL_THREADS = setup("All threads", "wasm", CORES);
export const THREADS = [ONE_THREAD, ALL_THREADS];
export const ENGINES = [REFERENCE, ...THREADS];
