// The moves that end where others stand, made one by one.

import { Address, OTHERS_STAY } from "../common";
import { CHANCE, DISPLACED_ROW, FIELD_BEGIN, FIELD_END, MOVE_BYTES, OTHERS_TO, ROW_IF_MET, SOURCE } from "./layout";
import {
  addTo, digits, displaced, entryOf, firstMove, nextRest, others, restDigit, rests, rows, setRest,
} from "./product";

/** Makes the moves onto others on the fields whose first digit is from `lowest` up to `beyond`. */
export function meetOnFields(from: Address, passed: Address, again: Address, lowest: usize, beyond: usize): void {
  setRest(0);
  for (let rest: usize = 0; rest < rests; rest++) {
    meetOthers(from + (rest << 3), rests << 3, passed, again, rest, lowest, beyond);
    nextRest();
  }
}

/** Makes the moves onto the others of the current rest. The chances of the mover's digits are `stride` apart. */
export function meetOthers(
  from: usize, stride: usize, passed: usize, again: usize, rest: usize, lowest: usize, beyond: usize,
): void {
  const digitCount = digits;
  for (let other: usize = 0; other < others; other++) {
    const begin = load<usize>(entryOf(other), FIELD_BEGIN);
    const end = load<usize>(entryOf(other), FIELD_END);
    if (begin < lowest || begin >= beyond || begin == end) continue;
    let firstThere: usize = 0;
    while (restDigit(firstThere) - begin >= end - begin) firstThere++;
    if (firstThere < other) continue;
    for (let half: usize = 0; half < rows; half += digitCount) {
      for (let move = firstMove(half + begin), last = firstMove(half + end); move < last; move += MOVE_BYTES) {
        const chance = load<f64>(from + load<usize>(move, SOURCE) * stride) * load<f64>(move, CHANCE);
        const column = load<i32>(move, OTHERS_TO);
        const after = column == OTHERS_STAY ? rest : displace(rest, begin, end, column);
        const row = load<usize>(move, ROW_IF_MET);
        if (row < digitCount) addTo(passed + ((after * digitCount + row) << 3), chance);
        else addTo(again + (((row - digitCount) * rests + after) << 3), chance);
      }
    }
  }
}

@inline function displace(rest: usize, begin: usize, end: usize, column: usize): usize {
  for (let other: usize = 0, weight: usize = 1; other < others; other++, weight *= digits) {
    const digit = restDigit(other);
    if (digit - begin >= end - begin) continue;
    rest += (load<usize>(displaced + ((load<usize>(entryOf(other), DISPLACED_ROW) + column) << 2)) - digit) * weight;
  }
  return rest;
}
