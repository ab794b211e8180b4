// Apart from the drawing code, since every command reads this list.
export const ARROW_MAPS = ["basins", "steps", "upstream", "streams"] as const;
export type ArrowMap = (typeof ARROW_MAPS)[number];

/** A map with about a thousand reaches is full, and still clear. */
const CELLS_PER_THRESHOLD = 2500;

/** A round number of cells upstream, from which on streams suit a map of so many cells. */
export function usualThreshold(cells: number): number {
  return Math.max(Math.floor(Number((cells / CELLS_PER_THRESHOLD).toPrecision(1))), 2);
}
