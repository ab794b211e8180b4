import {
  type ArrowBoard,
  type CellOrIndex,
  type Gauge,
  type GaugeQuestion,
  InputError,
  lengthsInCells,
  mapPointOf,
  type NamedCell,
  pointsOf,
  requireArrowBoard,
  requireWhole,
} from "@korak/core-ts";
import { areasOn, lengthsOn, type ThresholdOption, thresholdOn } from "./measures.ts";

export interface GaugeOptions extends ThresholdOption {
  /** Points, such as gauges. The plane then tells the first of them on each cell's path: from 0, or else −1. */
  at?: ArrayLike<CellOrIndex | NamedCell> | undefined;
  /**
   * Moves each point by at most so many rows and columns: to the cell whose upstream area is nearest to its `area`,
   * or if it has none to the nearest stream cell, which needs `threshold`.
   */
  snap?: number | undefined;
}

/** @internal Undefined where there are no points. */
export async function gaugeQuestion(
  board: ArrowBoard,
  options: GaugeOptions,
): Promise<GaugeQuestion | undefined> {
  const { at, snap, threshold } = options;
  if (snap === undefined && threshold !== undefined)
    throw new InputError("{ threshold } tells the streams that { snap } moves points to; give that too");
  if (at === undefined && snap !== undefined)
    throw new InputError("{ snap } moves the points of { at }; give those too");
  if (at === undefined) return undefined;
  const points = pointsOf(board, at);
  const areas = (): ReturnType<typeof areasOn> =>
    areasOn(board, "leave out the points' areas, and give { threshold }");
  const areasIfKnown = async () => (board.georeference?.crs ? areas().catch(unlessInputError) : undefined);
  if (snap === undefined) {
    const lengths = (await lengthsOn(board).catch(unlessInputError)) ?? lengthsInCells(board);
    return { points, snapping: undefined, areas: await areasIfKnown(), lengths };
  }
  const radius = requireWhole("{ snap }", snap, 0);
  const hasAreas = points.some(({ area }) => area !== undefined);
  if (!hasAreas && threshold === undefined && points.length > 0) {
    throw new InputError(
      "{ snap } needs to know the river: give the points a column of areas in km², or give { threshold } for the nearest stream",
    );
  }
  return {
    points,
    snapping: { radius, threshold: threshold === undefined ? undefined : await thresholdOn(board, options) },
    areas: await (hasAreas ? areas() : areasIfKnown()),
    lengths: await lengthsOn(board),
  };
}

const COLUMNS =
  "point,name,id,row,col,map_x,map_y,moved,upstream,area_km2,table_area_km2,error,downstream,touches_edge";

/** The `points` of `findBasins` as CSV. */
export function encodeGauges(board: ArrowBoard, points: readonly Gauge[]): string {
  requireArrowBoard(board);
  if (!Array.isArray(points) || !points.every((point) => Array.isArray(point?.cell)))
    throw new InputError("the points must be those of findBasins(board, { at })");
  const { georeference } = board;
  const rows = points.map((point: Gauge, order) => {
    const [x, y] = point.upstream === null ? [] : point.cell;
    const [mapX, mapY] = georeference && point.upstream !== null ? mapPointOf(georeference, point.cell) : [];
    const { moved, upstream, area, tableArea, error, downstream, touchesEdge } = point;
    const figures = [y, x, mapX, mapY, moved, upstream, area, tableArea, error, downstream].map(csvNumber);
    return [order, csvText(point.name), csvText(point.id), ...figures, touchesEdge ?? ""].join(",");
  });
  return `${[COLUMNS, ...rows].join("\n")}\n`;
}

/** Twelve digits hold every count and place, and drop the noise of rounding. */
const csvNumber = (value: number | null | undefined) =>
  value == null ? "" : Number.isInteger(value) ? value : Number(Number(value).toPrecision(12));

/** A spreadsheet would run text that begins like a formula, so that gets an apostrophe. */
function csvText(given: string | null | undefined): string {
  const text = String(given ?? "").replace(/^[=+\-@\t\r]/, "'$&");
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function unlessInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
