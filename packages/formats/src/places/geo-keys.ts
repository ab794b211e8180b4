// A system that a GeoTIFF spells out key by key, as a definition for proj4.
import type { Crs } from "@korak/core-ts";
import { type GeoKeys, toProj4 } from "geotiff-geokeys-to-proj4";
import { GEO_KEY, USER_DEFINED } from "../raster/tiff/tags.ts";

/** The names of the keys of OGC GeoTIFF 1.1, each run from its first number. */
const KEY_NAMES: [first: number, names: string][] = [
  [
    2048,
    "GeographicType - GeogGeodeticDatum GeogPrimeMeridian GeogLinearUnits GeogLinearUnitSize GeogAngularUnits " +
      "GeogAngularUnitSize GeogEllipsoid GeogSemiMajorAxis GeogSemiMinorAxis GeogInvFlattening - GeogPrimeMeridianLong GeogTOWGS84",
  ],
  [
    3072,
    "ProjectedCSType - Projection ProjCoordTrans ProjLinearUnits ProjLinearUnitSize ProjStdParallel1 ProjStdParallel2 " +
      "ProjNatOriginLong ProjNatOriginLat ProjFalseEasting ProjFalseNorthing ProjFalseOriginLong ProjFalseOriginLat " +
      "ProjFalseOriginEasting ProjFalseOriginNorthing ProjCenterLong ProjCenterLat ProjCenterEasting ProjCenterNorthing " +
      "ProjScaleAtNatOrigin ProjScaleAtCenter ProjAzimuthAngle ProjStraightVertPoleLong",
  ],
];

const [AZIMUTH, POLE_LONGITUDE, GRID_ANGLE] = [3094, 3095, 3096];
/** Values of the key for the method. */
const [OBLIQUE_MERCATOR, POLAR_STEREOGRAPHIC] = [3, 15];

function named(geoKeys: NonNullable<Crs["geoKeys"]>): GeoKeys {
  const entries = KEY_NAMES.flatMap(([first, names]) =>
    names.split(" ").map((name, at) => [`${name}GeoKey`, geoKeys[first + at]]),
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The metres in the unit of length that the keys name. */
export function metresOfKeys(geoKeys: NonNullable<Crs["geoKeys"]>): number {
  const { ProjLinearUnitsGeoKey = 9001, ProjLinearUnitSizeGeoKey = 1 } = named(geoKeys);
  // Any projection will do to ask for its unit.
  return toProj4({ ProjCoordTransGeoKey: 1, ProjLinearUnitsGeoKey, ProjLinearUnitSizeGeoKey })
    .conversionParameters.x;
}

/** `degrees` is the size of a geographic system's unit. */
export function definitionOfKeys({
  epsg,
  geoKeys = {},
}: Crs): { text: string; degrees?: number } | undefined {
  const keys = epsg ? { ProjectedCSTypeGeoKey: epsg } : named(geoKeys);
  const { proj4, isGCS, conversionParameters, errors } = toProj4(keys);
  if (errors.CRSNotSupported || errors.conversionNotSupported || errors.coordinateTransformationNotSupported)
    return undefined;
  if (isGCS) {
    const isProjected = !epsg && geoKeys[GEO_KEY.projectedCode] === USER_DEFINED;
    return isProjected ? undefined : { text: proj4, degrees: conversionParameters.x };
  }
  const unit = conversionParameters.x === 1 ? "" : ` +to_meter=${conversionParameters.x}`;
  return { text: withOwnTerms(proj4, epsg ? {} : geoKeys) + unit };
}

/** `toProj4` gives each key one term or none, but some projections need it under another. */
function withOwnTerms(definition: string, geoKeys: NonNullable<Crs["geoKeys"]>): string {
  const pairs = definition.split(" ").map((term) => term.slice(1).split("=") as [string, string?]);
  const terms: Record<string, unknown> = Object.fromEntries(
    pairs.map(([name, value]) => [name, value ?? true]),
  );
  const { proj, lat_0, lat_1, lat_ts, lon_0 } = terms;
  const method = geoKeys[GEO_KEY.method];
  if (proj === "merc" || proj === "eqc") terms.lat_ts = lat_1 ?? (Number(lat_ts) || undefined);
  if (proj === "lcc") terms.lat_1 ??= lat_0;
  if (method === POLAR_STEREOGRAPHIC)
    Object.assign(terms, { lat_ts: lat_0, lon_0: geoKeys[POLE_LONGITUDE] ?? lon_0 });
  if (proj === "stere" && Number(terms.lat_ts)) terms.lat_0 = 90 * Math.sign(Number(terms.lat_ts));
  if (method === OBLIQUE_MERCATOR)
    Object.assign(terms, { lonc: lon_0, alpha: geoKeys[AZIMUTH], gamma: geoKeys[GRID_ANGLE], no_uoff: true });
  // Outside South Africa's westings and Krovak's southings, an axis only tells the order of the two, which a raster ignores.
  terms.axis = /^ws/.test(String(terms.axis))
    ? "wsu"
    : /^sw/.test(String(terms.axis)) && proj === "krovak"
      ? "swu"
      : undefined;
  return Object.entries(terms)
    .flatMap(([name, value]) =>
      value === undefined ? [] : value === true ? `+${name}` : `+${name}=${value}`,
    )
    .join(" ");
}
