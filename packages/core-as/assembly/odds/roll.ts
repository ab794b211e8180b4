// One roll in every state of a whole game; core-ts/src/race/graph/product.ts has the reference.
//
// A tile is 16 rests with all of the mover's digits. It rolls on vectors, as if the mover were alone. What lands
// where others stand is then cleared, and meetings.ts makes just those moves again.

import { Address, LEAST_CARRIED } from "../common";
import { CHANCE, DIGIT_BYTES, FIELD_BEGIN, FIELD_END, LANES, MOVE_BYTES, SOURCE, WAITS } from "./layout";
import { meetOthers } from "./meetings";
import {
  addTo, digits, digitTable, entryOf, firstMove, nextRest, others, rests, rolled, rows, setRest, sources, targets,
} from "./product";

/** A tile has a line of `LANES` chances for each digit or row. */
const LINE: usize = LANES * 8;

/** The rolls again are all in once a sweep adds less than this share, or than this chance. */
const SETTLED = 1e-15;
const SETTLED_ANYWAY = 1e-22;

/**
 * Empties the rests from `first` up to `end`. Without `meets`, it leaves the chances that have rolled in `from`, for
 * `meetOnFields`. With `playsOn`, a mover who lands alone and may roll again does so at once.
 */
export function rollRests(
  from: Address, passed: Address, again: Address, first: usize, end: usize, meets: bool, playsOn: bool,
): void {
  for (let rest = first; rest < end; rest += LANES) {
    const lanes = min(end - rest, LANES);
    if (!takeSources(from + (rest << 3), lanes)) continue;
    if (playsOn) addRollsAgain(rest, lanes);
    countRolled();
    gatherTargets(playsOn);
    setRest(rest);
    for (let lane: usize = 0; lane < lanes; lane++) {
      clearOccupied(targets + (lane << 3));
      addPassed(targets + (lane << 3), passed + (((rest + lane) * digits) << 3));
      if (meets) meetOthers(sources + (lane << 3), LINE, passed, again, rest + lane, 0, digits);
      nextRest();
    }
    for (let digit: usize = 0; digit < digits && (rows > digits || !meets); digit++) {
      const offset = (digit * rests + rest) << 3;
      if (isGathered(digits + digit, playsOn)) addLine(targets + (digits + digit) * LINE, again + offset, lanes);
      if (!meets) addLine(sources + digit * LINE, from + offset, lanes);
    }
  }
}

@inline function mayBeHeld(digit: usize): bool {
  return load<i32>(digitTable + digit * DIGIT_BYTES, WAITS) != 0;
}

@inline function isGathered(row: usize, playsOn: bool): bool {
  return row < digits || (row < rows && (!playsOn || mayBeHeld(row - digits)));
}

@inline function takePair(from: usize, to: usize, least: v128): v128 {
  const pair = v128.load(from);
  const kept = v128.and(pair, f64x2.ge(pair, least));
  v128.store(from, f64x2.splat(0));
  v128.store(to, kept);
  return kept;
}

@inline function takeEight(from: usize, to: usize, least: v128): v128 {
  return v128.or(
    v128.or(takePair(from, to, least), takePair(from + 16, to + 16, least)),
    v128.or(takePair(from + 32, to + 32, least), takePair(from + 48, to + 48, least)),
  );
}

/** Returns whether any of them has a chance. */
function takeSources(from: usize, lanes: usize): bool {
  const least = f64x2.splat(LEAST_CARRIED);
  let any = f64x2.splat(0);
  let digit: usize = 0;
  do {
    const line = sources + digit * LINE;
    let source = from + ((digit * rests) << 3);
    if (lanes < LANES) {
      // The last tile is short, and goes through a whole line of the other tile.
      memory.fill(targets, 0, LINE);
      memory.copy(targets, source, lanes << 3);
      memory.fill(source, 0, lanes << 3);
      source = targets;
    }
    any = v128.or(any, v128.or(takeEight(source, line, least), takeEight(source + 64, line + 64, least)));
  } while (++digit < digits);
  return v128.any_true(any);
}

@inline function sumOfEight(at: usize): v128 {
  return f64x2.add(f64x2.add(v128.load(at), v128.load(at, 16)), f64x2.add(v128.load(at, 32), v128.load(at, 48)));
}

