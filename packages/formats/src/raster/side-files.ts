// The files beside a raster that say what it means and where it lies, as GDAL reads them.
import { type Crs, InputError, type MapTransform } from "@korak/core-ts";
import { decodeText } from "../input/decode.ts";
import { crsOfText } from "../places/crs.ts";
import { RasterFile } from "./file.ts";
import { placed } from "./place.ts";
import type { StoredRaster } from "./raster.ts";
import { storeOf } from "./store.ts";
import { numberOf } from "./text/scanner.ts";
import type { ChunkCache } from "./tiff/cache.ts";
import { openMaskFile } from "./tiff/read.ts";

/** Gives the bytes of a file, if it is there. */
export type SideFileReader = (path: string) => Uint8Array | undefined;

export const stemOf = (path: string) => path.replace(/\.gz$/i, "").replace(/\.[^./\\]*$/, "");
export const WORLD_FILE_ENDINGS = [".tfw", ".tifw", ".tiffw", ".wld"];

interface Auxiliary {
  noData?: number | undefined;
  scale?: number | undefined;
  offset?: number | undefined;
  transform?: MapTransform | undefined;
  crs?: Crs | undefined;
}

export async function withSideFiles(
  raster: StoredRaster,
  file: RasterFile,
  read: SideFileReader,
  cache: ChunkCache,
): Promise<StoredRaster> {
  const path = file.options.file ?? "";
  const files: string[] = [];
  const beside = (base: string, ...endings: string[]) => {
    for (const name of endings.flatMap((ending) => [base + ending, base + ending.toUpperCase()])) {
      const bytes = read(name);
      if (!bytes) continue;
      files.push(name);
      return new RasterFile(storeOf(bytes), { file: name });
    }
    return undefined;
  };
  const isTiff = raster.format === "tiff";
  const { georeference } = raster;
  const aux = await readAuxiliary(beside(path, ".aux.xml"));
  // A GeoTIFF's .aux.xml overrules it. For other formats that only fills gaps.
  const pick = <Fact>(own: Fact | undefined, other: Fact | undefined) =>
    isTiff ? (other ?? own) : (own ?? other);
  const transform =
    pick(georeference?.transform, aux.transform) ??
    (isTiff ? readWorldFile(beside(stemOf(path), ...WORLD_FILE_ENDINGS)) : undefined);
  const prj = () => crsOfText(textOf(beside(stemOf(path), ".prj")));
  const crs = transform && (isTiff ? (aux.crs ?? raster.crs ?? prj()) : (prj() ?? aux.crs));
  const isOwnPlace = transform === georeference?.transform && crs === georeference?.crs;
  const maskFile = raster.mask ? undefined : beside(path, ".msk");
  return {
    ...raster,
    noData: pick(raster.noData, aux.noData),
    scale: pick(raster.scale, aux.scale),
    offset: pick(raster.offset, aux.offset),
    mask: maskFile ? openMaskFile(maskFile, raster, cache) : raster.mask,
    georeference: isOwnPlace || !transform ? georeference : placed(file, { transform, crs }),
    files,
  };
}

const textOf = (file: RasterFile | undefined) => file && decodeText(file.head(Infinity));

async function readAuxiliary(file: RasterFile | undefined): Promise<Auxiliary> {
  const text = textOf(file);
  if (!file || !text?.includes("<")) return {};
  const { XmlDocument, childrenOf, attributeOf, isNamed } = await import("./xml.ts");
  const xml = new XmlDocument(text, file.options.file);
  const band = childrenOf(xml.root).find(
    (it) => isNamed(it.name, "PAMRasterBand") && Number(attributeOf(it, "band")) === 1,
  );
  const [noData, scale, offset] = ["NoDataValue", "Scale", "Offset"].map((name) => {
    const element = band && xml.child(band, name);
    return element && xml.number(element);
  });
  return {
    noData,
    scale,
    offset,
    transform: xml.transform(),
    crs: crsOfText(xml.child(xml.root, "SRS")?.text),
  };
}

/** Six lines: the steps along a row, those down a column, and the centre of the first cell. */
function readWorldFile(file: RasterFile | undefined): MapTransform | undefined {
  if (!file) return undefined;
  const words = textOf(file)?.trim().split(/\s+/) ?? [];
  const numbers = words.slice(0, 6).flatMap((word) => numberOf(word.replace(",", ".")) ?? []);
  if (numbers.length < 6) {
    throw new InputError("a world file must be six numbers, one a line; mend it or remove it", {
      location: { file: file.options.file },
    });
  }
  const [xPerColumn, yPerColumn, xPerRow, yPerRow, x, y] = numbers;
  return [
    x - (xPerColumn + xPerRow) / 2,
    xPerColumn,
    xPerRow,
    y - (yPerColumn + yPerRow) / 2,
    yPerColumn,
    yPerRow,
  ];
}
