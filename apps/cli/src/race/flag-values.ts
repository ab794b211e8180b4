import {
  CHOICES,
  type DiceDefinition,
  type EditKind,
  InputError,
  LIMITS,
  quote,
  type Shard,
} from "@korak/library";
import { parseWhole, parseWholeList } from "../options.ts";

/**
 * `2d6`, weights as `1,1,2` or `1/4,3/4`, `faces:1,2,-1`, `faces:0,5 weights:2,1`, `choose:1d4,1d6`, or any of those
 * lists as in a board file.
 */
export function parseDice(text: string): DiceDefinition {
  const bare = text.replace(/["'[\]{}]/g, " ").trim();
  const [unnamed, ...named] = bare.split(/[\s,;]*\b(faces|weights|choose)\s*[:=]\s*/);
  const isList = /,|\sor\s/.test(unnamed);
  if (named.length === 0 && !isList) return text;
  const lists = named.length > 0 ? named : [/d/i.test(unnamed) ? "choose" : "weights", unnamed];
  const names = lists.filter((_, at) => at % 2 === 0);
  if (
    (named.length > 0 && unnamed !== "") ||
    (names.length > 1 && names.toSorted().join() !== "faces,weights")
  ) {
    throw new InputError(
      `--dice must be such as 2d6, 1,1,2, faces:1,2,-1, "faces:0,5 weights:2,1" or choose:1d4,1d6, not ${quote(text)}; other dice go in a board file`,
    );
  }
  const read = (name: string, list: string) => {
    if (name === "faces") return parseRolls("--dice", list);
    const items = list.split(/,|\sor\s/).map((item) => item.trim());
    return name === "choose"
      ? items
      : items.map((item) => (/^[\d.]+(e-?\d+)?$/.test(item) ? Number(item) : item));
  };
  // The board checks what the lists hold.
  const dice: object = Object.fromEntries(names.map((name, at) => [name, read(name, lists[2 * at + 1])]));
  return dice as DiceDefinition;
}

export function parseRolls(flag: string, text: string): number[] {
  return parseWholeList(`a roll in ${flag}`, text, -LIMITS.roll);
}

const MOST_PLAYER_COUNTS = 20;

/** One number, or every number of a range such as `2-4`. */
export function parsePlayers(text: string): number | number[] {
  const ends = /^(\d+)\s*(?:-|–|\.\.)\s*(\d+)$/.exec(text.trim())?.slice(1) ?? [text];
  const [first, last] = ends.map((it) => parseWhole("--players", it, 1, LIMITS.players));
  if (last === undefined) return first;
  if (last < first)
    throw new InputError(`the range ${quote(text)} in --players runs backward; write ${last}-${first}`);
  if (last - first >= MOST_PLAYER_COUNTS)
    throw new InputError(
      `a range in --players may hold at most ${MOST_PLAYER_COUNTS} numbers, and ${quote(text)} has more`,
    );
  return Array.from({ length: last - first + 1 }, (_, above) => first + above);
}

/** Places in the deck, or labels. */
export function parseDraws(text: string): (number | string)[] {
  const items = text.split(/^[\d\s,]*$/.test(text) ? /[\s,]+/ : ",").map((item) => item.trim());
  return items.filter(Boolean).map((item) => (/^\d+$/.test(item) ? Number(item) : item));
}

/** `0.1%` or `0.001`. */
export function parsePrecision(text: string): number {
  const [, number, percent] = /^\s*(\d*\.?\d+(?:e-?\d+)?)\s*(%?)\s*$/i.exec(text) ?? [];
  const share = Number(number) / (percent ? 100 : 1);
  if (share > 0 && share < 1) return share;
  throw new InputError(
    `--precision must be a share of the mean above 0% and below 100%, such as 0.1%, not ${quote(text)}`,
  );
}

export function parseShard(text: string): Shard {
  const parts = /^(\d+)\/(\d+)$/.exec(text);
  if (!parts) throw new InputError(`--shard must be K/N, such as 1/7, not ${quote(text)}`);
  return { index: Number(parts[1]), count: Number(parts[2]) };
}

export function parseEditKinds(text: string): EditKind[] {
  return text.split(/\s*,\s*/).map((name) => {
    const kind = CHOICES.edit.find((it) => it === name.trim());
    if (kind) return kind;
    throw new InputError(`--edit must list some of ${CHOICES.edit.join(", ")}, not ${quote(name)}`);
  });
}

export function parseLength(flag: string): (text: string) => number {
  return (text) => {
    if (/^\d+(\.\d+)?$/.test(text) && Number(text) >= 1) return Number(text);
    throw new InputError(`${flag} must be a number of 1 or more, such as 20, not ${quote(text)}`);
  };
}
