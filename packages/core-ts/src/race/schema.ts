import * as v from "valibot";
import { InputError, type Path, quote } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { OCCUPIED_RULES, OVERSHOOT_RULES } from "./definition.ts";

// Each message completes the sentence "… must be".
const whole = (least: number, message: string) =>
  v.pipe(v.number(message), v.integer(message), v.minValue(least, message));
const isTable = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);
const table = (message: string) => v.custom<Record<string, unknown>>(isTable, message);

/** For the JSON Schema only: a description, and as `keywords` defaults and what RaceBoard checks itself. */
const told = (schema: v.GenericSchema, description: string, keywords = {}) =>
  v.pipe(schema, v.metadata({ description, ...keywords }));
const optional = (...args: Parameters<typeof told>) => v.optional(told(...args));

const SKILLS = 'a skill\'s name or a list of names, such as ["grass", "grass"]';
const skill = v.pipe(v.string(SKILLS), v.nonEmpty(SKILLS));
const skills = v.union([skill, v.array(skill, SKILLS)], SKILLS);
const fieldNumber = whole(0, "the number of a field");

const ROLLS = "a list of rolls, such as [6]";
const rolls = v.array(v.pipe(v.number(ROLLS), v.integer(ROLLS)), ROLLS);
const flag = v.boolean("true or false");
const MOVE = 'a whole number of fields, or "repeat"';
const CHANCE = "a list of cards, or the name of a deck";
const CHOOSE = 'a list of options, such as [{"move": 3}, {"gain": "key"}]';
const WEIGHT = 'a number above 0, or a fraction such as "1/6"';
const fraction = (pattern: RegExp, message: string) => v.pipe(v.string(message), v.regex(pattern, message));
const FRACTION = /^[0-9]{1,15} ?\/ ?[1-9][0-9]{0,14}$/;
const FRACTION_ABOVE_ZERO = /^[1-9][0-9]{0,14} ?\/ ?[1-9][0-9]{0,14}$/;
const CARDS = { type: "array", minItems: 1, items: { $ref: "#/$defs/card" } };

// What lies inside an effect is checked effect by effect, so that each message can name its owner.
const EFFECT_KEYS = {
  label: optional(v.string("text"), "A name for pictures, and for telling the game."),
  gain: optional(skills, "The cards that the player takes."),
  need: optional(skills, "The cards that the player must spend, or else go back to the start."),
  else: optional(
    table('an effect, such as {"move": -2}'),
    "What a failed check does, in place of the way back to the start.",
    { allOf: [{ $ref: "#/$defs/effect" }] },
  ),
  skip: optional(whole(0, "a number of turns"), "The turns to miss.", { maximum: LIMITS.skip }),
  again: optional(flag, "The player rolls again."),
  arrow: optional(fieldNumber, "The field where the player lands next."),
  move: optional(
    v.union([v.pipe(v.number(MOVE), v.integer(MOVE)), v.literal("repeat", MOVE)], MOVE),
    'The fields to go forward, or back if negative. "repeat" moves by the roll once more.',
  ),
  chance: optional(
    v.union([v.string(CHANCE), told(v.array(v.unknown(), CHANCE), "The cards.", CARDS)], CHANCE),
    "Cards of which one is drawn and acts, or the name of a deck.",
  ),
  choose: optional(v.array(v.unknown(), CHOOSE), "Options of which the player picks one, which then acts.", {
    minItems: 1,
    items: { $ref: "#/$defs/effect" },
  }),
};
const CARD_KEYS = {
  ...EFFECT_KEYS,
  weight: optional(
    v.union(
      [
        v.pipe(v.number(WEIGHT), v.finite(WEIGHT), v.gtValue(0, WEIGHT)),
        fraction(FRACTION_ABOVE_ZERO, WEIGHT),
      ],
      WEIGHT,
    ),
    "How often this card is drawn, against the others.",
    { default: 1 },
  ),
};
const FIELD_KEYS = {
  ...EFFECT_KEYS,
  leaveOn: optional(rolls, "A player who stands here moves only on these rolls."),
  onRoll: optional(
    table('an object by roll, such as {"6": {"arrow": 14}}'),
    "By roll, what a player who stands here gets in place of moving.",
    { propertyNames: { pattern: "^(0|-?[1-9][0-9]*)$" }, additionalProperties: { $ref: "#/$defs/effect" } },
  ),
  hold: optional(flag, "A player who stands here misses every turn in which nobody else does."),
  stop: optional(flag, "A roll or a move that would pass over this field going forward ends on it."),
};
const effectWith = (keys: v.ObjectEntries) =>
  told(
    v.pipe(table('an object such as {"arrow": 14}'), v.strictObject(keys)),
    "Its keys act in this order: gain, need or else, skip, again, and at most one of arrow, move, chance and choose.",
    {
      dependencies: {
        else: ["need"],
        arrow: { properties: { move: false, chance: false, choose: false } },
        move: { properties: { chance: false, choose: false } },
        chance: { properties: { choose: false } },
      },
    },
  );

const DICE =
  'dice such as "2d6", {"weights": [1, 1, 2]} with weights of 0 or more, {"faces": [1, 2, -1]}, ' +
  'both lists together, or {"choose": ["1d4", "1d6"]}';
