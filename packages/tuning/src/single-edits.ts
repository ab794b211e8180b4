// The single edits that a designer can make to a board.
import {
  EDIT_KINDS,
  type EditKind,
  type FieldDefinition,
  printable,
  type RaceBoard,
  WAYS_ON,
} from "@korak/core-ts";
import { Design, hasEffect, isWhole } from "./design.ts";
import { type BoardEdit, checkedEditOptions, type EditOptions, type SuggestedEdit } from "./edits.ts";
import { evenSample, type Family, familyOf } from "./sample.ts";

/** A field's definition, and the fields that may change and pass a test. */
interface Editable {
  on(field: number): FieldDefinition;
  where(holds: (field: FieldDefinition) => boolean): number[];
  mayAddArrow(from: number, to: number): boolean;
}

/** Something that a field can have, and that can be taken to another. */
interface Feature {
  kind: EditKind;
  name: string;
  isOn(field: FieldDefinition): boolean;
  fits(field: FieldDefinition): boolean;
  added(field: FieldDefinition): FieldDefinition;
  removed(field: FieldDefinition): FieldDefinition;
}

const sendsOn = (field: FieldDefinition) => WAYS_ON.some((key) => field[key] !== undefined);
/** An arrow on a field with a missed turn, or the other way round, is legal, but no designer would print it. */
const isQuiet = (field: FieldDefinition) => !sendsOn(field) && !field.skip && !field.again && !field.hold;

const MISSED_TURN: Feature = {
  kind: "turns",
  name: "a missed turn",
  isOn: ({ skip = 0 }) => skip > 0,
  fits: (field) => isQuiet({ ...field, skip: 0 }),
  added: (field) => ({ ...field, skip: (field.skip ?? 0) + 1 }),
  removed: ({ skip = 1, ...field }) => (skip > 1 ? { ...field, skip: skip - 1 } : field),
};

const ROLL_AGAIN: Feature = {
  kind: "turns",
  name: "a roll again",
  isOn: ({ again = false }) => again,
  fits: isQuiet,
  added: (field) => ({ ...field, again: true }),
  removed: ({ again: _, ...field }) => field,
};

function cardFeature(key: "gain" | "need", skill: string): Feature {
  const cardsOn = (field: FieldDefinition) => [field[key] ?? []].flat();
  return {
    kind: "cards",
    name: key === "gain" ? `a card of ${printable(skill)}` : `a check for ${printable(skill)}`,
    isOn: (field) => cardsOn(field).includes(skill),
    fits: () => true,
    added: (field) => ({ ...field, [key]: [...cardsOn(field), skill] }),
    removed(field) {
      const left = cardsOn(field).toSpliced(cardsOn(field).indexOf(skill), 1);
      const gone = key === "need" ? ["need", "else"] : ["gain"];
      return left.length > 0
        ? { ...field, [key]: left }
        : Object.fromEntries(Object.entries(field).filter(([it]) => !gone.includes(it)));
    },
  };
}

/** So many edits are drawn for each that is wanted, since the design rules most of them out. */
const SURPLUS = 8;

/** Every single edit that the options allow or, where there are more than about `most`, an even sample. */
export function singleEdits(
  board: RaceBoard,
  options: EditOptions,
  most: number,
  design = new Design(board),
): { edits: SuggestedEdit[]; isSample: boolean } {
  const {
    edit: kinds = EDIT_KINDS,
    keep = [],
    anyEdit,
    keepsLabels = false,
  } = checkedEditOptions(board, options);
  const kept = new Set([0, board.start, board.last, ...keep]);
  const open = [...board.fields.keys()].filter((field) => !kept.has(field));
  const on = (field: number) => design.on(field);
  const editable: Editable = {
    on,
    where: (holds) => open.filter((field) => holds(on(field))),
    mayAddArrow: (from, to) => (anyEdit ? from !== to : design.mayAddJump(from, to)),
  };
  const skillsUnder = (key: string) =>
    board.mentions.filter((it) => it.key === key).map(({ skill }) => board.skills[skill]);
  const features = [
    // A card that nothing needs changes no game.
    ...skillsUnder("need").map((skill) => cardFeature("gain", skill)),
    ...board.skills.map((skill) => cardFeature("need", skill)),
    MISSED_TURN,
    ROLL_AGAIN,
  ].filter(({ kind }) => kinds.includes(kind));
  const families = [
    ...(kinds.includes("arrows")
      ? [...arrowEdits(editable, board.size), ...moveEdits(editable, board.size)]
      : []),
    ...features.flatMap((feature) => featureEdits(editable, feature)),
    ...(anyEdit ? [] : wholeFieldEdits(editable, kinds, keepsLabels)),
  ];
  const drawn = evenSample(families, anyEdit ? most : SURPLUS * most);
  const allowed = drawn.lists.map((edits) => edits.filter((edit) => anyEdit || design.allows(edit)));
  const { lists, isSample } = evenSample(allowed.map(familyOf), most);
  return { edits: lists.flat(), isSample: isSample || drawn.isSample };
}

