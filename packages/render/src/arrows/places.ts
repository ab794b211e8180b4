// Places in words, and the rulers around a window.
import { type ArrowBoard, type Cell, describePlace, formatCount } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { MUTED } from "../drawing/palette.ts";
import { label, round, stroke } from "../drawing/svg.ts";
import { textWidth } from "../drawing/text.ts";
import type { Sheet } from "./sheet.ts";
import { type BoardWindow, cellsOf, centreIn } from "./window.ts";

const STYLE = { size: 11, fill: MUTED };

export function nameCell({ board, isList }: Sheet, cell: Readonly<Cell>): string {
  return isList ? `index ${formatCount(cell[0])}` : describePlace(board, cell);
}

/** A row of a list is named by the index of its first cell. */
const rowName = ({ isList, width }: Sheet, y: number) => formatCount(isList ? y * width : y);

export function rulerWidth(sheet: Sheet): number {
  return textWidth(rowName(sheet, sheet.height - 1), 11) + 6;
}

/** Column numbers above a window and row numbers to its left, `gap` pixels away. */
export function drawRulers(sheet: Sheet, window: BoardWindow, gap: number): string[] {
  const ticks = (first: number, pixels: number, cellSize: number, spacing: (last: number) => number) => {
    const last = first + Math.round(pixels / cellSize) - 1;
    const count = Math.max(pixels / spacing(last), 1);
    return scaleLinear().domain([first, last]).ticks(count).filter(Number.isInteger);
  };
  const columnRoom = (last: number) => 1.6 * textWidth(formatCount(last), 11) + 24;
  const plus = sheet.isList && sheet.height > 1 ? "+" : "";
  return [
    ...ticks(window.x, window.width, window.cellWidth, columnRoom).map((x) =>
      label(plus + formatCount(x), centreIn(window, [x, 0])[0], -gap - 8, { ...STYLE, anchor: "middle" }),
    ),
    ...ticks(window.y, window.height, window.cellHeight, () => 44).map((y) =>
      label(rowName(sheet, y), -gap - 4, centreIn(window, [0, y])[1], { ...STYLE, anchor: "end" }),
    ),
  ];
}

/** Map coordinates under a window and to its right, and the room that they take. */
export function drawMapRulers({ georeference }: ArrowBoard, window: BoardWindow) {
  // On a rotated raster no coordinate belongs to a whole row.
  if (georeference?.transform[2] !== 0 || georeference.transform[4] !== 0)
    return { markup: [], right: 0, below: 0 };
  const [x, xPerColumn, , y, , yPerRow] = georeference.transform;
  const { left, top, columns, rows } = cellsOf(window);
  const ticks = (from: number, span: number, pixels: number, spacing: number) => {
    const scale = scaleLinear([from, from + span], [0, pixels]);
    const count = Math.max(pixels / spacing, 1);
    const format = scale.tickFormat(count, "f");
    return scale.ticks(count).map((value) => ({
      at: scale(value),
      text: format(value) + (georeference.crs?.isInDegrees ? "°" : ""),
    }));
  };
  const across = ticks(x + xPerColumn * left, xPerColumn * columns, window.width, 120);
  const down = ticks(y + yPerRow * top, yPerRow * rows, window.height, 90);
  const marks = [
    ...across.map(({ at }) => `M${round(at)} ${window.height}v5`),
    ...down.map(({ at }) => `M${window.width} ${round(at)}h5`),
  ];
  const markup = [
    stroke(marks.join(""), MUTED),
    ...across.map(({ at, text }) => label(text, at, window.height + 15, { ...STYLE, anchor: "middle" })),
    ...down.map(({ at, text }) => label(text, window.width + 8, at, STYLE)),
  ];
  return { markup, right: 12 + Math.max(0, ...down.map(({ text }) => textWidth(text, 11))), below: 18 };
}
