export const OVERSHOOT_RULES = ["stay", "win", "bounce"] as const;
export type Overshoot = (typeof OVERSHOOT_RULES)[number];

export const OCCUPIED_RULES = ["share", "block", "swap", "bump"] as const;
export type Occupied = (typeof OCCUPIED_RULES)[number];

/** A number, or a fraction such as `"1/6"`. */
export type Weight = number | `${number}/${number}`;

/**
 * Fair dice such as `"2d6"`, or one die. Its `faces` are any whole numbers, by default 1, 2, …, and are equally
 * likely unless each has a weight.
 */
export type RolledDiceDefinition =
  | string
  | { weights: readonly Weight[] }
  | { faces: readonly number[]; weights?: readonly Weight[] | undefined };

/** With `choose`, the player picks the dice before each roll. */
export type DiceDefinition = RolledDiceDefinition | { choose: readonly RolledDiceDefinition[] };

/** The keys that send a player on, of which an effect has at most one. */
export const WAYS_ON = ["arrow", "move", "chance", "choose"] as const;

/** What a field or a chance card does. The keys act in this order. */
export interface EffectDefinition {
  /** For pictures, and for telling the game. */
  label?: string | undefined;
  /** The cards that a player takes: a skill's name, or a list with one name for each card. */
  gain?: string | readonly string[] | undefined;
  /** The cards that a player must spend, or else go back to the start. */
  need?: string | readonly string[] | undefined;
  /** What a failed check does, in place of the way back to the start and of the keys below. */
  else?: EffectDefinition | undefined;
  /** The turns to miss. */
  skip?: number | undefined;
  again?: boolean | undefined;
  /** At most one of `arrow`, `move`, `chance` and `choose`. */
  arrow?: number | undefined;
  /** Fields forward, or back if negative. `"repeat"` moves by the roll once more. */
  move?: number | "repeat" | undefined;
  /** Cards of which one is drawn, or the name of one of the board's `decks`. */
  chance?: string | readonly ChanceCardDefinition[] | undefined;
  /** Options of which the player picks one, which acts as a chance card would. */
  choose?: readonly EffectDefinition[] | undefined;
}

export interface ChanceCardDefinition extends EffectDefinition {
  /** The default is 1. */
  weight?: Weight | undefined;
}

export interface FieldDefinition extends EffectDefinition {
  /** A player who stands here moves only on these rolls. */
  leaveOn?: readonly number[] | undefined;
  /** By roll, what a player who stands here gets in place of moving. */
  onRoll?: Readonly<Record<string, EffectDefinition>> | undefined;
  /** A player who stands here misses every turn in which nobody else does. */
  hold?: boolean | undefined;
  /** A roll or a move that would pass over this field going forward ends on it. */
  stop?: boolean | undefined;
}

export interface HouseRules {
  /** What a roll past the last field does. The default is `"stay"`. */
  overshoot?: Overshoot | undefined;
  /** The field where players begin and are sent back to. The default is 0. */
  start?: number | undefined;
  /** The default is `"1d6"`. */
  dice?: DiceDefinition | undefined;
  /** With `false`, a roll follows at most one arrow or move. */
  chainArrows?: boolean | undefined;
  /** These rolls give another. */
  againOn?: readonly number[] | undefined;
  /** What happens when a roll ends where others stand. The default is `"share"`. */
  occupied?: Occupied | undefined;
  /** After each `gain`, a player drops all but so many cards of each skill. */
  handLimit?: number | undefined;
}

/** A race board as it is written in a file. */
export interface RaceBoardDefinition extends HouseRules {
  $schema?: string | undefined;
  name?: string | undefined;
  size: number;
  /** Chance cards that several fields draw from, by name. */
  decks?: Readonly<Record<string, readonly ChanceCardDefinition[]>> | undefined;
  /** By field number. Fields that do nothing are left out. */
  fields?: Readonly<Record<string, FieldDefinition>> | undefined;
}

/** What tuning may change: arrows; cards and checks; missed turns and rolls again. */
export const EDIT_KINDS = ["arrows", "cards", "turns"] as const;
export type EditKind = (typeof EDIT_KINDS)[number];
export const DEFAULT_MAX_EDITS = 8;
