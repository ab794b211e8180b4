import { formatCount, LimitError } from "@korak/core-ts";

const PAGE_BYTES = 2 ** 16;
const MOST_PAGES = 2 ** 16;
const CACHE_LINE = 64;

declare const address: unique symbol;
/** A place in a kernel's memory. No plain number passes for one. */
export type Address = number & { readonly [address]: true };
/** Never handed out, so that kernels can take it for "none". */
export const NOWHERE = 0 as Address;

export function after(start: Address, bytes: number): Address {
  return (start + bytes) as Address;
}

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** Hands out addresses. Pages cost nothing until they are touched, so a region may be sized for the worst case. */
export class Layout {
  end = after(NOWHERE, CACHE_LINE);

  reserve(bytes: number): Address {
    const start = this.end;
    this.end = after(start, roundUp(bytes, CACHE_LINE));
    return start;
  }

  /** One region for each thread. */
  reserveEach(threads: number, bytes: number): Address[] {
    return Array.from({ length: threads }, () => this.reserve(bytes));
  }
}

/** Every job has a memory of its own, since one never shrinks and large results are views of it. */
export function createMemory(bytes: number, shared: boolean, touched = bytes): WebAssembly.Memory {
  const initial = Math.ceil(bytes / PAGE_BYTES);
  const memory = orLimitError(bytes, () => new WebAssembly.Memory({ initial, maximum: MOST_PAGES, shared }));
  if (shared) addBallast(memory, touched);
  return memory;
}

export function growTo(memory: WebAssembly.Memory, bytes: number): void {
  const pages = Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES);
  if (pages <= 0) return;
  orLimitError(bytes, () => memory.grow(pages));
  if (!(memory.buffer instanceof ArrayBuffer)) addBallast(memory, bytes);
}

function orLimitError<T>(bytes: number, allocate: () => T): T {
  try {
    return allocate();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new LimitError(
      `WebAssembly memory of ${formatCount(Math.ceil(bytes / 2 ** 20))} MiB cannot be had (it holds at most 4 GiB, ` +
        'and reserves about 10 GiB of address space); use the reference engine, { engine: "ts" }',
    );
  }
}

const ballasts = new WeakMap<WebAssembly.Memory, ArrayBuffer[]>();
/** Well above the 64 MiB that start a collection. */
const HEAVIEST_BALLAST = 2 ** 28;

/**
 * V8 does not count shared memory when it decides to collect, so a loop of jobs would pile up gigabytes.
 * An ordinary buffer does count. Ballast lives as long as the memory, and is never touched. It is only topped up
 * to `bytes`, since each byte that is allocated brings the next collection nearer.
 */
export function addBallast(memory: WebAssembly.Memory, bytes: number): void {
  const ballast = ballasts.get(memory) ?? [];
  const lacking = ballast.reduce(
    (left, { byteLength }) => left - byteLength,
    Math.min(bytes, HEAVIEST_BALLAST),
  );
  try {
    if (lacking > 0) ballasts.set(memory, [...ballast, new ArrayBuffer(lacking)]);
  } catch {
    // Only a hint.
  }
}

const LARGEST_COPY = 2 ** 22;

/** A view keeps its whole memory alive, with 10 GiB of address space, so a small result is copied out. */
export function asResult<View extends { byteLength: number; slice(): unknown }>(view: View): View {
  return view.byteLength <= LARGEST_COPY ? (view.slice() as View) : view;
}
