// A graph of rims: those of one block's tiles, or those of the board's blocks. A node that is an exit links to the node
// that it lands on, and any other to the exit at which its path leaves its tile or block.
import type { Fold, FoldOutput } from "@korak/core-ts";
import { FIRST_NODE, HEIGHTS, MAXIMA, NOTHING, SUMS } from "../../assembly/rims/layout.ts";
import { type Address, after, type Layout, NOWHERE } from "../memory.ts";

const ARRAYS = {
  /** The next node, or how the path ends; see layout.ts. */
  links: Int32Array,
  /** While the graph is joined, the links to this node that have yet to pass their totals on. */
  waiting: Int32Array,
  /** What is gathered downstream: at an exit all of it, and elsewhere what lands on the node. */
  totals: Float64Array,
  /** The cost of the way to the linked node. For an upstream fold, that to the path's end includes the end's value. */
  costs: Float64Array,
  /** The moves on that way. */
  lengths: Int32Array,
  /** The lowest place on that way, within the node's block. */
  names: Int32Array,
  /** At an exit, the cells of its tile or block that lead to it. */
  sizes: Int32Array,
};
export type Field = keyof typeof ARRAYS;
const FIELDS = Object.keys(ARRAYS) as Field[];

/** Where a graph's arrays are. Those that are not needed are `NOWHERE`. */
export interface GraphPlace extends Record<Field, Address> {
  nodes: number;
}

export type Graph = ReturnType<typeof viewsOf>;

export function givesValues({ delivery, largest }: FoldOutput): boolean {
  return delivery !== "none" || largest !== undefined;
}

/** The arrays that a fold needs, or without one the statistics. */
export function fieldsFor(fold: Fold | undefined, output: FoldOutput): Field[] {
  const isUpstream = fold?.direction === "upstream";
  const isMeasured = !fold || output.basins !== undefined;
  const isNeeded = {
    links: true,
    waiting: true,
    totals: isMeasured || !isUpstream,
    costs: (isUpstream && givesValues(output)) || Boolean(fold?.cost),
    lengths: isMeasured,
    names: isMeasured || (isUpstream && [fold.outlet, fold.cycle].includes("index")),
    sizes: !fold,
  };
  return FIELDS.filter((field) => isNeeded[field]);
}

/** What the totals are. Beside an upstream fold, they are upstream counts for the ranking of basins. */
export function gathersOf(fold: Fold | undefined, { totals }: GraphPlace): number {
  if (!fold) return HEIGHTS;
  if (totals === NOWHERE) return NOTHING;
  return fold.direction === "downstream" && fold.combine === "max" ? MAXIMA : SUMS;
}

export function bytesPerNode(fields: Field[]): number {
  return fields.reduce((sum, field) => sum + ARRAYS[field].BYTES_PER_ELEMENT, 0);
}

/** The first of so many graphs with so many slots each. */
export function reserveGraphs(layout: Layout, fields: Field[], slots: number, count = 1): GraphPlace {
  const nodes = FIRST_NODE + slots;
  return placeWith(nodes, (field, bytes) =>
    fields.includes(field) ? layout.reserve(count * bytes) : NOWHERE,
  );
}

export function nthGraph(first: GraphPlace, index: number): GraphPlace {
  return placeWith(first.nodes, (field, bytes) => first[field] && after(first[field], index * bytes));
}

function placeWith(nodes: number, addressOf: (field: Field, bytes: number) => Address): GraphPlace {
  const entries = FIELDS.map((field) => [field, addressOf(field, nodes * ARRAYS[field].BYTES_PER_ELEMENT)]);
  return { nodes, ...Object.fromEntries(entries) };
}

/** An array that is not needed is empty, so that writing to it does nothing. */
export function viewsOf(buffer: ArrayBufferLike, place: GraphPlace) {
  const words = (field: Field) => new Int32Array(buffer, place[field], place[field] && place.nodes);
  const doubles = (field: Field) => new Float64Array(buffer, place[field], place[field] && place.nodes);
  return {
    links: words("links"),
    waiting: words("waiting"),
    totals: doubles("totals"),
    costs: doubles("costs"),
    lengths: words("lengths"),
    names: words("names"),
    sizes: words("sizes"),
  };
}

export function copyGraph(buffer: ArrayBufferLike, from: GraphPlace, to: GraphPlace): void {
  const [source, target] = [viewsOf(buffer, from), viewsOf(buffer, to)];
  for (const field of FIELDS) target[field].set(source[field]);
}
