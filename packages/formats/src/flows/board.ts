import {
  ArrowBoard,
  type Block,
  type BoardTraits,
  copyShared,
  DEFAULT_MEMORY,
  InputError,
  inMemory,
  LIMITS,
  type MoveReader,
  quote,
  requireBoardSize,
  type Window,
} from "@korak/core-ts";
import { warn } from "../input/text.ts";
import { spansGlobe, withGivenCrs } from "../places/crs.ts";
import type { Raster } from "../raster/raster.ts";
import { Decoder, SAW_BAD, SAW_GAP, SAW_SUM } from "./decoder.ts";
import { detectEncoding, refuseHeights } from "./detect.ts";
import {
  BAD_VALUE,
  type Encoding,
  encodingNamed,
  isSuccessors,
  meaningOf,
  type NoDataMarks,
  SUM_OF_CODES,
  southFirst,
} from "./encodings.ts";
import { describeOddValues, findOddValues } from "./odd-values.ts";
import type { FlowOptions } from "./options.ts";
import { sampleOf } from "./sample.ts";
import { boardOfSuccessors } from "./successors.ts";

/** A raster is held if its moves take no more than this share of the memory, and else read in passes. */
const HELD_SHARE = 1 / 8;
const BAND_SHARE = 1 / 16;
const SAMPLE_CELLS = 2 ** 18;

/** The board that a raster's numbers stand for. */
export async function boardOfRaster(raster: Raster, options: FlowOptions): Promise<ArrowBoard> {
  const { noData, base, firstRow, memory = DEFAULT_MEMORY, signal } = options;
  if (noData !== undefined && typeof noData !== "number")
    throw new InputError(`{ noData } must be a number, not ${quote(noData)}`);
  if (base !== undefined && base !== 0 && base !== 1)
    throw new InputError(`{ base } must be 0 or 1, not ${quote(base)}`);
  if (firstRow !== undefined && firstRow !== "north" && firstRow !== "south")
    throw new InputError(`{ firstRow } must be north or south, not ${quote(firstRow)}`);
  if (
    options.encoding === undefined
      ? raster.isList || isSuccessors(raster.coding?.encoding)
      : isSuccessors(options.encoding)
  )
    return boardOfSuccessors(raster, options);
  if (base !== undefined)
    throw new InputError('{ base } is for a successor array; give { encoding: "successors" } if this is one');

  const { width, height } = raster;
  requireBoardSize(width, height, LIMITS.rasterCells);
  const marks = {
    tag: raster.noData,
    given: raster.type === "float32" && noData !== undefined ? Math.fround(noData) : noData,
  };
  const georeference = await withGivenCrs(raster.georeference, options.crs, options.file);
  const encoding = await encodingOf(raster, marks, options);
  const decoder = new Decoder(encoding, marks);
  const checker = new ValueChecker(raster, encoding, marks, options);
  const read: MoveReader = async (window, into, signal) => {
    await decoder.read(raster, window, into, signal);
    await checker.check(decoder.seen);
  };
  const traits: BoardTraits = {
    encoding: encoding.name,
    firstRow: encoding.firstRow,
    georeference,
    wrap: (await spansGlobe(georeference, width)) ? "x" : undefined,
    files: raster.files,
    parts: raster.isMasked ? undefined : raster.parts,
    hasGaps: true,
    reach: 1,
  };
  const badValues = async () => (decoder.seen & SAW_BAD ? checker.find(BAD_VALUE) : undefined);
  if (width * height > Math.min(memory * HELD_SHARE, LIMITS.cells))
    return new ArrowBoard(width, height, byBands(raster, read, memory * BAND_SHARE), {
      ...traits,
      badValues,
    });
  const { moves } = await inMemory(new ArrowBoard(width, height, read, traits), {
    signal,
    onProgress: options.onProgress,
  });
  // The file is closed once its board is held.
  const found = await badValues();
  const hasGaps = (decoder.seen & SAW_GAP) !== 0;
  return new ArrowBoard(width, height, moves, { ...traits, hasGaps, badValues: async () => found });
}

