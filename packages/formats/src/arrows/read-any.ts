import { type ArrowBoard, InputError } from "@korak/core-ts";
import type { FlowOptions, NumberOptions } from "../flows/options.ts";
import { allBytes, type ByteSource, boundedChunks, peek, textChunks } from "../input/source.ts";
import type { SideFileReader } from "../raster/side-files.ts";
import { binaryFormatOf, RASTER_HEAD_BYTES, RASTER_MARK_BYTES, rasterFormatOf } from "../raster/sniff.ts";
import type { ArrowReadOptions } from "./grid.ts";
import { readArrowBoard } from "./read.ts";

const LARGEST_HELD_FILE = 2 ** 32 - 1;

type Options = ArrowReadOptions & FlowOptions & { readSideFile?: SideFileReader | undefined };

/** Reads an arrow board in letters, or as the numbers of a raster or a successor array. The content tells which. */
export async function readAnyArrowBoard(source: ByteSource, options: Options): Promise<ArrowBoard> {
  const raw = boundedChunks(source);
  try {
    const [mark, bytes] = await peek(raw, RASTER_MARK_BYTES);
    if (binaryFormatOf(mark)) return await readNumbers(bytes, options);
    const [head, text] = await peek(textChunks(bytes, options), RASTER_HEAD_BYTES);
    if (rasterFormatOf(head)) return await readNumbers(text, options);
    requireNoNumberOptions(options);
    return await readArrowBoard(text, options);
  } finally {
    // Not awaited: a source that is blocked in a read would hold back the error.
    raw.return().catch(() => {});
  }
}

export function requireNoNumberOptions(options: NumberOptions & { file?: string | undefined }): void {
  const given = (["encoding", "noData", "base", "crs", "firstRow"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (!given) return;
  throw new InputError(`{ ${given} } is for a board of numbers, and this does not look like one`, {
    location: { file: options.file },
  });
}

async function readNumbers(chunks: AsyncIterable<Uint8Array>, options: Options): Promise<ArrowBoard> {
  const { boardOfRaster, openRaster, storeOf } = await import("../flows/index.ts");
  const store = storeOf(await heldBytes(chunks, options));
  return boardOfRaster(await openRaster(store, options), options);
}

export function heldBytes(chunks: AsyncIterable<Uint8Array>, options: ArrowReadOptions): Promise<Uint8Array> {
  const refusal =
    "text and streams are held in memory, and this is past their limit of 4 GiB; give a GeoTIFF or .npy file by its name";
  return allBytes(chunks, LARGEST_HELD_FILE, refusal, options);
}
