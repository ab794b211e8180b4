// Numbers that the WebAssembly kernels compile in too, so this file must also be valid AssemblyScript.

/** The successor of a cell whose move leaves the board, and the cycle of a cell that has none. */
export const OFF_BOARD = -1;

/** A move is `distance << 3 | direction`, in a word or, where distances are short, in a signed byte. */
export const DIRECTION_BITS = 3;
export const DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;
export const LONGEST_DISTANCE = 500_000_000;
/** In place of a move. As unsigned words, both are distances that leave every board. */
export const PIT = -1;
export const NO_DATA = -2;

/** How many of the longest cycles an analysis names. */
export const LISTED_CYCLES = 10;

/** The landing field of a roll that leaves the player in place. */
export const STAYS_PUT = -1;

/** The distance of a field from which the goal cannot be reached. */
export const NO_WAY = 1 << 30;

/** The chance cards of game g come from random stream `CHANCE_STREAMS + g`. This is 2⁴⁰, above every game. */
export const CHANCE_STREAMS = 1_099_511_627_776;
/** Chance cards may lead on to each other for very long. After so many in one roll, a game is given up. */
export const MOST_DRAWS_PER_ROLL = 100_000;

/** In place of a field: where the others go when a player lands on them. */
export const NOWHERE_ELSE = -1;
export const WHERE_MOVER_BEGAN = -2;

/** Exact odds drop smaller chances, since a processor is slow with the very smallest. */
export const LEAST_CARRIED = 1e-30;
/** For a move of a whole game that displaces nobody. */
export const OTHERS_STAY = -1;

/** The kinds of sweep over the values of best play; race/graph/duel.ts describes them. */
export const SWEEP_PLAY = 0;
export const SWEEP_ENDS = 1;
export const SWEEP_GAINS = 2;
