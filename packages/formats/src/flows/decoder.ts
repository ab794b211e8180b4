import { NO_DATA, PIT, type Window } from "@korak/core-ts";
import type { Raster } from "../raster/raster.ts";
import { ARRAYS, IS_LITTLE_ENDIAN, type Values } from "../raster/values.ts";
import {
  BAD_VALUE,
  type Encoding,
  LEAST_CODE,
  MOST_CODE,
  meaningOf,
  type NoDataMarks,
  SUM_OF_CODES,
} from "./encodings.ts";

/** What was met besides directions, as bits above those of two moves. */
export const [SAW_GAP, SAW_SUM, SAW_BAD] = [1 << 16, 1 << 17, 1 << 18];
const CELLS_PER_READ = 2 ** 22;

/** Turns a raster's values into moves, by tables whose entries are a move in the low byte and `SAW_` bits. */
export class Decoder {
  /** The `SAW_` bits of all that was decoded so far. */
  seen = 0;
  private readonly encoding: Encoding;
  private readonly marks: NoDataMarks;
  /** By value, from `LEAST_CODE`. */
  private readonly entries = new Int32Array(MOST_CODE - LEAST_CODE + 1).fill(
    SAW_BAD | SAW_GAP | (PIT & 0xff),
  );
  /** For values of one byte: the two moves of each two bytes. */
  private pairs: Int32Array | undefined;
  private room: Values | undefined;

  constructor(encoding: Encoding, marks: NoDataMarks) {
    this.encoding = encoding;
    this.marks = marks;
    const bytes = Array.from({ length: 384 }, (_, at) => at - 128);
    for (const value of [...bytes, ...encoding.codes.flat(), marks.tag ?? 0, marks.given ?? 0]) {
      this.entries[value - LEAST_CODE] = this.entryOf(value);
    }
  }

  /** Fills `into` with the moves of a window. */
  async read(raster: Raster, window: Window, into: Int8Array, signal?: AbortSignal): Promise<void> {
    const Values = ARRAYS[raster.type];
    const { columns } = window;
    if (Values.BYTES_PER_ELEMENT === 1) {
      const bytes = raster.type === "int8" ? into : new Uint8Array(into.buffer, into.byteOffset, into.length);
      return this.decode(await raster.read(window, { signal, into: bytes }), into);
    }
    const step = raster.block.rows * Math.max(Math.floor(CELLS_PER_READ / columns / raster.block.rows), 1);
    for (let row = 0; row < window.rows; row += step) {
      const rows = Math.min(step, window.rows - row);
      if (!this.room || this.room.length < rows * columns) this.room = new Values(rows * columns);
      const values = await raster.read(
        { ...window, top: window.top + row, rows },
        { signal, into: this.room },
      );
      this.decode(values, into.subarray(row * columns));
    }
  }

  /** The two may be one and the same memory. */
  private decode(values: Values, into: Int8Array): void {
    const isWordy =
      values.BYTES_PER_ELEMENT === 1 && (values.byteOffset | into.byteOffset) % 4 === 0 && IS_LITTLE_ENDIAN;
    const done = isWordy && values.length >= 2 ** 16 ? this.decodeWords(values, into) : 0;
    const { entries } = this;
    let { seen } = this;
    let [odd, oddEntry] = [0.5, this.entryOf(0.5)];
    for (let at = done; at < values.length; at++) {
      const value = values[at];
      let entry = oddEntry;
      if ((value | 0) === value && value >= LEAST_CODE && value <= MOST_CODE)
        entry = entries[(value | 0) - LEAST_CODE];
      else if (!Object.is(value, odd))
        [odd, oddEntry, entry] = [value, this.entryOf(value), this.entryOf(value)];
      into[at] = entry;
      seen |= entry;
    }
    this.seen = seen;
  }

  /** Four bytes at a time. Returns how many it took. */
  private decodeWords(values: Values, into: Int8Array): number {
    const ofByte = (byte: number) =>
      this.entries[(values instanceof Int8Array ? (byte << 24) >> 24 : byte) - LEAST_CODE];
    this.pairs ??= new Int32Array(2 ** 16).map((_, pair) => {
      const high = ofByte(pair >> 8);
      return ofByte(pair & 0xff) | (high & ~0xff) | ((high & 0xff) << 8);
    });
    const words = values.length >>> 2;
    this.seen |= lookUpPairs(
      new Int32Array(values.buffer, values.byteOffset, words),
      new Int32Array(into.buffer, into.byteOffset, words),
      this.pairs,
    );
    return 4 * words;
  }

  private entryOf(value: number): number {
    const meaning = meaningOf(value, this.encoding, this.marks);
    if (meaning === BAD_VALUE) return SAW_BAD | SAW_GAP | (PIT & 0xff);
    if (meaning === SUM_OF_CODES) return SAW_SUM | SAW_GAP | (PIT & 0xff);
    return meaning === PIT || meaning === NO_DATA ? SAW_GAP | (meaning & 0xff) : meaning;
  }
}

function lookUpPairs(from: Int32Array, to: Int32Array, pairs: Int32Array): number {
  let seen = 0;
  for (let at = 0; at < from.length; at++) {
    const low = pairs[from[at] & 0xffff];
    const high = pairs[from[at] >>> 16];
    to[at] = (low & 0xffff) | (high << 16);
    seen |= low | high;
  }
  return seen;
}
