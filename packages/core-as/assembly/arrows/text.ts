// Parses clean board text: cells such as "E12", each followed by one space or one line feed. Anything else is
// refused, and the host then hands the file to the general reader, which also words every error.
//
//   file      | E1 W2 N1⏎S | 3 E1 W1⏎N2 | …      a thread takes a chunk, and owns the cells that start in it
//   count        4 cells      3 cells            with SIMD; the chunks before tell it where its cells go
//   parse     moves[0…3]   moves[4…6]
//
// The host gives whole cells only, followed by SCAN_BYTES of the letter "A", so that vectors may read on.
// `letters` is a table of 256 bytes: a letter's direction code, or NOT_A_LETTER.

import { Address, DIRECTION_BITS, LONGEST_DISTANCE } from "../common";
import { bytesEqualTo, bytesWithin } from "./bytes";
import { SCAN_BYTES, NOT_A_LETTER } from "./layout";

const SPACE: i8 = 32;
const LINE_FEED: i8 = 10;
const CAPITALS: usize = 64;

/** One bit for each direction code seen. */
export let seenDirections: i32 = 0;
/** Every bit of any distance, so no distance is longer. */
export let seenDistances: i32 = 0;
// Rows are equally long exactly if the last row ends after rowCount × rowDivisor cells.
export let rowCount: i32 = 0;
/** The greatest common divisor of the numbers of cells before each line feed. */
export let rowDivisor: u32 = 0;
let lastRowEnd: u32 = 0;

/** Returns the number of cells, or −1 unless each is one byte, some digits and a separator. */
export function countCells(from: Address, to: Address): i32 {
  const space = i8x16.splat(SPACE);
  const lineFeed = i8x16.splat(LINE_FEED);
  const zero = i8x16.splat(48);
  const nine = i8x16.splat(9);
  let cells: u64 = 0;
  let separatorCarry: u64 = 1;
  let letterCarry: u64 = 0;
  for (let at = from; at < to; at += SCAN_BYTES) {
    const separators = bytesEqualTo(at, space) | bytesEqualTo(at, lineFeed);
    const digits = bytesWithin(at, zero, nine);
    const letters = ~(separators | digits);
    const faults = (letters ^ ((separators << 1) | separatorCarry)) | (((letters << 1) | letterCarry) & ~digits);
    if (faults != 0 && <usize>ctz(faults) < to - at) return -1;
    separatorCarry = separators >> 63;
    letterCarry = letters >> 63;
    cells += popcnt(separators);
  }
  return <i32>cells;
}

/** Writes the moves of text that passed `countCells`, from cell number `firstCell`. Returns whether all were valid. */
export function parseCells(from: Address, to: Address, letters: Address, moves: Address, firstCell: u32): bool {
  const space = i8x16.splat(SPACE);
  const lineFeed = i8x16.splat(LINE_FEED);
  let out = moves + (<usize>firstCell << 2);
  let cell = from;
  let seen = 0;
  let distances: u32 = 0;
  for (let at = from; at < to; at += SCAN_BYTES) {
    const lineFeeds = bytesEqualTo(at, lineFeed);
    let separators = bytesEqualTo(at, space) | lineFeeds;
    if (lineFeeds != 0) countRows(lineFeeds, separators, <u32>((out - moves) >> 2));
    for (; separators != 0; separators &= separators - 1, out += 4) {
      const end = at + <usize>ctz(separators);
      const digits = end - cell - 1;
      const direction = <i32>load<u8>(letters + <usize>load<u8>(cell));
      let distance: u32;
      if (digits <= 4) {
        // The shift drops the bytes after the number; then pairs of digits and the two pairs are joined.
        const pairs = ((((load<u32>(cell, 1) & 0x0f0f0f0f) << (32 - (<u32>digits << 3))) * 2561) >> 8) & 0x00ff00ff;
        distance = (pairs * 6553601) >> 16;
      } else {
        let value: u64 = 0;
        for (let digit = cell + 1; digit < end; digit++) {
          value = value * 10 + <u64>(load<u8>(digit) & 15);
          if (value > <u64>LONGEST_DISTANCE) return false;
        }
        distance = <u32>value;
      }
      seen |= 1 << direction;
      distances |= distance;
      store<u32>(out, (distance << DIRECTION_BITS) | direction);
      cell = end + 1;
    }
  }
  seenDirections |= seen;
  seenDistances |= distances;
  return (seen & (1 << NOT_A_LETTER)) == 0;
}

