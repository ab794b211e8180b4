import { type Compass, formatCount } from "@korak/core-ts";
import { type FaultKind, stderrLines } from "../outside/reply.ts";
import type { Answer, Task } from "../protocol/problem.ts";
import type { Request } from "../protocol/request.ts";
import { asText, type Remark, right } from "../report.ts";

export interface CheckFailure {
  task: Task;
  kind: "wrong" | FaultKind;
  message: string;
  /** The smallest failing request found. Its `file` is a name under which to save `board`. */
  request: Request;
  board: string | null;
  expected: Answer;
  /** Null if there was no answer, and its beginning as text if it is very long. */
  actual: Answer | string | null;
  stderr: string;
  /** A command line that finds this failure again. */
  rerun: string;
}

export interface TaskResult {
  task: Task;
  status: "passed" | "failed" | "unsupported" | "not-run";
  passed: number;
  /** The cases that were answered with `unsupported`. */
  declined: number;
}

export interface CheckReport {
  /** Nothing failed, and at least one task is supported. */
  ok: boolean;
  command: string;
  seed: number;
  compass: Compass;
  /** Counts of cases. A task stops at its first failure. */
  passed: number;
  failed: number;
  unsupported: Task[];
  tasks: TaskResult[];
  failures: CheckFailure[];
}

export function formatCheckReport(report: CheckReport): string {
  const rows = report.tasks.map((result) => [
    result.task,
    describeResult(result),
    formatCount(result.passed),
  ]);
  const table = { columns: ["Task", "Result", right("Cases passed")], rows };
  return asText(table, ...report.failures.map(describeFailure), [verdict(report)]);
}

function describeResult({ status, declined }: TaskResult): string {
  if (status === "failed") return "FAILED";
  if (status === "not-run") return "not run, as the command never answered";
  return status === "passed" && declined > 0 ? `passed, ${formatCount(declined)} cases unsupported` : status;
}

function describeFailure(failure: CheckFailure): Remark {
  const { task, kind, message, request, board, expected, actual, stderr, rerun } = failure;
  const json = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const boardLines = board?.trimEnd().split("\n") ?? [];
  const details = [
    `Request:   ${json(request)}`,
    ...boardLines.map((line, at) => (at === 0 ? "Board:" : "").padEnd(11) + line),
    `Expected:  ${json(expected)}`,
    ...(actual === null ? [] : [`Actual:    ${json(actual)}`]),
    ...stderrLines(stderr),
    `Rerun:     ${rerun}`,
  ];
  return { title: `${task}: ${kind === "wrong" ? "" : "the command "}${message}`, details };
}

function verdict({ passed, failed, seed }: CheckReport): string {
  if (passed + failed === 0) return "The command supports none of the tasks, so nothing was checked.";
  return `${formatCount(passed)} passed, ${failed} failed (seed ${seed}).`;
}
