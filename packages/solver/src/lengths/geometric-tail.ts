import { type Budget, type StateDistribution, sumOf, type Work } from "@korak/core-ts";
import type { Expectations } from "../equations/expectations.ts";
import { type Bin, NEGLIGIBLE_SHARE, type Tail } from "./distribution.ts";

/** How closely two figures must agree, against their size. */
const TOLERANCE = 1e-11;
/** Chances that differ by less than this, against the finish rate, count as equal. */
const UNCOMPARED = 1e-15;
const BINS_PER_MEAN = 1024;

/**
 * The tail for games that have reached their quasi-stationary distribution: every state's chance
 * shrinks by one factor each period, and so do the chances of finishing. Returns nothing if the shape
 * is not that of `earlier`; otherwise it plays one more period to measure the factor.
 */
export function* geometricTail(
  games: StateDistribution,
  earlier: Float64Array,
  period: number,
  expected: Expectations,
  budget: Budget,
): Work<Tail | undefined> {
  if (!hasSameShape(games.chances, earlier, UNCOMPARED * expected.finishRate)) return undefined;
  const playing = games.weigh();
  const rollsLeft = games.weigh(expected.means);
  const toFinish = games.weigh(expected.finishChances);
  let ended = 0;
  let rolls = 0;
  for (let phase = 0; phase < period; phase++) {
    rolls += playing - ended;
    if (budget.spend(games.advance())) yield 0;
    ended += games.finished[games.finished.length - 1] + games.lost;
  }
  // Adding up the games that end keeps the digits which 1 minus a ratio of chances would lose.
  const decay = Math.min(ended / playing, 1);
  const pattern = games.finished.slice(-period);
  // Two slow traps with different rates also seem to keep their shape, but then miss what the equations gave.
  const addsUpTo = (perPeriod: number, total: number) =>
    Math.abs(perPeriod / decay - total) <= TOLERANCE * total;
  if (!addsUpTo(rolls, rollsLeft) || !addsUpTo(sumOf(pattern), toFinish)) return undefined;
  return fadingPattern(
    pattern.map((chance) => chance * (1 - decay)),
    decay,
  );
}

/** Whether every chance has shrunk by one factor. A slow drift shows in the states that it fills. */
function hasSameShape(now: Float64Array, earlier: Float64Array, floor: number): boolean {
  const factor = sumOf(now) / sumOf(earlier);
  return now.every(
    (chance, state) => Math.abs(chance - factor * earlier[state]) <= TOLERANCE * chance + floor,
  );
}

/** The chances of `pattern` repeat for ever, and lose the part `decay` each time. */
function fadingPattern(pattern: readonly number[], decay: number): Tail {
  const logKept = Math.log1p(-decay);
  const total = sumOf(pattern) / decay;
  const gatheredIn = (periods: number) => total * -Math.expm1(periods * logKept);

  function* bins(): Generator<Bin> {
    const periods = Math.ceil(1 / (decay * BINS_PER_MEAN));
    for (let passed = 0, left = 1; left > NEGLIGIBLE_SHARE; left = Math.exp(passed * logKept)) {
      const faded = pattern.map((chance) => chance * left);
      if (periods === 1) yield* faded.map((chance) => ({ rolls: 1, chance }));
      else yield { rolls: periods * pattern.length, chance: left * gatheredIn(periods), pattern: faded };
      passed += periods;
    }
  }

  function rollsToGather(chance: number): number {
    const periods = Math.max(
      Math.ceil(Math.log1p(-Math.min(chance / total, 1 - Number.EPSILON)) / logKept) - 1,
      0,
    );
    const left = Math.exp(periods * logKept);
    const lastPhase = pattern.findLastIndex((it) => it > 0);
    let gathered = gatheredIn(periods);
    let phase = 0;
    for (; phase < lastPhase; phase++) {
      gathered += pattern[phase] * left;
      if (pattern[phase] > 0 && gathered >= chance) break;
    }
    return periods * pattern.length + phase + 1;
  }

  return { bins: { [Symbol.iterator]: bins }, rollsToGather };
}
