// Saves a raster so that GDAL reads just what was written: with its own .prj, and with no side file of an older one.
import { readdirSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type Crs, type Georeference, InputError, printable } from "@korak/core-ts";
import { decodeText } from "../input/decode.ts";
import { crsOfText, haveOneSystem } from "../places/crs.ts";
import { type PlaneFormat, RASTER_OUTPUTS } from "../raster/outputs.ts";
import type { Piece } from "../raster/pieces.ts";
import { stemOf, WORLD_FILE_ENDINGS } from "../raster/side-files.ts";
import { fileError } from "./errors.ts";
import { identityOf } from "./identity.ts";
import { GEOTIFF_NAME } from "./mosaic.ts";
import { writeFileAtomically } from "./output.ts";
import { readSideFile } from "./store.ts";

/** These follow a raster's whole name, and so belong to it alone. */
const OWN_ENDINGS = [".aux.xml", ".ovr", ".ovr.aux.xml", ".msk", ".msk.ovr", ".msk.aux.xml"];
/** Files that may read a .prj or a world file of the same stem. A grid can have any ending, such as ArcGIS's .txt. */
const USERS = {
  prj: /(?<!\.(prj|tfw|tiff?w|wld|aux|csv|json|npy|png|svg))$/i,
  world: /\.(tiff?|png|jpe?g|jp2|gif|bmp)$/i,
};

export interface RasterOutput {
  format: string;
  georeference: Georeference | undefined;
  /** The files and folders that are being read. */
  inputs: readonly string[];
  signal?: AbortSignal | undefined;
}

export async function saveRaster(
  path: string,
  pieces: AsyncIterable<Piece>,
  output: RasterOutput,
): Promise<void> {
  const { format, georeference, signal } = output;
  requireApartFrom(output.inputs, path);
  const crsPlace = RASTER_OUTPUTS[format as PlaneFormat]?.crs;
  if (!crsPlace) return writeFileAtomically(path, pieces, { signal });

  const [stem, crs] = [stemOf(path), georeference?.crs];
  // A GeoTIFF's keys cannot hold ArcInfo's older form.
  const needsPrj = crs && (crsPlace === "beside" || crs.prj?.includes("[") === false);
  const prj = needsPrj ? await prjText(crs) : undefined;
  const aux = crs && crsPlace === "aux" && !needsPrj ? await auxiliaryXml(crs) : undefined;
  const sharer = (kind: RegExp) =>
    namesBeside(path).find((name) => stemOf(name) === basename(stem) && kind.test(name));
  const [prjSharer, oldPrj] = [sharer(USERS.prj), readSideFile(`${stem}.prj`)];
  const isPrjKept = prjSharer !== undefined && oldPrj !== undefined;
  if (isPrjKept && (needsPrj || crsPlace !== "inside") && !(prj && decodeText(oldPrj) === prj)) {
    const old = georeference && { ...georeference, crs: crsOfText(decodeText(oldPrj)) };
    if (!crs || !old || !(await haveOneSystem(georeference, old))) {
      const reason = `{ out } would share a .prj with ${printable(prjSharer)}, whose coordinate system is another; choose another name`;
      throw new InputError(reason, { location: { file: path } });
    }
  }
  const stale = [
    ...OWN_ENDINGS.map((ending) => path + ending),
    ...(prjSharer ? [] : [`${stem}.prj`]),
    ...(format !== "tif" || sharer(USERS.world) ? [] : WORLD_FILE_ENDINGS.map((ending) => stem + ending)),
  ];
  // The raster takes its name last, so that it never appears with wrong side files.
  async function* withSideFiles() {
    yield* pieces;
    signal?.throwIfAborted();
    for (const name of stale) remove(name);
    if (aux !== undefined) await writeFileAtomically(`${path}.aux.xml`, aux, { signal });
    if (prj !== undefined && !isPrjKept) await writeFileAtomically(`${stem}.prj`, prj, { signal });
  }
  await writeFileAtomically(path, withSideFiles(), { signal });
}

const prjText = async (crs: Crs) => crs.prj ?? (await import("../places/projection.ts")).prjOf(crs);

async function auxiliaryXml(crs: Crs): Promise<string | undefined> {
  const text = (await prjText(crs))?.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return text && `<PAMDataset>\n  <SRS>${text}</SRS>\n</PAMDataset>\n`;
}

function requireApartFrom(inputs: readonly string[], path: string): void {
  const refusal = (reason: string) => new InputError(reason, { location: { file: path } });
  const identity = identityOf(path);
  if (identity && inputs.some((input) => identityOf(input) === identity))
    throw refusal("{ out } would replace a file that is being read; choose another name");
  const folder = GEOTIFF_NAME.test(path) && realPathOf(dirname(path));
  if (folder && inputs.some((input) => !GEOTIFF_NAME.test(input) && realPathOf(input) === folder))
    throw refusal("{ out } would become a tile of the folder that is being read; write it to another folder");
}

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

function namesBeside(path: string): string[] {
  try {
    return readdirSync(dirname(path)).filter((name) => name !== basename(path));
  } catch {
    return [];
  }
}

function remove(path: string): void {
  try {
    if (identityOf(path)) rmSync(path);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}
