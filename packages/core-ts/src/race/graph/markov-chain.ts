import { Budget } from "../../budget.ts";
import type { Work } from "../../work.ts";
import { strongComponents } from "./components.ts";
import { FINISHED, FIRST_STATE } from "./graph.ts";
import type { StateList } from "./list.ts";
import { SparseRows } from "./sparse-rows.ts";

/**
 * The Markov chain on the states from which a game can still be finished. They are numbered component by
 * component, and within one from the goal backwards, so nearly every move leads to a lower number and the
 * start, where failed checks lead, comes last.
 */
export interface MarkovChain {
  size: number;
  start: number;
  /** For each listed state, its number in the chain or `DEAD`. */
  numberOf: Int32Array;
  moves: SparseRows;
  /** Each state's chance of finishing with the next move. */
  finish: Float64Array;
  /** Each state's chance of moving to one from which the game never ends. */
  lose: Float64Array;
  componentEnds: number[];
  /** The fewest moves that finish the game. */
  min: number;
  /** These three are read off the graph, so no rounding can sway them. */
  alwaysEnds: boolean;
  hasCycle: boolean;
  hasOneLength: boolean;
}

export const DEAD = -1;
const UNREACHED = -1;

/** Returns nothing if the game cannot be won. With `fromAnywhere` it may begin in any state, not only the first. */
export function* markovChainOf(
  list: StateList,
  { fromAnywhere = false } = {},
): Work<MarkovChain | undefined> {
  const depths = depthsOf(list.moves);
  if (depths[FINISHED] === UNREACHED && !fromAnywhere) return undefined;
  const roots = fromAnywhere ? [...list.fields.keys()] : [FIRST_STATE];
  const { states, numberOf, componentEnds } = yield* numberLiveStates(list, roots);
  const { starts, columns, values, entries } = list.moves;
  const size = states.length;
  const chain: MarkovChain = {
    size,
    start: numberOf[FIRST_STATE],
    numberOf,
    moves: new SparseRows(size, entries),
    finish: new Float64Array(size),
    lose: new Float64Array(size),
    componentEnds,
    min: depths[FINISHED],
    alwaysEnds: true,
    hasCycle: false,
    hasOneLength: true,
  };
  const budget = new Budget();
  for (let number = 0; number < size; number++) {
    const state = states[number];
    for (let at = starts[state]; at < starts[state + 1]; at++) {
      const next = columns[at];
      if (next === FINISHED) chain.finish[number] += values[at];
      else if (numberOf[next] === DEAD) {
        chain.lose[number] += values[at];
        chain.alwaysEnds = false;
      } else chain.moves.add(numberOf[next], values[at]);
      if (numberOf[next] >= number) chain.hasCycle = true;
      if (depths[next] !== depths[state] + 1) chain.hasOneLength = false;
    }
    chain.moves.endRow();
    if (budget.spend(8 * list.moves.rowLength(state))) yield 1;
  }
  return chain;
}

function depthsOf({ rows, starts, columns }: SparseRows): Int32Array {
  const depths = new Int32Array(rows).fill(UNREACHED);
  const queue = new Int32Array(rows).fill(FIRST_STATE);
  depths[FIRST_STATE] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (let at = starts[queue[head]]; at < starts[queue[head] + 1]; at++) {
      if (depths[columns[at]] !== UNREACHED) continue;
      depths[columns[at]] = depths[queue[head]] + 1;
      queue[tail++] = columns[at];
    }
  }
  return depths;
}

function* numberLiveStates({ moves, fields }: StateList, roots: number[]) {
  const { order, ends } = yield* strongComponents(moves, roots);
  const budget = new Budget();
  const numberOf = new Int32Array(moves.rows).fill(DEAD);
  const states: number[] = [];
  const componentEnds: number[] = [];
  const leadsOn = (state: number) => {
    for (let at = moves.starts[state]; at < moves.starts[state + 1]; at++)
      if (moves.columns[at] === FINISHED || numberOf[moves.columns[at]] !== DEAD) return true;
    return false;
  };
  // One double a state, so that the quick built-in sort orders by field and then by arrival.
  const keys = new Float64Array(order.length);
  const rankOf = (state: number) => (fields[state] === fields[FIRST_STATE] ? 0 : fields[state] + 1);
  let from = 0;
  for (const to of ends) {
    let isLive = false;
    for (let at = from; at < to; at++) {
      isLive ||= leadsOn(order[at]);
      keys[at] = rankOf(order[at]) * moves.rows + order[at];
    }
    if (isLive) {
      if (to - from > 1) keys.subarray(from, to).sort();
      for (let at = to - 1; at >= from; at--) {
        const state = (keys[at] % moves.rows) | 0;
        numberOf[state] = states.push(state) - 1;
      }
      componentEnds.push(states.length);
    }
    if (budget.spend(64 * (to - from))) yield 1;
    from = to;
  }
  return { states, numberOf, componentEnds };
}
