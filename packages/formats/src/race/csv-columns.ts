// The columns of a table with one field a row, and how people fill their cells.
import { wholeNumberOf } from "./document.ts";
import { plainName } from "./names.ts";

interface Column {
  /** Its plain names. */
  names: RegExp;
  /** Gives undefined for a cell that it cannot read. Skills are read for the whole table at once. */
  read?: (cell: string) => unknown;
  /** Completes "… is not". */
  expected?: string;
}

const FIELD_NUMBER = { read: wholeNumberOf, expected: "the number of a field; write digits only" };
const FLAG = { read: flagOf, expected: "yes or no" };

export const COLUMNS: Record<string, Column> = {
  field: { names: /^fields?$/, ...FIELD_NUMBER },
  gain: { names: /^gains?$/ },
  need: { names: /^needs?$/ },
  arrow: { names: /^arrows?$/, ...FIELD_NUMBER },
  label: { names: /^labels?$/, read: (cell) => cell },
  skip: {
    names: /^(?:skips?|(?:skip|miss|lose)a?turns?)$/,
    read: (cell) => wholeNumberOf(cell) ?? { true: 1, false: 0, undefined }[`${flagOf(cell)}` as const],
    expected: "a number of turns to miss",
  },
  again: { names: /^(?:(?:roll|go)?again|extra(?:turn|roll))$/, ...FLAG },
  move: {
    names: /^moves?$/,
    read: (cell) => (/^repeat$/i.test(cell) ? "repeat" : signedNumberOf(cell)),
    expected: 'a number of fields such as 3 or -2, or "repeat"',
  },
  chance: { names: /^(?:chance|deck)$/, read: (cell) => cell },
  hold: { names: /^holds?$/, ...FLAG },
  stop: { names: /^(?:must)?stops?$/, ...FLAG },
  leaveOn: { names: /^leaveon$/, read: rollsOf, expected: 'a list of rolls, such as "1, 6"' },
};

export const COLUMN_NAMES = Object.keys(COLUMNS).join(", ");

/** The column that a header's cell names, such as `need` for `"Needs"`. */
export function fieldColumnNamed(cell: string): string | undefined {
  // Other signs, as in `# field` or `field: 5`, belong to something else than a header.
  if (/[^\p{L}\s"'\u200b_-]/u.test(cell)) return undefined;
  const name = plainName(cell);
  return Object.keys(COLUMNS).find((key) => COLUMNS[key].names.test(name));
}

function flagOf(cell: string): boolean | undefined {
  if (/^(?:true|yes|y|x|[✓✔])$/i.test(cell) || wholeNumberOf(cell) === 1) return true;
  return /^(?:false|no|n)$/i.test(cell) || wholeNumberOf(cell) === 0 ? false : undefined;
}

/** Spreadsheets keep `+3` as text by an apostrophe before it. */
function signedNumberOf(text: string): number | undefined {
  const [, minus, digits] = /^'?(?:([-−–])|\+)?(.*)$/s.exec(text) ?? [];
  const number = wholeNumberOf(digits);
  return number && minus ? -number : number;
}

/** `6`, `1, 6`, `1 or 6`, `[1; -2]` */
export function rollsOf(text: string): number[] | undefined {
  const rolls = text
    .replace(/^[[(](.*)[\])]$/s, "$1")
    .split(/[\s,;|"]+/)
    .filter((item) => !/^(?:or|and|)$/i.test(item))
    .map(signedNumberOf);
  return rolls.length > 0 && rolls.every((roll) => roll !== undefined) ? rolls : undefined;
}
