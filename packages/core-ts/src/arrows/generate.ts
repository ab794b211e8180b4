import { EAST, NORTH, SOUTH, WEST } from "../compass.ts";
import { InputError, quote } from "../errors.ts";
import { RandomStream, seedOrRandom } from "../random.ts";
import { ArrowBoard, packMove, requireBoardSize } from "./board.ts";

export const ARROW_PATTERNS = ["short", "far", "snake"] as const;
export type ArrowPattern = (typeof ARROW_PATTERNS)[number];

export interface GenerateOptions {
  width: number;
  height: number;
  /**
   * - `short` (the default): any direction, 1 to 3 cells. Short paths and many tiny cycles.
   * - `far`: to any other cell of the same row or column. No locality and no exits.
   * - `snake`: one path through every cell, column by column, and then off the board.
   */
  pattern?: ArrowPattern | undefined;
  seed?: number | undefined;
}

export function generateArrowBoard(options: GenerateOptions): ArrowBoard {
  const [moves] = generateMoves(options, Infinity);
  return new ArrowBoard(options.width, options.height, moves);
}

/** The same board as packed moves in reading order, a fresh block at a time. */
export function generateMoves(options: GenerateOptions, blockCells = 1 << 16): IterableIterator<Uint32Array> {
  const { width, height } = options;
  requireBoardSize(width, height);
  const moveAt = patternOf(options);
  return (function* () {
    for (let from = 0; from < width * height; from += blockCells) {
      yield fillBlock(new Uint32Array(Math.min(blockCells, width * height - from)), from, width, moveAt);
    }
  })();
}

type Pattern = (x: number, y: number) => number;

function fillBlock(block: Uint32Array, from: number, width: number, moveAt: Pattern): Uint32Array {
  for (let index = 0, x = from % width, y = Math.floor(from / width); index < block.length; index++) {
    block[index] = moveAt(x, y);
    if (++x === width) {
      x = 0;
      y++;
    }
  }
  return block;
}

function patternOf({ width, height, pattern = "short", seed }: GenerateOptions): Pattern {
  const random = new RandomStream(seedOrRandom(seed));
  switch (pattern) {
    case "short":
      return () => {
        const pick = random.below(12);
        return packMove(pick & 3, 1 + (pick >> 2));
      };
    case "far":
      if (width * height === 1) return () => packMove(EAST, 0);
      return (x, y) => {
        const pick = random.below(width + height - 2);
        return pick < width - 1 ? jump(x, pick, WEST, EAST) : jump(y, pick - width + 1, NORTH, SOUTH);
      };
    case "snake":
      return (x, y) => {
        const downward = x % 2 === 0;
        return packMove(y === (downward ? height - 1 : 0) ? EAST : downward ? SOUTH : NORTH, 1);
      };
    default:
      throw new InputError(`${quote(pattern)} is not a pattern; use ${ARROW_PATTERNS.join(", ")}`);
  }
}

/** The move from `at` to place number `other` among the other places of its line. */
function jump(at: number, other: number, backward: number, forward: number): number {
  return other < at ? packMove(backward, at - other) : packMove(forward, other + 1 - at);
}
