import { countOf, formatCount, NO_ARROW } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { BOTTOM_AXIS_HEIGHT, bottomAxis, ticksOf } from "../drawing/axes.ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { BLUE, GREEN, INK, MUTED, ORANGE, PANEL, PINK, SKY, VERMILION, YELLOW } from "../drawing/palette.ts";
import { element, label, rectangle, round } from "../drawing/svg.ts";
import { formatValue } from "../drawing/text.ts";
import { CHOICE_COLOUR, STOP_COLOUR } from "./icons.ts";
import { drawToken } from "./pieces.ts";
import type { RaceScene } from "./scene.ts";

const MOST_BARS = 200;
const MOST_TOKENS = 100;
const BAND = 52;
const ROW = BAND + 30;

/** A track too long to spell out, as bar charts of what lies along it. */
export function drawProfile({ board, visits, turns, players }: RaceScene, width: number) {
  const { fields } = board;
  const stops = new Float64Array(board.size);
  for (const { landings } of turns) for (const { field } of landings) stops[field]++;
  const measures: [name: string, colour: string, value: (field: number) => number | boolean][] = [
    ["fields that give cards", SKY, (at) => fields[at].gain.length > 0],
    ["checks", ORANGE, (at) => fields[at].need.length > 0],
    ["arrows forward", BLUE, (at) => fields[at].arrow > at],
    ["arrows back", VERMILION, (at) => fields[at].arrow !== NO_ARROW && fields[at].arrow < at],
    ["moves forward or back", YELLOW, (at) => fields[at].move !== undefined],
    ["chance fields", ORANGE, (at) => fields[at].chance !== undefined],
    ["choices", CHOICE_COLOUR, (at) => fields[at].choose !== undefined],
    ["fields that stop everyone", STOP_COLOUR, (at) => fields[at].stop],
    ["fields that cost turns", PINK, (at) => fields[at].skip > 0 || fields[at].hold],
    ["fields that roll again", GREEN, (at) => fields[at].again],
    ["fields with a rule for rolls", MUTED, (at) => Boolean(fields[at].leaveOn ?? fields[at].onRoll)],
    ["landings a game", "#6a51a3", (at) => visits?.[at].landings ?? 0],
    ["failed checks a game", PINK, (at) => visits?.[at].failedChecks ?? 0],
    ["landings in this game", INK, (at) => stops[at]],
  ];
  const span = Math.ceil(board.size / MOST_BARS);
  const rows = measures
    .map(([name, colour, value]) => {
      const sums = new Float64Array(Math.ceil(board.size / span));
      for (let at = 0; at < board.size; at++) sums[Math.floor(at / span)] += Number(value(at));
      return { name, colour, sums, most: Math.max(...sums) };
    })
    .filter(({ most }) => most > 0);

  const plot = { x: 14, y: 0, width: width - 44, height: rows.length * ROW + (players.length > 0 ? 32 : 4) };
  const x = scaleLinear([0, board.size], [plot.x, plot.x + plot.width]);
  const bands = rows.map(({ name, colour, sums, most }, row) => {
    const base = (row + 1) * ROW;
    const bars = Array.from(sums, (sum, bar) => {
      const [left, right] = [bar * span, Math.min((bar + 1) * span, board.size)].map((at) => round(x(at)));
      return sum > 0 ? `M${left} ${base}v${-round((sum / most) * BAND)}H${right}V${base}z` : "";
    });
    const total = formatValue(sums.reduce((a, b) => a + b));
    const scale = width > 600 ? `tallest bar: ${formatValue(most)}` : "";
    return [
      label(`${name}: ${total}`, plot.x, base - BAND - 11),
      label(scale, plot.x + plot.width, base - BAND - 11, { size: 12, fill: MUTED, anchor: "end" }),
      rectangle({ ...plot, y: base - BAND, height: BAND }, PANEL),
      element("path", { d: bars.join(""), fill: colour }),
    ].join("");
  });
  const legend: LegendEntry[] =
    rows.length > 0 ? [{ shape: "box", colour: MUTED, label: `a bar sums ${countOf(span, "field")}` }] : [];
  const body = [
    ...bands,
    bottomAxis(plot, ticksOf(x.ticks(width / 110), x, formatCount), "field"),
    ...players.slice(0, MOST_TOKENS).map((field, at) => drawToken(at + 1, [x(field), plot.height - 15])),
  ];
  return { width, height: plot.height + BOTTOM_AXIS_HEIGHT + 8, body, legend };
}
