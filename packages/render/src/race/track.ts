import type { RaceBoard } from "@korak/core-ts";
import { scaleSequential } from "d3-scale";
import { interpolatePurples } from "d3-scale-chromatic";
import type { LegendEntry } from "../drawing/legend.ts";
import { category, INK, PANEL, PAPER, RULE, sampleColours } from "../drawing/palette.ts";
import {
  type Box,
  badge,
  centreOf,
  circle,
  label,
  type Point,
  shifted,
  stroke,
  through,
} from "../drawing/svg.ts";
import { drawJumps, lengthOfJumps } from "./jumps.ts";
import { TrackLayout } from "./layout.ts";
import type { RaceScene } from "./scene.ts";
import { drawTile, formatRate, GAIN_COLOUR, NEED_COLOUR, TRAP_COLOUR, tileSize } from "./tile.ts";

const MOST_BADGES = 3;
const MOST_TOKENS = 4;

/** The track with every field spelled out. */
export function drawTrack({ board, visits, turns, players }: RaceScene, askedColumns: number | undefined) {
  const hasCards = board.skills.length > 0;
  const layout = layOut(board, tileSize(board, visits !== undefined), askedColumns);
  const boxes = board.fields.map((_, field) => layout.boxOf(field));

  const busiest = Math.max(0, ...(visits ?? []).map(({ landings }) => landings));
  const worstCheck = Math.max(0, ...(visits ?? []).map(({ failedChecks }) => failedChecks));
  // The dark end of the scheme is left out, so that dark text and the arrows stay clear on it.
  const heat = scaleSequential([0, busiest || 1], (share) => interpolatePurples(share * 0.6));
  const turnsOn = groupByField(turns.map(({ landings }) => landings.map(({ field }) => field)));
  const tiles = boxes.map((box, field) =>
    drawTile(board, field, box, {
      fill: visits
        ? heat(visits[field].landings)
        : field === board.start || field === board.last
          ? PAPER
          : PANEL,
      played: turnsOn.has(field),
      visits: visits?.[field],
      worstCheck,
    }),
  );
  const jumps = drawJumps(board, layout);

  const legend: LegendEntry[] = [];
  if (hasCards) {
    legend.push(
      { shape: "box", colour: GAIN_COLOUR, label: "+ take the card" },
      { shape: "box", colour: NEED_COLOUR, label: "needs: spend it or restart" },
    );
  }
  legend.push(...jumps.legend);
  if (visits) {
    const colours = sampleColours((share) => heat(share * busiest), 24);
    legend.push({ shape: "ramp", colours, low: "0", high: formatRate(busiest), label: "landings a game" });
  }
  if (worstCheck > 0) {
    legend.push({ shape: "badge", colour: TRAP_COLOUR, text: "✗", label: "failed checks a game" });
  } else if (turns.some(({ landings }) => landings.some(({ passed }) => !passed))) {
    legend.push({ shape: "badge", colour: PAPER, text: "✗", label: "failed check" });
  }
  if (turns.length > 0)
    legend.push({ shape: "badge", colour: INK, text: "1", label: "the turn that lands here" });

  const body = [
    stroke(through(boxes.map(centreOf)), RULE, 18),
    ...tiles.map(({ ground }) => ground),
    ...jumps.lines,
    ...tiles.map(({ text }) => text),
    ...[...turnsOn].map(([field, numbers]) => drawTurnBadges(boxes[field], numbers)),
    ...[...groupByField(players.map((field) => [field]))].map(([field, here]) =>
      drawTokens(boxes[field], here),
    ),
  ];
  // Outer gaps hold less than inner ones, so the heading and the legend may come closer.
  const spare = hasCards ? 10 : 0;
  return { width: layout.width, height: layout.height - spare, body: [shifted(0, -spare, body)], legend };
}

/** Unless the columns are given, a shape that suits a slide and keeps the arrows short. */
function layOut(board: RaceBoard, tile: TrackLayout["tile"], askedColumns: number | undefined): TrackLayout {
  const hasCards = board.skills.length > 0;
  const gap = hasCards ? { width: 28, height: 48 } : { width: 12, height: 12 };
  const usual = askedColumns ?? Math.max(Math.round(Math.sqrt(board.size * 1.4)), 5);
  const changes = askedColumns || hasCards ? [0] : [0, 1, -1, 2, -2];
  return changes
    .map((change) => new TrackLayout(board.size, Math.min(usual + change, board.size), tile, gap))
    .reduce((best, other) => (lengthOfJumps(board, other) < lengthOfJumps(board, best) ? other : best));
}

/** For each field, the numbers (from 1) of the lists that name it. */
function groupByField(lists: number[][]): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  lists.forEach((fields, at) => {
    for (const field of fields) {
      if (!groups.get(field)?.push(at + 1)) groups.set(field, [at + 1]);
    }
  });
  return groups;
}

/** At most `most` labels, the last of which counts those left out. */
function abridge(numbers: number[], most: number): string[] {
  if (numbers.length <= most) return numbers.map(String);
  return [...numbers.slice(0, most - 1).map(String), "…"];
}

function drawTurnBadges({ x, y, width }: Box, turns: number[]): string {
  const texts = abridge(turns, MOST_BADGES);
  return texts
    .map((text, at) => badge(text, [x + width / 2 + (at - (texts.length - 1) / 2) * 19, y - 2], 10, INK))
    .join("");
}

export function drawToken(player: number, at: Point): string {
  return circle(at, 13, INK) + badge(String(player), at, 11.5, category(player - 1));
}

/** Tokens sit astride the bottom edge, where they hide the least. */
function drawTokens({ x, y, width, height }: Box, players: number[]): string {
  const texts = abridge(players, MOST_TOKENS);
  const step = Math.min(27, (width - 20) / 3);
  return texts
    .map((text, at) => {
      const place: Point = [
        x + width / 2 + (at - (texts.length - 1) / 2) * step,
        y + height - (width > 100 ? -7 : 9),
      ];
      return text === "…"
        ? label(text, ...place, { anchor: "middle", bold: true })
        : drawToken(players[at], place);
    })
    .join("");
}
