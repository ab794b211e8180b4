import { Budget, formatCount, type MarkovChain, type Work } from "@korak/core-ts";
import { beyondSolver } from "../limits.ts";
import { type Equations, equationsOf, exitChance } from "./equations.ts";
import { solveByIteration } from "./iteration.ts";
import { solveByReduction } from "./reduction.ts";

const MOST_OPERATIONS = 1e10;
const QUICK_OPERATIONS_PER_MOVE = 200;

/** For each state, the expected sum of `rewards` over the states from which a roll is still to be made. */
export function* expectedTotals(
  chain: MarkovChain,
  rewards: Float64Array,
  most = MOST_OPERATIONS,
): Work<Float64Array> {
  const totals = new Float64Array(chain.size);
  const pace = new Budget();
  const budget = new Budget(most);
  let from = 0;
  for (const to of chain.componentEnds) {
    if (to - from === 1) {
      // Totals that are not known yet are 0, so `rowTimes` sums over the earlier components only.
      totals[from] = (rewards[from] + chain.moves.rowTimes(from, totals)) / exitChance(chain, from, from);
    } else {
      const rewardOf = (state: number) => rewards[state] + chain.moves.rowTimes(state, totals);
      totals.set(yield* solveComponent(equationsOf(chain, from, to, rewardOf), budget), from);
    }
    if (pace.spend(16 * (chain.moves.starts[to] - chain.moves.starts[from]))) yield to / chain.size;
    from = to;
  }
  return totals;
}

/**
 * Short arrows keep the reduction sparse, and long ones make iteration settle fast. So the two take turns
 * with ever larger budgets, and the board gets the method that suits it.
 */
function* solveComponent(equations: Equations, overall: Budget): Work<Float64Array> {
  for (let allowed = QUICK_OPERATIONS_PER_MOVE * equations.moves.entries; !overall.exhausted; allowed *= 4) {
    for (const method of [solveByReduction, solveByIteration]) {
      const budget = new Budget(Math.min(allowed, overall.limit / 2));
      const totals = yield* method(equations, budget);
      if (totals) return totals;
      overall.spend(budget.spent);
    }
  }
  throw beyondSolver(
    `the equations of this board are past the solver's limit of ${formatCount(overall.limit)} operations`,
  );
}
