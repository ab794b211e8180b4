import { seedOrRandom, WORD } from "@korak/core-ts";
import { MersenneTwister19937 } from "random-js";

/** Draws what CPython's `random.Random(seed)` draws, so a Python script can make the same workloads. */
export class PythonRandom {
  readonly #twister: MersenneTwister19937;

  constructor(seed: number) {
    const high = Math.floor(seedOrRandom(seed) / WORD);
    this.#twister = MersenneTwister19937.seedWithArray(high > 0 ? [seed % WORD, high] : [seed]);
  }

  random(): number {
    return (this.#bits(27) * 2 ** 26 + this.#bits(26)) / 2 ** 53;
  }

  /** An index as `choices` picks it, which is not how `choice` does. */
  scaled(range: number): number {
    return Math.floor(this.random() * range);
  }

  choices<Item>(items: readonly Item[], count: number): Item[] {
    return Array.from({ length: count }, () => items[this.scaled(items.length)]);
  }

  choice<Item>(items: readonly Item[]): Item {
    return items[this.randint(0, items.length - 1)];
  }

  /** Both ends are included. */
  randint(low: number, high: number): number {
    const range = high - low + 1;
    for (;;) {
      const drawn = this.#bits(32 - Math.clz32(range));
      if (drawn < range) return low + drawn;
    }
  }

  #bits(count: number): number {
    return this.#twister.next() >>> (32 - count);
  }
}
