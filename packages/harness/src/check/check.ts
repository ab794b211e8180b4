import { type RunOptions, requireWhole, seedOrRandom, withinProgress } from "@korak/core-ts";
import { chooseNames, requireTimeout } from "../options.ts";
import { OutsideCommand } from "../outside/command.ts";
import { TASKS } from "../protocol/problem.ts";
import { protocolCompass } from "../protocol/request.ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import type { TaskFindings } from "./check-task.ts";
import type { CheckFailure, CheckReport, TaskResult } from "./report.ts";

export interface CheckOptions extends Omit<RunOptions, "threads"> {
  /** By default one is drawn; the report tells which. */
  seed?: number | undefined;
  /** Random cases for each task, after its edge cases; a tenth as many simulations. The default is 100. */
  cases?: number | undefined;
  /** By default all. */
  tasks?: readonly string[] | undefined;
  /** Seconds for each answer. The default is 10. */
  timeout?: number | undefined;
  /** The alphabet of the arrow boards: `"en"` (the default) or `"sl"`. */
  compass?: string | undefined;
  /** Asks for the lists of cells, which are otherwise optional. */
  cells?: boolean | undefined;
}

const DEFAULT_CASES = 100;
const DEFAULT_TIMEOUT = 10;
/** Also bounds the chance of a false alarm, to which every simulation adds a little. */
export const MOST_CASES = 1_000_000;
/** A command that fails this many tasks without a single reply is not asked any more. */
const MOST_SILENT_TASKS = 2;

/** Checks the implementation that a shell command starts against the reference engine. */
export async function checkImplementation(command: string, options: CheckOptions = {}): Promise<CheckReport> {
  const { signal, cells = false } = options;
  const tasks = chooseNames(TASKS, "a task", options.tasks);
  const seed = seedOrRandom(options.seed);
  const cases = requireWhole("the number of cases", options.cases ?? DEFAULT_CASES, 0, MOST_CASES);
  const timeout = requireTimeout(options.timeout ?? DEFAULT_TIMEOUT);
  const compass = protocolCompass(options.compass);
  const implementation = new OutsideCommand(command, timeout, signal);
  const rerun = [
    `korak check --with ${shellWord(command)} --seed ${seed}`,
    cases === DEFAULT_CASES ? "" : ` --cases ${cases}`,
    timeout === DEFAULT_TIMEOUT ? "" : ` --timeout ${timeout}`,
    compass === "en" ? "" : ` --compass ${compass}`,
    cells ? " --cells" : "",
  ].join("");

  const { checkTask } = await import("./check-task.ts");
  const results: TaskResult[] = [];
  const failures: CheckFailure[] = [];
  const scratch = new ScratchFolder();
  const context = { implementation, scratch, compass, cells, seed, cases, signal };
  try {
    for (const [at, task] of tasks.entries()) {
      const hopeless = failures.length >= MOST_SILENT_TASKS || failures[0]?.kind === "not-found";
      if (hopeless && !implementation.hasReplied) {
        results.push({ task, status: "not-run", passed: 0, declined: 0 });
        continue;
      }
      const { onProgress } = withinProgress(options, at / tasks.length, (at + 1) / tasks.length);
      const found = await checkTask(task, { ...context, onProgress });
      results.push({ task, status: statusOf(found), passed: found.passed, declined: found.declined });
      if (found.failure) failures.push({ ...found.failure, rerun: `${rerun} --task ${task}` });
    }
  } finally {
    await implementation.close();
    scratch.remove();
  }
  const passed = results.reduce((sum, result) => sum + result.passed, 0);
  return {
    ok: passed > 0 && failures.length === 0,
    command,
    seed,
    compass,
    passed,
    failed: failures.length,
    unsupported: results.filter(({ status }) => status === "unsupported").map(({ task }) => task),
    tasks: results,
    failures,
  };
}

function statusOf({ passed, failure }: TaskFindings): TaskResult["status"] {
  if (failure) return "failed";
  return passed > 0 ? "passed" : "unsupported";
}

function shellWord(text: string): string {
  if (process.platform === "win32") return `"${text.replaceAll('"', '\\"')}"`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}
