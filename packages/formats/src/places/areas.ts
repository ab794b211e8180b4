// The area of each cell in km²: on the sphere for angles, on the map where that is true to the ground, or else on the ground.
import {
  type ArrowBoard,
  type Georeference,
  InputError,
  type MapPoint,
  mapPointOf,
  signedCellArea,
  type WeightReader,
} from "@korak/core-ts";
import { crsName } from "./crs.ts";
import type { Projection } from "./projection.ts";

/** The sphere that pyflwdir uses too. */
const SPHERE_KM = 6371;
const [WGS_84_KM, WGS_84_E2] = [6378.137, 0.00669437999014];
const RADIANS = Math.PI / 180;
const TRUE_TO_GROUND = 0.01;
/** A projection's scale is worked out this far apart. Straight lines between miss it by less than 0.1%. */
const LATTICE_KM = 200;
/** Enough for a cell as large as the Earth, and a bound on the work if a file claims a larger map. */
const MOST_STEPS = 256;

export async function areaWeights({ georeference: place, width, height }: ArrowBoard): Promise<WeightReader> {
  if (!place) {
    throw new InputError(
      "areas need a raster that tells where it lies on the map, and this board does not; leave out { weights } to count cells",
    );
  }
  const { crs } = place;
  const projection: Projection | undefined = crs?.isInDegrees
    ? { isAngular: true, unit: 1 }
    : crs && (await (await import("./projection.ts")).projectionOf(crs));
  if (!projection) {
    const lack = crs ? `its own (${crsName(crs)}) is not one that Korak knows` : "it tells none";
    throw new InputError(
      `areas need the raster's coordinate system, and ${lack}; give { crs } as a code such as EPSG:32633, or as its unit: m, ft or degrees`,
    );
  }
  if (projection.isAngular) return onSphere(place, height, projection.unit);
  const onMap = Math.abs(signedCellArea(place.transform)) * (projection.unit / 1000) ** 2;
  return onGround(place, width, height, projection, onMap) ?? ((_, into) => void into.fill(onMap));
}

function onSphere({ transform }: Georeference, height: number, degrees: number): WeightReader {
  const [, across, , top, yPerColumn, down] = transform.map((angle) => angle * degrees);
  if (yPerColumn !== 0)
    throw new InputError("areas in degrees need rows that run along parallels, but this raster is rotated");
  if (Math.max(Math.abs(top + down / 2), Math.abs(top + (height - 0.5) * down)) > 90 + Math.abs(down) / 100)
    throw new InputError(
      "the raster is said to be in degrees, but it reaches past a pole; check its coordinate system",
    );
  const sineAt = (edge: number) => Math.sin(Math.max(-90, Math.min(90, top + edge * down)) * RADIANS);
  return ({ top, columns, rows }, into) => {
    for (let row = 0; row < rows; row++) {
      const area = SPHERE_KM ** 2 * Math.abs(across * RADIANS * (sineAt(top + row) - sineAt(top + row + 1)));
      into.fill(area, row * columns, (row + 1) * columns);
    }
  };
}

/** Undefined where the map's own areas will do. */
function onGround(
  place: Georeference,
  width: number,
  height: number,
  { toLonLat, fromLonLat }: Projection,
  onMap: number,
): WeightReader | undefined {
  if (!toLonLat || !fromLonLat) return undefined;
  const sideKm = Math.sqrt(onMap);
  const parts = Math.min(Math.ceil(sideKm / LATTICE_KM), MOST_STEPS);
  const areaAt = (x: number, y: number) => {
    const corner = (across: number, down: number) =>
      onEllipsoid(toLonLat(mapPointOf(place, [x - 0.5 + across / parts, y - 0.5 + down / parts])));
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
  const lattice = ys.map((y) => xs.map((x) => areaAt(x, y)));
  const isDistorted = (x: number, y: number, area: number) =>
    Math.abs(area / onMap - 1) > TRUE_TO_GROUND &&
    [-0.49, 0.49].every((side) => isOnEarth(x + side, y + side) && isOnEarth(x + side, y - side));
  if (!ys.some((y, row) => xs.some((x, at) => isDistorted(x, y, lattice[row][at])))) return undefined;

  const between = (nodes: number[], cell: number) => {
    const position = nodes[1] > 0 ? cell / nodes[1] : 0;
    const node = Math.min(Math.floor(position), nodes.length - 2);
    return [node, position - node];
  };
  return ({ left, top, columns, rows }, into) => {
    const [nodes, shares] = [new Int32Array(columns), new Float64Array(columns)];
    for (let x = 0; x < columns; x++) [nodes[x], shares[x]] = between(xs, left + x);
    for (let y = 0; y < rows; y++) {
      const [row, share] = between(ys, top + y);
      const line = lattice[row].map((above, at) => above + share * (lattice[row + 1][at] - above));
      for (let x = 0; x < columns; x++) {
        const area = line[nodes[x]] + shares[x] * (line[nodes[x] + 1] - line[nodes[x]]);
        into[y * columns + x] = area || areaAt(left + x, top + y) || 0;
      }
    }
  };
}

type Point = [x: number, y: number, z: number];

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
