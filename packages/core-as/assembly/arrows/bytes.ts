// Scans that look at SCAN_BYTES bytes at a time, and answer with one bit for each.

import { SCAN_BYTES } from "./layout";

@inline function bitsOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
  return <u64>low | (<u64>high << 32);
}

/** The bytes from `low` to `low + spread`. */
@inline export function bytesWithin(at: usize, low: v128, spread: v128): u64 {
  return bitsOf(
    i8x16.le_u(i8x16.sub(v128.load(at), low), spread),
    i8x16.le_u(i8x16.sub(v128.load(at, 16), low), spread),
    i8x16.le_u(i8x16.sub(v128.load(at, 32), low), spread),
    i8x16.le_u(i8x16.sub(v128.load(at, 48), low), spread),
  );
}

@inline export function bytesEqualTo(at: usize, byte: v128): u64 {
  return bitsOf(
    i8x16.eq(v128.load(at), byte),
    i8x16.eq(v128.load(at, 16), byte),
    i8x16.eq(v128.load(at, 32), byte),
    i8x16.eq(v128.load(at, 48), byte),
  );
}

/** Appends to a list of `T` the offsets, from `from` up to `to`, of the bytes in a range. Returns the list's new end. */
export function listBytes<T>(bytes: usize, from: i32, to: i32, lowest: i32, highest: i32, listEnd: usize): usize {
  const low = i8x16.splat(<i8>lowest);
  const spread = i8x16.splat(<i8>(highest - lowest));
  let first = from;
  do {
    let found = bytesWithin(bytes + first, low, spread);
    if (to - first < <i32>SCAN_BYTES) found &= (<u64>1 << <u64>(to - first)) - 1;
    for (; found != 0; found &= found - 1, listEnd += sizeof<T>()) store<T>(listEnd, first + <i32>ctz(found));
  } while ((first += <i32>SCAN_BYTES) < to);
  return listEnd;
}

@inline export function sumOf(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}
