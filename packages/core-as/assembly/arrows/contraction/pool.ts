// Combines values into nodes that other threads may be adding to. Many paths often lead to a few nodes, and threads would
// fight over those, so each thread first pools what it has for a node in a small table.

import { flow, placeIn, scratch, values } from "./graph";
import { MAX, POOL, POOL_SLOTS } from "./layout";

const NONE: i32 = -1;
const AMOUNT: usize = POOL + 8;

@inline export function combine<T extends number>(a: T, b: T): T {
  return sizeof<T>() == 8 && flow == MAX ? max<T>(a, b) : <T>(a + b);
}

/** What `combine` leaves a value unchanged by. */
@inline export function neutral<T extends number>(): T {
  return <T>(sizeof<T>() == 8 && flow == MAX ? -Infinity : 0.0);
}

export function openPool(): void {
  for (let slot = 0; slot < POOL_SLOTS; slot++) store<i32>(scratch + (<usize>slot << 4), NONE, POOL);
}

@inline export function pour<T extends number>(node: i32, amount: T): void {
  const slot = scratch + (<usize>((node * 0x61c88647) >>> (32 - ctz(POOL_SLOTS))) << 4);
  if (load<i32>(slot, POOL) == node) {
    amount = combine<T>(load<T>(slot, AMOUNT), amount);
  } else {
    drain<T>(slot);
    store<i32>(slot, node, POOL);
  }
  store<T>(slot, amount, AMOUNT);
}

export function closePool<T extends number>(): void {
  for (let slot = 0; slot < POOL_SLOTS; slot++) drain<T>(scratch + (<usize>slot << 4));
}

@inline function drain<T extends number>(slot: usize): void {
  const node = load<i32>(slot, POOL);
  if (node == NONE) return;
  const value = placeIn<T>(values, node);
  if (sizeof<T>() == 4) {
    atomic.add<i32>(value, load<i32>(slot, AMOUNT));
  } else {
    let before: i64;
    do before = load<i64>(value);
    while (atomic.cmpxchg<i64>(value, before, reinterpret<i64>(combine<f64>(reinterpret<f64>(before), load<f64>(slot, AMOUNT)))) != before);
  }
}
