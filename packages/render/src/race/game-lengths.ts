import { countOf, InputError, leadingLength, requireOptions, type Simulation } from "@korak/core-ts";
import { drawDistribution } from "./distribution.ts";

export interface GameLengthsOptions {
  title?: string | undefined;
  /** In pixels, from 300 to 4,000. */
  width?: number | undefined;
}

interface ExactOdds {
  distribution: [rolls: number, probability: number][];
  mean: number | null;
  median: number | null;
}

/**
 * A histogram of how long games last, from a simulation or from the result of `solveRace`: in rounds if the
 * result is for several players, and otherwise in turns, which on most boards are rolls.
 */
export function drawGameLengths(result: Simulation | ExactOdds, options: GameLengthsOptions = {}): string {
  requireOptions(result, "the simulation or solution");
  requireOptions(options);
  const [lengths, source] =
    "histogram" in result
      ? [result.histogram, `${countOf(result.games, "simulated game")}, seed ${result.seed}`]
      : [result.distribution, "Exact odds"];
  const isLength = (pair: number[]) => Number.isInteger(pair?.[0]) && Number.isFinite(pair[1]);
  if (!Array.isArray(lengths) || !lengths.every(isLength)) {
    throw new InputError("this needs a result of simulate() or solveRace()");
  }
  const { unit, players, mean, median, histogram, total } = leadingLength(result);
  const { title = "How long a game lasts", width } = options;
  const subtitle = unit === "round" ? `${source}; ${countOf(players, "player")}` : source;
  return drawDistribution(histogram, { mean, median, total, unit: `${unit}s`, title, subtitle, width });
}
