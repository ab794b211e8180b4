// Every question along arrows is a fold: values are gathered downstream, or carried upstream, and each cell
// gets one. A fold is only described here. Both engines work out any description, on any board.
import { DIRECTION_BITS, DIRECTION_MASK, OFF_BOARD } from "../constants.ts";
import type { ArrowBoard, Moves } from "./board.ts";
import type { Window } from "./window.ts";

/** Fills `into` with the weights of a window. Like every reader, it may be asked for a window more than once. */
export type WeightReader = (window: Window, into: Float64Array) => Promise<void> | void;

/** What a step costs, by its place and direction. A move costs its distance times its step. */
export interface StepCosts {
  /** The columns of a row share their costs in runs of this many. Infinity stands for the whole row. */
  span: number;
  /** Fills `into` with the cost of a step in each of the eight directions, for the run that begins at a cell. */
  at: (x: number, y: number, into: Float64Array) => void;
}

/** Calls `stop` once for each cell of a window at which paths stop, with the value that they get there. */
export type StopReader = (
  window: Window,
  stop: (x: number, y: number, value: number) => void,
) => Promise<void> | void;

interface AnyFold {
  /** What each move adds to a value that passes along it. A move that leaves the board adds nothing. */
  cost?: number | StepCosts;
  /** The value of a cell with no data. */
  noData: number;
  /** Whole numbers take 32 bits, unless the board is so large that a count or an index would not fit. */
  type: "int" | "uint" | "float";
}

/** A cell combines its own `weight` with the values of the cells that point to it. */
export type DownstreamFold = AnyFold & { direction: "downstream"; weight: number | WeightReader } & (
    | {
        combine: "sum" | "max";
        /** The value on a cycle: that of its whole basin combined, or a number. */
        cycle: "basin" | number;
        cost?: never;
      }
    | { combine: "max"; cycle: number }
  );

/** A cell takes the value of the cell that it points to. So all values come from where paths end. */
export interface UpstreamFold extends AnyFold {
  direction: "upstream";
  /** The value at an outlet: its index, or a number. */
  outlet: "index" | number;
  /** The value on a cycle: the index of its first cell, or a number. */
  cycle: "index" | number;
  stops?: StopReader;
}

export type Fold = DownstreamFold | UpstreamFold;

/** The cells whose path includes a cell, or the sum of their weights. */
export function upstreamSum(weights?: WeightReader): DownstreamFold {
  const type = weights ? "float" : "uint";
  return { direction: "downstream", combine: "sum", weight: weights ?? 1, cycle: "basin", noData: 0, type };
}

/** The outlet or the cycle in which a cell's path ends. */
export const BASINS: UpstreamFold = {
  direction: "upstream",
  outlet: "index",
  cycle: "index",
  noData: OFF_BOARD,
  type: "int",
};

/** The cycle in which a cell's path ends, or −1. */
export const CYCLES: UpstreamFold = { ...BASINS, outlet: OFF_BOARD };

/** The moves until a piece is off the board, or stands on its cycle. */
export const STEPS: UpstreamFold = {
  direction: "upstream",
  outlet: 1,
  cycle: 0,
  cost: 1,
  noData: 0,
  type: "int",
};

/** The value of the first stop on a cell's path, or −1. */
export function firstStop(stops: StopReader): UpstreamFold {
  return { direction: "upstream", stops, outlet: -1, cycle: -1, noData: -1, type: "int" };
}

/** It takes a flag, since a call through a table of functions would box every double. */
export function combine(isMax: boolean, a: number, b: number): number {
  return isMax ? Math.max(a, b) : a + b;
}

/** What an upstream fold's `outlet` or `cycle` gives, at the end with this index. */
export function valueAtEnd(given: "index" | number, index: number): number {
  return given === "index" ? index : given;
}

/** Fills `into` with the cost of each move of a window. Those of pits and of cells with no data mean nothing. */
export function fillCosts({ span, at }: StepCosts, window: Window, moves: Moves, into: Float64Array): void {
  const { left, top, columns, rows } = window;
  const steps = new Float64Array(8);
  for (let y = top, cell = 0; y < top + rows; y++) {
    for (let x = left; x < left + columns; ) {
      const first = x - (x % span);
      at(first, y, steps);
      for (const end = Math.min(first + span, left + columns); x < end; x++, cell++)
        into[cell] = (moves[cell] >>> DIRECTION_BITS) * steps[moves[cell] & DIRECTION_MASK];
    }
  }
}

/** One value for each cell, in reading order. Whole numbers that 32 bits might not hold are doubles. */
export type Plane = Int32Array | Uint32Array | Float64Array;

export function planeTypeFor({ cells }: ArrowBoard, { type }: Fold) {
  if (type === "int" && cells < 2 ** 31) return Int32Array;
  return type === "uint" && cells < 2 ** 32 ? Uint32Array : Float64Array;
}
