import { type ErrorDetails, formatCount, LimitError } from "../errors.ts";
import { greatestCommonDivisor } from "../integers.ts";
import { WORD } from "../random.ts";

/** A weighted choice, for a loaded die or a deck: each outcome holds a whole number of equal tickets. */
export class Lottery {
  /** The smallest whole numbers in exactly the proportions of the weights as written in decimal. */
  readonly weights: readonly number[];
  /** How many tickets belong to each outcome or an earlier one. */
  readonly ticketsUpTo: readonly number[];
  readonly tickets: number;

  /** At least one weight must be above 0. */
  constructor(weights: readonly number[], where: ErrorDetails) {
    this.weights = wholeWeights(weights);
    let total = 0;
    this.ticketsUpTo = this.weights.map((weight) => {
      total += weight;
      return total;
    });
    this.tickets = total;
    if (total < WORD) return;
    throw new LimitError(
      `as whole numbers the weights add up past the limit of ${formatCount(WORD - 1)}; round them to fewer digits`,
      where,
    );
  }

  /** The outcome, from 0, that holds a ticket. */
  outcomeOf(ticket: number): number {
    const upTo = this.ticketsUpTo;
    let low = 0;
    for (let high = upTo.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (ticket < upTo[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

function wholeWeights(weights: readonly number[]): number[] {
  if (weights.every((weight) => weight === 1)) return [...weights];
  const decimals = weights.map((weight) => {
    const [mantissa, exponent] = weight.toExponential().split("e");
    const digits = mantissa.replace(".", "");
    return { digits: BigInt(digits), power: Number(exponent) - digits.length };
  });
  const leastPower = decimals.reduce((least, { power }) => Math.min(least, power), Infinity);
  const scaled = decimals.map(({ digits, power }) => digits * 10n ** BigInt(power - leastPower));
  const divisor = scaled.reduce(greatestCommonDivisor);
  return scaled.map((weight) => Number(weight / divisor));
}
