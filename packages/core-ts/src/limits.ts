import { LONGEST_DISTANCE, MOST_DRAWS_PER_ROLL } from "./constants.ts";
import { formatCount, InputError, LimitError, quote } from "./errors.ts";

export const LIMITS = Object.freeze({
  /** Of a board in memory. A raster is read in passes, and may have `rasterCells`. */
  cells: 2 ** 28,
  rasterCells: 2 ** 37,
  distance: LONGEST_DISTANCE,
  fields: 1_000_000,
  skills: 64,
  raceFileBytes: 64 * 2 ** 20,
  players: 1_000_000,
  /** Of whole games, in which players meet. */
  meetingPlayers: 1000,
  /** The turns to miss, in one effect. */
  skip: 1000,
  /** The chance cards that one roll may draw. */
  drawsPerRoll: MOST_DRAWS_PER_ROLL,
  games: 1e12,
  diceCount: 1000,
  /** The largest roll: the number of dice times their faces. */
  roll: 1_000_000,
  threads: 256,
  /** In a list of basins or faults. */
  places: 1_000_000,
});

/** Returns `value` if it is a whole number of at least `least`; past `limit` it is a `LimitError`. */
export function requireWhole(
  what: string,
  value: number,
  least: number,
  limit: number = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === "number" && value > limit) {
    throw new LimitError(`${what} is ${formatCount(value)}, past the limit of ${formatCount(limit)}`);
  }
  if (!Number.isInteger(value) || value < least) {
    throw new InputError(`${what} must be a whole number of ${least} or more, not ${quote(value)}`);
  }
  return value;
}

export function requireOptions(options: object, what = "the options"): void {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return;
  throw new InputError(`${what} must be an object, not ${quote(options)}`);
}
