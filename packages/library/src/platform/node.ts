// What the library does differently in Node. `#platform` is this file there, and browser.ts elsewhere.
import { statSync } from "node:fs";
import { heldBytes, type ReadOptions } from "@korak/formats";
import type { MeaningOptions, Raster } from "@korak/formats/flows";
import { inputName, kindOfPath, openFileStore, openInput, readSideFile } from "@korak/formats/node";

export { wasmEngine } from "../wasm-engine.ts";

export const saveRaster: typeof import("@korak/formats/raster-output").saveRaster = async (...given) =>
  (await import("@korak/formats/raster-output")).saveRaster(...given);

/** A raster that is read in passes has no end that a caller could mark. */
const openFiles = /* @__PURE__ */ new FinalizationRegistry<() => void>((close) => close());

/** The file stays open until `close` is called, or the raster is dropped. */
export async function openRasterFile(
  path: string,
  options: ReadOptions & MeaningOptions,
): Promise<{ raster: Raster; close(): void }> {
  const { openRaster, storeOf } = await import("@korak/formats/flows");
  const named = { ...options, file: inputName(path) };
  if (path === "-" || statSync(path, { throwIfNoEntry: false })?.isFIFO()) {
    return {
      raster: await openRaster(storeOf(await heldBytes(openInput(path, options), named)), named),
      close() {},
    };
  }
  if (kindOfPath(path) === "mosaic") {
    return { raster: await (await import("@korak/formats/mosaic")).openMosaic(path, named), close() {} };
  }
  const store = openFileStore(path);
  try {
    const raster = await openRaster(store, { ...named, readSideFile });
    raster.files = [path, ...(raster.files ?? [])];
    openFiles.register(raster, store.close);
    return { raster, close: store.close };
  } catch (error) {
    store.close();
    throw error;
  }
}
