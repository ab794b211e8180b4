import type { CardCount, Dice, RaceBoard } from "@korak/core-ts";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

// Saved part files hold both digests, so a change to what goes into them needs a new format version.

const digestOf = (values: unknown[]) =>
  bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(values, canonical))));
const byName = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

/** A digest of the rules and labels: not of the board's name, nor of how its file is written. */
export function boardFingerprint(board: RaceBoard): string {
  const cards = (counts: readonly CardCount[]) =>
    counts.map(({ skill, count }): [string, number] => [board.skills[skill], count]).sort(byName);
  const fields = board.fields.flatMap(({ gain, need, arrow }, number) =>
    gain.length + need.length === 0 && arrow < 0
      ? []
      : [[number, cards(gain), cards(need), arrow < 0 ? null : arrow]],
  );
  const { size, start, overshoot, dice, chainArrows } = board;
  const rules = [size, start, overshoot, canonicalDice(dice), chainArrows, fields, ...otherKeys(board)];
  return digestOf(rules);
}

/** Every key but those above, so that none can be forgotten. A board that has none adds nothing. */
function otherKeys(board: RaceBoard): object[] {
  const { name, size, start, overshoot, dice, chainArrows, fields = {}, ...ofBoard } = board.toJSON();
  const ofFields = Object.entries(fields).flatMap(([number, { gain, need, arrow, ...others }]) =>
    Object.keys(others).length > 0 ? [[number, others]] : [],
  );
  return Object.keys(ofBoard).length > 0 || ofFields.length > 0 ? [ofBoard, ofFields] : [];
}

/** Objects become sorted pairs, and an effect's lists of skills are sorted too. */
function canonical(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const isSkills = (list: unknown): list is string[] => Array.isArray(list) && typeof list[0] === "string";
  return Object.entries(value)
    .sort(byName)
    .map(([key, inner]) => [key, isSkills(inner) ? inner.toSorted() : inner]);
}

/** Equal weights, or the faces 1, 2, …, roll just as a fair die does. Weights past the highest roll never show. */
function canonicalDice({ definition, rolls, options, custom }: Dice): unknown {
  if (typeof definition === "string") return definition;
  if ("choose" in definition) return { choose: options.map(canonicalDice) };
  const { faces, lottery } = custom as NonNullable<Dice["custom"]>;
  if (faces.some((face, at) => face !== at + 1))
    return definition.weights ? { faces, weights: lottery.weights } : { faces };
  const weights = lottery.weights.slice(0, rolls[rolls.length - 1]);
  return weights.every((weight) => weight === 1) ? `1d${weights.length}` : weights;
}

const CHECKED_KEYS = [
  ...["format", "formatVersion", "board", "shard", "run", "seed", "maxRolls"],
  ...["games", "finished", "unfinished", "histogram", "turnTotals", "visitTotals", "fewestTurns"],
  ...["mean", "stdDev", "ci95", "min", "median", "max", "percentiles", "turns", "rounds"],
  ...["winBySeat", "winBySeatCi95", "visits", "visitPlayers", "meetings", "meetingTotal"],
];

/** A digest of a part's values, whatever the layout and key order of its text. */
export function partChecksum(part: object, keys = CHECKED_KEYS): string {
  const values = new Map(Object.entries(part));
  return digestOf(keys.map((key) => values.get(key) ?? null));
}
