import { formatDuration, formatRatio, pairedRatio, right, summarizeSamples, timesOf } from "@korak/harness";
import type { Timed } from "./row.ts";

export type TimedRow = [name: string, programs: Timed[]];

const time = (it?: Timed) =>
  it?.samples.length ? formatDuration(summarizeSamples(timesOf(it)).median) : "–";

function peak({ samples }: Timed): string {
  const most = Math.max(0, ...samples.map(({ peakMiB }) => peakMiB ?? 0));
  return most > 0 ? `${Math.round(most).toLocaleString("en")} MiB` : "–";
}

function ratio(of: Timed, over: Timed | undefined) {
  const timesOfCell = (it: Timed) => timesOf(it).map((ms) => ms / (it.program.cells ?? 1));
  const found = of.samples.length && over?.samples.length && pairedRatio(timesOfCell(of), timesOfCell(over));
  return found ? { text: formatRatio(found), ci95: found.ci95 } : { text: "", ci95: null };
}

/** A line for each program, whose time is divided by that of each of Korak's programs below it in its row. */
export function suiteTable(title: string, rows: TimedRow[]) {
  const divisors = rows.flatMap(([, programs]) => programs.slice(1).filter(({ program }) => program.isKorak));
  const names = [...new Set(divisors.map(({ program }) => program.name))];
  const unit = divisors.some(({ program }) => program.cells) ? ", a cell" : "";
  const lines = rows.flatMap(([row, programs]) =>
    programs.map((it, at) => {
      const below = names.map((name) => programs.slice(at + 1).find(({ program }) => program.name === name));
      return [
        at ? "" : row,
        it.program.name,
        time(it),
        peak(it),
        ...below.map((over) => ratio(it, over).text),
      ];
    }),
  );
  const titles = ["Time", "Peak memory", ...names.map((name) => `÷ ${name}${unit}`)];
  return { columns: [title, "Program", ...titles.map(right)], rows: lines };
}

/** This build is slower or faster than the other only where the whole interval says so. */
export function buildsTable(title: string, rows: TimedRow[]) {
  const lines = rows.flatMap(([row, programs]) =>
    programs.map((it) => {
      const { text, ci95 } = ratio(it, it.other);
      const change = ci95 && ci95[0] > 1 ? "SLOWER" : ci95 && ci95[1] < 1 ? "faster" : "";
      return [row, it.program.name, time(it), time(it.other), text, change];
    }),
  );
  return { columns: [title, "Program", ...["This", "Other", "This ÷ other"].map(right), ""], rows: lines };
}
