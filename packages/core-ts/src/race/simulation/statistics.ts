// Estimates from counted games.
import {
  firstToFinish,
  type GameLength,
  type Histogram,
  meanOf,
  percentilesBy,
  totalOf,
} from "../game-length.ts";
import { winChances, winChanceVariances } from "../seats.ts";
import { type Interval, normalInterval, shareInterval } from "./intervals.ts";
import { unseenShare } from "./rounds-interval.ts";

export interface EstimatedLength extends GameLength {
  /** The 95% confidence interval of the mean. */
  ci95: Interval | null;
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
    ci95: mean === null || stdDev === null ? null : normalInterval(mean, stdDev ** 2 / finished),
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
export function roundsApart(turns: Histogram, games: number, players: number): GameLength {
  const finished = totalOf(turns);
  if (players === 1 || finished === 0) return countedLength(turns, games);
  const rounds = firstToFinish(turns, games, players);
  const ending = totalOf(rounds);
  const mean = meanOf(rounds);
  const variance = rounds.reduce((sum, [round, chance]) => sum + (round - mean) ** 2 * chance, 0) / ending;
  const stuck = (games - finished) / games;
  return {
    mean,
    stdDev: finished > 1 ? Math.sqrt(variance) : null,
    ...ranksOf(rounds, ending),
    endless: stuck ** players,
  };
}

export function seatsApart(turns: Histogram, games: number, players: number, fewestTurns?: number) {
  let longer = games;
  const lengths = turns.map(([, count]) => {
    longer -= count;
    return { chance: count / games, longer: longer / games };
  });
  const winBySeat = winChances(lengths, players);
  const nobodyCutsShort = (1 - unseenShare(turns, games, players, fewestTurns)) ** players;
  const winBySeatCi95 = winChanceVariances(lengths, players).map((variance, seat): Interval => {
    const [low, high] = normalInterval(winBySeat[seat], variance / (games || 1));
    // The estimate is biased by up to 1 / games, since it lets two players play the same sampled game.
    const lowest = Math.min(low - 1 / games, winBySeat[seat] * nobodyCutsShort);
    return [Math.max(lowest, 0), Math.min(high + 1 / games, 1)];
  });
  return { winBySeat, winBySeatCi95 };
}

/** The last of a whole game's turns is the winner's. */
export function seatsTogether(turns: Histogram, games: number, players: number) {
  const wins = new Array<number>(players).fill(0);
  for (const [length, count] of turns) wins[(length - 1) % players] += count;
  return {
    winBySeat: wins.map((count) => count / (games || 1)),
    winBySeatCi95: wins.map((count) => shareInterval(count, games)),
  };
}
