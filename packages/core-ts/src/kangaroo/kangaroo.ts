import {
  ALPHABETS,
  type Compass,
  directionOf,
  EAST,
  NORTH,
  parseCompass,
  SOUTH,
  STEP_X,
  STEP_Y,
  WEST,
} from "../compass.ts";
import { formatCount, InputError, LimitError, quote } from "../errors.ts";
import { requireOptions } from "../limits.ts";

/** Hops by compass moves from (0, 0); x grows east and y north. */
export class Kangaroo {
  readonly compass: Compass;
  #x = 0;
  #y = 0;

  constructor(options: { compass?: Compass | undefined } = {}) {
    requireOptions(options);
    this.compass = parseCompass(options.compass ?? "en");
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  /** Hops once, by a move such as `"N42"`. A bad move throws and leaves the kangaroo where it was. */
  move(move: string): void {
    const parts = typeof move === "string" ? /^(\D)(\d+)$/.exec(move) : null;
    const direction = parts ? directionOf(parts[1], this.compass) : -1;
    if (!parts || direction < 0) {
      const letters = [...ALPHABETS[this.compass]];
      throw new InputError(
        `${quote(move)} is not a move: write one of ${letters.join(", ")} and a whole distance, such as ${letters[NORTH]}3`,
      );
    }
    const distance = Number(parts[2]);
    const x = this.#x + distance * STEP_X[direction];
    const y = this.#y - distance * STEP_Y[direction];
    if (![distance, x, y].every(Number.isSafeInteger)) {
      throw new LimitError(
        `${quote(move)} goes past the limit of ${formatCount(Number.MAX_SAFE_INTEGER)} from the start`,
      );
    }
    this.#x = x;
    this.#y = y;
  }

  travel(moves: Iterable<string>): void {
    if (typeof moves?.[Symbol.iterator] !== "function") {
      throw new InputError(`the moves must be a list such as ["N3", "E4"], not ${quote(moves)}`);
    }
    for (const move of moves) this.move(move);
  }

  /** The straight-line distance from the start. */
  distance(): number {
    // Math.hypot is off in the last digit even for some whole results.
    return Math.sqrt(this.#x ** 2 + this.#y ** 2);
  }

  /** The moves back to the start, north–south first. */
  home(): string[] {
    const letters = ALPHABETS[this.compass];
    const moves: string[] = [];
    if (this.#y !== 0) moves.push(letters[this.#y > 0 ? SOUTH : NORTH] + Math.abs(this.#y));
    if (this.#x !== 0) moves.push(letters[this.#x > 0 ? WEST : EAST] + Math.abs(this.#x));
    return moves;
  }
}

/** Where some moves lead, and the way back. */
export function followTrip(moves: readonly string[], compass?: Compass) {
  const kangaroo = new Kangaroo({ compass });
  kangaroo.travel(moves);
  return { x: kangaroo.x, y: kangaroo.y, distance: kangaroo.distance(), home: kangaroo.home() };
}
