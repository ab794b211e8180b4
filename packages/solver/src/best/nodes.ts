import { Budget, type Duel, FINISHED, OTHERS_STAY, TICKS_ROLL, type Work } from "@korak/core-ts";
import { type Digits, MOST_MOVES, type Move } from "../whole-games/digits.ts";
import type { Options } from "./options.ts";

/** A duel, and what the engines need not know of it. */
export interface Nodes extends Duel {
  /** By node: its listed state, and a digit whose roll comes to it. */
  states: number[];
  origins: number[];
  /** The node of a draw or a pick, in a roll from a digit. */
  within(digit: number, state: number): number;
}

/**
 * Each draw and pick becomes a node. Where players meet it becomes one for each field that its roll may have begun
 * on, since a meeting depends on that. Returns nothing if the duel has more than `mostStates`.
 */
export function* nodesOf(digits: Digits, options: Options, mostStates: number): Work<Nodes | undefined> {
  const { fields, ticks } = digits.listing;
  const { first } = options;
  const { starts: rowStarts, columns, values } = options.moves;
  const count = digits.states.length;
  const meets = digits.graph.table.contested.includes(1);
  const keyOf = (digit: number, state: number) =>
    state + (meets ? fields[digits.states[digit]] * ticks.length : 0);
  const states = [...digits.states];
  const origins = [...states.keys()];
  const numbers = new Map<number, number>();
  const firstNode = new Int32Array(count + 1).fill(count);
  const budget = new Budget();
  for (let digit = count - 1; digit >= 0; digit--) {
    const found = [states[digit]];
    for (const state of found) {
      for (const next of columns.subarray(rowStarts[first[state]], rowStarts[first[state + 1]])) {
        if (next === FINISHED || ticks[next] !== 0 || numbers.has(keyOf(digit, next))) continue;
        numbers.set(keyOf(digit, next), found.push(next));
      }
    }
    // The last that were found come first, so that a sweep has their values when it needs them.
    for (const state of found.slice(1).reverse()) {
      numbers.set(keyOf(digit, state), states.push(state) - 1);
      origins.push(digit);
    }
    firstNode[digit] = states.length;
    if (states.length * count > mostStates) return undefined;
  }

  const within = (digit: number, state: number) => numbers.get(keyOf(digit, state)) as number;
  const [firstOption, starts] = [[0], [0]];
  const finish: number[] = [];
  const moves: Move[] = [];
  for (const [node, state] of states.entries()) {
    const digit = origins[node];
    for (let option = first[state]; option < first[state + 1]; option++) {
      let wins = 0;
      for (let at = rowStarts[option]; at < rowStarts[option + 1]; at++) {
        const next = columns[at];
        if (next === FINISHED) wins += values[at];
        else if (ticks[next] !== 0) moves.push(digits.move(fields[states[digit]], next, values[at]));
        else moves.push(onwardTo(count + within(digit, next), values[at]));
      }
      finish.push(wins);
      starts.push(moves.length);
    }
    firstOption.push(finish.length);
    if (moves.length > MOST_MOVES) return undefined;
    if (budget.spend(64 * moves.length - budget.spent)) yield 0;
  }

  const product = digits.product(2, starts, moves);
  const meetsOn = new Int32Array(states.length).fill(-1);
  meetsOn.set(product.meetsOn);
  // A turn to miss is used up also while held, which its one move does.
  const waits = product.waits.map((holds, digit) => (ticks[states[digit]] & TICKS_ROLL ? holds : 0));
  return {
    ...{ ...product, meetsOn, waits, nodes: states.length, firstNode, states, origins, within },
    firstOption: Int32Array.from(firstOption),
    finish: Float64Array.from(finish),
  };
}

const onwardTo = (to: number, chance: number): Move => ({ chance, to, toIfMet: to, othersTo: OTHERS_STAY });
