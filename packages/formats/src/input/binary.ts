import { printable } from "@korak/core-ts";
import { decodeText } from "./decode.ts";

const EXPORT_SHEET = "export the sheet as CSV";
const TYPE_IT = "write the board as text or CSV";
const AS_RASTER = "a raster is read only as an arrow board, and not from gzip";

const OTHER_RASTERS: [mark: string, kind: string][] = [
  ["CDF\x01", "a NetCDF file"],
  ["CDF\x02", "a NetCDF file"],
  ["CDF\x05", "a NetCDF file"],
  ["\x89HDF", "a NetCDF-4 or HDF5 file"],
  ["\x0e\x03\x13\x01", "an HDF4 file"],
  ["GRID1.2\0", "a part of an ArcInfo grid (.adf)"],
  ["\0\0\x27\x0a\xff\xff", "a part of an ArcInfo grid (.adf)"],
  ["EHFA_HEADER_TAG\0", "an ERDAS Imagine raster (.img)"],
  ["SQLite format 3\0", "a GeoPackage or another SQLite database"],
  ["\0\0\0\x0cjP  ", "a JPEG 2000 raster"],
  ["GRIB", "a GRIB file"],
  ["DSBB", "a Surfer grid"],
  ["DSRB", "a Surfer grid"],
];
/** ESRI, ENVI, SAGA and Idrisi keep the header in a second file, so only the name tells. */
const BARE_RASTER = /\.(bil|bip|bsq|flt|sdat|rst)$/i;

/** The advice to turn a file into a GeoTIFF that is read. `flags` end with what stands before the name. */
export function conversionAdvice(file: string | undefined, flags = ""): string {
  const name =
    file === undefined || file === "standard input" ? "FILE" : printable(file).replace(/^-/, "./-");
  const word = /^[\w./+:@-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  return `convert it with: gdal_translate -co TILED=YES -co COMPRESS=DEFLATE -co BIGTIFF=IF_SAFER ${flags}${word} converted.tif`;
}

export const VRT_HEAD_BYTES = 4096;

/** Whether a file begins like a GDAL virtual raster. */
export function beginsLikeVrt(head: Uint8Array): boolean {
  const start = decodeText(head.subarray(0, VRT_HEAD_BYTES));
  return /^\s*</.test(start) && /<VRTDataset\b/i.test(start);
}

/** What a file is if it is not text, and what to do about it. `head` is its first bytes. */
export function describeBinary(head: Uint8Array, isUtf16: boolean, file?: string): string | undefined {
  const start = String.fromCharCode(...head);
  const begins = (...marks: string[]) => marks.some((mark) => start.startsWith(mark));
  const say = (kind: string, remedy: string) => `this is ${kind}, which cannot be read; ${remedy}`;
  if (begins("PK\x03\x04", "PK\x05\x06")) {
    return say("a workbook (.xlsx, .ods) or another ZIP archive", `${EXPORT_SHEET}, or unpack the archive`);
  }
  if (begins("\xd0\xcf\x11\xe0")) return say("an Excel workbook (.xls) or an Office document", EXPORT_SHEET);
  if (begins("\x89PNG")) return say("a PNG picture", TYPE_IT);
  if (begins("\xff\xd8\xff")) return say("a JPEG picture", TYPE_IT);
  if (begins("GIF87a", "GIF89a")) return say("a GIF picture", TYPE_IT);
  if (begins("II*\0", "MM\0*", "II+\0", "MM\0+")) return say("a TIFF picture or raster", AS_RASTER);
  if (begins("RUU CROSS SYSTEM MAP FORMAT\0")) return say("a PCRaster map", AS_RASTER);
  if (/^(RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(hei|avi|mif))/s.test(start)) {
    return say("a picture", TYPE_IT);
  }
  if (beginsLikeVrt(head)) {
    return "this is a GDAL .vrt, which is read only as an arrow board, from its path on a disk and not from gzip";
  }
  if (/^\s*(<\?xml.*)?<svg/s.test(start)) return say("an SVG picture", TYPE_IT);
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(start)) return say("an HTML or XML document", EXPORT_SHEET);
  if (begins("%PDF-")) return say("a PDF document", TYPE_IT);
  if (begins("{\\rtf")) return say("a rich text (RTF) document", "save it as plain text");
  if (begins("\x93NUMPY")) return say("a NumPy array (.npy)", AS_RASTER);
  if (
    begins("\xfd7zXZ", "\x28\xb5\x2f\xfd", "7z\xbc\xaf", "Rar!\x1a", "\x1f\x8b") ||
    /^BZh\d1AY/.test(start)
  ) {
    return say("a compressed archive", "unpack it first (one layer of gzip needs no unpacking)");
  }
  if (start.startsWith("ustar", 257)) return say("a tar archive", "unpack it first");
  if (begins("\xff\xfe\0\0", "\0\0\xfe\xff")) return say("UTF-32 text", "save it as UTF-8");
  const raster = start.includes("\0") && OTHER_RASTERS.find(([mark]) => begins(mark));
  if (raster) return say(raster[1], conversionAdvice(file));
  if (BARE_RASTER.test(file ?? "")) {
    return say("a raster with its header in another file", conversionAdvice(file));
  }
  return !isUtf16 && start.includes("\0")
    ? say("binary data, or UTF-16 with no BOM", "give a text file in UTF-8")
    : undefined;
}
