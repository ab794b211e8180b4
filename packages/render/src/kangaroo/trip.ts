import { type Compass, countOf, formatCount, InputError, Kangaroo, quote } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { BOTTOM_AXIS_HEIGHT, bottomAxis, leftAxis, leftAxisWidth, ticksOf } from "../drawing/axes.ts";
import { arrowHead, distanceBetween, towards } from "../drawing/links.ts";
import { BLUE, INK, MUTED, PAPER, VERMILION } from "../drawing/palette.ts";
import { bodyWidth, picture } from "../drawing/picture.ts";
import {
  type Box,
  centreOf,
  circle,
  clamp,
  element,
  label,
  type Point,
  stroke,
  through,
} from "../drawing/svg.ts";
import { fitText, formatValue, textWidth } from "../drawing/text.ts";

export interface TripOptions {
  compass?: Compass | undefined;
  width?: number | undefined;
}

const MOST_LABELLED_HOPS = 60;
const MOST_CORNERS = 20_000;
const HOME_DASHES = "7 5";

interface Hop {
  move: string;
  from: Point;
  to: Point;
  colour: string;
}

/** The kangaroo's trip and its way home, with north up and the same scale on both axes. */
export function drawKangarooTrip(moves: readonly string[], options: TripOptions = {}): string {
  if (!Array.isArray(moves))
    throw new InputError(`the moves must be a list such as ["N3"], not ${quote(moves)}`);
  const kangaroo = new Kangaroo(options);
  const [xs, ys] = [new Float64Array(moves.length + 1), new Float64Array(moves.length + 1)];
  moves.forEach((move, at) => {
    kangaroo.move(move);
    [xs[at + 1], ys[at + 1]] = [kangaroo.x, kangaroo.y];
  });
  const width = bodyWidth(options.width, 860);
  const { plot, axes, place } = chartFor(xs, ys, width);
  const stop = (at: number) => place(xs[at], ys[at]);
  const [start, end, turn] = [stop(0), stop(moves.length), place(kangaroo.x, 0)];

  const home = kangaroo.home();
  const corners = home.length === 2 ? [end, turn, start] : [end, start];
  const back = home.map((move, at) => ({ move, from: corners[at], to: corners[at + 1], colour: VERMILION }));
  const labelled = moves.length <= MOST_LABELLED_HOPS;
  const out = labelled
    ? moves.map((move, at) => ({ move, from: stop(at), to: stop(at + 1), colour: BLUE }))
    : [];
  const stride = Math.ceil((moves.length + 1) / MOST_CORNERS);
  const outline = Array.from({ length: Math.ceil(moves.length / stride) }, (_, at) => stop(at * stride));
  const position = `(${kangaroo.x}, ${kangaroo.y})`;

  return picture({
    title: `A kangaroo's trip of ${countOf(moves.length, "hop")}`,
    subtitle:
      home.length > 0 ? `It ends at ${position}. The way home is ${home.join(", ")}.` : "It ends at home.",
    width,
    height: plot.y + plot.height + BOTTOM_AXIS_HEIGHT,
    body: [
      ...axes,
      stroke(through([start, end]), MUTED, 1.5, { "stroke-dasharray": "2 4" }),
      // The way home is wider, so that it shows on both sides of a hop along the same line.
      labelled ? drawHops(back, 6, HOME_DASHES) : "",
      stroke(through([...outline, end]), BLUE, labelled ? 2.5 : 1),
      labelled ? drawHops(out, 2.5) : drawHops(back, 4, HOME_DASHES),
      circle(start, 7, PAPER, { stroke: INK, "stroke-width": 2.5 }),
      circle(end, 4.5, INK),
      ...labelHops([...back, ...out], plot),
    ],
    legend: [
      { shape: "ring", colour: INK, label: "home" },
      { shape: "dot", colour: INK, label: "kangaroo" },
      {
        shape: "arrow",
        colour: BLUE,
        label: stride > 1 ? `trip, one stop in ${formatCount(stride)}` : "trip",
      },
      { shape: "arrow", colour: VERMILION, dashes: HOME_DASHES, label: "way home" },
      {
        shape: "line",
        colour: MUTED,
        dashes: "2 4",
        label: `distance ${formatValue(kangaroo.distance(), 4)}`,
      },
    ],
  });
}

