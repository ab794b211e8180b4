// The public API in Node: that of browsers, with files and threads. Whatever is exported here keeps working
// in every later release.

export { toPng } from "@korak/render/node";
// biome-ignore lint/performance/noReExportAll: the list is written once, and the names here take the place of its own.
export * from "./browser.ts";
export {
  checkOutput,
  type LoadArrowOptions,
  type LoadRaceOptions,
  loadArrowBoard,
  loadRaceBoard,
  openFile,
  saveFile,
} from "./files.ts";
export { wasmEngine } from "./wasm-engine.ts";
