// A basin with its cycle on a circle, and its trees on rings around that: one ring for each move to go.
import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import { arrowHead, elbowLink, type Link, towards } from "../drawing/links.ts";
import { coordinates, type Point, round } from "../drawing/svg.ts";
import { type Basin, type BasinLayout, HEAD, NODE_RADIUS, SPACING, STEP, type Tree } from "./basins.ts";
import { addEnd } from "./ends.ts";

/** Its `x` is an angle, and its `y` a radius. */
type Node = HierarchyPointNode<Tree>;

const TURN = 2 * Math.PI;
/** The angle that stays free for a loop, or for an outlet's arrow. */
const END_ANGLE = 2.1;
/** An arrow that climbs less than this to the next ring would graze other nodes. */
const LEAST_SLOPE = 0.5;
const GROWTH = 1.06;

const pointAt = (angle: number, radius: number): Point => [
  radius * Math.cos(angle),
  radius * Math.sin(angle),
];

export function radialLayout(basin: Basin): BasinLayout {
  const isRing = basin.roots.length > 1;
  const centre = spreadOut(basin, isRing);
  const nodes = centre.descendants().slice(isRing ? 1 : 0);
  const layout: BasinLayout = {
    places: new Map(nodes.map(({ data, x, y }) => [data.cell, pointAt(x, y)])),
    links: new Map(),
    strips: [],
    extremes: [],
  };
  for (const { source, target } of centre.links()) {
    if (isRing && source === centre) continue;
    const [from, to] = [pointAt(target.x, target.y), pointAt(source.x, source.y)];
    layout.links.set(target.data.cell, elbowLink([from, towards(to, from, NODE_RADIUS)], HEAD));
  }
  if (!isRing) addEnd(layout, basin);
  else
    centre.children?.forEach(({ data, x, y }, at, ring) => {
      layout.links.set(data.cell, arc(x, ring[at + 1]?.x ?? ring[0].x + TURN, y));
      layout.extremes.push([-y, -y], [y, y]);
    });
  return layout;
}

/** Lays out a tidy tree, and widens the rings until it fits around its centre. A cycle's centre is no cell. */
function spreadOut({ roots }: Basin, isRing: boolean): Node {
  const top = hierarchy(isRing ? { cell: -1, children: roots, height: 0 } : roots[0]);
  const gaps = new Array<number>(top.height + 1).fill(STEP).fill(0, 0, 1);
  if (isRing) gaps[1] = Math.max((roots.length * STEP) / TURN, 26);
  for (;;) {
    let sum = 0;
    const radii = gaps.map((gap) => (sum += gap));
    const apart = ({ depth }: Node) =>
      isRing && depth === 1 ? STEP / radii[1] : 2 * Math.asin(SPACING / 2 / radii[depth]);
    const centre = tree<Tree>().nodeSize([1, 1]).separation(apart)(top);
    const nodes = centre.descendants().slice(1);
    for (const node of nodes) node.y = radii[node.depth];
    if (nodes.length === 0) return centre;

    const tooFlat = new Set(nodes.filter(grazes).map(({ depth }) => depth));
    const angles = nodes.map(({ x }) => x);
    const slack = TURN - (Math.max(...angles) - Math.min(...angles)) - (isRing ? apart(nodes[0]) : END_ANGLE);
    if (slack < -1e-9) gaps[1] += Math.max(radii[1] * (GROWTH - 1), 6);
    else if (tooFlat.size === 0) return fanOut(centre, slack, isRing);
    for (const depth of tooFlat) gaps[depth] *= GROWTH;
  }
}

function grazes({ x, y, depth, parent }: Node): boolean {
  if (depth === 1 || !parent) return false;
  const [outward, sideways] = pointAt(Math.min(Math.abs(x - parent.x), Math.PI), y);
  return outward - parent.y < LEAST_SLOPE * sideways;
}

/** Shares the angle that is left among the centre's trees, and turns them to flow from the left. */
function fanOut(centre: Node, slack: number, isRing: boolean): Node {
  const trees = centre.children ?? [];
  const share = isRing ? slack / trees.length : Math.min(slack / trees.length, 0.4);
  trees.forEach((branch, at) => {
    for (const node of branch) node.x += at * share;
  });
  const nodes = centre.descendants().slice(1);
  const angles = nodes.map(({ x }) => x);
  const leftmost = isRing ? angles[angles.length - 1] : (Math.min(...angles) + Math.max(...angles)) / 2;
  for (const node of nodes) node.x += Math.PI - leftmost;
  return centre;
}

/** Clockwise, from one node's edge to another's. */
function arc(from: number, to: number, radius: number): Link {
  const inset = 2 * Math.asin(NODE_RADIUS / 2 / radius);
  const [start, tip] = [from + inset, to - inset];
  const end = tip - (0.8 * HEAD) / radius;
  const shape = `${round(radius)} ${round(radius)} 0 ${Number(end - start > Math.PI)} 1`;
  return {
    line: `M${coordinates(pointAt(start, radius))}A${shape} ${coordinates(pointAt(end, radius))}`,
    head: arrowHead(pointAt(end, radius), pointAt(tip, radius), HEAD),
  };
}
