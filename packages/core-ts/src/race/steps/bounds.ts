// Facts and bounds that hold for every roll of a board.
import type { CardCount, Change } from "../effects.ts";
import type { StepTable } from "./table.ts";

/** Unless a loop adds to them, the totals stop growing within a few iterations. */
const MOST_ITERATIONS = 16;

/** The skills that some step needs. No other card can change a game. */
export function neededSkills({ changes, skillCount }: StepTable): number[] {
  const needed = new Set<number>();
  for (let step = 0; step < changes.length && needed.size < skillCount; step++)
    for (const { skill } of changes[step].need) needed.add(skill);
  return [...needed].sort((a, b) => a - b);
}

/** Whether a turn is ever anything but one roll. */
export function hasTurnRules({ changes, givesAnother }: StepTable): boolean {
  return givesAnother.includes(1) || changes.some(({ skip, again }) => skip > 0 || again);
}

export function hasDraws({ draws }: StepTable): boolean {
  return draws.some((draw) => draw !== undefined);
}

/**
 * An upper bound on what one roll adds up to, if every step adds `weigh(change)`. It is infinite if a loop adds
 * to it. With `allWays`, every way that the roll may go is added up, and not the heaviest taken.
 */
export function mostPerRoll(table: StepTable, weigh: (change: Change) => number, allWays = false): number {
  const { targetsFirst, firstLink, links, changes } = table;
  const totals = new Float64Array(table.count);
  let most = 0;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    let hasGrown = false;
    for (let place = 0; place < targetsFirst.length; place++) {
      const step = targetsFirst[place];
      let onward = 0;
      for (let at = firstLink[step]; at < firstLink[step + 1]; at++)
        if (links[at] >= 0)
          onward = allWays ? onward + totals[links[at]] : Math.max(onward, totals[links[at]]);
      const total = weigh(changes[step]) + onward;
      hasGrown ||= total > totals[step];
      totals[step] = total;
      most = Math.max(most, total);
    }
    if (!hasGrown || !table.hasLoops) return most;
  }
  return Infinity;
}

export function largestCount(cards: readonly CardCount[]): number {
  let largest = 0;
  for (let at = 0; at < cards.length; at++) largest = Math.max(largest, cards[at].count);
  return largest;
}

const longestChains = new WeakMap<StepTable, number>();

/** The dice drawn and the steps taken in one roll, for sizing slices of work. It counts a loop once. */
export function mostWorkPerRoll(table: StepTable): number {
  const longest =
    longestChains.get(table) ??
    Math.min(
      mostPerRoll(table, () => 1),
      table.count,
    );
  longestChains.set(table, longest);
  return table.dice.count + longest;
}
