import { describe, expect, test, vi } from "vitest";
import {
  endingOf,
  FINISHED,
  FIRST_STATE,
  listStates,
  markovChainOf,
  RaceBoard,
  RaceGraph,
  runToEnd,
  StateDistribution,
} from "../../src/index.ts";
import { playRuns } from "../../src/race/simulation/play.ts";
import { simulate } from "../../src/race/simulation/simulate.ts";

const movesOf = (graph, state) => {
  const moves = [];
  graph.forEachMove(state, (option, chance) => {
    moves.push([option, chance, graph.target()]);
    return false;
  });
  return moves;
};

describe("the graph of states", () => {
  const fields = { 1: { chance: [{ skip: 1, weight: 3 }, { move: 1 }] } };
  const { steps } = new RaceBoard({ size: 3, dice: "1d4", fields });
  const [DRAW, MISSING, FREE] = [2, 3, 4];

  test("has a chance node for a roll, a draw and a missed turn", () => {
    const graph = new RaceGraph(steps);
    // The rolls 3 and 4 both overshoot, and are one move.
    expect(movesOf(graph, FIRST_STATE)).toEqual([
      [1, 0.25, DRAW],
      [2, 0.25, FINISHED],
      [3, 0.5, FIRST_STATE],
    ]);
    expect(movesOf(graph, DRAW)).toEqual([
      [1, 0.75, MISSING],
      [2, 0.25, FINISHED],
    ]);
    expect(movesOf(graph, MISSING)).toEqual([[0, 1, FREE]]);
  });

  test("offers the rolls that move and the cards as choices", () => {
    const graph = new RaceGraph(steps, { luck: "choice" });
    expect(movesOf(graph, FIRST_STATE)).toEqual([
      [1, 1, DRAW],
      [2, 1, FINISHED],
    ]);
    expect(movesOf(graph, DRAW)).toEqual([
      [1, 1, MISSING],
      [2, 1, FINISHED],
    ]);
  });

  test.each([3, 4, 5, 20])("cut off after %i states, it accounts for every game", (states) => {
    const fields = { 1: { gain: "coin" }, 2: { gain: "coin", arrow: 0 }, 3: { need: "coin" } };
    const board = new RaceBoard({ size: 5, dice: "1d4", fields });
    const listing = runToEnd(listStates(new RaceGraph(board.steps), { states: states + 1, moves: Infinity }));
    const games = new StateDistribution(runToEnd(markovChainOf(listing)), 0);
    let lost = 0;
    for (let move = 0; move < 30; move++, lost += games.lost) games.advance();
    const finished = games.finished.reduce((sum, chance) => sum + chance);
    expect([listing.pastLimit, lost > 0]).toEqual(["states", true]);
    expect(finished + lost + games.weigh()).toBeCloseTo(1, 12);
  });
});

test("a board's horizon is worked out once, for all players who never meet", () => {
  const gate = { need: "key", else: { move: -2 } };
  const board = new RaceBoard({ size: 10, dice: "1d2", fields: { 1: { gain: "key" }, 6: gate, 7: gate } });
  const horizon = runToEnd(endingOf(board).horizon());
  expect(horizon.fields).toEqual([2, 3, 4, 5]);
  expect(runToEnd(endingOf(board, 3).horizon())).toBe(horizon);
});

test.each([{ precision: 0.02 }, { games: 3000 }])("a run with %j plays no game twice", async (options) => {
  const playGames = vi.fn(async (runs) => runToEnd(playRuns(runs)));
  const { games } = await simulate({ playGames }, new RaceBoard({ size: 20 }), { seed: 1, ...options });
  expect(playGames.mock.calls.reduce((sum, [[{ batch }]]) => sum + batch.games, 0)).toBe(games);
});
