import { type Compass, RandomStream } from "@korak/core-ts";
import { TRIPS } from "../cases/kangaroo.ts";
import { sample, shrink } from "../cases/shrink.ts";
import { type Implementation, isUnknownTask } from "../outside/implementations.ts";
import { excerpt, type Reply } from "../outside/reply.ts";
import { TASKS, type Task } from "../protocol/problem.ts";
import { boardFile, type Request, withRequest } from "../protocol/request.ts";
import type { ScratchFolder } from "../protocol/scratch.ts";
import { analyzeCases, eliminationCases } from "./arrow-cases.ts";
import { type Cases, referenceTrial, type Trial } from "./cases.ts";
import { playCases, shortestCases, simulateCases } from "./race-cases.ts";
import { rasterCases } from "./raster-cases.ts";
import type { CheckFailure } from "./report.ts";

const CASES: Record<Task, (compass: Compass, cells: boolean) => Cases<unknown>> = {
  "arrows.analyze": analyzeCases,
  "arrows.play": eliminationCases,
  "race.play": playCases,
  "race.simulate": simulateCases,
  "race.shortest": shortestCases,
  kangaroo: (): Cases<string[]> => ({
    ...TRIPS,
    edges: [...TRIPS.edges, ["N3", "W3"], ["S1", "W1"], ["E2", "E2"], ["W200", "S70000"]],
    trial: (moves) => referenceTrial({ task: "kangaroo", moves }),
  }),
  "arrows.upstream": () => rasterCases("arrows.upstream"),
  "arrows.basins": () => rasterCases("arrows.basins"),
};

export const MOST_SHRINK_REQUESTS = 2000;
const MOST_SHRINK_MS = 20_000;
/** Each further try would cost a whole timeout, or say nothing new. */
const NOT_SHRUNK = ["hang", "flood", "not-found"];
const TOO_DEEP = /RecursionError|call stack size|stack ?overflow|overflowed its stack/i;
const CASES_AT_ONCE = 100;
const LONGEST_ANSWER_KEPT = 2000;

export interface TaskContext {
  implementation: Implementation;
  /** The task was named, so a command must know it. */
  isAsked: boolean;
  shrinks: boolean;
  scratch: ScratchFolder;
  compass: Compass;
  cells: boolean;
  seed: number;
  cases: number;
  signal: AbortSignal | undefined;
  onProgress: ((fraction: number) => void) | undefined;
}

type Finding = Omit<CheckFailure, "rerun">;

export interface TaskFindings {
  passed: number;
  declined: number;
  /** Why the large cases were left out. */
  note?: string;
  failure?: Finding;
}

interface Attempt {
  input: unknown;
  outcome: "passed" | "declined" | "unknown" | Finding;
}

/** Runs a task's cases up to the first failure, and shrinks that. */
export async function checkTask(task: Task, context: TaskContext): Promise<TaskFindings> {
  const cases = CASES[task](context.compass, context.cells);
  const runs = cases.edges.length + Math.ceil(context.cases / (task === "race.simulate" ? 10 : 1));
  const counts = { passed: 0, declined: 0 };
  let requestsLeft = runs;

  async function* attempts(inputs: Iterable<unknown>): AsyncIterable<Attempt> {
    for (const input of inputs) {
      context.signal?.throwIfAborted();
      if (requestsLeft === 0) return;
      const trial = await cases.trial(input);
      if (!trial) continue;
      requestsLeft--;
      const outcome = await attempt(trial, context, !context.isAsked && input === cases.edges[0]);
      if (NOT_SHRUNK.includes(kindOf(outcome))) requestsLeft = 0;
      yield { input, outcome };
    }
  }

  // A stream for each task, so that --task repeats the cases of a whole run.
  const seeds = new RandomStream(context.seed, TASKS.indexOf(task));
  function* inputs() {
    yield* cases.edges;
    for (;;) yield* sample(cases.random, seeds.nextWord(), CASES_AT_ONCE);
  }

  for await (const first of attempts(inputs())) {
    if (typeof first.outcome !== "string") {
      requestsLeft = NOT_SHRUNK.includes(first.outcome.kind) || !context.shrinks ? 0 : MOST_SHRINK_REQUESTS;
      const failsAlike = ({ outcome }: Attempt) => kindOf(outcome) === kindOf(first.outcome);
      const smallest = await shrink(
        first,
        (it) => attempts(cases.smaller(it.input)),
        failsAlike,
        MOST_SHRINK_MS,
      );
      return { ...counts, failure: smallest.outcome as Finding };
    }
    if (first.outcome === "unknown") return { passed: 0, declined: 1 };
    counts[first.outcome]++;
    context.onProgress?.((counts.passed + counts.declined) / runs);
    if (counts.declined === cases.edges.length && counts.passed === 0) return counts;
  }
  for (const input of cases.large?.() ?? []) {
    const outcome = await attempt((await cases.trial(input)) as Trial, context);
    if (typeof outcome === "string") counts[outcome === "passed" ? "passed" : "declined"]++;
    else if (outcome.kind === "hang") return { ...counts, note: "too slow for the largest cases" };
    else if (TOO_DEEP.test(outcome.message + outcome.stderr))
      return { ...counts, note: "recurses too deeply for the largest cases" };
    else return { ...counts, failure: outcome };
  }
  return counts;
}

/** One case, which is not shrunk. */
export async function checkTrial(trial: Trial, context: TaskContext): Promise<TaskFindings> {
  const outcome = await attempt(trial, context);
  const counts = { passed: Number(outcome === "passed"), declined: Number(outcome === "declined") };
  return typeof outcome === "string" ? counts : { ...counts, failure: outcome };
}

const kindOf = (outcome: Attempt["outcome"]) => (typeof outcome === "string" ? outcome : outcome.kind);

function attempt(trial: Trial, context: TaskContext, mayBeUnknown = false): Promise<Attempt["outcome"]> {
  return withRequest(trial.problem, context, async (request) => {
    const reply = await context.implementation.ask(request);
    if (reply.kind === "unsupported") return "declined";
    if (mayBeUnknown && isUnknownTask(context.implementation, request, reply)) return "unknown";
    const message = reply.kind === "answer" ? trial.expectation.mistakeIn(reply.answer) : reply.message;
    if (message === undefined) return "passed";
    return {
      task: request.task,
      kind: reply.kind === "answer" ? "wrong" : reply.kind,
      message,
      ...(await shownInput(trial, request, context.compass)),
      expected:
        (reply.kind === "answer" && trial.expectation.expectedOf?.(reply.answer)) ||
        trial.expectation.expected,
      actual: shownAnswer(reply),
      stderr: reply.stderr,
    };
  });
}

async function shownInput({ problem }: Trial, { tif: _tif, ...request }: Request, compass: Compass) {
  if (!("board" in problem)) return { request, board: null };
  const { name, content } = await boardFile(problem, compass);
  const board = Array.from(content, (bytes) => Buffer.from(bytes).toString()).join("");
  return { request: { ...request, file: name }, board };
}

function shownAnswer(reply: Reply): Finding["actual"] {
  if (reply.kind !== "answer") return null;
  return reply.line.length > LONGEST_ANSWER_KEPT ? excerpt(reply.line) : reply.answer;
}
