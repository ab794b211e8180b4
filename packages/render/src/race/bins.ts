import { requireWhole } from "@korak/core-ts";

/** Game lengths by rising rolls. A weight is a number of games or a probability. */
export type Lengths = readonly (readonly [rolls: number, weight: number])[];

/** The games of `from` to `to` rolls, both included. */
export interface LengthBin {
  from: number;
  to: number;
  weight: number;
  /** A last bin that is wider than the others, and gathers the rare long games. */
  tail: boolean;
}

const TAIL_SHARE = 0.005;

export function totalWeight(lengths: Lengths): number {
  return lengths.reduce((sum, [, weight]) => sum + weight, 0);
}

/** At most `maxBins` bins with no gaps, of one round width but for a long thin tail. No weight is lost. */
export function binLengths(lengths: Lengths, maxBins: number): LengthBin[] {
  requireWhole("the number of bins", maxBins, 1);
  const weighty = lengths.filter(([, weight]) => weight > 0);
  if (weighty.length === 0) return [];
  const [least, most] = [weighty[0][0], weighty[weighty.length - 1][0]];
  const total = totalWeight(weighty);
  if (maxBins === 1) return [{ from: least, to: most, weight: total, tail: false }];

  let bulk = weighty.length - 1;
  for (let beyond = weighty[bulk][1]; beyond <= total * TAIL_SHARE; ) beyond += weighty[--bulk][1];

  for (let step = 0; ; step++) {
    const width = [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3);
    const first = least - ((least + width - 1) % width);
    const binOf = (rolls: number) => Math.floor((rolls - first) / width);
    const count = Math.min(binOf(most) + 1, binOf(weighty[bulk][0]) + 2);
    if (count > maxBins) continue;
    const bins = Array.from({ length: count }, (_, at) => {
      const from = first + at * width;
      const tail = at === count - 1 && binOf(most) > at;
      return { from, to: tail ? most : from + width - 1, weight: 0, tail };
    });
    for (const [rolls, weight] of weighty) bins[Math.min(binOf(rolls), count - 1)].weight += weight;
    return bins;
  }
}