@inline function sumOfLine(line: usize): f64 {
  const sum = f64x2.add(sumOfEight(line), sumOfEight(line + 64));
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

function countRolled(): void {
  for (let digit: usize = 0; digit < digits; digit++) addTo(rolled + (digit << 3), sumOfLine(sources + digit * LINE));
}

/** Half a line at a time, since V8 has too few registers for a whole one. */
@inline function gatherEight(move: usize, end: usize, tile: usize, to: usize): void {
  let a = f64x2.splat(0), b = a, c = a, d = a;
  for (; move < end; move += MOVE_BYTES) {
    const chance = v128.load64_splat(move, CHANCE);
    const line = tile + load<usize>(move, SOURCE) * LINE;
    a = f64x2.add(a, f64x2.mul(chance, v128.load(line)));
    b = f64x2.add(b, f64x2.mul(chance, v128.load(line, 16)));
    c = f64x2.add(c, f64x2.mul(chance, v128.load(line, 32)));
    d = f64x2.add(d, f64x2.mul(chance, v128.load(line, 48)));
  }
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** Writes the chances that the moves of a row bring from the sources. */
@inline function gatherRow(row: usize, to: usize): void {
  const first = firstMove(row);
  const end = firstMove(row + 1);
  gatherEight(first, end, sources, to);
  gatherEight(first, end, sources + 64, to + 64);
}

function gatherTargets(playsOn: bool): void {
  for (let row: usize = 0; row < rows; row++) if (isGathered(row, playsOn)) gatherRow(row, targets + row * LINE);
}

/**
 * Adds to the sources all later rolls of the turn that meet nobody, by Gauss–Seidel sweeps. Most moves lead to a
 * higher digit, so few are needed. Meanwhile the targets' first half tells the free fields, and the second half
 * keeps the first rolls.
 */
function addRollsAgain(rest: usize, lanes: usize): void {
  const half = digits * LINE;
  memory.fill(targets, 0xff, half);
  setRest(rest);
  for (let lane: usize = 0; lane < lanes; lane++) {
    clearOccupied(targets + (lane << 3));
    nextRest();
  }
  memory.copy(targets + half, sources, half);
  let total: f64 = 0;
  let before: f64;
  do {
    before = total;
    total = 0;
    for (let digit: usize = 0; digit < digits; digit++) {
      if (mayBeHeld(digit) || firstMove(digits + digit) == firstMove(digits + digit + 1)) continue;
      const line = sources + digit * LINE;
      const free = targets + digit * LINE;
      gatherRow(digits + digit, line);
      addFirstRolls(line, free, free + half);
      addFirstRolls(line + 64, free + 64, free + half + 64);
      total += sumOfLine(line);
    }
  } while (total - before > SETTLED * total + SETTLED_ANYWAY);
}

@inline function addFirstRolls(to: usize, free: usize, first: usize): void {
  v128.store(to, f64x2.add(v128.and(v128.load(to), v128.load(free)), v128.load(first)));
  v128.store(to, f64x2.add(v128.and(v128.load(to, 16), v128.load(free, 16)), v128.load(first, 16)), 16);
  v128.store(to, f64x2.add(v128.and(v128.load(to, 32), v128.load(free, 32)), v128.load(first, 32)), 32);
  v128.store(to, f64x2.add(v128.and(v128.load(to, 48), v128.load(free, 48)), v128.load(first, 48)), 48);
}

@inline function clearOccupied(lane: usize): void {
  for (let other: usize = 0; other < others; other++) {
    const entry = entryOf(other);
    for (let digit = load<usize>(entry, FIELD_BEGIN); digit < load<usize>(entry, FIELD_END); digit++)
      for (let row = digit; row < rows; row += digits) store<f64>(lane + row * LINE, 0);
  }
}

/** The mover's digit becomes the lowest, so a lane of the tile is a run of states. */
@inline function addPassed(lane: usize, to: usize): void {
  const last = to + ((digits - 1) << 3);
  for (; to < last; to += 16, lane += 2 * LINE) {
    const pair = v128.load64_lane(lane + LINE, v128.load64_zero(lane), 1);
    v128.store(to, f64x2.add(v128.load(to), pair));
  }
  if (to == last) addTo(to, load<f64>(lane));
}

@inline function addLine(line: usize, to: usize, lanes: usize): void {
  let at: usize = 0;
  for (; at + 8 < lanes << 3; at += 16) v128.store(to + at, f64x2.add(v128.load(to + at), v128.load(line + at)));
  if (at < lanes << 3) addTo(to + at, load<f64>(line + at));
}
