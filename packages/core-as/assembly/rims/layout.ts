/// <reference path="../scalars.d.ts" />
// A thread's scratch for one tile of a board with short moves. The host imports this file too.
//
// A cell's place counts through the tile in reading order. An end is where a path stops within the tile: at a
// cycle, at a STOP, or at a cell whose move leaves the board or (an exit) the tile. Ends are numbered from 0.
//
//   by place                                                 by end
//   MOVES       i8    the packed move; negative at an end    END_PLACE    u16   of a cycle, its first
//   NEXT        u16   the next place; an end has its own     END_LENGTH   u32   of a cycle, or 0
//   MARKS       u8    END or EMPTY, plus unpeeled inflows    END_SIZE     u32   the cells that end here
//   ABOVE       u32   its height << 16 | the cells above     END_HEIGHT   u16   the most steps to here
//   TRACE       u32   its end << 16 | the steps to there     END_VALUE    f64   its value in an upstream fold
//   LOWEST      u16   the lowest place on its path           END_KIND     u8    AT_…
//   VALUES      f64   its weight, and then its value         END_NODE     i32   of an exit
//   COSTS       f64   the cost of its move                   END_TARGET   i32   the link of an exit's node
//   PATH_COSTS  f64   the cost of the moves to its end
//   SMALL, OWN  u8    its count and its weight, in small-trees.ts
//
// TRACE, LOWEST and PATH_COSTS are filled only at the ends, and on the paths from the rim.
//
//   ORDER    u16   the peeled places, each before its next; after them, whatever list is being worked on
//   WALK     u16   a short-lived list of places
//   RIM      i32   for each slot (tiling.ts), its place
//   BITS     for each byte, eight u16: the numbers of its set bits
//   TILES, BLOCKS, INNER, OUTER    two tilings (tiling.ts) and their graphs (graph.ts)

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

// In MARKS. An EMPTY cell has no data, or is done with.
export const END: i32 = 0x80;
export const EMPTY: i32 = 0xc0;

// In END_KIND. The first three are in the order of OUTLET_KINDS.
export const AT_PIT: i32 = 0;
export const OFF_EDGE: i32 = 1;
export const INTO_NO_DATA: i32 = 2;
export const AT_CYCLE: i32 = 3;
export const AT_STOP: i32 = 4;
export const AT_EXIT: i32 = 5;

// A node's link is the next node, or one of these, or minus the node on another block's rim where it lands.
/** The node has no data, or its slot is UNUSED. It is 0, so that the nodes of the sea need never be written. */
export const NO_PATH: i32 = 0;
// How the path ends within the node's tile or block.
export const TO_OUTLET: i32 = 1;
export const TO_STOP: i32 = 2;
export const TO_CYCLE: i32 = 3;
/** A cycle that crosses the tiles of the node's block. The path may join it before the node's length is used up. */
export const TO_CROSSING: i32 = 4;
/** The node itself is on a cycle that leaves its tile or block. The join has cut that, and given the node its value. */
export const ON_CYCLE: i32 = 5;
export const FIRST_NODE: i32 = 8;
/** Ends the chain of peeled nodes. */
export const CHAIN_END: i32 = 1;
export const UNUSED: i32 = -1;

// What is gathered downstream. One peel finds both SIZES and HEIGHTS, in whole numbers; the others combine VALUES.
export const SIZES: i32 = 0;
export const HEIGHTS: i32 = 1;
export const SUMS: i32 = 2;
export const MAXIMA: i32 = 3;
export const NOTHING: i32 = 4;

export const HALF_BITS: i32 = 16;
export const HALF_MASK: i32 = (1 << HALF_BITS) - 1;

/** Room for vectors that run past the end, and no power of two, so that the arrays fall in different cache sets. */
const CAPACITY: usize = MOST_PLACES + 192;
/** On both sides of MOVES and SMALL, for the neighbours that the first and last cells do not have. */
const MARGIN: usize = LONGEST_REACH * (LONGEST_SIDE + 64);
const STRUCT_BYTES: usize = 64;
export const TILES: usize = 0;
export const BLOCKS: usize = TILES + STRUCT_BYTES;
/** The graph of the tiles' rims in the thread's block. */
export const INNER: usize = BLOCKS + STRUCT_BYTES;
/** The graph of the blocks' rims. */
export const OUTER: usize = INNER + STRUCT_BYTES;
export const BITS: usize = OUTER + STRUCT_BYTES;
export const MOVES: usize = BITS + 256 * 16 + MARGIN;
export const MARKS: usize = MOVES + CAPACITY + MARGIN;
export const NEXT: usize = MARKS + CAPACITY;
export const ORDER: usize = NEXT + 2 * CAPACITY;
export const WALK: usize = ORDER + 2 * CAPACITY;
export const ABOVE: usize = WALK + 2 * CAPACITY;
/** ABOVE is done with before TRACE is begun. */
export const TRACE: usize = ABOVE;
export const LOWEST: usize = TRACE + 4 * CAPACITY;
export const SMALL: usize = LOWEST + 2 * CAPACITY + MARGIN;
export const OWN: usize = SMALL + CAPACITY + MARGIN;
export const VALUES: usize = OWN + CAPACITY;
export const COSTS: usize = VALUES + 8 * CAPACITY;
export const PATH_COSTS: usize = COSTS + 8 * CAPACITY;
export const END_PLACE: usize = PATH_COSTS + 8 * CAPACITY;
export const END_LENGTH: usize = END_PLACE + 2 * CAPACITY;
export const END_SIZE: usize = END_LENGTH + 4 * CAPACITY;
export const END_HEIGHT: usize = END_SIZE + 4 * CAPACITY;
export const END_VALUE: usize = END_HEIGHT + 2 * CAPACITY;
export const END_KIND: usize = END_VALUE + 8 * CAPACITY;
export const END_NODE: usize = END_KIND + CAPACITY;
export const END_TARGET: usize = END_NODE + 4 * CAPACITY;
export const RIM: usize = END_TARGET + 4 * CAPACITY;
export const SCRATCH_BYTES: usize = RIM + 4 * CAPACITY;

/** The nodes of a graph that a kernel is given at once. A list of them fits in END_NODE. */
export const NODES_PER_SLICE: i32 = 1 << 14;
