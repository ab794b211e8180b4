// Estimates from counted games.
import { firstToFinish, type GameLength, type Histogram, percentilesBy } from "../game-length.ts";
import { winChances, winChanceVariances } from "../seats.ts";

export type Interval = [low: number, high: number];

export interface EstimatedLength extends GameLength {
  /** The 95% confidence interval of the mean. */
  ci95: Interval | null;
}

const Z_95 = 1.959963984540054;

function interval95(estimate: number, variance: number): Interval {
  const margin = Z_95 * Math.sqrt(variance);
  return [estimate - margin, estimate + margin];
}

export function totalOf(histogram: Histogram): number {
  return histogram.reduce((sum, [, weight]) => sum + weight, 0);
}

/** The sums are exact, so 10¹² games lose nothing to rounding. */
export function countedLength(histogram: Histogram, games: number): EstimatedLength {
  const finished = totalOf(histogram);
  let sum = 0n;
  let sumOfSquares = 0n;
  for (const [length, count] of histogram) {
    const total = BigInt(length) * BigInt(count);
    sum += total;
    sumOfSquares += total * BigInt(length);
  }
  const spread = Number(BigInt(finished) * sumOfSquares - sum * sum);
  const mean = finished > 0 ? Number(sum) / finished : null;
  const stdDev = finished > 1 ? Math.sqrt(spread / finished / (finished - 1)) : null;
  return {
    mean,
    stdDev,
    ci95: mean === null || stdDev === null ? null : interval95(mean, stdDev ** 2 / finished),
    ...ranksOf(histogram, finished),
    endless: (games - finished) / (games || 1),
  };
}

function ranksOf(histogram: Histogram, total: number): Pick<GameLength, "median" | "percentiles"> {
  if (total === 0) return { median: null, percentiles: null };
  let at = 0;
  let within = histogram[0][1];
  const percentiles = percentilesBy((percent) => {
    while (within * 100 < total * percent) within += histogram[++at][1];
    return histogram[at][0];
  });
  return { median: percentiles[50], percentiles };
}

/** The rounds of players who never affect each other, as if each played one of the counted games. */
export function roundsApart(turns: Histogram, games: number, players: number): EstimatedLength {
  const finished = totalOf(turns);
  if (players === 1 || finished === 0) return countedLength(turns, games);
  const rounds = firstToFinish(turns, games, players);
  const ending = totalOf(rounds);
  const mean = rounds.reduce((sum, [round, chance]) => sum + round * chance, 0) / ending;
  const variance = rounds.reduce((sum, [round, chance]) => sum + (round - mean) ** 2 * chance, 0) / ending;
  const stuck = (games - finished) / games;
  return {
    mean,
    stdDev: finished > 1 ? Math.sqrt(variance) : null,
    ci95: finished > 1 ? interval95(mean, varianceOfMean(turns, games, players, mean) / ending ** 2) : null,
    ...ranksOf(rounds, ending),
    endless: stuck ** players,
  };
}

/** The delta method: a game moves the mean by the rounds that the other players would have let it last. */
function varianceOfMean(turns: Histogram, games: number, players: number, mean: number): number {
  let [playing, previous, influence] = [games, 0, 0];
  const influences = turns.map(([length, count]) => {
    influence += players * (length - previous) * (playing / games) ** (players - 1);
    [playing, previous] = [playing - count, length];
    return [influence, count];
  });
  influences.push([influence + players * (mean - previous) * (playing / games) ** (players - 1), playing]);
  const average = influences.reduce((sum, [value, count]) => sum + value * count, 0) / games;
  return (
    influences.reduce((sum, [value, count]) => sum + (value - average) ** 2 * count, 0) / games / (games - 1)
  );
}

export function seatsApart(turns: Histogram, games: number, players: number) {
  let longer = games;
  const lengths = turns.map(([, count]) => {
    longer -= count;
    return { chance: count / games, longer: longer / games };
  });
  return withIntervals(winChances(lengths, players), winChanceVariances(lengths, players), games);
}

/** The last of a whole game's turns is the winner's. */
export function seatsTogether(turns: Histogram, games: number, players: number) {
  const wins = new Array<number>(players).fill(0);
  for (const [length, count] of turns) wins[(length - 1) % players] += count;
  const shares = wins.map((count) => count / (games || 1));
  return withIntervals(
    shares,
    shares.map((share) => share * (1 - share)),
    games,
  );
}

function withIntervals(winBySeat: number[], variances: number[], games: number) {
  const winBySeatCi95 = variances.map((variance, seat): Interval => {
    const [low, high] = interval95(winBySeat[seat], variance / (games || 1));
    // One game's worth on each side covers a seat with no wins, and the bias of letting a game tie with itself.
    return [Math.max(low - 1 / games, 0), Math.min(high + 1 / games, 1)];
  });
  return { winBySeat, winBySeatCi95 };
}
