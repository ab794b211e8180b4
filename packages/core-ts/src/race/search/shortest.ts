// The shortest game: a breadth-first search over (field, cards) within a bound on the rolls, which is raised until
// a game is found. Each way of pruning is sound, for the reason that its file gives:
//
//   cards that no field needs are not counted                                 steps/bounds.ts
//   a field is closed if it needs a skill that cannot be had                  steps/reach.ts
//   a state is dropped if its field's distance to the goal breaks the bound   steps/distance.ts
//   cards above what any route within the bound can spend are forgotten       card-caps.ts
//
// A larger hand is not always better, since failing a check is a way back to the start. So no state is dropped for
// being dominated by another.

import { NO_WAY } from "../../constants.ts";
import { requireWhole } from "../../limits.ts";
import { type RunOptions, runInSlices } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { endingOf } from "../ending/ending.ts";
import type { GameLoops } from "../loops.ts";
import { largestCount, mostPerRoll, neededSkills } from "../steps/bounds.ts";
import type { StepTable } from "../steps/table.ts";
import { CardCaps } from "./card-caps.ts";
import type { SearchOptions, ShortestGame } from "./result.ts";

/** What every pass of one search shares. */
export interface SearchPlan {
  table: StepTable;
  /** The skills that are part of a state. A skill that no field needs cannot change a game. */
  skills: readonly number[];
  distances: Int32Array;
  /** See `CardCaps`. More layers may be added between passes. */
  capLayers: readonly Float64Array[];
  mostCapLayers: number;
  /** A loop of draws may give any number of cards, of which each roll that is left can spend only so many. */
  mostSpent: number;
}

export type PassResult = { states: number } & (
  | { end: "found"; rolls: number[]; draws?: number[] }
  /** `pruned` tells whether the bound dropped a state or a card. */
  | { end: "exhausted"; pruned: boolean }
  /** One more state was needed, `depth` rolls from the start. */
  | { end: "full"; depth: number }
);

/**
 * An engine's hot loop: one breadth-first search for a game of at most `bound` rolls. It takes states in
 * order of arrival and rolls in rising order, so the first game that it finds is first in dictionary order.
 */
export type SearchPass = (bound: number, maxStates: number) => Promise<PassResult>;

const MEMORY_BYTES = 2 ** 31;
const MOST_SEARCHED_STATES = 2 ** 29;
/** A pass that skips bounds is given up if it grows this many times over the pass before. */
const GROWTH_WHEN_SKIPPING = 8;
/** After a skip that hits the limit, lower bounds are tried until this much work is spent. */
const RETRY_STATES = 1e6;
const RETRY_PASSES = 2;

/** Raises the bound of the search until a game is found, or nothing was left out, or the states run out. */
export async function searchShortest(
  loops: GameLoops,
  board: RaceBoard,
  options: SearchOptions & RunOptions,
): Promise<ShortestGame> {
  const table = board.steps;
  const skills = neededSkills(table);
  const asked = options.maxStates ?? statesThatFit(skills.length);
  const maxStates = requireWhole("the most states", asked, 1, MOST_SEARCHED_STATES);
  const goal = await runInSlices(endingOf(board).distances(), options);
  const fewestRolls = goal.distances[table.start];
  if (fewestRolls === NO_WAY) return { status: "unreachable", rolls: null, states: 0 };

  const caps = new CardCaps(table, goal, skills);
  const { layers: capLayers, affordableLayers: mostCapLayers } = caps;
  const mostSpent = table.hasLoops ? mostPerRoll(table, ({ need }) => largestCount(need)) : Infinity;
  const pass = loops.prepareSearch(
    { table, skills, distances: goal.distances, capLayers, mostCapLayers, mostSpent },
    options,
  );
  let atLeast = fewestRolls;
  let states = 0;
  let statesSpent = 0;
  for (let skipped = 0, before = 0; ; ) {
    const bound = atLeast + skipped;
    const budget = skipped > 0 ? Math.min(maxStates, GROWTH_WHEN_SKIPPING * before) : maxStates;
    caps.extendTo(bound - fewestRolls);
    const result = await pass(bound, budget);
    states = Math.max(states, result.states);
    statesSpent += result.states;
    if (result.end === "found")
      return { status: "found", rolls: result.rolls, ...(result.draws && { draws: result.draws }), states };
    if (result.end === "exhausted") {
      if (!result.pruned) return { status: "unreachable", rolls: null, states };
      atLeast = bound + 1;
      // Where one more roll adds few states, single steps would take quadratic time.
      if (result.states < 2 * before) skipped = 2 * skipped + 1;
      before = result.states;
    } else {
      atLeast = Math.max(atLeast, result.depth);
      if (skipped === 0 || statesSpent > RETRY_STATES + RETRY_PASSES * maxStates)
        return { status: "limit", rolls: null, atLeast, states };
      skipped >>= 2;
    }
  }
}

/** Both engines share one default, so that they hit the limit alike. Arrays triple for a moment as they grow. */
function statesThatFit(skills: number): number {
  return Math.floor(MEMORY_BYTES / (12 * skills + 64));
}
