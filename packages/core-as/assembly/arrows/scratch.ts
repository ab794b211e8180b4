// Reads and writes a thread's scratch, which is drawn in layout.ts.

import { SCAN_BYTES, DEGREE, NEXT, ORDER, RESULT, TILE_BITS } from "./layout";

/** Ranges of degrees, once they are narrowed to bytes. */
export const enum Degree {
  Negative = 0x80ff,
  Zero = 0x0000,
  Positive = 0x017f,
}

@inline function sixteenWithin(degrees: usize, low: v128, spread: v128): u64 {
  const bytes = i8x16.narrow_i16x8_s(v128.load(degrees, DEGREE), v128.load(degrees, DEGREE + 16));
  return <u64>i8x16.bitmask(i8x16.le_u(i8x16.sub(bytes, low), spread));
}

/** Appends the places with such a degree to the ORDER list, and returns the list's new end. */
export function listPlaces(scratch: usize, cells: i32, kind: Degree, listEnd: usize): usize {
  const low = i8x16.splat(<i8>(kind >> 8));
  const spread = i8x16.splat(<i8>(kind - (kind >> 8)));
  let first = 0;
  do {
    const at = scratch + (<usize>first << 1);
    let found = sixteenWithin(at, low, spread) | (sixteenWithin(at + 32, low, spread) << 16) |
      (sixteenWithin(at + 64, low, spread) << 32) | (sixteenWithin(at + 96, low, spread) << 48);
    if (cells - first < <i32>SCAN_BYTES) found &= (<u64>1 << <u64>(cells - first)) - 1;
    for (; found != 0; found &= found - 1, listEnd += 2) store<u16>(listEnd, first + <i32>ctz(found), ORDER);
  } while ((first += <i32>SCAN_BYTES) < cells);
  return listEnd;
}

@inline export function nextOf(scratch: usize, place: usize): usize {
  return <usize>load<u16>(scratch + (place << 1), NEXT);
}

@inline export function setResult(scratch: usize, place: usize, steps: u32, cycle: i32): void {
  store<u64>(scratch + (place << 3), (<u64>cycle << 32) | steps, RESULT);
}

/** With it, `rowOf` divides exactly by `columns` without a division. */
@inline export function reciprocalOf(columns: i32): u64 {
  return <u64>(((1 << (2 * TILE_BITS)) + columns - 1) / columns);
}

@inline export function rowOf(place: usize, reciprocal: u64): i32 {
  return <i32>((<u64>place * reciprocal) >> (2 * TILE_BITS));
}
