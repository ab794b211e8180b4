import { formatCount, quote } from "@korak/core-ts";
import type { RasterFile } from "../file.ts";
import { type Coding, createRaster, type Raster, type StoredRaster } from "../raster.ts";
import { binaryFormatOf, RASTER_MARK_BYTES } from "../sniff.ts";
import { numberOf } from "../text/scanner.ts";
import { kindOf, noDataAs, sizeOf, typeNamed, type ValueType } from "../values.ts";
import type { ChunkCache } from "./cache.ts";
import { ChunkReader, type Chunks, chunkName, chunkWindow } from "./chunks.ts";
import { CODECS, OTHER_CODECS } from "./codecs.ts";
import { type Directory, mainDirectories } from "./directory.ts";
import { readPlace } from "./geo.ts";
import { CODING_ITEMS, COMPRESSION, SAMPLE_KINDS, TAG } from "./tags.ts";

const MOST_CHUNKS = 2 ** 24;
/** A compressed chunk is unpacked whole. */
const LARGEST_CHUNK = 2 ** 28;

export function openTiff(file: RasterFile, cache: ChunkCache): StoredRaster {
  const { image, mask } = mainDirectories(file);
  const raster = openImage(file, image, cache, readType(file, image));
  const metadata = image.text(TAG.gdalMetadata) ?? "";
  const item = (attribute: string) =>
    new RegExp(`<Item [^<>]{0,80}${attribute}[^<>]{0,80}>([^<]*)`, "i").exec(metadata)?.[1];
  const [scale, offset] = ["scale", "offset"].map((role) => numberOf(item(`role="${role}"`) ?? ""));
  const [encoding, firstRow] = Object.values(CODING_ITEMS).map((name) => item(`name="${name}"`));
  const coding: Coding | undefined = encoding
    ? { encoding, firstRow: firstRow === "south" ? "south" : "north" }
    : undefined;
  return {
    ...raster,
    ...readPlace(file, image),
    scale,
    offset,
    coding,
    mask: mask && openMask(file, mask, raster, cache),
  };
}

/** A .msk is a TIFF of the raster's size. */
export function openMaskFile(file: RasterFile, raster: Raster, cache: ChunkCache): StoredRaster["mask"] {
  if (binaryFormatOf(file.head(RASTER_MARK_BYTES)) !== "tiff") throw file.damaged("a mask must be a TIFF");
  return openMask(file, mainDirectories(file).image, raster, cache);
}

function openMask(
  file: RasterFile,
  tags: Directory,
  { width, height }: Raster,
  cache: ChunkCache,
): StoredRaster["mask"] {
  if (tags.number(TAG.width, 0) !== width || tags.number(TAG.height, 0) !== height)
    throw file.invalid(
      `the mask is not ${width}×${height}, as its raster is; remove it if it is left from another`,
    );
  const cellsPerValue = tags.number(TAG.bits, 1) === 1 ? 8 : 1;
  const image = openImage(
    file,
    tags,
    cache,
    cellsPerValue > 1 ? "uint8" : readType(file, tags),
    cellsPerValue,
  );
  if (cellsPerValue === 1) return (window, signal) => image.read(window, { signal });
  return async ({ left, top, columns, rows }, signal) => {
    const [first, skipped] = [Math.floor(left / 8), left % 8];
    const across = Math.ceil((skipped + columns) / 8);
    const bytes = await image.read({ left: first, top, columns: across, rows }, { signal });
    const cells = new Uint8Array(columns * rows);
    for (let y = 0, at = 0; y < rows; y++)
      for (let x = skipped; x < skipped + columns; x++)
        cells[at++] = bytes[y * across + (x >> 3)] & (128 >> (x & 7));
    return cells;
  };
}

/** An image of one bit a cell is read as its bytes, with `cellsPerValue` of 8. */
function openImage(
  file: RasterFile,
  tags: Directory,
  cache: ChunkCache,
  type: ValueType,
  cellsPerValue = 1,
): Raster {
  const [cellsAcross, height] = [tags.number(TAG.width, 0), tags.number(TAG.height, 0)];
  file.requireSize(cellsAcross, height);
  const places = readPlaces(file, tags, cellsAcross, height);
  const [width, columns] = [cellsAcross, places.columns].map((cells) => Math.ceil(cells / cellsPerValue));
  const noData = readNoData(file, tags, type);
  const { isLittleEndian } = tags;
  const chunks: Chunks = {
    width,
    height,
    type,
    isLittleEndian,
    noData,
    ...readCompression(file, tags, type),
    ...places,
    columns,
  };
  checkChunks(file, chunks);
  const block = { columns, rows: chunks.codec || chunks.isTiled ? chunks.rows : 1 };
  const reader = new ChunkReader(file, chunks, cache);
  // Sparse strips would give a sample of thin slices.
  const stored = () =>
    [...chunks.lengths.keys()]
      .filter((index) => chunks.lengths[index] > 0)
      .map((index) => chunkWindow(chunks, index));
  const parts = chunks.isTiled && chunks.lengths.includes(0) ? stored : undefined;
  return createRaster(
    { format: "tiff", width, height, type, isList: false, noData, georeference: undefined, block, parts },
    (window, values, signal) => reader.fill({ window, values }, signal),
  );
}

