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

/** `2d6`, a loaded die's weights as `1,1,2`, faces as `faces:1,2,-1`, or either list as in a board file. */
export function parseDice(text: string): DiceDefinition {
  const faces = /^\{?\s*"?faces"?\s*[:=]\s*\[?([^\]}]*)\]?\s*\}?$/.exec(text.trim());
  if (faces) return { faces: parseRolls("--dice", faces[1]) };
  const list = /^(?:\{\s*"?weights"?\s*:\s*)?\[?([\d.\s]+(?:,[\d.\s]+)+)\]?\s*\}?$/.exec(text.trim());
  return list
    ? { weights: list[1].split(",").map((weight) => (weight.trim() ? Number(weight) : Number.NaN)) }
    : text;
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
