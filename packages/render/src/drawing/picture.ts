import { InputError, quote, requireWhole } from "@korak/core-ts";
import { type LegendEntry, layOutLegend } from "./legend.ts";
import { MUTED, PAPER } from "./palette.ts";
import { clamp, label, rectangle, shifted, svgDocument } from "./svg.ts";
import { BOLD_WIDENING, fitText, withinReason, wrapText } from "./text.ts";

const MARGIN = 20;

interface Picture {
  title: string;
  subtitle?: string | undefined;
  /** The size of the body, whose own coordinates start at (0, 0). */
  width: number;
  height: number;
  body: string[];
  legend?: LegendEntry[];
}

/** A whole picture: the heading, the body and the legend, one under the other, on white. */
export function picture({ title, subtitle, width, height, body, legend = [] }: Picture): string {
  requireTitle(title);
  const parts: string[] = [];
  let y = MARGIN;
  const size = width < 480 ? 17 : 22;
  for (const line of wrapText(withinReason(title), size * BOLD_WIDENING, width)) {
    parts.push(label(line, MARGIN, y + size / 2, { size, bold: true }));
    y += size + 7;
  }
  for (const line of subtitle ? wrapText(withinReason(subtitle), 14, width) : []) {
    parts.push(label(line, MARGIN, y + 8, { size: 14, fill: MUTED }));
    y += 20;
  }
  const key = layOutLegend(legend, width);
  parts.push(shifted(MARGIN, y + 12, body), shifted(MARGIN, y + height + 24, key.markup));
  return onPaper(width + 2 * MARGIN, y + height + key.height + 16 + MARGIN, title, parts);
}

export function requireTitle(title: string): void {
  if (typeof title !== "string") throw new InputError(`a title must be text, not ${quote(title)}`);
}

/** A legend as a picture of its own, to go with a viewport. */
export function drawLegend(entries: LegendEntry[], options: { width?: number | undefined } = {}): string {
  const width = bodyWidth(options.width, 900) + 2 * MARGIN;
  const { markup, height } = layOutLegend(entries, width - 8);
  return onPaper(width, height + 8, "Legend", [shifted(4, 4, markup)]);
}

function onPaper(width: number, height: number, title: string, parts: string[]): string {
  const paper = { x: 0, y: 0, width: Math.ceil(width), height: Math.ceil(height) };
  return svgDocument(paper.width, paper.height, fitText(title, 1, 200), [rectangle(paper, PAPER), ...parts]);
}

/** The room for the body in a picture of the width that a caller asked for. */
export function bodyWidth(asked: number | undefined, usual: number): number {
  const width = typeof asked === "number" ? Math.round(asked) : (asked ?? usual);
  return clamp(requireWhole("a picture's width", width, 0), 300, 4000) - 2 * MARGIN;
}

/** A picture that says why it has nothing to show. */
export function emptyPicture(heading: Pick<Picture, "title" | "subtitle" | "width">, reason: string): string {
  const lines = wrapText(reason, 15, heading.width).map((line, at) =>
    label(line, heading.width / 2, 50 + at * 21, { size: 15, fill: MUTED, anchor: "middle" }),
  );
  return picture({ ...heading, height: 120, body: lines });
}
