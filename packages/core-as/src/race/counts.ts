export type CountBytes = 1 | 2 | 8;
export const LARGEST_COUNT = { 1: 2 ** 7 - 1, 2: 2 ** 15 - 1, 8: Number.MAX_SAFE_INTEGER };

/** The card counts in a kernel's memory, by their address. */
export interface Counts {
  get(address: number): number;
  set(address: number, count: number): void;
}

export function countsIn(buffer: ArrayBufferLike, bytes: CountBytes): Counts {
  return bytes === 8 ? new WideCounts(buffer) : new NarrowCounts(buffer, bytes);
}

class NarrowCounts implements Counts {
  private readonly view: Int8Array | Int16Array;
  private readonly shift: number;

  constructor(buffer: ArrayBufferLike, bytes: 1 | 2) {
    this.view = bytes === 1 ? new Int8Array(buffer) : new Int16Array(buffer);
    this.shift = bytes - 1;
  }

  get(address: number): number {
    return this.view[address >>> this.shift];
  }

  set(address: number, count: number): void {
    this.view[address >>> this.shift] = count;
  }
}

class WideCounts implements Counts {
  private readonly view: BigInt64Array;

  constructor(buffer: ArrayBufferLike) {
    this.view = new BigInt64Array(buffer);
  }

  get(address: number): number {
    return Number(this.view[address >>> 3]);
  }

  set(address: number, count: number): void {
    this.view[address >>> 3] = BigInt(count);
  }
}
