import { NO_ARROW, type RaceBoard } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { curvedLink, distanceBetween, drawLinks, elbowLink, type Link } from "../drawing/links.ts";
import { BLUE, PAPER, VERMILION } from "../drawing/palette.ts";
import { centreOf, type Point } from "../drawing/svg.ts";
import type { TrackLayout } from "./layout.ts";

const FORWARD = { colour: BLUE, label: "arrow forward" };
const BACK = { colour: VERMILION, label: "arrow back" };
/** More lines than this are a tangle. Each field names its arrow's target anyway. */
const MOST_LINES = 60;
const ROW_LANES = [-4, 4, -12, 12];
const COLUMN_LANES = [0, -6, 6];

type Jump = [from: number, to: number];

function jumpsOf({ fields }: RaceBoard): Jump[] {
  return fields.flatMap(({ arrow }, from): Jump[] => (arrow === NO_ARROW ? [] : [[from, arrow]]));
}

/** How much line the arrows take in a layout: a measure of its clutter. */
export function lengthOfJumps(board: RaceBoard, layout: TrackLayout): number {
  const centre = (field: number) => centreOf(layout.boxOf(field));
  return jumpsOf(board).reduce((sum, [from, to]) => sum + distanceBetween(centre(from), centre(to)), 0);
}

/** The board's arrows: across the fields, or through the gaps where the fields hold cards. */
export function drawJumps(board: RaceBoard, layout: TrackLayout): { lines: string[]; legend: LegendEntry[] } {
  const jumps = jumpsOf(board);
  if (jumps.length > MOST_LINES) {
    return {
      lines: [],
      legend: [{ shape: "badge", colour: PAPER, text: "→", label: "arrow to that field" }],
    };
  }
  const linkOf = board.skills.length > 0 ? throughGaps(layout) : acrossFields(layout);
  const styleOf = ([from, to]: Jump) => (to > from ? FORWARD : BACK);
  return {
    lines: jumps.map((jump) => drawLinks([linkOf(jump)], styleOf(jump).colour, 2.4)),
    legend: [FORWARD, BACK]
      .filter((style) => jumps.some((jump) => styleOf(jump) === style))
      .map((style) => ({ shape: "arrow", ...style })),
  };
}

function acrossFields(layout: TrackLayout): (jump: Jump) => Link {
  return (jump) => {
    const [from, to] = jump.map((field) => centreOf(layout.boxOf(field)));
    const link = curvedLink(from, to, {
      bow: Math.min(distanceBetween(from, to) * 0.14, 40),
      gap: 3,
      head: 13,
    });
    return { ...link, head: `${link.head}M${from[0] - 4} ${from[1]}a4 4 0 1 1 8 0a4 4 0 1 1-8 0` };
  };
}

function throughGaps(layout: TrackLayout): (jump: Jump) => Link {
  const used = new Map<string, Point[]>();
  /** The offset of the lane in a gap that is least used between two places. */
  const claimLane = (gap: string, lanes: number[], a: number, b: number) => {
    const [low, high] = [Math.min(a, b) - 10, Math.max(a, b) + 10];
    const stretches = (lane: number) => used.get(`${gap} ${lane}`) ?? [];
    const load = (lane: number) => stretches(lane).filter(([from, to]) => from < high && to > low).length;
    const [lane] = lanes.toSorted((one, other) => load(one) - load(other));
    used.set(`${gap} ${lane}`, [...stretches(lane), [low, high]]);
    return lane;
  };
  const runAbove = (row: number, from: number, to: number): Point[] => {
    const y = layout.gapAbove(row) + claimLane(`above ${row}`, ROW_LANES, from, to);
    return [
      [from, y],
      [to, y],
    ];
  };
  // Arrows leave on a tile's left half and arrive on its right, clear of the track in the middle.
  const port = (field: number, share: number, gapRow: number): Point => {
    const { x, y, width, height } = layout.boxOf(field);
    return [x + width * share, gapRow > layout.placeOf(field).row ? y + height : y];
  };

  return ([from, to]) => {
    const [source, target] = [layout.placeOf(from), layout.placeOf(to)];
    const leaveRow = source.row + (target.row > source.row ? 1 : 0);
    const enterRow = target.row + (target.row < source.row ? 1 : 0);
    const [start, end] = [port(from, 0.27, leaveRow), port(to, 0.73, enterRow)];
    if (leaveRow === enterRow) return elbowLink([start, ...runAbove(leaveRow, start[0], end[0]), end], 10);
    const column = target.column + (source.column > target.column ? 1 : 0);
    const x = layout.gapLeftOf(column) + claimLane(`left of ${column}`, COLUMN_LANES, start[1], end[1]);
    return elbowLink([start, ...runAbove(leaveRow, start[0], x), ...runAbove(enterRow, x, end[0]), end], 10);
  };
}
