// The area of each cell in km²: on the sphere for angles, on the map where that is true to the ground, or else on the ground.
import {
  type ArrowBoard,
  type CellAreas,
  type Georeference,
  InputError,
  type WeightReader,
} from "@korak/core-ts";
import { crsName } from "./crs.ts";
import { areaOnMap, between, type Ground, groundOf, projectionFor, RADIANS } from "./ground.ts";

/** The sphere that pyflwdir uses too. */
const SPHERE_KM = 6371;

/** `otherwise` is the advice for a board that has no place. */
export async function cellAreas(board: ArrowBoard, otherwise: string): Promise<CellAreas> {
  const { georeference: place, height } = board;
  if (!place) {
    throw new InputError(
      `areas need a raster that tells where it lies on the map, and this board does not; ${otherwise}`,
    );
  }
  const { crs } = place;
  const projection = await projectionFor(place);
  if (!projection) {
    const lack = crs ? `its own (${crsName(crs)}) is not one that Korak knows` : "it tells none";
    throw new InputError(
      `areas need the raster's coordinate system, and ${lack}; give { crs } as a code such as EPSG:32633, or as its unit: m, ft or degrees`,
    );
  }
  if (projection.isAngular) return onSphere(place, height, projection.unit);
  const ground = groundOf(place, board, projection);
  return ground ? onGround(ground) : areaOnMap(place, projection);
}

export async function areaWeights(board: ArrowBoard): Promise<WeightReader> {
  const areas = await cellAreas(board, "leave out { weights } to count cells");
  return typeof areas === "number" ? (_, into) => void into.fill(areas) : areas;
}

export function requireWithinPoles({ transform }: Georeference, height: number, degrees: number): void {
  const [top, down] = [transform[3] * degrees, transform[5] * degrees];
  if (Math.max(Math.abs(top + down / 2), Math.abs(top + (height - 0.5) * down)) > 90 + Math.abs(down) / 100)
    throw new InputError(
      "the raster is said to be in degrees, but it reaches past a pole; check its coordinate system",
    );
}

function onSphere(place: Georeference, height: number, degrees: number): WeightReader {
  const [, across, , top, yPerColumn, down] = place.transform.map((angle) => angle * degrees);
  if (yPerColumn !== 0)
    throw new InputError("areas in degrees need rows that run along parallels, but this raster is rotated");
  requireWithinPoles(place, height, degrees);
  const sineAt = (edge: number) => Math.sin(Math.max(-90, Math.min(90, top + edge * down)) * RADIANS);
  return ({ top, columns, rows }, into) => {
    for (let row = 0; row < rows; row++) {
      const area = SPHERE_KM ** 2 * Math.abs(across * RADIANS * (sineAt(top + row) - sineAt(top + row + 1)));
      into.fill(area, row * columns, (row + 1) * columns);
    }
  };
}

function onGround({ xs, ys, areas, areaAt }: Ground): WeightReader {
  return ({ left, top, columns, rows }, into) => {
    const [nodes, shares] = [new Int32Array(columns), new Float64Array(columns)];
    for (let x = 0; x < columns; x++) [nodes[x], shares[x]] = between(xs, left + x);
    for (let y = 0; y < rows; y++) {
      const [row, share] = between(ys, top + y);
      const line = areas[row].map((above, at) => above + share * (areas[row + 1][at] - above));
      for (let x = 0; x < columns; x++) {
        const area = line[nodes[x]] + shares[x] * (line[nodes[x] + 1] - line[nodes[x]]);
        into[y * columns + x] = area || areaAt(left + x, top + y) || 0;
      }
    }
  };
}
