import { InputError, type MapTransform } from "@korak/core-ts";
import type { RasterFile } from "./file.ts";
import type { Piece } from "./pieces.ts";
import { placed } from "./place.ts";
import { readPlain, writePlain } from "./plain.ts";
import { type Block, createRaster, type Raster, type RasterLayout } from "./raster.ts";
import {
  ARRAYS,
  bytesOf,
  covers,
  IS_LITTLE_ENDIAN,
  kindOf,
  sizeOf,
  type Values,
  type ValueType,
} from "./values.ts";

const HEADER_BYTES = 256;
/** The offsets in the header of the CSF format. */
const AT = {
  version: 32,
  yFalls: 38,
  kind: 44,
  one: 46,
  scale: 64,
  type: 66,
  least: 68,
  most: 76,
  x: 84,
  y: 92,
  rows: 100,
  columns: 104,
  side: 108,
  otherSide: 116,
  angle: 124,
};
const TYPES: Record<number, [type: ValueType, noData: number]> = {
  0: ["uint8", 255],
  4: ["int8", -128],
  17: ["uint16", 2 ** 16 - 1],
  21: ["int16", -(2 ** 15)],
  34: ["uint32", 2 ** 32 - 1],
  38: ["int32", -(2 ** 31)],
  90: ["float32", NaN],
  219: ["float64", NaN],
};

export function openPcRaster(file: RasterFile): Raster {
  const header = file.view(0, HEADER_BYTES, "the header");
  const isLittleEndian = header.getUint32(AT.one, true) === 1;
  const short = (at: number) => header.getUint16(at, isLittleEndian);
  const long = (at: number) => header.getUint32(at, isLittleEndian);
  const real = (at: number) => header.getFloat64(at, isLittleEndian);
  const version = short(AT.version);
  if (long(AT.one) !== 1 || (version !== 1 && version !== 2) || !TYPES[short(AT.type)]) {
    throw file.damaged("its header has no known byte order, version or type");
  }
  const [type, noData] = TYPES[short(AT.type)];
  const [width, height] = [long(AT.columns), long(AT.rows)];
  file.requireSize(width, height);
  file.requireBytes(HEADER_BYTES, width * height * sizeOf(type), `${width}×${height} values of ${type}`);

  // The header's angle is anticlockwise.
  const angle = version === 1 ? 0 : -real(AT.angle);
  const [along, aside] = [real(AT.side) * Math.cos(angle), real(AT.side) * Math.sin(angle)];
  const down = short(AT.yFalls) ? -1 : 1;
  const transform: MapTransform = [real(AT.x), along, -aside, real(AT.y), down * aside, down * along];
  const georeference = placed(file, { transform });
  const block = { columns: width, rows: 1 };
  return createRaster(
    { format: "map", width, height, type, isList: false, noData, georeference, block },
    (window, values) =>
      readPlain(file.store, { offset: HEADER_BYTES, width, type, isLittleEndian }, { window, values }),
  );
}

const SIGNATURE = "RUU CROSS SYSTEM MAP FORMAT";
/** What PCRaster takes the values for. */
const SCALES = { ldd: 0xf0, nominal: 0xe2, scalar: 0xeb };

/** Whole numbers are nominal, and others scalar. PCRaster has one mark of no data for each type. */
export async function* writePcRaster(
  layout: RasterLayout,
  blocks: AsyncIterable<Block>,
): AsyncIterable<Piece> {
  const isLdd = layout.coding?.encoding === "ldd";
  const isNominal = kindOf(layout.type) !== "float";
  // Neither PCRaster nor GDAL reads wider numbers. A count or an index is at most the number of cells.
  if (isNominal && !covers("int32", layout.type) && layout.width * layout.height >= 2 ** 31)
    throw new InputError("a PCRaster map has no whole numbers as large as this raster needs; write a .tif");
  const type = isLdd ? "uint8" : isNominal ? "int32" : "float32";
  const header = headerOf(layout, type, SCALES[isLdd ? "ldd" : isNominal ? "nominal" : "scalar"]);
  const range = { least: Infinity, most: -Infinity };
  async function* marked() {
    let room: Values = new ARRAYS[type](0);
    for await (const { window, values } of blocks) {
      if (room.length < values.length) room = new ARRAYS[type](values.length);
      const stored = room.subarray(0, values.length);
      store(values, layout.noData, stored, range);
      yield { window, values: stored };
    }
  }
  yield header;
  yield* writePlain({ offset: HEADER_BYTES, width: layout.width, type }, marked());
  const ends = new ARRAYS[type](2);
  store(Float64Array.from(range.least > range.most ? [] : [range.least, range.most]), undefined, ends, range);
  yield { at: AT.least, bytes: bytesOf(ends.subarray(0, 1)) };
  yield { at: AT.most, bytes: bytesOf(ends.subarray(1)) };
}

/** Copies values with PCRaster's mark of no data, and widens the range to hold the others. */
function store(
  values: Values,
  noData: number | undefined,
  into: Values,
  range: { least: number; most: number },
) {
  // The mark is all ones, which among floats is one NaN of many, or else the least whole number.
  if (into instanceof Int32Array) into.fill(-(2 ** 31));
  else bytesOf(into).fill(255);
  let { least, most } = range;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (value === noData || Number.isNaN(value)) continue;
    into[at] = value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  Object.assign(range, { least, most });
}

function headerOf({ width, height, georeference }: RasterLayout, type: ValueType, scale: number): Uint8Array {
  const [x, side, xPerRow, y, yPerColumn, down] = georeference?.transform ?? [0, 1, 0, height, 0, -1];
  // The format has an angle and rows that run north too, but GDAL reads neither.
  if (xPerRow !== 0 || yPerColumn !== 0 || side < 0 || Math.abs(side + down) * height >= side / 1000) {
    throw new InputError(
      "a PCRaster map has square cells and north at the top, but this raster does not; write a .tif",
    );
  }
  const bytes = new Uint8Array(HEADER_BYTES).fill(255, AT.least, AT.x);
  new TextEncoder().encodeInto(SIGNATURE, bytes);
  const header = new DataView(bytes.buffer);
  const code = Number(Object.entries(TYPES).find(([, [name]]) => name === type)?.[0]);
  const put = (set: "setUint16" | "setUint32" | "setFloat64", fields: Partial<typeof AT>) => {
    for (const [name, value] of Object.entries(fields))
      header[set](AT[name as keyof typeof AT], value, IS_LITTLE_ENDIAN);
  };
  put("setUint16", { version: 2, yFalls: 1, kind: 1, scale, type: code });
  put("setUint32", { one: 1, rows: height, columns: width });
  put("setFloat64", { x, y, side, otherSide: side });
  return bytes;
}
