import {
  formatGradeReport,
  formatRankReport,
  gradeCsv,
  gradeFiles,
  gradeMarkdown,
  rankCsv,
  rankFiles,
  rankMarkdown,
  rankSeries,
} from "@korak/harness/exercise";
import { engineNamed } from "../engines.ts";
import { ExitCode } from "../exit-code.ts";
import { withCleanUp } from "../terminal/interrupt.ts";
import { answer } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { enginesOf, type ResultFlags, saveResults, saveTimings, type TimingFlags } from "./results.ts";

interface ExerciseFlags extends ResultFlags {
  exercise: string[];
  timeout?: number;
  strict?: boolean;
  jobs?: number;
  python?: string;
}

interface GradeFlags extends ExerciseFlags {
  name?: string[];
  cases?: number;
  seed?: number;
}

interface RankFlags extends ExerciseFlags, TimingFlags {
  budget?: number;
}

export async function check(flags: GradeFlags): Promise<void> {
  const report = await withCleanUp((signal) =>
    withProgress("Checking", (onProgress) =>
      gradeFiles(flags.exercise, { ...flags, names: flags.name, signal, onProgress }),
    ),
  );
  if (!report.ok) process.exitCode = ExitCode.failure;
  await answer(flags, report, () => formatGradeReport(report));
  await saveResults(flags, report, (it) => forSpreadsheets(gradeCsv(it)), gradeMarkdown);
}

export async function bench(flags: RankFlags): Promise<void> {
  const options = { ...flags, workloads: flags.workload, engines: enginesOf(flags).map(engineNamed) };
  const report = await withCleanUp((signal) =>
    withProgress("Timing", (onProgress) => rankFiles(flags.exercise, { ...options, signal, onProgress })),
  );
  if (!report.ok) process.exitCode = ExitCode.failure;
  await answer(flags, report, () => formatRankReport(report));
  await saveResults(flags, report, (it) => forSpreadsheets(rankCsv(it)), rankMarkdown);
  await saveTimings(flags, rankSeries(report));
}

/** Without a byte order mark, Excel garbles a name such as Žiga. */
function forSpreadsheets(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}
