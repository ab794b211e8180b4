import { Budget } from "../../budget.ts";
import type { Work } from "../../work.ts";
import type { SparseRows } from "./sparse-rows.ts";

export interface Components {
  /** The states, component by component. No move leads to a later component. */
  order: Int32Array;
  /** Where each component ends in `order`. */
  ends: number[];
}

const UNSEEN = 0;
const PLACED = 2 ** 31 - 1;

/**
 * Tarjan's strongly connected components of all that the `roots` reach, with an explicit stack.
 * With `isAmongRoots`, the moves to other states are left out.
 */
export function* strongComponents(
  { rows, starts, columns }: SparseRows,
  roots: readonly number[],
  isAmongRoots = false,
): Work<Components> {
  const budget = new Budget();
  const arrival = new Int32Array(rows).fill(isAmongRoots ? PLACED : UNSEEN);
  const earliest = arrival.slice();
  const nextMove = starts.slice(0, rows);
  const path = new Int32Array(rows);
  const waiting = new Int32Array(rows);
  const order = new Int32Array(rows);
  const ends: number[] = [];
  let arrivals = 0;
  let waitingCount = 0;
  let placed = 0;
  for (const root of roots) arrival[root] = UNSEEN;
  for (let depth = -1, nextRoot = 0; depth >= 0 || nextRoot < roots.length; ) {
    if (budget.spend(8)) yield placed / rows;
    if (depth < 0) {
      path[0] = roots[nextRoot++];
      if (arrival[path[0]] === UNSEEN) depth = 0;
      continue;
    }
    const state = path[depth];
    if (arrival[state] === UNSEEN) {
      earliest[state] = arrival[state] = ++arrivals;
      waiting[waitingCount++] = state;
    }
    if (nextMove[state] < starts[state + 1]) {
      const next = columns[nextMove[state]];
      if (arrival[next] === UNSEEN) path[++depth] = next;
      else {
        earliest[state] = Math.min(earliest[state], earliest[next]);
        nextMove[state]++;
      }
      continue;
    }
    depth--;
    if (earliest[state] < arrival[state]) continue;
    while (earliest[state] !== PLACED) {
      const member = waiting[--waitingCount];
      earliest[member] = PLACED;
      order[placed++] = member;
    }
    ends.push(placed);
  }
  return { order: order.subarray(0, placed), ends };
}
