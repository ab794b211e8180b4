import {
  type ArrowBoard,
  asCell,
  type Cell,
  type CellOrIndex,
  DIRECTION_BITS,
  DIRECTION_MASK,
  InputError,
  OFF_BOARD,
  quote,
  STEP_X,
  STEP_Y,
} from "@korak/core-ts";
import { INK } from "../drawing/palette.ts";
import { indexAt, placeAt, type Sheet, sheetOf } from "./sheet.ts";

export const MOST_DOTS = 10_000;
const MOST_LEGS = 24;
/** Ink would be lost on the dark blue of a river, and among a graph's arrows. */
const MAGENTA = "#d81b9a";

/** A path, prepared so that any part of it is quick to draw. Only `start` is a cell; the others are places on the sheet. */
export interface Route {
  start: Cell;
  colour: string;
  /** The last cell before the piece falls off, or the first on its cycle. */
  end: Cell;
  steps: number;
  cycleLength: number | null;
  /** The number of different cells visited. */
  length: number;
  visits(index: number): boolean;
  /** The first `MOST_DOTS` cells. */
  cells: Cell[];
  /** The first few straight stretches, but for moves across joined edges. */
  legs: [from: Cell, to: Cell][];
}

const latest = new WeakMap<ArrowBoard, Route>();

/** The route from a cell. It is walked once and kept, since a viewport asks for it in every frame. */
export function routeFrom(board: ArrowBoard, given: CellOrIndex): Route {
  const start = asCell(board, given);
  if (!Array.isArray(start))
    throw new InputError(`a path begins at a cell [x, y] or an index, not ${quote(start)}`);
  let route = latest.get(board);
  if (route?.start[0] !== start[0] || route.start[1] !== start[1]) {
    route = walk(sheetOf(board), board.indexOf(start[0], start[1]));
    latest.set(board, route);
  }
  return route;
}

function walk(sheet: Sheet, first: number): Route {
  const { board } = sheet;
  const visited = new Uint8Array(Math.ceil(board.cells / 8));
  const visits = (index: number) => (visited[index >> 3] & (1 << (index & 7))) !== 0;
  const cells: Cell[] = [];
  let [at, last, length] = [first, first, 0];
  for (; at !== OFF_BOARD && !visits(at); at = board.successor(at)) {
    visited[at >> 3] |= 1 << (at & 7);
    if (length++ < MOST_DOTS) cells.push(placeAt(sheet, at));
    last = at;
  }
  const falls = at === OFF_BOARD;
  let steps = falls ? length : 0;
  for (let before = first; !falls && before !== at; before = board.successor(before)) steps++;
  const end = placeAt(sheet, falls ? last : at);
  const stops = length <= MOST_DOTS && !falls ? [...cells, end] : cells;
  return {
    start: board.cellAt(first),
    colour: sheet.isNetwork || sheet.isGraph ? MAGENTA : INK,
    end,
    steps,
    cycleLength: falls ? null : length - steps,
    length,
    visits,
    cells,
    legs: legsOf(sheet, stops),
  };
}

/** A cell's move as if no edges were joined. */
export function strideOf(sheet: Sheet, place: Cell): { dx: number; dy: number; distance: number } {
  const move = sheet.moveAt(indexAt(sheet, place));
  const direction = move & DIRECTION_MASK;
  return { dx: STEP_X[direction], dy: STEP_Y[direction], distance: move >>> DIRECTION_BITS };
}

function legsOf(sheet: Sheet, stops: Cell[]): Route["legs"] {
  const legs: Route["legs"] = [];
  let heading = "";
  for (let at = 1; at < stops.length && legs.length <= MOST_LEGS; at++) {
    const [from, to] = [stops[at - 1], stops[at]];
    const { dx, dy, distance } = strideOf(sheet, from);
    const [before, wraps] = [heading, to[0] !== from[0] + dx * distance || to[1] !== from[1] + dy * distance];
    heading = wraps ? "" : [dx * Math.sign(distance), dy * Math.sign(distance)].join();
    if (sheet.isList || (!wraps && heading !== before)) legs.push([from, to]);
    else if (!wraps) legs[legs.length - 1][1] = to;
  }
  return legs.slice(0, MOST_LEGS);
}
