import {
  ArrowBoard,
  type Compass,
  DIRECTION_MASK,
  formatCount,
  InputError,
  LIMITS,
  LimitError,
  packMove,
  type TextLocation,
  WEST,
} from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { warn } from "../input/text.ts";
import { AlphabetGuess, directionIn } from "./alphabet.ts";
import { type CellLexer, explainFarCell, letterOf } from "./cell.ts";

export type ArrowReadOptions = ReadOptions & {
  /** The alphabet that is meant. By default the letters tell. */
  compass?: Compass | undefined;
};

/** Pages that are never touched cost nothing, so a few big steps leave the least garbage behind. */
const GROWTH = 16;
const FIRST_CAPACITY = 1 << 12;
const LARGEST_TRIMMED = 1 << 24;

/** Collects cells and rows into a board, whatever notation they come from. */
export class Grid {
  moves: Uint32Array = new Uint32Array(FIRST_CAPACITY);
  count = 0;
  /** The index of the current row's first cell. */
  rowStart = 0;
  width = 0;
  height = 0;
  hasDistances = false;
  /** The direction of each symbol that has been met, or −1. */
  readonly directions = new Int8Array(256).fill(-1);
  private readonly alphabet: AlphabetGuess;
  private readonly options: ArrowReadOptions;
  private readonly locate: (at: number) => TextLocation;

  /** `locate` turns a position in the lexer's bytes into a place in the file. */
  constructor(options: ArrowReadOptions, locate: (at: number) => TextLocation) {
    this.alphabet = new AlphabetGuess(options.compass);
    this.options = options;
    this.locate = locate;
  }

  /** The coordinates of the next cell. */
  get place(): string {
    return `(${this.count - this.rowStart}, ${this.height})`;
  }

  get hasDiagonals(): boolean {
    return this.directions.some((direction) => direction > WEST);
  }

  error(reason: string, at: number): InputError {
    return new InputError(reason, { location: this.locate(at) });
  }

  limitError(reason: string, at: number): LimitError {
    return new LimitError(reason, { location: this.locate(at) });
  }

  /** Adds the cell that the lexer has just read at `at`. */
  add(lexer: CellLexer, at: number): void {
    const { letter, distance, end } = lexer;
    if (distance > LIMITS.distance)
      throw this.limitError(explainFarCell(lexer.text(at, end), this.place), at);
    if (this.directions[letter] < 0) this.learn(letter, lexer.text(at, end), at);
    if (this.count === this.moves.length) this.grow(at);
    this.moves[this.count++] = packMove(this.directions[letter], distance);
  }

  endRow(at: number): void {
    const length = this.count - this.rowStart;
    if (this.height === 0) this.width = length;
    if (length === 0) throw this.error(`row ${this.height + 1} has no cells; fill it or remove it`, at);
    if (length !== this.width) {
      const cells = `${formatCount(length)} ${length === 1 ? "cell" : "cells"}`;
      throw this.error(
        `row ${this.height + 1} has ${cells}, but the first row has ${formatCount(this.width)}; every row needs the same number`,
        at,
      );
    }
    this.height++;
    this.rowStart = this.count;
  }

  toBoard(): ArrowBoard {
    const { count, moves, alphabet } = this;
    const guessed = alphabet.compass;
    const warning = alphabet.settle(this.hasDistances);
    if (alphabet.compass !== guessed) this.redirect();
    if (warning) warn(this.options, warning);
    const trims = count < moves.length && count <= LARGEST_TRIMMED;
    const cells = trims ? moves.slice(0, count) : moves.subarray(0, count);
    return new ArrowBoard(this.width, this.height, cells, { compass: alphabet.compass });
  }

  private learn(symbol: number, text: string, at: number): void {
    const guessed = this.alphabet.compass;
    const problem = this.alphabet.admit(letterOf(symbol), { text, place: this.place });
    if (problem) throw this.error(problem, at);
    if (this.alphabet.compass !== guessed) this.redirect();
    this.directions[symbol] = directionIn(letterOf(symbol), this.alphabet.compass);
  }

  /** The guess can only change while every cell has the same letter, one that two alphabets share. */
  private redirect(): void {
    const { directions, moves, count } = this;
    let direction = 0;
    directions.forEach((known, symbol) => {
      if (known >= 0) direction = directions[symbol] = directionIn(letterOf(symbol), this.alphabet.compass);
    });
    for (let index = 0; index < count; index++) moves[index] = (moves[index] & ~DIRECTION_MASK) | direction;
  }

  private grow(at: number): void {
    if (this.count === LIMITS.cells) {
      throw this.limitError(`the board is past the limit of ${formatCount(LIMITS.cells)} cells`, at);
    }
    const larger = tryToAllocate(this.count * GROWTH) ?? tryToAllocate(this.count * 2);
    if (!larger)
      throw this.limitError(`there is no memory for more than ${formatCount(this.count)} cells`, at);
    larger.set(this.moves);
    this.moves = larger;
  }
}

function tryToAllocate(cells: number): Uint32Array | undefined {
  try {
    return new Uint32Array(Math.min(cells, LIMITS.cells));
  } catch {
    return undefined;
  }
}
