// What tuning aims at, and which of two edits serves that better.
import { InputError, quote } from "@korak/core-ts";
import type { VariantLength } from "./sweep.ts";

export interface Goal {
  /** The mean that is wanted, within 5%: the rounds of `players`, or one player's turns. */
  rounds: number;
  /** The most that the 95th percentile may be. */
  p95?: number | undefined;
}

const TOLERANCE = 0.05;
/** Within so many tolerances an edit meets the goal with room to spare, and nearer is no better. */
const SAFE_DISTANCE = 0.5;
/** What a tolerance further off counts for, against the size of a change. */
const DISTANCE_WEIGHT = 2;
/** The same for a 95th percentile that is longer by the mean. */
const TAIL_WEIGHT = 1;
/** A large change is worth making only for a large share of the way: each unit of size asks for this much more. */
const SHARE_PER_SIZE = 0.15;
/** Further off than this, in tolerances, several more edits are needed anyway. */
const FURTHEST = 10;

export function requireGoal({ rounds, p95 = 1 }: Goal): void {
  for (const [name, value] of Object.entries({ rounds, p95 })) {
    if (typeof value === "number" && value >= 1 && value < Infinity) continue;
    throw new InputError(`{ ${name} } must be a number of 1 or more, not ${quote(value)}`);
  }
}

export function meets({ rounds, p95 = Infinity }: Goal, { mean, percentiles }: VariantLength): boolean {
  return (
    mean !== null && Math.abs(mean - rounds) <= TOLERANCE * rounds && (percentiles?.[95] ?? Infinity) <= p95
  );
}

/** How far off a length is, in tolerances: up to about 1 meets the goal, and less meets it with room to spare. */
export function distance({ rounds, p95 = Infinity }: Goal, { mean, percentiles }: VariantLength): number {
  if (mean === null) return Infinity;
  const ofMean = Math.abs(Math.log(mean / rounds)) / TOLERANCE;
  const ofTail = Math.max(1 + Math.log((percentiles?.[95] ?? 0) / p95) / TOLERANCE, 0);
  return Math.hypot(ofMean, ofTail);
}

/** The share of games that an edit from `now` to `length` makes endless, rounding aside. */
export function moreEndless(now: VariantLength, length: VariantLength): number {
  return Math.max(length.endless - now.endless * (1 + 1e-9), 0);
}

/** Lower is better: near the goal, by a small change, and with a short tail. The edit leads from `now` to `length`. */
export function scoreOf(goal: Goal, now: VariantLength, length: VariantLength, size: number): number {
  const lost = moreEndless(now, length);
  if (length.mean === null || (length.exact && lost > 0)) return Infinity;
  const cost = size + (TAIL_WEIGHT * (length.percentiles?.[95] ?? 0)) / length.mean;
  // Games that a stage cut off count against an edit, since the mean leaves them out.
  const off = Math.max(distance(goal, length) - SAFE_DISTANCE, 0) + lost / TOLERANCE;
  const score =
    DISTANCE_WEIGHT * off + cost * (1 + SHARE_PER_SIZE * DISTANCE_WEIGHT * Math.min(off, FURTHEST));
  // An edit that is known to meet the goal comes before any that is only near.
  return length.exact && meets(goal, length) ? -1 / score : score;
}
