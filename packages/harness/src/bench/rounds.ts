// The one runner of interleaved rounds, for `korak bench` and for Korak's own benchmark.
import type { Verdict } from "./report.ts";

export interface Sample {
  ms: number;
}

/** One implementation on one workload at one size. It runs for as long as its status is "ok". */
export interface Measurement<Measured extends Sample = Sample> {
  verdict: Verdict;
  samples: Measured[];
  /** Does the work and verifies the answer. */
  run(isTimed: boolean): Promise<Measured | Verdict>;
}

export interface RoundLimits {
  rounds: number;
  /** A measurement that has used this much time runs no more than two rounds. */
  budgetMs: number;
}

/** A first round that only verifies and warms up, and then the timed ones. A failure leaves no samples. */
export async function runRounds(
  measurements: Measurement[],
  { rounds, budgetMs }: RoundLimits,
): Promise<void> {
  for (let round = 0; round <= rounds; round++) {
    // The order rotates, so that no measurement always comes first.
    for (const at of measurements.keys()) {
      const measurement = measurements[(at + round) % measurements.length];
      const spentMs = measurement.samples.reduce((sum, { ms }) => sum + ms, 0);
      if (measurement.verdict.status !== "ok" || (round > 2 && spentMs > budgetMs)) continue;
      const outcome = await measurement.run(round > 0);
      if ("status" in outcome) Object.assign(measurement, { verdict: outcome, samples: [] });
      else if (round > 0) measurement.samples.push(outcome);
    }
  }
}

export const timesOf = ({ samples }: Pick<Measurement, "samples">): number[] => samples.map(({ ms }) => ms);
