// The borders between the regions of a plane of labels. The plane passes by once, block by block, and only
// the sides of cells that part two labels are kept, so memory follows the borders and not the board.
import type { Plane } from "./folds.ts";
import { DEFAULT_MEMORY, MemoryError } from "./loops.ts";
import { BAND_ROWS, type Block, type Window } from "./window.ts";

/** A region's border, as sorted numbers: 4 times the index of a cell within it, plus the side that faces out. */
export type Border = Float64Array;
/** The sides of a cell, clockwise. */
const [LEFT, TOP, RIGHT, BOTTOM] = [0, 1, 2, 3];

export { LEFT, RIGHT };

/** The label of the cells that are in no region. */
const NONE = -1;
const CHUNK = 2 ** 14;
/** A side as it is kept here, and in the borders of the two regions that it parts. */
const [KEPT_BYTES, BORDER_BYTES] = [16, 8];

export class Borders {
  private readonly width: number;
  private readonly height: number;
  private readonly memory: number;
  /** The sides that were found, each with the label inside it and the one outside. */
  private readonly chunks: { sides: Float64Array; labels: Int32Array }[] = [];
  private count = 0;

  constructor({ width, height }: { width: number; height: number }, memory = DEFAULT_MEMORY) {
    this.width = width;
    this.height = height;
    this.memory = memory;
  }

  /** Takes a whole plane, whose labels count from 0. */
  readonly read = async (blocks: AsyncIterable<Block<Plane>>): Promise<void> => {
    const { width, height } = this;
    const above = new Int32Array(width).fill(NONE);
    const before = new Int32Array(BAND_ROWS);
    for await (const { window, values } of blocks) {
      const { left, top, columns, rows } = window;
      for (let row = 0; row < rows; row++) {
        const first = (top + row) * width;
        const line = values.subarray(row * columns, (row + 1) * columns);
        before[row] = this.readRow(line, first, left, left === 0 ? NONE : before[row], above);
        if (left + columns === width) this.keep(4 * (first + width - 1) + RIGHT, before[row], NONE);
      }
    }
    for (let x = 0; x < width; x++) this.keep(4 * ((height - 1) * width + x) + BOTTOM, above[x], NONE);
  };

  /** Returns the row's last label. */
  private readRow(line: Plane, first: number, left: number, before: number, above: Int32Array): number {
    let last = before;
    for (let at = 0, x = left; at < line.length; at++, x++) {
      const label = line[at];
      if (label !== last) this.keep(4 * (first + x) + LEFT, label, last);
      if (label !== above[x]) this.keep(4 * (first + x) + TOP, label, above[x]);
      above[x] = last = label;
    }
    return last;
  }

  private keep(side: number, inside: number, outside: number): void {
    if (inside === outside) return;
    const at = this.count++ % CHUNK;
    if (at === 0) {
      // What is still to come is not known, so the advice is in proportion to the rows so far.
      const bytes = (this.count - 1) * (KEPT_BYTES + 2 * BORDER_BYTES);
      if (bytes > this.memory) throw tooLong((bytes * 4 * this.width * this.height) / (side + 1));
      this.chunks.push({ sides: new Float64Array(CHUNK), labels: new Int32Array(2 * CHUNK) });
    }
    const { sides, labels } = this.chunks[this.chunks.length - 1];
    sides[at] = side;
    labels[2 * at] = inside;
    labels[2 * at + 1] = outside;
  }

  /**
   * The border of each label's region together with all those that lead to it. `next` has the label that each
   * leads to, or null. Labels that lead round in a circle all get the same border.
   */
  nested(next: readonly (number | null)[]): Border[] {
    const { heads, parents, depths } = treeOf(next);
    const opposite = [RIGHT - LEFT - 4, BOTTOM - TOP - 4 * this.width];
    // A side belongs to the regions on the way from each of its labels to the first one that has both.
    const eachSide = (visit: (region: number, side: number) => void) => {
      for (let found = 0; found < this.count; found++) {
        const { sides, labels } = this.chunks[Math.floor(found / CHUNK)];
        const at = found % CHUNK;
        let inside = labels[2 * at] === NONE ? NONE : heads[labels[2 * at]];
        let outside = labels[2 * at + 1] === NONE ? NONE : heads[labels[2 * at + 1]];
        while (inside !== outside) {
          if (outside === NONE || (inside !== NONE && depths[inside] >= depths[outside])) {
            visit(inside, sides[at]);
            inside = parents[inside];
          } else {
            visit(outside, sides[at] + opposite[sides[at] & 3]);
            outside = parents[outside];
          }
        }
      }
    };
    const lengths = new Float64Array(next.length);
    eachSide((region) => lengths[region]++);
    const bytes = this.count * KEPT_BYTES + lengths.reduce((sum, length) => sum + length, 0) * BORDER_BYTES;
    if (bytes > Math.max(this.memory, CHUNK * KEPT_BYTES)) throw tooLong(bytes);
    const borders = Array.from(lengths, (length) => new Float64Array(length));
    eachSide((region, side) => {
      borders[region][--lengths[region]] = side;
    });
    for (const border of borders) border.sort();
    return Array.from(heads, (head) => borders[head]);
  }
}

const tooLong = (bytes: number) =>
  new MemoryError("the outlines are too long to be kept", Math.ceil(bytes), "ask for fewer catchments");

/** The labels as a forest, in which one label of each circle is the head of the others. */
function treeOf(next: readonly (number | null)[]) {
  const heads = Int32Array.from(next, (_, label) => label);
  const parents = Int32Array.from(next, (label) => label ?? NONE);
  const [UNSEEN, ON_TRAIL] = [0, -1];
  const depths = new Int32Array(next.length);
  for (let start = 0; start < next.length; start++) {
    const trail: number[] = [];
    let label = start;
    for (; label !== NONE && depths[label] === UNSEEN; label = parents[label]) {
      depths[label] = ON_TRAIL;
      trail.push(label);
    }
    if (label !== NONE && depths[label] === ON_TRAIL) {
      for (const member of trail.splice(trail.indexOf(label))) {
        heads[member] = label;
        parents[member] = NONE;
        depths[member] = 1;
      }
    }
    for (const member of trail.reverse()) {
      if (parents[member] !== NONE) parents[member] = heads[parents[member]];
      depths[member] = parents[member] === NONE ? 1 : depths[parents[member]] + 1;
    }
  }
  return { heads, parents, depths };
}

/** The place of the first side of a border that is not less than `side`. */
export function placeIn(border: Border, side: number): number {
  let [low, high] = [0, border.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (border[middle] < side) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The smallest window that holds a region that is not empty. */
export function windowAround(border: Border, width: number): Window {
  let [left, right] = [width, 0];
  for (let at = 0; at < border.length; at++) {
    const cell = Math.floor(border[at] / 4);
    const x = cell - Math.floor(cell / width) * width;
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  const [top, bottom] = [0, border.length - 1].map((at) => Math.floor(border[at] / 4 / width));
  return { left, top, columns: right - left + 1, rows: bottom - top + 1 };
}
