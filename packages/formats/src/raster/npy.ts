import { BAND_ROWS, quote } from "@korak/core-ts";
import type { RasterFile } from "./file.ts";
import { NPY_HEADER_BYTES, npyHeader } from "./npy-header.ts";
import type { Piece } from "./pieces.ts";
import { readPlain, writePlain } from "./plain.ts";
import { type Block, createRaster, type Fill, type Raster, type RasterLayout } from "./raster.ts";
import { ARRAYS, IS_LITTLE_ENDIAN, sizeOf, typeNamed } from "./values.ts";

const KINDS: Record<string, string> = { b: "uint", u: "uint", i: "int", f: "float" };
const LONGEST_HEADER = 1 << 20;

export function openNpy(file: RasterFile): Raster {
  const { descr, shape, isByColumns, offset } = readHeader(file);
  const [, order, kind, size] = /^['"]([<>|=]?)([buif])(\d)['"]$/.exec(descr) ?? [];
  const type = typeNamed(KINDS[kind], 8 * Number(size));
  if (!type) {
    throw file.invalid(
      `this NumPy array has the type ${quote(descr.replace(/['"]/g, ""))}, which cannot be read; save whole numbers, float32 or float64, as with array.astype("int32")`,
    );
  }
  // rasterio gives a single band the shape (1, height, width).
  const sides = shape.length === 3 && shape[0] === 1 ? shape.slice(1) : shape;
  if (sides.length !== 1 && sides.length !== 2) {
    throw file.invalid(
      `this NumPy array has ${shape.length} dimensions, but a raster has two and a list one; save one plane, such as array[0]`,
    );
  }
  const isList = sides.length === 1;
  const [height, width] = isList ? [1, sides[0]] : sides;
  file.requireSize(width, height);
  const length = width * height * sizeOf(type);
  file.requireBytes(offset, length, `${width}×${height} values of ${type}`);
  if (offset + length < file.store.size) {
    throw file.invalid("the file goes on after its array; save one array in a file of its own");
  }
  const grid = { offset, width, type, isLittleEndian: order === "<" || (order !== ">" && IS_LITTLE_ENDIAN) };
  const byRows: Fill = (window, values) => readPlain(file.store, grid, { window, values });
  const byColumns: Fill = ({ left, top, columns, rows }, values) => {
    for (let from = 0; from < columns; from += BAND_ROWS) {
      const window = {
        left: top,
        top: left + from,
        columns: rows,
        rows: Math.min(BAND_ROWS, columns - from),
      };
      const turned = new ARRAYS[type](window.rows * rows);
      readPlain(file.store, { ...grid, width: height }, { window, values: turned });
      for (let y = 0; y < rows; y++)
        for (let x = 0; x < window.rows; x++) values[y * columns + from + x] = turned[x * rows + y];
    }
  };
  const isTurned = isByColumns && height > 1;
  const block = isTurned ? { columns: 1, rows: height } : { columns: width, rows: 1 };
  return createRaster(
    { format: "npy", width, height, type, isList, noData: undefined, georeference: undefined, block },
    isTurned ? byColumns : byRows,
  );
}

/** The header is a Python literal: `{'descr': '<u4', 'fortran_order': False, 'shape': (3, 4), }`. */
function readHeader(file: RasterFile) {
  const start = file.view(0, 12, "the header");
  const version = start.getUint8(6);
  if (version < 1 || version > 3)
    throw file.invalid(`version ${version} of .npy cannot be read, only 1 to 3`);
  const [from, length] = version === 1 ? [10, start.getUint16(8, true)] : [12, start.getUint32(8, true)];
  if (length > LONGEST_HEADER) throw file.damaged(`its header claims ${length} bytes`);
  const text = new TextDecoder().decode(file.bytes(from, length, "the header"));
  const [descr, order, shape] = [
    /['"]descr['"]: ?([^,}]{1,80})/,
    /['"]fortran_order['"]: ?(True|False)/,
    /['"]shape['"]: ?\(((?:\d{1,20}L?(?:, ?|(?=\)))){0,64})\)/,
  ].map((pattern) => pattern.exec(text)?.[1]);
  if (!descr || !order || shape === undefined)
    throw file.damaged("its header lacks the type, order or shape");
  const sides = (shape.match(/\d+/g) ?? []).map(Number);
  return { descr: descr.trim(), shape: sides, isByColumns: order === "True", offset: from + length };
}

export function writeNpy(layout: RasterLayout, blocks: AsyncIterable<Block>): AsyncIterable<Piece> {
  return writeNpyPlanes(layout, [blocks]);
}

/** Several planes make the shape (planes, height, width). */
export async function* writeNpyPlanes(
  layout: RasterLayout,
  planes: AsyncIterable<Block>[],
): AsyncIterable<Piece> {
  const { width, height, type, isList } = layout;
  const shape = isList ? [width * height] : [height, width];
  yield npyHeader(type, planes.length > 1 ? [planes.length, ...shape] : shape);
  async function* stacked() {
    for (const [plane, blocks] of planes.entries())
      for await (const { window, values } of blocks)
        yield { window: { ...window, top: plane * height + window.top }, values };
  }
  yield* writePlain({ offset: NPY_HEADER_BYTES, width, type }, stacked());
}
