// What a coordinate system means, from proj4. This module is large, and is loaded only when a place is needed.
import { type Crs, type Georeference, type MapPoint, mapPointOf } from "@korak/core-ts";
import proj4 from "proj4";
import { GEO_KEY, GEOGRAPHIC, METRE, USER_DEFINED } from "../raster/tiff/tags.ts";
import { geographicPrj, localPrj } from "./crs.ts";
import { baseOfCode, shiftAt } from "./datums.ts";
import { doubtAboutMethod } from "./methods.ts";
import { geographicCodeOf, prjOfCode, projectedCodeOf } from "./prj-table.ts";

export interface Projection {
  isAngular: boolean;
  /** The degrees, or else the metres, in one unit. */
  unit: number;
  /** To and from WGS 84, with NaN for a point that has no place. A system that only tells its unit has neither. */
  toLonLat?: (point: MapPoint) => MapPoint;
  fromLonLat?: (point: MapPoint) => MapPoint;
  /** Why those two may miss by hundreds of metres or more. They then serve only to tell the map's scale. */
  doubt?: string | undefined;
}

/** Where a system is used. */
interface Extent {
  georeference: Georeference | undefined;
  width: number;
  height: number;
}

/** The members of proj4's own description that its types leave out. */
interface Parsed {
  projName: string;
  a: number;
  b: number;
  rf?: number;
  es: number;
  datumCode?: string;
  datum: { datum_type: number };
  lat1?: number;
  lat_ts?: number;
  to_meter?: number;
  UNIT?: { convert: number };
}

const WGS_84 = 4326;
const WGS_84_METRES = 6378137;
/** The type that proj4 gives a datum without a shift. */
const NO_SHIFT = 5;
const RADIANS = Math.PI / 180;
const geoKeysModule = () => import("./geo-keys.ts");

