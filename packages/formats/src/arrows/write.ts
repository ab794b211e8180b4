import {
  type ArrowAnalysis,
  type Cell,
  type Compass,
  DIRECTION_BITS,
  DIRECTION_MASK,
  lettersOf,
  type Moves,
  type Plane,
  parseCompass,
  type Window,
} from "@korak/core-ts";
import { npyHeader } from "../raster/npy-header.ts";

const CHUNK_BYTES = 1 << 18;
/** More than any one cell or line takes. */
const SPARE_BYTES = 64;
const [NEWLINE, SPACE, COMMA, MINUS, ZERO, OPEN, CLOSE] = [0x0a, 0x20, 0x2c, 0x2d, 0x30, 0x5b, 0x5d];

/** Gathers ASCII output into fresh chunks of a bounded size. */
class Output {
  private readonly bytes = new Uint8Array(CHUNK_BYTES + SPARE_BYTES);
  private length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  byte(value: number): void {
    this.bytes[this.length++] = value;
  }

  /** Writes a whole number. */
  number(value: number): void {
    if (value >= 2 ** 31) {
      for (const digit of String(value)) this.byte(digit.charCodeAt(0));
      return;
    }
    if (value < 0) this.byte(MINUS);
    let rest = Math.abs(value) | 0;
    for (let power = 10; power <= rest; power *= 10) this.length++;
    let at = this.length++;
    for (; rest >= 10; at--) {
      const tens = (rest / 10) | 0;
      this.bytes[at] = ZERO + rest - 10 * tens;
      rest = tens;
    }
    this.bytes[at] = ZERO + rest;
  }

  pair(first: number, second: number): void {
    this.number(first);
    this.byte(COMMA);
    this.number(second);
  }

  take(): Uint8Array {
    const chunk = this.bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}

/** Clean text from packed moves in reading order: one row a line, with single spaces. */
export function* arrowBoardText(
  width: number,
  blocks: Iterable<Moves>,
  compass: Compass = "en",
): Iterable<Uint8Array> {
  const letters = lettersOf(parseCompass(compass)).map((letter) => new TextEncoder().encode(letter));
  const output = new Output();
  let x = 0;
  // The loop is outside the generator, where it is optimised much better.
  const fill = (block: Moves, from: number) => {
    let index = from;
    for (; index < block.length && !output.isFull; index++) {
      const letter = letters[block[index] & DIRECTION_MASK];
      for (let at = 0; at < letter.length; at++) output.byte(letter[at]);
      output.number(block[index] >>> DIRECTION_BITS);
      if (++x === width) x = 0;
      output.byte(x === 0 ? NEWLINE : SPACE);
    }
    return index;
  };
  for (const block of blocks) {
    for (let from = 0; from < block.length; ) {
      if (output.isFull) yield output.take();
      from = fill(block, from);
    }
  }
  yield output.take();
}

type Progress = (fraction: number) => void;

/** A line of `x,y,steps,cycle` for each cell of some whole rows. A cycle is the index of its first cell, or −1. */
export function* analysisCsv(
  { top, columns, rows }: Window,
  { steps, cycle }: { steps: Plane; cycle: Plane },
  onProgress?: Progress,
): Iterable<Uint8Array> {
  const cells = columns * rows;
  const output = new Output();
  let index = 0;
  const fill = () => {
    for (; index < cells && !output.isFull; index++) {
      output.pair(index % columns, top + ((index / columns) | 0));
      output.byte(COMMA);
      output.pair(steps[index], cycle[index]);
      output.byte(NEWLINE);
    }
    return output.take();
  };
  if (top === 0) yield new TextEncoder().encode("x,y,steps,cycle\n");
  while (index < cells) {
    yield fill();
    onProgress?.(index / cells);
  }
}

/** A NumPy array of `int32` with the shape (2, height, width), for `steps, cycle = numpy.load(file)`. */
export function* analysisNpy(
  { board, steps, cycle }: ArrowAnalysis,
  onProgress?: Progress,
): Iterable<Uint8Array> {
  yield npyHeader("int32", [2, board.height, board.width]);
  for (const [order, plane] of [steps, cycle].entries()) {
    const bytes = new Uint8Array(plane.buffer, plane.byteOffset, 4 * board.cells);
    for (let from = 0; from < bytes.length; from += CHUNK_BYTES) {
      yield bytes.slice(from, from + CHUNK_BYTES);
      onProgress?.((order + from / bytes.length) / 2);
    }
  }
}

/** The bytes of `[[x,y],…]`, with no final newline. */
export function* cellsJson(cells: Iterable<Cell | number>): Iterable<Uint8Array> {
  const output = new Output();
  let isFirst = true;
  output.byte(OPEN);
  for (const cell of cells) {
    if (!isFirst) output.byte(COMMA);
    isFirst = false;
    if (typeof cell === "number") output.number(cell);
    else {
      output.byte(OPEN);
      output.pair(cell[0], cell[1]);
      output.byte(CLOSE);
    }
    if (output.isFull) yield output.take();
  }
  output.byte(CLOSE);
  yield output.take();
}

/** A line of `x,y`, or its index, for each cell. */
export function* cellsText(cells: Iterable<Cell | number>): Iterable<Uint8Array> {
  const output = new Output();
  for (const cell of cells) {
    if (output.isFull) yield output.take();
    if (typeof cell === "number") output.number(cell);
    else output.pair(cell[0], cell[1]);
    output.byte(NEWLINE);
  }
  yield output.take();
}
