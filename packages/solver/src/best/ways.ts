// What a lone player can make of a board, read off the graph so that no rounding can sway it.
import { FINISHED } from "@korak/core-ts";
import type { Options } from "./options.ts";

export const NO_OPTION = -1;

export class Ways {
  private readonly states: number;
  /** By option, its state. */
  private readonly owners: Int32Array;
  /** The options that may lead to state s are those of `arriving` from `starts[s]` up to `starts[s + 1]`. */
  private readonly starts: Int32Array;
  private readonly arriving: Int32Array;

  constructor({ first, moves }: Options) {
    this.states = first.length - 1;
    this.owners = new Int32Array(moves.rows);
    for (let state = 0; state < this.states; state++) this.owners.fill(state, first[state], first[state + 1]);
    ({ starts: this.starts, columns: this.arriving } = moves.transposed(this.states));
  }

  /** For each state, an allowed option that may bring it a move nearer to the goal, or `NO_OPTION`. */
  toGoal(isAllowed: (option: number, state: number) => boolean = () => true): Int32Array {
    const { owners, starts, arriving } = this;
    const policy = new Int32Array(this.states).fill(NO_OPTION);
    const queue = [FINISHED];
    for (const next of queue) {
      for (let at = starts[next]; at < starts[next + 1]; at++) {
        const option = arriving[at];
        const state = owners[option];
        if (policy[state] !== NO_OPTION || !isAllowed(option, state)) continue;
        policy[state] = option;
        queue.push(state);
      }
    }
    return policy;
  }

  /** The same by options that never risk a state from which the player cannot make sure of finishing. */
  surelyToGoal(): Int32Array {
    const { owners, starts, arriving } = this;
    const isRisky = new Uint8Array(owners.length);
    const isUnsure = new Uint8Array(this.states);
    const safeOptions = new Int32Array(this.states);
    for (const state of owners) safeOptions[state]++;
    for (;;) {
      const policy = this.toGoal((option) => !isRisky[option]);
      const queue: number[] = [];
      const giveUp = (state: number) => {
        if (!isUnsure[state]) queue.push(state);
        isUnsure[state] = 1;
      };
      for (let state = 1; state < this.states; state++) if (policy[state] === NO_OPTION) giveUp(state);
      if (queue.length === 0) return policy;
      for (const next of queue) {
        for (const option of arriving.subarray(starts[next], starts[next + 1])) {
          if (!isRisky[option] && --safeOptions[owners[option]] === 0) giveUp(owners[option]);
          isRisky[option] = 1;
        }
      }
    }
  }

  /** By option, 1 if a player who takes it can make sure of staying for ever in states that are `within`. */
  stalls(isWithin: (state: number) => boolean): Uint8Array {
    const { owners, starts, arriving } = this;
    const stalls = new Uint8Array(owners.length).fill(1);
    const stallsLeft = new Int32Array(this.states);
    for (const state of owners) stallsLeft[state]++;
    const outside = [FINISHED];
    for (let state = 1; state < this.states; state++) if (!isWithin(state)) outside.push(state);
    for (const next of outside) {
      for (let at = starts[next]; at < starts[next + 1]; at++) {
        const option = arriving[at];
        const state = owners[option];
        if (stalls[option] && --stallsLeft[state] === 0 && isWithin(state)) outside.push(state);
        stalls[option] = 0;
      }
    }
    return stalls;
  }
}