/** Undefined for a system that proj4 does not know. The datum's shift is exact only with the raster's `extent`. */
export async function projectionOf(crs: Crs, extent?: Extent): Promise<Projection | undefined> {
  const { geoKeys = {} } = crs;
  const prj = await wellKnownText(crs);
  const unitCode = geoKeys[GEO_KEY.lengthUnit];
  // As in GDAL, a unit among the keys overrules that of the code.
  const metres =
    unitCode === undefined
      ? undefined
      : unitCode === METRE
        ? 1
        : (await geoKeysModule()).metresOfKeys(geoKeys);
  const local = /^(?:LOCAL_CS|ENGCRS)\[.*UNIT\["[^"]*",\s*([\d.e+-]+)/is.exec(prj ?? "")?.[1];
  if (local) return { isAngular: false, unit: Number(local) };
  const keyed = Number(geoKeys[GEO_KEY.geographicCode]);
  const base = (await geographicCodeOf(prj ?? "")) ?? (keyed < USER_DEFINED ? keyed : baseOfCode(crs.epsg));
  const hasOwnShift = /TOWGS84/i.test(prj ?? "") || GEO_KEY.shift in geoKeys;
  const known = { metres, base, extent: hasOwnShift ? undefined : extent };
  const fromText = prj && fromDefinition(inProj4sWords(prj, base), { ...known, epsg: crs.epsg });
  if (fromText) return fromText;
  // proj4 knows more projections than it knows Esri's names for.
  const epsg = crs.epsg ?? (await projectedCodeOf(prj ?? ""));
  if (!epsg && !crs.geoKeys) return undefined;

  const definition = (await geoKeysModule()).definitionOfKeys({ ...crs, epsg });
  if (definition) {
    const datum = base && base !== WGS_84 ? ` +datum=EPSG_${base}` : "";
    const projection = fromDefinition(definition.text + datum, {
      ...known,
      epsg,
      degrees: definition.degrees,
    });
    if (projection?.isAngular === false || !metres || geoKeys[GEO_KEY.model] === GEOGRAPHIC)
      return projection;
  }
  const namesProjection = epsg || geoKeys[GEO_KEY.projection] || geoKeys[GEO_KEY.method];
  return metres && !namesProjection ? { isAngular: false, unit: metres } : undefined;
}

/** What is known of a system beside its definition. `base` is the code of its geographic system. */
interface Facts extends Partial<Record<"metres" | "degrees" | "epsg" | "base", number | undefined>> {
  extent: Extent | undefined;
}

function fromDefinition(
  definition: string,
  { metres, degrees, epsg, base, extent }: Facts,
): Projection | undefined {
  const system = parse(definition);
  if (!system) return undefined;
  const isAngular = system.projName === "longlat";
  if (metres && !isAngular) system.to_meter = metres;
  // proj4 overlooks Mercator's standard parallel in a .prj.
  if (system.names.includes("merc") && system.lat1 && !system.lat_ts) {
    system.lat_ts = system.lat1;
    system.init();
  }
  // GDAL draws plate carrée as on a sphere, whatever the ellipsoid.
  if (system.names.includes("eqc")) {
    system.es = 0;
    system.init();
  }
  const unit = isAngular
    ? (degrees ?? (system.UNIT?.convert ?? system.to_meter ?? RADIANS) / RADIANS)
    : (system.to_meter ?? 1);
  // proj4 takes all angles for degrees, and x and y as growing east and north, which in South Africa they do not.
  const scale = isAngular ? unit : /\+axis=ws|South_Orientated/.test(definition) ? -1 : 1;
  const converter = proj4(system, "WGS84");
  const convert = (way: "forward" | "inverse", [x, y]: MapPoint): MapPoint => {
    try {
      const [first, second] = converter[way]([x, y]);
      return [first ?? Number.NaN, second ?? Number.NaN];
    } catch {
      return [Number.NaN, Number.NaN];
    }
  };
  const toLonLat = ([x, y]: MapPoint) => convert("forward", [x * scale, y * scale]);
  const shift = extent && shiftAt(base, landmarksOf(extent).map(toLonLat));
  if (shift)
    system.datum =
      parse(`+proj=longlat +a=${system.a} +b=${system.b} +towgs84=${shift}`)?.datum ?? system.datum;
  const isNamed = epsg !== undefined || !/unknown|^none$/i.test(system.datumCode ?? "none");
  const hasOldEllipsoid = system.es > 0 && Math.abs(system.a - WGS_84_METRES) > 10;
  const lacksShift = shift === null || (isNamed && hasOldEllipsoid && system.datum.datum_type === NO_SHIFT);
  return {
    isAngular,
    doubt: doubtAboutMethod(system, definition) ?? (lacksShift ? UNKNOWN_SHIFT : undefined),
    unit: Math.abs(unit - 1) < 1e-9 ? 1 : unit,
    toLonLat,
    fromLonLat: (point) => convert("inverse", point).map((value) => value / scale) as MapPoint,
  };
}

const UNKNOWN_SHIFT =
  "the shift from WGS 84 to the raster's datum is not known there, and may be hundreds of metres";

/** A raster's centre, and then its corners and the middles of its sides. */
function landmarksOf({ georeference, width, height }: Extent): MapPoint[] {
  if (!georeference) return [];
  const shares = [0.5, 0, 1];
  return shares.flatMap((down) =>
    shares.map((across) => mapPointOf(georeference, [across * (width - 1), down * (height - 1)])),
  );
}

function parse(definition: string) {
  try {
    return new proj4.Proj(definition) as InstanceType<typeof proj4.Proj> & Parsed;
  } catch {
    return undefined;
  }
}

/** Esri puts it after the system, or within it. */
const VERTICAL_SYSTEM = /,\s*VERTCS\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]/;

