import type { Engine } from "@korak/core-ts";
import { moduleAt } from "./browser/module.ts";
import { createWasmEngine } from "./engine.ts";

/** The WebAssembly engine on one thread: only cross-origin isolated pages could share memory. */
export const wasmEngine: Engine = /* @__PURE__ */ createWasmEngine({
  compile: /* @__PURE__ */ moduleAt(() => new URL("../kernels/unshared.wasm", import.meta.url)),
});
