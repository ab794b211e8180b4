import {
  hasDraws,
  type Interval,
  listStates,
  markovChainOf,
  type RaceBoard,
  RaceGraph,
  runToEnd,
  StateDistribution,
} from "@korak/core-ts";

/** How likely each length of a game is. */
export type Lengths = [rolls: number, chance: number][];

/** The most that the chances from `exactLengths` leave out. */
export const CHANCE_LEFT_OUT = 1e-16;
const NEGLIGIBLE = 1e-40;
const LISTED = { states: 3000, moves: Infinity };
const MOST_ROLLS = 1500;

/**
 * The lengths of games with one fair die and no chance cards or holds, if they end soon enough to be followed roll
 * by roll. Unlike the solver, this takes boards where hands can grow for ever: it lists only the first states, and
 * a game that goes past those counts as left out.
 */
export function exactLengths(board: RaceBoard): Lengths | undefined {
  if (board.dice.definition !== "1d6" || board.playersMeet || hasDraws(board.steps)) return undefined;
  const list = runToEnd(listStates(new RaceGraph(board.steps, { countsTurns: false }), LISTED));
  const chain = runToEnd(markovChainOf(list));
  if (!chain) return undefined;
  const games = new StateDistribution(chain, NEGLIGIBLE);
  for (let lost = 0; lost + games.weigh() > CHANCE_LEFT_OUT; lost += games.lost) {
    if (lost > CHANCE_LEFT_OUT || games.finished.length === MOST_ROLLS) return undefined;
    games.advance();
  }
  return games.finished.flatMap((chance, at): Lengths => (chance > 0 ? [[at + 1, chance]] : []));
}

export function meanOf(lengths: Lengths): number {
  return lengths.reduce((sum, [rolls, chance]) => sum + rolls * chance, 0);
}

/** The chance that a correct mean falls past one end of `plausibleMeans`. */
export const CHANCE_PAST_ONE_END = 1e-12;

/**
 * Where the mean of that many games falls, by Chernoff's bound, which holds however skewed the lengths
 * are. With M(t) = Σ chance · e^(t · rolls), the mean passes a with a chance of at most
 * (M(t) · e^(−ta))^games: upward for any t > 0, downward for any t < 0. Every t gives a valid end, so
 * the best of a few is taken. Games that `lengths` leaves out add at most `games` times their chance.
 */
export function plausibleMeans(lengths: Lengths, games: number): Interval {
  const surprise = -Math.log(CHANCE_PAST_ONE_END) / games;
  const end = (t: number) => {
    // Measured from the length with the largest exponent, so that nothing overflows.
    const [origin] = lengths[t > 0 ? lengths.length - 1 : 0];
    const sum = lengths.reduce(
      (total, [rolls, chance]) => total + chance * Math.exp(t * (rolls - origin)),
      0,
    );
    return origin + (Math.log(sum) + surprise) / t;
  };
  let [low, high] = [-Infinity, Infinity];
  for (let t = 1e-9; t < 100; t *= 1.2) {
    low = Math.max(low, end(-t));
    high = Math.min(high, end(t));
  }
  return [low, high];
}
