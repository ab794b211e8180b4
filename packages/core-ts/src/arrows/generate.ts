import { EAST, NORTH, SOUTH, WEST } from "../compass.ts";
import { InputError, quote } from "../errors.ts";
import { LIMITS, requireOptions } from "../limits.ts";
import { RandomStream, seedOrRandom } from "../random.ts";
import { ArrowBoard, type MoveReader, type Moves, packMove, requireBoardSize } from "./board.ts";
import { sharedBuffer } from "./moves.ts";
import { Rivers } from "./rivers.ts";
import { BAND_ROWS, windowsOf } from "./window.ts";

/** The patterns without diagonals, which every implementation of the exercise can read. */
export const ARROW_PATTERNS = ["short", "far", "snake"] as const;
export const ALL_PATTERNS = [...ARROW_PATTERNS, "rivers"] as const;
export type ArrowPattern = (typeof ALL_PATTERNS)[number];

export interface GenerateOptions {
  width: number;
  height: number;
  /**
   * - `short` (the default): any direction, 1 to 3 cells. Short paths and many tiny cycles.
   * - `far`: to any other cell of the same row or column. No locality and no exits.
   * - `snake`: one path through every cell, column by column, and then off the board.
   * - `rivers`: a river network. Every cell points to one of its eight neighbours, and drains off the board.
   */
  pattern?: ArrowPattern | undefined;
  seed?: number | undefined;
}

export function generateArrowBoard(options: GenerateOptions): ArrowBoard {
  const [moves] = generateMoves(options, { blockCells: Infinity });
  return new ArrowBoard(options.width, options.height, moves, options.pattern === "rivers" ? NEIGHBOURS : {});
}

const NEIGHBOURS = { reach: 1 };
/** Rivers are made quickest in blocks of many rows. */
const RIVER_BLOCK_CELLS = 2 ** 22;

/** The `rivers` pattern as a board that is never held, and so may be as large as any raster. */
export function streamedRivers(options: Omit<GenerateOptions, "pattern">): ArrowBoard {
  requireOptions(options);
  const { width, height, seed } = options;
  requireBoardSize(width, height, LIMITS.rasterCells);
  const rivers = new Rivers(width, height, seedOrRandom(seed));
  const read: MoveReader = async (window, into) => rivers.read(window, into);
  return new ArrowBoard(width, height, read, NEIGHBOURS);
}

function* riverBlocks(width: number, height: number, seed: number, least: number): IterableIterator<Moves> {
  const cells = Math.min(Math.max(least, RIVER_BLOCK_CELLS), width * height);
  const rivers = new Rivers(width, height, seed);
  const rows = Math.max(Math.min(Math.floor(cells / width), height), 1);
  for (const window of windowsOf({ width, height }, cells, { columns: BAND_ROWS, rows })) {
    const moves = new Int8Array(sharedBuffer(window.columns * window.rows));
    rivers.read(window, moves);
    yield moves;
  }
}

/** The same board as packed moves in reading order, a fresh block at a time. */
export function generateMoves(
  options: GenerateOptions,
  { blockCells = 1 << 16 } = {},
): IterableIterator<Moves> {
  requireOptions(options);
  const seed = seedOrRandom(options.seed);
  const { width, height } = options;
  requireBoardSize(width, height);
  if (options.pattern === "rivers") return riverBlocks(width, height, seed, blockCells);
  const moveAt = patternOf(options, new RandomStream(seed));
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

function patternOf({ width, height, pattern = "short" }: GenerateOptions, random: RandomStream): Pattern {
  switch (pattern) {
    case "short":
      return () => {
        const pick = random.below(12);
        return packMove((pick / 3) | 0, 1 + (pick % 3));
      };
    case "far":
      if (width * height === 1) return () => packMove(EAST, 0);
      return (x, y) => {
        // Picks alternate between the column and the row until the shorter of the two runs out.
        const pick = random.below(width + height - 2);
        const paired = Math.min(width, height) - 1;
        const across = pick < 2 * paired ? (pick & 1) === 1 : width > height;
        const other = pick < 2 * paired ? pick >> 1 : pick - paired;
        return across ? jump(x, other, WEST, EAST) : jump(y, other, NORTH, SOUTH);
      };
    case "snake":
      return (x, y) => {
        const downward = x % 2 === 0;
        return packMove(y === (downward ? height - 1 : 0) ? EAST : downward ? SOUTH : NORTH, 1);
      };
    default:
      throw new InputError(`${quote(pattern)} is not a pattern; use ${ALL_PATTERNS.join(", ")}`);
  }
}

/** The move from `at` to place number `other` among the other places of its line. */
function jump(at: number, other: number, backward: number, forward: number): number {
  return other < at ? packMove(backward, at - other) : packMove(forward, other + 1 - at);
}
