import { type GameLength, percentilesBy, sumOf } from "@korak/core-ts";
import { binsOf, type FinishingGames } from "./distribution.ts";
import { lengthToGather } from "./statistics.ts";

/** How a distribution of turns becomes one of rounds. At most one of the two is above 1. */
export interface Seating {
  /** Players who each have that distribution, and never affect each other. */
  apart: number;
  /** Players whose turns it counts all together. */
  together: number;
}

export const NO_GAME_ENDS: GameLength = {
  mean: null,
  stdDev: null,
  median: null,
  percentiles: null,
  endless: 1,
};

/** The rounds of the games that end. For players `together` it also gives each seat's chance. */
export function roundsOf(
  { lengths: turns, finishProbability }: FinishingGames,
  { apart, together }: Seating,
): { rounds: GameLength; winBySeat: number[] } {
  /** The chance that all players are among those `playing`, and at least one among those `finishing`. */
  const someoneOf = (finishing: number, playing: number) =>
    playing > 0 ? playing ** apart * -Math.expm1(apart * Math.log1p(-Math.min(finishing / playing, 1))) : 0;
  const ending = someoneOf(finishProbability, 1);
  const percentiles = percentilesBy((percent) => {
    const chance = -Math.expm1(Math.log1p((-percent / 100) * ending) / apart);
    return Math.ceil(lengthToGather(turns, chance) / together);
  });
  // In units of a long game, so that the squares do not overflow.
  const moments = new Moments(percentiles[99]);
  const winBySeat = new Array<number>(together).fill(0);
  let [passed, finished] = [0, 0];
  for (const { rolls: length, chance, pattern = [chance] } of binsOf(turns)) {
    let playing = 1 - finished;
    const endsHere = someoneOf(chance, playing);
    if (endsHere > 0) {
      // Each phase of the pattern comes back once a period, and fades as the games that are left to end do.
      const periods = length / pattern.length;
      const fade = -Math.log1p(
        -Math.min(endsHere / someoneOf(Math.max(finishProbability - finished, chance), playing), 1),
      );
      const [middle, variance] = fadingMoments(periods, fade);
      const weights = pattern.map((finishing) => {
        playing -= finishing;
        return someoneOf(finishing, playing + finishing);
      });
      const [width, scale] = [length / together, endsHere / sumOf(weights)];
      for (const [phase, weight] of weights.entries()) {
        moments.add(
          weight * scale,
          Math.ceil((passed + phase + 1) / together) + middle * width,
          Math.sqrt(variance) * width,
        );
        winBySeat[(passed + phase) % together] += weight * scale;
      }
    }
    passed += length;
    finished += chance;
  }
  const endless = (1 - finishProbability) ** apart;
  return { rounds: { ...moments.result(), median: percentiles[50], percentiles, endless }, winBySeat };
}

/** The mean and the variance of k / n, where k is below n and its chances fall by `exp(−fade)` over that range. */
function fadingMoments(n: number, fade: number): [mean: number, variance: number] {
  if (n === 1) return [0, 0];
  const even = (1 - 1 / n ** 2) / 12;
  // The differences below would lose their digits.
  if (fade < 1e-3) return [(1 - 1 / n) / 2 - fade * even, even];
  const spread = (rate: number) => 2 * Math.sinh(rate / 2);
  return [
    1 / (n * Math.expm1(fade / n)) - 1 / Math.expm1(fade),
    (n * spread(fade / n)) ** -2 - spread(fade) ** -2,
  ];
}

/** West's weighted update, which never subtracts two large squares. */
class Moments {
  private readonly unit: number;
  private weight = 0;
  private mean = 0;
  private squares = 0;

  constructor(unit: number) {
    this.unit = 2 ** Math.ceil(Math.log2(unit));
  }

  add(weight: number, mean: number, stdDev: number): void {
    if (weight === 0) return;
    const shift = mean / this.unit - this.mean;
    const share = weight / (this.weight + weight);
    this.squares += this.weight * share * shift ** 2 + weight * (stdDev / this.unit) ** 2;
    this.mean += share * shift;
    this.weight += weight;
  }

  result(): { mean: number; stdDev: number } {
    return { mean: this.mean * this.unit, stdDev: Math.sqrt(this.squares / this.weight) * this.unit };
  }
}
