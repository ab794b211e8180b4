// Puts the cells of the loaded tile in order, and lists its ends. The scratch is drawn in layout.ts.
//
// Cells that nothing points to are peeled off through a queue, without a branch on the data, and each
// hands what it has gathered to its next. What stays is the tile's ends.

import { listBytes } from "../arrows/bytes";
import { combine } from "./graph";
import {
  ABOVE, BITS, COSTS, EMPTY, END, END_HEIGHT, END_LENGTH, END_PLACE, END_SIZE, HALF_BITS, HALF_MASK, MARKS, MAXIMA, NOTHING, ORDER,
  SUMS, TRACE, VALUES,
} from "./layout";
import { markEnds, nextOf, places, scratch } from "./tile";
import { hasCosts, moveCost } from "./values";

/** The end of the peeled places in ORDER, as an address without that offset. */
export let peeledEnd: usize = 0;
export let endCount: usize = 0;

/** After `countInflows`. Returns the number of ends. SUMS and MAXIMA turn the weights in VALUES into values; SIZES and HEIGHTS go to the ends. */
export function peelTile(gathers: i32): i32 {
  const sourcesEnd = listSources();
  if (gathers == SUMS) peeledEnd = peelCombining(sourcesEnd, false);
  else if (gathers == MAXIMA) peeledEnd = peelCombining(sourcesEnd, true);
  else if (gathers == NOTHING) peeledEnd = peelAlone(sourcesEnd);
  else peeledEnd = peelCounting(sourcesEnd);
  endCount = 0;
  listEnds(listPlaces(END, EMPTY - 1));
  listCycles(listPlaces(1, END - 1));
  return <i32>endCount;
}

/** Lists the ends but for the cycles, with no peel. Returns their number. */
export function listEndsAlone(): i32 {
  markEnds();
  peeledEnd = scratch;
  endCount = 0;
  listEnds(listPlaces(END, EMPTY - 1));
  return <i32>endCount;
}

/** About every other cell is a source, so BITS lists eight places at once. */
function listSources(): usize {
  const base = scratch;
  const end = base + places;
  const zero = i8x16.splat(0);
  const eight = i16x8.splat(8);
  v128.store(end, i8x16.splat(<i8>EMPTY), MARKS);
  let first = zero;
  let listEnd = base;
  let at = base;
  do {
    const found = <usize>i8x16.bitmask(i8x16.eq(v128.load(at, MARKS), zero));
    v128.store(listEnd, i16x8.add(v128.load(base + ((found & 0xff) << 4), BITS), first), ORDER);
    first = i16x8.add(first, eight);
    v128.store(listEnd + (popcnt(found & 0xff) << 1), i16x8.add(v128.load(base + ((found >> 8) << 4), BITS), first), ORDER);
    first = i16x8.add(first, eight);
    listEnd += popcnt(found) << 1;
  } while ((at += 16) < end);
  return listEnd;
}

/** Takes one inflow off a place, and queues it if that was the last. Returns the queue's new end. */
@inline function release(base: usize, place: usize, tail: usize): usize {
  const mark = <i32>load<u8>(base + place, MARKS) - 1;
  store<u8>(base + place, mark, MARKS);
  store<u16>(tail, place, ORDER);
  return tail + (<usize>(mark == 0) << 1);
}

function peelAlone(tail: usize): usize {
  const base = scratch;
  for (let head = base; head < tail; head += 2) tail = release(base, nextOf(base, <usize>load<u16>(head, ORDER)), tail);
  return tail;
}

/** The queue is in order of height, so the last inflow of a cell is its highest. */
function peelCounting(tail: usize): usize {
  const base = scratch;
  for (let head = base; head < tail; head += 2) {
    const place = <usize>load<u16>(head, ORDER);
    const next = nextOf(base, place);
    const gathered = load<u32>(base + (place << 2), ABOVE) + ((1 << HALF_BITS) + 1);
    store<u32>(base + (next << 2), gathered + (load<u32>(base + (next << 2), ABOVE) & HALF_MASK), ABOVE);
    tail = release(base, next, tail);
  }
  return tail;
}

/** Inlined, so that each way to combine has a loop of its own. */
@inline function peelCombining(tail: usize, isMax: bool): usize {
  const base = scratch;
  for (let head = base; head < tail; head += 2) {
    const place = <usize>load<u16>(head, ORDER);
    const next = nextOf(base, place);
    let passed = load<f64>(base + (place << 3), VALUES);
    if (isMax) passed += hasCosts ? load<f64>(base + (place << 3), COSTS) : moveCost;
    store<f64>(base + (next << 3), combine(isMax ? MAXIMA : SUMS, load<f64>(base + (next << 3), VALUES), passed), VALUES);
    tail = release(base, next, tail);
  }
  return tail;
}

/** Lists the places whose mark is in a range after the peeled ones, and returns the list's end. */
function listPlaces(lowest: i32, highest: i32): usize {
  return listBytes<u16>(scratch + MARKS, 0, <i32>places, lowest, highest, peeledEnd + ORDER) - ORDER;
}

@inline function addEnd(base: usize, end: usize, place: usize, cycleLength: u32, size: u32, above: u32): void {
  store<u16>(base + (end << 1), place, END_PLACE);
  store<u32>(base + (end << 2), cycleLength, END_LENGTH);
  store<u32>(base + (end << 2), size, END_SIZE);
  store<u16>(base + (end << 1), above >>> HALF_BITS, END_HEIGHT);
}

@inline function beginTrace(base: usize, place: usize, end: usize): void {
  store<u8>(base + place, END, MARKS);
  store<u32>(base + (place << 2), end << HALF_BITS, TRACE);
}

function listEnds(listEnd: usize): void {
  const base = scratch;
  let end = endCount;
  for (let at = peeledEnd; at < listEnd; at += 2, end++) {
    const place = <usize>load<u16>(at, ORDER);
    const above = load<u32>(base + (place << 2), ABOVE);
    beginTrace(base, place, end);
    addEnd(base, end, place, 0, (above & HALF_MASK) + 1, above);
  }
  endCount = end;
}

function listCycles(listEnd: usize): void {
  const base = scratch;
  let end = endCount;
  for (let at = peeledEnd; at < listEnd; at += 2) {
    // A cycle is first met at the cell that names it.
    const first = <usize>load<u16>(at, ORDER);
    if (<i32>load<u8>(base + first, MARKS) == END) continue;
    let length: u32 = 0;
    let size: u32 = 0;
    let highest: u32 = 0;
    let place = first;
    do {
      const above = load<u32>(base + (place << 2), ABOVE);
      size += (above & HALF_MASK) + 1;
      highest = max(highest, above);
      length++;
      beginTrace(base, place, end);
      place = nextOf(base, place);
    } while (place != first);
    addEnd(base, end++, first, length, size, highest);
  }
  endCount = end;
}

/** Gives the cells of each cycle the values of its whole basin combined, or else the `given` one. */
export function settleCycles(gathers: i32, isBasin: bool, given: f64): void {
  const base = scratch;
  for (let end: usize = 0; end < endCount; end++) {
    const length = load<i32>(base + (end << 2), END_LENGTH);
    if (length == 0) continue;
    const first = <usize>load<u16>(base + (end << 1), END_PLACE);
    let basin = load<f64>(base + (first << 3), VALUES);
    let place = nextOf(base, first);
    for (; place != first; place = nextOf(base, place)) basin = combine(gathers, basin, load<f64>(base + (place << 3), VALUES));
    for (let left = length; left > 0; left--, place = nextOf(base, place)) store<f64>(base + (place << 3), isBasin ? basin : given, VALUES);
  }
}
