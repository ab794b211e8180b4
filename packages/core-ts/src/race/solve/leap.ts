import type { Work } from "../../work.ts";
import type { Chain } from "./chain.ts";
import { Effort } from "./effort.ts";
import { dot, sumOf } from "./sparse-rows.ts";
import { NEGLIGIBLE_SHARE, type Stretch, type Tail } from "./tail.ts";

/** What some number of rolls does to a player in each state. */
interface Leap {
  rolls: number;
  rows: Float64Array[];
  finish: Float64Array;
  lose: Float64Array;
}

const MOST_OPERATIONS = 4e10;
const MOST_ENTRIES = 2 ** 26;
const LEAST_STEPS = 2 ** 14;
const STRETCHES_PER_LEAP = 256;
const FIRST_LEVEL = Math.log2(LEAST_STEPS / STRETCHES_PER_LEAP);
/** Far below any chance that counts, and above the subnormal numbers, which are slow. */
const FLUSHED = 1e-305;

export function isWorthLeaping(
  { size }: Chain,
  mean: number,
  steps: number,
  stepOperations: number,
): boolean {
  const operations = Math.log2(mean) * size ** 2 * (size + STRETCHES_PER_LEAP);
  return operations <= MOST_OPERATIONS && steps >= LEAST_STEPS && stepOperations >= size ** 3;
}

/**
 * The rest of the distribution by repeated squaring, for a small chain that is slow to settle, such as one
 * long trap after another. Returns nothing if that is too much work, or if the chances are not smooth.
 */
export function* leapingTail(
  chain: Chain,
  first: Float64Array,
  finishChances: Float64Array,
): Work<Tail | undefined> {
  const effort = new Effort(MOST_OPERATIONS);
  const finishProbability = finishChances[chain.size - 1];
  const leaps = [oneRoll(chain)];
  const stretches: Stretch[] = [];
  let mass = first;
  let rolls = 0;
  let best = { chance: 0, mass, rolls, level: 0 };
  while (dot(mass, finishChances) > NEGLIGIBLE_SHARE * finishProbability) {
    if (effort.exhausted || leaps.length * chain.size ** 2 > MOST_ENTRIES) return undefined;
    const leap = yield* doubled(leaps[leaps.length - 1], effort);
    const level = leaps.push(leap) - 1;
    for (let taken = 0; level >= FIRST_LEVEL && taken < STRETCHES_PER_LEAP; taken += 2) {
      const middle = after(leap, mass);
      const end = after(leap, middle);
      const samples = [mass, middle, end].map((it) => dot(it, chain.finish));
      const halves = [mass, middle].map((it) => dot(it, leap.finish));
      if (!isSmooth(samples, leap.rolls, sumOf(halves), finishProbability)) return undefined;
      for (const chance of halves) stretches.push({ rolls: leap.rolls, chance });
      if (samples[1] > best.chance) best = { chance: samples[1], mass, rolls, level };
      if (samples[2] > best.chance)
        best = { chance: samples[2], mass: middle, rolls: rolls + leap.rolls, level };
      mass = end;
      rolls += 2 * leap.rolls;
      if (effort.spend(2 * chain.size ** 2)) yield 1 - dot(mass, finishChances) / finishProbability;
    }
  }
  const peak = peakAfter(best.mass, leaps.slice(0, best.level + 2));
  return {
    stretches,
    rollsToGather: (chance) => rollsToGather(chance, first, leaps),
    peak: { rolls: best.rolls + peak.rolls, chance: peak.chance },
  };
}

/** Whether three chances, `rolls` apart, account by Simpson's rule for all that is gathered between them. */
function isSmooth([first, middle, last]: number[], rolls: number, gathered: number, scale: number): boolean {
  const estimate = (rolls * (first + 4 * middle + last)) / 3 + (first - last) / 2;
  return Math.abs(estimate - gathered) <= 1e-5 * gathered + 1e-10 * scale;
}

function oneRoll({ size, moves, finish, lose }: Chain): Leap {
  const rows = Array.from({ length: size }, (_, state) => {
    const row = new Float64Array(size);
    for (let at = moves.starts[state]; at < moves.starts[state + 1]; at++)
      row[moves.columns[at]] = moves.values[at];
    return row;
  });
  return { rolls: 1, rows, finish, lose };
}

function* doubled(leap: Leap, effort: Effort): Work<Leap> {
  const finish = leap.finish.map((chance, state) => chance + dot(leap.rows[state], leap.finish));
  const lose = leap.lose.map((chance, state) => chance + dot(leap.rows[state], leap.lose));
  const rows: Float64Array[] = [];
  for (const [state, row] of leap.rows.entries()) {
    const twice = after(leap, row);
    // Rounding in a row's sum would double with every squaring, so it is set from what has flowed out.
    const staying = 1 - finish[state] - lose[state];
    const scale = staying > 0.5 ? staying / sumOf(twice) : 1;
    rows.push(twice.map((chance) => chance * scale));
    if (effort.spend(row.length * row.reduce((used, chance) => used + Number(chance > 0), 4))) yield 0;
  }
  return { rolls: 2 * leap.rolls, rows, finish, lose };
}

function after({ rows }: Leap, mass: Float64Array): Float64Array {
  const next = new Float64Array(mass.length);
  const size = mass.length;
  const chanceAt = (state: number) => (state < size && mass[state] > FLUSHED ? mass[state] : 0);
  const rowAt = (state: number) => rows[Math.min(state, size - 1)];
  // Four rows in one pass, since loading and storing `next` is most of the cost.
  for (let state = 0; state < size; state += 4) {
    const [a, b, c, d] = [chanceAt(state), chanceAt(state + 1), chanceAt(state + 2), chanceAt(state + 3)];
    if (a + b + c + d === 0) continue;
    const [rowA, rowB, rowC, rowD] = [rowAt(state), rowAt(state + 1), rowAt(state + 2), rowAt(state + 3)];
    for (let to = 0; to < size; to++) next[to] += a * rowA[to] + b * rowB[to] + (c * rowC[to] + d * rowD[to]);
  }
  return next;
}

/** Takes every leap, the longest first, that still falls short of the chance. */
function rollsToGather(chance: number, first: Float64Array, leaps: Leap[]): number {
  let mass = first;
  let rolls = 0;
  let missing = chance;
  for (const leap of leaps.toReversed()) {
    for (let taken = 0; taken < 4 * STRETCHES_PER_LEAP && dot(mass, leap.finish) < missing; taken++) {
      missing -= dot(mass, leap.finish);
      mass = after(leap, mass);
      rolls += leap.rolls;
    }
  }
  return rolls + 1;
}

/** Closes in on a peak that lies within two of the longest leaps, and halves that span with each shorter one. */
function peakAfter(first: Float64Array, leaps: Leap[]): { rolls: number; chance: number } {
  const chanceOf = (mass: Float64Array) => dot(mass, leaps[0].finish);
  let mass = first;
  let rolls = 0;
  for (const leap of leaps.toReversed()) {
    let middle = after(leap, mass);
    // The span is four leaps wide. Going further would only follow the rounding on a flat top.
    for (let taken = 0; taken < 3; taken++) {
      const end = after(leap, middle);
      if (chanceOf(end) <= chanceOf(middle)) break;
      [mass, middle] = [middle, end];
      rolls += leap.rolls;
    }
  }
  const [here, next] = [chanceOf(mass), chanceOf(after(leaps[0], mass))];
  return here >= next ? { rolls: rolls + 1, chance: here } : { rolls: rolls + 2, chance: next };
}
