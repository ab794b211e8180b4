import { wasmEngine as engine } from "@korak/core-as/node";
import type { Engine } from "@korak/core-ts";

// Declared here, so that users' type checks never see the WebAssembly host and need no DOM types.
/** The fast engine: WebAssembly with SIMD, on worker threads. It is compiled when it is first used. */
export const wasmEngine: Engine = engine;
