import { type Compass, RandomStream } from "@korak/core-ts";
import { TRIPS } from "../cases/kangaroo.ts";
import { sample, shrink } from "../cases/shrink.ts";
import type { OutsideCommand } from "../outside/command.ts";
import { excerpt, type Reply } from "../outside/reply.ts";
import { TASKS, type Task } from "../protocol/problem.ts";
import { boardFile, type Request, withRequest } from "../protocol/request.ts";
import type { ScratchFolder } from "../protocol/scratch.ts";
import { analyzeCases, eliminationCases } from "./arrow-cases.ts";
import { type Cases, referenceTrial, type Trial } from "./cases.ts";
import { playCases, shortestCases, simulateCases } from "./race-cases.ts";
import type { CheckFailure } from "./report.ts";

const CASES: Record<Task, (compass: Compass, cells: boolean) => Cases<unknown>> = {
  "arrows.analyze": analyzeCases,
  "arrows.play": eliminationCases,
  "race.play": playCases,
  "race.simulate": simulateCases,
  "race.shortest": shortestCases,
  kangaroo: (): Cases<string[]> => ({
    ...TRIPS,
    trial: (moves) => referenceTrial({ task: "kangaroo", moves }),
  }),
};

export const MOST_SHRINK_REQUESTS = 2000;
const MOST_SHRINK_MS = 20_000;
/** Each further try would cost a whole timeout, or say nothing new. */
const NOT_SHRUNK = ["hang", "flood", "not-found"];
const CASES_AT_ONCE = 100;
const LONGEST_ANSWER_KEPT = 2000;

export interface TaskContext {
  implementation: OutsideCommand;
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
  failure?: Finding;
}

interface Attempt {
  input: unknown;
  outcome: "passed" | "declined" | Finding;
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
      const outcome = await attempt(trial, context);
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
      requestsLeft = NOT_SHRUNK.includes(first.outcome.kind) ? 0 : MOST_SHRINK_REQUESTS;
      const failsAlike = ({ outcome }: Attempt) => kindOf(outcome) === kindOf(first.outcome);
      const smallest = await shrink(
        first,
        (it) => attempts(cases.smaller(it.input)),
        failsAlike,
        MOST_SHRINK_MS,
      );
      return { ...counts, failure: smallest.outcome as Finding };
    }
    counts[first.outcome]++;
    context.onProgress?.((counts.passed + counts.declined) / runs);
    if (counts.declined === cases.edges.length && counts.passed === 0) break;
  }
  return counts;
}

const kindOf = (outcome: Attempt["outcome"]) => (typeof outcome === "string" ? outcome : outcome.kind);

function attempt(trial: Trial, context: TaskContext): Promise<Attempt["outcome"]> {
  return withRequest(trial.problem, context, async (request) => {
    const reply = await context.implementation.ask(request);
    if (reply.kind === "unsupported") return "declined";
    const message = reply.kind === "answer" ? trial.expectation.mistakeIn(reply.answer) : reply.message;
    if (message === undefined) return "passed";
    return {
      task: request.task,
      kind: reply.kind === "answer" ? "wrong" : reply.kind,
      message,
      ...shownInput(trial, request, context.compass),
      expected:
        (reply.kind === "answer" && trial.expectation.expectedOf?.(reply.answer)) ||
        trial.expectation.expected,
      actual: shownAnswer(reply),
      stderr: reply.stderr,
    };
  });
}

function shownInput({ problem }: Trial, request: Request, compass: Compass) {
  if (!("board" in problem)) return { request, board: null };
  const { name, content } = boardFile(problem.board, compass);
  const board = Array.from(content, (bytes) => Buffer.from(bytes).toString()).join("");
  return { request: { ...request, file: name }, board };
}

function shownAnswer(reply: Reply): Finding["actual"] {
  if (reply.kind !== "answer") return null;
  return reply.line.length > LONGEST_ANSWER_KEPT ? excerpt(reply.line) : reply.answer;
}
