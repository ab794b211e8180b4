import { leastCommonMultiple, type Work } from "@korak/core-ts";
import { Effort } from "../effort.ts";
import type { Expectations } from "../equations/expectations.ts";
import { sumOf } from "../sparse-rows.ts";
import type { MarkovChain } from "../states/markov-chain.ts";
import { Crowd } from "./crowd.ts";
import { type Lengths, NEGLIGIBLE_SHARE } from "./distribution.ts";
import { fastForwardTail } from "./fast-forward.ts";
import { fadingPattern, geometricTail } from "./geometric-tail.ts";
import type { Seating } from "./rounds.ts";

/** The limits of work. Past `usualOperations` it goes on only while the end of the games is within reach. */
const LIMIT = { rolls: 2 ** 24, usualOperations: 1e10, operations: 6e10 };
/** Until the rolls have come to either of these, playing on is cheaper than setting up a fast-forward. */
const CHEAP = { rolls: 2 ** 13, operations: 2e9 };
/** Most boards are done, or have taken their lasting shape, within this many rolls. */
const FIRST_BATCH = 256;
/** A look at what is left costs about as much as a roll. */
const ROLLS_BETWEEN_LOOKS = 64;

/** Playing out is given up after this many moves, and drops shares as if no game were rarer than this.
 * After each batch it looks for a geometric tail. */
const PLAY_OUT = { moves: 2 ** 13, finishRate: 1e-9, batch: 12, mostKept: 0.99, misfit: 1e-12 };

/**
 * Plays the crowd to the end, which needs no equations. Returns nothing if that takes too long. If every game
 * ends, it goes on only until one of the players `apart` has surely finished.
 */
export function* playedOut(
  chain: MarkovChain,
  { apart, together }: Seating,
): Work<{ lengths: Lengths; finished: number } | undefined> {
  const crowd = new Crowd(chain, PLAY_OUT.finishRate);
  const head = crowd.finishedByRoll;
  const effort = new Effort(LIMIT.operations);
  const batch = together * Math.ceil(PLAY_OUT.batch / together);
  for (let finished = 0; head.length < PLAY_OUT.moves && !effort.exhausted; ) {
    const earlier = crowd.shares.slice();
    const before = crowd.weigh();
    for (let move = 0; move < batch; move++) {
      if (effort.spend(crowd.roll())) yield Math.log(before) / Math.log(NEGLIGIBLE_SHARE);
    }
    const pattern = head.slice(-batch);
    const playing = crowd.weigh();
    finished += sumOf(pattern);
    const negligible = NEGLIGIBLE_SHARE * finished;
    if (playing ** (chain.alwaysEnds ? apart : 1) <= negligible)
      return finished > PLAY_OUT.finishRate ? { lengths: { head }, finished } : undefined;

    // If every share only shrank, the batch repeats for ever. What does not fit that misleads every later batch.
    const kept = playing / before;
    const misfit = distance(crowd.shares, earlier, kept);
    if (
      !(
        kept < PLAY_OUT.mostKept &&
        misfit <= PLAY_OUT.misfit * finished * (1 - kept) ** 2 &&
        finished > PLAY_OUT.finishRate
      )
    )
      continue;
    const next = pattern.map((chance) => chance * kept);
    return {
      lengths: { head, tail: fadingPattern(next, 1 - kept) },
      finished: finished + sumOf(next) / (1 - kept),
    };
  }
  return undefined;
}

function distance(shares: Float64Array, earlier: Float64Array, factor: number): number {
  let sum = 0;
  for (let state = 0; state < shares.length; state++)
    sum += Math.abs(shares[state] - factor * earlier[state]);
  return sum;
}

/**
 * Plays the crowd roll by roll, in batches that grow by half, until nearly all games are over. A game may last
 * 10¹⁰⁰ rolls, so after each batch two short cuts to the rest are tried: a geometric tail, and fast-forwarding.
 * Returns nothing if the work passes its limit. The tail's patterns are a multiple of `stride` long.
 */
export function* lengthsOf(
  chain: MarkovChain,
  expected: Expectations,
  stride: number,
): Work<Lengths | undefined> {
  const crowd = new Crowd(chain, expected.finishRate);
  const head = crowd.finishedByRoll;
  const effort = new Effort(LIMIT.operations);
  const isOver = () => crowd.weigh(expected.finishChances) <= NEGLIGIBLE_SHARE * expected.finishProbability;
  let done = 0;

  /** Returns false if it stopped early, at the end of the games or at a limit. */
  function* play(rolls: number): Work<boolean> {
    for (let roll = 0; roll < rolls; roll++) {
      if (effort.exhausted || head.length === LIMIT.rolls) return false;
      const operations = crowd.roll();
      if (effort.spend(operations)) yield done;
      if (head.length % ROLLS_BETWEEN_LOOKS > 0) continue;
      if (isOver()) return false;
      const rollsLeft = crowd.weigh(expected.means);
      if (effort.spent > LIMIT.usualOperations && rollsLeft * operations > LIMIT.operations) return false;
      done = 1 - rollsLeft / expected.mean;
    }
    return true;
  }

  function isWorthFastForwarding(): boolean {
    const hasFarToGo = crowd.weigh(expected.means) > Math.max(head.length, CHEAP.rolls);
    return hasFarToGo && (head.length >= CHEAP.rolls || effort.spent > CHEAP.operations);
  }

  for (let playing = yield* play(FIRST_BATCH); playing; ) {
    const period = Number(leastCommonMultiple([crowd.period(), stride]));
    if (period > head.length) {
      playing = yield* play(head.length);
      continue;
    }
    // Shares can be compared only a whole number of periods apart.
    const earlier = crowd.shares.slice();
    if (!(yield* play(period * Math.ceil(head.length / (2 * period))))) break;

    let tail = yield* geometricTail(crowd, earlier, period, expected, effort);
    if (!tail && period === 1 && isWorthFastForwarding()) {
      // An attempt may cost a few times the work so far, which keeps failed ones a bounded share.
      const attempt = new Effort(Math.min(CHEAP.operations + 4 * effort.spent, LIMIT.usualOperations));
      tail = yield* fastForwardTail(chain, crowd, expected, attempt);
      effort.spend(attempt.spent);
    }
    if (tail) return { head, tail };
  }
  return isOver() ? { head } : undefined;
}
