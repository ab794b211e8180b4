// `race solve` and `race simulate` with a range such as `--players 2-4`.
import {
  countOf,
  InputError,
  LimitError,
  type RaceSolution,
  type Simulation,
  type SimulationOptions,
  seedOrRandom,
} from "@korak/library";
import { simulationAnswer, solutionAnswer } from "../answers.ts";
import { ExitCode } from "../exit-code.ts";
import type { JsonFlag } from "../options.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer } from "../terminal/output.ts";
import { paragraphs } from "../terminal/text.ts";
import { headingAtRandom, type NamedBoard, picksOf } from "./board.ts";
import { lengthTable } from "./length-table.ts";

type Flags = JsonFlag & Pick<SimulationOptions, "seed" | "shard" | "visits"> & { plot?: string };

const FOR_ONE_NUMBER = ["plot", "shard", "visits"] as const;

function refuseWithRange(flags: Flags): void {
  const given = FOR_ONE_NUMBER.find((name) => flags[name] !== undefined);
  if (given) throw new InputError(`--${given} is for one number of --players, and not for a range`);
}

/** Where the odds of one number are past the limits, those of fewer players are still given. */
export async function solveEach(
  named: NamedBoard,
  counts: number[],
  flags: Flags,
  solveFor: (players: number) => Promise<RaceSolution>,
): Promise<void> {
  refuseWithRange(flags);
  const rows: (RaceSolution & { players: number })[] = [];
  try {
    for (const players of counts) rows.push({ players, ...(await solveFor(players)) });
  } catch (error) {
    if (!(error instanceof LimitError) || rows.length === 0) throw error;
    process.exitCode = ExitCode.limit;
    printWarning(`the rows from ${counts[rows.length]} players on are left out: ${error.message}`);
  }
  await answer(flags, { byPlayers: rows.map(solutionAnswer), ...picksOf(named) }, () =>
    paragraphs(headingAtRandom(named, ": exact odds"), table(rows)),
  );
}

export async function simulateEach(
  named: NamedBoard,
  counts: number[],
  flags: Flags,
  simulateFor: (players: number, seed: number) => Promise<Simulation>,
): Promise<void> {
  refuseWithRange(flags);
  const seed = seedOrRandom(flags.seed);
  const rows: (Simulation & { players: number })[] = [];
  for (const players of counts) rows.push({ players, ...(await simulateFor(players, seed)) });
  const games =
    new Set(rows.map((it) => it.games)).size === 1 ? `${countOf(rows[0].games, "game")} for each row, ` : "";
  await answer(flags, { byPlayers: rows.map(simulationAnswer), ...picksOf(named) }, () =>
    paragraphs(headingAtRandom(named, `: ${games}seed ${seed}`), table(rows), "± is a 95% interval."),
  );
}

function table(
  rows: (Pick<Simulation, "winBySeat" | "meetings"> & Pick<RaceSolution, "rounds"> & { players: number })[],
): string {
  return lengthTable(
    ["Players", "Mean rounds"],
    rows.map(({ players, rounds, winBySeat = [], meetings }) => [
      String(players),
      { mean: null, endless: 1, ...rounds, winBySeat, meetings },
    ]),
  );
}
