// What is marked on a board's picture, and how it is told.
import { type ArrowSummary, type Cell, countOf, formatCount } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { category, INK, PAPER, VERMILION } from "../drawing/palette.ts";
import { badge, circle, clamp, type Point, stroke, through } from "../drawing/svg.ts";
import { formatValue } from "../drawing/text.ts";
import { NAMED_CYCLES } from "./colouring.ts";
import type { ArrowMap } from "./maps.ts";
import { nameCell } from "./places.ts";
import type { Planes } from "./planes.ts";
import { basinColour } from "./river-colouring.ts";
import { indexAt, placeAt, placeOf, type Sheet } from "./sheet.ts";
import { type BoardWindow, centreIn, isNear } from "./window.ts";

export interface Mark {
  place: Cell;
  text: string;
  colour: string;
  label: string;
}

export function describeBoard(summary: ArrowSummary, isRivers: boolean): string {
  const { cells, noData, cyclic, cycles, longestCycle, pits, offEdge, intoNoData } = summary;
  if (isRivers) {
    const size = `${countOf(cells - noData, "cell")}${noData > 0 ? " with data" : ""}`;
    const loops =
      cycles === 0
        ? "no loop"
        : `${countOf(cycles, "loop")}, where the paths of ${countOf(cyclic, "cell")} end`;
    return `${size}, ${countOf(pits + offEdge + intoNoData, "outlet")} and ${loops}.`;
  }
  if (cycles === 0) return "No cycle: every piece falls off.";
  const share = `${formatValue(Math.floor((cyclic / (cells - noData)) * 1e4) / 100, 4)}%`;
  const longest = `${cycles > 1 ? ", the longest" : ""} of ${countOf(longestCycle, "cell")}`;
  return `${countOf(cycles, "cycle")}${longest}. Cyclic cells: ${formatCount(cyclic)} (${share}).`;
}

function describeSize(size: number, { cells, noData }: ArrowSummary): string {
  const percent = (size / (cells - noData)) * 100;
  return `: ${countOf(size, "cell")}${percent >= 1 ? ` (${formatValue(percent)}%)` : ""}`;
}

/** The longest cycles, and then the outlets of the largest basins or the cell with the most upstream. */
export function marksOf(
  sheet: Sheet,
  planes: Planes,
  map: ArrowMap,
  { isRivers, isSmall }: { isRivers: boolean; isSmall: boolean },
): Mark[] {
  const { summary, loops } = planes;
  const cycles = summary.longestCycles.slice(0, NAMED_CYCLES).map(({ length, cell }, rank) => {
    const place = placeOf(sheet, cell);
    const size = (isRivers || !isSmall) && basinSizeOf(planes, indexAt(sheet, place));
    const label = `${isRivers ? "loop" : "cycle"} of ${formatCount(length)} at ${nameCell(sheet, cell)}`;
    const colour = isRivers || map === "steps" ? VERMILION : category(rank);
    return { place, text: "ABCDE"[rank], colour, label: size ? label + describeSize(size, summary) : label };
  });
  const largest = (map !== "streams" && planes[map]?.largest) || [];
  const outlets = largest.flatMap(({ cell, size, cycleLength }, rank) => {
    if (cycleLength > 0 || size < largest[0].size / 200) return [];
    const mayBeLoop = loops.includes(cell) || summary.cycles > loops.length;
    const what = map === "basins" ? "outlet" : mayBeLoop ? "most upstream" : "main outlet";
    const label = `${what} at ${nameCell(sheet, sheet.board.cellAt(cell))}${describeSize(size, summary)}`;
    const colour = map === "basins" ? basinColour(rank) : INK;
    return [{ place: placeAt(sheet, cell), text: String(rank + 1), colour, label }];
  });
  return [...cycles, ...outlets];
}

/** On a cycle, the upstream count is that of its whole basin. */
function basinSizeOf({ upstream, cycles }: Planes, name: number): number | undefined {
  if (!cycles) return upstream?.at(name);
  let cells = 0;
  for (let index = 0; index < cycles.length; index++) cells += +(cycles[index] === name);
  return cells;
}

/** A dot on each loop, which may be far smaller than a pixel. */
export function drawLoopDots(sheet: Sheet, window: BoardWindow, loops: number[]): string {
  return loops
    .map((name) => centreIn(window, placeAt(sheet, name)))
    .filter((at) => isNear(window, at, 8))
    .map((at) => circle(at, 4.5, VERMILION, { stroke: PAPER, "stroke-width": 1.5 }))
    .join("");
}

export function loopDotsLegend(dots: number, named: number): LegendEntry[] {
  if (dots <= named) return [];
  return [{ shape: "dot", colour: VERMILION, label: `other loops: ${formatCount(dots - named)}` }];
}

/** Badges stand off toward the middle, so that they hide neither their cells nor each other. */
export function drawMarks(window: BoardWindow, marks: Mark[]): string[] {
  const taken = marks.map(({ place }) => centreIn(window, place));
  const [leaders, badges]: string[][] = [[], []];
  for (const { place, text, colour } of marks) {
    const from = centreIn(window, place);
    const inward = Math.atan2(window.height / 2 - from[1], window.width / 2 - from[0]);
    let at: Point = from;
    for (let tried = 0; tried < 200; tried++) {
      const [angle, far] = [inward + 0.6 + 2.4 * tried, 30 + 2 * tried];
      at = [
        clamp(from[0] + far * Math.cos(angle), 12, window.width - 12),
        clamp(from[1] + far * Math.sin(angle), 12, window.height - 12),
      ];
      if (taken.every(([x, y]) => Math.hypot(x - at[0], y - at[1]) >= 26)) break;
    }
    taken.push(at);
    leaders.push(
      stroke(through([from, at]), INK, 1.5),
      circle(from, 4, colour, { stroke: INK, "stroke-width": 1.5 }),
    );
    badges.push(circle(at, 12.5, INK) + badge(text, at, 11, colour));
  }
  return [...leaders, ...badges];
}
