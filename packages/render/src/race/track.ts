import { NO_ARROW, type RaceBoard } from "@korak/core-ts";
import { interpolatePurples } from "d3-scale-chromatic";
import type { LegendEntry } from "../drawing/legend.ts";
import { drawLinks, towards } from "../drawing/links.ts";
import { BLUE, INK, PAPER, sampleColours, VERMILION } from "../drawing/palette.ts";
import {
  type Box,
  centreOf,
  element,
  overlap,
  type Point,
  scaled,
  stroke,
  through,
  tooltip,
} from "../drawing/svg.ts";
import { withinReason } from "../drawing/text.ts";
import type { Arrangement } from "./arrangements.ts";
import { formatRate, TRAP_COLOUR } from "./face.ts";
import { throughGaps } from "./gap-arrows.ts";
import { CHOICE_COLOUR, ICON, ICONS, STOP_COLOUR } from "./icons.ts";
import { drawChutes, drawGate, drawLadder, GATES } from "./ladders.ts";
import type { TrackLayout } from "./layout.ts";
import { tellField } from "./phrases.ts";
import { drawTokens, drawTurnBadges, groupByField } from "./pieces.ts";
import type { Plan } from "./plan.ts";
import type { RaceScene } from "./scene.ts";

const ROAD = "#8fd19e";
const SIGNPOST = "#1d6b3c";
/** The ground and the edge of a field. Plain fields take turns, and stay paler than those that act. */
const GROUNDS = {
  plain: [
    ["#fffbe6", "#d9c98a"],
    ["#eefaf0", "#a5cfae"],
  ],
  start: ["#b9ecc4", SIGNPOST],
  goal: ["#ffd966", "#9a6a00"],
  forward: ["#c6e6fb", BLUE],
  back: ["#ffd6c7", VERMILION],
  chance: ["#ffe9a0", "#c98a00"],
  choice: ["#c5eef0", CHOICE_COLOUR],
  stop: ["#ffe3e3", STOP_COLOUR],
  wait: ["#e6d5f5", "#7b3f9d"],
  again: ["#bff0dc", "#009e73"],
};

// The dark end of the scheme is left out, so that dark text and the arrows stay clear on it.
const heatOf = (share: number) => interpolatePurples(share * 0.6);
const busiestOf = (visits: readonly { landings: number }[]) =>
  Math.max(0, ...visits.map((it) => it.landings));

/** The track with every field spelled out. */
export function drawTrack({ board, visits, turns, players }: RaceScene, plan: Plan) {
  const { layout, faces, routes, detours } = plan;
  const boxes = faces.map((_, field) => layout.boxOf(field));
  const busiest = busiestOf(visits ?? []) || 1;
  const turnsOn = groupByField(turns.map(({ landings }) => landings.map(({ field }) => field)));
  const grounds = boxes.map((box, field) => {
    const [ground, edge] = groundOf(board, field);
    const fill = visits ? heatOf(visits[field].landings / busiest) : ground;
    const outline = turnsOn.has(field)
      ? { stroke: INK, "stroke-width": 2.5 }
      : board.fields[field].stop
        ? { stroke: STOP_COLOUR, "stroke-width": 2.5 }
        : { stroke: edge, "stroke-width": 1.3 };
    const hint = [`Field ${field}`, withinReason(tellField(board, board.fields[field]))].filter(Boolean);
    return element("rect", { ...box, rx: 8, fill, ...outline }, tooltip(hint.join(": ")));
  });
  const linkOf = throughGaps(layout);
  const lines = [...routes.lines];
  const links = detours.map((jump) => ({ ...jump, link: linkOf(jump) }));
  const body = [
    stroke(
      through(faces.map((_, field) => centreOf(layout.cellOf(field)))),
      ROAD,
      Math.min(layout.tile.width, layout.tile.height) * 0.42,
    ),
    ...grounds,
    ...board.fields.flatMap(({ stop }, field) => (stop ? drawBarrier(layout, field) : [])),
    drawSignposts(layout),
    ...drawStars(boxes[board.last], routes.arrangementOf(board.last)),
    ...links.map(({ from, to, gate, link }) =>
      drawLinks([link], gate ? GATES[gate].colour : to > from ? BLUE : VERMILION, 3),
    ),
    ...drawChutes(lines.filter(([{ from, to }]) => to < from).map(([, line]) => line)),
    ...lines
      .filter(([{ from, to }]) => to > from)
      .map(([{ gate }, line]) => drawLadder(line, gate && GATES[gate].colour)),
    ...lines.flatMap(([{ gate }, line]) => (gate ? drawGate(line[0], gate) : [])),
    ...faces.map((face, field) => {
      const { head, body } = routes.arrangementOf(field);
      return face.draw(head, body);
    }),
    ...[...turnsOn].map(([field, numbers]) => drawTurnBadges(boxes[field], numbers)),
    ...[...groupByField(players.map((field) => [field]))].map(([field, here]) =>
      drawTokens(boxes[field], routes.arrangementOf(field), here),
    ),
  ];
  return { width: layout.width, height: layout.height, body };
}

