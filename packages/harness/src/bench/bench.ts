import { type ArrowBoard, LIMITS, RaceBoard, type RunOptions, requireWhole } from "@korak/core-ts";
import type { ReadOptions } from "@korak/formats";
import { requireTimeout } from "../options.ts";
import type { Problem } from "../protocol/problem.ts";
import { protocolCompass, withRequest } from "../protocol/request.ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import { formatDuration } from "../report.ts";
import { pairedRatio, summarizeSamples } from "../statistics.ts";
import {
  type BenchEngine,
  type Implementation,
  implementationsOf,
  type RunSettings,
  TIMED_OUT,
  timeAnswer,
  withinTimeout,
} from "./implementations.ts";
import { thisMachine } from "./machine.ts";
import { readOwnBoard } from "./own-board.ts";
import {
  type BenchReport,
  type BenchResult,
  isFailure,
  OK,
  type Startup,
  skipped,
  type Verdict,
} from "./report.ts";
import { type Measurement, type RoundLimits, runRounds, timesOf } from "./rounds.ts";
import { timeCall } from "./time-call.ts";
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
  /** Gets the warnings about the file `board`. */
  onWarning?: ReadOptions["onWarning"];
}

const DEFAULT_ROUNDS = 5;
const MOST_ROUNDS = 10_000;
const DEFAULT_TIMEOUT = 30;
/** These two keep a default run short. */
const SLOWEST_DEFAULT_MS = 1000;
const DEFAULT_BUDGET_MS = 2000;

interface Run extends RunSettings, RoundLimits {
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
  const implementations = implementationsOf(options.engines ?? [], options.commands ?? [], settings);
  const own =
    typeof board === "string"
      ? await readOwnBoard(board, options.compass === undefined ? undefined : settings.compass, options)
      : board;
  const workloads = chooseWorkloads(
    own ? ownWorkloads(own) : namedWorkloads((options.commands ?? []).length > 0),
    options.workloads ?? [],
    sizes,
  );
  const rows = workloads.flatMap((workload) => workload.sizes.map((size) => ({ workload, size })));

  const run: Run = {
    ...settings,
    rounds,
    budgetMs: options.rounds === undefined ? DEFAULT_BUDGET_MS : Infinity,
    slowestMs: sizes.length === 0 ? SLOWEST_DEFAULT_MS : Infinity,
    scratch: new ScratchFolder(),
  };
  const startups: Startup[] = [];
  const results: BenchResult[] = [];
  try {
    for (const implementation of implementations)
      startups.push(await start(implementation, workloads[0].tiny, run));
    const started = implementations.filter((_, at) => startups[at].status === "ok");
    for (const [at, { workload, size }] of rows.entries()) {
      results.push(...(await measure(workload, size, started, results, run)));
      onProgress?.((at + 1) / rows.length);
    }
  } finally {
    await Promise.all(implementations.map((implementation) => implementation.close?.()));
    run.scratch.remove();
  }
  return {
    ok: results.some(({ status }) => status === "ok") && ![...startups, ...results].some(isFailure),
    rounds,
    threads: threads ?? null,
    machine: thisMachine(),
    implementations: startups,
    results,
  };
}

function start({ name, kind, ask }: Implementation, tiny: Problem, run: Run): Promise<Startup> {
  return withRequest(tiny, run, async (request) => {
    const { result: reply, ms } = await timeCall(() => ask(request));
    if (!("message" in reply)) return { name, kind, startupMs: ms, ...OK };
    return { name, kind, startupMs: null, status: reply.kind, note: reply.message, stderr: reply.stderr };
  });
}

async function measure(
  workload: Workload,
  size: number,
  implementations: Implementation[],
  earlier: BenchResult[],
  run: Run,
): Promise<BenchResult[]> {
  const measurements = implementations.map((it) => {
    const last = earlier.findLast((was) => was.workload === workload.name && was.implementation === it.name);
    return { ...it, verdict: last ? forecast(last, workload, size, run) : OK, samples: [] };
  });
  const row = { workload: workload.name, size, unit: workload.unit };
  const running = () => measurements.filter(({ verdict }) => verdict.status === "ok");
  if (running().length === 0) return resultsOf(measurements, row);

  const problem = await workload.problem(size, run.signal);
  for (const measurement of running()) {
    if (measurement.kind === "command" && hasHouseRules(problem))
      measurement.verdict = skipped("the protocol has only cards and arrows, and no house rules");
  }
  const expected = await withinTimeout(run, (signal) => workload.expect(problem, signal));
  if (typeof expected !== "object") {
    const reason = expected === TIMED_OUT ? `the reference engine needs over ${run.timeout} s` : expected;
    for (const measurement of running()) measurement.verdict = skipped(`cannot be verified: ${reason}`);
    return resultsOf(measurements, row);
  }
  return withRequest(problem, run, async (request) => {
    const timed = measurements.map((it) => ({ ...it, run: () => timeAnswer(it, request, expected) }));
    await runRounds(timed, run);
    for (const measurement of timed) {
      if (measurement.verdict.status === "hang" && (await answersTiny(measurement, workload, run)))
        measurement.verdict = { status: "slow", note: `over ${run.timeout} s; raise --timeout`, stderr: "" };
    }
    return resultsOf(timed, row);
  });
}

function resultsOf(
  measurements: (Pick<Measurement, "verdict" | "samples"> & { name: string })[],
  row: Pick<BenchResult, "workload" | "size" | "unit">,
): BenchResult[] {
  const times = measurements.map(timesOf);
  // Ranked by the ratio that is shown, so that none comes out below 1.
  const [fastest] = times.filter(({ length }) => length > 0).sort((a, b) => pairedRatio(a, b).value - 1);
  return measurements.map(({ name, verdict }, at) => {
    const samplesMs = times[at];
    const result = { ...row, implementation: name, ...verdict, samplesMs };
    if (samplesMs.length === 0) return { ...result, timeMs: null, ratio: null };
    const ratio = samplesMs === fastest ? { value: 1, ci95: null } : pairedRatio(samplesMs, fastest);
    return { ...result, timeMs: summarizeSamples(samplesMs), ratio };
  });
}

/** It tells a slow implementation from one that never answers this task. */
function answersTiny({ ask }: Implementation, { tiny }: Workload, run: Run): Promise<boolean> {
  return withRequest(tiny, run, async (request) => (await ask(request)).kind === "answer");
}

/** Whether a size is worth running, after how the one below it went. */
function forecast(previous: BenchResult, { work }: Workload, size: number, { slowestMs }: Run): Verdict {
  if (isFailure(previous)) return skipped("failed at a smaller size");
  if (previous.status === "slow") return skipped("slow at a smaller size");
  if (!previous.timeMs) return { status: previous.status, note: previous.note, stderr: "" };
  const likelyMs = (previous.timeMs.median * work(size)) / work(previous.size);
  if (!(likelyMs > slowestMs)) return OK;
  return skipped(`likely over ${formatDuration(slowestMs)}; --sizes runs it anyway`);
}

function hasHouseRules(problem: Problem): boolean {
  if (!("board" in problem && problem.board instanceof RaceBoard)) return false;
  const { name: _name, size: _size, fields = {}, ...rules } = problem.board.toJSON();
  const ofFields = Object.values(fields).map(({ label, gain, need, arrow, ...others }) => others);
  return [rules, ...ofFields].some((keys) => Object.keys(keys).length > 0);
}
