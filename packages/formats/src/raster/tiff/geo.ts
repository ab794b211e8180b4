import type { Crs, Georeference, MapTransform } from "@korak/core-ts";
import { warn } from "../../input/text.ts";
import { crsOfText } from "../../places/crs.ts";
import type { RasterFile } from "../file.ts";
import { placed } from "../place.ts";
import type { Directory } from "./directory.ts";
import { GEO_KEY, GEOGRAPHIC, PROJECTED, TAG, USER_DEFINED } from "./tags.ts";

type GeoTags = Record<number, number[]>;

const PLACE_TAGS = [TAG.pixelScale, TAG.tiePoints, TAG.transformation];
const SYSTEM_TAGS = [TAG.geoKeys, TAG.geoDoubles, TAG.geoText];
/** The keys from here on describe heights. */
const FIRST_VERTICAL_KEY = 4096;
const [AREA, POINT] = [1, 2];
const DEGREES = [9102, 9122];
/** ArcGIS and GDAL take a citation that begins so as the text of a .prj file. */
const PRJ_CITATION = "ESRI PE String = ";

export function readPlace(file: RasterFile, directory: Directory) {
  const tiffTags: GeoTags = {};
  for (const tag of [...PLACE_TAGS, ...SYSTEM_TAGS]) {
    if (directory.count(tag) > 0) tiffTags[tag] = [...(directory.numbers(tag) ?? [])];
  }
  const crs = crsOf(geoKeysOf(tiffTags), directory.text(TAG.geoText)?.split(PRJ_CITATION)[1]?.split("|")[0]);
  const transform = transformOf(tiffTags);
  if (!transform && tiffTags[TAG.tiePoints])
    warn(file.options, "the raster's control points are left out; gdalwarp applies them");
  return { crs, georeference: transform && placed(file, { transform, crs, tiffTags }) };
}

/**
 * The keys that are numbers, but for those of heights. After a header of four numbers, each key has four:
 * itself, the tag that holds it or 0, a count, and its value or index.
 */
function geoKeysOf(tags: GeoTags): NonNullable<Crs["geoKeys"]> {
  const [table, keys]: [number[], NonNullable<Crs["geoKeys"]>] = [tags[TAG.geoKeys] ?? [], {}];
  for (let at = 4; at + 3 < table.length; at += 4) {
    const [key, tag, count, value] = table.slice(at, at + 4);
    if (tag === TAG.geoText || key >= FIRST_VERTICAL_KEY) continue;
    const values = tag === 0 ? [value] : (tags[tag]?.slice(value, value + count) ?? []);
    if (values.length > 0) keys[key] = values.length === 1 ? values[0] : values;
  }
  return keys;
}

function crsOf(
  { [GEO_KEY.pixelIs]: _, ...geoKeys }: NonNullable<Crs["geoKeys"]>,
  prj: string | undefined,
): Crs | undefined {
  // A projection that has no keys, such as Mollweide's, is given as text beside the code of its datum.
  const isGeographic =
    geoKeys[GEO_KEY.model] === GEOGRAPHIC ||
    (geoKeys[GEO_KEY.model] !== PROJECTED &&
      !prj &&
      GEO_KEY.geographicCode in geoKeys &&
      !(GEO_KEY.projectedCode in geoKeys) &&
      !(GEO_KEY.method in geoKeys));
  const code = Number(geoKeys[isGeographic ? GEO_KEY.geographicCode : GEO_KEY.projectedCode]);
  const epsg = code > 0 && code !== USER_DEFINED ? code : undefined;
  if (prj && !epsg) return crsOfText(prj);
  const tellsSystem =
    isGeographic ||
    epsg ||
    [GEO_KEY.projection, GEO_KEY.method, GEO_KEY.lengthUnit].some((key) => key in geoKeys);
  const angleUnit = geoKeys[GEO_KEY.angleUnit];
  const isInDegrees =
    isGeographic && (angleUnit ? DEGREES.includes(Number(angleUnit)) : !epsg || epsg === 4326);
  return tellsSystem ? { epsg, geoKeys, isInDegrees } : undefined;
}

const pixelIsPoint = (tags: GeoTags) => geoKeysOf(tags)[GEO_KEY.pixelIs] === POINT;

function transformOf(tags: GeoTags): MapTransform | undefined {
  const [scale, tie, matrix] = PLACE_TAGS.map((tag) => tags[tag] ?? []);
  let transform: MapTransform;
  if (scale.length >= 2 && tie.length >= 6) {
    // GDAL takes a negative scale of y as a writer's slip, and still has north up.
    const [across, down] = [scale[0], -Math.abs(scale[1])];
    transform = [tie[3] - tie[0] * across, across, 0, tie[4] - tie[1] * down, 0, down];
  } else if (matrix.length === 16)
    transform = [matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]];
  else return undefined;
  return shifted(transform, pixelIsPoint(tags) ? -0.5 : 0);
}

function shifted(
  [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow]: MapTransform,
  cells: number,
): MapTransform {
  return [
    x + cells * (xPerColumn + xPerRow),
    xPerColumn,
    xPerRow,
    y + cells * (yPerColumn + yPerRow),
    yPerColumn,
    yPerRow,
  ];
}

/** The input's own tags, but for those that the transform has since left behind. */
export function geoTagsOf(georeference: Georeference): GeoTags {
  const { transform, tiffTags = {} } = georeference;
  const tags = { ...(tiffTags[TAG.geoKeys] ? {} : systemTags(georeference.crs)), ...tiffTags };
  if (transformOf(tags)?.every((number, at) => number === transform[at])) return tags;
  for (const tag of PLACE_TAGS) delete tags[tag];
  const [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow] = shifted(transform, pixelIsPoint(tags) ? 0.5 : 0);
  if (xPerRow === 0 && yPerColumn === 0 && yPerRow < 0) {
    return { ...tags, [TAG.pixelScale]: [xPerColumn, -yPerRow, 0], [TAG.tiePoints]: [0, 0, 0, x, y, 0] };
  }
  const matrix = [
    [xPerColumn, xPerRow, 0, x],
    [yPerColumn, yPerRow, 0, y],
    [0, 0, 0, 0],
    [0, 0, 0, 1],
  ];
  return { ...tags, [TAG.transformation]: matrix.flat() };
}

function systemTags({ epsg, prj, isInDegrees }: Crs = {}): GeoTags {
  const table = (model: number, ...key: number[]) => [
    1,
    1,
    0,
    3,
    GEO_KEY.model,
    0,
    1,
    model,
    GEO_KEY.pixelIs,
    0,
    1,
    AREA,
    ...key,
  ];
  if (epsg && epsg < USER_DEFINED) {
    const isGeographic = isInDegrees || /^GEO/i.test(prj ?? "");
    const [model, key] = isGeographic
      ? [GEOGRAPHIC, GEO_KEY.geographicCode]
      : [PROJECTED, GEO_KEY.projectedCode];
    return { [TAG.geoKeys]: table(model, key, 0, 1, epsg) };
  }
  if (!prj?.includes("[")) return {};
  const text = [...new TextEncoder().encode(`${PRJ_CITATION}${prj}|`)];
  return {
    [TAG.geoKeys]: table(USER_DEFINED, GEO_KEY.citation, TAG.geoText, text.length, 0),
    [TAG.geoText]: [...text, 0],
  };
}
