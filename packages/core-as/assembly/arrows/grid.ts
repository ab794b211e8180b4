// The two result planes, one word a cell in each.
//
//                  steps plane                          cycle plane
//   loaded         the packed move                      –
//   linked         move << 15 | moves to the portal     LINKED | portal
//   resolved       steps                                the cycle's first cell, or OFF_BOARD
//
// A portal is a cell that a move from another tile, or around the board, lands on. A linked cell knows the portal by which
// its path leaves the tile, and keeps its own move so that the path can be retraced cell by cell.

import { Address, DIRECTION_BITS, OFF_BOARD } from "../common";
import { unitX, unitY, width } from "./board";

export const LINKED: i32 = 1 << 31;
export const CELL_MASK: i32 = (1 << 28) - 1;
export const LINK_BITS: i32 = 15;
export const LINK_MASK: i32 = (1 << LINK_BITS) - 1;

export let stepsPlane: usize = 0;
export let cyclePlane: usize = 0;
/** One byte a cell: 0, or for a portal its level (levels.ts) and later a count of links (core.ts). */
export let portalPlane: usize = 0;

export function configurePlanes(steps: Address, cycle: Address, portals: Address): void {
  stepsPlane = steps;
  cyclePlane = cycle;
  portalPlane = portals;
}

@inline export function stepsOf(cell: i32): i32 {
  return load<i32>(stepsPlane + (<usize>cell << 2));
}

@inline export function cycleOf(cell: i32): i32 {
  return load<i32>(cyclePlane + (<usize>cell << 2));
}

@inline export function isLinked(cycleWord: i32): bool {
  return cycleWord < OFF_BOARD;
}

@inline export function resolve(cell: i32, steps: i32, cycle: i32): void {
  store<i32>(stepsPlane + (<usize>cell << 2), steps);
  store<i32>(cyclePlane + (<usize>cell << 2), cycle);
}

/** The very next cell on a linked cell's path. */
@inline export function successorOfLinked(cell: i32): i32 {
  const link = stepsOf(cell);
  if ((link & LINK_MASK) == 1) return cycleOf(cell) & CELL_MASK;
  const move = link >>> LINK_BITS;
  return cell + (move >>> DIRECTION_BITS) * (unitX(move) + unitY(move) * width);
}
