/// <reference path="../../scalars.d.ts" />
// The memory of a contraction. The host imports this file too.

/** How values pass along the arrows. */
export const CARRY: i32 = 0;
export const SUM: i32 = 1;
export const MAX: i32 = 2;

/** The most cells that a kernel is given at once. */
export const RUN_CELLS: i32 = 1 << 15;
/** The walkers of a thread. Their cache misses overlap, since no walker waits for another. */
export const LANES: i32 = 128;
/** The steps that they take before their stretches are settled, which is best done while those are in the cache. */
export const LOGGED_STEPS: i32 = 4096;
export const POOL_SLOTS: i32 = 256;

// A walker's record.
/** Downstream, the stretch's first node. Upstream, its last. */
export const OUTER_NODE: usize = 0;
export const LOWEST_NODE: usize = 4;
/** Where the stretch leads, as a link. */
export const END: usize = 8;
/** The flags for the links of the nodes that are removed. */
export const FLAGS: usize = 12;
export const VALUE: usize = 16;
export const COST: usize = 24;
export const LANE_BYTES: usize = 32;

// A thread's scratch.
//
//   RECORDS   by lane    the walkers' records
//   WALKERS   list       the walkers that go on, as steps: node | record << 32
//   LOG       list       the steps taken
//   POOL      by slot    a node, and 8 bytes on what is yet to be added to its value
//   NODES     list       nodes of the run
export const RECORDS: usize = 0;
export const WALKERS: usize = RECORDS + LANE_BYTES * LANES;
export const LOG: usize = WALKERS + 8 * LANES + 8;
export const POOL: usize = LOG + 8 * LOGGED_STEPS + 8;
/** Written only to keep loads from being optimised away. */
export const TOUCHED: usize = POOL + 16 * POOL_SLOTS;
export const NODES: usize = TOUCHED + 8;
export const SCRATCH_BYTES: usize = NODES + 4 * RUN_CELLS + 4;
