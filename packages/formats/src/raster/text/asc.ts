import { formatCount, type Georeference, InputError, quote } from "@korak/core-ts";
import { linesOf, locate } from "../../input/text.ts";
import type { RasterFile } from "../file.ts";
import { placed } from "../place.ts";
import type { Collector } from "./collector.ts";
import { type Arrangement, type NumberScanner, numberOf } from "./scanner.ts";

export interface AscHeader {
  width: number;
  height: number;
  noData: number | undefined;
  georeference: Georeference | undefined;
  /** GRASS's word for a cell with no data. */
  nullWord?: string | undefined;
  scale?: number | undefined;
  /** Where the cells begin. */
  offset: number;
}

const KEYS = /^(ncols|nrows|[xy]llc(orner|enter)|cellsize|d[xy]|nodata_value)$/;

/** ArcGIS writes decimal commas where the system's language has them. */
const decimalOf = (text: string) => numberOf(text.replace(",", "."));

export function readAscHeader(file: RasterFile, head: string): AscHeader {
  if (/^\s*north:/i.test(head)) return readGrassHeader(file, head);
  const given = new Map<string, number>();
  let offset = 0;
  for (const line of linesOf(head)) {
    const [word, ...rest] = line.text.trim().split(/\s+/);
    if (word === "") continue;
    if (!/^[a-z]/i.test(word) || numberOf(word) !== undefined) break;
    const [key, value] = [word.toLowerCase(), decimalOf(rest.join(" "))];
    const fail = (reason: string) =>
      new InputError(reason, { location: locate(head, line.offset, file.options.file) });
    if (!KEYS.test(key))
      throw fail(
        `${quote(word)} is no key of an ESRI ASCII grid, whose header has lines such as "ncols 240"`,
      );
    if (given.has(key)) throw fail(`the header gives ${key} twice`);
    if (value === undefined) throw fail(`${key} must be a number, not ${quote(rest.join(" "))}`);
    given.set(key, value);
    offset = line.offset + line.text.length;
  }
  const need = (key: string, other = key) => {
    const value = given.get(key) ?? given.get(other);
    if (value === undefined) throw file.invalid(`the header of this ESRI ASCII grid lacks ${key}`);
    return value;
  };
  const [width, height, across, down] = [
    need("ncols"),
    need("nrows"),
    need("cellsize", "dx"),
    need("cellsize", "dy"),
  ];
  file.requireSize(width, height);
  const west = need("xllcorner", "xllcenter") - (given.has("xllcorner") ? 0 : across / 2);
  const south = need("yllcorner", "yllcenter") - (given.has("yllcorner") ? 0 : down / 2);
  const georeference = placed(file, { transform: [west, across, 0, south + height * down, 0, -down] });
  offset = new TextEncoder().encode(head.slice(0, offset)).length;
  return { width, height, noData: given.get("nodata_value"), georeference, offset };
}

/** Lines such as `north: 300`, from GRASS's r.out.ascii. */
function readGrassHeader(file: RasterFile, head: string): AscHeader {
  const [text] = /^(?:\s*[a-z]+ *:.*)+/i.exec(head) ?? [""];
  const wordOf = (key: string) => new RegExp(`^\\s*${key} *: *(\\S+)`, "im").exec(text)?.[1];
  const [north, south, east, west, height, width] = ["north", "south", "east", "west", "rows", "cols"].map(
    (key) => {
      // In latitude and longitude, an edge is written as 46:30:15N.
      const [, parts = "", side] = /^(.*?)([NSEW]?)$/i.exec(wordOf(key) ?? "") ?? [];
      const value = parts
        .split(":")
        .reduceRight((rest, part) => (decimalOf(part) ?? Number.NaN) + rest / 60, 0);
      if (Number.isNaN(value))
        throw file.invalid(`the header of this GRASS ASCII grid lacks a number for ${key}`);
      return /[SW]/i.test(side) ? -value : value;
    },
  );
  file.requireSize(width, height);
  const georeference = placed(file, {
    transform: [west, (east - west) / width, 0, north, 0, (south - north) / height],
  });
  const nullWord = wordOf("null") ?? "*";
  const [noData, scale] = [nullWord, wordOf("multiplier") ?? ""].map(decimalOf);
  return {
    width,
    height,
    noData,
    nullWord,
    scale,
    georeference,
    offset: new TextEncoder().encode(text).length,
  };
}

/** The cells of an ASCII grid. The header gives the width, so a row may take several lines. */
export class AscCells implements Arrangement {
  readonly marks = "";
  readonly isList = false;
  readonly width: number;
  readonly height: number;
  readonly #scanner: NumberScanner;
  readonly #numbers: Collector;
  readonly #nullWord: string | undefined;
  #lineStart = 0;
  /** Whether every line so far is as long as a column and not a row. */
  #seemsTurned: boolean;

  constructor(scanner: NumberScanner, numbers: Collector, { width, height, nullWord }: AscHeader) {
    this.#nullWord = nullWord;
    this.#scanner = scanner;
    this.#numbers = numbers;
    this.width = width;
    this.height = height;
    this.#seemsTurned = width % height !== 0 && width > 1;
  }

  number(value: number): void {
    if (this.#numbers.count === this.width * this.height) this.#failCount("more");
    this.#numbers.add(value);
  }

  word(text: string): number {
    if (text === this.#nullWord) return Number.NaN;
    return decimalOf(text) ?? this.#scanner.fail(`${quote(text)} is not a number`);
  }

  mark(): void {}

  endLine(): void {
    const length = this.#numbers.count - this.#lineStart;
    this.#seemsTurned &&= length === 0 || length === this.height;
    this.#lineStart = this.#numbers.count;
  }

  end(): void {
    if (this.#numbers.count < this.width * this.height)
      this.#failCount(`only ${formatCount(this.#numbers.count)}`);
    if (this.#seemsTurned) {
      this.#scanner.fail(
        `there are ${this.width} lines of ${this.height} numbers; ncols and nrows seem to be swapped`,
      );
    }
  }

  #failCount(found: string): never {
    const { width, height } = this;
    return this.#scanner.fail(
      `the header promises ${width}×${height} = ${formatCount(width * height)} numbers, but there are ${found}`,
    );
  }
}
