import {
  type ArrowBoard,
  InputError,
  LIMITS,
  RaceBoard,
  type RunOptions,
  requireWhole,
} from "@korak/core-ts";
import type { ReadOptions } from "@korak/formats";
import { requireTimeout } from "../outside/command.ts";
import type { Problem } from "../protocol/problem.ts";
import { protocolCompass, withRequest } from "../protocol/request.ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import { formatDuration } from "../table.ts";
import {
  type BenchEngine,
  type Contestant,
  commandContestant,
  engineContestant,
  type RunSettings,
  TIMED_OUT,
  timeAnswer,
  withinTimeout,
} from "./contestants.ts";
import { type HeatPlan, runHeat } from "./heat.ts";
import { thisMachine } from "./machine.ts";
import { readOwnBoard } from "./own-board.ts";
import {
  type BenchImplementation,
  type BenchReport,
  type BenchResult,
  FINE,
  isFailure,
  skipped,
  type Verdict,
} from "./report.ts";
import { resultsOf } from "./results.ts";
import { chooseWorkloads, namedWorkloads, ownWorkloads, type Workload } from "./workloads.ts";

export interface BenchOptions extends RunOptions {
  engines?: readonly BenchEngine[] | undefined;
  /** Shell commands that start outside implementations. */
  commands?: readonly string[] | undefined;
  /** By default all. With `board` they are `analyze`, or `simulate` and `shortest`. */
  workloads?: readonly string[] | undefined;
  /** In each workload's unit. Only its default sizes are skipped for a slow implementation. */
  sizes?: readonly number[] | undefined;
  /** In place of the named workloads: a board, a file, `-`, or the name of a built-in board. */
  board?: string | ArrowBoard | RaceBoard | undefined;
  /** The default is 5, and fewer for a slow implementation. */
  rounds?: number | undefined;
  /** Seconds for each answer. The default is 30. */
  timeout?: number | undefined;
  /** The alphabet of the arrow boards that implementations get: `"en"` (the default) or `"sl"`. */
  compass?: string | undefined;
  /** Hears of doubts about the file `board`. */
  onWarning?: ReadOptions["onWarning"];
}

const DEFAULT_ROUNDS = 5;
const MOST_ROUNDS = 10_000;
const DEFAULT_TIMEOUT = 30;
/** These two keep a default run short. */
const SLOWEST_DEFAULT_MS = 1000;
const DEFAULT_BUDGET_MS = 2000;

interface Run extends RunSettings, HeatPlan {
  scratch: ScratchFolder;
  slowestMs: number;
}

/** Times engines and outside commands on the same requests, and verifies every answer. */
export async function runBenchmark(options: BenchOptions): Promise<BenchReport> {
  const { sizes = [], board, threads, signal, onProgress } = options;
  if (threads !== undefined) requireWhole("the number of threads", threads, 1, LIMITS.threads);
  const rounds = requireWhole("the number of rounds", options.rounds ?? DEFAULT_ROUNDS, 1, MOST_ROUNDS);
  const timeout = requireTimeout(options.timeout ?? DEFAULT_TIMEOUT);
  const settings = { compass: protocolCompass(options.compass), timeout, threads, signal };
  const contestants = contestantsOf(options, settings);
  const own =
    typeof board === "string"
      ? await readOwnBoard(board, options.compass === undefined ? undefined : settings.compass, options)
      : board;
  const workloads = chooseWorkloads(
    own ? ownWorkloads(own) : namedWorkloads((options.commands ?? []).length > 0),
    options.workloads ?? [],
    sizes,
  );
  const heats = workloads.flatMap((workload) => workload.sizes.map((size) => ({ workload, size })));

  const run: Run = {
    ...settings,
    rounds,
    budgetMs: options.rounds === undefined ? DEFAULT_BUDGET_MS : Infinity,
    slowestMs: sizes.length === 0 ? SLOWEST_DEFAULT_MS : Infinity,
    scratch: new ScratchFolder(),
  };
  const implementations: BenchImplementation[] = [];
  const results: BenchResult[] = [];
  try {
    for (const contestant of contestants)
      implementations.push(await start(contestant, workloads[0].tiny, run));
    const started = contestants.filter((_, at) => implementations[at].status === "ok");
    for (const [at, { workload, size }] of heats.entries()) {
      results.push(...(await measure(workload, size, started, results, run)));
      onProgress?.((at + 1) / heats.length);
    }
  } finally {
    await Promise.all(contestants.map((contestant) => contestant.close?.()));
    run.scratch.remove();
  }
  return {
    ok: results.some(({ status }) => status === "ok") && ![...implementations, ...results].some(isFailure),
    rounds,
    threads: threads ?? null,
    machine: thisMachine(),
    implementations,
    results,
  };
}

