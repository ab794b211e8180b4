import { wasmEngine as engine } from "@korak/core-as";
import * as threads from "@korak/core-as/threads";
import type { Engine } from "@korak/core-ts";

// Declared here for the reason given in wasm-engine.ts.
/** The fast engine: WebAssembly with SIMD, on the calling thread. It is fetched when it is first used. */
export const wasmEngine: Engine = engine;

/** The same on several threads, for a page that may share memory. `hire` starts a worker that calls `serveAsThread`. */
export function createThreadedEngine(hire: () => object, cores: number): Engine {
  return threads.createThreadedEngine(hire as () => Worker, cores);
}

export function serveAsThread(): void {
  threads.serveAsThread();
}
