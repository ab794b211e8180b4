import { stat } from "node:fs/promises";
import {
  type ArrowBoard,
  builtInBoard,
  type Compass,
  InputError,
  isBuiltInBoard,
  type RaceBoard,
} from "@korak/core-ts";
import { type NumberOptions, type ReadOptions, readArrowBoard, readRaceBoard } from "@korak/formats";
import { openInput } from "@korak/formats/node";
import { loadArrowBoard } from "@korak/library";

/** Bare numbers in any other file may as well be a race board's jumps. */
const RASTER = /\.(tiff?|asc|npy|map|bil|vrt)(\.gz)?$/i;

/** What a raster's values mean, where they do not tell. */
export type RasterCodes = Pick<NumberOptions, "encoding" | "firstRow" | "noData">;

/** Reads a board of either game, in any form. `compass` decides only where the letters leave doubt. */
export async function readOwnBoard(
  path: string,
  compass: Compass | undefined,
  { signal, onWarning, encoding, firstRow, noData }: Pick<ReadOptions, "signal" | "onWarning"> & RasterCodes,
): Promise<ArrowBoard | RaceBoard> {
  if (isBuiltInBoard(path)) return builtInBoard(path);
  if (encoding !== undefined || RASTER.test(path))
    return loadArrowBoard(path, { signal, onWarning, encoding, firstRow, noData });
  const isFile = path !== "-" && (await stat(path).catch(() => undefined))?.isFile();
  const stream = openInput(path, { signal })[Symbol.asyncIterator]();
  const open = isFile ? () => openInput(path, { signal }) : replayable(stream);
  const options = { file: path === "-" ? "standard input" : path, signal, onWarning };
  const readers = [
    ...(compass ? [() => readArrowBoard(open(), { ...options, compass })] : []),
    () => readArrowBoard(open(), options),
    () => readRaceBoard(open(), options),
  ];
  const errors: InputError[] = [];
  try {
    for (const read of readers) {
      try {
        return await read();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        errors.push(error);
      }
    }
  } finally {
    await stream.return?.();
  }
  const [asArrows, asRace] = errors.slice(-2);
  // An input that cannot be read gives both readers the very same error.
  if (asArrows === asRace) throw asRace;
  throw new InputError(
    `this is neither an arrow board (${asArrows.message}) nor a race board (${asRace.message})`,
  );
}

/** A pipe can be read only once, so what it gave, an error too, is kept for the next reader. */
function replayable(stream: AsyncIterator<Uint8Array>): () => AsyncIterable<Uint8Array> {
  const steps: Promise<IteratorResult<Uint8Array>>[] = [];
  return async function* () {
    for (let at = 0; ; at++) {
      steps[at] ??= stream.next();
      const { done, value } = await steps[at];
      if (done) return;
      yield value;
    }
  };
}
