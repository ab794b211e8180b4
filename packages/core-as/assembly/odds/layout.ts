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
