import { printable } from "@korak/core-ts";
import type { BenchSeries } from "../bench/format.ts";
import { describeMachine } from "../bench/machine.ts";
import { csvOf, escapeMarkdown, formatDuration, type Table, tableAsMarkdown, tableAsText } from "../table.ts";
import { SIDES } from "./contest.ts";
import { skippedLines } from "./grade-format.ts";
import type { RankReport, Standing } from "./rank.ts";

const square = (side: number) => `${side}×${side}`;
const nameOf = ({ file, kind }: Standing) => (kind === "engine" ? `Korak's ${file} engine` : file);

/** The name that took longest on the largest board. */
function slowestOf({ times }: Standing): string {
  const byName = Object.entries(times.at(-1)?.byName ?? {});
  return byName.sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}

function tableOf({ ranking }: RankReport): Table {
  const right = (title: string) => ({ title, align: "right" as const });
  return {
    columns: [
      right("Rank"),
      { title: "File" },
      right("Largest board"),
      right("Time"),
      ...["Growth", "Slowest", "Note"].map((title) => ({ title })),
    ],
    rows: ranking.map((standing) => {
      const { rank, status, side, ms, growth, note } = standing;
      return [
        String(rank ?? ""),
        nameOf(standing),
        side !== null ? square(side) : status === "slow" ? "slow" : "not ranked",
        ms === null ? "" : formatDuration(ms),
        growth === null ? "" : `cells^${growth.toFixed(1)}`,
        slowestOf(standing),
        note,
      ];
    }),
  };
}

function legend({ workloads, budget, seed, machine, skipped }: RankReport): string[] {
  const range = `${square(SIDES[0])} to ${square(SIDES[SIDES.length - 1])}`;
  return [
    ...skippedLines(skipped),
    `The budget is ${budget} s a board, for one call of each of: ${workloads.join(", ")}.`,
    `Boards go from ${range}, with twice the cells each time. Every answer is verified (seed ${seed}).`,
    describeMachine(machine),
  ];
}

export function formatRankReport(report: RankReport): string {
  return `${tableAsText(tableOf(report))}\n\n${legend(report).map(printable).join("\n")}`;
}

export function rankMarkdown(report: RankReport): string {
  return `${[tableAsMarkdown(tableOf(report)), ...legend(report).map(escapeMarkdown)].join("\n\n")}\n`;
}

export function rankCsv({ ranking }: RankReport): string {
  return csvOf([
    ["rank", "file", "kind", "status", "side", "ms", "growth", "slowest", "note"],
    ...ranking.map((it) => [
      it.rank,
      it.file,
      it.kind,
      it.status,
      it.side,
      it.ms,
      it.growth,
      slowestOf(it),
      it.note,
    ]),
  ]);
}

/** The lines of a plot of time against size, with a panel for each name. */
export function rankSeries({ ranking }: RankReport): BenchSeries[] {
  return ranking.flatMap((standing) =>
    standing.workloads.map((workload) => ({
      name: nameOf(standing),
      workload,
      unit: "cells a side",
      points: standing.times.map(({ side, byName }) => ({
        size: side,
        ms: byName[workload] ?? 0,
        errorMs: 0,
      })),
    })),
  );
}
