/// <reference path="../scalars.d.ts" />
// A thread's scratch for one tile of a board with short moves. The host imports this file too.
//
// A cell's place counts through the tile in reading order. An end is where a path stops within the tile: at a
// cycle, at a STOP, or at a cell whose move leaves the board or (an exit) the tile. Ends are numbered from 0. In
// a tile that has cells with no data, end 0 stands for all of those.
//
//   by place                                                 by end
//   MOVES       i8    the packed move; negative at an end    END_PLACE    u16   of a cycle, its first
//   NEXT        u16   the next place; an end has its own     END_LENGTH   u32   of a cycle, or 0
//   MARKS       u8    END or EMPTY, plus unpeeled inflows    END_SIZE     u32   the cells that end here
//   ABOVE       u32   its height << 16 | the cells above     END_HEIGHT   u16   the most steps to here
//   TRACE       u32   its end << 16 | the steps to there     END_VALUE    f64   its value in an upstream fold
//   LOWEST      u16   the lowest place on its path           END_TARGET   i32   the node it lands on, or AT_…
//   VALUES      f64   its weight, and then its value         END_LINK     i32   its own node, or TO_…
//   COSTS       f64   the cost of its move
//   PATH_COSTS  f64   the cost of the moves to its end
//
//   ORDER    u16   the peeled places, each before its next; after them, whatever list is being worked on
//   RIM      i32   for each slot (rim.ts), its place
//   NODE_…   the tile's part of the rim graph, by slot; the host's graph.ts tells what each holds
//   BITS     for each byte, eight u16: the numbers of its set bits

export const MOST_PLACES: i32 = 1 << 16;
export const LONGEST_SIDE: i32 = 4096;
/** With a longer distance, a move would need the bit below LEAVES, and inflows that of EMPTY. */
export const LONGEST_REACH: i32 = 7;

// In MOVES, beside PIT and NO_DATA.
/** Added to a move that leaves the tile, or lands on no data. */
export const LEAVES: i32 = 0x80;
export const MOVE_MASK: i32 = 0x3f;
/** A cell whose value is given: one of a fold's stops, or a cell of a cycle that crosses tiles. */
export const STOP: i32 = -3;

// In MARKS. An EMPTY cell has no data.
export const END: i32 = 0x80;
export const EMPTY: i32 = 0xc0;

// In END_TARGET. The first three are in the order of OUTLET_KINDS.
export const AT_PIT: i32 = -1;
export const OFF_EDGE: i32 = -2;
export const INTO_NO_DATA: i32 = -3;
export const AT_CYCLE: i32 = -4;
export const AT_STOP: i32 = -5;

// In place of a link: how a path ends within the node's tile.
export const TO_OUTLET: i32 = -1;
export const TO_CYCLE: i32 = -2;
export const TO_STOP: i32 = -3;
/** The node has no data, or its slot is UNUSED. */
export const NO_PATH: i32 = -4;
export const UNUSED: i32 = -1;

// What is gathered downstream. One peel finds both SIZES and HEIGHTS, in whole numbers; the others combine VALUES.
export const SIZES: i32 = 0;
export const HEIGHTS: i32 = 1;
export const SUMS: i32 = 2;
export const MAXIMA: i32 = 3;

export const HALF_BITS: i32 = 16;
export const HALF_MASK: i32 = (1 << HALF_BITS) - 1;

/** Room for vectors that run past the end, and no power of two, so that the arrays fall in different cache sets. */
const CAPACITY: usize = MOST_PLACES + 192;
/** On both sides of MOVES, for the neighbours that the first and last cells do not have. */
const MARGIN: usize = LONGEST_REACH * (LONGEST_SIDE + 64);
export const BITS: usize = 0;
export const MOVES: usize = BITS + 256 * 16 + MARGIN;
export const MARKS: usize = MOVES + CAPACITY + MARGIN;
export const NEXT: usize = MARKS + CAPACITY;
export const ORDER: usize = NEXT + 2 * CAPACITY;
export const ABOVE: usize = ORDER + 2 * CAPACITY;
/** ABOVE is done with before TRACE is begun. */
export const TRACE: usize = ABOVE;
export const LOWEST: usize = TRACE + 4 * CAPACITY;
export const VALUES: usize = LOWEST + 2 * CAPACITY;
export const COSTS: usize = VALUES + 8 * CAPACITY;
export const PATH_COSTS: usize = COSTS + 8 * CAPACITY;
export const END_PLACE: usize = PATH_COSTS + 8 * CAPACITY;
export const END_LENGTH: usize = END_PLACE + 2 * CAPACITY;
export const END_SIZE: usize = END_LENGTH + 4 * CAPACITY;
export const END_HEIGHT: usize = END_SIZE + 4 * CAPACITY;
export const END_VALUE: usize = END_HEIGHT + 2 * CAPACITY;
export const END_TARGET: usize = END_VALUE + 8 * CAPACITY;
export const END_LINK: usize = END_TARGET + 4 * CAPACITY;
export const RIM: usize = END_LINK + 4 * CAPACITY;
export const NODE_LINKS: usize = RIM + 4 * CAPACITY;
export const NODE_LENGTHS: usize = NODE_LINKS + 4 * CAPACITY;
export const NODE_PLACES: usize = NODE_LENGTHS + 2 * CAPACITY;
export const NODE_SIZES: usize = NODE_PLACES + 2 * CAPACITY;
export const NODE_TOTALS: usize = NODE_SIZES + 2 * CAPACITY;
export const NODE_EXITS: usize = NODE_TOTALS + 8 * CAPACITY;
export const SCRATCH_BYTES: usize = NODE_EXITS + CAPACITY;
