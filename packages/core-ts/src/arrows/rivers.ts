// A landscape in which every cell has a lower neighbour, and whose steepest descent is a river network.
//
// It begins as a coarse valley, and doubles in detail level by level. Each cell becomes four. One of them
// keeps its height, a falling channel joins that one to the next downstream, and the others are raised into
// banks. So no level has a pit. Chance comes from a hash of the place, so a window is made without the rest
// of the board. Only arithmetic that IEEE 754 fixes is used: a seed gives the same board on every machine.
import { NORTH, NORTHEAST, STEP_X, STEP_Y, WEST } from "../compass.ts";
import { RandomStream } from "../random.ts";
import { packMove } from "./board.ts";
import { type Block, cut, indexIn, type Window } from "./window.ts";

type Heights = Block<Float64Array>;

const TILE = 256;
/** The first valley is about this many cells long. */
const COARSE_CELLS = 6;
/** Every level flattens the channels, and doubles must still tell their heights apart. */
const MOST_LEVELS = 14;
const FIRST_BANK = 1.2;
/** Above a half, so that small streams are steeper than rivers and join them from the side. */
const BANK_RATIO = 0.62;

export class Rivers {
  private readonly width: number;
  private readonly height: number;
  /** The cells of the board along one cell of the first valley. */
  private scale = 1;
  /** For the first valley, and then for each level. */
  private readonly salts: number[];
  private readonly mouth: [x: number, y: number];
  /** Each level reads one of these and writes the other. */
  private readonly buffers = [0, 1].map(() => new Float64Array((TILE + 16) ** 2));

  constructor(width: number, height: number, seed: number) {
    const random = new RandomStream(seed);
    this.width = width;
    this.height = height;
    this.salts = [random.nextWord() | 0];
    while (this.scale * COARSE_CELLS < Math.max(width, height) && this.salts.length <= MOST_LEVELS) {
      this.scale *= 2;
      this.salts.push(random.nextWord() | 0);
    }
    // The only pit lies just off the board, beyond one of its shorter sides.
    const [columns, rows] = [width, height].map((side) => Math.ceil(side / this.scale));
    const beyond = (cells: number) => (random.below(2) === 0 ? -1 : cells);
    const within = (cells: number) => Math.floor((cells * (30 + random.below(40))) / 100);
    this.mouth = width > height ? [beyond(columns), within(rows)] : [within(columns), beyond(rows)];
  }

  /** Fills `into` with the moves of a window. */
  read(window: Window, into: Int8Array): void {
    const tiles = cut(window, TILE, TILE);
    for (let index = 0; index < tiles.count; index++) {
      const tile = tiles.at(index);
      this.descend(this.heightsOf(grown(tile, 1)), tile, { window, values: into });
    }
  }

  private heightsOf(window: Window): Heights {
    // A cell's height depends on the channels of its neighbours, and those on the neighbours' neighbours.
    const needed = [window];
    while (needed.length < this.salts.length) needed.unshift(grown(halved(needed[0]), 2));
    let heights = this.valley(needed[0]);
    for (let level = 1, bank = FIRST_BANK; level < needed.length; level++, bank *= BANK_RATIO) {
      const known = needed[level - 1];
      const window = {
        left: 2 * known.left,
        top: 2 * known.top,
        columns: 2 * known.columns,
        rows: 2 * known.rows,
      };
      const values = this.buffers[level % 2];
      raiseBanks(heights, known, this.salts[level], bank, values);
      cutChannels(heights, known, this.salts[level], values);
      heights = { window, values };
    }
    return heights;
  }

  /** A cone around the mouth. Its noise is less than the fall to the next cell. */
  private valley(window: Window): Heights {
    const [values] = this.buffers;
    for (let y = window.top, at = 0; y < window.top + window.rows; y++) {
      for (let x = window.left; x < window.left + window.columns; x++) {
        const [across, down] = [x - this.mouth[0], y - this.mouth[1]];
        values[at++] = Math.sqrt(across * across + down * down) + (hash(x, y, this.salts[0]) & 255) / 320;
      }
    }
    return { window, values };
  }

  private descend(heights: Heights, tile: Window, moves: Block<Int8Array>): void {
    const { width, height } = this;
    const { left, top, columns, rows } = tile;
    const offsets = offsetsIn(heights.window);
    for (let y = top; y < top + rows; y++) {
      const [from, to] = [indexIn(heights.window, left, y), indexIn(moves.window, left, y)];
      const isEdge = y === 0 || y === height - 1;
      for (let column = 0; column < columns; column++) {
        const x = left + column;
        const direction =
          isEdge || x === 0 || x === width - 1
            ? this.descendOnEdge(heights, x, y, offsets)
            : steepest(heights.values, from + column, offsets);
        moves.values[to + column] = packMove(direction, 1);
      }
    }
  }

