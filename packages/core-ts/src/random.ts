import { InputError, quote } from "./errors.ts";

/**
 * Stream number `index` of a seed: xoshiro128++ (Blackman and Vigna), started from outputs
 * 2·index and 2·index + 1 of SplitMix64 (Steele, Lea and Flood). Seeds promise the same games in every
 * release, so nothing here may change.
 */
export class RandomStream {
  readonly state = new Int32Array(4);

  constructor(seed: number, index = 0) {
    this.restart(seed, index);
  }

  restart(seed: number, index: number): void {
    splitMix64(seed, 2 * index, this.state, 0);
    splitMix64(seed, 2 * index + 1, this.state, 2);
  }

  /** The next 32 random bits. */
  nextWord(): number {
    const state = this.state;
    const result = rotateLeft(state[0] + state[3], 7) + state[0];
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotateLeft(state[3], 11);
    return result >>> 0;
  }

  /** A word for which `multiplyHigh(word, range)` is exactly uniform (Lemire's rejection). */
  nextFairWord(range: number): number {
    for (;;) {
      const word = this.nextWord();
      const remainder = Math.imul(word, range) >>> 0;
      if (remainder >= range || remainder >= WORD % range) return word;
    }
  }

  /** A whole number from 0 to `range` − 1, for a range below 2³². */
  below(range: number): number {
    return multiplyHigh(this.nextFairWord(range), range);
  }
}

export const WORD = 2 ** 32;

/** The upper half of the 64-bit product of two unsigned words. */
export function multiplyHigh(a: number, b: number): number {
  // The float product is off by at most 2¹¹, far too little to matter once the lower half is gone.
  return Math.floor((a * b - (Math.imul(a, b) >>> 0)) / WORD + 0.5);
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Writes output number `position` as a low and a high word. BigInt would triple a short game's time. */
function splitMix64(seed: number, position: number, words: Int32Array, at: number): void {
  words[at] = position + 1;
  words[at + 1] = (position + 1) / WORD;
  multiply64(words, at, 0x9e3779b9, 0x7f4a7c15);
  const low = (words[at] >>> 0) + (seed >>> 0);
  words[at] = low;
  words[at + 1] += Math.floor(seed / WORD) + (low >= WORD ? 1 : 0);
  xorShift64(words, at, 30);
  multiply64(words, at, 0xbf58476d, 0x1ce4e5b9);
  xorShift64(words, at, 27);
  multiply64(words, at, 0x94d049bb, 0x133111eb);
  xorShift64(words, at, 31);
}

function multiply64(words: Int32Array, at: number, byHigh: number, byLow: number): void {
  const low = words[at] >>> 0;
  words[at + 1] = multiplyHigh(low, byLow) + Math.imul(low, byHigh) + Math.imul(words[at + 1], byLow);
  words[at] = Math.imul(low, byLow);
}

function xorShift64(words: Int32Array, at: number, bits: number): void {
  words[at] ^= (words[at] >>> bits) | (words[at + 1] << (32 - bits));
  words[at + 1] ^= words[at + 1] >>> bits;
}

/** The given seed, checked, or a fresh one that is short enough to type again. */
export function seedOrRandom(seed: number | undefined): number {
  if (seed === undefined) return Math.floor(Math.random() * WORD);
  if (Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError(
    `the seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, not ${quote(seed)}`,
  );
}
