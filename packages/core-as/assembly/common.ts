export {
  CHANCE_STREAMS, DIRECTION_BITS, DIRECTION_MASK, LISTED_CYCLES, LONGEST_DISTANCE, MOST_DRAWS_PER_ROLL, NO_DATA, NO_WAY,
  LEAST_CARRIED, NOWHERE_ELSE, OFF_BOARD, OTHERS_STAY, PIT, STAYS_PUT, SWEEP_ENDS, SWEEP_GAINS,
  WHERE_MOVER_BEGAN,
} from "../../core-ts/src/constants";

/** A place in memory. For such a parameter the host must give an address from its `Layout`. */
export type Address = usize;