  /** Water stays on the board while it can, so that a single row has rivers too. */
  private descendOnEdge({ window, values }: Heights, x: number, y: number, offsets: Int32Array): number {
    const at = indexIn(window, x, y);
    let [way, most] = [steepest(values, at, offsets), 0];
    for (let direction = 0; direction < STEP_X.length; direction++) {
      const [toX, toY] = [x + STEP_X[direction], y + STEP_Y[direction]];
      if (toX < 0 || toX >= this.width || toY < 0 || toY >= this.height) continue;
      const fall = (values[at] - values[at + offsets[direction]]) * (direction <= WEST ? 1 : Math.SQRT1_2);
      if (fall > most) [way, most] = [direction, fall];
    }
    return way;
  }
}

/** Makes four cells of each in `known`. The hash's lowest two bits pick the one that keeps the height. */
function raiseBanks(coarse: Heights, known: Window, salt: number, bank: number, values: Float64Array): void {
  const { left, top, columns, rows } = known;
  const [heights, stride, fineStride] = [coarse.values, coarse.window.columns, 2 * columns];
  for (let row = 1; row < rows - 1; row++) {
    const first = indexIn(coarse.window, left, top + row);
    for (let column = 1; column < columns - 1; column++) {
      const at = first + column;
      const own = heights[at];
      const chance = hash(left + column, top + row, salt);
      const corner = 2 * (row * fineStride + column);
      for (let part = 0; part < 4; part++) {
        // A bank leans toward its two nearest neighbours where they are higher.
        const above = heights[at + 2 * (part & 1) - 1] + heights[at + ((part & 2) - 1) * stride] - 2 * own;
        const rise = (bank * (24 + ((chance >> (2 + 7 * part)) & 127))) / 128;
        values[corner + (part & 1) + (part >> 1) * fineStride] = own + (above + Math.abs(above)) / 8 + rise;
      }
      values[corner + (chance & 1) + ((chance >> 1) & 1) * fineStride] = own;
    }
  }
}

/** Joins each kept height to the next downstream, by a line of cells that falls evenly. */
function cutChannels(coarse: Heights, known: Window, salt: number, values: Float64Array): void {
  const { left, top, columns, rows } = known;
  const [heights, offsets, fineStride] = [coarse.values, offsetsIn(coarse.window), 2 * columns];
  for (let row = 1; row < rows - 1; row++) {
    const first = indexIn(coarse.window, left, top + row);
    for (let column = 1; column < columns - 1; column++) {
      const at = first + column;
      const way = steepest(heights, at, offsets);
      const dx = STEP_X[way];
      const dy = STEP_Y[way];
      const from = hash(left + column, top + row, salt);
      const to = hash(left + column + dx, top + row + dy, salt);
      let across = 2 * dx + (to & 1) - (from & 1);
      let down = 2 * dy + ((to >> 1) & 1) - ((from >> 1) & 1);
      let cell = (2 * row + ((from >> 1) & 1)) * fineStride + 2 * column + (from & 1);
      const length = Math.max(Math.abs(across), Math.abs(down));
      const fall = (heights[at] - heights[at + offsets[way]]) / length;
      for (let step = 1; step < length && fall > 0; step++) {
        cell += Math.sign(across) + Math.sign(down) * fineStride;
        across -= Math.sign(across);
        down -= Math.sign(down);
        values[cell] = Math.min(values[cell], heights[at] - step * fall);
      }
    }
  }
}

/** The direction of the steepest fall. It has no branches, since random heights would make them unpredictable. */
function steepest(heights: Float64Array, at: number, offsets: Int32Array): number {
  const straight = lowestOfFour(heights, at, offsets, NORTH);
  const diagonal = lowestOfFour(heights, at, offsets, NORTHEAST);
  const fall = (heights[at] - heights[at + offsets[diagonal]]) * Math.SQRT1_2;
  return straight + (diagonal - straight) * +(fall > heights[at] - heights[at + offsets[straight]]);
}

function lowestOfFour(heights: Float64Array, at: number, offsets: Int32Array, first: number): number {
  const a = first + +(heights[at + offsets[first + 1]] < heights[at + offsets[first]]);
  const b = first + 2 + +(heights[at + offsets[first + 3]] < heights[at + offsets[first + 2]]);
  return a + (b - a) * +(heights[at + offsets[b]] < heights[at + offsets[a]]);
}

/** How far each neighbour is among a window's values. */
function offsetsIn({ columns }: Window): Int32Array {
  return Int32Array.from(STEP_X, (across, direction) => across + STEP_Y[direction] * columns);
}

function hash(x: number, y: number, salt: number): number {
  let word = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ salt;
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return word ^ (word >>> 16);
}

function grown({ left, top, columns, rows }: Window, by: number): Window {
  return { left: left - by, top: top - by, columns: columns + 2 * by, rows: rows + 2 * by };
}

function halved({ left, top, columns, rows }: Window): Window {
  const [x, y] = [Math.floor(left / 2), Math.floor(top / 2)];
  return {
    left: x,
    top: y,
    columns: Math.ceil((left + columns) / 2) - x,
    rows: Math.ceil((top + rows) / 2) - y,
  };
}
