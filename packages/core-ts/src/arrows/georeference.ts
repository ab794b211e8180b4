import type { ArrowBoard, Cell } from "./board.ts";

/** A place on the map: easting and northing, or longitude and latitude. */
export type MapPoint = [x: number, y: number];

/** From cells to the map, in GDAL's order. (x, y) is the outer corner of the first cell. */
export type MapTransform = [
  x: number,
  xPerColumn: number,
  xPerRow: number,
  y: number,
  yPerColumn: number,
  yPerRow: number,
];

/** A coordinate system, as far as its file describes it. Each member is one way to tell it. */
export interface Crs {
  epsg?: number | undefined;
  /** The text of a .prj file. */
  prj?: string | undefined;
  /** @internal A GeoTIFF's keys, by their numbers. */
  geoKeys?: Record<number, number | number[]> | undefined;
  /** Whether the file itself says that x and y are longitude and latitude in degrees. */
  isInDegrees?: boolean | undefined;
}

/** Where a raster lies on the map. */
export interface Georeference {
  transform: MapTransform;
  crs?: Crs | undefined;
  /** @internal A GeoTIFF's own tags by their numbers, to be written back unchanged. */
  tiffTags?: Record<number, number[]> | undefined;
}

/** The centre of a cell. */
export function mapPointOf({ transform }: Georeference, [column, row]: Readonly<Cell>): MapPoint {
  const [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow] = transform;
  const [across, down] = [column + 0.5, row + 0.5];
  return [x + across * xPerColumn + down * xPerRow, y + across * yPerColumn + down * yPerRow];
}

/** The cell that holds a point. It may be off the raster. Longitudes count modulo 360. */
export function cellAtMapPoint({ transform, crs }: Georeference, point: MapPoint): Cell {
  const [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow] = transform;
  const turn = 360 * Math.sign(xPerColumn);
  const turns = crs?.isInDegrees && xPerRow === 0 ? Math.floor((point[0] - x) / turn) : 0;
  const [east, north] = [point[0] - x - turns * turn, point[1] - y];
  const area = signedCellArea(transform);
  // Adding 0 turns -0 into 0.
  return [
    Math.floor((east * yPerRow - north * xPerRow) / area) + 0,
    Math.floor((north * xPerColumn - east * yPerColumn) / area) + 0,
  ];
}

/** In square map units. */
export function signedCellArea([, xPerColumn, xPerRow, , yPerColumn, yPerRow]: MapTransform): number {
  return xPerColumn * yPerRow - xPerRow * yPerColumn;
}

/** A cell for people: `(57, 21)`, or on a georeferenced raster `row 21, column 57 (lon 4.0458, lat 51.8292)`. */
export function describePlace(
  { georeference }: Pick<ArrowBoard, "georeference">,
  cell: Readonly<Cell> | number,
): string {
  if (typeof cell === "number") return `index ${cell}`;
  const [x, y] = cell;
  if (!georeference) return `(${x}, ${y})`;
  const { transform, crs } = georeference;
  const side = Math.min(Math.hypot(transform[1], transform[4]), Math.hypot(transform[2], transform[5]));
  // A tenth of a cell or finer, so that the point as shown is still in the cell.
  const digits = Math.min(Math.max(Math.ceil(1 - Math.log10(side)), 0), 20);
  const [east, north] = mapPointOf(georeference, [x, y]).map((value) => Number(value.toFixed(digits)));
  return `row ${y}, column ${x} (${crs?.isInDegrees ? `lon ${east}, lat ${north}` : `x ${east}, y ${north}`})`;
}
