// The tables of best play, as the host writes them and duel.ts reads them.

export const PAIR_BYTES: usize = 16;
export const STATE_BYTES: usize = 2 * PAIR_BYTES;

// A target: the mover's pair of values is at its base, plus its stride for each of the other's digits.
export const BASE = 0;
export const STRIDE = 4;

// A move: its field if players meet there, and its target when alone and when the other stands there.
export const CHANCE = 0;
export const MEETS_ON = 8;
export const OTHERS_TO = 12;
export const TARGET = 16;
export const TARGET_IF_MET = 24;
export const MOVE_BYTES: usize = 32;

// An option: its chance to win at once, and the address of its first move.
export const FINISH = 0;
export const FIRST_MOVE = 8;
export const OPTION_BYTES: usize = 16;

// A node: the address of its first option. The rest is for digits: the first node of its roll, its field, the same
// if players meet there, whether it holds, and its row of `displaced`.
export const FIRST_OPTION = 0;
export const FIRST_NODE = 4;
export const NODE_FIELD = 8;
export const NODE_MEETS_ON = 12;
export const NODE_WAITS = 16;
export const NODE_DISPLACED_ROW = 20;
export const NODE_BYTES: usize = 24;
