import {
  type Compass,
  DIRECTIONS,
  type Direction,
  EAST,
  lettersOf,
  parseCompass,
  STEP_X,
  STEP_Y,
  WEST,
} from "../compass.ts";
import { DIRECTION_BITS, DIRECTION_MASK, NO_DATA, OFF_BOARD, PIT } from "../constants.ts";
import { formatCount, InputError, LimitError, quote } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import type { Georeference } from "./georeference.ts";
import { copyShared, type Window, wholeOf } from "./window.ts";

/** A position: x counts columns from 0, and y rows from 0 downward. */
export type Cell = [x: number, y: number];

/** The arguments that name a cell. */
export type CellArguments = Cell | [index: number];

export interface Arrow {
  direction: Direction;
  /** The direction in the board's own alphabet. */
  letter: string;
  distance: number;
}

const WRAPS = ["x", "y", "xy"] as const;
/** The opposite edges that are joined: left and right, top and bottom, or both. */
export type Wrap = (typeof WRAPS)[number];

/** Some of a board's cells: how many there are, and the first of them in reading order. */
export interface Places {
  count: number;
  places: Cell[];
}

/** Packed moves in reading order; see `packMove`. */
export type Moves = Uint32Array | Int8Array;

/** Fills `into` with the moves of a window, for a raster that stays in its file. */
export type MoveReader = (window: Window, into: Int8Array, signal?: AbortSignal) => Promise<void>;

export interface BoardTraits {
  compass?: Compass | undefined;
  wrap?: Wrap | undefined;
  encoding?: string | null | undefined;
  georeference?: Georeference | undefined;
  /** Whether there may be pits, or cells with no data. */
  hasGaps?: boolean | undefined;
  /** No distance is longer than this. */
  reach?: number | undefined;
  /** Of a mosaic or a sparse file: outside these windows, all cells are the same. */
  parts?: (() => Window[]) | undefined;
  /** The raster's codes were read with north toward its last row. */
  firstRow?: "south" | undefined;
  /** The files and folders that the board was read from. */
  files?: readonly string[] | undefined;
  /** The cells whose value meant nothing in the encoding, and which were read as pits. Ask once all was read. */
  badValues?: (() => Promise<Places | undefined>) | undefined;
}

export function packMove(direction: number, distance: number): number {
  return ((distance << DIRECTION_BITS) | direction) >>> 0;
}

/** The move of a successor array's cell. A target of −1 leaves. */
export function moveToSuccessor(cell: number, target: number): number {
  const offset = (target - cell) | 0;
  // Without a branch, which a random array would mispredict half the time.
  return (Math.abs(offset) << DIRECTION_BITS) | (EAST + (WEST - EAST) * (offset >>> 31));
}

export function requireBoardSize(width: number, height: number, limit: number = LIMITS.cells): void {
  requireWhole("a board's width", width, 1, Infinity);
  requireWhole("a board's height", height, 1, Infinity);
  if (width * height > limit) {
    throw new LimitError(`a board of ${width}×${height} is past the limit of ${formatCount(limit)} cells`);
  }
}

/** A grid in which every cell says where to jump next. A cell's index is `y * width + x`. */
export class ArrowBoard {
  readonly width: number;
  readonly height: number;
  /** Width × height: cells with no data are counted too. */
  readonly cells: number;
  /** The alphabet that the board was written in. */
  readonly compass: Compass;
  readonly wrap: Wrap | undefined;
  /** How the numbers of a raster or a successor array were read; null for a board of letters. */
  readonly encoding: string | null;
  readonly georeference: Georeference | undefined;
  /** @internal */
  readonly traits: BoardTraits;
  /** @internal */
  readonly source: Moves | MoveReader;
  /** @internal */
  readonly wrapsX: boolean;
  /** @internal */
  readonly wrapsY: boolean;

  /** @internal */
  constructor(width: number, height: number, source: Moves | MoveReader, traits: BoardTraits = {}) {
    const isStreamed = typeof source === "function";
    requireBoardSize(width, height, isStreamed ? LIMITS.rasterCells : LIMITS.cells);
    if (!isStreamed && source.length !== width * height) {
      throw new InputError(
        `a board of ${width}×${height} needs ${width * height} moves, not ${source.length}`,
      );
    }
    this.width = width;
    this.height = height;
    this.cells = width * height;
    this.source = source;
    this.traits = traits;
    this.compass = parseCompass(traits.compass ?? "en");
    this.encoding = traits.encoding ?? null;
    this.georeference = traits.georeference;
    if (traits.wrap !== undefined && !WRAPS.includes(traits.wrap)) {
      throw new InputError(`{ wrap } must be ${WRAPS.join(", ")} or left out, not ${quote(traits.wrap)}`);
    }
    // A successor names its target, and crosses no edge to get there.
    this.wrap = this.encoding === "successors" ? undefined : traits.wrap;
    this.wrapsX = this.wrap === "x" || this.wrap === "xy";
    this.wrapsY = this.wrap === "y" || this.wrap === "xy";
  }

  /** @internal */
  get moves(): Moves {
    if (typeof this.source !== "function") return this.source;
    throw this.cells > LIMITS.cells
      ? new LimitError(
          `this needs the whole board in memory, where the limit is ${formatCount(LIMITS.cells)} cells`,
        )
      : new LimitError("this needs the whole board in memory; read it with more { memory }");
  }

