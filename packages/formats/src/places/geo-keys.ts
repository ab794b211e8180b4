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
  return { text: proj4 + unit };
}
