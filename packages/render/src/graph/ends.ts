// The moves that lead to no other cell. Both are drawn to the right of their node.
import { arrowHead, elbowLink, type Link } from "../drawing/links.ts";
import { coordinates, type Point } from "../drawing/svg.ts";
import { type Basin, type BasinLayout, HEAD, NODE_RADIUS } from "./basins.ts";

/** Adds the loop of a cell that stays, or the arrow of an outlet. */
export function addEnd({ places, links, extremes }: BasinLayout, { roots: [{ cell }], leaves }: Basin): void {
  const [x, y] = places.get(cell) as Point;
  const at = (right: number, down: number): Point => [x + NODE_RADIUS + right, y + down];
  extremes.push(at(22, 0));
  const curve = [at(26, -22), at(26, 19), at(3, 9)].map(coordinates).join(" ");
  const loop = {
    line: `M${coordinates(at(-2, -7))}C${curve}`,
    head: arrowHead(at(3, 9), at(-1.5, 7), HEAD),
  };
  links.set(cell, leaves ? outletLink(at(0, 0)) : loop);
}

/** An arrow that ends at a bar. */
export function outletLink([x, y]: Point): Link {
  const { line, head } = elbowLink(
    [
      [x, y],
      [x + 20, y],
    ],
    HEAD,
  );
  return { line: `${line}M${coordinates([x + 21, y - 8])}v16`, head };
}
