import type { Work } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { advance } from "../rules.ts";
import type { ShortestGame } from "./result.ts";

/** Breadth-first search with no pruning. */
export function* plainSearch(board: RaceBoard, maxStates: number): Work<ShortestGame> {
  const queue = [{ field: board.start, hand: new Float64Array(board.skills.length), rolls: [] as number[] }];
  const seen = new Set([`${board.start}:${queue[0].hand}`]);
  for (const state of queue) {
    for (const roll of board.dice.rolls) {
      const hand = state.hand.slice();
      const field = advance(board, state.field, roll, hand);
      if (field === board.last) return { status: "found", rolls: [...state.rolls, roll], states: seen.size };
      if (seen.has(`${field}:${hand}`)) continue;
      if (seen.size === maxStates)
        return { status: "limit", rolls: null, atLeast: state.rolls.length + 1, states: seen.size };
      seen.add(`${field}:${hand}`);
      queue.push({ field, hand, rolls: [...state.rolls, roll] });
    }
    yield 0;
  }
  return { status: "unreachable", rolls: null, states: seen.size };
}
