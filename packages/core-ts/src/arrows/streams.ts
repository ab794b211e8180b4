// The stream cells: those with enough upstream. One fold finds them, and only their list stays in memory.
import type { Engine } from "../engine.ts";
import { countOf, formatCount, InputError, LimitError, quote } from "../errors.ts";
import type { ArrowBoard } from "./board.ts";
import { type CellList, seek } from "./cell-list.ts";
import { type Plane, upstreamSum } from "./folds.ts";
import { type ArrowOptions, DEFAULT_MEMORY, MemoryError } from "./loops.ts";
import { type CellAreas, ROUNDING } from "./measures.ts";
import type { Block, Window } from "./window.ts";

/** What a stream cell has upstream at least: so many cells, or with `areas` so many km². */
export interface Threshold {
  least: number;
  areas?: CellAreas | undefined;
}

export interface StreamCells {
  cells: CellList;
  /** The upstream counts, if it was those that the threshold was held against. */
  counts: Float64Array | undefined;
  loops: number;
}

/** With its order and its reach, or while the list is put together. */
const BYTES_PER_STREAM_CELL = 40;
/** Places in the list have 32 bits. */
const MOST_STREAM_CELLS = 2 ** 30;

/** `1000`, or an area such as `"25km2"`. */
export function parseThreshold(given: number | string | undefined): { least: number; isArea: boolean } {
  const forms = "a number of cells such as 1000, or an area such as 25km2";
  if (given === undefined)
    throw new InputError(`give { threshold }, from which on a cell is a stream: ${forms}`);
  const [, digits, unit] =
    /^((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?) ?(km(?:\^?2|²))?$/i.exec(String(given).trim()) ?? [];
  const least = Number(digits);
  if (least > 0 && least < Infinity && (unit || Number.isInteger(least)))
    return { least, isArea: Boolean(unit) };
  throw new InputError(`{ threshold } must be ${forms}, not ${quote(given)}`);
}

/** The fold of upstream areas, or else counts, and what one of its units is in those. Where cells are alike, counting is faster. */
export function upstreamMeasure(areas: CellAreas = 1) {
  return typeof areas === "number"
    ? { fold: upstreamSum(), unit: areas }
    : { fold: upstreamSum(areas), unit: 1 };
}

/** The least value that a stream cell has in that fold. */
export function leastOf({ least, areas }: Threshold): number {
  return areas === undefined ? least : (least / upstreamMeasure(areas).unit) * (1 - ROUNDING);
}

/** Runs a job that keeps a list of streams. That gets one half of the memory, and the folds get the other. */
export async function besideStreams<Options extends ArrowOptions, Answer>(
  options: Options,
  job: (options: Options) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await job({ ...options, memory: Math.ceil((options.memory ?? DEFAULT_MEMORY) / 2) });
  } catch (error) {
    throw error instanceof MemoryError ? error.times(2) : error;
  }
}

interface Piece {
  window: Window;
  cells: CellList;
  values: Float64Array;
}

/** The list may take all of `memory`; see `besideStreams`. */
export async function findStreamCells(
  engine: Engine,
  board: ArrowBoard,
  threshold: Threshold,
  options: ArrowOptions,
): Promise<StreamCells> {
  const { fold } = upstreamMeasure(threshold.areas);
  const least = leastOf(threshold);
  const room = Math.min((options.memory ?? DEFAULT_MEMORY) / BYTES_PER_STREAM_CELL, MOST_STREAM_CELLS);
  // Once they do not fit: the stream cells, by how often the threshold could be doubled before they are none.
  const byDoublings = new Float64Array(32);
  const loops = { count: 0 };
  const pieces: Piece[] = [];
  let [count, places] = [0, new Int32Array(0)];
  for await (const block of engine.arrows.fold(board, fold, { delivery: "bands", loops }, options)) {
    if (places.length < block.values.length) places = new Int32Array(block.values.length);
    const found = places.subarray(0, listAtLeast(block.values, least, places));
    count += found.length;
    if (found.length > 0) pieces.push(pieceOf(board, block, found));
    if (count > room) for (const { values } of pieces.splice(0)) countDoublings(values, least, byDoublings);
  }
  if (count > room) throw tooManyStreams(threshold, count, byDoublings, room);
  const { cells, values } = inReadingOrder(board, pieces, count);
  return { cells, counts: typeof threshold.areas === "function" ? undefined : values, loops: loops.count };
}

function listAtLeast(values: Plane, least: number, into: Int32Array): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) if (values[at] >= least) into[count++] = at;
  return count;
}

function countDoublings(values: Float64Array, least: number, counts: Float64Array): void {
  for (let at = 0; at < values.length; at++) counts[31 - Math.clz32(Math.min(values[at] / least, 2 ** 31))]++;
}

function pieceOf({ width }: ArrowBoard, { window, values }: Block<Plane>, places: Int32Array): Piece {
  const { left, top, columns } = window;
  const piece = { window, cells: new Float64Array(places.length), values: new Float64Array(places.length) };
  for (let at = 0; at < places.length; at++) {
    const row = (places[at] / columns) | 0;
    piece.cells[at] = (top + row) * width + left + places[at] - row * columns;
    piece.values[at] = values[places[at]];
  }
  return piece;
}

/** A band may have come in several pieces, whose rows take turns. */
function inReadingOrder({ width }: ArrowBoard, pieces: Piece[], count: number) {
  const [cells, values] = [new Float64Array(count), new Float64Array(count)];
  for (let first = 0, last = 0, filled = 0; first < pieces.length; first = last) {
    const { top, rows } = pieces[first].window;
    while (pieces[last]?.window.top === top) last++;
    const band = pieces.slice(first, last).map((piece) => ({ ...piece, taken: 0 }));
    const step = band.length > 1 ? 1 : rows;
    for (let below = top + step; below <= top + rows; below += step) {
      for (const piece of band) {
        const [from, to] = [piece.taken, seek(piece.cells, below * width, piece.taken)];
        cells.set(piece.cells.subarray(from, to), filled);
        values.set(piece.values.subarray(from, to), filled);
        filled += to - from;
        piece.taken = to;
      }
    }
  }
  return { cells, values };
}

function tooManyStreams({ least, areas }: Threshold, count: number, byDoublings: Float64Array, room: number) {
  let doublings = 0;
  for (let left = count; left > room; doublings++) left -= byDoublings[doublings];
  const cause = `the streams have ${countOf(count, "cell")}`;
  const advice = `give { threshold: ${least * 2 ** doublings}${areas === undefined ? "" : "km2"} }`;
  return count > MOST_STREAM_CELLS
    ? new LimitError(`${cause}, past the limit of ${formatCount(MOST_STREAM_CELLS)}; ${advice}`)
    : new MemoryError(`${cause}, which do not fit in the memory`, count * BYTES_PER_STREAM_CELL, advice);
}
