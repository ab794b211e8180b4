// Points as GeoJSON (RFC 7946), also with the older `crs` member that GDAL and QGIS still write.
import { type ArrowBoard, InputError, type MapTransform, printable, quote } from "@korak/core-ts";
import type { SourceText } from "../input/source-text.ts";
import { detailsReader } from "./details.ts";
import type { PointOptions } from "./read.ts";
import type { Axes, Point } from "./table.ts";

/** Any of its objects, as far as it is read here. */
interface Node {
  type?: unknown;
  features?: unknown;
  geometry?: Node | null;
  coordinates?: unknown;
  properties?: Record<string, unknown> | null;
  id?: unknown;
  crs?: Node | null;
}

const WGS_84 = 4326;

export const isGeoJson = (text: string) => /^\s*\{/.test(text);

export async function readGeoJson(
  source: SourceText<PointOptions>,
  board: ArrowBoard,
): Promise<{ points: Point[]; axes: Axes }> {
  const refusal = (reason: string) => new InputError(reason, { location: { file: source.options.file } });
  let root: Node;
  try {
    root = JSON.parse(source.text);
  } catch (error) {
    throw refusal(`this is not valid GeoJSON: ${printable((error as Error).message)}`);
  }
  const features: (Node | null)[] = Array.isArray(root.features)
    ? root.features
    : [root.type === "Feature" ? root : { geometry: root }];
  const rows = features.map((feature) => {
    const properties = typeof feature?.properties === "object" ? feature.properties : null;
    return new Map(Object.entries({ ...(feature?.id !== undefined && { id: feature.id }), ...properties }));
  });
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  const { read } = detailsReader(source, names, 0);
  const points = features.flatMap((feature, at) => {
    const { type, coordinates } = feature?.geometry ?? {};
    const positions = type === "Point" ? [coordinates] : type === "MultiPoint" ? coordinates : undefined;
    const details = read((column) => textOf(rows[at].get(names[column])), 0);
    if (feature?.geometry === null) return [{ x: Number.NaN, y: Number.NaN, details, offset: 0 }];
    if (!Array.isArray(positions)) {
      const found = typeof type === "string" ? `is a ${quote(type)}` : "has no geometry";
      throw refusal(`feature ${at + 1} ${found}; each must be a GeoJSON Point`);
    }
    return positions.map((position): Point => {
      const [x, y] = Array.isArray(position) ? position : [];
      if (Number.isFinite(x) && Number.isFinite(y)) return { x, y, details, offset: 0 };
      throw refusal(`the coordinates of feature ${at + 1} must be two numbers`);
    });
  });
  const placed = points.filter(({ x }) => !Number.isNaN(x));
  if (placed.length === 0) throw refusal("there are no points among its features");

  const system = textOf(root.crs?.properties?.name);
  const epsg = /^$|CRS:?84$/i.test(system) ? WGS_84 : Number(/EPSG\b.*?(\d+)$/i.exec(system)?.[1]);
  const own = board.georeference?.crs;
  const mayBeOther = system === "" && source.options.coordinates !== undefined;
  if (mayBeOther) return { points, axes: "either" };
  if (epsg === WGS_84) return { points, axes: "degrees" };
  if (epsg === own?.epsg) return { points, axes: own.isInDegrees ? "degrees" : "projected" };
  // An old datum's shift depends on the region, for which the first point stands.
  const transform: MapTransform = [placed[0].x, 0, 0, placed[0].y, 0, 0];
  const projection = epsg
    ? await (await import("../places/projection.ts")).projectionOf(
        { epsg },
        { georeference: { transform }, width: 1, height: 1 },
      )
    : undefined;
  const toLonLat = projection?.toLonLat;
  if (!toLonLat || projection?.doubt)
    throw refusal(`Korak cannot convert from ${quote(system)}; do that with ogr2ogr -t_srs EPSG:4326`);
  for (const point of placed) [point.x, point.y] = toLonLat([point.x, point.y]);
  return { points, axes: "degrees" };
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}
