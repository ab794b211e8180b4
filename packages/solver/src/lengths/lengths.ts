import { Budget, leastCommonMultiple, type MarkovChain, StateDistribution, type Work } from "@korak/core-ts";
import type { Expectations } from "../equations/expectations.ts";
import { type Lengths, NEGLIGIBLE_SHARE } from "./distribution.ts";
import { fastForwardTail } from "./fast-forward.ts";
import { geometricTail } from "./geometric-tail.ts";
import { commonPeriod } from "./period.ts";

/** A state's chance that is this small against the finish rate is dropped. */
const DROPPED = 1e-21;
/** The limits of work. Past `usualOperations` it goes on only while the end of the games is within reach. */
const LIMIT = { rolls: 2 ** 24, usualOperations: 1e10, operations: 6e10 };
/** Until the rolls have come to either of these, playing on is cheaper than setting up a fast-forward. */
const CHEAP = { rolls: 2 ** 13, operations: 2e9 };
/** Most boards are done, or have a geometric tail, within this many rolls. */
const FIRST_BATCH = 256;
/** Adding up the chances that are left costs about as much as a roll. */
const ROLLS_BETWEEN_LOOKS = 64;

/**
 * Carries the chances forward roll by roll, in batches that grow by half, until nearly all games are over.
 * A game may last 10¹⁰⁰ rolls, so after each batch two short cuts are tried: a geometric tail, and fast-forwarding.
 * Returns nothing if the work passes its limit. The tail's patterns are a multiple of `stride` long.
 */
export function* lengthsOf(
  chain: MarkovChain,
  expected: Expectations,
  stride: number,
): Work<Lengths | undefined> {
  const games = new StateDistribution(chain, DROPPED * expected.finishRate);
  const head = games.finished;
  const budget = new Budget(LIMIT.operations);
  const isOver = () => games.weigh(expected.finishChances) <= NEGLIGIBLE_SHARE * expected.finishProbability;
  const periods = new Map<number, number>();
  let done = 0;

  /** Returns false if it stopped early, at the end of the games or at a limit. */
  function* play(rolls: number): Work<boolean> {
    for (let roll = 0; roll < rolls; roll++) {
      if (budget.exhausted || head.length === LIMIT.rolls) return false;
      const operations = games.advance();
      if (budget.spend(operations)) yield done;
      if (head.length % ROLLS_BETWEEN_LOOKS > 0) continue;
      if (isOver()) return false;
      const rollsLeft = games.weigh(expected.means);
      if (budget.spent > LIMIT.usualOperations && rollsLeft * operations > LIMIT.operations) return false;
      done = 1 - rollsLeft / expected.mean;
    }
    return true;
  }

  function isWorthFastForwarding(): boolean {
    const hasFarToGo = games.weigh(expected.means) > Math.max(head.length, CHEAP.rolls);
    return hasFarToGo && (head.length >= CHEAP.rolls || budget.spent > CHEAP.operations);
  }

  for (let playing = yield* play(FIRST_BATCH); playing; ) {
    const period = Number(leastCommonMultiple([commonPeriod(chain, games.chances, periods), stride]));
    if (period > head.length) {
      playing = yield* play(head.length);
      continue;
    }
    // Chances can be compared only a whole number of periods apart.
    const earlier = games.chances.slice();
    if (!(yield* play(period * Math.ceil(head.length / (2 * period))))) break;

    let tail = yield* geometricTail(games, earlier, period, expected, budget);
    if (!tail && period === 1 && isWorthFastForwarding()) {
      // An attempt may cost a few times the work so far, which keeps failed ones a bounded share.
      const attempt = new Budget(Math.min(CHEAP.operations + 4 * budget.spent, LIMIT.usualOperations));
      tail = yield* fastForwardTail(chain, games, expected, attempt);
      budget.spend(attempt.spent);
    }
    if (tail) return { head, tail };
  }
  return isOver() ? { head } : undefined;
}
