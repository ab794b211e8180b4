import { NO_WAY } from "../../constants.ts";
import type { Work } from "../../work.ts";
import { Predecessors } from "./predecessors.ts";
import { fieldsPerSlice, offsetRuns, UnvisitedRanges } from "./ranges.ts";
import type { Reach } from "./reach.ts";
import { type Link, restOn, type StepTable } from "./table.ts";

export interface GoalDistances {
  /** For each field, at least how many rolls a player who stands there still needs. */
  distances: Int32Array;
  /** For each step, the least distance of the fields where a roll may then end. */
  afterStep: Int32Array;
  /** The goal and then the fields that have a way to it, the nearest first. */
  nearestFirst: Int32Array;
}

/**
 * A breadth-first search backward from the goal, as if every passable check and every draw could go any way.
 *
 * Sound as a lower bound because every real roll is one of those choices, a failed check included:
 * with arrows out of the first fields, going back to the start can be the fastest way on.
 * `exits` are fields that count as goals too.
 */
export function* goalDistances(table: StepTable, reach: Reach, exits: number[] = []): Work<GoalDistances> {
  const { rowOf, sharedEntries, ownRows, span } = table;
  const runs = offsetRuns(table);
  const predecessors = new Predecessors(table, (step, index) => index > 0 || reach.passes[step] === 1);
  const distances = new Int32Array(table.size).fill(NO_WAY);
  const afterStep = new Int32Array(table.count).fill(NO_WAY);
  const nearestFirst = new Int32Array(table.size);
  const unvisited = new UnvisitedRanges(table.goal);
  const targets: Link[] = [];
  let found = 0;
  let head = 0;
  let distance = 0;

  function addField(field: number): void {
    if (distances[field] !== NO_WAY) return;
    distances[field] = distance;
    nearestFirst[found++] = field;
  }

  function reachIfSharing(field: number): void {
    if (rowOf[field] < sharedEntries && reach.rolls[field]) addField(field);
  }

  function reachSource(source: number): void {
    const entry = ~source;
    if (source >= 0) {
      if (afterStep[source] !== NO_WAY) return;
      afterStep[source] = distance - 1;
      targets.push(source);
    } else if (entry >= sharedEntries) {
      const field = ownRows[Math.floor((entry - sharedEntries) / span)];
      if (reach.rolls[field]) addField(field);
    } else {
      for (let run = 0; run < runs.length; run++)
        unvisited.visitNew(entry - runs[run].to, entry - runs[run].from, reachIfSharing);
    }
  }

  /** Returns false when no target is left. */
  function visitTargets(count: number): boolean {
    for (let left = count; left > 0; left--) {
      if (targets.length === 0) {
        if (head === found) return false;
        distance = distances[nearestFirst[head]] + 1;
        targets.push(restOn(nearestFirst[head++]));
      }
      predecessors.forEach(targets.pop() as Link, reachSource);
    }
    return true;
  }

  for (const end of [table.goal, ...exits]) addField(end);
  while (visitTargets(fieldsPerSlice(runs))) yield 0;
  return { distances, afterStep, nearestFirst: nearestFirst.subarray(0, found) };
}
