/// <reference path="../scalars.d.ts" />
// The memory of the race kernels. The host imports this file too.

// ROWS. The board's table of steps (StepTable in core-ts). A hand is whole vectors, with one count for each skill.
//
//   fields    for each field, and one more for parked lanes: the address of its entries
//   entries   for each roll: the address of a row
//   row       | outcome of failing | outcome of passing | the hand that it takes to pass |
//   outcome   LINK, PLAIN_END, SKIP, AGAIN, VISIT, and then what is added to the hand
//   draw      DRAW_CARDS, DRAW_TICKETS, and then for each card the tickets up to it, and for each card its row
export const VECTOR: usize = 16;
/** i32: the number of a row, DRAW plus the number of a draw's first word, or if negative the end of the roll. */
export const LINK: usize = 0;
/** i32: the player's new field, or UNMOVED, if nothing else is left to do. Otherwise UNSETTLED. */
export const PLAIN_END: usize = 4;
/** u32: the number of the count that this outcome adds to, if visits are counted. */
export const VISIT: usize = 8;
/** u16 each. */
export const SKIP: usize = 12;
export const AGAIN: usize = 14;
export const CHANGE: usize = 16;
export const DRAW: i32 = 1 << 30;
export const UNSETTLED: i32 = -1;
export const UNMOVED: i32 = 1 << 31;
export const DRAW_CARDS: usize = 0;
export const DRAW_TICKETS: usize = 4;
export const DRAW_LISTS: usize = 8;

/** The bits of a field's byte of traits. A game that has only stuck players and lone waiting ones is given up. */
export const STUCK: i32 = 1;
export const WAITS: i32 = 2;
export const CONTESTED: i32 = 4;
/** A game is also given up when a player is to roll from such a field. */
export const ENDLESS_TURN: i32 = 8;

// SCRATCH. A thread plays LANES games side by side, one roll of each at a time, so that the CPU can overlap
// their steps. Its scratch memory holds one column of 32-bit words for each thing that a game must remember:
//
//              lane 0   lane 1   lane 2   lane 3 | lane 4 …      (four lanes make one vector)
//   DICE       four columns: the state of the xoshiro128++ for the game's rolls
//   CHANCE     four more, for its draws
//   POSITION   the player's field, or PARKED once the game is over
//   FRACTION   what is left of the current random word
//   ROLL, OUTCOME   the current roll
//
// A lane is known by its address in the first column. The wider arrays follow the columns.

/** Enough to spread the cost of a step's mispredicted branches, and no power of two, for the cache's sake. */
export const LANES: usize = 240;
export const COLUMN: usize = 4 * LANES;

export const DICE: usize = 0;
export const CHANCE: usize = 4 * COLUMN;
export const POSITION: usize = 8 * COLUMN;
export const FRACTION: usize = 9 * COLUMN;
export const ROLL: usize = 10 * COLUMN;
export const OUTCOME: usize = 11 * COLUMN;
/** A list of the lanes whose game ended in this iteration. */
export const ENDED: usize = 12 * COLUMN;
/** A list of the lanes whose roll or game needs more work. */
export const MARKED: usize = 13 * COLUMN;
/** i64 a lane: the clock's time less its game's rolls, and its game's turns less its rolls. */
export const STARTED: usize = 14 * COLUMN;
export const EXTRA_TURNS: usize = 16 * COLUMN;
/** u64 a lane; see packed.ts. */
export const PACKED: usize = 18 * COLUMN;
/** f64: the lengths of SHORT_GAMES or more, until the host takes them. Turns are negative. */
export const LONG_GAMES: usize = 20 * COLUMN;
export const MOST_LONG_GAMES: usize = 4 * LANES;
/** f64: how many games ended in each number of rolls below SHORT_GAMES, and then the same for turns. */
export const BY_ROLLS: usize = LONG_GAMES + 8 * MOST_LONG_GAMES;
export const SHORT_GAMES: i32 = 1 << 14;
export const BY_TURNS: usize = BY_ROLLS + 8 * SHORT_GAMES;
/** What each kernel keeps of its players: see hands.ts, whole-games.ts and FROM below. */
export const PLAYERS: usize = BY_TURNS + 8 * SHORT_GAMES;
export const RESERVE_SCALE: usize = 4;
export const KEPT_IN_HAND: i64 = 1 << 14;

export const PARKED: i32 = 1 << 24;

// PACKED. For each roll and each of 256 places, two u64: what a packed game gets, and what more if its check fails.
export const PACKED_SKILLS: i32 = 7;
export const PACKED_CARDS: i32 = 63;
export const PACKED_PARKED: i32 = 127;
export const PACKED_UNSETTLED: i32 = 128;
export const PACKED_ROLL_BITS: i32 = 12;
export const PACKED_ROLL_BYTES: usize = 1 << PACKED_ROLL_BITS;

