// Points on the rivers, and what a hydrologist wants to know of each.

import { EAST, SOUTH, STEP_X } from "../compass.ts";
import type { Engine } from "../engine.ts";
import { InputError, quote } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import { withinProgress } from "../work.ts";
import type { ArrowBoard, Cell } from "./board.ts";
import { catchmentsOn } from "./catchments.ts";
import type { Plane } from "./folds.ts";
import { asCell, type CellOrIndex, itemsOf } from "./indices.ts";
import type { BasinRanking } from "./loops.ts";
import type { CellAreas, Lengths } from "./measures.ts";
import type { PlaneOptions } from "./plane.ts";
import { type Snapping, snapPoints } from "./snap.ts";

/** A point as a table gives it. Its cell may be off the board, or NaN where the map has no place for it. */
export interface NamedCell {
  cell: Cell;
  name?: string;
  /** A station's number, where the table has that beside its name. */
  id?: string;
  /** The area of its catchment in km², as the table states it. */
  area?: number;
}

/** All figures are null for a point that finds no cell with data. */
export interface Gauge {
  name: string | null;
  id?: string | undefined;
  /** Its cell before snapping. */
  given: Cell;
  /** Where it was measured. One that finds no cell stays at `given`. */
  cell: Cell;
  /** The index of `cell`, for a point that was given as an index. */
  index?: number;
  /** From `given` to `cell`, in the result's `unit`. */
  moved: number | null;
  upstream: number | null;
  /** In km²; null also where the coordinate system is not known. */
  area: number | null;
  tableArea: number | null;
  /** By what share `area` is above `tableArea`. */
  error: number | null;
  /** The next other point on its path, by its place in the list. */
  downstream: number | null;
  /** Whether its catchment reaches the board's edge, and so may be cut off. */
  touchesEdge: boolean | null;
}

export interface GaugeQuestion {
  points: NamedCell[];
  snapping: Snapping | undefined;
  areas: CellAreas | undefined;
  lengths: Lengths;
}

/** Checks what a caller gave as points. A bare cell must be on the board. */
export function pointsOf(board: ArrowBoard, at: ArrayLike<CellOrIndex | NamedCell>): NamedCell[] {
  const refusal = () =>
    new InputError(
      "{ at } must be a list of cells, such as [[2, 0], [5, 7]], of indices, or of points from readPoints()",
    );
  const items = itemsOf(board, "{ at }", at);
  if (!items) throw refusal();
  requireWhole("the number of points", at.length, 0, LIMITS.places);
  return Array.from(items, (item) => {
    const given = asCell(board, item);
    const point = (Array.isArray(given) ? { cell: given } : given) as NamedCell;
    if (!Array.isArray(point?.cell) || point.cell.length !== 2) throw refusal();
    const { cell, area } = point;
    const isPlace = cell.every(Number.isInteger) || cell.every(Number.isNaN);
    if (!(point === given ? isPlace : board.spans(...cell))) throw board.notACell(...cell);
    if (area !== undefined && !(Number.isFinite(area) && area > 0))
      throw new InputError(`a point's area must be a number of km² above 0, not ${quote(area)}`);
    return point;
  });
}

export async function gaugesOn(
  engine: Engine,
  board: ArrowBoard,
  { points, snapping, areas, lengths }: GaugeQuestion,
  options: PlaneOptions,
  ranked: BasinRanking,
): Promise<{ points: Gauge[]; plane?: Plane }> {
  const share = snapping ? 0.5 : 0;
  const found = snapping
    ? await snapPoints(engine, board, points, snapping, areas, withinProgress(options, 0, share))
    : points.map(({ cell }) => (board.spans(...cell) ? cell : undefined));
  const indices = found.map((cell) => (cell ? cell[1] * board.width + cell[0] : -1));
  const { catchments, ...kept } = await catchmentsOn(
    engine,
    board,
    indices,
    areas,
    withinProgress(options, share, 1),
    ranked,
  );
  const gauges = points.map(({ cell: given, name = null, id, area: tableArea = null }, point): Gauge => {
    const cell = found[point] ?? given;
    const { upstream = null, area = null, downstream = null, touchesEdge = null } = catchments[point] ?? {};
    const moved = upstream === null ? null : lengthBetween(board, lengths, cell, given);
    const error = area === null || tableArea === null ? null : area / tableArea - 1;
    return { name, id, given, cell, moved, upstream, area, tableArea, error, downstream, touchesEdge };
  });
  return { points: gauges, ...kept };
}

const steps = /* @__PURE__ */ new Float64Array(STEP_X.length);

/** In a straight line, for cells that are near each other. */
function lengthBetween(board: ArrowBoard, { cost }: Lengths, [x, y]: Cell, [toX, toY]: Cell): number {
  const apart = (by: number, side: number, wraps: boolean) =>
    wraps ? Math.min(by, Math.abs(side - by)) : by;
  const across = apart(Math.abs(toX - x), board.width, board.wrapsX);
  const down = apart(Math.abs(toY - y), board.height, board.wrapsY);
  if (typeof cost === "number") return cost * Math.hypot(across, down);
  cost.at(x, y, steps);
  return Math.hypot(across * steps[EAST], down * steps[SOUTH]);
}
