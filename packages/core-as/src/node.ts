import { readFileSync } from "node:fs";
import type { ArrowBoard, Engine, OpenFile } from "@korak/core-ts";
import { createWasmEngine } from "./engine.ts";
import type { Platform } from "./job.ts";
import { type CleanTextOptions, readCleanText } from "./node/clean-text.ts";
import { WorkerPool } from "./node/pool.ts";

let compiled: WebAssembly.Module | undefined;

const platform: Platform = {
  async compile() {
    compiled ??= new WebAssembly.Module(readFileSync(new URL("../kernels/shared.wasm", import.meta.url)));
    return compiled;
  },
  workers: /* @__PURE__ */ new WorkerPool(() => new URL("../kernels/worker.cjs", import.meta.url)),
};

/** The WebAssembly engine, with SIMD and worker threads. */
export const wasmEngine: Engine = {
  .../* @__PURE__ */ createWasmEngine(platform),
  parseCleanFile: readCleanArrowFile,
};

/** Reads a file of clean board text on all threads. Returns null for anything else, a faulty board included. */
export function readCleanArrowFile(
  file: OpenFile,
  options: CleanTextOptions = {},
): Promise<ArrowBoard | null> {
  return readCleanText(platform, file, options);
}
