// What an edit of a board is, and which edits a user allows.
import {
  EDIT_KINDS,
  type EditKind,
  type FieldDefinition,
  InputError,
  quote,
  RaceBoard,
  requireRaceBoard,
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
  /** Also tries the edits that go against the board's design, such as a chute that becomes a ladder. */
  anyEdit?: boolean | undefined;
  /** @internal A field with a label may move, but not go. */
  keepsLabels?: boolean | undefined;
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

export function checkedEditOptions(board: RaceBoard, options: EditOptions): EditOptions {
  const { edit = EDIT_KINDS, keep = [], anyEdit = false } = options;
  if (typeof anyEdit !== "boolean")
    throw new InputError(`{ anyEdit } must be true or false, not ${quote(anyEdit)}`);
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
