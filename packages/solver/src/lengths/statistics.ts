import { binsOf, type Lengths } from "./distribution.ts";

/** Chances this close count as equal: rounding cannot tell them apart. */
export const TIE = 1e-13;
const MOST_POINTS = 100_000;
const UNLISTED_SHARE = 1e-9;

/** The least length within which this share of all games ends. At least that many must end at all. */
export function lengthToGather({ head, tail }: Lengths, share: number): number {
  let missing = share;
  for (let at = 0; at < head.length; at++) {
    missing -= head[at];
    // The allowance is for an exact tie, and grows like the rounding errors.
    if (missing <= 2 * share * Number.EPSILON * Math.min(at + 4, TIE / Number.EPSILON)) return at + 1;
  }
  return tail ? head.length + tail.rollsToGather(missing) : head.findLastIndex((chance) => chance > 0) + 1;
}

/** The likeliest length; of several, the shortest. */
export function modeOf({ head, tail }: Lengths): number {
  const tied = (1 - TIE) * head.reduce((most, chance) => Math.max(most, chance));
  if (tail?.peak && (1 - TIE) * tail.peak.chance > tied / (1 - TIE)) return head.length + tail.peak.rolls;
  return head.findIndex((chance) => chance >= tied) + 1;
}

/** The chance of each length, or of equally wide groups of lengths where there are too many. */
export function distributionOf(lengths: Lengths, finishProbability: number): [number, number][] {
  let first = 1;
  let last = 0;
  let gathered = 0;
  for (const { rolls, chance } of binsOf(lengths)) {
    last += rolls;
    gathered += chance;
    if (gathered === 0) first = last + 1;
    if (gathered >= (1 - UNLISTED_SHARE) * finishProbability) break;
  }
  const width = Math.ceil((last - first + 1) / MOST_POINTS);
  const groups = new Float64Array(Math.ceil((last - first + 1) / width));
  let from = 1 - first;
  for (const bin of binsOf(lengths)) {
    const to = from + bin.rolls;
    for (
      let group = Math.max(Math.floor(from / width), 0);
      group * width < to && group < groups.length;
      group++
    ) {
      const [low, high] = [Math.max(group * width, from), Math.min((group + 1) * width, to)];
      groups[group] += (bin.chance * (high - low)) / bin.rolls;
    }
    from = to;
  }
  return [...groups].flatMap((chance, group) => (chance > 0 ? [[first + group * width, chance]] : []));
}
