// Streams and the outlines of catchments as SVG paths, with no more points than can be seen.
import {
  type ArrowBoard,
  type Border,
  HEAD,
  polygonsOf,
  type StreamNetwork,
  summaryOfStreams,
} from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { clamp, type Point, stroke } from "../drawing/svg.ts";
import { orderColour } from "./stream-colouring.ts";
import { type BoardWindow, centreIn, isNear } from "./window.ts";

/** Lines have a point about this many pixels apart. */
const DETAIL = 1.2;
/** Pixels of line, past which the lowest orders would only fill the map with blue. */
const MOST_INK = 160_000;

/** A line without the points that are too near the last one to be seen. */
function thinned(points: Point[]): string {
  const kept: number[] = [];
  for (let at = 0, last = points[0]; at < points.length; at++) {
    const point = points[at];
    const isSeen = (point[0] - last[0]) ** 2 + (point[1] - last[1]) ** 2 >= DETAIL ** 2;
    if (!isSeen && at > 0 && at < points.length - 1) continue;
    kept.push(Math.round(point[0] * 10) / 10, Math.round(point[1] * 10) / 10);
    last = point;
  }
  return `M${kept.join(" ")}`;
}

export function outlineOf({ width }: ArrowBoard, border: Border, window: BoardWindow): string {
  return polygonsOf(border, width)
    .flat()
    .filter((ring, at) => at === 0 || ring.length * window.cellWidth > 2 * DETAIL)
    .map((ring) => `${thinned(ring.map(([x, y]) => centreIn(window, [x - 0.5, y - 0.5])))}z`)
    .join("");
}

/** The higher its order, the darker and wider a stream is. `lowest` is the first order that is drawn. */
export function drawStreams(network: StreamNetwork, window: BoardWindow) {
  const { board, cells, next, orders, roles } = network;
  const { maxOrder } = summaryOfStreams(network);
  const pointOf = (at: number) => centreIn(window, board.cellAt(cells[at]));
  const isShown = (point: Point) => isNear(window, point, window.cellWidth + window.cellHeight);
  const ink = new Float64Array(maxOrder + 1);
  for (let at = 0; at < cells.length; at++) if (isShown(pointOf(at))) ink[orders[at]] += window.cellWidth;
  const highest = ink.findLastIndex((length) => length > 0);
  let lowest = highest;
  for (let sum = ink[lowest]; lowest > 1 && sum + ink[lowest - 1] <= MOST_INK; ) sum += ink[--lowest];

  const paths: string[][] = Array.from(ink, () => []);
  const crossesEdges = ([x, y]: Point, [toX, toY]: Point) =>
    (board.wrapsX && Math.abs(toX - x) > (board.width * window.cellWidth) / 2) ||
    (board.wrapsY && Math.abs(toY - y) > (board.height * window.cellHeight) / 2);
  for (let head = 0; head < cells.length; head++) {
    if (!(roles[head] & HEAD) || orders[head] < lowest) continue;
    let line = [pointOf(head)];
    const finish = () => line.some(isShown) && paths[orders[head]].push(thinned([line[0], ...line]));
    // A reach ends on the next one's head. One that flows into a loop may meet it anywhere.
    for (let at = next[head]; at >= 0; at = next[at]) {
      const point = pointOf(at);
      if (crossesEdges(line[line.length - 1], point)) {
        finish();
        line = [];
      }
      line.push(point);
      if (roles[at] !== (roles[head] & ~HEAD)) break;
    }
    finish();
  }
  const scale = clamp(window.cellWidth / 6, 1, 2.5);
  const drawn = paths.flatMap((path, order) =>
    path.length > 0
      ? {
          d: path.join(""),
          order,
          colour: orderColour(order - lowest + 1, highest - lowest + 1),
          width: scale * (0.7 + 2.6 * ((order - lowest) / Math.max(highest - lowest, 3)) ** 1.4),
        }
      : [],
  );
  return {
    lowest,
    markup: drawn.map(({ d, colour, width }) => stroke(d, colour, width, { "stroke-linecap": "round" })),
    legend: drawn.map(
      ({ order, colour, width }): LegendEntry => ({
        shape: "drawn",
        label: `order ${order}`,
        markup: stroke("M0 0h24", colour, width),
        width: 24,
      }),
    ),
  };
}
