// The JSON of the commands, where it is not a library result as it is.
import type { ArrowAnalysis, RaceSolution, Simulation } from "@korak/library";

export function analysisAnswer({ board, summary }: Pick<ArrowAnalysis, "board" | "summary">) {
  return { ...summary, lcm: String(summary.lcm), compass: board.compass };
}

/** The exact totals behind `visits`, `turns` and `meetings` are only for part files. */
export function simulationAnswer({
  visitTotals: _,
  turnTotals: __,
  meetingTotal: ___,
  ...simulation
}: Simulation): Simulation {
  return simulation;
}

export function solutionAnswer({ distribution: _, turnTotals: __, ...figures }: RaceSolution) {
  return figures;
}
