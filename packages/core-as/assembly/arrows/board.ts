// The board's size and joined edges, and what a direction means. All arrow kernels share them.

import { DIRECTION_MASK } from "../common";

export let width: i32 = 0;
export let height: i32 = 0;
export let wrapsX: bool = false;
export let wrapsY: bool = false;
/** One signed byte for each direction code. */
export let stepsX: i64 = 0;
export let stepsY: i64 = 0;

export function configureBoard(columns: i32, rows: i32, joinsX: bool, joinsY: bool, acrossSteps: i64, downSteps: i64): void {
  width = columns;
  height = rows;
  wrapsX = joinsX;
  wrapsY = joinsY;
  stepsX = acrossSteps;
  stepsY = downSteps;
}

@inline export function unitX(move: i32): i32 {
  return <i32><i8>(stepsX >> <i64>((move & DIRECTION_MASK) << 3));
}

@inline export function unitY(move: i32): i32 {
  return <i32><i8>(stepsY >> <i64>((move & DIRECTION_MASK) << 3));
}

/** A position brought back onto a board whose edges are joined. */
@inline export function around(position: i32, side: i32): i32 {
  return (position % side + side) % side;
}
