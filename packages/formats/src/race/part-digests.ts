import type { CardCount, Dice, RaceBoard } from "@korak/core-ts";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

// Saved part files hold both digests, so what goes into them must never change.

const digestOf = (text: string) => bytesToHex(sha256(new TextEncoder().encode(text)));
const byName = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

/** A digest of the rules alone: not of the board's name, nor of how its file spells them. */
export function boardFingerprint(board: RaceBoard): string {
  const cards = (counts: readonly CardCount[]) =>
    counts.map(({ skill, count }): [string, number] => [board.skills[skill], count]).sort(byName);
  const fields = board.fields.flatMap(({ gain, need, arrow }, number) =>
    gain.length + need.length === 0 && arrow < 0
      ? []
      : [[number, cards(gain), cards(need), arrow < 0 ? null : arrow]],
  );
  const { size, start, overshoot, dice, chainArrows } = board;
  return digestOf(JSON.stringify([size, start, overshoot, plainestDice(dice), chainArrows, fields]));
}

/** Equal weights roll just as a fair die does, and faces past the highest roll never show. */
function plainestDice({ definition, rolls }: Dice): string | number[] {
  if (typeof definition === "string") return definition;
  const weights = definition.weights.slice(0, rolls[rolls.length - 1]);
  return weights.every((weight) => weight === 1) ? `1d${weights.length}` : weights;
}

const CHECKED_KEYS = [
  ...["format", "formatVersion", "board", "shard", "run", "games", "finished", "unfinished", "seed"],
  ...["maxRolls", "mean", "stdDev", "ci95", "min", "median", "max", "percentiles", "winBySeat"],
  ...["winBySeatCi95", "visits", "histogram", "visitTotals"],
];

/** A digest of a part's values, whatever the layout and key order of its text. */
export function partChecksum(part: object): string {
  const values = new Map(Object.entries(part));
  const objectsAsSortedPairs = (_key: string, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.entries(value).sort(byName)
      : value;
  const checked = CHECKED_KEYS.map((key) => values.get(key) ?? null);
  return digestOf(JSON.stringify(checked, objectsAsSortedPairs));
}
