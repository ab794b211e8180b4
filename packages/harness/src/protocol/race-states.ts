import { fieldOfEnd, type Hand, type RaceBoard, STAYS } from "@korak/core-ts";

export const FINISHED = -1;

/** Numbers the (field, cards) states of a board without chance as they are met. The start is state 0. */
export class RaceStates {
  readonly #board: RaceBoard;
  readonly #numbers = new Map<string, number>();
  readonly #states: { field: number; hand: Hand; next?: number[] }[] = [];

  constructor(board: RaceBoard) {
    this.#board = board;
    this.#numberOf(board.start, new Float64Array(board.skills.length));
  }

  get count(): number {
    return this.#states.length;
  }

  /** The state after each roll, or `FINISHED`. */
  successors(number: number): number[] {
    const state = this.#states[number];
    state.next ??= Array.from(this.#board.dice.rolls, (roll) => {
      const hand = state.hand.slice();
      const { steps } = this.#board;
      const end = steps.follow(steps.entry(state.field, roll), { hand, turnsToMiss: 0, again: false });
      const field = end === STAYS ? state.field : fieldOfEnd(end);
      return field === this.#board.last ? FINISHED : this.#numberOf(field, hand);
    });
    return state.next;
  }

  #numberOf(field: number, hand: Hand): number {
    const key = `${field}:${hand}`;
    const number = this.#numbers.get(key) ?? this.#states.push({ field, hand }) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

/** Whether a search with no pruning finishes or runs dry within that many states. */
export function isSmallSearch(board: RaceBoard, maxStates: number): boolean {
  const states = new RaceStates(board);
  for (let number = 0; number < states.count; number++) {
    if (states.successors(number).includes(FINISHED)) return true;
    if (states.count > maxStates) return false;
  }
  return true;
}
