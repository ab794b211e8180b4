import { type ArrowAnalysis, type Cell, formatCount } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { category, INK, PAPER } from "../drawing/palette.ts";
import { picture } from "../drawing/picture.ts";
import { badge, clamp, label, rectangle, shifted } from "../drawing/svg.ts";
import { countOf, formatValue } from "../drawing/text.ts";
import { type ArrowMap, colouringOf, NAMED_CYCLES } from "./colouring.ts";
import { DISTANCES_FROM } from "./glyphs.ts";
import { routeLegend } from "./overlay.ts";
import { drawPanel, drawRulers, MOST_SAMPLES, rulerWidth, type Scene } from "./panel.ts";
import { routeFrom } from "./route.ts";
import { type BoardWindow, centreIn } from "./window.ts";

export interface ArrowBoardOptions {
  /** Shows the path from this cell. */
  path?: Cell | undefined;
  /** What the colours show. The default is `"basins"`. */
  map?: ArrowMap | undefined;
  title?: string | undefined;
}

const MOST_CELLS_A_SIDE = 64;
const MAP_SIDE = 720;
const THINNEST_MAP = 60;
const CLOSE_UP_SIDE = 324;
const CLOSE_UP_CELLS = [108, 9];
const CAPTION = 44;

/** A small board with every arrow, or a large one as a map with two close-ups. */
export function drawArrowBoard(analysis: ArrowAnalysis, options: ArrowBoardOptions = {}): string {
  const { board, summary } = analysis;
  const route = options.path && routeFrom(analysis, options.path);
  const scene = { board, route, colouring: colouringOf(analysis, options.map) };
  const small = Math.max(board.width, board.height) <= MOST_CELLS_A_SIDE;
  const cycles = summary.longestCycles.slice(0, NAMED_CYCLES).map(({ length, cell }, rank) => ({
    cell,
    text: "ABCDE"[rank],
    colour: options.map === "steps" ? PAPER : category(rank),
    label: `cycle of ${formatCount(length)} at (${cell.join(", ")})`,
  }));
  const cycleLegend = cycles.flatMap(({ cell: _, ...entry }): LegendEntry[] => {
    if (!small) return [{ shape: "badge", ...entry }];
    return options.map === "steps" ? [] : [{ shape: "box", ...entry }];
  });
  return picture({
    title: options.title ?? `Arrow board, ${formatCount(board.width)} × ${formatCount(board.height)}`,
    subtitle: describe(analysis),
    ...(small ? drawWhole(scene) : drawMap(scene, cycles)),
    legend: [...scene.colouring.legend, ...cycleLegend, ...(route ? routeLegend(route, small) : [])],
  });
}

function describe({ summary: { cells, cyclic, cycles, longestCycle } }: ArrowAnalysis): string {
  if (cycles === 0) return "No cycle: every piece falls off.";
  const share = `${formatValue(Math.floor((cyclic / cells) * 1e4) / 100, 4)}%`;
  const longest = `${cycles > 1 ? ", the longest" : ""} of ${countOf(longestCycle, "cell")}`;
  return `${countOf(cycles, "cycle")}${longest}. Cyclic cells: ${formatCount(cyclic)} (${share}).`;
}

function windowOn(x: number, y: number, columns: number, rows: number, size: number): BoardWindow {
  return { x, y, cellWidth: size, cellHeight: size, width: columns * size, height: rows * size };
}

function drawWhole(scene: Scene) {
  const { width, height } = scene.board;
  const size = clamp(Math.floor(Math.min(1120 / width, 720 / height)), DISTANCES_FROM, 110);
  const window = windowOn(0, 0, width, height, size);
  const bleed = scene.route ? size * 0.3 : 2;
  const [left, top] = [rulerWidth(scene.board) + bleed, 16 + bleed];
  return {
    width: Math.max(left + window.width + bleed, 440),
    height: top + window.height + bleed,
    body: [shifted(left, top, [...drawRulers(window, bleed), ...drawPanel(scene, window, bleed)])],
  };
}

function drawMap(scene: Scene, cycles: { cell: Cell; text: string; colour: string }[]) {
  const { board, route } = scene;
  const longer = Math.max(board.width, board.height);
  const [width, height] = [board.width, board.height].map((side) =>
    Math.max(Math.round((side / longer) * MAP_SIDE), THINNEST_MAP),
  );
  const map = {
    x: 0,
    y: 0,
    width,
    height,
    cellWidth: width / board.width,
    cellHeight: height / board.height,
  };
  const notes = [
    longer > MOST_SAMPLES && "sampled",
    Math.min(board.width, board.height) / longer < THINNEST_MAP / MAP_SIDE && "stretched",
  ];

  const focus = route?.start ?? cycles[0]?.cell ?? [0, 0];
  const closeUps = CLOSE_UP_CELLS.filter((cells) => cells * 2 <= longer).map((cells) => {
    const [columns, rows] = [Math.min(cells, board.width), Math.min(cells, board.height)];
    const x = clamp(focus[0] - (columns >> 1), 0, board.width - columns);
    const y = clamp(focus[1] - (rows >> 1), 0, board.height - rows);
    return windowOn(x, y, columns, rows, CLOSE_UP_SIDE / cells);
  });

  const left = rulerWidth(board) + 10;
  const beside = left + Math.max(width, 220) + 30 + rulerWidth(board);
  const body = [
    caption(["Whole board", ...notes].filter(Boolean).join(", "), left, 0),
    shifted(left, CAPTION, [
      ...drawRulers(map, 8),
      ...drawPanel(scene, map, 12),
      outlineOf(closeUps[0], map),
      ...cycles.toReversed().map(({ cell, text, colour }) => badge(text, centreIn(map, cell), 11, colour)),
    ]),
  ];
  let top = 0;
  closeUps.forEach((window, at) => {
    const inner = closeUps[at + 1];
    body.push(
      caption(at === 0 ? `Around (${focus.join(", ")})` : "Closer", beside, top),
      shifted(beside, top + CAPTION, [
        ...drawRulers(window, 2),
        ...drawPanel(scene, window),
        inner ? outlineOf(inner, window) : "",
      ]),
    );
    top += CAPTION + window.height + 28;
  });
  return { width: beside + CLOSE_UP_SIDE + 16, height: Math.max(CAPTION + height, top - 28) + 8, body };
}

function caption(text: string, x: number, y: number): string {
  return label(text, x, y + 8, { bold: true });
}

/** Marks where a close-up lies in the window that it enlarges. */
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
