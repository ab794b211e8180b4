// The tables of exact odds, as the host writes them and the kernels read them.

/** The rests in a tile. */
export const LANES: usize = 16;

// A move.
export const CHANCE = 0;
export const SOURCE = 8;
export const ROW_IF_MET = 12;
export const OTHERS_TO = 16;
export const MOVE_BYTES: usize = 24;

// A digit: the digits of its field, which are none if players do not meet there, its row of `displaced`, and
// whether its field holds.
export const FIELD_BEGIN = 0;
export const FIELD_END = 4;
export const DISPLACED_ROW = 8;
export const WAITS = 12;
export const DIGIT_BYTES: usize = 16;

// Best play lists its moves by option. Those have the row that they lead to, and its field if players meet there.
export const ROW = 8;
export const MEETS_ON = 20;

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
