import { copyInto } from "./sparse-rows.ts";

const FIRST_CAPACITY = 1024;
const LARGEST_WORD = 0xffffffff;

/** Distinct states, numbered in order of arrival. A state is a place, and the `stored` words of an array. */
export class StateSet {
  size = 0;
  private readonly stored: Int32Array;
  private readonly stride: number;
  /** One row a state: the place, then the stored words. */
  private rows: Uint32Array | Float64Array;
  /**
   * An open-addressing table, at most half full. A slot has a state's number plus one and, above that, the upper
   * bits of its hash. Those tell most states apart without reading their row, which would miss the cache.
   */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(stored: readonly number[]) {
    this.stored = Int32Array.from(stored);
    this.stride = stored.length + 1;
    this.rows = new Uint32Array(FIRST_CAPACITY * this.stride);
  }

  /** Returns the state's number. A state is new if that number equals the `size` before the call. */
  add(place: number, values: Float64Array): number {
    const { stored, stride, size } = this;
    if (2 * size === this.slots.length) this.grow();
    const row = size * stride;
    let { rows } = this;
    rows[row] = place;
    for (let at = 0; at < stored.length; at++) {
      const word = values[stored[at]];
      if (word > LARGEST_WORD && rows instanceof Uint32Array) rows = this.rows = Float64Array.from(rows);
      rows[row + 1 + at] = word;
    }
    const state = this.findOrInsert(size);
    if (state === size) this.size++;
    return state;
  }

  /** Writes a state's stored words into `values`, and returns its place. */
  read(state: number, values: Float64Array): number {
    const { stored, rows } = this;
    const row = state * this.stride;
    for (let at = 0; at < stored.length; at++) values[stored[at]] = rows[row + 1 + at];
    return rows[row] | 0;
  }

  /** The state in the table whose row equals that of `state`. If there is none, `state` is put in. */
  private findOrInsert(state: number): number {
    const { rows, slots, stride } = this;
    const row = state * stride;
    let hash = 0;
    for (let at = 0; at < stride; at++) {
      hash = Math.imul(hash ^ rows[row + at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if ((slots[slot] ^ hash) & ~mask) continue;
      const other = (slots[slot] & mask) - 1;
      let same = 0;
      while (same < stride && rows[other * stride + same] === rows[row + same]) same++;
      if (same === stride) return other;
    }
    slots[slot] = (hash & ~mask) | (state + 1);
    return state;
  }

  private grow(): void {
    const { rows } = this;
    const Rows = rows instanceof Uint32Array ? Uint32Array : Float64Array;
    this.rows = copyInto(new Rows(2 * rows.length), rows);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let state = 0; state < this.size; state++) this.findOrInsert(state);
  }
}