@inline function countRows(lineFeeds: u64, separators: u64, cellsBefore: u32): void {
  rowCount += <i32>popcnt(lineFeeds);
  for (let left = lineFeeds; left != 0; left &= left - 1) {
    const rowEnd = cellsBefore + <u32>popcnt(separators & (left ^ (left - 1)));
    if (rowEnd - lastRowEnd != rowDivisor) {
      let divisor = rowEnd;
      for (let rest = rowDivisor; rest != 0; ) {
        const remainder = divisor % rest;
        divisor = rest;
        rest = remainder;
      }
      rowDivisor = divisor;
    }
    lastRowEnd = rowEnd;
  }
}

/** Every third byte, sixteen of them. */
@inline function thirds(at: usize): v128 {
  const first = i8x16.shuffle(v128.load(at), v128.load(at, 16), 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 0, 0, 0, 0, 0);
  return i8x16.shuffle(first, v128.load(at, 32), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 20, 23, 26, 29);
}

/**
 * `parseCells` for text in which every cell is three bytes, sixteen at a time. It writes a byte for each move.
 */
export function parseShortCells(from: Address, to: Address, letters: Address, moves: Address, firstCell: u32): bool {
  const notALetter = i8x16.splat(<i8>NOT_A_LETTER);
  // A swizzle gives 0 for an index past its table, so in these two halves of the capitals 0 is no letter.
  const early = v128.xor(v128.load(letters, CAPITALS), notALetter);
  const late = v128.xor(v128.load(letters, CAPITALS + 16), notALetter);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  let directions = i8x16.splat(0);
  let distances = directions;
  let faults = directions;
  let cell = firstCell;
  let at = from;
  for (; at + 48 <= to; at += 48, cell += 16) {
    const capitals = i8x16.sub(thirds(at), i8x16.splat(<i8>CAPITALS));
    const found = v128.or(i8x16.swizzle(early, capitals), i8x16.swizzle(late, i8x16.sub(capitals, i8x16.splat(16))));
    const direction = v128.xor(found, notALetter);
    const distance = v128.and(thirds(at + 1), i8x16.splat(15));
    v128.store(moves + cell, v128.or(i16x8.shl(distance, DIRECTION_BITS), direction));
    directions = v128.or(directions, i8x16.swizzle(bits, direction));
    distances = v128.or(distances, distance);
    faults = v128.or(faults, i8x16.eq(direction, notALetter));
    const lineFeeds = i8x16.bitmask(i8x16.eq(thirds(at + 2), i8x16.splat(LINE_FEED)));
    if (lineFeeds != 0) countRows(<u64>lineFeeds, 0xffff, cell);
  }
  seenDirections |= anyByteHas(directions);
  seenDistances |= anyByteHas(distances);
  for (; at < to; at += 3, cell++) {
    const direction = <i32>load<u8>(letters + <usize>load<u8>(at));
    if (direction == NOT_A_LETTER) return false;
    store<u8>(moves + cell, ((<i32>load<u8>(at, 1) & 15) << DIRECTION_BITS) | direction);
    seenDirections |= 1 << direction;
    seenDistances |= load<u8>(at, 1) & 15;
    if (load<i8>(at, 2) == LINE_FEED) countRows(1, 1, cell);
  }
  return !v128.any_true(faults);
}

/** The bits that are set in any byte. */
@inline function anyByteHas(bytes: v128): i32 {
  let bits = i64x2.extract_lane(bytes, 0) | i64x2.extract_lane(bytes, 1);
  bits |= bits >>> 32;
  bits |= bits >>> 16;
  return <i32>(bits | (bits >>> 8)) & 0xff;
}