/** proj4 finds a datum's shift to WGS 84 by its code, and misreads some of Esri's terms. */
function inProj4sWords(prj: string, base: number | undefined): string {
  let text = prj
    .replace(VERTICAL_SYSTEM, "")
    .replace("Longitude_Of_Origin", "Central_Meridian")
    .replace('"Mercator_2SP"', '"Mercator"');
  if (text.includes("Rectified_Skew_Orthomorphic")) {
    text = text
      .replace("Rectified_Skew_Orthomorphic", "Hotine_Oblique_Mercator_Azimuth")
      .replace("XY_Plane_Rotation", "rectified_grid_angle");
  }
  if (base && base !== WGS_84) text = text.replace(/DATUM\["[^"]*"/, `DATUM["EPSG_${base}"`);
  const polar = /"(Stereographic_\w+_Pole|Polar_Stereographic_Variant_B)"/;
  return polar.test(text)
    ? text.replace(polar, '"Polar_Stereographic"').replace("Standard_Parallel_1", "latitude_of_origin")
    : text;
}

/** The system as a .prj gives it, where that needs no geo keys. */
async function wellKnownText({ epsg, prj }: Crs): Promise<string | undefined> {
  if (prj && !prj.includes("[")) return fromArcInfo(prj);
  return prj ?? (epsg ? prjOfCode(epsg) : undefined);
}

/** ArcInfo's projections that keep areas, or whose zones are small enough to be within 1% of the ground. */
const TRUE_TO_AREA = /^(UTM|STATEPLANE|ALBERS|LAMBERT_AZIMUTHAL|SINUSOIDAL|MOLLWEIDE)$/;
/** By datum: the code of its UTM zone 0 in the north. */
const UTM_CODES: Record<string, number | undefined> = { WGS84: 32600, NAD83: 26900, NAD27: 26700 };

/** ArcInfo's older form, which no library reads, has lines such as `Projection UTM` and `Units METERS`. */
async function fromArcInfo(prj: string): Promise<string | undefined> {
  const [projection, units, datum, zone, yShift] = ["Projection", "Units", "Datum", "Zone", "Yshift"].map(
    (key) => new RegExp(`^\\s*${key}\\s+(\\S+)`, "im").exec(prj)?.[1].toUpperCase() ?? "",
  );
  if (units === "DD") return geographicPrj();
  // A number is the units in a metre, and FEET are those of the US survey.
  const metres = units === "METERS" ? 1 : units === "FEET" ? 1200 / 3937 : 1 / Number(units);
  if (!TRUE_TO_AREA.test(projection) || !Number.isFinite(metres)) return undefined;
  const zoneZero =
    projection === "UTM" && metres === 1 && Number(zone) > 0 && !Number(yShift) && UTM_CODES[datum];
  return zoneZero ? prjOfCode(zoneZero + Number(zone)) : localPrj(metres);
}

/** The text for a .prj file. */
export async function prjOf(crs: Crs): Promise<string | undefined> {
  const projection = await projectionOf(crs);
  const known = crs.prj ?? (await wellKnownText(crs));
  const tabled = !crs.prj && known && parse(known);
  const hasOtherUnit =
    tabled && !projection?.isAngular && Math.abs(Number(tabled.to_meter) - Number(projection?.unit)) > 1e-9;
  if (!projection || (known && !hasOtherUnit)) return known;
  const { isAngular, unit, toLonLat } = projection;
  if (!toLonLat) return localPrj(unit);
  const definition = (await (await geoKeysModule()).definitionOfKeys(crs))?.text ?? "";
  const { a = 0, es = 0 } = parse(definition) ?? {};
  const spheroid = `${a},${es && 1 / (1 - Math.sqrt(1 - es))}`;
  const base = await prjOfCode(Number(crs.geoKeys?.[GEO_KEY.geographicCode]));
  if (isAngular) return geographicPrj(spheroid, `UNIT["unknown",${unit * RADIANS}]`);
  // This is how GDAL writes a projection that it has no other words for.
  const text = `${definition.replace(/ \+to_meter=\S+/, "")} +to_meter=${unit}`;
  return `PROJCS["unknown",${base ?? geographicPrj(spheroid)},PROJECTION["custom_proj4"],UNIT["unknown",${unit}],EXTENSION["PROJ4","${text}"]]`;
}

/** Whether two systems put a raster's cells in the same place, to half a cell. One that only tells its unit is judged by that. */
export function areAlike(first: Projection, second: Projection, place: Georeference): boolean {
  if (first.isAngular !== second.isAngular || Math.abs(first.unit / second.unit - 1) > 1e-5) return false;
  if (!first.toLonLat || !second.fromLonLat) return true;
  const point = mapPointOf(place, [0, 0]);
  const [x, y] = second.fromLonLat(first.toLonLat(point));
  const east = first.isAngular ? ((x - point[0] + 540) % 360) - 180 : x - point[0];
  return Math.hypot(east, y - point[1]) <= Math.hypot(place.transform[1], place.transform[4]) / 2;
}
