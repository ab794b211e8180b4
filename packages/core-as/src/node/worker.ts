import { parentPort } from "node:worker_threads";
import { runToEnd } from "@korak/core-ts";
import { forEachTile, touchPages } from "../arrows/tasks.ts";
import type { Assignment, Task } from "../job.ts";
import { instantiate } from "../kernel.ts";
import { playShare } from "../race/play-task.ts";
import { parseChunks } from "./parse-task.ts";

const TASKS: Task<unknown, unknown>[] = [parseChunks, touchPages, forEachTile, playShare];

parentPort?.on("message", ({ task, plan, thread, module, memory }: Assignment) => {
  const found = TASKS.find(({ name }) => name === task);
  if (!found) throw new Error(`a worker was given the unknown task ${task}`);
  parentPort?.postMessage(runToEnd(found.run({ kernel: instantiate(module, memory), memory, thread }, plan)));
});
