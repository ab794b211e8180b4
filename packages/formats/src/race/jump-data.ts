import { quote, RACE_BOARD_KEYS } from "@korak/core-ts";
import type { Path, Place } from "../input/source-text.ts";
import { type BoardDocument, type BoardText, isTable, type Table, wholeNumberOf } from "./document.ts";
import { BoardDraft } from "./draft.ts";
import { endNamed, isRemark, type JumpKind, kindLabelled, kindNamed, namesKindColumn } from "./names.ts";
import { nearSpelling } from "./spelling.ts";

const OTHER_DATA = "another program's data";
/** Keys that only group other keys, as in `{"board": {"size": 100, …}}`. */
const WRAPPER = /^(?:board|game|config|settings|rules)$/i;

/** Whether JSON or YAML is meant to be in Korak's own format, mistakes and all. */
export function isOwnFormat(value: unknown): boolean {
  if (!isTable(value)) return !Array.isArray(value);
  const isOwnKey = (key: string) => !WRAPPER.test(key) && nearSpelling(key, RACE_BOARD_KEYS) !== undefined;
  const isOtherData = (key: string) => typeof value[key] === "object" && !isOwnKey(key);
  return Object.hasOwn(value, "fields") || !Object.keys(value).some(isOtherData);
}

/** JSON or YAML that names its snakes and ladders, or that is one list of jumps. */
export function readJumpData(source: BoardText, { value, offsetOf }: BoardDocument): BoardDocument {
  const draft = new BoardDraft(source);
  let lists = 0;
  const readKeys = (table: Table, path: Path) => {
    for (const [key, entry] of Object.entries(table)) {
      const place = () => offsetOf([...path, key]);
      const offsetWithin = (rest: Path) => offsetOf([...path, key, ...rest]);
      const kind = kindNamed(key);
      if (kind) {
        addJumps(draft, { value: entry, offsetOf: offsetWithin }, kind);
        if (!/^(?:jump|arrow)/i.test(key)) draft.sizeMeaning = "goal";
        lists++;
      } else if (WRAPPER.test(key) && isTable(entry)) readKeys(entry, [...path, key]);
      else if (!draft.takeKey(key, entry, place, offsetWithin))
        throw draft.unknownKey(key, place, OTHER_DATA);
    }
  };
  if (isTable(value)) readKeys(value, []);
  else addJumps(draft, { value, offsetOf }, "arrow");
  if (lists === 0 && draft.isEmpty) throw source.refusal("there is no board here", 0, OTHER_DATA);
  return draft.toDocument();
}

/** Adds a map `{"16": 6}`, or a list of pairs `[16, 6]` or of records `{"from": 16, "to": 6}`. */
export function addJumps(draft: BoardDraft, { value, offsetOf }: BoardDocument, kind: JumpKind): void {
  const refuse = (entry: unknown, place: Place) =>
    draft.source.refusal(`${quote(entry)} is not a jump from one field to another`, place, OTHER_DATA);
  const addPair = (pair: unknown[], place: Place) => {
    const [from, to] = pair.map(wholeNumberOf);
    if (pair.length !== 2) throw refuse(pair, place);
    if (from === undefined || to === undefined) throw refuse(pair[from === undefined ? 0 : 1], place);
    draft.addJump(from, to, kind, place);
  };
  const addEntry = (entry: unknown, path: Path) => {
    const place = () => offsetOf(path);
    if (Array.isArray(entry)) addPair(entry, place);
    else if (!isTable(entry)) throw refuse(entry, place);
    else if (Object.keys(entry).some((key) => !/^\d/.test(key)))
      addRecord(draft, Object.entries(entry), kind, place);
    else for (const pair of Object.entries(entry)) addPair(pair, () => offsetOf([...path, pair[0]]));
  };
  if (Array.isArray(value)) for (const [index, entry] of value.entries()) addEntry(entry, [index]);
  else if (value !== null) addEntry(value, []);
}

/** Adds a jump with named parts: an object, or a row under its header. */
export function addRecord(
  draft: BoardDraft,
  parts: [name: string, value: unknown][],
  listKind: JumpKind,
  place: Place,
): void {
  const refuse = (reason: string, seemsToBe?: string) => draft.source.refusal(reason, place, seemsToBe);
  const label = parts.find(([name]) => namesKindColumn(name))?.[1];
  const kind = label === undefined ? listKind : kindLabelled(String(label));
  if (!kind) throw refuse(`${quote(label)} is neither a snake nor a ladder`);
  const ends: { from?: number; to?: number } = {};
  for (const [name, value] of parts) {
    const end = endNamed(name, kind);
    if (!end && (namesKindColumn(name) || isRemark(name))) continue;
    if (!end) throw refuse(`${quote(name)} of a jump is unknown, and may change the game`, OTHER_DATA);
    if (end === "top" || end === "bottom")
      throw refuse(`${quote(name)} does not tell which way the jump goes`);
    const number = wholeNumberOf(value);
    if (number === undefined)
      throw refuse(`${quote(name)} must be the number of a field, not ${quote(value)}`);
    if (end in ends) throw refuse(`${quote(name)} names an end of the jump that is given already`);
    ends[end] = number;
  }
  if (ends.from === undefined || ends.to === undefined) throw refuse("the jump lacks one of its ends");
  draft.addJump(ends.from, ends.to, kind, place);
}
