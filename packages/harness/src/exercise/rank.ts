import { type Engine, withinProgress } from "@korak/core-ts";
import { linearRegression } from "simple-statistics";
import { type Machine, thisMachine } from "../bench/machine.ts";
import { chooseNames, requireTimeout } from "../options.ts";
import { describeFault } from "./faults.ts";
import { DEFAULT_TIMEOUT, type GradeOptions, gradeSubmissions } from "./grade.ts";
import type { FileGrade } from "./grade-file.ts";
import { launcher } from "./interpreters.ts";
import {
  Boards,
  type Call,
  engineCall,
  fileCall,
  SIDES,
  TIMED_NAMES,
  type TimedName,
} from "./rank-boards.ts";
import { StudentProgram } from "./student-program.ts";
import { type Submissions, withSubmissions } from "./submissions.ts";

export interface RankOptions extends Omit<GradeOptions, "names"> {
  /** The names to time; by default all four. A file is timed on those that it has right. */
  workloads?: readonly string[] | undefined;
  /** Seconds for all of a file's calls on one board. The default is 1. */
  budget?: number | undefined;
  /** They are timed too, as a yardstick. */
  engines?: readonly Engine[] | undefined;
  threads?: number | undefined;
}

export interface Standing {
  /** The file, or an engine's name. */
  file: string;
  /** Null for an engine. */
  student: string | null;
  kind: "file" | "engine";
  /** Null for an engine, and for a file that has none of the names right. */
  rank: number | null;
  status: "ok" | "slow" | "failed" | "missing";
  /** The side of the largest board within the budget, and the time on it. */
  side: number | null;
  ms: number | null;
  /** The time grows about as the cells to this power. */
  growth: number | null;
  workloads: TimedName[];
  /** Every board within the budget, with each name's time. */
  times: { side: number; ms: number; byName: Partial<Record<TimedName, number>> }[];
  note: string;
}

export interface RankReport {
  /** Some file was ranked, and none was left out for being wrong. */
  ok: boolean;
  budget: number;
  seed: number;
  workloads: TimedName[];
  machine: Machine;
  /** The best first. */
  ranking: Standing[];
  skipped: string[];
}

const DEFAULT_BUDGET = 1;
/** Smaller boards would mostly show the cost of a call. */
const BOARDS_FOR_GROWTH = 4;

/** Checks the files, and times the right ones, one at a time, on ever larger boards. */
export function rankFiles(paths: readonly string[], options: RankOptions = {}): Promise<RankReport> {
  return withSubmissions(paths, (found) => rankSubmissions(found, options));
}

async function rankSubmissions(found: Submissions, options: RankOptions): Promise<RankReport> {
  const { signal, engines = [] } = options;
  const workloads = chooseNames(TIMED_NAMES, "a workload of --exercise", options.workloads);
  const budget = requireTimeout(options.budget ?? DEFAULT_BUDGET);
  const checking = { ...options, ...withinProgress(options, 0, 0.1), names: workloads };
  const { files, seed, skipped } = await gradeSubmissions(found, checking);
  const entrants = found.submissions.flatMap(({ student, programs }) =>
    programs.map((it) => ({ student, ...it })),
  );
  const launch = launcher(entrants, options.python);
  const boards = new Boards();
  const standings: Standing[] = [];
  try {
    for (const [at, entrant] of entrants.entries()) {
      const standing = { ...standingAfterCheck(files[at], workloads), student: entrant.student };
      const program = new StudentProgram(launch(entrant), options.timeout ?? DEFAULT_TIMEOUT, signal);
      const call = fileCall(program, boards);
      if (standing.status === "ok")
        await timeGrowingBoards(standing, call, budget, boards).finally(() => program.close());
      standings.push(standing);
      options.onProgress?.(0.1 + (0.9 * standings.length) / (files.length + engines.length));
    }
    for (const engine of engines) {
      const standing = { ...unranked(engine.name, workloads), kind: "engine" as const };
      await timeGrowingBoards(standing, engineCall(engine, options), budget, boards);
      standings.push(standing);
    }
  } finally {
    boards.remove();
  }
  const ranking = standings.sort(byRank);
  const ranked = ranking.filter((it) => it.kind === "file" && isRight(it));
  for (const [at, standing] of ranked.entries()) standing.rank = at + 1;
  const ok = ranked.length > 0 && ranking.every(({ status }) => status !== "failed");
  return { ok, budget, seed, workloads, machine: thisMachine(), ranking, skipped };
}

function unranked(file: string, workloads: TimedName[]): Standing {
  const blank = { side: null, ms: null, growth: null };
  return {
    file,
    student: null,
    kind: "file",
    rank: null,
    status: "ok",
    ...blank,
    workloads,
    times: [],
    note: "",
  };
}

function standingAfterCheck(
  { file, passed, failed, failures, errors }: FileGrade,
  workloads: TimedName[],
): Standing {
  const own = workloads.filter((name) => passed.includes(name));
  const lacking = workloads.filter((name) => !own.includes(name) && !failed.includes(name));
  const notes = [
    failures.length > 0 ? `fails the check: ${failed.join(", ")}` : failed.length > 0 && errors[0],
    lacking.length > 0 && `lacks ${lacking.join(", ")}`,
  ];
  const status = own.length > 0 ? "ok" : failed.length > 0 ? "failed" : "missing";
  return { ...unranked(file, own), status, note: notes.filter(Boolean).join("; ") };
}

/** Goes up the sizes until the budget is spent, or a call fails. */
async function timeGrowingBoards(
  standing: Standing,
  call: Call,
  budget: number,
  boards: Boards,
): Promise<void> {
  const { workloads, times } = standing;
  const remark = (text: string) => {
    standing.note = [standing.note, text].filter(Boolean).join("; ");
  };
  sizes: for (const side of SIDES) {
    const time: Standing["times"][number] = { side, ms: 0, byName: {} };
    for (const name of workloads) {
      const outcome = await call(name, side, Math.max(0.001, budget - time.ms / 1000));
      if ("kind" in outcome) {
        if (outcome.kind !== "timeout") remark(`at ${side}×${side}, ${name} ${describeFault(outcome)}`);
        break sizes;
      }
      if (!boards.answer(name, side).accepts(outcome.value)) {
        remark(`at ${side}×${side}, ${name} gives a wrong value`);
        // The file starts again on its other names, which then have the budget to themselves.
        Object.assign(standing, { workloads: workloads.filter((it) => it !== name), times: [] });
        if (standing.workloads.length > 0) await timeGrowingBoards(standing, call, budget, boards);
        else standing.status = "failed";
        return;
      }
      time.byName[name] = outcome.ms;
      time.ms += outcome.ms;
      if (time.ms > 1000 * budget) break sizes;
    }
    times.push(time);
  }
  const { side = null, ms = null } = times.at(-1) ?? {};
  const points = times.slice(-BOARDS_FOR_GROWTH).map((it) => [Math.log(it.side ** 2), Math.log(it.ms)]);
  const growth = points.length > 1 ? linearRegression(points).m : null;
  Object.assign(standing, { side, ms, growth, status: side === null ? "slow" : "ok" });
}

const isRight = ({ status }: Standing) => status === "ok" || status === "slow";

/** A file that lacks a name had less to do, so it comes after those that have it. */
function byRank(a: Standing, b: Standing): number {
  return (
    Number(isRight(b)) - Number(isRight(a)) ||
    b.workloads.length - a.workloads.length ||
    (b.side ?? 0) - (a.side ?? 0) ||
    (a.ms ?? 0) - (b.ms ?? 0)
  );
}
