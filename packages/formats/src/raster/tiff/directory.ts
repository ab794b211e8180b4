import { formatCount } from "@korak/core-ts";
import type { RasterFile } from "../file.ts";
import { readPlain } from "../plain.ts";
import { ARRAYS, sizeOf, type Values, type ValueType } from "../values.ts";
import { fieldSizes, TAG } from "./tags.ts";

const FIELD_TYPES: Record<number, ValueType> = {
  1: "uint8",
  2: "uint8",
  3: "uint16",
  4: "uint32",
  6: "int8",
  7: "uint8",
  8: "int16",
  9: "int32",
  11: "float32",
  12: "float64",
  16: "uint64",
  17: "int64",
};
const MOST_ENTRIES = 4096;
const MOST_DIRECTORIES = 256;
const LONGEST_TAG = 1 << 20;
const [OVERVIEW, MASK] = [1, 4];

/** The tags of one image in a TIFF. Their values are read when they are asked for. */
export class Directory {
  readonly isLittleEndian: boolean;
  /** The offset of the next directory, or 0. */
  readonly next: number;
  readonly #file: RasterFile;
  readonly #entries = new Map<number, { type: ValueType | undefined; count: number; offset: number }>();

  constructor(file: RasterFile, offset: number, isBig: boolean, isLittleEndian: boolean) {
    this.#file = file;
    this.isLittleEndian = isLittleEndian;
    const { word, counter, entry } = fieldSizes(isBig);
    const count = wholeAt(file.view(offset, counter, "a directory"), 0, counter, isLittleEndian);
    if (count === 0 || count > MOST_ENTRIES) throw file.damaged(`a directory claims ${count} tags`);
    const table = file.view(offset + counter, count * entry + word, "a directory");
    const whole = (at: number, size: number) => wholeAt(table, at, size, isLittleEndian);
    for (let at = 0; at < count * entry; at += entry) {
      const [type, length, field] = [FIELD_TYPES[whole(at + 2, 2)], whole(at + 4, word), at + 4 + word];
      const isInline = type && length * sizeOf(type) <= word;
      const place = isInline ? offset + counter + field : whole(field, word);
      this.#entries.set(whole(at, 2), { type, count: length, offset: place });
    }
    this.next = whole(count * entry, word);
  }

  count(tag: number): number {
    return this.#entries.get(tag)?.count ?? 0;
  }

  numbers(tag: number, most = LONGEST_TAG): Values | undefined {
    const entry = this.#entries.get(tag);
    if (!entry) return undefined;
    const { type, count, offset } = entry;
    if (!type) throw this.#file.damaged(`tag ${tag} has a wrong type`);
    this.#file.requireBytes(offset, count * sizeOf(type), `tag ${tag}`);
    if (count > most) throw this.#file.damaged(`tag ${tag} claims ${formatCount(count)} values`);
    const block = { window: { left: 0, top: 0, columns: count, rows: 1 }, values: new ARRAYS[type](count) };
    readPlain(this.#file.store, { offset, width: count, type, isLittleEndian: this.isLittleEndian }, block);
    return block.values;
  }

  number(tag: number, otherwise: number): number {
    return this.numbers(tag)?.[0] ?? otherwise;
  }

  text(tag: number): string | undefined {
    const bytes = this.numbers(tag, 16 * LONGEST_TAG);
    return bytes && new TextDecoder().decode(new Uint8Array(bytes)).split("\0", 1)[0];
  }
}

function wholeAt(view: DataView, at: number, size: number, isLittleEndian: boolean): number {
  if (size === 8) return Number(view.getBigUint64(at, isLittleEndian));
  return size === 4 ? view.getUint32(at, isLittleEndian) : view.getUint16(at, isLittleEndian);
}

/** The one image that is neither an overview nor a mask, and its mask. */
export function mainDirectories(file: RasterFile): { image: Directory; mask: Directory | undefined } {
  const [order, , low, high] = file.head(4);
  const [isLittleEndian, isBig] = [order === 0x49, low + high === 43];
  const { word } = fieldSizes(isBig);
  const images: Directory[] = [];
  let mask: Directory | undefined;
  let offset = wholeAt(file.view(word, word, "the header"), 0, word, isLittleEndian);
  for (let seen = 0; offset !== 0 && images.length < 2; seen++) {
    if (seen === MOST_DIRECTORIES) throw file.damaged("its directories do not end");
    const directory = new Directory(file, offset, isBig, isLittleEndian);
    const role = directory.number(TAG.subfileType, 0);
    if (!(role & (OVERVIEW | MASK))) images.push(directory);
    if (role === MASK) mask ??= directory;
    if (directory.next === offset) throw file.damaged("its directories do not end");
    offset = directory.next;
  }
  if (images.length === 0) throw file.damaged("it holds no image");
  if (images.length > 1) throw file.unsupported("a TIFF of several images", "GTIFF_DIR:1:");
  return { image: images[0], mask };
}
