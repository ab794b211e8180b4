// Stage 3, between peeling and resolving: walks the portals that were not peeled, and so finds the
// cycles that cross tiles. One walk can cover the whole board, so it is a state machine that can pause.

import { height, width } from "./board";
import { bytesWithin } from "./bytes";
import { countCycle } from "./stats";
import { coreLevel } from "./core";
import { CELL_MASK, cycleOf, cyclePlane, isLinked, portalPlane, resolve, stepsOf, successorOfLinked } from "./grid";
import { HIGHEST_MARK } from "./levels";

/** In a linked portal's cycle word: the current walk has been here. */
const WALKED: i32 = 1 << 29;

const enum Phase {
  FindStart,
  FollowPortals,
  MeasureCycle,
  LabelCycle,
  MeasureTail,
  LabelTail,
}

let phase: Phase = Phase.FindStart;
let start: i32 = 0;
let at: i32 = 0;
let cycleEntry: i32 = 0;
let moves: i32 = 0;
let endSteps: i32 = 0;
let endCycle: i32 = 0;

/** Takes up to `budget` steps, and returns whether there is more to do. */
export function walkLeftovers(budget: i32): bool {
  const cells = width * height;
  for (; budget > 0 && start < cells; budget--) {
    switch (phase) {
      case Phase.FindStart: findStart(); break;
      case Phase.FollowPortals: followPortal(); break;
      case Phase.MeasureCycle: measureCycle(); break;
      case Phase.LabelCycle: labelCycle(); break;
      case Phase.MeasureTail: measureTail(); break;
      case Phase.LabelTail: labelTail(); break;
    }
  }
  return start < cells;
}

function begin(next: Phase, cell: i32): void {
  phase = next;
  at = cell;
  moves = 0;
}

function findStart(): void {
  const leftovers = bytesWithin(portalPlane + start, i8x16.splat(<i8>(coreLevel + 1)), i8x16.splat(<i8>(HIGHEST_MARK - coreLevel - 1)));
  if ((leftovers & 1) == 0) start += <i32>ctz(leftovers);
  else if (isLinked(cycleOf(start))) begin(Phase.FollowPortals, start);
  else start++;
}

function followPortal(): void {
  const link = cycleOf(at);
  if (!isLinked(link)) {
    begin(Phase.MeasureTail, start);
  } else if (link & WALKED) {
    cycleEntry = endCycle = at;
    begin(Phase.MeasureCycle, at);
  } else {
    store<i32>(cyclePlane + (<usize>at << 2), link | WALKED);
    at = link & CELL_MASK;
  }
}

function measureCycle(): void {
  at = successorOfLinked(at);
  endCycle = min(endCycle, at);
  moves++;
  if (at != cycleEntry) return;
  countCycle(endCycle, moves);
  phase = Phase.LabelCycle;
}

function labelCycle(): void {
  const next = successorOfLinked(at);
  resolve(at, 0, endCycle);
  at = next;
  if (at == cycleEntry) begin(Phase.MeasureTail, start);
}

function measureTail(): void {
  if (isLinked(cycleOf(at))) {
    at = successorOfLinked(at);
    moves++;
    return;
  }
  endSteps = stepsOf(at);
  endCycle = cycleOf(at);
  at = start;
  phase = moves > 0 ? Phase.LabelTail : Phase.FindStart;
}

function labelTail(): void {
  const next = successorOfLinked(at);
  resolve(at, endSteps + moves, endCycle);
  at = next;
  if (--moves == 0) phase = Phase.FindStart;
}
