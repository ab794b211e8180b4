// What a game puts on the board: the players' tokens, and the numbers of its turns.
import { category, INK } from "../drawing/palette.ts";
import { type Box, badge, centreOf, circle, label, overlap, type Point } from "../drawing/svg.ts";
import type { Arrangement } from "./arrangements.ts";

const MOST_BADGES = 3;
const MOST_TOKENS = 4;
const TOKEN = 26;

/** For each field, the numbers (from 1) of the lists that name it. */
export function groupByField(lists: number[][]): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  lists.forEach((fields, at) => {
    for (const field of fields) {
      if (!groups.get(field)?.push(at + 1)) groups.set(field, [at + 1]);
    }
  });
  return groups;
}

/** At most `most` labels, the last of which stands for those left out. */
function abridge(numbers: number[], most: number): string[] {
  if (numbers.length <= most) return numbers.map(String);
  return [...numbers.slice(0, most - 1).map(String), "…"];
}

export function drawTurnBadges({ x, y, width }: Box, turns: number[]): string {
  const texts = abridge(turns, MOST_BADGES);
  return texts
    .map((text, at) => badge(text, [x + width / 2 + (at - (texts.length - 1) / 2) * 19, y - 5], 10, INK))
    .join("");
}

export function drawToken(player: number, at: Point): string {
  return circle(at, TOKEN / 2, INK) + badge(String(player), at, 11.5, category(player - 1));
}

/** Tokens stand where the field is empty, or else where they hide the least: by its number, or on its edge. */
export function drawTokens(box: Box, { head, body }: Arrangement, players: number[]): string {
  const texts = abridge(players, MOST_TOKENS);
  const step = Math.min(TOKEN + 1, (box.width - TOKEN) / Math.max(texts.length - 1, 1));
  const size = { width: TOKEN + step * (texts.length - 1), height: TOKEN };
  const place = (across: number, down: number): Box => ({
    x: box.x + (box.width - size.width) * across,
    y: box.y + (box.height - size.height) * down,
    ...size,
  });
  const besideNumber = [place(1, 0), place(0, 0)];
  const spots = [place(0.5, 0.6), place(0.5, 1), ...besideNumber, place(1, 1), place(0, 1)].filter(
    (it) => !overlap(it, head),
  );
  const free =
    spots.find((it) => body.height === 0 || !overlap(it, body)) ??
    spots.find((it) => besideNumber.includes(it));
  const [x, y] = free ? centreOf(free) : [box.x + box.width / 2, box.y + box.height + 5];
  return texts
    .map((text, at) => {
      const centre: Point = [x + (at - (texts.length - 1) / 2) * step, y];
      return text === "…"
        ? label(text, ...centre, { anchor: "middle", bold: true })
        : drawToken(players[at], centre);
    })
    .join("");
}
