import {
  type ArrowBoard,
  type Basins,
  countOf,
  describePlace,
  formatCount,
  type Gauge,
  printable,
  quote,
} from "@korak/library";
import { printWarning } from "../terminal/messages.ts";
import { columns, decimal } from "../terminal/text.ts";

/** A raster seldom misses a well-placed gauge's area by more. */
const FAR_OFF = 0.25;
const MOST_NAMED = 10;

const nameOf = ({ name }: Gauge, order: number) =>
  name === null ? String(order) : `${order} ${printable(name)}`;
const km2 = (area: number) => `${area >= 1000 ? decimal(area, 0) : Number(area.toPrecision(4))} km²`;

function errorText(error: number): string {
  const percent = decimal(100 * Math.abs(error), 1);
  return `${percent === "0.0" ? "" : error < 0 ? "−" : "+"}${percent}%`;
}

function movedText({ moved }: Gauge, unit: Basins["unit"]): string {
  if (!moved) return "";
  return unit === "m" && moved >= 10
    ? `${decimal(moved, 0)} m`
    : `${Number(moved.toPrecision(2))} ${moved === 1 && unit !== "m" ? "cell" : unit}`;
}

/** A table that leaves out the columns in which no point has anything. */
export function describeGauges(
  board: ArrowBoard,
  points: Gauge[],
  unit: Basins["unit"],
  isSnapped: boolean,
): string {
  const titles = ["point", "upstream", "area", "in the table", "error", "moved", "downstream", "place"];
  const rows = points.map((point, order) => {
    const { cell, upstream, area, tableArea, error, downstream } = point;
    const isOnBoard = cell[0] >= 0 && cell[0] < board.width && cell[1] >= 0 && cell[1] < board.height;
    return [
      nameOf(point, order),
      upstream === null ? (isSnapped ? "no river" : "off the data") : countOf(upstream, "cell"),
      area === null ? "" : km2(area),
      tableArea === null ? "" : km2(tableArea),
      error === null ? "" : errorText(error),
      movedText(point, unit),
      downstream === null ? "" : nameOf(points[downstream], downstream),
      isOnBoard ? describePlace(board, cell) : "off the raster",
    ];
  });
  const isUsed = titles.map((_, column) => rows.some((row) => row[column]));
  const table = [titles, ...rows].map((row) => row.filter((_, column) => isUsed[column]));
  return `Upstream of each point\n${columns(table)}`;
}

/** Names the points whose figures should not be trusted. */
export function warnOfGauges(
  board: ArrowBoard,
  points: Gauge[],
  { snap, threshold }: { snap?: number; threshold?: string },
): void {
  const warn = (
    isMeant: (point: Gauge) => boolean,
    words: (names: string) => string,
    detail = (_: Gauge) => "",
  ) => {
    const meant = [...points.entries()].filter(([, point]) => isMeant(point));
    const names = meant
      .slice(0, MOST_NAMED)
      .map(
        ([order, point]) => `${point.name === null ? `point ${order}` : quote(point.name)}${detail(point)}`,
      );
    if (meant.length > MOST_NAMED) names.push(`${formatCount(meant.length - MOST_NAMED)} more`);
    if (meant.length > 0) printWarning(words(names.join(", ")));
  };
  const lacksArea = ({ tableArea }: Gauge) =>
    snap !== undefined && threshold === undefined && tableArea === null;
  warn(
    lacksArea,
    (names) => `there is no area to snap to for ${names}; give --threshold for the nearest stream`,
  );
  warn(
    (point) => snap !== undefined && point.upstream === null && !lacksArea(point),
    (names) => `no river was found within ${countOf(snap ?? 0, "cell")} of ${names}`,
  );
  warn(
    ({ error }) => error !== null && Math.abs(error) > FAR_OFF,
    (names) =>
      `the area is far from the table's at ${names}; ` +
      (snap === undefined
        ? "give --snap 3 to move the points onto the raster's rivers"
        : "check the places, or give a larger --snap"),
    ({ area, tableArea }) => ` (${km2(area ?? 0)} for ${km2(tableArea ?? 0)})`,
  );
  // The edge of a board of letters is where its world ends.
  warn(
    ({ touchesEdge }) => touchesEdge === true && board.encoding !== null,
    (names) => `the catchment touches the raster's edge, and may be cut off, at ${names}`,
  );
}
