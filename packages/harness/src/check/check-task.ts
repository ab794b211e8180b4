import { type Compass, RandomStream } from "@korak/core-ts";
import fc from "fast-check";
import type { OutsideCommand } from "../outside/command.ts";
import { excerpt, type Reply } from "../outside/reply.ts";
import { TASKS, type Task } from "../protocol/problem.ts";
import { boardFile, type Request, withRequest } from "../protocol/request.ts";
import type { ScratchFolder } from "../protocol/scratch.ts";
import { analyzeCases, eliminationCases } from "./arrow-cases.ts";
import { CaseArbitrary, type Cases, type Trial } from "./cases.ts";
import { kangarooCases } from "./kangaroo-cases.ts";
import { playCases, shortestCases, simulateCases } from "./race-cases.ts";
import type { CheckFailure } from "./report.ts";

const CASES: Record<Task, (compass: Compass, cells: boolean) => Cases<unknown>> = {
  "arrows.analyze": analyzeCases,
  "arrows.play": eliminationCases,
  "race.play": playCases,
  "race.simulate": simulateCases,
  "race.shortest": shortestCases,
  kangaroo: kangarooCases,
};

export const MOST_SHRINK_REQUESTS = 2000;
const MOST_SHRINK_MS = 20_000;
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

/** Runs a task's cases up to the first failure, and shrinks that. */
export async function checkTask(task: Task, context: TaskContext): Promise<TaskFindings> {
  const cases = CASES[task](context.compass, context.cells);
  const runs = cases.edges.length + Math.ceil(context.cases / (task === "race.simulate" ? 10 : 1));
  const findings: TaskFindings = { passed: 0, declined: 0 };
  const shrinking = { requests: MOST_SHRINK_REQUESTS, until: Infinity };

  async function holds(input: unknown): Promise<boolean> {
    context.signal?.throwIfAborted();
    const first = findings.failure;
    if (first && (shrinking.requests <= 0 || Date.now() > shrinking.until)) return true;
    if (findings.declined === cases.edges.length && findings.passed === 0) return true;
    const trial = await cases.trial(input);
    fc.pre(trial !== undefined);
    const outcome = await attempt(trial, context);
    if (first) shrinking.requests--;
    if (typeof outcome === "string") {
      if (first) return true;
      findings[outcome]++;
      context.onProgress?.((findings.passed + findings.declined) / runs);
      return true;
    }
    // Each further try would cost a whole timeout, or say nothing new.
    if (outcome.kind === "hang" || outcome.kind === "flood" || outcome.kind === "not-found") {
      shrinking.requests = 0;
    }
    if (first && outcome.kind !== first.kind) return true;
    if (!first) shrinking.until = Date.now() + MOST_SHRINK_MS;
    findings.failure = outcome;
    return false;
  }

  // fast-check would take an abort or a fault of ours for a failed case.
  const thrown: unknown[] = [];
  const property = fc.asyncProperty(new CaseArbitrary(cases), async (input) => {
    try {
      return thrown.length > 0 || (await holds(input));
    } catch (error) {
      if (fc.PreconditionFailure.isFailure(error)) throw error;
      thrown.push(error);
      throw new fc.PreconditionFailure(true);
    }
  });
  await fc.check(property, {
    // A stream for each task, so that --task repeats the cases of a whole run.
    seed: new RandomStream(context.seed, TASKS.indexOf(task)).nextWord() | 0,
    numRuns: runs,
    examples: cases.edges.map((input): [unknown] => [input]),
    // Shrinking finds the small cases, so the random ones need not lean that way.
    unbiased: true,
  });
  if (thrown.length > 0) throw thrown[0];
  return findings;
}

function attempt(trial: Trial, context: TaskContext): Promise<"passed" | "declined" | Finding> {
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
