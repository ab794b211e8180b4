// A small successor array as a graph of its cycles and trees.
import type { ArrowBoard } from "@korak/core-ts";
import potpack from "potpack";
import type { Colouring } from "../arrows/colouring.ts";
import type { Route } from "../arrows/route.ts";
import type { LegendEntry } from "../drawing/legend.ts";
import type { Link } from "../drawing/links.ts";
import { INK, inkOn, MUTED, RULE } from "../drawing/palette.ts";
import { circle, element, label, type Point, shifted, stroke } from "../drawing/svg.ts";
import { type Basin, type BasinLayout, basinsOf, NODE_RADIUS } from "./basins.ts";
import { outletLink } from "./ends.ts";
import { foldedLayout } from "./folded.ts";
import { radialLayout } from "./radial.ts";

const MARGIN = NODE_RADIUS + 10;
const STRIP_WIDTH = 18;
const LEAST_WIDTH = 520;
/** Rings show a basin best, and are kept up to this many pixels a side, or while a band saves little. */
const WIDEST_RINGS = 1200;

/** Every basin, each in a box of its own. The names `w` and `h` are potpack's. */
export function layOutGraph(board: ArrowBoard) {
  const boxes = basinsOf(board).map((basin) => ({ ...bestLayout(basin), basin, x: 0, y: 0 }));
  const { w, h } = potpack(boxes);
  return { boxes, width: w, height: h };
}

function bestLayout(basin: Basin) {
  const rings = measured(radialLayout(basin));
  const side = ({ w, h }: typeof rings) => Math.max(w, h);
  if (side(rings) <= WIDEST_RINGS) return rings;
  const band = measured(foldedLayout(basin));
  return 1.25 * side(band) < side(rings) ? band : rings;
}

function measured(layout: BasinLayout) {
  const points = [...layout.places.values(), ...layout.extremes];
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [xs, ys].map((values) => Math.min(...values) - MARGIN);
  const [w, h] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].map(Math.round);
  return { ...layout, left, top, w, h };
}

export function drawGraph(board: ArrowBoard, { colours, shadeOf }: Colouring, route: Route | undefined) {
  const { boxes, width, height } = layOutGraph(board);
  const drawNode = ([cell, at]: [number, Point]) => {
    const fill = colours[shadeOf(cell)];
    const edge = route?.visits(cell) ? { stroke: route.colour, "stroke-width": 2 } : { stroke: MUTED };
    const style = { size: cell < 1000 ? 12 : 10, fill: inkOn(fill), anchor: "middle" } as const;
    return [
      cell === route?.start[0]
        ? circle(at, NODE_RADIUS + 4, "none", { stroke: INK, "stroke-width": 2.5 })
        : "",
      circle(at, NODE_RADIUS, fill, edge),
      label(String(cell), ...at, style),
    ];
  };
  const body = boxes.map(({ basin, places, links, strips, x, y, left, top }) => {
    const cycle = new Set(basin.leaves ? [] : basin.roots.map(({ cell }) => cell));
    const linksWhere = (test: (cell: number) => boolean) => [
      ...new Set([...links].flatMap(([cell, link]) => (test(cell) ? [link] : []))),
    ];
    return shifted(x - left, y - top, [
      strips.length > 0 ? stroke(strips.join(""), RULE, STRIP_WIDTH) : "",
      drawArrows(
        linksWhere((cell) => !cycle.has(cell)),
        MUTED,
        1.2,
      ),
      drawArrows(
        linksWhere((cell) => cycle.has(cell)),
        INK,
        2,
      ),
      route ? drawArrows(linksWhere(route.visits), route.colour, 2.5) : "",
      ...[...places].flatMap(drawNode),
    ]);
  });
  const pictureWidth = Math.max(width, LEAST_WIDTH);
  return {
    width: pictureWidth,
    height,
    body: [shifted((pictureWidth - width) / 2, 0, body)],
    legend: legendOf(boxes),
  };
}

function drawArrows(links: Link[], colour: string, width: number): string {
  if (links.length === 0) return "";
  const heads = element("path", { d: links.map(({ head }) => head).join(""), fill: colour });
  return stroke(links.map(({ line }) => line).join(""), colour, width) + heads;
}

function legendOf(boxes: { basin: Basin; strips: string[] }[]): LegendEntry[] {
  const legend: LegendEntry[] = [];
  if (boxes.some(({ basin }) => basin.leaves)) {
    const markup = drawArrows([outletLink([0, 0])], MUTED, 1.2);
    legend.push({ shape: "drawn", markup, width: 22, label: "the path ends" });
  }
  if (boxes.some(({ strips }) => strips.length > 0)) {
    const markup = stroke("M0 0H28", RULE, STRIP_WIDTH);
    legend.push({
      shape: "drawn",
      markup,
      width: 28,
      label: "each cell on a strip leads where its arrow does",
    });
  }
  return legend;
}
