// proj4 answers to more names of projections than it works out as GDAL does. A test compares those that are listed.
import { quote } from "@korak/core-ts";

/** @internal */
export const EXACT_METHODS = (
  "aea aeqd bonne cass cea col_urban eck6 eqc eqdc eqearth etmerc krovak labrd laea lcc longlat merc moll " +
  "nzmg omerc ortho poly robin sinu somerc stere sterea tmerc utm"
).split(" ");
/** Programs differ on the sphere that stands in for an ellipsoid in these. */
const EXACT_ON_SPHERES = ["gnom", "mill", "vandg"];
/** proj4 leaves out the false easting and northing of these. */
const WITHOUT_FALSE_ORIGIN = ["eck6", "sinu"];
/** Variants that proj4 takes for their plain method. */
const VARIANTS = /West.Orientated|Two.Point|Local.Orthographic/i;
/** Krovak's own axes run south and west. */
const EAST_AND_NORTH = /AXIS\["[^"]*",\s*EAST|"X_Scale",\s*-1|North.Orientated|^(?!.*\+axis=).*\+proj=/is;

export function doubtAboutMethod(
  {
    projName,
    names,
    es,
    x0,
    y0,
  }: { projName: string; names: string[]; es: number; x0?: number; y0?: number },
  definition: string,
): string | undefined {
  const methods = es > 0 ? EXACT_METHODS : [...EXACT_METHODS, ...EXACT_ON_SPHERES];
  const isOneOf = (list: string[]) => list.some((name) => names.includes(name));
  const variant =
    isOneOf(["krovak"]) && !EAST_AND_NORTH.test(definition)
      ? " with axes to the south and west"
      : isOneOf(WITHOUT_FALSE_ORIGIN) && (x0 || y0)
        ? " with a false origin"
        : "";
  if (isOneOf(methods) && !VARIANTS.test(projName) && !variant) return undefined;
  return `the raster's projection, ${quote(projName)}${variant}, is not one that Korak works out exactly`;
}
