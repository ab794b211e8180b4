import { InputError } from "@korak/core-ts";
import type { Block, RasterLayout } from "../raster.ts";
import { sizeOf } from "../values.ts";

const CHUNK_BYTES = 1 << 20;
/** The longest number, such as -0.0000012345678901234567, and its separator. */
const CELL_BYTES = 32;
const BEYOND_FLOAT32 = -1e39;
const [LF, SPACE, COMMA, MINUS, ZERO] = [10, 32, 44, 45, 48];

export function writeCsv(layout: RasterLayout, blocks: AsyncIterable<Block>): AsyncIterable<Uint8Array> {
  return writeRows({ ...layout, noData: undefined }, blocks, COMMA, NaN);
}

export async function* writeAsc(
  layout: RasterLayout,
  blocks: AsyncIterable<Block>,
): AsyncIterable<Uint8Array> {
  const { width, height, type, georeference } = layout;
  const [west, across, xPerRow, north, yPerColumn, yPerRow] = georeference?.transform ?? [
    0,
    1,
    0,
    height,
    0,
    -1,
  ];
  if (xPerRow !== 0 || yPerColumn !== 0 || across < 0 || yPerRow > 0) {
    throw new InputError(
      "an ESRI ASCII grid has north at the top, but this raster is rotated or flipped; write a .tif",
    );
  }
  // Only GDAL and a few others read dx and dy, so cells count as square if no edge moves by a thousandth of one.
  const isSquare = Math.abs(across + yPerRow) * height < across / 1000;
  // GDAL reads 32 bits a cell, unless the mark of no data has a decimal point and is no float32 of the usual range.
  const needsDoubles = sizeOf(type) === 8 || width * height >= 2 ** 31;
  const own = type === "float32" && layout.noData !== undefined ? Math.fround(layout.noData) : layout.noData;
  const noData = needsDoubles && own !== 0 ? BEYOND_FLOAT32 : own;
  const mark =
    noData === 0 && needsDoubles
      ? "0.0"
      : noData === undefined
        ? undefined
        : spell(noData, type === "float32");
  const header = {
    ncols: width,
    nrows: height,
    xllcorner: west,
    yllcorner: north + height * (isSquare ? -across : yPerRow),
    ...(isSquare ? { cellsize: across } : { dx: across, dy: -yPerRow }),
    ...(mark && { NODATA_value: mark }),
  };
  yield new TextEncoder().encode(
    Object.entries(header)
      .map(([key, value]) => `${key.padEnd(13)}${value}\n`)
      .join(""),
  );
  yield* writeRows(layout, blocks, SPACE, noData ?? NaN);
}

async function* writeRows(
  { width, type, noData }: RasterLayout,
  blocks: AsyncIterable<Block>,
  separator: number,
  missing: number,
) {
  const bytes = new Uint8Array(CHUNK_BYTES + CELL_BYTES);
  const isFloat32 = type === "float32";
  let [length, x] = [0, 0];
  /** Adds values until the bytes are full, and returns the index of the next. */
  const add = (values: Block["values"], from: number) => {
    let at = from;
    for (; at < values.length && length < CHUNK_BYTES; at++) {
      const value = values[at];
      length = put(bytes, length, Number.isNaN(value) || value === noData ? missing : value, isFloat32);
      x = x + 1 === width ? 0 : x + 1;
      bytes[length++] = x === 0 ? LF : separator;
    }
    return at;
  };
  for await (const { window, values } of blocks) {
    if (window.columns < width && window.rows > 1) {
      throw new InputError("this raster is too wide to be written as text; write a .tif or a .npy");
    }
    for (let at = 0; at < values.length; length = 0) {
      at = add(values, at);
      yield bytes.slice(0, length);
    }
  }
}

/** Spells a number at `start`, and returns its end. */
function put(bytes: Uint8Array, start: number, value: number, isFloat32: boolean): number {
  let [at, rest] = [start, Math.abs(value) | 0];
  if (rest !== Math.abs(value)) {
    const text = spell(value, isFloat32);
    for (let index = 0; index < text.length; index++) bytes[at++] = text.charCodeAt(index);
    return at;
  }
  if (value < 0) bytes[at++] = MINUS;
  for (let power = 10; power <= rest; power *= 10) at++;
  for (let digit = at; digit === at || rest > 0; rest = (rest / 10) | 0) bytes[digit--] = ZERO + (rest % 10);
  return at + 1;
}

/** With no more digits than it takes to read the same number back. */
function spell(value: number, isFloat32: boolean): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  for (let digits = 6; isFloat32 && digits <= 9 && !Number.isSafeInteger(value); digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === Math.fround(value)) return String(short);
  }
  return String(value);
}
