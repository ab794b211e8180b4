// What a coordinate system's description says at a glance. What it means takes a library: see projection.ts.
import { type Crs, type Georeference, InputError, quote } from "@korak/core-ts";

const DEGREE = 'UNIT["Degree",0.0174532925199433]';
export const localPrj = (metres: number) => `LOCAL_CS["unknown",UNIT["unknown",${metres}]]`;
export const geographicPrj = (spheroid = "6378137,298.257223563", unit = DEGREE) =>
  `GEOGCS["unknown",DATUM["unknown",SPHEROID["unknown",${spheroid}]],PRIMEM["Greenwich",0],${unit}]`;

const PRJ_BY_UNIT = new Map([
  ["m", localPrj(1)],
  ["ft", localPrj(0.3048)],
  ["degrees", geographicPrj()],
]);

/** From the text of a .prj file, or from `EPSG:4326`. */
export function crsOfText(text: string | undefined): Crs | undefined {
  const prj = text?.trim();
  if (!prj) return undefined;
  const code = /^EPSG:(\d+)$/i.exec(prj)?.[1];
  if (code) return { epsg: Number(code), isInDegrees: code === "4326" };
  // A system's own code comes last.
  const own = /,\s*(?:AUTHORITY|ID)\["EPSG",\s*"?(\d+)"?\]\s*\]$/.exec(prj)?.[1];
  const isInDegrees =
    /^Units +DD\b/im.test(prj) || (/^GEO[GD]CR?S/i.test(prj) && !/UNIT\["(grad|radian|arc)/i.test(prj));
  return { prj, isInDegrees, epsg: own && !/^COMP/i.test(prj) ? Number(own) : undefined };
}

/** The place with the system that `{ crs }` names. That fills a gap, and never overrules a file. */
export async function withGivenCrs(
  place: Georeference | undefined,
  given: string | undefined,
  file: string | undefined,
): Promise<Georeference | undefined> {
  if (given === undefined) return place;
  const refusal = (reason: string) => new InputError(reason, { location: { file } });
  const unitPrj = PRJ_BY_UNIT.get(String(given).toLowerCase());
  const named = crsOfText(unitPrj ?? /^EPSG:\d+$/i.exec(given)?.[0]);
  if (!named)
    throw new InputError(`{ crs } must be m, ft, degrees or a code such as EPSG:32633, not ${quote(given)}`);
  if (!place) throw refusal("{ crs } needs a raster that tells where its cells lie and how large they are");
  const { areAlike, prjOf, projectionOf } = await import("./projection.ts");
  const projection = await projectionOf(named);
  if (!projection) throw new InputError(`{ crs } is ${given}, which is no known coordinate system`);
  const own = place.crs && (await projectionOf(place.crs));
  if (own && !areAlike(own, projection, place)) {
    throw refusal(
      `the raster has its own coordinate system (${crsName(place.crs)}), which is not ${given}; leave out { crs }`,
    );
  }
  if (own?.toLonLat || (own && unitPrj)) return place;
  return { transform: place.transform, crs: { ...crsOfText(await prjOf(named)), epsg: named.epsg } };
}

/** Whether the coordinates of both rasters name the same places on Earth. */
export async function haveOneSystem(first: Georeference, second: Georeference): Promise<boolean> {
  const [a, b] = [first.crs, second.crs];
  if (!a || !b || JSON.stringify(a) === JSON.stringify(b)) return true;
  if (a.epsg && a.epsg === b.epsg) return true;
  const { areAlike, projectionOf } = await import("./projection.ts");
  const [one, other] = [await projectionOf(a), await projectionOf(b)];
  return one !== undefined && other !== undefined && areAlike(one, other, first);
}

export function crsName(crs: Crs | undefined): string {
  if (!crs) return "none";
  const name = /^\w+\["([^"]+)"/.exec(crs.prj ?? "")?.[1];
  return crs.epsg ? `EPSG:${crs.epsg}` : name && name !== "unknown" ? quote(name) : "a custom one";
}

/** The whole way round is 360 degrees, 400 grads, or on any map more metres than this. */
const LEAST_MAP_OF_THE_GLOBE = 1e7;

/** Whether a raster's east and west edges are the same meridian. */
export async function spansGlobe(place: Georeference | undefined, width: number): Promise<boolean> {
  if (!place?.crs || place.transform[2] !== 0 || place.transform[4] !== 0) return false;
  const [west, across, , north, , down] = place.transform;
  const span = Math.abs(width * across);
  const spans = (whole: number) => Math.abs(span - whole) < Math.abs(across) / 4;
  if (place.crs.isInDegrees) return spans(360);
  if (!spans(360) && !spans(400) && span < LEAST_MAP_OF_THE_GLOBE) return false;
  const projection = await (await import("./projection.ts")).projectionOf(place.crs);
  if (!projection?.toLonLat) return false;
  if (projection.isAngular) return spans(360 / projection.unit);
  const { toLonLat } = projection;
  // On a cylindrical map each column is a meridian, a width's share of the way round from the last.
  return [0.5, 1.5].every((row) => {
    const [first, second] = [0.5, 1.5].map(
      (column) => toLonLat([west + column * across, north + row * down])[0],
    );
    const step = Math.abs(((second - first + 540) % 360) - 180);
    return Math.abs(width * step - 360) < step / 4;
  });
}
