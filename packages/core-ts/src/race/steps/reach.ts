import type { Work } from "../../work.ts";
import { fieldsPerSlice, offsetRuns, UnvisitedRanges } from "./ranges.ts";
import { fieldOfEnd, type Link, STAYS, type StepTable } from "./table.ts";

export interface Reach {
  /** By step: whether a player might come to it and pass. */
  passes: Uint8Array;
  /** By field: whether a player might come to stand there, and whether they might also roll from there. */
  stands: Uint8Array;
  rolls: Uint8Array;
}

/**
 * Where a player might get to, alone or with company.
 *
 * Sound because it only ever errs toward "might": a check counts as passable as soon as each of its
 * skills is given somewhere within reach, however many cards up to the hand limit it takes. So a goal that is not flagged is
 * walled off by skills that are never given, or given only behind the wall.
 */
export function* reachOf(table: StepTable, isAlone = true): Work<Reach> {
  const { size, firstLink, links, entries } = table;
  const runs = offsetRuns(table);
  const unused = new UnvisitedRanges(entries.length);
  const reach = {
    passes: new Uint8Array(table.count),
    stands: new Uint8Array(size),
    rolls: new Uint8Array(size),
  };
  const obtainable = new Uint8Array(table.skillCount);
  const seen = new Uint8Array(table.count);
  const standing: number[] = [];
  let steps: number[] = [];
  let blocked: number[] = [];
  let foundNewSkill = false;

  function standOn(field: number): void {
    if (!reach.stands[field]) standing.push(field);
    reach.stands[field] = 1;
  }

  function follow(link: Link): void {
    if (link >= 0 && !seen[link]) seen[link] = Math.sign(steps.push(link));
    else if (link < 0 && link !== STAYS) standOn(fieldOfEnd(link));
  }
  const enter = (entry: number) => follow(entries[entry]);

  function rollFrom(field: number): void {
    if (field === table.goal || (isAlone && table.waits[field])) return;
    reach.rolls[field] = 1;
    const row = table.rowOf[field];
    for (let run = 0; run < runs.length; run++)
      unused.visitNew(row + runs[run].from, row + runs[run].to, enter);
  }

  function take(step: number): void {
    const { gain, need } = table.changes[step];
    for (let at = 0; at < gain.length; at++) {
      foundNewSkill ||= !obtainable[gain[at].skill];
      obtainable[gain[at].skill] = 1;
    }
    let mayPass = true;
    for (let at = 0; at < need.length; at++)
      mayPass &&= obtainable[need[at].skill] === 1 && need[at].count <= table.handLimit;
    if (mayPass) reach.passes[step] = 1;
    else blocked.push(step);
    for (let at = firstLink[step] + Number(!mayPass); at < firstLink[step + 1]; at++) follow(links[at]);
  }

  /** Returns false when nothing is left to visit. */
  function visit(count: number): boolean {
    for (let left = count; left > 0; left--) {
      if (steps.length > 0) take(steps.pop() as number);
      else if (standing.length > 0) rollFrom(standing.pop() as number);
      else if (foundNewSkill) [steps, blocked, foundNewSkill] = [blocked, [], false];
      else return false;
    }
    return true;
  }

  standOn(table.start);
  while (visit(fieldsPerSlice(runs))) yield 0;
  return reach;
}