  /** @internal Fills `into` with the moves of a window. Bytes hold only short distances. */
  async readMoves(window: Window, into: Moves, signal?: AbortSignal): Promise<void> {
    const { source } = this;
    if (typeof source !== "function")
      copyShared({ window: wholeOf(this), values: source }, { window, values: into });
    else await source(window, into as Int8Array, signal);
  }

  /** The same board with opposite edges joined, or with none for `undefined`. */
  withWrap(wrap: Wrap | undefined): ArrowBoard {
    return new ArrowBoard(this.width, this.height, this.source, { ...this.traits, wrap });
  }

  /** Whether this is a cell of the board. One with no data is not. */
  contains(...cell: CellArguments): boolean {
    if (cell.length !== 1) return this.hasCell(cell[0], cell[1]);
    return Number.isInteger(cell[0]) && this.hasCell(...this.cellAt(cell[0]));
  }

  private hasCell(x: number, y: number): boolean {
    return this.spans(x, y) && !(this.traits.hasGaps && (this.moves[y * this.width + x] | 0) === NO_DATA);
  }

  /** @internal Whether a position lies within the board's rectangle. */
  spans(x: number, y: number): boolean {
    return (
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < this.width && y >= 0 && y < this.height
    );
  }

  /** The cell's index in reading order. Throws if the cell is off the board. */
  indexOf(...cell: CellArguments): number {
    return cell.length === 1 ? this.indexWithData(cell[0]) : this.indexAt(cell[0], cell[1]);
  }

  private indexAt(x: number, y: number): number {
    if (this.hasCell(x, y)) return y * this.width + x;
    throw this.notACell(x, y);
  }

  private indexWithData(index: number): number {
    if (this.contains(this.requireIndex(index))) return index;
    throw new InputError(`index ${index} is not on the board: it has no data`);
  }

  /** @internal The index, if it lies within the board's rectangle. */
  requireIndex(index: number): number {
    if (Number.isInteger(index) && index >= 0 && index < this.cells) return index;
    throw new InputError(
      `a cell's index must be a whole number from 0 to ${formatCount(this.cells - 1)}, not ${quote(index)}`,
    );
  }

  /** @internal */
  notACell(x: number, y: number): InputError {
    const reason = this.spans(x, y)
      ? "it has no data"
      : `x runs from 0 to ${this.width - 1} and y from 0 to ${this.height - 1}`;
    return new InputError(`(${quote(x)}, ${quote(y)}) is not on the board: ${reason}`);
  }

  cellAt(index: number): Cell {
    return [index % this.width, Math.floor(index / this.width)];
  }

  arrowAt(...cell: CellArguments): Arrow {
    const move = this.moves[cell.length === 1 ? this.indexWithData(cell[0]) : this.indexAt(cell[0], cell[1])];
    if ((move | 0) === PIT) return { direction: "pit", letter: "•", distance: 0 };
    const code = move & DIRECTION_MASK;
    return {
      direction: DIRECTIONS[code],
      letter: lettersOf(this.compass)[code],
      distance: move >>> DIRECTION_BITS,
    };
  }

  /** Where a piece is after one move, also when that is off the board. From a pit it leaves on the spot. */
  move(x: number, y: number): Cell;
  /** The index after one move, or null if the piece leaves the board. */
  move(index: number): number | null;
  move(...cell: CellArguments): Cell | number | null {
    if (cell.length === 1) {
      const next = this.successor(this.indexWithData(cell[0]));
      return next === OFF_BOARD ? null : next;
    }
    const x = cell[0];
    const y = cell[1];
    const move = this.moves[this.indexAt(x, y)];
    if ((move | 0) === PIT) return [x, y];
    return [
      landing(x, move, STEP_X, this.wrapsX ? this.width : 0),
      landing(y, move, STEP_Y, this.wrapsY ? this.height : 0),
    ];
  }

  /** @internal Where a cell's move lands, be there data or not, or `OFF_BOARD`. It needs no moves in memory. */
  targetOf(index: number, move: number): number {
    const { width, height } = this;
    if (move === PIT || move === NO_DATA) return OFF_BOARD;
    const row = Math.floor(index / width);
    const x = landing(index - row * width, move, STEP_X, this.wrapsX ? width : 0);
    const y = landing(row, move, STEP_Y, this.wrapsY ? height : 0);
    return x < 0 || x >= width || y < 0 || y >= height ? OFF_BOARD : y * width + x;
  }

  /** @internal The index of the cell after one move, or `OFF_BOARD`. */
  successor(index: number): number {
    const { width, height, moves } = this;
    const move = moves[index];
    if ((move | 0) === PIT || (move | 0) === NO_DATA) return OFF_BOARD;
    const row = (index / width) | 0;
    const x = landing(index - row * width, move, STEP_X, this.wrapsX ? width : 0);
    const y = landing(row, move, STEP_Y, this.wrapsY ? height : 0);
    if (x < 0 || x >= width || y < 0 || y >= height) return OFF_BOARD;
    return this.traits.hasGaps && (moves[y * width + x] | 0) === NO_DATA ? OFF_BOARD : y * width + x;
  }
}

/** One coordinate after a move. `around` is the board's side if it wraps that way, or else 0. */
function landing(from: number, move: number, steps: readonly number[], around: number): number {
  const to = (from + (move >>> DIRECTION_BITS) * steps[move & DIRECTION_MASK]) | 0;
  return around === 0 || (to >= 0 && to < around) ? to : ((to % around) + around) % around;
}

export function requireArrowBoard(board: ArrowBoard): void {
  if (board instanceof ArrowBoard) return;
  throw new InputError("the board must be an ArrowBoard, as from readArrowBoard() or arrowBoardFromRows()");
}
