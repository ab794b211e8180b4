import { type Interval, marginOf } from "@korak/library";

/** An interval is lopsided if one side is less than this share of the other. */
const LOPSIDED = 2 / 3;

/** `7.31 ± 0.12`, or `7.31 (7.00 to 8.02)` where the interval is lopsided. */
export function tellEstimate(
  estimate: number,
  interval: Interval | null | undefined,
  format: (value: number) => string,
): string {
  if (!interval) return format(estimate);
  const [low, high] = interval;
  const margin = marginOf(estimate, interval);
  const isLopsided = high - low - margin < LOPSIDED * margin;
  return `${format(estimate)} ${isLopsided ? `(${format(low)} to ${format(high)})` : `± ${format(margin)}`}`;
}
