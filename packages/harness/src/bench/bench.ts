import { type ArrowBoard, LIMITS, RaceBoard, type RunOptions, requireWhole } from "@korak/core-ts";
import type { ReadOptions } from "@korak/formats";
import { requireTimeout } from "../options.ts";
import {
  type BenchEngine,
  type Contestant,
  type Implementation,
  implementationsOf,
  isUnknownTask,
  type RunSettings,
  TIMED_OUT,
  withinTimeout,
} from "../outside/implementations.ts";
import { withPeakMemory } from "../outside/peak-memory.ts";
import type { Problem } from "../protocol/problem.ts";
import { protocolCompass, withRequest } from "../protocol/request.ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import { formatDuration } from "../report.ts";
import { pairedRatio, summarizeSamples } from "../statistics.ts";
import { thisMachine } from "./machine.ts";
import { type RasterCodes, readOwnBoard } from "./own-board.ts";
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
import { ratioToSaved, readSavedRun } from "./saved-run.ts";
import { timeAnswer } from "./time-answer.ts";
import { timeCall } from "./time-call.ts";
import { chooseWorkloads, hasHouseRules, namedWorkloads, ownWorkloads, type Workload } from "./workloads.ts";

export interface BenchOptions extends RunOptions, RasterCodes {
  engines?: readonly BenchEngine[] | undefined;
  contestants?: readonly Contestant[] | undefined;
  /** A saved run's file, whose times the new ones are compared with. */
  compare?: string | undefined;
  /** Workloads and tasks; by default all that some contestant supports. */
  workloads?: readonly string[] | undefined;
  /** In each workload's unit. Only its default sizes are skipped for a slow implementation. */
  sizes?: readonly number[] | undefined;
  /** In place of the named workloads: a board, a file, `-`, or the name of a built-in board. */
  board?: string | ArrowBoard | RaceBoard | undefined;
  /** The default is 5, and fewer for a slow implementation. */
  rounds?: number | undefined;
  /** The least time of a round; by default 50. */
  sampleMs?: number | undefined;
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
/** A sample is the mean of as many answers as fill this time, since a single short one is mostly noise. */
const SHORTEST_SAMPLE_MS = 50;
/** These two keep a default run short. */
const SLOWEST_DEFAULT_MS = 1000;
const DEFAULT_BUDGET_MS = 2000;

interface Run extends RunSettings, RoundLimits {
  scratch: ScratchFolder;
  slowestMs: number;
  sampleMs: number;
}

/** Times engines and outside commands on the same requests, and verifies every answer. */
export async function runBenchmark(options: BenchOptions): Promise<BenchReport> {
  const { sizes = [], board, threads, signal, onProgress } = options;
  if (threads !== undefined) requireWhole("the number of threads", threads, 1, LIMITS.threads);
  const rounds = requireWhole("the number of rounds", options.rounds ?? DEFAULT_ROUNDS, 1, MOST_ROUNDS);
  const timeout = requireTimeout(options.timeout ?? DEFAULT_TIMEOUT);
  const settings = { compass: protocolCompass(options.compass), timeout, threads, signal };
  const { contestants = [], workloads: asked = [] } = options;
  const saved = options.compare === undefined ? undefined : await readSavedRun(options.compare);
  const implementations = await implementationsOf(options.engines ?? [], contestants, settings);
  const own =
    typeof board === "string"
      ? await readOwnBoard(board, options.compass === undefined ? undefined : settings.compass, options)
      : board;
  const workloads = chooseWorkloads(
    own ? ownWorkloads(own) : namedWorkloads(contestants.length > 0),
    asked,
    sizes,
  );

  const run: Run = {
    ...settings,
    rounds,
    budgetMs: options.rounds === undefined ? DEFAULT_BUDGET_MS : Infinity,
    slowestMs: sizes.length === 0 ? SLOWEST_DEFAULT_MS : Infinity,
    sampleMs: options.sampleMs ?? SHORTEST_SAMPLE_MS,
    scratch: new ScratchFolder(),
  };
  const startups: Startup[] = [];
  const results: BenchResult[] = [];
  const rows = workloads.reduce((sum, it) => sum + it.sizes.length, 0);
  let done = 0;
  try {
    for (const implementation of implementations)
      startups.push(await start(implementation, workloads[0].tiny, run));
    const started = implementations.filter((_, at) => startups[at].status === "ok");
    for (const workload of workloads) {
      const able: Implementation[] = [];
      for (const it of started) {
        if (await supports(it, workload, run)) able.push(it);
        else startups[implementations.indexOf(it)].unsupported.push(workload.name);
      }
      // The engines alone are no contest.
      const isWanted =
        asked.length > 0 || contestants.length === 0 || able.some(({ kind }) => kind !== "engine");
      for (const size of workload.sizes) {
        if (isWanted) results.push(...(await measure(workload, size, able, results, run)));
        onProgress?.(++done / rows);
      }
    }
  } finally {
    await Promise.all(implementations.map((implementation) => implementation.close()));
    run.scratch.remove();
  }
  return {
    ok: results.some(({ status }) => status === "ok") && ![...startups, ...results].some(isFailure),
    rounds,
    threads: threads ?? null,
    machine: thisMachine(),
    implementations: startups,
    results: saved ? results.map((it) => ({ ...it, savedRatio: ratioToSaved(it, saved) })) : results,
  };
}

function start({ name, kind, ask }: Implementation, tiny: Problem, run: Run): Promise<Startup> {
  return withRequest(tiny, run, async (request) => {
    const { result: reply, ms } = await timeCall(() => ask(request));
    if (!("message" in reply)) return { name, kind, startupMs: ms, unsupported: [], ...OK };
    return {
      name,
      kind,
      startupMs: null,
      unsupported: [],
      status: reply.kind,
      note: reply.message,
      stderr: reply.stderr,
    };
  });
}

function supports(implementation: Implementation, { tiny }: Workload, run: Run): Promise<boolean> | boolean {
  if (implementation.kind === "engine") return true;
  return withRequest(tiny, run, async (request) => {
    const reply = await implementation.ask(request);
    return reply.kind !== "unsupported" && !isUnknownTask(implementation, request, reply);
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
    return { ...it, verdict: last ? forecast(last, workload, size, run) : OK, samples: [], peakBytes: null };
  });
  const row = { workload: workload.name, size, unit: workload.unit };
  const running = () => measurements.filter(({ verdict }) => verdict.status === "ok");
  if (running().length === 0) return resultsOf(measurements, row);

  const problem = await workload.problem(size, run.signal);
  for (const measurement of running()) {
    if (
      measurement.kind === "command" &&
      "board" in problem &&
      problem.board instanceof RaceBoard &&
      hasHouseRules(problem.board)
    )
      measurement.verdict = skipped("the protocol has only cards and arrows, and no house rules");
  }
  const expected = await withinTimeout(run, (signal) => workload.expect(problem, signal));
  if (typeof expected !== "object") {
    const reason = expected === TIMED_OUT ? `the reference engine needs over ${run.timeout} s` : expected;
    for (const measurement of running()) measurement.verdict = skipped(`cannot be verified: ${reason}`);
    return resultsOf(measurements, row);
  }
  return withRequest(problem, run, async (request) => {
    const timed = measurements.map((it) => ({
      ...it,
      peakBytes: null as number | null,
      async run(isTimed: boolean) {
        if (isTimed) return timeAnswer(it, request, expected, run.sampleMs);
        // Watching the memory takes time, so it is done in the round that is not timed.
        const { result, peakBytes } = await withPeakMemory(it.processes, () =>
          timeAnswer(it, request, expected, 0),
        );
        this.peakBytes = peakBytes;
        return result;
      },
    }));
    await runRounds(timed, run);
    for (const measurement of timed) {
      if (measurement.verdict.status === "hang" && (await answersTiny(measurement, workload, run)))
        measurement.verdict = { status: "slow", note: `over ${run.timeout} s; raise --timeout`, stderr: "" };
    }
    return resultsOf(timed, row);
  });
}

function resultsOf(
  measurements: (Pick<Measurement, "verdict" | "samples"> &
    Pick<BenchResult, "peakBytes"> & { name: string })[],
  row: Pick<BenchResult, "workload" | "size" | "unit">,
): BenchResult[] {
  const times = measurements.map(timesOf);
  // Ranked by the ratio that is shown, so that none comes out below 1.
  const [fastest] = times.filter(({ length }) => length > 0).sort((a, b) => pairedRatio(a, b).value - 1);
  return measurements.map(({ name, verdict, peakBytes }, at) => {
    const samplesMs = times[at];
    const result = { ...row, implementation: name, ...verdict, samplesMs };
    if (samplesMs.length === 0) return { ...result, timeMs: null, ratio: null, peakBytes: null };
    const ratio = samplesMs === fastest ? { value: 1, ci95: null } : pairedRatio(samplesMs, fastest);
    return { ...result, timeMs: summarizeSamples(samplesMs), ratio, peakBytes };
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
