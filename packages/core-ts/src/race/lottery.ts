import { type ErrorDetails, formatCount, LimitError } from "../errors.ts";
import { greatestCommonDivisor } from "../integers.ts";
import { WORD } from "../random.ts";
import type { Weight } from "./definition.ts";

type Fraction = [above: bigint, below: bigint];

/** A number this close to a fraction, as a share of itself, is that fraction as a program printed it. */
const PRINTING_ERROR = 1e-11;
/** Rounding to tickets would change a rarer outcome's chance by more than one part in 10,000. */
const LEAST_ROUNDED_CHANCE = 2e-6;

/** A weighted choice, for a loaded die or a deck: each outcome holds a whole number of equal tickets. */
export class Lottery {
  /** The smallest whole numbers in the proportions of the weights. */
  readonly weights: readonly number[];
  /** How many tickets belong to each outcome or an earlier one. */
  readonly ticketsUpTo: readonly number[];
  readonly tickets: number;
  /** Whether one random word has too few values for those proportions. `chances` are exact even then. */
  readonly isRounded: boolean;
  readonly chances: readonly number[];

  /** At least one weight must be above 0. */
  constructor(weights: readonly Weight[], where: ErrorDetails) {
    const whole = weights.every((weight) => weight === 1)
      ? weights.map(() => 1)
      : (ticketsFor(weights.map(asWritten)) ?? ticketsFor(weights.map(asMeant)));
    this.isRounded = whole === undefined;
    this.chances = sharesOf(whole ?? weights.map(valueOfWeight));
    this.weights = whole ?? roundedTickets(weights, this.chances, where);
    let total = 0;
    this.ticketsUpTo = this.weights.map((weight) => {
      total += weight;
      return total;
    });
    this.tickets = total;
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

export function valueOfWeight(weight: Weight): number {
  if (typeof weight === "number") return weight;
  const [above, below] = weight.split("/");
  return Number(above) / Number(below);
}

function sharesOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function asWritten(weight: Weight): Fraction {
  if (typeof weight === "string") return weight.split("/").map(BigInt) as Fraction;
  const [mantissa, exponent] = weight.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const power = BigInt(Number(exponent) - digits.length + 1);
  return power < 0 ? [BigInt(digits), 10n ** -power] : [BigInt(digits) * 10n ** power, 1n];
}

/** 0.16666666666666666 means 1/6: the first convergent of its continued fraction that is close enough. */
function asMeant(weight: Weight): Fraction {
  let [above, below] = asWritten(weight);
  if (typeof weight === "string") return [above, below];
  let before: Fraction = [0n, 1n];
  let near: Fraction = [1n, 0n];
  do {
    const term = above / below;
    [above, below] = [below, above % below];
    [before, near] = [near, [term * near[0] + before[0], term * near[1] + before[1]]];
  } while (below > 0n && Math.abs(Number(near[0]) / Number(near[1]) - weight) > PRINTING_ERROR * weight);
  return near;
}

/** Undefined if they take more tickets than a random word has values. */
function ticketsFor(fractions: Fraction[]): number[] | undefined {
  const [unitAbove, unitBelow] = fractions.find(([above]) => above > 0n) as Fraction;
  // Against the first weight, whose tickets the common denominator then counts.
  const ratios = fractions.map(([above, below]) => [above * unitBelow, below * unitAbove]);
  let common = 1n;
  for (const [above, below] of ratios) {
    common *= below / greatestCommonDivisor(below, above * common);
    if (common >= WORD) return undefined;
  }
  const tickets = ratios.map(([above, below]) => Number((above * common) / below));
  return tickets.reduce((sum, held) => sum + held) < WORD ? tickets : undefined;
}

function roundedTickets(
  weights: readonly Weight[],
  chances: readonly number[],
  where: ErrorDetails,
): number[] {
  if (weights.every((weight, at) => valueOfWeight(weight) === 0 || chances[at] >= LEAST_ROUNDED_CHANCE))
    return chances.map((chance) => Math.round(chance * (WORD - chances.length)));
  throw new LimitError(
    `as whole numbers the weights add up past the limit of ${formatCount(WORD - 1)}; round them to fewer digits`,
    where,
  );
}
