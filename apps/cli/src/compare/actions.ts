import {
  type BenchEngine,
  benchCsv,
  benchMarkdown,
  benchSeries,
  type CheckReport,
  checkImplementation,
  formatBenchReport,
  formatCheckReport,
  runBenchmark,
} from "@korak/harness";
import { type EngineName, loadArrowBoard, printable, seedOrRandom, withinProgress } from "@korak/library";
import { engineNamed } from "../engines.ts";
import { ExitCode } from "../exit-code.ts";
import type { JsonFlag } from "../options.ts";
import { withCleanUp } from "../terminal/interrupt.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { paragraphs } from "../terminal/text.ts";
import { enginesOf, saveResults, saveTimings, type TimingFlags } from "./results.ts";

interface ProtocolFlags extends JsonFlag {
  timeout?: number;
  compass?: "en" | "sl";
}

interface CheckFlags extends ProtocolFlags {
  with: string[];
  task?: string[];
  cells?: boolean;
  cases?: number;
  seed?: number;
}

interface BenchFlags extends ProtocolFlags, TimingFlags {
  with?: string[];
  sizes?: number[];
  board?: string;
  rounds?: number;
}

export async function check(flags: CheckFlags): Promise<void> {
  const commands = flags.with;
  // With one seed, every command gets the same cases.
  const options = { ...flags, tasks: flags.task, seed: seedOrRandom(flags.seed) };
  const reports: CheckReport[] = [];
  await withCleanUp((signal) =>
    withProgress("Checking", async (onProgress) => {
      for (const [at, command] of commands.entries()) {
        const share = withinProgress(
          { signal, onProgress },
          at / commands.length,
          (at + 1) / commands.length,
        );
        reports.push(await checkImplementation(command, { ...options, ...share }));
      }
    }),
  );
  if (!reports.every(({ ok }) => ok)) process.exitCode = ExitCode.failure;
  if (reports.length === 1) return answer(flags, reports[0], () => formatCheckReport(reports[0]));
  await answer(flags, combined(reports), () =>
    paragraphs(
      ...reports.map((report) => `── ${printable(report.command)}\n${formatCheckReport(report)}`),
      `${reports.filter(({ ok }) => ok).length} of ${reports.length} commands passed.`,
    ),
  );
}

/** The keys of one report, over all commands, and each command's own report. */
function combined(reports: CheckReport[]): CheckReport & { reports: CheckReport[] } {
  const total = (key: "passed" | "failed") => reports.reduce((sum, report) => sum + report[key], 0);
  return {
    ...reports[0],
    ok: reports.every(({ ok }) => ok),
    command: reports.map(({ command }) => command).join("\n"),
    passed: total("passed"),
    failed: total("failed"),
    unsupported: [...new Set(reports.flatMap(({ unsupported }) => unsupported))],
    tasks: reports.flatMap(({ command, tasks }) => tasks.map((task) => ({ ...task, command }))),
    failures: reports.flatMap(({ command, failures }) =>
      failures.map((failure) => ({ ...failure, command })),
    ),
    reports,
  };
}

function benchEngine(name: EngineName): BenchEngine {
  const engine = engineNamed(name);
  return { engine, loadArrowBoard: (path, options) => loadArrowBoard(path, { ...options, engine }) };
}

export async function bench(flags: BenchFlags): Promise<void> {
  const engines = enginesOf(flags).map(benchEngine);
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
  await answer(flags, report, () => formatBenchReport(report));
  await saveResults(flags, report, benchCsv, benchMarkdown);
  await saveTimings(flags, benchSeries(report));
}
