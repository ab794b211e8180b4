import { BLUE, GREEN, INK, ORANGE, PAPER, VERMILION, YELLOW } from "../drawing/palette.ts";
import { badge, circle, element, label, rectangle, stroke } from "../drawing/svg.ts";

// Each icon is drawn around (0, 0), in a square of this side.
export const ICON = 26;

const PURPLE = "#7b3f9d";
const SLATE = "#46525f";
const ROUND = { "stroke-linecap": "round" };

const shape = (d: string, fill: string, edge?: string) =>
  element("path", { d, fill, stroke: edge, "stroke-width": edge && 1.4, "stroke-linejoin": "round" });
const disc = (fill: string) => circle([0, 0], ICON / 2 - 0.5, fill);
const card = (fill: string, edge: string) =>
  rectangle({ x: -9.5, y: -12, width: 19, height: 24 }, fill, { rx: 3, stroke: edge, "stroke-width": 1.4 });
const sign = (text: string, fill: string) =>
  label(text, 0, 0, { size: 17, bold: true, anchor: "middle", fill });
const pawn = (x: number, fill: string) =>
  shape(`M${x - 6} 11l4-13h4l4 13z`, fill, PAPER) + circle([x, -6], 4.6, fill);

export const STOP_COLOUR = "#c1121f";
export const CHOICE_COLOUR = "#00798c";
export const LOCKED_COLOUR = "#9a6a00";
export const GAIN_COLOUR = "#cfe8f8";
export const NEED_COLOUR = "#fbd58a";

/** They are functions, so that a program that draws no board builds none. */
export const ICONS = {
  start: () => stroke("M-8 12V-12", INK, 2, ROUND) + shape("M-7-12L12-5.5L-7 1z", GREEN),
  goal: () =>
    shape("M0-12L3.6-4L12-3.2L5.7 2.7L7.5 11.3L0 6.9L-7.5 11.3L-5.7 2.7L-12-3.2L-3.6-4z", YELLOW, "#9a6a00"),
  gain: () => card(GAIN_COLOUR, BLUE) + sign("+", INK),
  need: () => card(NEED_COLOUR, "#9a6a00") + sign("!", INK),
  chance: () => card(ORANGE, "#9a6a00") + sign("?", INK),
  choice: () =>
    disc(CHOICE_COLOUR) +
    stroke("M0 9V2L-4.5-3M0 2L4.5-3", PAPER, 2.6, ROUND) +
    shape("M-8.2-7.2L-1.2-5.8L-7.2-0.2zM8.2-7.2L1.2-5.8L7.2-0.2z", PAPER),
  stop: () =>
    shape("M-5.4-13H5.4L13-5.4V5.4L5.4 13H-5.4L-13 5.4V-5.4z", STOP_COLOUR) +
    label("STOP", 0, 0, { size: 7.6, bold: true, anchor: "middle", fill: PAPER }),
  skip: () => disc(PURPLE) + shape("M-5-7H5V-5L1 0L5 5V7H-5V5L-1 0L-5-5z", PAPER),
  again: () =>
    disc(GREEN) +
    stroke("M5.5 3.5A6.5 6.5 0 1 1 3-5.7", PAPER, 2.4, ROUND) +
    shape("M8.5-1.5L1-2.5L6-9z", PAPER),
  hold: () =>
    disc(SLATE) +
    stroke("M-3.5-1V-4a3.5 3.5 0 0 1 7 0V-1", PAPER, 2) +
    rectangle({ x: -6, y: -1.5, width: 12, height: 9 }, PAPER, { rx: 1.5 }),
  die: () =>
    rectangle({ x: -11, y: -11, width: 22, height: 22 }, PAPER, { rx: 5, stroke: INK, "stroke-width": 1.5 }) +
    [-5, 0, 5].flatMap((at) => [circle([at, at], 2, INK), at ? circle([at, -at], 2, INK) : ""]).join(""),
  players: () => pawn(-6, BLUE) + pawn(6, VERMILION),
};

export function jumpIcon(to: number): string {
  return badge(`→${to}`, [0, 0], ICON / 2, SLATE);
}

export function moveIcon(move: number | "repeat"): string {
  if (move === "repeat") return badge("×2", [0, 0], ICON / 2, BLUE);
  return badge(move < 0 ? `−${-move}` : `+${move}`, [0, 0], ICON / 2, move < 0 ? VERMILION : BLUE);
}
