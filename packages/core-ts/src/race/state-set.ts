import type { Hand } from "./rules.ts";

const FIRST_CAPACITY = 1024;
const LARGEST_WORD = 0xffffffff;

/** Distinct (field, hand) states, numbered in order of arrival. Only the given skills tell hands apart. */
export class StateSet {
  size = 0;
  private readonly skills: readonly number[];
  private readonly stride: number;
  /** One row a state: the field, then a count for each of `skills`. */
  private rows: Uint32Array | Float64Array;
  /** An open-addressing table of state numbers plus one, at most half full. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(skills: readonly number[]) {
    this.skills = skills;
    this.stride = skills.length + 1;
    this.rows = new Uint32Array(FIRST_CAPACITY * this.stride);
  }

  /** Returns the state's number. A state is new if that number equals the `size` before the call. */
  add(field: number, hand: Hand): number {
    const { skills, stride, size } = this;
    if (2 * size === this.slots.length) this.grow();
    const row = size * stride;
    this.rows[row] = field;
    for (let at = 0; at < skills.length; at++) {
      const count = hand[skills[at]];
      if (count > LARGEST_WORD && this.rows instanceof Uint32Array) this.rows = Float64Array.from(this.rows);
      this.rows[row + 1 + at] = count;
    }
    const slot = this.findSlot(row);
    if (this.slots[slot] === 0) this.slots[slot] = ++this.size;
    return this.slots[slot] - 1;
  }

  /** Writes a state's cards into `hand`, and returns its field. */
  read(state: number, hand: Hand): number {
    const { skills, rows } = this;
    const row = state * this.stride;
    for (let at = 0; at < skills.length; at++) hand[skills[at]] = rows[row + 1 + at];
    return rows[row] | 0;
  }

  /** The slot of the state that equals `row`, or the empty slot where it belongs. */
  private findSlot(row: number): number {
    const { rows, slots, stride } = this;
    let hash = 0;
    for (let at = 0; at < stride; at++) {
      hash = Math.imul(hash ^ rows[row + at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * stride;
      let same = 0;
      while (same < stride && rows[other + same] === rows[row + same]) same++;
      if (same === stride) return slot;
    }
  }

  private grow(): void {
    const { rows } = this;
    this.rows =
      rows instanceof Uint32Array ? new Uint32Array(2 * rows.length) : new Float64Array(2 * rows.length);
    this.rows.set(rows);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let state = 0; state < this.size; state++)
      this.slots[this.findSlot(state * this.stride)] = state + 1;
  }
}
