import { Budget } from "../../budget.ts";
import type { Work } from "../../work.ts";
import type { Link } from "../steps/table.ts";
import { FIRST_STATE, type RaceGraph } from "./graph.ts";
import { SparseRows } from "./sparse-rows.ts";

/** States of a graph, by their number. */
export interface StateList {
  /** The chance of each next state. A chance too small for a double is listed as 0. */
  moves: SparseRows;
  /** The mover's field. */
  fields: number[];
}

export interface Listing extends StateList {
  ticks: number[];
  /** The entries of `moves` in which the graph cut a pile. */
  cutMoves: number[];
  /** The limit that ended the listing early. The states that it had not come to then have no moves. */
  pastLimit: "states" | "moves" | undefined;
}

/** The limit of moves also bounds the work, at this many steps for each. */
const STEPS_PER_MOVE = 32;
const OPERATIONS_PER_STEP = 16;

interface Listeners {
  /** Hears of each move that reaches a new state, while that state is the graph's current one. */
  onNew?(parent: number, link: Link): void;
  /** Hears of each state once its moves are listed, and may add further states to the graph. */
  onListed?(state: number): void;
}

/** Lists the states of a new graph breadth-first, with their moves. */
export function* listStates(
  graph: RaceGraph,
  limits: { states: number; moves: number },
  { onNew, onListed }: Listeners = {},
): Work<Listing> {
  const budget = new Budget(limits.moves * STEPS_PER_MOVE * OPERATIONS_PER_STEP);
  const moves = new SparseRows();
  const fields = [graph.table.goal, graph.field];
  const ticks = [0, graph.ticks];
  const cutMoves: number[] = [];
  const latestMoveTo = [-1, -1];
  let pastLimit: Listing["pastLimit"];
  let state = FIRST_STATE;
  let visited = 0;

  function addCurrentState(): void {
    if (fields.length > limits.states) pastLimit = "states";
    latestMoveTo.push(-1);
    fields.push(graph.field);
    ticks.push(graph.ticks);
  }

  function addMove(_option: number, chance: number, link: Link): boolean {
    const next = graph.target();
    if (next === latestMoveTo.length) {
      addCurrentState();
      onNew?.(state, link);
    }
    visited++;
    if (latestMoveTo[next] >= moves.starts[state]) moves.values[latestMoveTo[next]] += chance;
    else {
      latestMoveTo[next] = moves.entries;
      moves.add(next, chance);
    }
    if (graph.wasCut) cutMoves.push(latestMoveTo[next]);
    return pastLimit !== undefined;
  }

  moves.endRow();
  for (; state < graph.size && !pastLimit; state++) {
    graph.forEachMove(state, addMove);
    // Some of a state's moves would not add up to 1, so it gets none.
    if (pastLimit) moves.entries = moves.starts[state];
    moves.endRow();
    onListed?.(state);
    while (fields.length < graph.size) {
      graph.load(fields.length);
      addCurrentState();
    }
    if (budget.spend((visited + graph.stepsTaken) * OPERATIONS_PER_STEP - budget.spent))
      yield graph.size / limits.states;
    if (moves.entries > limits.moves || budget.exhausted) pastLimit ??= "moves";
  }
  while (moves.rows < graph.size) moves.endRow();
  return { moves, fields, ticks, cutMoves, pastLimit };
}
