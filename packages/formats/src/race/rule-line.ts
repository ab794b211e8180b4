import { OCCUPIED_RULES, OVERSHOOT_RULES, quote } from "@korak/core-ts";
import { assignmentIn, lineEnd } from "../input/syntax.ts";
import { looksLikeData } from "../input/titles.ts";
import { adviceOnTurns } from "./advice.ts";
import { rollsOf } from "./csv-columns.ts";
import { type BoardDraft, boardKeyNamed, isRule } from "./draft.ts";
import { readJsonValue, scalarOf } from "./json.ts";
import { isFileRemark } from "./names.ts";

/** `dice: `, `"Board size": `, but not the time in `Printed at 12:30` */
const BEFORE_COLON = /^["']?([\p{L}_$][\p{L}\d_$ -]*)["']?\s*:(?!(?<=\d:)\d)\s*/u;
/** `size 21`, `dice,2d6`, `"Ladder";"4";"14"`, `size -> 21` */
const BEFORE_GAP = /^["']?([\p{L}_]+(?: \p{L}+)??)(?:[\s,;|"'→]|[-=]>|- )+(?=[\d([{]|\w+["',;|\s]*$)/u;
/** The empty cells of a spreadsheet's row, or the `;` of a program, and any quotes. */
const AROUND_VALUE = /^[\s,;|"']+|(?<![\s,;|"'])[\s,;|"']+$/g;
/** `7`, `-1`, `2d6`, `d8`, `10x10`, `true`, `win`, or a list or an object. */
const RULE_VALUE = new RegExp(
  `^(?:-?\\d+|\\d*d\\d+|\\d+ ?[x×] ?\\d+|true|false|yes|no|${OVERSHOOT_RULES.join("|")})$|^[[({]`,
  "i",
);

/** `againOn,`, `Roll again on `, `dice: faces:`, `faces = `, or `dice,"{""faces"": [` from a spreadsheet. */
const BEFORE_ROLLS = /^["']?(?:((?:roll[ _]?)?again[ _]?on)|(?:dice[\s,;|:="'{]+)?faces)[\s,;|:="']+\[?/i;

/** `dice: 1d4 or 1d6`, `dice,d4,d6`, `dice: choose: [1d4, 1d6]`, or that as JSON in a spreadsheet's cell. */
const CHOICE_OF_DICE = /^\W*dice\W+(?:choose\W+)?(\d*d\d+(?:(?:[\s,;|/"']|or)+\d*d\d+)+)\W*$/i;

/** A line that begins with a name. */
export interface NamedLine {
  name: string;
  /** What comes between the name and its value. */
  mark: "=" | ":" | "gap";
  /** The rest of the line, trimmed of quotes and separators. */
  value: string;
  /** Where the value begins in the line, and where it does with the bracket of a wrapper such as `dict(`. */
  valueAt: number;
  bracketAt: number;
}

export function splitNamed(line: string): NamedLine | undefined {
  const { name, valueAt, bracketAt } = assignmentIn(line);
  const valueFrom = (at: number) => line.slice(at).replace(AROUND_VALUE, "");
  if (name) return { name, mark: "=", value: valueFrom(valueAt), valueAt, bracketAt };
  const byColon = BEFORE_COLON.exec(line);
  const [before, label] = byColon ?? BEFORE_GAP.exec(line) ?? [];
  if (!before || !label) return undefined;
  const at = before.length;
  return {
    name: label.trim(),
    mark: byColon ? ":" : "gap",
    value: valueFrom(at),
    valueAt: at,
    bracketAt: at,
  };
}

/**
 * Reads a line such as `dice: 2d6` above a list or a table, and returns where it ends. An unknown name is
 * refused if its value could be a rule's. With other text, the line is left to be a title.
 */
export function readRuleLine(draft: BoardDraft, line: string, at: number): number | undefined {
  const { source } = draft;
  const ofRolls = ruleOfRolls(line) ?? choiceOfDice(line);
  if (ofRolls && draft.takeKey(...ofRolls, at)) return lineEnd(source.text, at);
  const named = splitNamed(line);
  if (!named) return undefined;
  const { name, mark, valueAt } = named;
  // `size = 21; snakes = …` goes on after the semicolon.
  const [, beforeMore] = (mark === "=" && /^([^;"']+);\s*\p{L}/u.exec(line.slice(valueAt))) || [];
  const text = beforeMore?.trim() ?? named.value.replace(/^\((\d+)\)$/, "$1");
  // `occupied,kick` is a rule with a slip, but `Occupied land` is a title.
  const isOccupied =
    boardKeyNamed(name) === "occupied" &&
    (/[,;|\t]/.test(line.slice(0, valueAt)) || OCCUPIED_RULES.some((rule) => rule === text));
  const isData = RULE_VALUE.test(text) || isOccupied;
  if (mark === "gap" ? !(isData && isRule(name)) : mark === "=" && text === "") return undefined;
  if (text === "" && mark === ":" && isRule(name)) {
    throw source.error(`${quote(name)} needs its value in the same line, as in dice: {weights: [1, 2]}`, at);
  }
  if (!isRule(name) && isFileRemark(name) && looksLikeData(line)) return undefined;
  if (/^[[{]/.test(text) && isRule(name)) {
    const { value, end, offsetOf } = readJsonValue(source, at + line.indexOf(text[0], valueAt));
    // A spreadsheet puts quotes around a cell with commas.
    if (draft.takeKey(name, value, at, offsetOf)) return source.text[end] === '"' ? end + 1 : end;
  } else if (draft.takeKey(name, scalarOf(text) ?? text, at)) {
    return beforeMore ? at + valueAt + beforeMore.length : lineEnd(source.text, at);
  }
  if (isData) throw draft.unknownKey(name, at);
  return undefined;
}

/** Rolls need no brackets, and may stand in cells of their own. */
function ruleOfRolls(line: string): [key: string, value: unknown] | undefined {
  const match = BEFORE_ROLLS.exec(line);
  const rolls = match && rollsOf(line.slice(match[0].length).replace(/[\]}']/g, " "));
  if (!rolls || isLeftOpen(line)) return undefined;
  if (match[1]) return ["againOn", rolls];
  // `faces: 6` may count the faces, and `faces: 1, 6` may be their range.
  return rolls.length > 2 ? ["dice", { faces: rolls }] : undefined;
}

function choiceOfDice(line: string): [key: string, value: unknown] | undefined {
  const [, list] = CHOICE_OF_DICE.exec(line) ?? [];
  return list && !isLeftOpen(line) ? ["dice", { choose: list.match(/\d*d\d+/gi) }] : undefined;
}

/** A list that is not closed goes on in the next line, and is read as JSON. */
function isLeftOpen(line: string): boolean {
  return /\[[^\]]*$|\{[^}]*$/.test(line);
}

/** Whether a title deserves a warning: it has a number, speaks of turns, or is like `overshot: wins`. */
export function mayBeRule(title: string): boolean {
  return /\d|[:=]\s*[^\s,;"]/.test(title) || adviceOnTurns(title) !== undefined;
}
