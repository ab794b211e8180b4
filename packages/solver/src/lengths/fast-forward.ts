import { type Budget, dot, type MarkovChain, type StateDistribution, type Work } from "@korak/core-ts";
import { equationsOf } from "../equations/equations.ts";
import type { Expectations } from "../equations/expectations.ts";
import { type Reduction, reduceStates } from "../equations/reduction.ts";
import { NEGLIGIBLE_SHARE, type Tail } from "./distribution.ts";
import { Span, tailOfSpans, termWeights } from "./span.ts";

/** A span is this many times as long as the `wait` of its series. */
const WAITS_PER_SPAN = 4;
/** Below this many rolls, playing them one by one is quicker on any board. */
const SHORTEST_SPAN = 128;
/** A span whose series needs more terms than this is too long, and is halved. */
const MOST_TERMS = 24;
/** After a series of at most this many terms the span doubles, and after half as many it grows eightfold. */
const FEW_TERMS = 13;
/** A series ends with two terms in a row that are this small against the games still to finish. */
const TOLERANCE = 1e-14;

/**
 * The tail for a distribution that changes slowly but keeps no one shape, as when games seep from one long trap into
 * the next. It plays a whole span of rolls at once.
 *
 * With the moves Q, a span of n rolls is Qⁿ, which is out of reach. But a *random* number of rolls, `wait` on
 * average, takes one sparse solve however long the wait: R = (1 + wait × (1 − Q))⁻¹. So Qⁿ is written in R:
 *
 *     Qⁿ = w₀ R + w₁ R W + w₂ R W² + …   where W = 1 − R, and span.ts gives the weights.
 *
 * W is what one such wait changes. If that is 1% of the chances, each term is about 1% of the one before, and
 * nine terms are enough, be the span a thousand rolls or 10⁵⁰. This is a rational approximation with one
 * repeated real pole, as Andersson (J. Approx. Theory 32, 1981) studied for the exponential. The same
 * shift-and-invert idea serves van den Eshof and Hochbruck (SIAM J. Sci. Comput. 27, 2006).
 *
 * Returns nothing if the distribution changes too fast for any span, or the budget runs out.
 */
export function* fastForwardTail(
  chain: MarkovChain,
  games: StateDistribution,
  { finishChances, finishProbability, finishRate }: Expectations,
  budget: Budget,
): Work<Tail | undefined> {
  const equations = equationsOf(chain, 0, chain.size, () => 0);
  const spans: Span[] = [];
  let chances = games.chances;
  const isOver = () => dot(chances, finishChances) <= NEGLIGIBLE_SHARE * finishProbability;

  /** Sums the series for one span, and carries the chances to its end. Returns nothing if it is too long. */
  function* playSpan(rolls: number, wait: number, reduction: Reduction): Work<Span | undefined> {
    const toFinish = dot(chances, finishChances);
    const weights = termWeights(rolls, wait, MOST_TERMS);
    const sum = new Float64Array(chain.size);
    /** The chances times Wᵏ, for term k. */
    const change = chances.slice();
    const finishing: number[] = [];
    for (let smallTerms = 0; smallTerms < 2; ) {
      if (finishing.length === MOST_TERMS) return undefined;
      const visits = reduction.expectedVisits(change);
      const weight = weights[finishing.length];
      let size = 0;
      let finishes = 0;
      for (let state = 0; state < chain.size; state++) {
        const term = visits[state] / wait;
        sum[state] += weight * term;
        change[state] -= term;
        size += Math.abs(term) * finishChances[state];
        finishes += term * chain.finish[state];
      }
      finishing.push(finishes);
      const usualFinishes = Math.abs(finishing[0]) + finishRate;
      const isSmall = size <= TOLERANCE * toFinish && Math.abs(finishes) <= TOLERANCE * usualFinishes;
      smallTerms = isSmall ? smallTerms + 1 : 0;
      if (budget.spend(reduction.entries + 8 * chain.size)) yield 1 - toFinish / finishProbability;
    }
    chances = sum;
    return new Span(rolls, wait, finishing);
  }

  /** Plays spans of one length, which share their reduction, and returns the length to go on with. */
  function* playSpans(rolls: number, reduction: Reduction): Work<number> {
    while (!isOver() && !budget.exhausted) {
      const span = yield* playSpan(rolls, rolls / WAITS_PER_SPAN, reduction);
      if (!span) return rolls / 2;
      spans.push(span);
      if (span.terms <= FEW_TERMS) return rolls * (span.terms <= FEW_TERMS / 2 ? 8 : 2);
    }
    return rolls;
  }

  // A span solves for every state, while a roll touches only those that have a chance.
  const breakEven = (FEW_TERMS * (chain.moves.entries + 8 * chain.size)) / games.operations;
  const shortest = Math.max(2 ** Math.ceil(Math.log2(breakEven)), SHORTEST_SPAN);
  for (let rolls = 2 * shortest; !isOver(); ) {
    if (rolls < shortest) return undefined;
    // With one more way out of every state, of weight 1 / wait, the expected visits are wait × R.
    const exit = equations.exit.map((chance) => chance + WAITS_PER_SPAN / rolls);
    const reduction = yield* reduceStates({ ...equations, exit }, budget, { countsVisits: true });
    if (!reduction) return undefined;
    rolls = yield* playSpans(rolls, reduction);
  }
  return tailOfSpans(spans);
}
