import { MUTED, RULE } from "./palette.ts";
import { type Box, element, label, round, stroke } from "./svg.ts";
import { fitText, textWidth } from "./text.ts";

const SIZE = 12;

/** A labelled place along an axis, in the picture's coordinates. */
export type Tick = [at: number, text: string];

export function ticksOf(
  values: number[],
  place: (value: number) => number,
  format: (value: number) => string,
): Tick[] {
  return values.map((value) => [place(value), format(value)]);
}

/** The room that the left axis needs for its title and the widest of its labels. */
export function leftAxisWidth(labels: string[]): number {
  return 30 + Math.max(0, ...labels.map((text) => textWidth(text, SIZE)));
}

export const BOTTOM_AXIS_HEIGHT = 46;

/** Leaves out labels at regular intervals until the rest have room. */
export function bottomAxis(plot: Box, ticks: Tick[], title: string, { grid = false } = {}): string {
  const y = plot.y + plot.height;
  const room = 10 + Math.max(0, ...ticks.map(([, text]) => textWidth(text, SIZE)));
  const spacing = Math.min(...ticks.slice(1).map(([x], at) => x - ticks[at][0]));
  const every = Math.max(1, Math.ceil(room / spacing));
  return [
    grid ? stroke(ticks.map(([x]) => `M${round(x)} ${round(y)}V${round(plot.y)}`).join(""), RULE) : "",
    stroke(`M${round(plot.x)} ${round(y)}h${round(plot.width)}`, MUTED),
    stroke(ticks.map(([x]) => `M${round(x)} ${round(y)}v5`).join(""), MUTED),
    ...ticks
      .filter((_, at) => at % every === 0)
      .map(([x, text]) => label(text, x, y + 15, { size: SIZE, fill: MUTED, anchor: "middle" })),
    label(fitText(title, 13, plot.width), plot.x + plot.width / 2, y + 37, { anchor: "middle" }),
  ].join("");
}

/** Grid lines with their labels, and a title that stands `leftAxisWidth` to the left of the plot. */
export function leftAxis(plot: Box, ticks: Tick[], title: string): string {
  const x = plot.x - leftAxisWidth(ticks.map(([, text]) => text)) + 7;
  const upright = { transform: `translate(${round(x)} ${round(plot.y + plot.height / 2)}) rotate(-90)` };
  return [
    stroke(ticks.map(([y]) => `M${round(plot.x)} ${round(y)}h${round(plot.width)}`).join(""), RULE),
    ...ticks.map(([y, text]) => label(text, plot.x - 7, y, { size: SIZE, fill: MUTED, anchor: "end" })),
    element("g", upright, label(title, 0, 0, { anchor: "middle" })),
  ].join("");
}
