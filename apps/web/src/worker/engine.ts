import {
  createThreadedEngine,
  type Engine,
  type EngineName,
  generateArrowBoard,
  referenceEngine,
  wasmEngine,
} from "@korak/library/browser";
import { isUnfetched } from "./protocol.ts";

export const CORES = navigator.hardwareConcurrency || 1;

/** The engine that ran a job. */
export interface EngineUse {
  engine: EngineName;
  /** The most threads that shared it. */
  threads: number;
  /** Why it was not WebAssembly. */
  fallback?: "unfetched" | "unsupported";
}

let startedThreads = 0;

function startThread(): Worker {
  startedThreads++;
  return new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
}

async function findFastest() {
  const threaded = crossOriginIsolated && CORES > 1 ? [createThreadedEngine(startThread, CORES)] : [];
  let fallback: EngineUse["fallback"] = "unsupported";
  for (const engine of [...threaded, wasmEngine]) {
    try {
      await engine.analyzeArrows(generateArrowBoard({ width: 1, height: 1 }));
      return { engine, use: { engine: engine.name, threads: 1 } };
    } catch (error) {
      if (isUnfetched(error)) fallback = "unfetched";
    }
  }
  return { engine: referenceEngine, use: { engine: referenceEngine.name, threads: 1, fallback } };
}

let fastest: Promise<{ engine: Engine; use: EngineUse }> | undefined;

/** The first engine that works on one cell: with shared memory, without it, or else the reference engine. */
export function fastestEngine() {
  fastest ??= findFastest();
  return fastest;
}

export async function timed<Value>(run: () => Promise<Value>): Promise<[value: Value, ms: number]> {
  const start = performance.now();
  return [await run(), performance.now() - start];
}

/** Runs a job on the fastest engine, and tells how that went. */
export async function onFastest<Value>(run: (engine: Engine) => Promise<Value>) {
  const { engine, use } = await fastestEngine();
  const [value, ms] = await timed(() => run(engine));
  return [value, { ...use, threads: Math.min(startedThreads + 1, CORES), ms }] as const;
}
