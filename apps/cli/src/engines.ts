import { type Engine, type EngineName, type RunOptions, referenceEngine, wasmEngine } from "@korak/library";
import type { EngineFlags } from "./options.ts";
import { withProgress } from "./terminal/progress.ts";

export function engineNamed(name: EngineName): Engine {
  return name === "ts" ? referenceEngine : wasmEngine;
}

/** Runs a job on the engine and threads that the flags ask for, under a progress bar. */
export function onEngine<T>(
  flags: EngineFlags,
  label: string,
  job: (engine: Engine, options: RunOptions) => Promise<T>,
): Promise<T> {
  return withProgress(label, (onProgress) =>
    job(engineNamed(flags.engine), { threads: flags.threads, onProgress }),
  );
}
