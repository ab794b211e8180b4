import { Budget } from "../../budget.ts";
import type { Work } from "../../work.ts";
import { StateDistribution } from "../graph/distribution.ts";
import { FINISHED, RaceGraph } from "../graph/graph.ts";
import { listStates } from "../graph/list.ts";
import { DEAD, markovChainOf } from "../graph/markov-chain.ts";
import type { StepTable } from "../steps/table.ts";

export const HORIZON_LIMITS = { states: 20_000, moves: 200_000, operations: 5e7 };
/** In a run of 10¹² games, the chance that one is cut short is still 10⁻¹⁸. */
const NEVER = 1e-30;

export interface Horizon {
  /** A game that has not been won in this many rolls can no longer be, but for a chance of 10⁻³⁰. */
  rolls: number;
  /** Where players stand in the games that cannot be won. */
  fields: number[];
}

/** Returns nothing if no game gets stuck, or if the states are too many or the games too long to tell. */
export function* horizonOf(table: StepTable, players: number): Work<Horizon | undefined> {
  const list = yield* listStates(new RaceGraph(table, { players }), HORIZON_LIMITS);
  if (list.pastLimit) return undefined;
  const chain = yield* markovChainOf(list);
  if (chain?.alwaysEnds) return undefined;
  const stuck = list.fields.filter(
    (_, state) => state !== FINISHED && (chain?.numberOf[state] ?? DEAD) === DEAD,
  );
  const fields = [...new Set(stuck)].sort((a, b) => a - b);
  if (!chain) return { rolls: 1, fields };

  const playing = new StateDistribution(chain, NEVER ** 2);
  const budget = new Budget(HORIZON_LIMITS.operations);
  while (playing.weigh() >= NEVER) {
    if (budget.spend(playing.advance())) yield 0;
    if (budget.exhausted) return undefined;
  }
  // Each move of this chain is at most one roll.
  return { rolls: playing.finished.length + 1, fields };
}