function contestantsOf({ engines = [], commands = [] }: BenchOptions, settings: RunSettings): Contestant[] {
  const contestants = [
    ...engines.map((engine) => engineContestant(engine, settings)),
    ...commands.map((command) => commandContestant(command, settings)),
  ];
  if (contestants.length === 0)
    throw new InputError("there is nothing to time; give --with, or leave out --no-engines");
  const taken = new Set<string>();
  return contestants.map((contestant) => {
    let name = contestant.name;
    for (let copy = 2; taken.has(name); copy++) name = `${contestant.name} (${copy})`;
    taken.add(name);
    return { ...contestant, name };
  });
}

function start({ name, kind, ask }: Contestant, tiny: Problem, run: Run): Promise<BenchImplementation> {
  return withRequest(tiny, run, async (request) => {
    const startedAt = performance.now();
    const reply = await ask(request);
    if (!("message" in reply)) return { name, kind, startupMs: performance.now() - startedAt, ...FINE };
    return { name, kind, startupMs: null, status: reply.kind, note: reply.message, stderr: reply.stderr };
  });
}

async function measure(
  workload: Workload,
  size: number,
  contestants: Contestant[],
  earlier: BenchResult[],
  run: Run,
): Promise<BenchResult[]> {
  const entries = contestants.map((contestant) => {
    const previous = earlier.findLast(
      (it) => it.workload === workload.name && it.implementation === contestant.name,
    );
    return { ...contestant, verdict: previous ? forecast(previous, workload, size, run) : FINE, samples: [] };
  });
  const heat = { workload: workload.name, size, unit: workload.unit };
  const running = () => entries.filter(({ verdict }) => verdict.status === "ok");
  if (running().length === 0) return resultsOf(entries, heat);

  const problem = await workload.problem(size, run.signal);
  for (const entry of running()) {
    if (entry.kind === "command" && hasHouseRules(problem))
      entry.verdict = skipped("the protocol has only cards and arrows, and no house rules");
  }
  const expected = await withinTimeout(run, (signal) => workload.expect(problem, signal));
  if (typeof expected !== "object") {
    const reason = expected === TIMED_OUT ? `the reference engine needs over ${run.timeout} s` : expected;
    for (const entry of running()) entry.verdict = skipped(`cannot be verified: ${reason}`);
    return resultsOf(entries, heat);
  }
  return withRequest(problem, run, async (request) => {
    const timed = entries.map((entry) => ({ ...entry, run: () => timeAnswer(entry, request, expected) }));
    await runHeat(timed, run);
    for (const entry of timed) {
      if (entry.verdict.status === "hang" && (await answersTiny(entry, workload, run)))
        entry.verdict = { status: "slow", note: `over ${run.timeout} s; raise --timeout`, stderr: "" };
    }
    return resultsOf(timed, heat);
  });
}

/** It tells a slow implementation from one that never answers this task. */
function answersTiny({ ask }: Contestant, { tiny }: Workload, run: Run): Promise<boolean> {
  return withRequest(tiny, run, async (request) => (await ask(request)).kind === "answer");
}

/** Whether a size is worth running, after how the one below it went. */
function forecast(previous: BenchResult, { work }: Workload, size: number, { slowestMs }: Run): Verdict {
  if (isFailure(previous)) return skipped("failed at a smaller size");
  if (previous.status === "slow") return skipped("slow at a smaller size");
  if (!previous.timeMs) return { status: previous.status, note: previous.note, stderr: "" };
  const likelyMs = (previous.timeMs.median * work(size)) / work(previous.size);
  if (!(likelyMs > slowestMs)) return FINE;
  return skipped(`likely over ${formatDuration(slowestMs)}; --sizes runs it anyway`);
}

function hasHouseRules(problem: Problem): boolean {
  if (!("board" in problem && problem.board instanceof RaceBoard)) return false;
  const { name: _name, size: _size, fields = {}, ...rules } = problem.board.toJSON();
  const ofFields = Object.values(fields).map(({ label, gain, need, arrow, ...others }) => others);
  return [rules, ...ofFields].some((keys) => Object.keys(keys).length > 0);
}
