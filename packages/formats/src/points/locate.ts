// Whether points are cells or map coordinates. The header tells, or the user, or that only one of them fits.
import {
  type ArrowBoard,
  type Cell,
  cellAtMapPoint,
  describePlace,
  formatCount,
  type MapPoint,
  quote,
} from "@korak/core-ts";
import type { SourceText } from "../input/source-text.ts";
import { warn } from "../input/text.ts";
import type { PointOptions } from "./read.ts";
import type { Axes, ColumnPair, Header, Point } from "./table.ts";

type Source = SourceText<PointOptions>;

/** Why such columns cannot be used on this board, if they cannot. */
function obstacleTo(
  axes: Axes,
  { georeference }: ArrowBoard,
  { coordinates }: PointOptions,
): string | undefined {
  const isMap = axes === "either" ? coordinates === "map" || coordinates === "lonlat" : axes !== "cells";
  if (coordinates !== undefined && isMap === (coordinates === "cells"))
    return `these columns are ${isMap ? "map coordinates" : "cells"}; leave out { coordinates }`;
  if (!isMap) return undefined;
  if (!georeference) return "the board does not tell where it lies on the map; give the points as row,col";
  if (axes === "projected" && georeference.crs?.isInDegrees)
    return "the points are projected and the raster is in degrees; give them as lon,lat";
  return undefined;
}

/** From longitude and latitude to the raster's own coordinates. */
async function fromLonLat(source: Source, board: ArrowBoard, offset: number) {
  const { georeference, width } = board;
  const { crs, transform = [0, 0] } = georeference ?? {};
  const mayBeDegrees = [0, width].every((x) => Math.abs(transform[0] + x * transform[1]) <= 361);
  if (crs ? crs.isInDegrees : mayBeDegrees) return undefined;
  const projection = crs && (await (await import("../places/projection.ts")).projectionOf(crs, board));
  if (projection?.doubt && !projection.isAngular) {
    throw source.error(
      `${projection.doubt}; convert the points with gdaltransform, and give them as easting,northing`,
      offset,
    );
  }
  if (projection?.fromLonLat) return projection.fromLonLat;
  throw source.error(
    "the points are in degrees, and the raster does not tell its projection; give { crs } as a code such as EPSG:32633",
    offset,
  );
}

export function chooseColumns(
  source: Source,
  board: ArrowBoard,
  { pairs, names, offset }: Header,
): ColumnPair {
  // The raster's own coordinates are the more exact.
  const rank = ({ axes }: ColumnPair) => Number(axes === "degrees" && !board.georeference?.crs?.isInDegrees);
  const [chosen, ...others] = pairs
    .filter(({ axes }) => !obstacleTo(axes, board, source.options))
    .sort((a, b) => rank(a) - rank(b));
  if (!chosen) throw source.error(String(obstacleTo(pairs[0].axes, board, source.options)), offset);
  const named = ({ x, y }: ColumnPair) => `${quote(names[x])} and ${quote(names[y])}`;
  if (others.length > 0)
    source.warn(`the columns ${named(chosen)} were read, and not ${others.map(named).join(", or ")}`, offset);
  return chosen;
}

export async function cellsOf(
  source: Source,
  board: ArrowBoard,
  points: Point[],
  axes: Axes,
): Promise<Cell[]> {
  const { options } = source;
  const { georeference, width, height } = board;
  const obstacle = obstacleTo(axes, board, options);
  if (obstacle) throw source.error(obstacle, points[0].offset);
  const told = axes === "either" ? options.coordinates : axes === "cells" ? "cells" : "map";
  const strayIn = (cells: Cell[]) => cells.findIndex((cell) => !board.spans(...cell));
  const asCells = points.map(({ x, y }): Cell => [x, y]);
  const refusal = (at: number, reason: string) =>
    source.error(`x ${points[at].x}, y ${points[at].y} ${reason}`, points[at].offset);
  const cellRange = `columns are whole numbers from 0 to ${width - 1}, and rows from 0 to ${height - 1}`;
  const strayCell = strayIn(asCells);
  if (!georeference || told === "cells") {
    if (strayCell < 0) return asCells;
    throw refusal(strayCell, `is not a cell of the board: ${cellRange}`);
  }

  const isLonLat = axes === "degrees" || told === "lonlat";
  const project = isLonLat ? await fromLonLat(source, board, points[0].offset) : undefined;
  const cellAt = (point: MapPoint) => cellAtMapPoint(georeference, project?.(point) ?? point);
  const onMap = points.map(({ x, y }) => cellAt([x, y]));
  const strayPoint = strayIn(onMap);
  const mayBeCells = told === undefined && strayCell < 0;
  if (strayPoint < 0 && mayBeCells) {
    throw refusal(
      0,
      'may be a column and a row, or map coordinates; give { coordinates: "cells" } or { coordinates: "map" }',
    );
  }
  if (strayPoint < 0 || mayBeCells) {
    const reading = mayBeCells ? "column and row" : "map coordinates";
    if (told === undefined)
      warn(options, `x and y were read as ${reading}, since only so do all points lie on the board`);
    return mayBeCells ? asCells : onMap;
  }
  const fitsSwapped = points.every(({ x, y }) => board.spans(...cellAt([y, x])));
  // An agency's table covers more than one raster. So some points may be off it, where it is clear how to read them.
  const isClear = told !== undefined || !asCells.some((cell) => board.spans(...cell));
  const strays = onMap.filter((cell) => !board.spans(...cell)).length;
  if (isClear && !fitsSwapped && strays < points.length) {
    const { x, y, offset } = points[strayPoint];
    source.warn(
      `the raster holds only ${formatCount(points.length - strays)} of the ${formatCount(points.length)} points; x ${x}, y ${y} is the first that is off it`,
      offset,
    );
    return onMap.map((cell) => (cell.every(Number.isFinite) ? cell : [Number.NaN, Number.NaN]));
  }
  const mayBeLonLat =
    !georeference.crs?.isInDegrees && points.every(({ x, y }) => Math.abs(x) <= 360 && Math.abs(y) <= 90);
  // The later stray is the more likely slip, since the points before it fit.
  throw refusal(
    told === undefined ? Math.max(strayCell, strayPoint) : strayPoint,
    `is off the raster, which runs from ${describePlace(board, [0, 0])} to ${describePlace(board, [width - 1, height - 1])}` +
      (fitsSwapped ? "; the points fit with x and y swapped, so name their columns, as in lat,lon" : "") +
      (!isLonLat && mayBeLonLat ? '; give { coordinates: "lonlat" } if they are longitude and latitude' : ""),
  );
}
