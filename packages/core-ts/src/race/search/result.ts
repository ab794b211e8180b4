export interface SearchOptions {
  /** The most (field, cards) states to hold at once. The default fits in 2 GiB. */
  maxStates?: number | undefined;
}

/** `states` is the most (field, cards) states that the search held at once. */
export type ShortestGame =
  /**
   * Of the shortest roll sequences, the first in dictionary order. On a board with chance it is any one of them,
   * and `draws` has the place of each card in its deck, from 1.
   */
  | { status: "found"; rolls: number[]; draws?: number[]; states: number }
  /** Proved: no rolls finish the game. */
  | { status: "unreachable"; rolls: null; states: number }
  /** The search ran out of states; no game is shorter than `atLeast` rolls. */
  | { status: "limit"; rolls: null; atLeast: number; states: number };
