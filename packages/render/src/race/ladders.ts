// Ladders and chutes along a line of points.
import { arrowHead, distanceBetween, towards } from "../drawing/links.ts";
import { BLUE, PAPER, VERMILION } from "../drawing/palette.ts";
import { circle, element, type Point, scaled, stroke, through } from "../drawing/svg.ts";
import { CHOICE_COLOUR, ICON, ICONS, LOCKED_COLOUR } from "./icons.ts";

/** Nothing of either is further than this from its line. */
export const HALF_WIDTH = 9;
/** The rim and the bed. */
export const CHUTE_COLOURS = [
  [VERMILION, "#ffc48a"],
  ["#b8407f", "#fbc4e0"],
];
/** A ladder that not everyone climbs has a colour of its own, and such a jump has a sign where it begins. */
export const GATES = {
  need: { colour: LOCKED_COLOUR, icon: ICONS.need },
  choice: { colour: CHOICE_COLOUR, icon: ICONS.choice },
};
const RUNG_SPACING = 11;
const ARROW_SPACING = 24;
const ROUND = { "stroke-linecap": "round" };

/** Evenly spaced places along a line, each with a point just ahead of it. */
function stations(line: Point[], spacing: number): [at: Point, ahead: Point][] {
  const lengths = line.slice(1).map((point, at) => distanceBetween(line[at], point));
  const total = lengths.reduce((a, b) => a + b);
  const count = Math.max(Math.round(total / spacing), 1);
  let [piece, passed] = [0, 0];
  return Array.from({ length: count + 1 }, (_, station) => {
    const distance = (station * total) / count;
    while (piece < lengths.length - 1 && passed + lengths[piece] < distance) passed += lengths[piece++];
    const along = (more: number) => towards(line[piece], line[piece + 1], distance - passed + more);
    return [along(0), along(1)];
  });
}

/** A ladder may lie flat, so an arrowhead marks its top. */
export function drawLadder(line: Point[], colour: string = BLUE): string {
  const side = HALF_WIDTH - 2.5;
  const places = stations(line, RUNG_SPACING / 2);
  const steps = places
    .slice(0, -1)
    .map(([[x, y], [aheadX, aheadY]]) =>
      [side, -side].map((aside): Point => [x + (aheadY - y) * aside, y - (aheadX - x) * aside]),
    );
  const corners = steps.filter((_, at) => at % 4 === 0 || at === steps.length - 1);
  const rails = [0, 1].map((rail) => through(corners.map((step) => step[rail]))).join("");
  const rungs = steps
    .filter((_, at) => at % 2 === 1)
    .map(through)
    .join("");
  const top = `${through([...steps[steps.length - 1], towards(...places[places.length - 1], 5)])}Z`;
  return [
    stroke(rails + rungs + top, PAPER, 5, ROUND),
    stroke(rungs, colour, 2.4),
    stroke(rails, colour, 3.2, ROUND),
    stroke(top, colour, 3.2, { fill: colour }),
  ].join("");
}

export function drawGate(at: Point, gate: keyof typeof GATES): string {
  return circle(at, HALF_WIDTH + 1, PAPER) + scaled(at, (2 * HALF_WIDTH + 1) / ICON, [GATES[gate].icon()]);
}

/** A slide with a dark mouth, and an open end. */
export function drawChute(line: Point[], colour = 0): string {
  const [rim, bed] = CHUTE_COLOURS[colour];
  const way = through(line);
  const arrows = stations(line, ARROW_SPACING)
    .slice(1)
    .map(([at, ahead]) => arrowHead(towards(at, ahead, -9), towards(at, ahead, -1), 8));
  return [
    stroke(way, PAPER, 2 * HALF_WIDTH),
    stroke(way, rim, 2 * HALF_WIDTH - 2),
    stroke(way, bed, 2 * HALF_WIDTH - 7.5),
    element("path", { d: arrows.join(""), fill: rim }),
    circle(line[0], HALF_WIDTH - 1.5, "#5c2314", { stroke: rim, "stroke-width": 3 }),
  ].join("");
}

/** The two colours take turns, but a chute avoids that of the first one that it touches. */
export function drawChutes(lines: Point[][]): string[] {
  const colours: number[] = [];
  return lines.map((line, at) => {
    const touches = (other: Point[]) =>
      other.some((a) => line.some((b) => distanceBetween(a, b) < 2 * HALF_WIDTH));
    const rival = lines.slice(0, at).findIndex(touches);
    colours.push(rival < 0 ? at % 2 : 1 - colours[rival]);
    return drawChute(line, colours[at]);
  });
}
