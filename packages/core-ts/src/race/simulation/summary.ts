import { winChances, winChanceVariances } from "../seats.ts";
import type { GameTally } from "./tally.ts";

export type Interval = [low: number, high: number];

const PERCENTILES = [1, 5, 10, 25, 50, 75, 90, 95, 99] as const;
const Z_95 = 1.959963984540054;

/** Statistics describe the finished games of one player, and are null when there are too few. */
export interface Simulation {
  games: number;
  finished: number;
  /** Games that were stopped at `maxRolls`. */
  unfinished: number;
  seed: number;
  maxRolls: number;
  mean: number | null;
  /** The sample standard deviation. */
  stdDev: number | null;
  /** The 95% confidence interval of the mean. */
  ci95: Interval | null;
  min: number | null;
  median: number | null;
  max: number | null;
  /** The fewest rolls within which at least that percentage of the finished games ended. */
  percentiles: Record<(typeof PERCENTILES)[number], number> | null;
  /** With `players`: each seat's chance of winning. */
  winBySeat?: number[];
  winBySeatCi95?: Interval[];
  /** With `visits`: averages per game for every field. */
  visits?: { field: number; landings: number; failedChecks: number }[];
  /** How many games finished in each number of rolls, by rising rolls. */
  histogram: [rolls: number, games: number][];
  /** With `visits`: the exact totals by field, which merging needs. */
  visitTotals?: { landings: number[]; failedChecks: number[] };
}

export function tallyOf({ games, histogram, visitTotals }: Simulation): GameTally {
  return { games, histogram, ...(visitTotals && { visits: visitTotals }) };
}

export function summarizeGames(
  { games, histogram, visits }: GameTally,
  { seed, maxRolls, players }: { seed: number; maxRolls: number; players?: number | undefined },
): Simulation {
  const finished = histogram.reduce((sum, [, count]) => sum + count, 0);
  const { mean, stdDev } = moments(histogram, finished);
  const percentiles = finished > 0 ? percentilesOf(histogram, finished) : null;
  return {
    games,
    finished,
    unfinished: games - finished,
    seed,
    maxRolls,
    mean,
    stdDev,
    ci95: mean === null || stdDev === null ? null : interval95(mean, stdDev ** 2 / finished),
    min: histogram[0]?.[0] ?? null,
    median: percentiles?.[50] ?? null,
    max: histogram.at(-1)?.[0] ?? null,
    percentiles,
    ...(players !== undefined && seatChances(histogram, games, players)),
    ...(visits && {
      visits: visits.landings.map((landings, field) => ({
        field,
        landings: landings / (games || 1),
        failedChecks: visits.failedChecks[field] / (games || 1),
      })),
    }),
    histogram,
    ...(visits && { visitTotals: visits }),
  };
}

function interval95(estimate: number, variance: number): Interval {
  const margin = Z_95 * Math.sqrt(variance);
  return [estimate - margin, estimate + margin];
}

/** The sums are exact, so 10¹² games lose nothing to rounding. */
function moments(histogram: GameTally["histogram"], finished: number) {
  let sum = 0n;
  let sumOfSquares = 0n;
  for (const [rolls, count] of histogram) {
    const total = BigInt(rolls) * BigInt(count);
    sum += total;
    sumOfSquares += total * BigInt(rolls);
  }
  const spread = Number(BigInt(finished) * sumOfSquares - sum * sum);
  return {
    mean: finished > 0 ? Number(sum) / finished : null,
    stdDev: finished > 1 ? Math.sqrt(spread / finished / (finished - 1)) : null,
  };
}

function percentilesOf(histogram: GameTally["histogram"], finished: number): Simulation["percentiles"] {
  let at = 0;
  let within = histogram[0][1];
  const entries = PERCENTILES.map((percent) => {
    while (within * 100 < finished * percent) within += histogram[++at][1];
    return [percent, histogram[at][0]];
  });
  return Object.fromEntries(entries);
}

function seatChances(histogram: GameTally["histogram"], games: number, players: number) {
  let longer = games;
  const lengths = histogram.map(([, count]) => {
    longer -= count;
    return { chance: count / games, longer: longer / games };
  });
  const winBySeat = winChances(lengths, players);
  const winBySeatCi95 = winChanceVariances(lengths, players).map((variance, seat): Interval => {
    const [low, high] = interval95(winBySeat[seat], variance / (games || 1));
    // One game's worth on each side covers the bias of letting a sampled game tie with itself.
    return [Math.max(low - 1 / games, 0), Math.min(high + 1 / games, 1)];
  });
  return { winBySeat, winBySeatCi95 };
}
