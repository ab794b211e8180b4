export const OVERSHOOT_RULES = ["stay", "win", "bounce"] as const;
export type Overshoot = (typeof OVERSHOOT_RULES)[number];

/** Fair dice such as `"2d6"`, or one loaded die with a weight for each of the faces 1, 2, … */
export type DiceDefinition = string | { weights: readonly number[] };

export interface FieldDefinition {
  /** The cards that a player takes: a skill's name, or a list with one name for each card. */
  gain?: string | readonly string[] | undefined;
  /** The cards that a player must spend, or else go back to the start. */
  need?: string | readonly string[] | undefined;
  arrow?: number | undefined;
}

export interface HouseRules {
  /** What a roll past the last field does. The default is `"stay"`. */
  overshoot?: Overshoot | undefined;
  /** The field where players begin and are sent back to. The default is 0. */
  start?: number | undefined;
  /** The default is `"1d6"`. */
  dice?: DiceDefinition | undefined;
  /** With `false`, an arrow's target acts but its own arrow is not followed. */
  chainArrows?: boolean | undefined;
}

/** A race board as it is written in a file. */
export interface RaceBoardDefinition extends HouseRules {
  $schema?: string | undefined;
  name?: string | undefined;
  size: number;
  /** By field number. Fields that do nothing are left out. */
  fields?: Readonly<Record<string, FieldDefinition>> | undefined;
}
