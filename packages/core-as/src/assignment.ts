import { runToEnd } from "@korak/core-ts";
import { passOverRuns } from "./arrows/contraction-task.ts";
import { passOverStrips } from "./arrows/tasks.ts";
import type { Assignment, Task } from "./job.ts";
import { instantiate } from "./kernel.ts";
import { addBallast } from "./memory.ts";
import { rollPieces } from "./odds/roll-task.ts";
import { playShare } from "./race/play-task.ts";
import { passOverBlocks } from "./rims/block-task.ts";
import { passOverTiles } from "./rims/tile-task.ts";

const TASKS: Task<unknown, unknown>[] = [
  passOverRuns,
  passOverStrips,
  playShare,
  passOverTiles,
  passOverBlocks,
  rollPieces,
];

let lastJob: number | undefined;

/** A worker's side of a job. `ownTasks` are those that only its platform has. */
export function carryOut(
  { job, task, plan, index, module, memory }: Assignment,
  ownTasks: Task<unknown, unknown>[] = [],
): unknown {
  if (job !== lastJob) addBallast(memory, memory.buffer.byteLength);
  lastJob = job;
  const found = [...TASKS, ...ownTasks].find(({ name }) => name === task);
  if (!found) throw new Error(`a worker was given the unknown task ${task}`);
  return runToEnd(found.run({ kernel: instantiate(module, memory), memory, index }, plan));
}
