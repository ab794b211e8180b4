// A basin that is too long for rings, as a band that winds down the page. The cycle, or the longest path to the outlet,
// is its first lane, and every other branch has a lane beside that. Each move goes one column on.
import { elbowLink } from "../drawing/links.ts";
import { type Point, through } from "../drawing/svg.ts";
import { type Basin, type BasinLayout, HEAD, NODE_RADIUS, SPACING, STEP, type Tree } from "./basins.ts";
import { addEnd } from "./ends.ts";

interface Slot {
  cell: number;
  lane: number;
  next: Slot | undefined;
  /** It is a leaf that lies behind `next` in a strip, and shares its move. */
  isInStrip: boolean;
}

const LEAST_COLUMNS = 16;
/** So many leaves of one cell lie in strips. A lane for each would make a bushy tree far taller than wide. */
const FEWEST_IN_STRIPS = 6;
/** Between the arrows that turn from one row into the next. */
const TURN_SPACING = 6;

export function foldedLayout(basin: Basin): BasinLayout {
  const columns = columnsOf(basin);
  const lanes = columns.map((slots) => slots[slots.length - 1].lane + 1);
  const area = lanes.reduce((sum, count) => sum + (count + 1) * SPACING * STEP, 0);
  const perRow = Math.max(Math.ceil(Math.sqrt(1.8 * area) / STEP), LEAST_COLUMNS);
  const layout: BasinLayout = { places: new Map(), links: new Map(), strips: [], extremes: [] };
  const placeOf = ({ cell }: Slot) => layout.places.get(cell) as Point;

  // Rows are counted from the end, and the last one runs to the right. Each mirrors the next, so that turns never cross.
  const rowOf = (column: number) => Math.floor(column / perRow);
  const headingOf = (column: number) => (rowOf(column) % 2 === 0 ? 1 : -1);
  for (let first = 0, bottom = 0; first < columns.length; first += perRow) {
    const height = (Math.max(...lanes.slice(first, first + perRow)) - 1) * SPACING;
    const heading = headingOf(first);
    columns.slice(first, first + perRow).forEach((slots, along) => {
      const x = STEP * (heading > 0 ? perRow - 1 - along : along);
      for (const { cell, lane } of slots)
        layout.places.set(cell, [
          x,
          heading > 0 ? bottom - lane * SPACING : bottom - height + lane * SPACING,
        ]);
    });
    bottom -= height + STEP;
  }

  columns.forEach((slots, column) => {
    const heading = headingOf(column);
    const turns = column % perRow === 0;
    const targets = [...new Set(slots.map(({ next }) => next))];
    // The innermost turn is that of the lane nearest to the fold.
    if (heading < 0) targets.reverse();
    for (const slot of slots) {
      if (!slot.next) continue;
      const [from, to] = [placeOf(slot), placeOf(slot.next)];
      const bend = from[0] + heading * (turns ? 28 + TURN_SPACING * targets.indexOf(slot.next) : 21);
      const tip: Point = [to[0] + (turns ? heading : -heading) * NODE_RADIUS, to[1]];
      const corners: Point[] =
        from[1] === to[1]
          ? []
          : [
              [bend, from[1]],
              [bend, to[1]],
            ];
      if (slot.isInStrip) layout.strips.push(through([from, ...corners, to]));
      const shared = slot.isInStrip ? layout.links.get(slot.next.cell) : undefined;
      layout.links.set(slot.cell, shared ?? elbowLink([from, ...corners, tip], HEAD));
      layout.extremes.push(...corners);
    }
  });
  if (basin.roots.length === 1) addEnd(layout, basin);
  else closeCycle(layout, basin, headingOf(basin.roots.length - 1));
  return layout;
}

/** The cells by their moves to the last root, and then by their lanes. The cycle is cut after that root. */
function columnsOf({ roots }: Basin): Slot[][] {
  const columns: Slot[][] = [];
  const stripLength = Math.ceil(Math.sqrt(0.7 * sizeOf(roots)));
  const place = (path: Tree[], first: number, target: Slot | undefined, isStrip = false) => {
    const crossed = columns.slice(first, first + path.length).map((slots) => slots[slots.length - 1].lane);
    const lane = Math.max(target?.lane ?? -1, ...crossed) + 1;
    const slots: Slot[] = [];
    for (const [at, { cell }] of path.entries()) {
      slots.push({ cell, lane, next: slots[at - 1] ?? target, isInStrip: isStrip && at > 0 });
      columns[first + at] ??= [];
      columns[first + at].push(slots[at]);
    }
    // Branches that join further back lie further in, so none crosses another.
    for (let at = path.length - 1; at >= 0; at--) {
      const branches = path[at].children.filter((child) => child !== path[at + 1]);
      const leaves = branches.filter(({ height }) => height === 0).reverse();
      const hasStrips = leaves.length >= FEWEST_IN_STRIPS;
      for (const child of branches)
        if (child.height > 0 || !hasStrips) place(longestPath(child), first + at + 1, slots[at]);
      while (hasStrips && leaves.length > 0)
        place(leaves.splice(0, stripLength), first + at + 1, slots[at], true);
    }
  };
  place(roots.length === 1 ? longestPath(roots[0]) : [...roots].reverse(), 0, undefined);
  return columns;
}

function sizeOf(trees: Tree[]): number {
  return trees.reduce((sum, { children }) => sum + 1 + sizeOf(children), 0);
}

function longestPath(tree: Tree): Tree[] {
  const path: Tree[] = [];
  for (let at: Tree | undefined = tree; at; at = at.children[0]) path.push(at);
  return path;
}

/** The move back to the cycle's first cell goes round the right of the band. `heading` is that of this cell's row. */
function closeCycle({ places, links, extremes }: BasinLayout, { roots }: Basin, heading: number): void {
  const last = roots[roots.length - 1].cell;
  const [from, to] = [last, roots[0].cell].map((cell) => places.get(cell) as Point);
  const right = Math.max(from[0] + NODE_RADIUS, ...extremes.map(([x]) => x)) + 14;
  const beside = to[1] + heading * 29;
  const corners: Point[] = [
    [right, from[1]],
    [right, beside],
    [to[0], beside],
  ];
  links.set(last, elbowLink([from, ...corners, [to[0], to[1] + heading * NODE_RADIUS]], HEAD));
  extremes.push(...corners);
}
