import type { BenchSeries } from "../bench/format.ts";
import { describeMachine } from "../bench/machine.ts";
import { asCsv, asMarkdown, asText, formatDuration, right, type Table } from "../report.ts";
import { skippedLines } from "./grade-format.ts";
import type { RankReport, Standing } from "./rank.ts";
import { SIDES } from "./rank-boards.ts";

const square = (side: number) => `${side}×${side}`;
const nameOf = ({ file, kind }: Standing) => (kind === "engine" ? `Korak's ${file} engine` : file);

/** The name that took longest on the largest board. */
function slowestOf({ times }: Standing): string {
  const byName = Object.entries(times.at(-1)?.byName ?? {});
  return byName.sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}

function tableOf({ ranking }: RankReport): Table {
  return {
    columns: [right("Rank"), "File", right("Largest board"), right("Time"), "Growth", "Slowest", "Note"],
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

export const formatRankReport = (report: RankReport) => asText(tableOf(report), legend(report));
export const rankMarkdown = (report: RankReport) => asMarkdown(tableOf(report), legend(report));

export function rankCsv({ ranking }: RankReport): string {
  const keys = ["rank", "file", "kind", "status", "side", "ms", "growth"] as const;
  const columns = Object.fromEntries(keys.map((key) => [key, (it: Standing) => it[key]]));
  return asCsv(ranking, {
    ...columns,
    slowest: slowestOf,
    note: (it) => it.note,
    student: (it) => it.student,
  });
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
