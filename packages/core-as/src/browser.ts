import type { Engine } from "@korak/core-ts";
import { createWasmEngine } from "./engine.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

async function fetchModule(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("../kernels/unshared.wasm", import.meta.url));
  // Not compileStreaming, which needs the host to send the right content type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The WebAssembly engine on one thread: only cross-origin isolated pages could share memory. */
export const wasmEngine: Engine = /* @__PURE__ */ createWasmEngine({
  compile: () => (compiled ??= fetchModule()),
});
