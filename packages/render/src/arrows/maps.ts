// Apart from the drawing code, since every command reads this list.
export const ARROW_MAPS = ["basins", "steps", "upstream"] as const;
export type ArrowMap = (typeof ARROW_MAPS)[number];
