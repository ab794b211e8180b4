import {
  type ArrowBoard,
  InputError,
  RaceBoard,
  type RunOptions,
  requireWhole,
  seedOrRandom,
  withinProgress,
} from "@korak/core-ts";
import type { RasterCodes } from "../bench/own-board.ts";
import {
  hasHouseRules,
  namedWorkloads,
  ownWorkloads,
  type Workload,
  workloadsNamed,
} from "../bench/workloads.ts";
import { requireTimeout } from "../options.ts";
import {
  type Contestant,
  implementationOf,
  type RunSettings,
  TIMED_OUT,
  withinTimeout,
} from "../outside/implementations.ts";
import { TASKS } from "../protocol/problem.ts";
import { protocolCompass } from "../protocol/request.ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import type { Trial } from "./cases.ts";
import type { TaskFindings } from "./check-task.ts";
import type { CheckFailure, CheckReport, TaskResult } from "./report.ts";

export interface CheckOptions extends Omit<RunOptions, "threads"> {
  /** By default one is drawn; the report tells which. */
  seed?: number | undefined;
  /** Random cases for each task, after its edge cases; a tenth as many simulations. The default is 100. */
  cases?: number | undefined;
  /** Tasks, or their workloads; by default all. */
  tasks?: readonly string[] | undefined;
  /** In place of all cases: the board that was read, its file, and how it was read. */
  board?: ({ file: string; board: ArrowBoard | RaceBoard } & RasterCodes) | undefined;
  /** Seconds for each answer. The default is 10. */
  timeout?: number | undefined;
  /** The alphabet of the arrow boards: `"en"` (the default) or `"sl"`. */
  compass?: string | undefined;
  /** Asks for the lists of cells, which are otherwise optional. */
  cells?: boolean | undefined;
  /** False reports a failing case as it was found. */
  shrink?: boolean | undefined;
}

const DEFAULT_CASES = 100;
const DEFAULT_TIMEOUT = 10;
/** Games or rolls. */
const OWN_BOARD_SIZE = 2000;
/** Also bounds the chance of a false alarm, to which every simulation adds a little. */
export const MOST_CASES = 1_000_000;
/** A command that fails this many tasks without a single reply is not asked any more. */
const MOST_SILENT_TASKS = 2;

/** Checks a shell command or a module against the reference engine. */
export async function checkImplementation(
  entry: string | Contestant,
  options: CheckOptions = {},
): Promise<CheckReport> {
  const { signal, cells = false, board: own, tasks: asked = [] } = options;
  const contestant = typeof entry === "string" ? { command: entry } : entry;
  const [flag, command] =
    "module" in contestant ? ["--module", contestant.module] : ["--with", contestant.command];
  if (flag === "--with" && own?.board instanceof RaceBoard && hasHouseRules(own.board))
    throw new InputError("the protocol has only cards and arrows, and no house rules", {
      location: { file: own.file },
    });
  const workloads = workloadsNamed(own ? ownWorkloads(own.board) : namedWorkloads(true), asked);
  const tasks = TASKS.filter((task) => workloads.some(({ tiny }) => tiny.task === task));
  const seed = seedOrRandom(options.seed);
  const cases = requireWhole("the number of cases", options.cases ?? DEFAULT_CASES, 0, MOST_CASES);
  const timeout = requireTimeout(options.timeout ?? DEFAULT_TIMEOUT);
  const compass = protocolCompass(options.compass);
  const settings = { compass, timeout, threads: undefined, signal };
  const implementation = await implementationOf(contestant, settings);
  const rerun = [
    `korak check ${flag} ${shellWord(command)} --seed ${seed}`,
    own ? ` --board ${shellWord(own.file)}` : "",
    own?.encoding ? ` --encoding ${shellWord(own.encoding)}` : "",
    own?.firstRow ? ` --first-row ${own.firstRow}` : "",
    own?.noData === undefined ? "" : ` --nodata ${own.noData}`,
    cases === DEFAULT_CASES ? "" : ` --cases ${cases}`,
    timeout === DEFAULT_TIMEOUT ? "" : ` --timeout ${timeout}`,
    compass === "en" ? "" : ` --compass ${compass}`,
    cells ? " --cells" : "",
  ].join("");

  const { checkTask, checkTrial } = await import("./check-task.ts");
  const results: TaskResult[] = [];
  const failures: CheckFailure[] = [];
  const scratch = new ScratchFolder();
  const context = {
    implementation,
    isAsked: asked.length > 0,
    shrinks: options.shrink ?? true,
    scratch,
    compass,
    cells,
    seed,
    cases,
    signal,
  };
  try {
    for (const [at, task] of tasks.entries()) {
      const hopeless = failures.length >= MOST_SILENT_TASKS || failures[0]?.kind === "not-found";
      if (hopeless && !implementation.hasReplied()) {
        results.push({ task, status: "not-run", passed: 0, declined: 0 });
        continue;
      }
      const { onProgress } = withinProgress(options, at / tasks.length, (at + 1) / tasks.length);
      const trial =
        own && (await trialOf(workloads.find(({ tiny }) => tiny.task === task) as Workload, settings));
      if (typeof trial === "string") {
        results.push({
          task,
          status: "not-run",
          passed: 0,
          declined: 0,
          note: `cannot be verified: ${trial}`,
        });
        continue;
      }
      const found = await (trial
        ? checkTrial(trial, { ...context, onProgress })
        : checkTask(task, { ...context, onProgress }));
      const { failure, ...counts } = found;
      results.push({ task, status: statusOf(found), ...counts });
      if (failure) failures.push({ ...failure, rerun: `${rerun} --task ${task}` });
    }
  } finally {
    await implementation.close();
    scratch.remove();
  }
  const passed = results.reduce((sum, result) => sum + result.passed, 0);
  return {
    ok: passed > 0 && failures.length === 0,
    name: implementation.name,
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

/** A workload on the user's own board as a case, or why it has no sure answer. */
async function trialOf(workload: Workload, settings: RunSettings): Promise<Trial | string> {
  const problem = await workload.problem(
    workload.allowedSizes ? OWN_BOARD_SIZE : workload.sizes[0],
    settings.signal,
  );
  const expectation = await withinTimeout(settings, (signal) => workload.expect(problem, signal));
  if (expectation === TIMED_OUT) return `the reference engine needs over ${settings.timeout} s`;
  return typeof expectation === "string" ? expectation : { problem, expectation };
}

function statusOf({ passed, failure }: TaskFindings): TaskResult["status"] {
  if (failure) return "failed";
  return passed > 0 ? "passed" : "unsupported";
}

function shellWord(text: string): string {
  if (process.platform === "win32") return `"${text.replaceAll('"', '\\"')}"`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}
