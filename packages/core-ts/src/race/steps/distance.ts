import { NO_WAY } from "../../constants.ts";
import type { Work } from "../../work.ts";
import { Predecessors } from "./predecessors.ts";
import { fieldsPerSlice, offsetRuns, UnvisitedRanges } from "./ranges.ts";
import type { Reach } from "./reach.ts";
import { type Link, restOn, type StepTable } from "./table.ts";

export interface GoalDistances {
  /** For each field, at least how many rolls a player who stands there still needs. */
  distances: Int32Array;
  /** The fields that have a way to the goal, the nearest first. */
  nearestFirst: number[];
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
  const nearestFirst = [table.goal, ...exits];
  const unvisited = new UnvisitedRanges(table.goal);
  const seen = new Uint8Array(table.count);
  const targets: Link[] = [];
  let distance = 0;

  function reachField(field: number): void {
    if (!reach.rolls[field] || distances[field] !== NO_WAY) return;
    distances[field] = distance;
    nearestFirst.push(field);
  }
  const reachIfSharing = (field: number) => rowOf[field] < sharedEntries && reachField(field);

  function reachSource(source: number): void {
    const entry = ~source;
    if (source >= 0) seen[source] ||= Math.sign(targets.push(source));
    else if (entry >= sharedEntries) reachField(ownRows[Math.floor((entry - sharedEntries) / span)]);
    else for (const [from, to] of runs) unvisited.visitNew(entry - to, entry - from, reachIfSharing);
  }

  for (const end of nearestFirst) distances[end] = 0;
  for (let head = 0, visited = 1; head < nearestFirst.length; head++) {
    distance = distances[nearestFirst[head]] + 1;
    for (targets.push(restOn(nearestFirst[head])); targets.length > 0; visited++) {
      predecessors.forEach(targets.pop() as Link, reachSource);
      if (visited % fieldsPerSlice(runs) === 0) yield 0;
    }
  }
  return { distances, nearestFirst };
}
