// Gauges seldom lie on the raster's own river. This moves each to the best cell nearby.
import type { Engine } from "../engine.ts";
import { formatCount, LimitError } from "../errors.ts";
import { Pauses, withinProgress } from "../work.ts";
import type { ArrowBoard, Cell } from "./board.ts";
import type { Plane } from "./folds.ts";
import type { ArrowOptions } from "./loops.ts";
import { type CellAreas, ROUNDING } from "./measures.ts";
import { leastOf, type Threshold, upstreamMeasure } from "./streams.ts";
import { type Block, indexIn, overlap, type Window } from "./window.ts";

export interface Snapping {
  /** The most rows, and the most columns, that a point may move. */
  radius: number;
  /** For the points that have no area. */
  threshold?: Threshold | undefined;
}

/** The cells that all points together may look at. It is about a minute's work. */
const MOST_CANDIDATES = 1e10;

/** One point's search, with the best cell so far. */
interface Search {
  given: Readonly<Cell>;
  /** The upstream value to come nearest to, in the fold's units; or undefined for any stream cell. */
  wanted: number | undefined;
  misfit: number;
  distance: number;
  cell: number;
}

/**
 * For each point the cell whose upstream area is nearest to its own, or if it has none the nearest stream cell.
 * Ties go to the nearest cell, and then by reading order.
 */
export async function snapPoints(
  engine: Engine,
  board: ArrowBoard,
  points: readonly { cell: Readonly<Cell>; area?: number | undefined }[],
  { radius, threshold }: Snapping,
  areas: CellAreas | undefined,
  options: ArrowOptions,
): Promise<(Cell | undefined)[]> {
  requireFewCandidates(board, points.length, radius);
  const least = threshold ? leastOf(threshold) : 0;
  // One fold serves all points, unless some need counts and others unequal areas.
  const byMeasure = new Map<CellAreas, Search[]>();
  const searches = points.map(({ cell: given, area }) => {
    if (area === undefined && !threshold) return undefined;
    const own = (area === undefined ? threshold?.areas : areas) ?? 1;
    const wanted = area && area / (typeof own === "number" ? own : 1);
    const search: Search = { given, wanted, misfit: Infinity, distance: Infinity, cell: -1 };
    const measure = typeof own === "number" ? 1 : own;
    if (!byMeasure.get(measure)?.push(search)) byMeasure.set(measure, [search]);
    return search;
  });
  for (const [order, [measure, group]] of [...byMeasure].entries()) {
    const share = withinProgress(options, order / byMeasure.size, (order + 1) / byMeasure.size);
    const blocks = engine.arrows.fold(board, upstreamMeasure(measure).fold, { delivery: "bands" }, share);
    await searchBlocks(board, group, { radius, least }, blocks, options);
  }
  return searches.map((it) => (it && it.cell >= 0 ? board.cellAt(it.cell) : undefined));
}

function requireFewCandidates({ width, height }: ArrowBoard, points: number, radius: number): void {
  const side = 2 * radius + 1;
  if (points * Math.min(side, width) * Math.min(side, height) <= MOST_CANDIDATES) return;
  const most = Math.floor((Math.sqrt(MOST_CANDIDATES / points) - 1) / 2);
  throw new LimitError(
    `the cells around the points are past the limit of ${formatCount(MOST_CANDIDATES)}; give { snap: ${most} } or less`,
  );
}

/** A point's place, and where opposite edges are joined, its places beyond them. */
function imagesOf({ width, height, wrapsX, wrapsY }: ArrowBoard, [x, y]: Readonly<Cell>): Cell[] {
  if (!wrapsX && !wrapsY) return [[x, y]];
  const along = (at: number, side: number, wraps: boolean) => (wraps ? [at - side, at, at + side] : [at]);
  return along(x, width, wrapsX).flatMap((column) =>
    along(y, height, wrapsY).map((row): Cell => [column, row]),
  );
}

async function searchBlocks(
  board: ArrowBoard,
  searches: Search[],
  { radius, least }: { radius: number; least: number },
  blocks: AsyncIterable<Block<Plane>>,
  options: ArrowOptions,
): Promise<void> {
  const side = 2 * radius + 1;
  const squares = searches
    .flatMap((search) => imagesOf(board, search.given).map(([x, y]) => ({ search, x, y })))
    .filter(({ x }) => x + radius >= 0 && x - radius < board.width)
    .sort((a, b) => a.y - b.y);
  const pauses = new Pauses({ signal: options.signal });
  // Blocks come from the top down, so the squares above a block are done with.
  let first = 0;
  for await (const block of blocks) {
    const { top, rows } = block.window;
    while (first < squares.length && squares[first].y + radius < top) first++;
    for (let at = first; at < squares.length && squares[at].y - radius < top + rows; at++) {
      const { x, y } = squares[at];
      const part = overlap(block.window, { left: x - radius, top: y - radius, columns: side, rows: side });
      if (part.columns > 0) searchPart(board, squares[at], least, part, block);
      if (pauses.isDue) await pauses.take(0);
    }
  }
}

function searchPart(
  { width }: ArrowBoard,
  { search: best, x: fromX, y: fromY }: { search: Search; x: number; y: number },
  least: number,
  { left, top, columns, rows }: Window,
  { window, values }: Block<Plane>,
): void {
  const { wanted } = best;
  const tolerance = (wanted ?? 0) * ROUNDING;
  for (let y = top; y < top + rows; y++) {
    for (let x = left; x < left + columns; x++) {
      const upstream = values[indexIn(window, x, y)];
      // Only a cell with no data has nothing upstream.
      if (wanted === undefined ? upstream < least : upstream === 0) continue;
      const misfit = wanted === undefined ? 0 : Math.abs(upstream - wanted);
      if (misfit > best.misfit + tolerance) continue;
      const distance = (x - fromX) ** 2 + (y - fromY) ** 2;
      const cell = y * width + x;
      const isTie = misfit >= best.misfit - tolerance;
      if (isTie && (distance - best.distance || cell - best.cell) >= 0) continue;
      best.misfit = misfit;
      best.distance = distance;
      best.cell = cell;
    }
  }
}
