import { formatCount, printable } from "@korak/core-ts";

/** An estimate that errs on the wide side for DejaVu Sans, the widest of the fonts asked for. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

function emsOf(character: string): number {
  if (/[ ijlftrI.,:;'|!()-]/.test(character)) return 0.36;
  if (/[\p{M}\p{Cf}]/u.test(character)) return 0;
  if (/[mwMW%@…жмфшщыюЖМФШЩЫЮ]/.test(character) || character >= "\u0900") return 1;
  return /[\p{Lu}+×]/u.test(character) ? 0.78 : 0.635;
}

const LONGEST_TEXT = 400;

/** A printable text, cut short with an ellipsis where it is wider than `width`. */
export function fitText(text: string, size: number, width: number): string {
  const whole = printable(text.slice(0, LONGEST_TEXT));
  if (text.length <= LONGEST_TEXT && textWidth(whole, size) <= width) return whole;
  let kept = "";
  let room = width - size;
  for (const character of whole) {
    room -= textWidth(character, size);
    if (room < 0) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** A measured value: whole from 1,000 up, and otherwise to a few significant digits. */
export function formatValue(value: number, digits = 3): string {
  if (Math.abs(value) >= 1000) return formatCount(Math.round(value));
  return String(Number(value.toPrecision(digits)));
}

/** A number in about four characters, such as 12k. */
export function formatBrief(value: number): string {
  if (Math.abs(value) < 10_000) return String(Number(value.toPrecision(4)));
  const thousands = Math.min(Math.floor(Math.log10(Math.abs(value)) / 3), 5);
  return `${Number((value / 1000 ** thousands).toPrecision(3))}${" kMGTP"[thousands]}`;
}

export const BOLD_WIDENING = 1.14;

/** Breaks a text into as many lines as it needs, and within a word only if that is wider than a line. */
export function wrapText(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  let [line, used] = ["", 0];
  const add = (piece: string, before: string) => {
    if (line !== "" && used + textWidth(before + piece, size) > width) {
      lines.push(line);
      [line, used] = ["", 0];
    }
    const added = line === "" ? piece : before + piece;
    line += added;
    used += textWidth(added, size);
  };
  for (const word of printable(text).split(" ")) {
    if (textWidth(word, size) <= width) add(word, " ");
    else for (const [at, letter] of [...word].entries()) add(letter, at === 0 ? " " : "");
  }
  return [...lines, line];
}

/** A name or a label, whole unless it is longer than any that is meant to be read. */
export function withinReason(text: string, most = LONGEST_TEXT): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, "")}…` : text;
}
