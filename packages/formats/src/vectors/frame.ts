// Where a board's cells lie in a vector file: in longitude and latitude, wherever those can be known.
import { type ArrowBoard, type Corner, InputError, type MapPoint, mapPointOf } from "@korak/core-ts";
import { crsName, localPrj, spansGlobe } from "../places/crs.ts";
import type { Layer } from "./layer.ts";

export interface Frame {
  system: Layer["system"];
  /** A point of the board, counted in cells from its top left corner. It need not be whole. */
  place(point: Readonly<Corner>): MapPoint;
  /** Whether straight lines of the board are bent. */
  isCurved: boolean;
  /** Whether the east edge reaches round to the west one. */
  isGlobal?: boolean;
  /** Drops the digits that are far finer than a cell. */
  round(value: number): number;
}

const WGS_84 = 4326;
const METRES_IN_DEGREE = 111_320;
const DIGITS_WITHIN_CELL = 4;

function rounding(side: number): Frame["round"] {
  const scale = 10 ** Math.min(Math.max(Math.ceil(DIGITS_WITHIN_CELL - Math.log10(side)), 6), 12);
  return (value) => Math.round(value * scale) / scale;
}

export async function frameOf(board: ArrowBoard, onWarning?: (message: string) => void): Promise<Frame> {
  const { georeference } = board;
  if (!georeference) {
    onWarning?.(
      "the board does not tell where it lies on the map, so the file's x and y count its columns and rows",
    );
    const system = localPrj(1).replaceAll("unknown", "cells");
    return { system, place: ([x, y]) => [x, y], isCurved: false, round: rounding(1) };
  }
  const { crs, transform } = georeference;
  const onMap = ([x, y]: Readonly<Corner>) => mapPointOf(georeference, [x - 0.5, y - 0.5]);
  const side = Math.min(Math.hypot(transform[1], transform[4]), Math.hypot(transform[2], transform[5]));
  const straight = { system: undefined, place: onMap, isCurved: false, round: rounding(side) };
  if (crs?.epsg === WGS_84 && crs.isInDegrees) return onEarth(board, straight);

  const { prjOf, projectionOf } = await import("../places/projection.ts");
  const projection = crs && (await projectionOf(crs, board));
  const own = crs && (crs.prj?.includes("[") ? crs.prj : (crs.epsg ?? (await prjOf(crs))));
  if (!projection && (!own || !/^\d|\[/.test(String(own)))) {
    const lack = crs ? `its own (${crsName(crs)}) is not one that Korak knows` : "it tells none";
    throw new InputError(
      `longitudes and latitudes need the raster's coordinate system, and ${lack}; give { crs } as a code such as EPSG:32633, or as its unit to keep the raster's own coordinates: m, ft or degrees`,
    );
  }
  if (!projection?.toLonLat || projection.doubt) {
    const reason =
      projection?.doubt ?? `Korak cannot place the raster's coordinate system (${crsName(crs)}) on the Earth`;
    onWarning?.(`${reason}, so the file has the raster's own coordinates and names their system`);
    const isText = typeof own === "string" && own.includes("[");
    return { ...straight, system: isText || typeof own === "number" ? own : localPrj(projection?.unit ?? 1) };
  }
  const { toLonLat, isAngular, unit } = projection;
  // proj4 refuses a latitude past a pole, which the outer edge of a row that is centred there has.
  const limit = isAngular ? 90 / unit : Infinity;
  return onEarth(board, {
    system: undefined,
    place(point) {
      const [x, y] = onMap(point);
      return toLonLat([x, Math.max(-limit, Math.min(limit, y))]);
    },
    isCurved: true,
    round: rounding((side * unit) / (isAngular ? 1 : METRES_IN_DEGREE)),
  });
}

async function onEarth({ georeference, width, height }: ArrowBoard, frame: Frame): Promise<Frame> {
  const isPastPole = (y: number) =>
    georeference && Math.abs(mapPointOf(georeference, [width / 2, y])[1]) > 90.01;
  if (georeference?.crs?.isInDegrees && (isPastPole(0) || isPastPole(height - 1)))
    throw new InputError(
      "the raster is said to be in degrees, but it reaches past a pole; check its coordinate system",
    );
  const overlaps = georeference?.crs?.isInDegrees && Math.abs(width * georeference.transform[1]) > 360;
  return {
    ...frame,
    isGlobal: overlaps || (await spansGlobe(georeference, width)),
    place(point) {
      const [lon, lat] = frame.place(point);
      if (Number.isFinite(lon + lat)) return [lon, Math.max(-90, Math.min(90, lat))];
      throw new InputError(
        `column ${Math.floor(point[0])}, row ${Math.floor(point[1])} is off the Earth in the raster's projection; check its coordinate system, or write a .tif`,
      );
    },
  };
}