const withLabel = (text: string, { label }: FieldDefinition) =>
  label ? `${text} (${printable(label)})` : text;

function arrowEdits({ on, where, mayAddArrow }: Editable, size: number): Family<SuggestedEdit>[] {
  const [quiet, arrows] = [where(isQuiet), where(({ arrow }) => arrow !== undefined)];
  const edit = (text: string, fields: BoardEdit["fields"]): SuggestedEdit => ({
    kind: "arrows",
    text,
    fields,
  });
  const pointing = (from: number, arrow: number | undefined) => ({ [from]: { ...on(from), arrow } });
  const named = (from: number) => withLabel(`the arrow from ${from} to ${on(from).arrow}`, on(from));
  const without = (from: number) => {
    const { arrow: _, ...field } = on(from);
    return { [from]: field };
  };
  return [
    pairs(
      quiet,
      size,
      (from, to) => mayAddArrow(from, to) && edit(`add an arrow from ${from} to ${to}`, pointing(from, to)),
    ),
    pairs(arrows, 1, (from) => edit(`remove ${named(from)}`, without(from))),
    pairs(arrows, size, (from, to) => {
      const isNew = to !== from && to !== on(from).arrow;
      return isNew && edit(`let ${named(from)} end on ${to}`, pointing(from, to));
    }),
    pairs(arrows, quiet.length, (from, at) => {
      const fields = { ...without(from), ...pointing(quiet[at], on(from).arrow) };
      return quiet[at] !== on(from).arrow && edit(`let ${named(from)} begin on ${quiet[at]}`, fields);
    }),
  ];
}

function moveEdits({ on, where }: Editable, size: number): Family<SuggestedEdit>[] {
  const moves = where(({ move }) => typeof move === "number");
  const named = (from: number) => withLabel(`the move on ${from}`, on(from));
  return [
    pairs(moves, 1, (from) => {
      const { move: _, ...field } = on(from);
      return { kind: "arrows", text: `remove ${named(from)}`, fields: { [from]: field } };
    }),
    pairs(moves, size, (from, to) => {
      const move = to - from;
      const text = `let ${named(from)} go ${move > 0 ? "forward" : "back"} ${Math.abs(move)}`;
      return (
        move !== 0 &&
        move !== on(from).move && { kind: "arrows", text, fields: { [from]: { ...on(from), move } } }
      );
    }),
  ];
}

const KEYS_OF_KIND: Record<EditKind, string[]> = {
  arrows: ["arrow", "move"],
  cards: ["gain", "need", "else"],
  turns: ["skip", "again"],
};

/** A field that the design keeps whole moves or goes with all that is on it, its label too. */
function wholeFieldEdits(
  { on, where }: Editable,
  kinds: readonly EditKind[],
  keepsLabels: boolean,
): Family<SuggestedEdit>[] {
  const keys = ["label", ...kinds.flatMap((kind) => KEYS_OF_KIND[kind])];
  const wholes = where(
    (it) => isWhole(it) && it.move !== "repeat" && Object.keys(it).every((key) => keys.includes(key)),
  );
  const bare = where((it) => !hasEffect(it) && !it.label);
  const edit = (from: number, verb: string, rest: string, fields: BoardEdit["fields"]) => ({
    kind: EDIT_KINDS.find((kind) => KEYS_OF_KIND[kind].some((key) => key in on(from))) as EditKind,
    text: `${verb} ${printable(on(from).label || "the check")} from ${from}${rest}`,
    fields: { [from]: {}, ...fields },
  });
  return [
    pairs(
      wholes.filter((field) => !(keepsLabels && on(field).label)),
      1,
      (from) => edit(from, "remove", "", {}),
    ),
    pairs(wholes, bare.length, (from, at) => edit(from, "move", ` to ${bare[at]}`, { [bare[at]]: on(from) })),
  ];
}

function featureEdits(
  { on, where }: Editable,
  { kind, name, isOn, fits, added, removed }: Feature,
): Family<SuggestedEdit>[] {
  const [holding, fitting] = [where(isOn), where(fits)];
  const add = (field: number) => ({ [field]: added(on(field)) });
  const remove = (field: number) => ({ [field]: removed(on(field)) });
  return [
    pairs(fitting, 1, (field) => ({
      kind,
      text: withLabel(`add ${name} on ${field}`, on(field)),
      fields: add(field),
    })),
    pairs(holding, 1, (field) => ({
      kind,
      text: withLabel(`remove ${name} from ${field}`, on(field)),
      fields: remove(field),
    })),
    pairs(holding, fitting.length, (from, at) => {
      const [to, fields] = [fitting[at], { ...remove(from), ...add(fitting[at]) }];
      return from !== to && { kind, text: `move ${name} from ${from} to ${to}`, fields };
    }),
  ];
}

/** Each of `fields` with each number below `others`. */
function pairs(
  fields: number[],
  others: number,
  edit: (field: number, other: number) => SuggestedEdit | false,
): Family<SuggestedEdit> {
  return {
    count: fields.length * others,
    at: (index) => edit(fields[Math.floor(index / others)], index % others),
  };
}
