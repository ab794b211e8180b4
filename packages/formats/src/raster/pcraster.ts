import type { MapTransform } from "@korak/core-ts";
import type { RasterFile } from "./file.ts";
import { placed } from "./place.ts";
import { readPlain } from "./plain.ts";
import { createRaster, type Raster } from "./raster.ts";
import { sizeOf, type ValueType } from "./values.ts";

const HEADER_BYTES = 256;
/** The offsets in the header of the CSF format. */
const AT = {
  version: 32,
  yFalls: 38,
  one: 46,
  type: 66,
  x: 84,
  y: 92,
  rows: 100,
  columns: 104,
  side: 108,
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
