import type { EngineName } from "@korak/core-ts";
import {
  type BenchEngine,
  type BenchReport,
  benchCsv,
  benchMarkdown,
  benchSeries,
  checkImplementation,
  formatBenchReport,
  formatCheckReport,
  runBenchmark,
} from "@korak/harness";
import { loadArrowBoard } from "@korak/library";
import { engineNamed } from "../engines.ts";
import { ExitCode } from "../exit-code.ts";
import { hasEnding, type JsonFlag } from "../options.ts";
import { withCleanUp } from "../terminal/interrupt.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer, save, savePicture } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";

interface ProtocolFlags extends JsonFlag {
  timeout?: number;
  compass?: "en" | "sl";
}

interface CheckFlags extends ProtocolFlags {
  with: string;
  task?: string[];
  cases?: number;
  seed?: number;
}

interface BenchFlags extends ProtocolFlags {
  with?: string[];
  workload?: string[];
  sizes?: number[];
  board?: string;
  rounds?: number;
  engine?: EngineName;
  threads?: number;
  out?: string[];
  plot?: string;
}

export async function check(flags: CheckFlags): Promise<void> {
  const report = await withCleanUp((signal) =>
    withProgress("Checking", (onProgress) =>
      checkImplementation(flags.with, { ...flags, tasks: flags.task, signal, onProgress }),
    ),
  );
  if (!report.ok) process.exitCode = ExitCode.failure;
  await answer(flags, report, () => formatCheckReport(report));
}

function contestant(name: EngineName): BenchEngine {
  const engine = engineNamed(name);
  return { engine, loadArrowBoard: (path, options) => loadArrowBoard(path, { ...options, engine }) };
}

function exported(path: string, report: BenchReport): string {
  if (hasEnding(path, ".json")) return `${JSON.stringify(report, null, 2)}\n`;
  return hasEnding(path, ".csv") ? benchCsv(report) : benchMarkdown(report);
}

export async function bench(flags: BenchFlags): Promise<void> {
  const engines = (flags.engine ? [flags.engine] : (["wasm", "ts"] as const)).map(contestant);
  const options = {
    ...flags,
    engines,
    commands: flags.with,
    workloads: flags.workload,
    onWarning: printWarning,
  };
  const report = await withCleanUp((signal) =>
    withProgress("Timing", (onProgress) => runBenchmark({ ...options, signal, onProgress })),
  );
  if (!report.ok) process.exitCode = ExitCode.failure;
  // The table comes first, so that a file which cannot be written does not cost the whole run.
  await answer(flags, report, () => formatBenchReport(report));
  for (const path of flags.out ?? []) await save(path, exported(path, report));
  const series = benchSeries(report);
  const sizeLabels = Object.fromEntries(series.map(({ workload, unit }) => [workload, unit]));
  await savePicture(flags.plot, ({ drawTimings }) => drawTimings(series, { sizeLabels }));
}
