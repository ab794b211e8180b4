// What water does not do, counted in a sample of a raster under one reading of its values.
import {
  ArrowBoard,
  type ArrowOptions,
  type Engine,
  NO_DATA,
  NORTHEAST,
  NORTHWEST,
  PIT,
  packMove,
  SOUTHEAST,
  SOUTHWEST,
  summaryOf,
} from "@korak/core-ts";
import type { Sample } from "./sample.ts";

export interface Flaws {
  loops: number;
  /** Squares of four cells in which both diagonals are in use. */
  crossings: number;
  /** Beside a cell that flows, and not beside a border. So neither a mouth nor a sea of pits counts. */
  pits: number;
}

/** The commonest values are told apart, which are all that an encoding has. */
const MOST_VALUES = 30;
const [OTHER, BORDER, CLASSES] = [MOST_VALUES, MOST_VALUES + 1, MOST_VALUES + 2];
const [SE, NW, SW, NE] = [SOUTHEAST, NORTHWEST, SOUTHWEST, NORTHEAST].map((it) => packMove(it, 1));

/**
 * The parts of a sample as one board, each under the last and with a border around it. A reading is given as
 * the meaning of each of `values`. Dozens are tried, so what can be is counted once for all of them.
 */
export class SampleBoard {
  readonly values: number[];
  readonly #width: number;
  /** Each cell's place in `values`. */
  readonly #classes: Uint8Array;
  readonly #counts = new Int32Array(CLASSES);
  /** How often two classes lie side by side, and one above the other. */
  readonly #beside = new Int32Array(CLASSES ** 2);
  readonly #above = new Int32Array(CLASSES ** 2);
  readonly #pits = new Map<string, number>();

  constructor({ parts, counts }: Sample) {
    this.values = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_VALUES)
      .map(([value]) => value);
    const classOf = new Map(this.values.map((value, at) => [value, at]));
    const ofByte = Uint8Array.from({ length: 256 }, (_, byte) => classOf.get(byte) ?? OTHER);
    const width = Math.max(...parts.map(({ columns }) => columns)) + 2;
    const classes = new Uint8Array(width * parts.reduce((sum, { rows }) => sum + rows + 1, 1)).fill(BORDER);
    let top = 1;
    for (const { columns, rows, values } of parts) {
      for (let y = 0, from = 0; y < rows; y++) {
        for (let at = (top + y) * width + 1, end = at + columns; at < end; at++) {
          const value = values[from++];
          const own = (value & 0xff) === value ? ofByte[value] : (classOf.get(value) ?? OTHER);
          classes[at] = own;
          this.#counts[own]++;
          this.#beside[classes[at - 1] * CLASSES + own]++;
          this.#above[classes[at - width] * CLASSES + own]++;
        }
      }
      top += rows + 1;
    }
    [this.#width, this.#classes] = [width, classes];
  }

  /** The cells with data, and all flaws but the loops. */
  localFlaws(meanings: number[]): Flaws & { cells: number } {
    const moves = movesOf(meanings);
    let [cells, crossings] = [0, 0];
    for (const [first, a] of moves.entries()) {
      if (a !== NO_DATA) cells += this.#counts[first];
      for (const [second, b] of moves.entries()) {
        if ((a === SE && b === SW) || (a === NE && b === NW))
          crossings += this.#beside[first * CLASSES + second];
        if ((a === SE && b === NE) || (a === SW && b === NW))
          crossings += this.#above[first * CLASSES + second];
      }
    }
    return { cells, crossings, pits: this.#inlandPits(moves), loops: 0 };
  }

  async loops(meanings: number[], { engine, signal }: ArrowOptions & { engine: Engine }): Promise<number> {
    const [table, classes] = [movesOf(meanings), this.#classes];
    const moves = new Int8Array(classes.length);
    for (let at = 0; at < moves.length; at++) moves[at] = table[classes[at]];
    const board = new ArrowBoard(this.#width, moves.length / this.#width, moves, { hasGaps: true, reach: 1 });
    return summaryOf(board, await engine.arrows.pathStats(board, 0, { signal, threads: 1 })).cycles;
  }

  #inlandPits(moves: Int8Array): number {
    if (!moves.some((move, at) => move === PIT && this.#counts[at] > 0)) return 0;
    const key = moves.map((move) => Math.min(move, 0)).join();
    let pits = this.#pits.get(key);
    if (pits !== undefined) return pits;
    const [classes, width] = [this.#classes, this.#width];
    const around = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
    pits = 0;
    for (let at = 0; at < classes.length; at++) {
      if (moves[classes[at]] !== PIT) continue;
      let [least, most] = [PIT, PIT];
      for (const step of around) {
        least = Math.min(least, moves[classes[at + step]]);
        most = Math.max(most, moves[classes[at + step]]);
      }
      if (least !== NO_DATA && most !== PIT) pits++;
    }
    this.#pits.set(key, pits);
    return pits;
  }
}

/** By class. Values that mean nothing are read as pits. */
function movesOf(meanings: number[]): Int8Array {
  const moves = new Int8Array(CLASSES).fill(PIT).fill(NO_DATA, BORDER);
  moves.set(meanings.map((meaning) => (meaning < NO_DATA ? PIT : meaning)));
  return moves;
}