function chartFor(xs: Float64Array, ys: Float64Array, width: number) {
  const [across, up] = [xs, ys].map((values) => {
    const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    return { middle: (low + high) / 2, span: Math.max(high - low, 2) * 1.25 };
  });
  const widest = Math.max(across.span, up.span);
  const format = (value: number) =>
    widest > 1e7 && value !== 0 ? value.toExponential() : formatCount(value);
  const left = leftAxisWidth([widest > 1e7 ? "-8.8e+88" : formatCount(-Math.ceil(widest))]);
  const plot = { x: left, y: 6, width: width - left - 12, height: clamp(width * 0.6, 240, 700) };
  const unit = Math.min(plot.width / across.span, plot.height / up.span);
  const around = (middle: number, pixels: number) => [middle - pixels / unit / 2, middle + pixels / unit / 2];
  const x = scaleLinear(around(across.middle, plot.width), [plot.x, plot.x + plot.width]);
  const y = scaleLinear(around(up.middle, plot.height), [plot.y + plot.height, plot.y]);
  const ticks = (scale: typeof x, pixels: number) =>
    ticksOf(scale.ticks(pixels / 60).filter(Number.isInteger), scale, format);
  return {
    plot,
    place: (east: number, north: number): Point => [x(east), y(north)],
    axes: [
      leftAxis(plot, ticks(y, plot.height), "north"),
      bottomAxis(plot, ticks(x, plot.width), "east", { grid: true }),
    ],
  };
}

/** Heads stand a little before a hop's end, clear of the corner and of the marks there. */
function drawHops(hops: Hop[], width: number, dashes?: string): string {
  const head = 8 + width * 1.8;
  const parts = hops.map(({ from, to, colour }) => {
    const room = distanceBetween(from, to) > head + 12;
    const d = arrowHead(from, towards(to, from, 8), head);
    const end = room ? towards(to, from, head + 4) : to;
    return (
      stroke(through([from, end]), colour, width, { "stroke-dasharray": dashes }) +
      (room ? element("path", { d, fill: colour }) : "")
    );
  });
  return parts.join("");
}

/** Puts each move's name on a free side of its hop, and leaves it out where there is none. */
function labelHops(hops: Hop[], plot: Box): string[] {
  const taken = hops.map(
    ({ from, to }): Box => ({
      x: Math.min(from[0], to[0]),
      y: Math.min(from[1], to[1]),
      width: Math.abs(from[0] - to[0]),
      height: Math.abs(from[1] - to[1]),
    }),
  );
  const free = (box: Box) =>
    box.x >= plot.x &&
    box.x + box.width <= plot.x + plot.width &&
    taken.every(
      ({ x, y, width, height }) =>
        box.x > x + width || x > box.x + box.width || box.y > y + height || y > box.y + box.height,
    );
  return hops.map(({ move, from, to, colour }) => {
    const text = fitText(move, 13, 170);
    const width = textWidth(text, 15);
    const [dx, dy] = from[0] === to[0] ? [width / 2 + 8, 0] : [0, -15];
    const box = [0.5, 0.3, 0.7]
      .map((share) => towards(from, to, share * distanceBetween(from, to)))
      .flatMap(([x, y]) =>
        [1, -1].map((side) => ({ x: x - width / 2 + side * dx, y: y - 8 + side * dy, width, height: 16 })),
      )
      .find(free);
    if (!box || distanceBetween(from, to) < 24) return "";
    taken.push(box);
    return label(text, ...centreOf(box), { fill: colour, anchor: "middle", bold: true, halo: PAPER });
  });
}