// MOVES. The step table as a graph, for games in step. Edges lead from a place and a roll, through any checks and
// draws, to a place. Each edge adds to the lane's move, a word that tells what the roll has done so far.
//
//   entries   for each way that the dice can fall, and each place: an edge that ends after EDGE_NEXT
//   check     CHECK_COUNT, CHECK_REQUIRED, CHECK_MOST, and the edges of failing and of passing. A gain cannot fail
//   draw      DECK_TICKETS, DECK_UNFAIR_BELOW, DECK_LOOKUP, DECK_CARDS, and an edge for each card
export const ENTRY_BITS: i32 = 3;
export const EDGE_BYTES: usize = 16;
export const EDGE_MOVE: usize = 0;
/** The address of a check or a draw, if the move has MOVE_CHECKS or MOVE_DRAWS. */
export const EDGE_NEXT: usize = 4;
/** The bits of the move so far that still hold. */
export const EDGE_KEEPS: usize = 8;
/** i32: what the count of a check gains. */
export const EDGE_CHANGE: usize = 12;
export const FIRST_EDGE: usize = 16;
/** Where the counts of the skill begin, among the COUNTS. */
export const CHECK_COUNT: usize = 0;
export const CHECK_REQUIRED: usize = 4;
/** i64: the count is cut down to this. */
export const CHECK_MOST: usize = 8;
export const DECK_TICKETS: usize = 0;
export const DECK_UNFAIR_BELOW: usize = 4;
/** The address of each ticket's edge, as an offset from the draw. If DECK_CARDS is not 0, of lists for `outcomeOf`. */
export const DECK_LOOKUP: usize = 8;
export const DECK_CARDS: usize = 12;

export const MOVE_PLACE: i32 = 0xffff;
export const MOVE_AGAIN: i32 = 1 << 16;
export const MOVE_CONTESTED: i32 = 1 << 17;
export const MOVE_SKIP_SHIFT: i32 = 18;
export const MOVE_SKIP: i32 = 4095 << MOVE_SKIP_SHIFT;
export const MOVE_CHECKS: i32 = 1 << 30;
export const MOVE_DRAWS: i32 = 1 << 31;
/** So many turns to miss, or more, are kept as LONG_SKIP_MARK and a remainder among the COUNTS. */
export const LONG_SKIP: i32 = 32;
export const LONG_SKIP_MARK: i32 = 63;

// The scratch of games in step. Places are the fields in another order, so that one comparison tells their traits:
//
//   | other fields | stuck | waiting | given up | goal | for one player: finished 1 roll ago, 2 rolls ago, … |
/** u32 a lane: the place that rolls in this tick, or "given up" if none does; and its move. */
export const FROM: usize = PLAYERS;
export const MOVE: usize = FROM + COLUMN;
/** i32 a lane, for one player: the turns less the rolls that `passCounts` has yet to pass on. */
export const EXTRA_ALONE: usize = MOVE + COLUMN;
/** Lists of lanes by their number, a byte each. */
export const CHECKING: usize = EXTRA_ALONE + COLUMN;
export const DRAWING: usize = CHECKING + 256;
/** From here on, columns have 8 or 16 bits a lane: see meetings.ts. */
export const SEAT: usize = DRAWING + 256;
export const NARROW_COLUMN: usize = 2 * LANES;
export const QUEUE: usize = SEAT + 8 * NARROW_COLUMN;
export const QUEUE_STRIDE: usize = 2 * NARROW_COLUMN;
/** COUNTS follow the queue: for long skips and then for each skill, for each seat, a column of i64. A last one has the meetings. */
export const COUNT_COLUMN: usize = 8 * LANES;

// SEARCH.
//
//   state       STATE_FIELD   STATE_PARENT   STATE_OPTION   STATE_HAND, in a multiple of 8 bytes
//   candidate   a hash, and at CANDIDATE_STATE a state with its hand in whole vectors
//   scratch     the parent's hand, then up to BATCH candidates
//   caps        for each slack and field: a hand
export const STATE_FIELD: usize = 0;
export const STATE_PARENT: usize = 4;
export const STATE_OPTION: usize = 8;
export const STATE_HAND: usize = 12;
export const CANDIDATE_STATE: usize = 4;
export const BATCH: u32 = 256;

// How a slice of the search ends.
export const RUNNING: i32 = 0;
export const FOUND: i32 = 1;
export const EXHAUSTED: i32 = 2;
export const FULL: i32 = 3;
export const NEEDS_ROOM: i32 = 4;
export const OVERFLOW: i32 = 5;
