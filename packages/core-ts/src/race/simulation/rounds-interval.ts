// The 95% interval of the mean round in which the first of several players finishes.
//
// With many players that mean hangs on the few shortest games of the sample, so its error is far from normal.
// The interval therefore bounds the share of games that end within each length, and works out the mean from each
// bound. With many more games than players, it tends to the normal interval of the delta method.
import { firstToFinish, type Histogram, meanOf, totalOf } from "../game-length.ts";
import { type Interval, shareInterval, Z_95 } from "./intervals.ts";

/** With more players, a short cut that no game of the sample took can move the mean by more than its error. */
export const FEW_PLAYERS = 6;

/** `lengths` has at least two of the `games`, and the others did not finish. No game can be shorter than `fewest`. */
export function roundsInterval(lengths: Histogram, games: number, players: number, fewest = 1): Interval {
  const meanFrom = (histogram: Histogram, total = games) => meanOf(firstToFinish(histogram, total, players));
  const mean = meanFrom(lengths);
  const z = Z_95 * jointError(lengths, games, players, mean);
  const shortest = meanFrom(shiftedDown(lengths, z));
  const longest = meanFrom(mirrored(shiftedDown(mirrored(lengths), z)));
  const unseen = games * unseenShare(lengths, games, players, fewest);
  const withShortCut = meanFrom([[fewest, unseen], ...lengths], games + unseen);
  return [Math.min(Math.max(Math.min(shortest, withShortCut), fewest), mean), Math.max(longest, mean)];
}

/** The largest share of games that may take a short cut which the sample lacks, where that matters. */
export function unseenShare(lengths: Histogram, games: number, players: number, fewest = 1): number {
  return players > FEW_PLAYERS && fewest < lengths[0]?.[0] ? shareInterval(0, games)[1] : 0;
}

function mirrored(lengths: Histogram): Histogram {
  return lengths.map(([length, count]): [number, number] => [-length, count]).reverse();
}

/** The lengths if the share of games within each, and within one less than the least, were at its upper bound. */
function shiftedDown(lengths: Histogram, z: number): Histogram {
  const total = totalOf(lengths);
  const shifted: Histogram = [];
  let [within, previousBound] = [0, 0];
  for (const [length, count] of [[lengths[0][0] - 1, 0], ...lengths]) {
    within += count;
    const bound = total * shareInterval(within, total, z)[1];
    if (bound > previousBound) shifted.push([length, bound - previousBound]);
    previousBound = bound;
  }
  return shifted;
}

/**
 * The shares do not all err together. This is the mean's standard error (by Greenwood's formula) over what it would be
 * if they did, and the bounds are narrowed by that factor.
 */
function jointError(lengths: Histogram, games: number, players: number, mean: number): number {
  const finished = totalOf(lengths);
  let [playing, next] = [games - finished, mean];
  let [sensitivity, variance, summedErrors] = [0, 0, 0];
  for (const [length, count] of lengths.toReversed()) {
    const within = games - playing;
    if (playing > 0) {
      const roundsAllPlay = (next - length) * (playing / games) ** players;
      sensitivity += roundsAllPlay;
      variance += (sensitivity ** 2 * count) / (playing * (playing + count));
      summedErrors += (roundsAllPlay / playing) * Math.sqrt(within * (1 - within / finished));
    }
    [playing, next] = [playing + count, length];
  }
  return variance > 0 && summedErrors > 0 ? Math.sqrt(variance) / summedErrors : 1;
}
