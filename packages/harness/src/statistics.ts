import type { Interval } from "@korak/core-ts";
import { bisect, max, mean, median, min, sampleStandardDeviation } from "simple-statistics";

/** In the unit of the samples. The spread is null for a single sample. */
export interface SampleSummary {
  mean: number;
  median: number;
  min: number;
  max: number;
  stdDev: number | null;
  /** Half the width of the mean's 95% confidence interval. */
  error: number | null;
}

export interface Ratio {
  value: number;
  /** The 95% confidence interval; null after a single round. */
  ci95: Interval | null;
}

/** Needs at least one sample. */
export function summarizeSamples(samples: readonly number[]): SampleSummary {
  const values = [...samples];
  const stdDev = values.length > 1 ? sampleStandardDeviation(values) : null;
  return {
    mean: mean(values),
    median: median(values),
    min: min(values),
    max: max(values),
    stdDev,
    error: stdDev === null ? null : (studentT95(values.length - 1) * stdDev) / Math.sqrt(values.length),
  };
}

/**
 * How many times longer `times` are than `baseline`: the geometric mean over the rounds that both ran.
 * Dividing round by round cancels what slowed the whole machine during a round.
 */
export function pairedRatio(times: readonly number[], baseline: readonly number[]): Ratio {
  const logs = times.slice(0, baseline.length).map((time, round) => Math.log(time / baseline[round]));
  const { mean: centre, error } = summarizeSamples(logs);
  return {
    value: Math.exp(centre),
    ci95: error === null ? null : [Math.exp(centre - error), Math.exp(centre + error)],
  };
}

/** The same for runs at different times, whose rounds have nothing in common. */
export function unpairedRatio(times: readonly number[], baseline: readonly number[]): Ratio {
  const [now, before] = [times, baseline].map((it) => summarizeSamples(it.map(Math.log)));
  const centre = now.mean - before.mean;
  const error = now.error === null || before.error === null ? null : Math.hypot(now.error, before.error);
  return {
    value: Math.exp(centre),
    ci95: error === null ? null : [Math.exp(centre - error), Math.exp(centre + error)],
  };
}

/** The t that Student's distribution exceeds, on either side, 5% of the time. */
function studentT95(degrees: number): number {
  const angle = bisect((at: number) => centralChance(at, degrees) - 0.95, 0, Math.PI / 2, 100, 1e-12);
  return Math.sqrt(degrees) * Math.tan(angle);
}

/** P(|T| < √degrees · tan angle), which is a finite series for whole degrees of freedom. */
function centralChance(angle: number, degrees: number): number {
  const odd = degrees % 2;
  let sum = 0;
  let term = odd ? Math.cos(angle) : 1;
  for (let power = odd; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? ((angle + Math.sin(angle) * sum) * 2) / Math.PI : Math.sin(angle) * sum;
}