/** The legend of what a scene adds to the board. */
export function sceneLegend({ visits, turns }: RaceScene): LegendEntry[] {
  const legend: LegendEntry[] = [];
  if (visits) {
    const high = formatRate(busiestOf(visits));
    legend.push({
      shape: "ramp",
      colours: sampleColours(heatOf, 24),
      low: "0",
      high,
      label: "landings a game",
    });
  }
  if (visits?.some(({ failedChecks }) => failedChecks > 0)) {
    legend.push({ shape: "badge", colour: TRAP_COLOUR, text: "✗", label: "failed checks a game" });
  } else if (turns.some(({ landings }) => landings.some(({ passed }) => !passed))) {
    legend.push({ shape: "badge", colour: PAPER, text: "✗", label: "failed check" });
  }
  if (turns.length > 0)
    legend.push({ shape: "badge", colour: INK, text: "1", label: "the turn that lands here" });
  return legend;
}

function groundOf(board: RaceBoard, number: number): string[] {
  const { arrow, move, chance, choose, skip, hold, stop, again } = board.fields[number];
  if (number === board.start) return GROUNDS.start;
  if (number === board.last) return GROUNDS.goal;
  if (choose) return GROUNDS.choice;
  if (stop) return GROUNDS.stop;
  if (chance) return GROUNDS.chance;
  if (arrow !== NO_ARROW) return arrow > number ? GROUNDS.forward : GROUNDS.back;
  if (move !== undefined) return move === "repeat" || move > 0 ? GROUNDS.forward : GROUNDS.back;
  if (skip > 0 || hold) return GROUNDS.wait;
  return again ? GROUNDS.again : GROUNDS.plain[number % 2];
}

/** A striped bar across the track, along the edge by which a player leaves the field. */
function drawBarrier(layout: TrackLayout, field: number): string[] {
  const { x, y, width, height } = layout.cellOf(field);
  const next = layout.cellOf(field + 1);
  const across = next.x > x ? x + width + layout.gap.width / 2 : x - layout.gap.width / 2;
  const bar =
    next.x === x
      ? through([
          [x, y - 4],
          [x + width, y - 4],
        ])
      : through([
          [across, y],
          [across, y + height],
        ]);
  return [
    stroke(bar, STOP_COLOUR, 9, { "stroke-linecap": "round" }),
    stroke(bar, PAPER, 6.5, { "stroke-dasharray": "8 8", "stroke-dashoffset": -4 }),
  ];
}

/** A triangle in each gap points to the next field. */
function drawSignposts(layout: TrackLayout): string {
  const triangles = Array.from({ length: layout.size - 1 }, (_, field) => {
    const [from, to] = [field, field + 1].map((it) => centreOf(layout.cellOf(it)));
    const isTurn = from[0] === to[0];
    const size = Math.min((isTurn ? layout.gap.height : layout.gap.width) / 2 + 1.5, 8);
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const [x, y] = towards(middle, from, size - 1);
    const [across, down] = isTurn ? [size + 2, 0] : [0, size + 2];
    return `${through([towards(middle, to, size + 0.5), [x + across, y + down], [x - across, y - down]])}Z`;
  });
  return element("path", { d: triangles.join(""), fill: SIGNPOST });
}

/** Stars fill a wide goal, beside its words. */
function drawStars(goal: Box, { head, body }: Arrangement): string[] {
  const side = goal.height * 0.6;
  const count = Math.floor(goal.width / side);
  const [middle, y] = centreOf(goal);
  return Array.from({ length: count }, (_, at) => middle + (at - (count - 1) / 2) * side)
    .filter(
      (x) =>
        ![head, body].some((it) =>
          overlap(it, { x: x - side / 2, y: y - side / 3, width: side, height: side / 1.5 }),
        ),
    )
    .map((x) => scaled([x, y], side / 1.5 / ICON, [ICONS.goal()]));
}
