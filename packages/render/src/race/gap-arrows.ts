import { elbowLink, type Link } from "../drawing/links.ts";
import type { Point } from "../drawing/svg.ts";
import type { TrackLayout } from "./layout.ts";
import type { Jump } from "./routes.ts";

const ROW_LANES = [-4, 4, -10, 10];
const COLUMN_LANES = [0, -6, 6];

/** Leads arrows between the fields, where no text can be in their way. It needs wide gaps. */
export function throughGaps(layout: TrackLayout): (jump: Jump) => Link {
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

  return ({ from, to }) => {
    const [source, target] = [layout.placeOf(from), layout.placeOf(to)];
    const leaveRow = source.row + (target.row > source.row ? 1 : 0);
    const enterRow = target.row + (target.row < source.row ? 1 : 0);
    const [start, end] = [port(from, 0.2, leaveRow), port(to, 0.8, enterRow)];
    if (leaveRow === enterRow) return elbowLink([start, ...runAbove(leaveRow, start[0], end[0]), end], 10);
    const column = target.column + (source.column > target.column ? 1 : 0);
    const x = layout.gapLeftOf(column) + claimLane(`left of ${column}`, COLUMN_LANES, start[1], end[1]);
    return elbowLink([start, ...runAbove(leaveRow, start[0], x), ...runAbove(enterRow, x, end[0]), end], 10);
  };
}
