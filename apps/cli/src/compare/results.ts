import type { BenchSeries } from "@korak/harness";
import type { EngineName } from "@korak/library";
import { hasEnding } from "../files.ts";
import type { JsonFlag } from "../options.ts";
import { save, savePicture } from "../terminal/output.ts";

export interface ResultFlags extends JsonFlag {
  out?: string[];
}

export interface TimingFlags extends ResultFlags {
  workload?: string[];
  engine?: EngineName;
  /** False with `--no-engines`. */
  engines: boolean;
  threads?: number;
  plot?: string;
}

export function enginesOf({ engine, engines }: TimingFlags): EngineName[] {
  return engine ? [engine] : engines ? ["wasm", "ts"] : [];
}

/** Call it after printing, so that a file which cannot be written does not cost the whole run. */
export async function saveResults<Report>(
  { out = [] }: ResultFlags,
  report: Report,
  csv: (report: Report) => string,
  markdown: (report: Report) => string,
): Promise<void> {
  for (const path of out) {
    if (hasEnding(path, ".json")) await save(path, `${JSON.stringify(report, null, 2)}\n`);
    else await save(path, (hasEnding(path, ".csv") ? csv : markdown)(report));
  }
}

export function saveTimings({ plot }: TimingFlags, series: BenchSeries[]): Promise<void> {
  const sizeLabels = Object.fromEntries(series.map(({ workload, unit }) => [workload, unit]));
  return savePicture(plot, ({ drawTimings }) => drawTimings(series, { sizeLabels }));
}
