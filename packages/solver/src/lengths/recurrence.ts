// Chances that are carried forward soon consist of a few shapes, each of which fades at its own rate. They are then
// a fixed mixture of the chances 1, 2, … batches earlier, and so is every later figure that depends on them. This is
// minimal polynomial extrapolation (Cabay and Jackson, 1976). With one shape it gives a geometric tail.
import { dot, sumOf } from "@korak/core-ts";

const MOST_SHAPES = 6;
/** The mixture is fitted to this many sums of states, and only then checked against all. */
const SUMS = 127;
/** A mixture must have forgotten an error after this many batches. */
const MOST_BATCHES = { usual: 2 ** 12, long: 2 ** 17 };
/** Games are long if more than this share of them outlasts a batch. */
const LONG_GAMES = 0.99;
/** No mixture fits better than this share of the chances, and carrying them on adds errors of the same size. */
const ROUNDING = 4e-15;

/** The latest chances of all states, batch by batch. */
export class History {
  /** The newest first. */
  private readonly earlier: { chances: Float64Array; sums: Float64Array }[] = [];

  /**
   * Keeps a copy of the chances. Returns their total and, if there is one, a mixture whose errors in all later
   * batches, weighted by how late they come, add up to at most `tolerance`. Long games would need a better fit for
   * that than rounding allows, so there a misfit that is mere rounding will do.
   */
  add(chances: Float64Array, tolerance: number): { total: number; mixture: number[] | undefined } {
    const { earlier } = this;
    const sums = sumsOf(chances);
    const total = sumOf(sums);
    const isLong = earlier.length > 0 && total > LONG_GAMES * sumOf(earlier[0].sums);
    const [allSums, allChances] = [earlier.map((it) => it.sums), earlier.map((it) => it.chances)];
    const mixture = leastSquares(sums, allSums).find((weights) => {
      if (!isMixture(sums, allSums, weights, tolerance)) return false;
      const growth = growthOfErrors(weights, isLong ? MOST_BATCHES.long : MOST_BATCHES.usual);
      const least = isLong && growth < Infinity ? Math.min(ROUNDING * total, tolerance) : 0;
      const within = Math.max(tolerance / growth, least);
      return (
        within > 0 &&
        isMixture(sums, allSums, weights, within) &&
        isMixture(chances, allChances, weights, within)
      );
    });
    const copy = earlier.length === MOST_SHAPES ? earlier.pop()?.chances : undefined;
    copy?.set(chances);
    earlier.unshift({ chances: copy ?? chances.slice(), sums });
    return { total, mixture };
  }
}

/** The next number of a series whose batches have `batch` numbers. */
export function nextOf(series: readonly number[], mixture: readonly number[], batch = 1): number {
  let next = 0;
  for (let at = 0; at < mixture.length; at++) next += mixture[at] * series[series.length - (at + 1) * batch];
  return next;
}

function sumsOf(chances: Float64Array): Float64Array {
  const sums = new Float64Array(Math.min(SUMS, chances.length));
  for (let first = 0; first < chances.length; first += SUMS) {
    const count = Math.min(SUMS, chances.length - first);
    for (let at = 0; at < count; at++) sums[at] += chances[first + at];
  }
  return sums;
}

/** The best weights for the first column alone, for the first two, and so on, by modified Gram–Schmidt. */
function leastSquares(target: Float64Array, columns: Float64Array[]): number[][] {
  /** Orthogonal vectors, each with the weights of the columns that it is made of. */
  const basis: { vector: Float64Array; square: number; weights: number[] }[] = [];
  const takeAway = (vector: Float64Array, weights: number[], unit: (typeof basis)[number]) => {
    const share = dot(vector, unit.vector) / unit.square;
    for (let at = 0; at < vector.length; at++) vector[at] -= share * unit.vector[at];
    for (let at = 0; at < unit.weights.length; at++)
      weights[at] = (weights[at] ?? 0) - share * unit.weights[at];
  };
  const [missing, taken] = [target.slice(), [] as number[]];
  const fits: number[][] = [];
  for (const column of columns) {
    const [vector, weights] = [column.slice(), [...basis.map(() => 0), 1]];
    for (const unit of basis) takeAway(vector, weights, unit);
    const unit = { vector, square: dot(vector, vector), weights };
    if (unit.square === 0) break;
    basis.push(unit);
    takeAway(missing, taken, unit);
    fits.push(taken.map((weight) => -weight));
  }
  return fits;
}

function isMixture(
  target: Float64Array,
  columns: Float64Array[],
  weights: number[],
  within: number,
): boolean {
  let distance = 0;
  for (let at = 0; at < target.length && distance <= within; at++) {
    let missing = target[at];
    for (let column = 0; column < weights.length; column++) missing -= weights[column] * columns[column][at];
    distance += Math.abs(missing);
  }
  return distance <= within;
}

/** What an error of 1 adds up to, if the one n batches later counts n times. Infinite if it fades too slowly. */
function growthOfErrors(mixture: number[], mostBatches: number): number {
  // If the mixture keeps up a series that only just fades in time, one of its shapes is slower still.
  const slowest = Number.EPSILON ** (1 / mostBatches);
  if (sumOf(mixture.map((weight, at) => weight / slowest ** (at + 1))) >= 1) return Infinity;
  const errors = [...mixture.map(() => 0), 1];
  for (let batch = 1, total = 0, faded = 0; batch < mostBatches && total < Infinity; batch++) {
    const error = Math.abs(errors[errors.length - 1]);
    total += batch * error;
    faded = error < Number.EPSILON ? faded + 1 : 0;
    if (faded === mixture.length) return total;
    errors.push(nextOf(errors, mixture));
  }
  return Infinity;
}
