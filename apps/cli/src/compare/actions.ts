import { Console } from "node:console";
import {
  type BenchEngine,
  benchCsv,
  benchMarkdown,
  benchSeries,
  type CheckReport,
  type Contestant,
  checkCsv,
  checkImplementation,
  checkMarkdown,
  formatBenchReport,
  formatCheckReport,
  readOwnBoard,
  runBenchmark,
} from "@korak/harness";
import {
  type EngineName,
  InputError,
  loadArrowBoard,
  printable,
  seedOrRandom,
  withinProgress,
} from "@korak/library";
import type { BoardFlags } from "../arrows/flags.ts";
import { engineNamed } from "../engines.ts";
import { ExitCode } from "../exit-code.ts";
import { withCleanUp } from "../terminal/interrupt.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { paragraphs } from "../terminal/text.ts";
import { enginesOf, type ResultFlags, saveResults, saveTimings, type TimingFlags } from "./results.ts";

interface ProtocolFlags extends ResultFlags, Pick<BoardFlags, "encoding" | "firstRow" | "nodata"> {
  with?: string[];
  module?: string[];
  commandName?: string[];
  task?: string[];
  workload?: string[];
  board?: string;
  timeout?: number;
  compass?: "en" | "sl";
}

interface CheckFlags extends ProtocolFlags {
  cells?: boolean;
  cases?: number;
  seed?: number;
}

interface BenchFlags extends ProtocolFlags, TimingFlags {
  sizes?: number[];
  compare?: string;
  rounds?: number;
}

const tasksOf = ({ task = [], workload = [] }: ProtocolFlags) => [...task, ...workload];

/** The names go to the commands in order, and then to the modules. */
function contestantsOf({
  with: commands = [],
  module: modules = [],
  commandName: names = [],
}: ProtocolFlags) {
  const library = new URL("../lib/index.js", import.meta.url).href;
  const all = [
    ...commands.map((command) => ({ command })),
    ...modules.map((module) => ({ module, library })),
  ];
  if (names.length > all.length)
    throw new InputError("give --command-name at most once for each --with and --module");
  // What a module logs must not get into the answer.
  if (modules.length > 0) globalThis.console = new Console(process.stderr);
  return all.map((it, at): Contestant => ({ ...it, name: names[at] }));
}

export async function check(flags: CheckFlags): Promise<void> {
  const commands = contestantsOf(flags);
  const { board: file, compass, encoding, firstRow, nodata: noData } = flags;
  const codes = { encoding, firstRow, noData };
  const board =
    file === undefined
      ? undefined
      : { file, ...codes, board: await readOwnBoard(file, compass, { ...codes, onWarning: printWarning }) };
  // With one seed, every command gets the same cases.
  const options = { ...flags, board, tasks: tasksOf(flags), seed: seedOrRandom(flags.seed) };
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
  const whole = reports.length === 1 ? reports[0] : combined(reports);
  await answer(flags, whole, () =>
    reports.length === 1
      ? formatCheckReport(whole)
      : paragraphs(
          ...reports.map((report) => `── ${printable(report.name)}\n${formatCheckReport(report)}`),
          `${reports.filter(({ ok }) => ok).length} of ${reports.length} commands passed.`,
        ),
  );
  await saveResults(
    flags,
    whole,
    () => checkCsv(reports),
    () => checkMarkdown(reports),
  );
}

/** The keys of one report, over all commands, and each command's own report. */
function combined(reports: CheckReport[]): CheckReport & { reports: CheckReport[] } {
  const total = (key: "passed" | "failed") => reports.reduce((sum, report) => sum + report[key], 0);
  return {
    ...reports[0],
    ok: reports.every(({ ok }) => ok),
    name: reports.map(({ name }) => name).join("\n"),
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
    noData: flags.nodata,
    engines,
    contestants: contestantsOf(flags),
    workloads: tasksOf(flags),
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
