// Whether a raster's map is true to the ground, and where it is not, measures of the ground that are cheap to look up.
import { type Cell, type Georeference, type MapPoint, mapPointOf, signedCellArea } from "@korak/core-ts";
import type { Projection } from "./projection.ts";

export const [WGS_84_KM, WGS_84_E2] = [6378.137, 0.00669437999014];
export const RADIANS = Math.PI / 180;
const TRUE_TO_GROUND = 0.01;
/** A projection's scale is worked out this far apart. Straight lines between miss it by less than 0.1%. */
const LATTICE_KM = 200;
/** Enough for a cell as large as the Earth, and a bound on the work if a file claims a larger map. */
const MOST_STEPS = 256;

/** In km from the Earth's centre. */
type Point = [x: number, y: number, z: number];

export interface Ground {
  /** The columns and the rows of a lattice over the raster. */
  xs: number[];
  ys: number[];
  /** Where the centre of a cell is. */
  pointAt(cell: Cell): Point;
  /** A cell's area in km². */
  areaAt(x: number, y: number): number;
  /** The same at each node of the lattice, by rows. */
  areas: number[][];
}

/** Undefined for a raster that tells no system, or one that is not known. */
export async function projectionFor(place: Georeference | undefined): Promise<Projection | undefined> {
  const crs = place?.crs;
  if (crs?.isInDegrees) return { isAngular: true, unit: 1 };
  return crs && (await import("./projection.ts")).projectionOf(crs);
}

/** In km². */
export function areaOnMap({ transform }: Georeference, { unit }: Projection): number {
  return Math.abs(signedCellArea(transform)) * (unit / 1000) ** 2;
}

/** Undefined where the map's own measures will do. */
export function groundOf(
  place: Georeference,
  { width, height }: { width: number; height: number },
  projection: Projection,
): Ground | undefined {
  const { toLonLat, fromLonLat } = projection;
  if (!toLonLat || !fromLonLat) return undefined;
  const onMap = areaOnMap(place, projection);
  const pointAt = (cell: Cell) => onEllipsoid(toLonLat(mapPointOf(place, cell)));
  const sideKm = Math.sqrt(onMap);
  const parts = Math.min(Math.ceil(sideKm / LATTICE_KM), MOST_STEPS);
  const areaAt = (x: number, y: number) => {
    const corner = (across: number, down: number) =>
      pointAt([x - 0.5 + across / parts, y - 0.5 + down / parts]);
    let area = 0;
    for (let row = 0; row < parts; row++)
      for (let at = 0; at < parts; at++)
        area += patchArea(corner(at, row), corner(at + 1, row + 1), corner(at + 1, row), corner(at, row + 1));
    return area;
  };
  // The corners of a world map may be off the Earth, and then do not come back as themselves.
  const isOnEarth = (x: number, y: number) => {
    const point = mapPointOf(place, [x, y]);
    const [east, north] = fromLonLat(toLonLat(point));
    return Math.hypot(east - point[0], north - point[1]) < Math.hypot(place.transform[1], place.transform[4]);
  };
  const [xs, ys] = [width, height].map((cells) => {
    const steps = Math.max(Math.min(Math.ceil((cells * sideKm) / LATTICE_KM), MOST_STEPS, cells - 1), 1);
    return Array.from({ length: steps + 1 }, (_, at) => (at * (cells - 1)) / steps);
  });
  const areas = ys.map((y) => xs.map((x) => areaAt(x, y)));
  const isDistorted = (x: number, y: number, area: number) =>
    Math.abs(area / onMap - 1) > TRUE_TO_GROUND &&
    [-0.49, 0.49].every((side) => isOnEarth(x + side, y + side) && isOnEarth(x + side, y - side));
  if (!ys.some((y, row) => xs.some((x, at) => isDistorted(x, y, areas[row][at])))) return undefined;
  return { xs, ys, pointAt, areaAt, areas };
}

/** The node of a lattice before a cell, and the cell's share of the way to the next. */
export function between(nodes: number[], cell: number): [node: number, share: number] {
  const position = nodes[1] > 0 ? cell / nodes[1] : 0;
  const node = Math.min(Math.floor(position), nodes.length - 2);
  return [node, position - node];
}

function onEllipsoid([lon, lat]: MapPoint): Point {
  const sine = Math.sin(lat * RADIANS);
  const normal = WGS_84_KM / Math.sqrt(1 - WGS_84_E2 * sine ** 2);
  const radius = normal * Math.cos(lat * RADIANS);
  return [
    radius * Math.cos(lon * RADIANS),
    radius * Math.sin(lon * RADIANS),
    normal * (1 - WGS_84_E2) * sine,
  ];
}

/** Half the cross product of the diagonals, a to b and c to d. */
function patchArea(a: Point, b: Point, c: Point, d: Point): number {
  const [x, y, z] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  const [u, v, w] = [d[0] - c[0], d[1] - c[1], d[2] - c[2]];
  return Math.hypot(y * w - z * v, z * u - x * w, x * v - y * u) / 2;
}
