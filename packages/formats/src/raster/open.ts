import type { ReadOptions } from "../input/source.ts";
import { RasterFile } from "./file.ts";
import { type MeaningOptions, withMeaning } from "./meaning.ts";
import { openNpy } from "./npy.ts";
import { openPcRaster } from "./pcraster.ts";
import type { Raster, StoredRaster } from "./raster.ts";
import { type SideFileReader, withSideFiles } from "./side-files.ts";
import { binaryFormatOf, RASTER_MARK_BYTES } from "./sniff.ts";
import type { ByteStore } from "./store.ts";
import { openText } from "./text/read.ts";
import { ChunkCache } from "./tiff/cache.ts";
import { openTiff } from "./tiff/read.ts";

export interface RasterReadOptions extends ReadOptions, MeaningOptions {
  /** For a raster that lies on a disk as `file`. */
  readSideFile?: SideFileReader | undefined;
}

/** Checks a file's header against its size. Only text is read whole. */
export async function openRaster(store: ByteStore, options: RasterReadOptions = {}): Promise<Raster> {
  options.signal?.throwIfAborted();
  return withMeaning(await openStored(new RasterFile(store, options), options.readSideFile), options);
}

export async function openStored(
  file: RasterFile,
  readSideFile: SideFileReader | undefined,
  cache = new ChunkCache(),
): Promise<StoredRaster> {
  const open = { tiff: () => openTiff(file, cache), npy: openNpy, map: openPcRaster, text: openText };
  const raster = await open[binaryFormatOf(file.head(RASTER_MARK_BYTES)) ?? "text"](file);
  return readSideFile ? withSideFiles(raster, file, readSideFile, cache) : raster;
}
