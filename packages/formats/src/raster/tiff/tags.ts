/** The tags of TIFF 6.0, GeoTIFF and GDAL that are read or written. */
export const TAG = {
  subfileType: 254,
  width: 256,
  height: 257,
  bits: 258,
  compression: 259,
  photometric: 262,
  fillOrder: 266,
  stripOffsets: 273,
  bands: 277,
  stripRows: 278,
  stripLengths: 279,
  predictor: 317,
  tileColumns: 322,
  tileRows: 323,
  tileOffsets: 324,
  tileLengths: 325,
  extraSamples: 338,
  sampleFormat: 339,
  pixelScale: 33550,
  tiePoints: 33922,
  transformation: 34264,
  geoKeys: 34735,
  geoDoubles: 34736,
  geoText: 34737,
  gdalMetadata: 42112,
  noData: 42113,
};

/** The keys of OGC GeoTIFF 1.1 that are read or written by their number. */
export const GEO_KEY = {
  model: 1024,
  pixelIs: 1025,
  geographicCode: 2048,
  shift: 2062,
  angleUnit: 2054,
  projectedCode: 3072,
  citation: 3073,
  projection: 3074,
  method: 3075,
  lengthUnit: 3076,
};
/** Values of those keys. */
export const [PROJECTED, GEOGRAPHIC, METRE, USER_DEFINED] = [1, 2, 9001, 32767];

/** The names under which a GeoTIFF's metadata keep its `Coding`. */
export const CODING_ITEMS = { encoding: "KORAK_ENCODING", firstRow: "KORAK_FIRST_ROW" };

/** The types of a tag's values. */
export const FIELD = { text: 2, short: 3, long: 4, double: 12, long8: 16 };

/** The kinds of value, by their sample format. */
export const SAMPLE_KINDS = [undefined, "uint", "int", "float", "uint"];

export const COMPRESSION = { none: 1, deflate: 8 };

/** The bytes of an offset and of a directory's number of entries. An entry has 4 bytes and two offsets. */
export function fieldSizes(isBig: boolean) {
  return isBig ? { word: 8, counter: 8, entry: 20 } : { word: 4, counter: 2, entry: 12 };
}
