// The single edits that a designer can make to a board.
import {
  EDIT_KINDS,
  type EditKind,
  type FieldDefinition,
  InputError,
  printable,
  quote,
  RaceBoard,
  requireRaceBoard,
  WAYS_ON,
} from "@korak/core-ts";

/** New definitions for some fields, by their number. `{}` makes a field bare. */
export interface BoardEdit {
  fields: Readonly<Record<string, FieldDefinition>>;
}

export interface SuggestedEdit extends BoardEdit {
  kind: EditKind;
  /** The edit in words: "add an arrow from 10 to 30". */
  text: string;
}

export interface EditOptions {
  /** What may be added, moved or removed: arrows; cards and checks; missed turns and rolls again. The default is all. */
  edit?: readonly EditKind[] | undefined;
  /** Fields that stay as they are. */
  keep?: readonly number[] | undefined;
}

/** The board after some edits, in order. */
export function applyEdits(board: RaceBoard, edits: readonly BoardEdit[]): RaceBoard {
  requireRaceBoard(board);
  requireEdits(edits);
  const definition = board.toJSON();
  const fields = [definition, ...edits].flatMap((it) => Object.entries(it.fields ?? {}));
  return new RaceBoard({ ...definition, fields: Object.fromEntries(fields) });
}

export function requireEdits(edits: readonly BoardEdit[]): void {
  const isEdit = (edit: BoardEdit) =>
    typeof edit?.fields === "object" && edit.fields !== null && !Array.isArray(edit.fields);
  if (Array.isArray(edits) && edits.every(isEdit)) return;
  throw new InputError('the edits must be a list such as [{ fields: { "10": { arrow: 30 } } }]');
}

/** Edits that differ only in their numbers, so that a large board's can be sampled without making them all. */
interface Family {
  count: number;
  at(index: number): SuggestedEdit | false;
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

/** Every single edit that the options allow or, where there are more than about `most`, an even sample. */
export function singleEdits(
  board: RaceBoard,
  options: EditOptions,
  most: number,
): { edits: SuggestedEdit[]; isSample: boolean } {
  const { edit: kinds = EDIT_KINDS, keep = [] } = checkedEditOptions(board, options);
  const kept = new Set([0, board.start, board.last, ...keep]);
  const open = [...board.fields.keys()].filter((field) => !kept.has(field));
  const { fields = {} } = board.toJSON();
  const on = (field: number) => fields[field] ?? {};
  const editable: Editable = { on, where: (holds) => open.filter((field) => holds(on(field))) };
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
    ...(kinds.includes("arrows") ? arrowEdits(editable, board.size) : []),
    ...features.flatMap((feature) => featureEdits(editable, feature)),
  ];

  // Each family gets an equal share, and what a small one does not need goes to the larger ones.
  const shares = new Map<Family, number>();
  let room = most;
  for (const [at, family] of families.toSorted((a, b) => a.count - b.count).entries()) {
    const share = Math.min(family.count, Math.ceil(room / (families.length - at)));
    shares.set(family, share);
    room -= share;
  }
  return {
    edits: families.flatMap((family) => sample(family, shares.get(family) as number)),
    isSample: families.some((family) => shares.get(family) !== family.count),
  };
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

function sample({ count, at }: Family, size: number): SuggestedEdit[] {
  const stride = count / size;
  // One from each stride, at an irregular offset, so that the sample does not always hit the same target field.
  const indices = Array.from(
    { length: size },
    (_, nth) => Math.floor(nth * stride) + Math.floor(((nth * GOLDEN_RATIO) % 1) * Math.floor(stride)),
  );
  return indices.map(at).filter((edit) => edit !== false);
}

export function checkedEditOptions(board: RaceBoard, options: EditOptions): EditOptions {
  const { edit = EDIT_KINDS, keep = [] } = options;
  if (!Array.isArray(edit) || edit.length === 0 || !edit.every((kind) => EDIT_KINDS.includes(kind))) {
    throw new InputError(`{ edit } must list one or more of ${EDIT_KINDS.join(", ")}`);
  }
  if (!Array.isArray(keep)) throw new InputError(`{ keep } must be a list of fields, not ${quote(keep)}`);
  for (const field of keep) {
    if (Number.isInteger(field) && field >= 0 && field <= board.last) continue;
    throw new InputError(`{ keep } names field ${quote(field)}, but fields run from 0 to ${board.last}`);
  }
  return options;
}

/** A field's definition, and the fields that may change and pass a test. */
interface Editable {
  on(field: number): FieldDefinition;
  where(holds: (field: FieldDefinition) => boolean): number[];
}

function arrowEdits({ on, where }: Editable, size: number): Family[] {
  const [quiet, arrows] = [where(isQuiet), where(({ arrow }) => arrow !== undefined)];
  const edit = (text: string, fields: BoardEdit["fields"]): SuggestedEdit => ({
    kind: "arrows",
    text,
    fields,
  });
  const pointing = (from: number, arrow: number | undefined) => ({ [from]: { ...on(from), arrow } });
  const named = (from: number) => `the arrow from ${from} to ${on(from).arrow}`;
  const without = (from: number) => {
    const { arrow: _, ...field } = on(from);
    return { [from]: field };
  };
  return [
    pairs(
      quiet,
      size,
      (from, to) => from !== to && edit(`add an arrow from ${from} to ${to}`, pointing(from, to)),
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

function featureEdits(
  { on, where }: Editable,
  { kind, name, isOn, fits, added, removed }: Feature,
): Family[] {
  const [holding, fitting] = [where(isOn), where(fits)];
  const add = (field: number) => ({ [field]: added(on(field)) });
  const remove = (field: number) => ({ [field]: removed(on(field)) });
  return [
    pairs(fitting, 1, (field) => ({ kind, text: `add ${name} on ${field}`, fields: add(field) })),
    pairs(holding, 1, (field) => ({ kind, text: `remove ${name} from ${field}`, fields: remove(field) })),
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
): Family {
  return {
    count: fields.length * others,
    at: (index) => edit(fields[Math.floor(index / others)], index % others),
  };
}
