import { formatCount } from "@korak/core-ts";
import { stderrLines } from "../outside/reply.ts";
import {
  asCsv,
  asMarkdown,
  asText,
  formatDuration,
  formatRatio,
  type Remark,
  right,
  type Table,
} from "../report.ts";
import { describeMachine } from "./machine.ts";
import { type BenchReport, type BenchResult, isFailure, type Verdict } from "./report.ts";

const blocksOf = (report: BenchReport) => [...tablesOf(report), ...failuresOf(report), legend(report)];
export const formatBenchReport = (report: BenchReport) => asText(...blocksOf(report));
export const benchMarkdown = (report: BenchReport) => asMarkdown(...blocksOf(report));

function tablesOf({ results, implementations }: BenchReport): Table[] {
  const isCompared = results.some((it) => "savedRatio" in it);
  const isCommand = (name: string) => implementations.some((it) => it.name === name && it.kind === "command");
  const times: Table = {
    columns: [
      ...["Workload", "Size", "Implementation", right("Median"), right("Spread"), right("Peak memory")],
      ...(isCompared ? ["Against the saved run"] : []),
      "Against the fastest",
    ],
    rows: results.map((result, at) => {
      const { workload, size, implementation, timeMs, peakBytes, savedRatio } = result;
      const repeated = results[at - 1]?.workload === workload && results[at - 1].size === size;
      return [
        ...(repeated ? ["", ""] : [workload, sizeOf(result)]),
        implementation,
        timeMs ? formatDuration(timeMs.median) : "",
        timeMs && timeMs.stdDev !== null ? `±${Math.round((100 * timeMs.stdDev) / timeMs.mean)}%` : "",
        peakBytes
          ? `${isCommand(implementation) ? "" : "≤ "}${formatCount(Math.ceil(peakBytes / 2 ** 20))} MiB`
          : "",
        ...(isCompared ? [savedRatio ? formatRatio(savedRatio) : timeMs ? "not in it" : ""] : []),
        ratioCell(result, results),
      ];
    }),
  };
  const startups: Table = {
    columns: [
      "Implementation",
      right("Start-up"),
      ...(implementations.some((it) => it.unsupported.length > 0) ? ["Unsupported"] : []),
    ],
    rows: implementations.map((it) => [
      it.name,
      it.startupMs === null ? noTime(it) : formatDuration(it.startupMs),
      ...(it.unsupported.length > 0 ? [it.unsupported.join(", ")] : []),
    ]),
  };
  return results.length > 0 ? [times, startups] : [startups];
}

function sizeOf({ size, unit }: BenchResult): string {
  return unit === "cells a side" ? `${size}×${size}` : `${formatCount(size)} ${unit}`;
}

/** The quickest is called fastest only where chance does not explain its lead over any other. */
function ratioCell(result: BenchResult, results: BenchResult[]): string {
  const { ratio, workload, size } = result;
  if (!ratio) return noTime(result);
  if (ratio.value !== 1 || ratio.ci95) return formatRatio(ratio);
  const rivals = results.filter(
    (it) => it !== result && it.workload === workload && it.size === size && it.ratio,
  );
  if (rivals.length === 0) return "";
  return rivals.every((it) => (it.ratio?.ci95?.[0] ?? 0) > 1) ? "fastest" : "too close to call";
}

function noTime(verdict: Verdict): string {
  if (isFailure(verdict)) return `FAILED: ${verdict.status}`;
  return verdict.note ? `${verdict.status}: ${verdict.note}` : verdict.status;
}

function failuresOf({ implementations, results }: BenchReport): Remark[] {
  return [...implementations, ...results].filter(isFailure).map((it) => {
    const subject =
      "name" in it ? `${it.name}, at start-up` : `${it.implementation}, ${it.workload}, ${sizeOf(it)}`;
    return { title: `${subject}: ${it.note}`, details: stderrLines(it.stderr) };
  });
}

function legend({ rounds, threads, machine }: BenchReport): string[] {
  return [
    "Every time is of a verified answer, with reading the file and without start-up.",
    "Spread is the standard deviation; ratios have their 95% interval.",
    "Engines and modules run inside Korak's process, and ≤ marks the memory of all of it.",
    `Rounds: up to ${rounds}, interleaved. Engine threads: ${threads ?? "automatic"}.`,
    describeMachine(machine),
  ];
}

/** One row for each workload, size and implementation, and one for each failed start. */
export function benchCsv({ results, implementations }: BenchReport): string {
  const startups = new Map(implementations.map(({ name, startupMs }) => [name, startupMs]));
  const failedStarts = implementations.filter(isFailure).map((it) => ({ ...it, implementation: it.name }));
  return asCsv<Partial<BenchResult>>([...results, ...failedStarts], {
    workload: (it) => it.workload,
    size: (it) => it.size,
    unit: (it) => it.unit,
    implementation: (it) => it.implementation,
    status: (it) => it.status,
    rounds: (it) => it.samplesMs?.length,
    median_ms: (it) => it.timeMs?.median,
    mean_ms: (it) => it.timeMs?.mean,
    stddev_ms: (it) => it.timeMs?.stdDev,
    min_ms: (it) => it.timeMs?.min,
    max_ms: (it) => it.timeMs?.max,
    ratio: (it) => it.ratio?.value,
    ratio_low: (it) => it.ratio?.ci95?.[0],
    ratio_high: (it) => it.ratio?.ci95?.[1],
    startup_ms: (it) => startups.get(it.implementation ?? ""),
    note: (it) => it.note,
    peak_bytes: (it) => it.peakBytes,
    saved_ratio: (it) => it.savedRatio?.value,
  });
}

export interface BenchSeries {
  /** The implementation. */
  name: string;
  workload: string;
  /** What `size` counts. */
  unit: string;
  /** The median time, and the standard deviation of the rounds. */
  points: { size: number; ms: number; errorMs: number }[];
}

/** The lines of a plot of time against size. */
export function benchSeries({ results }: BenchReport): BenchSeries[] {
  const lines = new Map<string, BenchSeries>();
  for (const { implementation: name, workload, unit, size, timeMs } of results) {
    if (!timeMs) continue;
    const line = lines.get(`${workload} ${name}`) ?? { name, workload, unit, points: [] };
    line.points.push({ size, ms: timeMs.median, errorMs: timeMs.stdDev ?? 0 });
    lines.set(`${workload} ${name}`, line);
  }
  return [...lines.values()];
}
