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

/** What did a job's work. */
export interface Runner {
  engine: EngineName;
  /** The most threads that shared it. */
  threads: number;
  /** Why it was not WebAssembly. */
  excuse?: "unfetched" | "unsupported";
}

let hired = 0;

function hireThread(): Worker {
  hired++;
  return new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
}

async function findFastest() {
  const threaded = crossOriginIsolated && CORES > 1 ? [createThreadedEngine(hireThread, CORES)] : [];
  let excuse: Runner["excuse"] = "unsupported";
  for (const engine of [...threaded, wasmEngine]) {
    try {
      await engine.analyzeArrows(generateArrowBoard({ width: 1, height: 1 }));
      return { engine, runner: { engine: engine.name, threads: 1 } };
    } catch (error) {
      if (isUnfetched(error)) excuse = "unfetched";
    }
  }
  return { engine: referenceEngine, runner: { engine: referenceEngine.name, threads: 1, excuse } };
}

let fastest: Promise<{ engine: Engine; runner: Runner }> | undefined;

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
  const { engine, runner } = await fastestEngine();
  const [value, ms] = await timed(() => run(engine));
  return [value, { ...runner, threads: Math.min(hired + 1, CORES), ms }] as const;
}
