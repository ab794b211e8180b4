// Where the parts of an arrow board's picture go: every arrow of a small board, or a map and its close-ups.
import { type Cell, formatCount } from "@korak/core-ts";
import { INK, PAPER } from "../drawing/palette.ts";
import { clamp, label, rectangle, shifted } from "../drawing/svg.ts";
import { DISTANCES_FROM } from "./glyphs.ts";
import { drawMarks, type Mark } from "./marks.ts";
import { drawPanel, type Scene } from "./panel.ts";
import { drawMapRulers, drawRulers, rulerWidth } from "./places.ts";
import type { Sheet } from "./sheet.ts";
import type { BoardWindow } from "./window.ts";

interface MapParts {
  map: BoardWindow;
  /** The cells of the map, and what was done to make them fit. */
  cells: string;
  note: string | false;
  /** For a map of a part of the board. */
  name?: string | undefined;
  marks: string[];
  closeUps: BoardWindow[];
  around: string;
}

const MOST_CELLS_A_SIDE = 64;
const THINNEST_MAP = 60;
const CLOSE_UP_SIDE = 324;
const THINNEST_CLOSE_UP = 36;
const CAPTION = 44;

export function showsEveryArrow({ width, height, isList, isGraph }: Sheet): boolean {
  return isList ? isGraph : Math.max(width, height) <= MOST_CELLS_A_SIDE;
}

export function titleOf({ board, isList, isNetwork }: Sheet): string {
  if (isList) return `Successor array of ${formatCount(board.cells)}`;
  return `${isNetwork ? "River network" : "Arrow board"}, ${formatCount(board.width)} × ${formatCount(board.height)}`;
}

export function drawWhole(scene: Scene, marks: Mark[]) {
  const { sheet } = scene;
  const { width, height } = sheet;
  const size = clamp(Math.floor(Math.min(1120 / width, 720 / height)), DISTANCES_FROM, 110);
  const window = {
    x: 0,
    y: 0,
    cellWidth: size,
    cellHeight: size,
    width: width * size,
    height: height * size,
  };
  const bleed = scene.route ? size * 0.3 : 2;
  const [left, top] = [rulerWidth(sheet) + bleed, 16 + bleed];
  const beyond = drawMapRulers(sheet.board, window);
  const parts = [...drawRulers(sheet, window, bleed), ...beyond.markup, ...drawPanel(scene, window, bleed)];
  return {
    width: Math.max(left + window.width + bleed + beyond.right, 440),
    height: top + window.height + bleed + beyond.below,
    body: [shifted(left, top, [...parts, ...drawMarks(window, marks)])],
  };
}

/** The whole sheet in a square of `side` pixels. */
export function mapWindow(sheet: Sheet, side: number): BoardWindow {
  const longer = Math.max(sheet.width, sheet.height);
  const [width, height] = [sheet.width, sheet.height].map((cells) =>
    Math.max(Math.round((cells / longer) * side), THINNEST_MAP),
  );
  return { x: 0, y: 0, width, height, cellWidth: width / sheet.width, cellHeight: height / sheet.height };
}

/** The wider one comes first, and holds the other. */
export function closeUpsAround(sheet: Sheet, focus: Cell): BoardWindow[] {
  const longer = Math.max(sheet.width, sheet.height);
  return [108, sheet.isList ? 6 : 9]
    .filter((cells) => cells * 2 <= longer)
    .map((cells) => {
      const [columns, rows] = [Math.min(cells, sheet.width), Math.min(cells, sheet.height)];
      const x = clamp(focus[0] - (columns >> 1), 0, sheet.width - columns);
      const y = clamp(focus[1] - (rows >> 1), 0, sheet.height - rows);
      const [width, height] = [columns, rows].map((side) =>
        Math.max((side / cells) * CLOSE_UP_SIDE, THINNEST_CLOSE_UP),
      );
      return { x, y, width, height, cellWidth: width / columns, cellHeight: height / rows };
    });
}

export function drawMap(scene: Scene, { map, cells, note, marks, closeUps, around, ...named }: MapParts) {
  const { sheet, route } = scene;
  const isStretched = Math.abs(map.cellWidth / map.cellHeight - 1) > 0.02;
  const { name = sheet.isList ? `Whole array, in rows of ${formatCount(sheet.width)}` : "Whole board" } =
    named;
  const beyond = drawMapRulers(sheet.board, map);
  const left = rulerWidth(sheet) + 10;
  const right = left + Math.max(map.width, 220) + beyond.right;
  const beside = right + 30 + rulerWidth(sheet);
  const body = [
    caption([name, note, isStretched && "stretched"].filter(Boolean).join(", "), left, 0),
    shifted(left, CAPTION, [
      ...drawRulers(sheet, map, 8),
      ...beyond.markup,
      ...drawPanel(scene, map, 12, cells),
      route || closeUps.length === 0 ? "" : outlineOf(closeUps[0], map),
      ...marks,
    ]),
  ];
  let top = 0;
  closeUps.forEach((window, at) => {
    const inner = closeUps[at + 1];
    body.push(
      caption(at === 0 ? `Around ${around}` : "Closer", beside, top),
      shifted(beside, top + CAPTION, [
        ...drawRulers(sheet, window, 2),
        ...drawPanel(scene, window),
        inner && !route ? outlineOf(inner, window) : "",
      ]),
    );
    top += CAPTION + window.height + 28;
  });
  return {
    width: closeUps.length > 0 ? beside + CLOSE_UP_SIDE + 16 : Math.max(right + 16, 560),
    height: Math.max(CAPTION + map.height + beyond.below, top - 28) + 8,
    body,
  };
}

function caption(text: string, x: number, y: number): string {
  return label(text, x, y + 8, { bold: true });
}

/** Marks where a close-up lies in the window that it enlarges. With a path, the start's ring does that. */
function outlineOf(inner: BoardWindow, outer: BoardWindow): string {
  const box = {
    x: (inner.x - outer.x) * outer.cellWidth,
    y: (inner.y - outer.y) * outer.cellHeight,
    width: Math.max((inner.width / inner.cellWidth) * outer.cellWidth, 1),
    height: Math.max((inner.height / inner.cellHeight) * outer.cellHeight, 1),
  };
  return (
    rectangle(box, "none", { stroke: PAPER, "stroke-width": 3.5 }) + rectangle(box, "none", { stroke: INK })
  );
}
