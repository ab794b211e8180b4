/// <reference path="../scalars.d.ts" />
// The memory of the arrow kernels. The host imports this file too. The two result planes are drawn in grid.ts.

/** Scans look at this many bytes at once, and may read so far past the end of what they scan. */
export const SCAN_BYTES: usize = 64;

// A thread's scratch for one tile. A cell's place counts through the tile in reading order.
//
//   NEXT     u16 by place   the successor's place; an exit points to itself
//   DEGREE   i16 by place   cells still pointing here; negative for an exit
//   ORDER    u16 list       the peeled places, and after them whatever list is being worked on
//   RESULT   u64 by place   steps-plane word | cycle-plane word << 32
//   MOVES    u32 by place   the packed move
//
// After the tiles, it holds lists of up to TILE_CELLS cells.
export const TILE_BITS: i32 = 14;
export const TILE_CELLS: i32 = 1 << TILE_BITS;
/** Room for vectors that run past the end, and no power of two, so that the arrays fall in different cache sets. */
const CAPACITY: usize = TILE_CELLS + 96;
export const NEXT: usize = 0;
export const DEGREE: usize = NEXT + 2 * CAPACITY;
export const ORDER: usize = DEGREE + 2 * CAPACITY;
export const RESULT: usize = ORDER + 2 * CAPACITY;
export const MOVES: usize = RESULT + 8 * CAPACITY;
export const SCRATCH_BYTES: usize = MOVES + 4 * CAPACITY;

// Statistics of paths, which the host adds up. All are 32-bit words unless marked.
/** One for each of the host's OUTLET_KINDS. */
export const OUTLETS: usize = 0;
export const CYCLIC: usize = 12;
export const LONGEST_EXIT: usize = 16;
export const LONGEST_TAIL: usize = 20;
/** The number of LONG_LENGTHS. */
export const LONG_COUNT: usize = 24;
/** Written only to keep loads from being optimised away; see resolve.ts. */
export const FETCHED: usize = 28;
/** The LISTED_CYCLES longest cycles, best first, each 64 bits: length << 32 | ~name. */
export const LONGEST: usize = 32;
/** How many cycles have each length below SHORT_LENGTHS. */
export const SHORT_COUNTS: usize = 128;
export const SHORT_LENGTHS: i32 = 4096;
/** The length of every longer cycle. */
export const LONG_LENGTHS: usize = SHORT_COUNTS + 4 * SHORT_LENGTHS;

/** In the parser's table of letters, a byte that names no direction. */
export const NOT_A_LETTER: i32 = 31;
