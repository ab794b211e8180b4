import type { FaultKind } from "../outside/reply.ts";
import type { Ratio, SampleSummary } from "../statistics.ts";
import type { Machine } from "./machine.ts";

type BenchStatus = "ok" | "unsupported" | "skipped" | "slow" | "wrong" | FaultKind;

/** How a run went. `note` says why it has no time, and `stderr` is the end of a failed command's standard error. */
export interface Verdict {
  status: BenchStatus;
  note: string;
  stderr: string;
}

export interface Startup extends Verdict {
  name: string;
  kind: "engine" | "command" | "module";
  /** The workloads for which it has no results. */
  unsupported: string[];
  /** From starting it to its answer to a tiny request. An engine starts inside this process. */
  startupMs: number | null;
}

export interface BenchResult extends Verdict {
  workload: string;
  size: number;
  /** What `size` counts. */
  unit: string;
  implementation: string;
  /** One time for each round. Empty unless every answer was right. */
  samplesMs: number[];
  timeMs: SampleSummary | null;
  /** Against the fastest implementation on this workload and size. */
  ratio: Ratio | null;
  /** With a saved run: how many times as long it takes now. */
  savedRatio?: Ratio | null;
  /** Resident memory. For an engine or a module it is that of Korak's whole process. Only Linux tells. */
  peakBytes: number | null;
}

export interface BenchReport {
  /** Something was timed, and nothing was wrong or broke. */
  ok: boolean;
  rounds: number;
  /** Null where the engines chose. */
  threads: number | null;
  machine: Machine;
  implementations: Startup[];
  results: BenchResult[];
}

export function isFailure({ status }: Verdict): boolean {
  return !["ok", "unsupported", "skipped", "slow"].includes(status);
}

export function skipped(note: string): Verdict {
  return { status: "skipped", note, stderr: "" };
}

export const OK: Verdict = { status: "ok", note: "", stderr: "" };
