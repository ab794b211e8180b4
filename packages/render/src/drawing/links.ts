import { PAPER } from "./palette.ts";
import { coordinates, element, type Point, stroke, through } from "./svg.ts";

/** A line and the triangle at its end, as path data. */
export interface Link {
  line: string;
  head: string;
}

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (distanceBetween(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function arrowHead(from: Point, tip: Point, size: number): string {
  const [x, y] = towards(tip, from, size);
  const [acrossX, acrossY] = [(tip[1] - y) * 0.45, (x - tip[0]) * 0.45];
  return `${through([tip, [x + acrossX, y + acrossY], [x - acrossX, y - acrossY]])}Z`;
}

/** Bows to the left, so that the ways there and back never coincide. It stops `gap` short of both ends. */
export function curvedLink(from: Point, to: Point, shape: { bow: number; gap: number; head: number }): Link {
  const share = shape.bow / (distanceBetween(from, to) || 1);
  const control: Point = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * share,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * share,
  ];
  const tip = towards(to, control, shape.gap);
  const [start, end] = [towards(from, control, shape.gap), towards(tip, control, shape.head * 0.8)];
  return {
    line: `M${coordinates(start)}Q${coordinates(control)} ${coordinates(end)}`,
    head: arrowHead(control, tip, shape.head),
  };
}

/** Runs through the points with rounded corners. */
export function elbowLink(points: Point[], head: number): Link {
  let line = `M${coordinates(points[0])}`;
  for (let at = 1; at < points.length - 1; at++) {
    const [before, after] = [points[at - 1], points[at + 1]].map((other) =>
      coordinates(towards(points[at], other, Math.min(7, distanceBetween(points[at], other) / 2))),
    );
    line += `L${before}Q${coordinates(points[at])} ${after}`;
  }
  const [corner, tip] = points.slice(-2);
  return {
    line: `${line}L${coordinates(towards(tip, corner, head * 0.8))}`,
    head: arrowHead(corner, tip, head),
  };
}

/** Links with a white edge, which keeps them apart from what they cross. */
export function drawLinks(links: Link[], colour: string, width: number): string {
  if (links.length === 0) return "";
  const lines = links.map(({ line }) => line).join("");
  const heads = links.map(({ head }) => head).join("");
  return (
    stroke(lines + heads, PAPER, width + 2, { opacity: 0.85 }) +
    stroke(lines, colour, width) +
    element("path", { d: heads, fill: colour })
  );
}
