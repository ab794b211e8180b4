import { arrowHead } from "./links.ts";
import { MUTED, PAPER } from "./palette.ts";
import { badge, circle, element, label, type Point, rectangle, shifted, stroke, through } from "./svg.ts";
import { fitText, textWidth } from "./text.ts";

/** One item of a legend: a sample in a colour, or a scale of colours between two values. */
export type LegendEntry =
  | { shape: "box" | "ring" | "dot"; label: string; colour: string }
  | { shape: "line" | "arrow"; label: string; colour: string; dashes?: string | undefined }
  | { shape: "boxes"; label: string; colours: string[] }
  | { shape: "badge"; label: string; colour: string; text: string }
  | { shape: "marker"; label: string; colour: string; marker: number }
  | { shape: "drawn"; label: string; markup: string; width: number }
  | { shape: "ramp"; label: string; colours: string[]; low: string; high: string };

const SIZE = 13;
const ROW = 24;
const RAMP = 120;
const MARKERS = [
  "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  "m-4-4h8v8h-8z",
  "m0-6l5.5 10h-11z",
  "m0-6l6 6l-6 6l-6-6z",
  "m0 6l5.5-10h-11z",
];

/** Shapes tell series apart where colours cannot. */
export function marker(index: number, at: Point, fill: string): string {
  return element("path", { d: through([at]) + MARKERS[index % MARKERS.length], fill, stroke: PAPER });
}

/** Sets entries side by side in as many rows as they need. */
export function layOutLegend(entries: LegendEntry[], width: number): { markup: string[]; height: number } {
  let [x, y] = [0, 0];
  const markup = entries.map((entry) => {
    const sample = sampleOf(entry);
    const text = fitText(entry.label, SIZE, width - sample.width - 7);
    const needed = sample.width + 7 + textWidth(text, SIZE);
    if (x > 0 && x + needed > width) [x, y] = [0, y + ROW];
    const item = shifted(x, y + ROW / 2, [...sample.markup, label(text, sample.width + 7, 0)]);
    x += needed + 20;
    return item;
  });
  return { markup, height: entries.length > 0 ? y + ROW : 0 };
}

function sampleOf(entry: LegendEntry): { markup: string[]; width: number } {
  const sample = (width: number, ...markup: string[]) => ({ markup, width });
  const outline = { stroke: MUTED, "stroke-width": 0.5 };
  const box = (colour: string, at: number) =>
    rectangle({ x: at * 18, y: -8, width: 16, height: 16 }, colour, { rx: 3, ...outline });
  switch (entry.shape) {
    case "drawn":
      return sample(entry.width, entry.markup);
    case "box":
      return sample(16, box(entry.colour, 0));
    case "boxes":
      return sample(entry.colours.length * 18 - 2, ...entry.colours.map(box));
    case "ring":
      return sample(16, circle([8, 0], 6.5, "none", { stroke: entry.colour, "stroke-width": 2.5 }));
    case "dot":
      return sample(10, circle([5, 0], 4, entry.colour));
    case "badge":
      return sample(20, badge(entry.text, [10, 0], 10, entry.colour));
    case "marker":
      return sample(28, stroke("M0 0H28", entry.colour, 2), marker(entry.marker, [14, 0], entry.colour));
    case "line":
      return sample(28, stroke("M0 0H28", entry.colour, 2.5, { "stroke-dasharray": entry.dashes }));
    case "arrow":
      return sample(
        30,
        stroke("M0 0H22", entry.colour, 2.5, { "stroke-dasharray": entry.dashes }),
        element("path", { d: arrowHead([0, 0], [30, 0], 10), fill: entry.colour }),
      );
    case "ramp": {
      const left = textWidth(entry.low, 12) + 5;
      const step = RAMP / entry.colours.length;
      return sample(
        left + RAMP + 5 + textWidth(entry.high, 12),
        label(entry.low, 0, 0, { size: 12, fill: MUTED }),
        ...entry.colours.map((colour, at) =>
          rectangle({ x: left + at * step, y: -7, width: RAMP - at * step, height: 14 }, colour),
        ),
        rectangle({ x: left, y: -7, width: RAMP, height: 14 }, "none", outline),
        label(entry.high, left + RAMP + 5, 0, { size: 12, fill: MUTED }),
      );
    }
  }
}
