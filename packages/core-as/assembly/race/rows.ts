// What landing on each field does, as the host's table has it. A hand is `vectors` vectors with one
// lane of type T for each skill. One row a field:
//
//   0            i32    where the player is after passing; with FOLLOW, the field that acts next
//   4            i32    where the player is after failing
//   16           hand   the cards that the player must already hold to pass
//   + 1 hand     hand   the change to the hand after passing
//   + 2 hands    hand   the change after failing

export const FOLLOW: i32 = 1 << 31;
export const ROW_HEAD: usize = 16;
export const STAYS_PUT: i32 = -1;

const enum Overshoot {
  Stay,
  Win,
  Bounce,
}

export let rows: usize = 0;
export let rowBytes: usize = 0;
export let handBytes: usize = 0;
/** `sizeof<T>()`. */
export let countBytes: i32 = 0;
export let startField: i32 = 0;
export let lastField: i32 = 0;
export let chainArrows: bool = true;
let overshoot: Overshoot = Overshoot.Stay;

export function configureRows(
  table: usize, bytesPerHand: usize, bytesPerCount: i32, start: i32, last: i32, overshootRule: Overshoot, chain: bool,
): void {
  rows = table;
  handBytes = bytesPerHand;
  rowBytes = ROW_HEAD + 3 * bytesPerHand;
  countBytes = bytesPerCount;
  startField = start;
  lastField = last;
  overshoot = overshootRule;
  chainArrows = chain;
}

/** The field that acts when a field plus a roll is `aim`, or STAYS_PUT. */
@inline export function landingField(aim: i32): i32 {
  if (aim <= lastField) return aim;
  if (overshoot == Overshoot.Stay) return STAYS_PUT;
  return overshoot == Overshoot.Win ? lastField : max(startField, 2 * lastField - aim);
}

@inline export function rowOf(field: i32): usize {
  return rows + <usize>field * rowBytes;
}

/** Applies a row to the hand at `from` and writes it to `to`, without a branch. Returns 1 if the check failed. */
@inline export function exchangeCards<T>(row: usize, from: usize, to: usize, bytes: usize): usize {
  let lacking = v128.lt<T>(v128.load(from), v128.load(row, ROW_HEAD));
  for (let at: usize = 16; at < bytes; at += 16) {
    lacking = v128.or(lacking, v128.lt<T>(v128.load(from + at), v128.load(row + at, ROW_HEAD)));
  }
  const failed = <usize>v128.any_true(lacking);
  const change = row + (bytes << failed);
  v128.store(to, v128.add<T>(v128.load(from), v128.load(change, ROW_HEAD)));
  for (let at: usize = 16; at < bytes; at += 16) {
    v128.store(to + at, v128.add<T>(v128.load(from + at), v128.load(change + at, ROW_HEAD)));
  }
  return failed;
}

@inline export function outcomeOf(row: usize, failed: usize): i32 {
  return load<i32>(row + (failed << 2));
}

/** The outcome for a field that was reached by an arrow. */
@inline export function outcomeAfterArrow(field: i32, row: usize, failed: usize): i32 {
  const outcome = outcomeOf(row, failed);
  return outcome < 0 && !chainArrows ? field : outcome;
}
