import { type MarkovChain, SparseRows } from "@korak/core-ts";

/** The equations `total = reward + moves · total` of some consecutive states. `moves` leaves out staying put. */
export interface Equations {
  moves: SparseRows;
  /** Each state's chance of leaving these states. */
  exit: Float64Array;
  reward: Float64Array;
}

export function equationsOf(
  chain: MarkovChain,
  from: number,
  to: number,
  rewardOf: (state: number) => number,
): Equations {
  const { starts, columns, values } = chain.moves;
  const moves = new SparseRows(to - from, starts[to] - starts[from]);
  const exit = new Float64Array(to - from);
  const reward = new Float64Array(to - from);
  for (let state = from; state < to; state++) {
    for (let at = starts[state]; at < starts[state + 1]; at++)
      if (columns[at] >= from && columns[at] !== state) moves.add(columns[at] - from, values[at]);
    moves.endRow();
    exit[state - from] = exitChance(chain, state, from);
    reward[state - from] = rewardOf(state);
  }
  return { moves, exit, reward };
}

export function exitChance({ moves, finish, lose }: MarkovChain, state: number, first: number): number {
  let chance = finish[state] + lose[state];
  for (let at = moves.starts[state]; at < moves.starts[state + 1]; at++)
    if (moves.columns[at] < first) chance += moves.values[at];
  return chance;
}
