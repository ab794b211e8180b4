// How long moves are and how large cells, on the ground where that is known. The formats work it out from a raster's place.

import { STEP_X, STEP_Y } from "../compass.ts";
import { DIRECTION_BITS, DIRECTION_MASK } from "../constants.ts";
import type { ArrowBoard } from "./board.ts";
import type { StepCosts, WeightReader } from "./folds.ts";

export interface Lengths {
  unit: "m" | "cells";
  /** A number is the length of any move, however far it jumps. */
  cost: number | StepCosts;
}

/** In km². A number where all cells have the same. */
export type CellAreas = number | WeightReader;

/** Sums of areas that differ by less than this share are equal, so that no answer turns on an engine's rounding. */
export const ROUNDING = 1e-9;

/** Lengths where all steps in one direction are alike. */
export function evenSteps(lengthOf: (across: number, down: number) => number): StepCosts {
  const steps = STEP_X.map((across, direction) => lengthOf(across, STEP_Y[direction]));
  return { span: Infinity, at: (_x, _y, into) => into.set(steps) };
}

export function lengthsInCells({ encoding }: ArrowBoard): Lengths {
  return { unit: "cells", cost: encoding === "successors" ? 1 : evenSteps(Math.hypot) };
}

const steps = /* @__PURE__ */ new Float64Array(STEP_X.length);

export function lengthOfMove({ width }: ArrowBoard, { cost }: Lengths, cell: number, move: number): number {
  if (typeof cost === "number") return cost;
  const y = Math.floor(cell / width);
  const x = cell - y * width;
  cost.at(x - (x % cost.span), y, steps);
  return (move >>> DIRECTION_BITS) * steps[move & DIRECTION_MASK];
}