function readType(file: RasterFile, tags: Directory): ValueType {
  const bands = tags.number(TAG.bands, 1);
  const hasAlpha = tags.numbers(TAG.extraSamples)?.some((kind: number) => kind > 0);
  if (bands !== 1)
    throw file.unsupported(`a TIFF with ${bands} bands`, hasAlpha ? "-b 1 -mask mask " : "-b 1 ");
  const [kind, bits] = [SAMPLE_KINDS[tags.number(TAG.sampleFormat, 1)], tags.number(TAG.bits, 1)];
  if (!kind) throw file.unsupported("a TIFF of complex numbers", "-ot Float64 ");
  const type = typeNamed(kind, bits);
  if (type) return type;
  const flags = `-ot ${kind === "float" ? "Float32" : "Int32"} -co NBITS=32 `;
  throw file.unsupported(`a TIFF with values of ${bits} bits`, flags);
}

function readCompression(file: RasterFile, tags: Directory, type: ValueType) {
  const code = tags.number(TAG.compression, COMPRESSION.none);
  const codec = CODECS[code];
  if (!codec && code !== COMPRESSION.none) {
    throw file.unsupported(`a TIFF with ${OTHER_CODECS[code] ?? `an unknown (${code})`} compression`);
  }
  if (tags.number(TAG.fillOrder, 1) !== 1) throw file.unsupported("a TIFF with its bits in reverse order");
  const predictor = codec?.hasPredictor ? tags.number(TAG.predictor, 1) : 1;
  if (predictor !== 1 && predictor !== 2 && !(predictor === 3 && kindOf(type) === "float")) {
    throw file.unsupported(`a TIFF with predictor ${predictor} on ${type}`);
  }
  return { codec, predictor };
}

function readNoData(file: RasterFile, tags: Directory, type: ValueType): number | undefined {
  const text = tags.text(TAG.noData)?.trim();
  if (!text) return undefined;
  const value = numberOf(text.replace(",", "."));
  if (value === undefined) throw file.damaged(`its mark for no data, ${quote(text)}, is not a number`);
  return noDataAs(type, value);
}

function readPlaces(file: RasterFile, tags: Directory, width: number, height: number) {
  const isTiled = tags.count(TAG.tileColumns) > 0;
  const [columns, rows] = isTiled
    ? [tags.number(TAG.tileColumns, 0), tags.number(TAG.tileRows, 0)]
    : [width, Math.min(height, tags.number(TAG.stripRows, height))];
  const kind = isTiled ? "tiles" : "strips";
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0)) {
    throw file.damaged(`its ${kind} are ${columns}×${rows}`);
  }
  const count = Math.ceil(width / columns) * Math.ceil(height / rows);
  const pair = isTiled ? [TAG.tileOffsets, TAG.tileLengths] : [TAG.stripOffsets, TAG.stripLengths];
  const [offsets, lengths] = pair.map((tag) => {
    if (tags.count(tag) !== count) {
      throw file.damaged(
        `${width}×${height} cells need ${formatCount(count)} ${kind}, but it lists ${tags.count(tag)}`,
      );
    }
    if (count > MOST_CHUNKS) {
      throw file.tooLarge(`${formatCount(count)} ${kind} are past the limit of ${formatCount(MOST_CHUNKS)}`);
    }
    return tags.numbers(tag, count) as Float64Array;
  });
  return { isTiled, columns, rows, offsets, lengths };
}

/** Finds a cut-off file, or one that claims more than it can hold, before any work is done. */
function checkChunks(file: RasterFile, chunks: Chunks): void {
  const { offsets, lengths, codec, type } = chunks;
  for (let index = 0; index < offsets.length; index++) {
    const [offset, length] = [offsets[index], lengths[index]];
    if (length === 0 && offset === 0) continue;
    const { columns, rows } = chunkWindow(chunks, index);
    if (!(Number.isInteger(offset) && offset > 0 && Number.isInteger(length))) {
      throw file.damaged(`${chunkName(chunks, index)} has no place in it`);
    }
    if (offset + length > file.store.size) file.requireBytes(offset, length, chunkName(chunks, index));
    if (columns * rows * sizeOf(type) > length * (codec?.mostGain ?? 1)) {
      throw file.damaged(
        `${chunkName(chunks, index)} cannot hold ${columns}×${rows} values in ${length} bytes`,
      );
    }
  }
  const bytes = chunks.columns * chunks.rows * sizeOf(type);
  if (codec && bytes > LARGEST_CHUNK) {
    throw file.tooLarge(
      `${chunkName(chunks, 0)} unpacks to ${formatCount(bytes)} bytes, past the limit of ${LARGEST_CHUNK >> 20} MiB`,
    );
  }
}
