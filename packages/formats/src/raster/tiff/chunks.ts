import { copyShared, indexIn, nextTurn, overlap, type Window } from "@korak/core-ts";
import type { RasterFile } from "../file.ts";
import { readPlain } from "../plain.ts";
import type { Block } from "../raster.ts";
import {
  ARRAYS,
  fromStored,
  holds,
  IS_LITTLE_ENDIAN,
  sizeOf,
  swapBytes,
  type Values,
  type ValueType,
} from "../values.ts";
import type { ChunkCache } from "./cache.ts";
import type { Codec } from "./codecs.ts";
import { addDifferences, joinFloatBytes } from "./predictors.ts";

/** How an image is cut into chunks, which are its tiles or its strips, and how they are stored. */
export interface Chunks {
  width: number;
  height: number;
  type: ValueType;
  isLittleEndian: boolean;
  noData: number | undefined;
  codec: Codec | undefined;
  predictor: number;
  isTiled: boolean;
  columns: number;
  rows: number;
  offsets: Values;
  /** 0 for a chunk that a sparse file leaves out. */
  lengths: Values;
}

const BYTES_AT_ONCE = 2 ** 24;
const CHUNKS_AT_ONCE = 16;
const BYTES_BETWEEN_PAUSES = 2 ** 22;

/** The cells of a chunk: with the padding at the right edge, but without that below the last row. */
export function chunkWindow({ width, height, columns, rows }: Chunks, index: number): Window {
  const across = Math.ceil(width / columns);
  const top = Math.floor(index / across) * rows;
  return { left: (index % across) * columns, top, columns, rows: Math.min(rows, height - top) };
}

export function chunkName(chunks: Chunks, index: number): string {
  const { left, top } = chunkWindow(chunks, index);
  return chunks.isTiled ? `the tile at row ${top}, column ${left}` : `the strip at row ${top}`;
}

const SCRATCH_BYTES = 2 ** 20;
let scratch: ArrayBuffer | undefined;

/** An array that is valid until the next call. A new one for each small strip would cost more than reading it. */
function scratchFor(type: ValueType, count: number): Values {
  if (count * sizeOf(type) > SCRATCH_BYTES) return new ARRAYS[type](count);
  scratch ??= new ArrayBuffer(SCRATCH_BYTES);
  return new ARRAYS[type](scratch, 0, count);
}

export class ChunkReader {
  readonly #file: RasterFile;
  readonly #chunks: Chunks;
  readonly #chunkBytes: number;
  readonly #cache: ChunkCache;

  constructor(file: RasterFile, chunks: Chunks, cache: ChunkCache) {
    this.#cache = cache;
    this.#file = file;
    this.#chunks = chunks;
    this.#chunkBytes = chunks.columns * chunks.rows * sizeOf(chunks.type);
  }

  async fill(block: Block, signal: AbortSignal | undefined): Promise<void> {
    const { window } = block;
    const pending = this.#indicesIn(window);
    let sincePause = 0;
    // Several chunks are under way at once, since Node inflates them on other threads.
    const work = async () => {
      for (const index of pending) {
        signal?.throwIfAborted();
        await this.#copy(index, window, block);
        sincePause += this.#chunkBytes;
        if (sincePause < BYTES_BETWEEN_PAUSES) continue;
        sincePause = 0;
        await nextTurn();
      }
    };
    const length = Math.min(CHUNKS_AT_ONCE, Math.ceil(BYTES_AT_ONCE / this.#chunkBytes));
    // A failure closes `pending` for all, and none may write to the block after this call has ended.
    for (const outcome of await Promise.allSettled(Array.from({ length }, work))) {
      if (outcome.status === "rejected") throw outcome.reason;
    }
  }

  *#indicesIn(window: Window): Generator<number> {
    const { width, columns, rows } = this.#chunks;
    for (let y = Math.floor(window.top / rows); y * rows < window.top + window.rows; y++) {
      for (let x = Math.floor(window.left / columns); x * columns < window.left + window.columns; x++) {
        yield y * Math.ceil(width / columns) + x;
      }
    }
  }

  async #copy(index: number, wanted: Window, block: Block): Promise<void> {
    const { width, type, codec, noData = 0, offsets, lengths, isLittleEndian } = this.#chunks;
    const whole = chunkWindow(this.#chunks, index);
    const part = overlap(whole, wanted);
    if (lengths[index] === 0) {
      const value = holds(type, noData) ? noData : 0;
      for (let y = part.top; y < part.top + part.rows; y++) {
        const start = indexIn(block.window, part.left, y);
        block.values.fill(value, start, start + part.columns);
      }
    } else if (codec) {
      const isAll = part.rows === whole.rows && part.columns === Math.min(whole.columns, width - whole.left);
      const key = `${offsets[index]} ${this.#file.options.file}`;
      const values = this.#cache.get(key) ?? this.#unpack(index, codec);
      if (!isAll) this.#cache.keep(key, values, this.#chunkBytes);
      copyShared({ window: whole, values: await values }, block, part);
    } else {
      const grid = { offset: offsets[index], width: whole.columns, type, isLittleEndian };
      const window = { ...part, left: part.left - whole.left, top: part.top - whole.top };
      const isInPlace = part.columns === block.window.columns;
      const start = indexIn(block.window, part.left, part.top);
      const count = part.columns * part.rows;
      const values = isInPlace ? block.values.subarray(start, start + count) : scratchFor(type, count);
      readPlain(this.#file.store, grid, { window, values });
      if (!isInPlace) copyShared({ window: part, values }, block);
    }
  }

  async #unpack(index: number, codec: Codec): Promise<Values> {
    const { type, predictor, columns, offsets, lengths, isLittleEndian } = this.#chunks;
    const name = chunkName(this.#chunks, index);
    // No codec doubles its input, so a damaged length cannot ask for much memory.
    const packed = this.#file.bytes(
      offsets[index],
      Math.min(lengths[index], 2 * this.#chunkBytes + 1024),
      name,
    );
    const count = columns * chunkWindow(this.#chunks, index).rows;
    let bytes: Uint8Array;
    try {
      bytes = await codec.unpack(packed, this.#chunkBytes, count * sizeOf(type));
    } catch {
      throw this.#file.damaged(`the ${codec.name} data of ${name} cannot be unpacked`);
    }
    if (bytes.length !== count * sizeOf(type) && bytes.length !== this.#chunkBytes) {
      throw this.#file.damaged(`${name} unpacks to ${bytes.length} bytes, not ${count * sizeOf(type)}`);
    }
    if (bytes.byteOffset % sizeOf(type) > 0) bytes = new Uint8Array(bytes);
    const values = new ARRAYS[type](bytes.buffer as ArrayBuffer, bytes.byteOffset, count);
    if (predictor === 3) joinFloatBytes(values, columns);
    else if (isLittleEndian !== IS_LITTLE_ENDIAN) swapBytes(values);
    if (predictor === 2) addDifferences(values, columns);
    fromStored(values, type);
    return values;
  }
}
