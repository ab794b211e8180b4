import { abridged, type Compass, formatCount } from "@korak/core-ts";
import { excerpt, type FaultKind, stderrLines } from "../outside/reply.ts";
import type { Answer, Task } from "../protocol/problem.ts";
import type { Request } from "../protocol/request.ts";
import { asCsv, asMarkdown, asText, type Remark, right } from "../report.ts";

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
  /** Why cases were left out. */
  note?: string;
}

export interface CheckReport {
  /** Nothing failed, and at least one task is supported. */
  ok: boolean;
  name: string;
  /** Or the module's file. */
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

export const formatCheckReport = (report: CheckReport) => asText(...blocksOf(report));

export function checkMarkdown(reports: CheckReport[]): string {
  return asMarkdown(...reports.flatMap((report) => [{ heading: report.name }, ...blocksOf(report)]));
}

/** One row for each implementation and task. */
export function checkCsv(reports: CheckReport[]): string {
  const rows = reports.flatMap(({ name, tasks, failures }) =>
    tasks.map((it) => ({ ...it, name, failure: failures.find(({ task }) => task === it.task) })),
  );
  return asCsv(rows, {
    implementation: (it) => it.name,
    task: (it) => it.task,
    status: (it) => it.status,
    passed: (it) => it.passed,
    declined: (it) => it.declined,
    note: (it) => it.failure?.message ?? it.note,
    rerun: (it) => it.failure?.rerun,
  });
}

function blocksOf(report: CheckReport) {
  const rows = report.tasks.map((result) => [
    result.task,
    describeResult(result),
    formatCount(result.passed),
  ]);
  const table = { columns: ["Task", "Result", right("Cases passed")], rows };
  return [table, ...report.failures.map(describeFailure), [verdict(report)]];
}

function describeResult({ status, declined, note }: TaskResult): string {
  if (note) return `${status.replace("-", " ")}; ${note}`;
  if (status === "failed") return "FAILED";
  if (status === "not-run") return "not run, as the command never answered";
  return status === "passed" && declined > 0 ? `passed, ${formatCount(declined)} cases unsupported` : status;
}

const LONGEST_LINE = 2000;
const MOST_ROWS = 40;

function describeFailure(failure: CheckFailure): Remark {
  const { task, kind, message, request, board, expected, actual, stderr, rerun } = failure;
  const shortened = (text: string) =>
    text.length > LONGEST_LINE ? `${excerpt(text)} (--json has it all)` : text;
  const json = (value: unknown) => shortened(typeof value === "string" ? value : JSON.stringify(value));
  const lines = board?.trimEnd().split("\n") ?? [];
  const boardLines = lines.length > MOST_ROWS ? abridged(lines.map(excerpt), 3) : lines.map(shortened);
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