const fairDice = told(v.string(), "Fair dice, such as 2d6.", {
  pattern: "^\\s*(0*[1-9][0-9]*)?[dD]0*[1-9][0-9]*\\s*$",
});
const weights = told(
  v.array(
    v.union([v.pipe(v.number(DICE), v.finite(DICE), v.minValue(0, DICE)), fraction(FRACTION, DICE)], DICE),
    DICE,
  ),
  'A weight for each face, as a number or a fraction such as "1/6". Without "faces", those are 1, 2, …',
  {
    contains: {
      anyOf: [
        { type: "number", exclusiveMinimum: 0 },
        { type: "string", pattern: "^0*[1-9]" },
      ],
    },
  },
);
const faces = told(
  v.array(v.pipe(v.number(DICE), v.integer(DICE)), DICE),
  "One die with these faces, equally likely unless they have weights. A negative roll moves back.",
  { minItems: 1 },
);
const rolledDice = [
  fairDice,
  v.strictObject({ weights }, DICE),
  v.strictObject({ faces, weights: v.optional(weights) }, DICE),
];
const choose = told(v.array(v.union(rolledDice, DICE), DICE), "The player picks the dice before each roll.", {
  minItems: 1,
});

const BOARD_KEYS = {
  $schema: v.optional(v.string("text")),
  name: optional(v.string("text"), "The board's title."),
  size: told(
    whole(2, "the number of fields, 2 or more"),
    "The number of fields. They are numbered from 0, so a goal of 100 is a size of 101.",
    { maximum: LIMITS.fields },
  ),
  // Checked field by field, because a record schema would skip keys such as "constructor" in silence.
  fields: optional(
    table('an object by field number, such as {"4": {"arrow": 14}}'),
    "What happens on landing, by field number. Fields that do nothing are left out.",
    { propertyNames: { pattern: "^(0|[1-9][0-9]*)$" }, additionalProperties: { $ref: "#/$defs/field" } },
  ),
  overshoot: optional(
    v.picklist(OVERSHOOT_RULES, '"stay", "win" or "bounce"'),
    "What a roll past the last field does.",
    { default: "stay" },
  ),
  start: optional(fieldNumber, "The field where players begin and are sent back to.", { default: 0 }),
  dice: optional(v.union([...rolledDice, v.strictObject({ choose }, DICE)], DICE), "What the players roll.", {
    default: "1d6",
  }),
  chainArrows: optional(flag, "With false, a roll follows at most one arrow or move.", { default: true }),
  againOn: optional(rolls, "These rolls give another."),
  occupied: optional(
    v.picklist(OCCUPIED_RULES, '"share", "block", "swap" or "bump"'),
    "What happens when a roll ends where others stand: nothing, the mover goes back, they swap, or the others start again.",
    { default: "share" },
  ),
  handLimit: optional(
    whole(1, "a number of cards, 1 or more"),
    "After each gain, a player drops all but so many cards of each skill.",
  ),
  decks: optional(
    table('an object with a list of cards for each name, such as {"luck": [{"move": 3}, {"skip": 1}]}'),
    "Chance cards that several fields draw from, by name.",
    { additionalProperties: CARDS },
  ),
};
export const RACE_BOARD_KEYS: readonly string[] = Object.keys(BOARD_KEYS);
const boardSchema = told(
  v.pipe(table('an object with "size" and "fields"'), v.strictObject(BOARD_KEYS)),
  "A track of fields and their effects. Korak also checks that every field, arrow, roll and deck exists, " +
    "that landing on the first, start and last fields does nothing, and that every chain of effects can end.",
  { title: "Korak race board" },
);

export const SHAPES = {
  board: { schema: boardSchema, keys: BOARD_KEYS },
  field: { schema: effectWith(FIELD_KEYS), keys: FIELD_KEYS },
  effect: { schema: effectWith(EFFECT_KEYS), keys: EFFECT_KEYS },
  card: { schema: effectWith(CARD_KEYS), keys: CARD_KEYS },
};

export function checkShape<Definition>(
  shape: keyof typeof SHAPES,
  value: unknown,
  owner: string,
  ownerPath: Path,
): asserts value is Definition {
  const { schema, keys } = SHAPES[shape];
  const { issues } = v.safeParse(schema, value);
  if (!issues) return;
  const keyOf = (issue: v.BaseIssue<unknown>) => issue.path?.[0].key as string | undefined;
  // A misspelt key explains a missing one, so it is reported first.
  const issue = issues.find((it) => !Object.hasOwn(keys, keyOf(it) ?? "")) ?? issues[0];
  const key = keyOf(issue);
  const path = [...ownerPath, ...(issue.path ?? []).map((item) => item.key as string | number)];
  if (key === undefined)
    throw new InputError(`${owner} must be ${issue.message}, not ${quote(value)}`, { path });
  if (!Object.hasOwn(keys, key)) {
    const known = Object.keys(keys).filter((it) => it !== "$schema");
    throw new InputError(`${owner} has the unknown key ${quote(key)}; the keys are ${known.join(", ")}`, {
      path,
    });
  }
  if (issue.input === undefined && path.length === ownerPath.length + 1) {
    throw new InputError(`${owner} needs the key ${quote(key)}`, { path: ownerPath });
  }
  throw new InputError(`${quote(key)} of ${owner} must be ${issue.message}, not ${quote(issue.input)}`, {
    path,
  });
}
