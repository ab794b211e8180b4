import * as v from "valibot";
import { InputError, quote } from "../errors.ts";
import { type FieldDefinition, OVERSHOOT_RULES, type RaceBoardDefinition } from "./definition.ts";

// Each message completes the sentence "… must be".
const whole = (least: number, message: string) =>
  v.pipe(v.number(message), v.integer(message), v.minValue(least, message));
const isTable = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);
const table = (message: string) => v.custom<Record<string, unknown>>(isTable, message);

const SKILLS = 'a skill\'s name or a list of names, such as ["grass", "grass"]';
const skill = v.pipe(v.string(SKILLS), v.nonEmpty(SKILLS));
const skills = v.optional(v.union([skill, v.array(skill, SKILLS)], SKILLS));

const FIELD_KEYS = { gain: skills, need: skills, arrow: v.optional(whole(0, "the number of a field")) };
const fieldSchema = v.pipe(table('an object such as {"arrow": 14}'), v.strictObject(FIELD_KEYS));

const DICE = 'dice such as "2d6", or {"weights": [1, 1, 2]} with weights of 0 or more';
const weights = v.array(v.pipe(v.number(DICE), v.finite(DICE), v.minValue(0, DICE)), DICE);

const BOARD_KEYS = {
  $schema: v.optional(v.string("text")),
  name: v.optional(v.string("text")),
  size: whole(2, "the number of fields, 2 or more"),
  // Checked field by field, because a record schema would skip keys such as "constructor" in silence.
  fields: v.optional(table('an object by field number, such as {"4": {"arrow": 14}}')),
  overshoot: v.optional(v.picklist(OVERSHOOT_RULES, '"stay", "win" or "bounce"')),
  start: v.optional(whole(0, "the number of a field")),
  dice: v.optional(v.union([v.string(), v.strictObject({ weights }, DICE)], DICE)),
  chainArrows: v.optional(v.boolean("true or false")),
};
const boardSchema = v.pipe(table('an object with "size" and "fields"'), v.strictObject(BOARD_KEYS));

export function checkBoardShape(value: unknown): asserts value is RaceBoardDefinition {
  check(boardSchema, BOARD_KEYS, value, "the board", []);
}

export function checkFieldShape(key: string, value: unknown): asserts value is FieldDefinition {
  check(fieldSchema, FIELD_KEYS, value, `field ${key}`, ["fields", key]);
}

function check(
  schema: v.GenericSchema,
  keys: object,
  value: unknown,
  owner: string,
  ownerPath: string[],
): void {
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
