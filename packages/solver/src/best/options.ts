import { Budget, type Choice, type Listing, type RaceGraph, SparseRows, type Work } from "@korak/core-ts";
import { tooManyMoves } from "../states/explore.ts";

/** The moves of listed states, option by option. A state without a choice has one option, and the goal has none. */
export interface Options {
  /** The options of state s are the rows of `moves` from `first[s]` up to `first[s + 1]`. */
  first: Int32Array;
  moves: SparseRows;
  choices: (Choice | undefined)[];
}

export function* listOptions(graph: RaceGraph, listing: Listing, moveLimit: number): Work<Options> {
  const { rows, starts, columns, values, entries } = listing.moves;
  const first = new Int32Array(rows + 1);
  const moves = new SparseRows(rows, entries);
  const choices: Options["choices"] = [undefined];
  const latestMoveTo = new Int32Array(rows).fill(-1);
  const budget = new Budget();
  const addMove = (_option: number, chance: number) => {
    const next = graph.target();
    budget.spent += 64;
    if (latestMoveTo[next] >= moves.starts[moves.rows]) moves.values[latestMoveTo[next]] += chance;
    else {
      latestMoveTo[next] = moves.entries;
      moves.add(next, chance);
    }
    return false;
  };
  for (let state = 1; state < rows; state++) {
    graph.load(state);
    const { choice } = graph;
    choices.push(choice);
    for (let pick = 0; pick < (choice?.options.length ?? 1); pick++) {
      if (choice) graph.forEachMove(state, addMove, pick);
      else for (let at = starts[state]; at < starts[state + 1]; at++) moves.add(columns[at], values[at]);
      moves.endRow();
    }
    first[state + 1] = moves.rows;
    if (moves.entries > moveLimit) throw tooManyMoves(moveLimit);
    if (budget.spend(64)) yield 0;
  }
  return { first, moves, choices };
}
