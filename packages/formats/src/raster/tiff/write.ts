import { BAND_ROWS, copyShared, nextTurn } from "@korak/core-ts";
import { deflate } from "#zlib";
import type { Piece } from "../pieces.ts";
import type { Block, RasterLayout } from "../raster.ts";
import {
  ARRAYS,
  holds,
  IS_LITTLE_ENDIAN,
  kindOf,
  sizeOf,
  toStored,
  type Values,
  type ValueType,
} from "../values.ts";
import { geoTagsOf } from "./geo.ts";
import { CODING_ITEMS, COMPRESSION, FIELD, fieldSizes, SAMPLE_KINDS, TAG } from "./tags.ts";

type Entry = [tag: number, field: keyof typeof FIELD, values: Values | number[]];

const TILE = BAND_ROWS;
const FIELD_TYPES = {
  text: "uint8",
  short: "uint16",
  long: "uint32",
  double: "float64",
  long8: "uint64",
} as const;
/** Enough to keep the threads busy while the next band is made. */
const QUEUED_BYTES = 2 ** 24;

/** The header, the tiles and the directory. Only at the end is it known where the header must point. */
export async function* writeTiff(
  layout: RasterLayout,
  blocks: AsyncIterable<Block>,
  threads?: number,
): AsyncIterable<Piece> {
  const count = Math.ceil(layout.width / TILE) * Math.ceil(layout.height / TILE);
  // The margin covers the directory, and tiles that deflate makes longer.
  const isBig = layout.isBigTiff || count * TILE * TILE * sizeOf(layout.type) > 0.98 * 2 ** 32;
  const [offsets, lengths] = [new Float64Array(count), new Uint32Array(count)];
  const blank = header(isBig, 0);
  yield { at: 0, bytes: blank };
  let [at, index] = [blank.length, 0];
  const tiles = tilesOf(layout, blocks);
  for await (const bytes of layout.compress === "none" ? tiles : deflated(tiles, threads)) {
    yield { at, bytes };
    offsets[index] = at;
    lengths[index++] = bytes.length;
    at += bytes.length;
  }
  at += at % 2;
  const places: Entry[] = [
    [TAG.tileOffsets, isBig ? "long8" : "long", offsets],
    [TAG.tileLengths, "long", lengths],
  ];
  yield { at, bytes: directory([...entriesOf(layout), ...places], at, isBig) };
  yield { at: 0, bytes: header(isBig, at) };
}

async function* tilesOf({ type }: RasterLayout, blocks: AsyncIterable<Block>): AsyncIterable<Uint8Array> {
  for await (const block of blocks) {
    const { left, top, columns } = block.window;
    for (let x = left; x < left + columns; x += TILE) {
      const values = new ARRAYS[type](TILE * TILE);
      copyShared(block, { window: { left: x, top, columns: TILE, rows: TILE }, values });
      yield toStored(values, type);
    }
  }
}

async function* deflated(tiles: AsyncIterable<Uint8Array>, threads = Infinity): AsyncIterable<Uint8Array> {
  const queue: Promise<Uint8Array>[] = [];
  for await (const tile of tiles) {
    const turn = queue.at(-threads);
    queue.push(turn ? turn.then(() => deflate(tile)) : deflate(tile));
    if (queue.length * tile.length < QUEUED_BYTES) continue;
    yield await (queue.shift() as Promise<Uint8Array>);
    await nextTurn();
  }
  yield* queue;
}

function entriesOf({
  width,
  height,
  type,
  noData,
  georeference,
  coding,
  compress = "deflate",
}: RasterLayout): Entry[] {
  const entries: Entry[] = [
    [TAG.width, "long", [width]],
    [TAG.height, "long", [height]],
    [TAG.bits, "short", [8 * sizeOf(type)]],
    [TAG.compression, "short", [COMPRESSION[compress]]],
    [TAG.photometric, "short", [1]],
    [TAG.bands, "short", [1]],
    [TAG.tileColumns, "short", [TILE]],
    [TAG.tileRows, "short", [TILE]],
    [TAG.sampleFormat, "short", [SAMPLE_KINDS.indexOf(kindOf(type))]],
  ];
  if (noData !== undefined) {
    entries.push([TAG.noData, "text", new TextEncoder().encode(`${noDataText(noData, type)}\0`)]);
  }
  if (coding) {
    const items = (["encoding", "firstRow"] as const).map(
      (key) => `<Item name="${CODING_ITEMS[key]}">${coding[key]}</Item>`,
    );
    entries.push([
      TAG.gdalMetadata,
      "text",
      new TextEncoder().encode(`<GDALMetadata>${items.join("")}</GDALMetadata>\0`),
    ]);
  }
  for (const [key, values] of Object.entries(georeference ? geoTagsOf(georeference) : {})) {
    const tag = Number(key);
    entries.push([tag, tag === TAG.geoKeys ? "short" : tag === TAG.geoText ? "text" : "double", values]);
  }
  return entries;
}

/** GDAL wants every digit of a 64-bit number. */
function noDataText(noData: number, type: ValueType): string {
  if ((type !== "int64" && type !== "uint64") || !holds(type, noData)) {
    return String(noData).toLowerCase().replace("infinity", "inf");
  }
  const { buffer } = toStored(Float64Array.of(noData), type);
  return String((type === "int64" ? new BigInt64Array(buffer) : new BigUint64Array(buffer))[0]);
}

function stored(type: ValueType, values: Values | number[]): Uint8Array {
  return toStored(Array.isArray(values) ? Float64Array.from(values) : values, type);
}

function header(isBig: boolean, directoryOffset: number): Uint8Array {
  const order = IS_LITTLE_ENDIAN ? 0x4949 : 0x4d4d;
  const marks = stored("uint16", isBig ? [order, 43, 8, 0] : [order, 42]);
  return Uint8Array.of(...marks, ...stored(isBig ? "uint64" : "uint32", [directoryOffset]));
}

/** The table of entries, followed by the values that do not fit into it. */
function directory(entries: Entry[], offset: number, isBig: boolean): Uint8Array {
  const { word, counter, entry } = fieldSizes(isBig);
  const wordType = isBig ? "uint64" : "uint32";
  entries.sort(([a], [b]) => a - b);
  const contents = entries.map(([, field, values]) => stored(FIELD_TYPES[field], values));
  let end = counter + entries.length * entry + word;
  const bytes = new Uint8Array(contents.reduce((sum, { length }) => sum + length + 1, end));
  bytes.set(stored(isBig ? "uint64" : "uint16", [entries.length]));
  for (const [index, [tag, field, values]] of entries.entries()) {
    const [at, content] = [counter + index * entry, contents[index]];
    bytes.set(stored("uint16", [tag, FIELD[field]]), at);
    bytes.set(stored(wordType, [values.length]), at + 4);
    bytes.set(content.length <= word ? content : stored(wordType, [offset + end]), at + 4 + word);
    if (content.length <= word) continue;
    bytes.set(content, end);
    end += content.length + (content.length % 2);
  }
  return bytes.subarray(0, end);
}