/** By the user's word, or else the file's, or else the values'. */
function encodingOf(raster: Raster, marks: NoDataMarks, options: FlowOptions): Encoding | Promise<Encoding> {
  const { coding, georeference } = raster;
  const name = options.encoding ?? coding?.encoding;
  if (name === undefined) return detectEncoding(raster, marks, options);
  const encoding = encodingNamed(name, "encoding");
  const yPerRow = georeference?.transform[5] ?? 0;
  // gdalwarp turns north up, and keeps the metadata.
  const firstRow = options.firstRow ?? (yPerRow < 0 ? "north" : coding?.firstRow);
  // Some programs mind the map when they write such a raster's codes, and others only the rows.
  if (firstRow === undefined && yPerRow > 0 && georeference?.transform[4] === 0)
    return detectEncoding(raster, marks, options, encoding);
  return firstRow === "south" ? southFirst(encoding) : encoding;
}

/** Refuses bad values and warns of sums, as soon as the decoder has met one. */
class ValueChecker {
  private readonly raster: Raster;
  private readonly encoding: Encoding;
  private readonly marks: NoDataMarks;
  private readonly options: FlowOptions;
  private checked = 0;

  constructor(raster: Raster, encoding: Encoding, marks: NoDataMarks, options: FlowOptions) {
    this.raster = raster;
    this.encoding = encoding;
    this.marks = marks;
    this.options = options;
  }

  async check(seen: number): Promise<void> {
    const { raster, encoding, marks, options } = this;
    const fresh = seen & (SAW_BAD | SAW_SUM) & ~this.checked;
    if (fresh === 0) return;
    refuseHeights(await sampleOf(raster, SAMPLE_CELLS, options.signal), [encoding], marks, options.file);
    if (fresh & SAW_BAD && !options.keepBadValues) {
      throw new InputError(
        `${describeOddValues(await this.find(BAD_VALUE), raster.georeference)}, but means nothing in the encoding ${encoding.name}; ` +
          "give { noData } if it marks no data, or else another { encoding }",
        { location: { file: options.file } },
      );
    }
    if (fresh & SAW_SUM)
      warn(
        options,
        `${describeOddValues(await this.find(SUM_OF_CODES), raster.georeference)}; such sums of codes were read as pits`,
      );
    this.checked |= fresh;
  }

  find(meaning: number) {
    const { raster, encoding, marks, options } = this;
    const isListed = meaning === BAD_VALUE && options.keepBadValues === true;
    return findOddValues(
      raster,
      (value) => meaningOf(value, encoding, marks) === meaning,
      isListed,
      options.signal,
    );
  }
}

/** A file of whole rows is dear to read by narrower windows, so their band is read once and kept, if it fits. */
function byBands(raster: Raster, read: MoveReader, bytes: number): MoveReader {
  const { width } = raster;
  let band: Block<Int8Array> | undefined;
  let reading = Promise.resolve();
  const fromBand = async (window: Window, into: Int8Array, signal?: AbortSignal) => {
    const { top, rows } = window;
    if (band?.window.top !== top || band.window.rows !== rows) {
      const values = band?.values.length === width * rows ? band.values : new Int8Array(width * rows);
      band = undefined;
      await read({ left: 0, top, columns: width, rows }, values, signal);
      band = { window: { left: 0, top, columns: width, rows }, values };
    }
    copyShared(band, { window, values: into });
  };
  return (window, into, signal) => {
    const isByBand = raster.block.columns >= width && window.columns < width && width * window.rows <= bytes;
    // One at a time, since jobs on one board share its buffers.
    const done = reading.then(() => (isByBand ? fromBand : read)(window, into, signal));
    reading = done.catch(() => {});
    return done;
  };
}
