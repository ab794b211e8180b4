// How programs write a cell's direction as a number.
import {
  EAST,
  InputError,
  NO_DATA,
  NORTH,
  NORTHEAST,
  NORTHWEST,
  PIT,
  packMove,
  quote,
  SOUTH,
  SOUTHEAST,
  SOUTHWEST,
  WEST,
} from "@korak/core-ts";

export const CLOCKWISE = [EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST, NORTH, NORTHEAST];

export interface Encoding {
  name: string;
  /** The programs that write it. */
  from?: string | undefined;
  /** The raster's rows run from south to north, and `codes` are mirrored to match. */
  firstRow?: "south";
  /** In the order of `CLOCKWISE`. Of `codes`, `pits` and `noData`, the first is what is written. */
  codes: number[][];
  pits: number[];
  noData: number[];
  /** ArcGIS writes the sum of several codes where it finds no one way down. */
  hasSums?: boolean;
}

const POWERS = [1, 2, 4, 8, 16, 32, 64, 128];
const CLOCKWISE_FROM_8 = [8, 7, 6, 5, 4, 3, 2, 1];
/** The code 128 in a signed byte. */
const signed = (codes: number[]) => codes.map((code) => (code === 128 ? -128 : code));

export const ENCODINGS: Encoding[] = [
  {
    name: "esri",
    from: "ArcGIS, MERIT, HydroSHEDS",
    codes: [POWERS, signed(POWERS)],
    pits: [0, 255, -1],
    noData: [247, -9],
    hasSums: true,
  },
  { name: "whitebox", from: "WhiteboxTools", codes: [[2, 4, 8, 16, 32, 64, 128, 1]], pits: [0], noData: [] },
  { name: "ldd", from: "PCRaster, Wflow", codes: [[6, 3, 2, 1, 4, 7, 8, 9]], pits: [5], noData: [255, 0] },
  { name: "taudem", from: "TauDEM", codes: [[1, 8, 7, 6, 5, 4, 3, 2]], pits: [0], noData: [] },
  {
    name: "grass",
    from: "GRASS r.watershed",
    codes: [CLOCKWISE_FROM_8, CLOCKWISE_FROM_8.map((code) => -code)],
    pits: [0],
    noData: [],
  },
  { name: "richdem", from: "RichDEM", codes: [[5, 6, 7, 8, 1, 2, 3, 4]], pits: [0], noData: [255] },
  { name: "agnps", from: "AGNPS", codes: [[3, 4, 5, 6, 7, 8, 1, 2]], pits: [0], noData: [] },
  { name: "saga", from: "SAGA", codes: [[2, 3, 4, 5, 6, 7, 0, 1]], pits: [], noData: [-1] },
  {
    name: "invest",
    from: "InVEST, pygeoprocessing",
    codes: [[0, 7, 6, 5, 4, 3, 2, 1]],
    pits: [],
    noData: [128],
  },
  {
    name: "degrees",
    from: "GRASS r.fill.dir",
    codes: [CLOCKWISE_FROM_8.map((code) => 45 * code)],
    pits: [0],
    noData: [],
  },
];

/** The same codes on a raster whose first row is the southernmost. */
export function southFirst(encoding: Encoding): Encoding {
  const codes = encoding.codes.map((row) => row.map((_, at) => row[(8 - at) % 8]));
  return { ...encoding, codes, firstRow: "south" };
}

/** The same codes around the compass from every start and in both senses, as a turned or transposed array has them. */
export function turnsOf(encoding: Encoding): Encoding[] {
  return [encoding, southFirst(encoding)].flatMap(({ codes: rows }) =>
    CLOCKWISE.map((_, start) => {
      const codes = rows.map((row) => row.map((_, at) => row[(start + at) % 8]));
      return { ...encoding, name: codes[0].join(), from: undefined, codes };
    }),
  );
}

export const SUCCESSORS = "successors";
/** Every code lies within the 16-bit types. */
export const [LEAST_CODE, MOST_CODE] = [-(2 ** 15), 2 ** 16 - 1];

export function isSuccessors(name: string | undefined): boolean {
  return String(name).toLowerCase() === SUCCESSORS;
}

/** An encoding by its name, or from eight numbers with commas. `option` is named in errors. */
export function encodingNamed(text: string, option: string): Encoding {
  const known = ENCODINGS.find(({ name }) => name === String(text).toLowerCase());
  if (known) return known;
  const codes = String(text)
    .split(",")
    .map((code) => (/^\s*-?\d+\s*$/.test(code) ? Number(code) : Number.NaN));
  if (
    codes.length === 8 &&
    new Set(codes).size === 8 &&
    codes.every((code) => code >= LEAST_CODE && code <= MOST_CODE)
  ) {
    return { name: codes.join(), codes: [codes], pits: codes.includes(0) ? [] : [0], noData: [] };
  }
  const names = [...ENCODINGS.map(({ name }) => name), SUCCESSORS].join(", ");
  throw new InputError(
    `${quote(text)} is no encoding for { ${option} }; use ${names}, or eight different whole numbers of 16 bits, ` +
      "with commas, for E SE S SW W NW N NE",
  );
}

/** What marks a cell with no data, besides NaN and the encoding's own codes. */
export interface NoDataMarks {
  /** The file's tag. */
  tag: number | undefined;
  /** The user's word. It takes the tag's place, unless the tag means nothing else. */
  given: number | undefined;
}

/** Beside the moves, `PIT` and `NO_DATA`: what else a value can mean. Both are read as pits. */
export const [SUM_OF_CODES, BAD_VALUE] = [-3, -4];

export function meaningOf(value: number, encoding: Encoding, { tag, given }: NoDataMarks): number {
  if (Number.isNaN(value) || value === (given ?? tag)) return NO_DATA;
  for (const codes of encoding.codes)
    if (codes.includes(value)) return packMove(CLOCKWISE[codes.indexOf(value)], 1);
  if (encoding.pits.includes(value)) return PIT;
  if (encoding.noData.includes(value) || value === tag) return NO_DATA;
  return encoding.hasSums && Number.isInteger(value) && value >= -127 && value <= 254
    ? SUM_OF_CODES
    : BAD_VALUE;
}
