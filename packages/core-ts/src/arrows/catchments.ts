// The catchments of some cells. One fold labels each cell with the first of them on its path. What has one label is
// measured from its blocks, and those parts then add up along the few cells alone.
import { EAST, WEST } from "../compass.ts";
import { NO_DATA, OFF_BOARD, PIT } from "../constants.ts";
import type { Engine } from "../engine.ts";
import { ArrowBoard, packMove } from "./board.ts";
import { type CellList, forEachWithin, movesAt, seek, stopsAt } from "./cell-list.ts";
import { firstStop, type Plane, upstreamSum } from "./folds.ts";
import type { BasinRanking } from "./loops.ts";
import type { CellAreas } from "./measures.ts";
import { roomForMoves } from "./moves.ts";
import { deliverBlocks, type PlaneOptions } from "./plane.ts";
import { referenceArrowLoops } from "./reference.ts";
import { type Block, indexIn } from "./window.ts";

export interface Catchment {
  upstream: number;
  area: number | null;
  downstream: number | null;
  touchesEdge: boolean;
}

/** For each label, of the cells that have it. */
interface Parts {
  counts: Float64Array;
  areas: Float64Array;
  onEdge: Float64Array;
}

/** `points` are indices of cells, or −1. One that has no data has no catchment. */
export async function catchmentsOn(
  engine: Engine,
  board: ArrowBoard,
  points: readonly number[],
  areas: CellAreas | undefined,
  options: PlaneOptions,
  ranked: BasinRanking,
): Promise<{ catchments: (Catchment | undefined)[]; plane?: Plane }> {
  const cells = listOf(points);
  const places = points.map((cell) => (cell < 0 ? -1 : seek(cells, cell)));
  // Of several points on one cell, the first gives the label.
  const labels = new Int32Array(cells.length);
  for (let point = points.length - 1; point >= 0; point--)
    if (places[point] >= 0) labels[places[point]] = point;
  const moves = await movesAt(board, cells, { ...options, onProgress: undefined });
  const targets = Array.from(cells, (cell, place) => board.targetOf(cell, moves[place]));
  const below = listOf(targets);
  const margin = await marginOf(board, options.signal);
  const labelsBelow = new Int32Array(below.length);

  const [counts, sums, onEdge] = [0, 1, 2].map(() => new Float64Array(points.length));
  const parts = { counts, areas: sums, onEdge };
  async function* measured() {
    const fold = firstStop(stopsAt(board, cells, (place) => labels[place]));
    let weights = new Float64Array(0);
    for await (const block of engine.arrows.fold(board, fold, { ...ranked, delivery: "bands" }, options)) {
      const { window, values } = block;
      if (typeof areas === "function") {
        if (weights.length < values.length) weights = new Float64Array(values.length);
        await areas(window, weights.subarray(0, values.length));
        addWeights(values, weights, parts);
      }
      countRuns(values, parts);
      markEdges(board, margin, block, parts);
      forEachWithin(board, below, window, (x, y, place) => {
        labelsBelow[place] = values[indexIn(window, x, y)];
      });
      yield block;
    }
  }
  const kept = await deliverBlocks(board, measured(), options);

  const next = new Int32Array(points.length).fill(OFF_BOARD);
  for (const [place, target] of targets.entries()) {
    const label = target < 0 ? OFF_BOARD : labelsBelow[seek(below, target)];
    // A point that is alone on its cycle has no other below it.
    if (label !== labels[place]) next[labels[place]] = label;
  }
  const [upstream, area, edge] = await sumsAlong(next, [counts, sums, onEdge]);
  const catchments = places.map((place) => {
    if (place < 0 || moves[place] === NO_DATA) return undefined;
    const label = labels[place];
    return {
      upstream: upstream[label],
      area: areas === undefined ? null : typeof areas === "number" ? areas * upstream[label] : area[label],
      downstream: next[label] < 0 ? null : next[label],
      touchesEdge: edge[label] > 0,
    };
  });
  return { catchments, ...kept };
}

function listOf(cells: readonly number[]): CellList {
  return Float64Array.from(new Set(cells.filter((cell) => cell >= 0))).sort();
}

/** Neighbours mostly have one label, and comparing is faster than counting in memory. */
function countRuns(labels: Plane, { counts }: Parts): void {
  for (let at = 0; at < labels.length; ) {
    const from = at;
    const label = labels[at++];
    while (at < labels.length && labels[at] === label) at++;
    if (label >= 0) counts[label] += at - from;
  }
}

function addWeights(labels: Plane, weights: Float64Array, { areas }: Parts): void {
  for (let at = 0; at < labels.length; ) {
    const label = labels[at];
    let sum = 0;
    while (at < labels.length && labels[at] === label) sum += weights[at++];
    if (label >= 0) areas[label] += sum;
  }
}

/** TauDEM and others give the outermost cells no direction. The edge is then 1 cell further in. */
async function marginOf(board: ArrowBoard, signal: AbortSignal | undefined): Promise<number> {
  if (!board.traits.hasGaps || board.height < 3) return 0;
  const moves = roomForMoves(board, board.width);
  for (const top of [0, board.height - 1]) {
    await board.readMoves({ left: 0, top, columns: board.width, rows: 1 }, moves, signal);
    if (moves.some((move) => (move | 0) !== NO_DATA)) return 0;
  }
  return 1;
}

/** Edges that are joined are none, and a successor array has none. */
function markEdges(
  board: ArrowBoard,
  margin: number,
  { window, values }: Block<Plane>,
  { onEdge }: Parts,
): void {
  if (board.encoding === "successors") return;
  const { left, top, columns, rows } = window;
  const mark = (x: number, y: number) => {
    const label = values[indexIn(window, x, y)];
    if (label >= 0) onEdge[label] = 1;
  };
  for (const y of board.wrapsY ? [] : [margin, board.height - 1 - margin])
    if (y >= top && y < top + rows) for (let x = left; x < left + columns; x++) mark(x, y);
  for (const x of board.wrapsX ? [] : [margin, board.width - 1 - margin])
    if (x >= left && x < left + columns) for (let y = top; y < top + rows; y++) mark(x, y);
}

/** The upstream sums of several lists of weights, on a successor array. */
async function sumsAlong(next: Int32Array, lists: Float64Array[]): Promise<Plane[]> {
  if (next.length === 0) return lists;
  const moves = Uint32Array.from(next, (to, from) =>
    to < 0 ? PIT : packMove(to > from ? EAST : WEST, Math.abs(to - from)),
  );
  const board = new ArrowBoard(next.length, 1, moves, { hasGaps: true });
  const sums: Plane[] = [];
  for (const weights of lists) {
    const fold = upstreamSum((_, into) => into.set(weights));
    for await (const { values } of referenceArrowLoops.fold(board, fold, { delivery: "whole" }, {}))
      sums.push(values);
  }
  return sums;
}
