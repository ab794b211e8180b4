import {
  type ArrowBoard,
  type ArrowOptions,
  type Block,
  type CostReader,
  DEFAULT_MEMORY,
  type Fold,
  type FoldOutput,
  formatCount,
  indexIn,
  LimitError,
  MemoryError,
  NO_DATA,
  type Plane,
  planeTypeFor,
  type RunOptions,
  type Window,
  wholeOf,
  windowsOf,
  withinProgress,
} from "@korak/core-ts";
import { SCAN_BYTES } from "../../assembly/arrows/layout.ts";
import { SCRATCH_BYTES, STOP } from "../../assembly/rims/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { type Address, Layout } from "../memory.ts";
import { bytesPerNode, createGraph, type RimGraph } from "./graph.ts";
import { type Findings, passOverTiles, type Step, type WindowPlan } from "./tasks.ts";
import { type Tiling, tilingOf, windowOfTile } from "./tiling.ts";

const CELLS_WORTH_A_THREAD = 2 ** 22;
/** Enough to keep a thread busy for some milliseconds. More would only fall out of the cache. */
const WINDOW_CELLS_PER_THREAD = 2 ** 21;
/** The windows get a sixteenth of the memory, at up to 32 bytes a cell. */
const MEMORY_PER_WINDOW_CELL = 16 * 32;
/** The rest is for the windows, and for reading and writing. */
const RIMS_SHARE = 0.8;
/** The kernels count nodes and coordinates in 32 bits. */
const MOST_NODES = 2 ** 31;
const LONGEST_BOARD_SIDE = 2 ** 30;

export interface RimOptions extends ArrowOptions {
  /** Tests make tiles small, so that small boards have many. */
  tileSide?: number;
}

/** What the passes are for. Their findings are added to those given here. */
interface Purpose extends FoldOutput, Findings {
  fold?: Fold;
}

/** A fold's readers, which fill the regions of a window. Workers get the rest of it. */
function readersOf(fold: Fold | undefined) {
  const readerOf = (given?: number | CostReader) => (typeof given === "function" ? given : undefined);
  const entries = Object.entries(fold ?? {}).map(([key, value]) => [key, readerOf(value) ? 0 : value]);
  return {
    weights: fold?.direction === "downstream" ? readerOf(fold.weight) : undefined,
    stops: fold?.direction === "upstream" ? fold.stops : undefined,
    costs: readerOf(fold?.cost),
    rest: fold && (Object.fromEntries(entries) as Fold),
  };
}

/** While the workers are on one window, the calling thread writes the one before and reads the next: so two of each. */
function layOut(
  board: ArrowBoard,
  tiling: Tiling,
  threads: number,
  memory: number,
  { fold, delivery }: Purpose,
) {
  const allowed = Math.min(
    Math.floor(memory / MEMORY_PER_WINDOW_CELL),
    threads * WINDOW_CELLS_PER_THREAD,
    board.cells,
  );
  const windowCells = Math.max(allowed, tiling.tileWidth * tiling.tileHeight);
  const Moves = board.source instanceof Uint32Array ? Uint32Array : Int8Array;
  const Values = fold ? planeTypeFor(board, fold) : Uint32Array;
  const { weights, stops, costs } = readersOf(fold);
  const layout = new Layout();
  const twice = (valueBytes: number) => layout.reserveEach(2, valueBytes * windowCells + SCAN_BYTES);
  const regions = {
    scratches: layout.reserveEach(threads, SCRATCH_BYTES),
    nextTile: layout.reserve(4),
    moves: twice(Moves.BYTES_PER_ELEMENT),
    values: twice(weights || stops ? 8 : 0),
    costs: twice(costs ? 8 : 0),
    bands: twice(delivery === "bands" ? Values.BYTES_PER_ELEMENT : 0),
    whole: layout.reserve(delivery === "whole" ? Values.BYTES_PER_ELEMENT * board.cells : 0),
  };
  return { ...regions, Moves, Values, windowCells, bytes: layout.end };
}

/** Takes a board through passes over its tiles, a window at a time. Only the rim graph lasts between them. */
export class Passes {
  readonly graph: RimGraph;
  private readonly board: ArrowBoard;
  private readonly purpose: Purpose;
  private readonly job: Job;
  private readonly at: ReturnType<typeof layOut>;

  private constructor(board: ArrowBoard, tiling: Tiling, purpose: Purpose, job: Job, at: Passes["at"]) {
    this.board = board;
    this.purpose = purpose;
    this.graph = createGraph(tiling, purpose.fold);
    this.job = job;
    this.at = at;
  }

  static async create(platform: Platform, board: ArrowBoard, options: RimOptions, purpose: Purpose) {
    const { memory = DEFAULT_MEMORY } = options;
    const tiling = tilingOf(board, options.tileSide);
    if (typeof board.source === "function") requireRoomForRims(tiling, purpose.fold, memory);
    const threads = threadsFor(platform, options, board.cells / CELLS_WORTH_A_THREAD);
    const at = layOut(board, tiling, threads, memory, purpose);
    return new Passes(board, tiling, purpose, await Job.create(platform, at.bytes, threads), at);
  }

  /** `wanted` has a flag for each tile, where not all are wanted. */
  async run(step: Step, options: RunOptions, wanted?: Uint8Array): Promise<void> {
    for await (const _ of this.blocks(step, options, wanted));
  }

  /** Runs a pass, and gives the blocks of a `fill`. */
  async *blocks(step: Step, options: RunOptions, wanted?: Uint8Array): AsyncGenerator<Block<Plane>> {
    const { board, purpose, job, at } = this;
    const { buffer } = job.memory;
    const delivery = step === "fill" ? purpose.delivery : "none";
    const windows = this.windows(wanted);
    const planFor = (order: number) =>
      order < windows.length ? this.prepare(step, windows[order], order % 2, options) : undefined;
    let filled: Block<Plane> | undefined;
    let plan = await planFor(0);
    for (let order = 0; plan; order++) {
      const { window } = plan;
      new Int32Array(buffer, at.nextTile, 1).fill(0);
      const joinIn = job.begin(
        passOverTiles,
        plan,
        withinProgress(options, order / windows.length, (order + 1) / windows.length),
      );
      if (filled) yield filled;
      plan = await planFor(order + 1);
      for (const { stats, largest, basins, loops } of await joinIn()) {
        if (stats) purpose.stats?.add(stats);
        if (largest) purpose.largest?.add(largest);
        // A pass over only some tiles meets their loops again.
        if (loops && purpose.loops && !wanted) purpose.loops.count += loops.count;
        if (basins) purpose.basins?.add(basins);
      }
      if (delivery === "bands")
        filled = { window, values: new at.Values(buffer, at.bands[order % 2], window.columns * window.rows) };
      if (plan) options.onProgress?.((order + 1) / windows.length);
    }
    if (filled) yield filled;
    if (delivery === "whole")
      yield { window: wholeOf(board), values: new at.Values(buffer, at.whole, board.cells) };
  }

  private windows(wanted: Uint8Array | undefined): Window[] {
    const { tiling } = this.graph;
    if (wanted)
      return [...wanted.keys()].filter((tile) => wanted[tile]).map((tile) => windowOfTile(tiling, tile));
    return [
      ...windowsOf(tiling, this.at.windowCells, { columns: tiling.tileWidth, rows: tiling.tileHeight }),
    ];
  }

  /** Reads a window into one of the two sets of regions. */
  private async prepare(
    step: Step,
    window: Window,
    set: number,
    { signal }: RunOptions,
  ): Promise<WindowPlan> {
    const { board, graph, at } = this;
    const { fold, delivery, stats, largest, basins } = this.purpose;
    const { weights, stops, costs, rest } = readersOf(fold);
    const { buffer } = this.job.memory;
    const cells = window.columns * window.rows;
    const moves = new at.Moves(buffer, at.moves[set], cells);
    const doubles = (addresses: Address[]) => new Float64Array(buffer, addresses[set], cells);
    await board.readMoves(window, moves, signal);
    await weights?.(window, doubles(at.values), moves);
    await costs?.(window, doubles(at.costs), moves);
    if (stops) {
      const values = doubles(at.values);
      await stops(window, (x, y, value) => {
        const index = indexIn(window, x, y);
        if ((moves[index] | 0) !== NO_DATA) [moves[index], values[index]] = [STOP, value];
      });
    }
    const region = (address: Address, valueBytes: number, area = window) => ({ address, area, valueBytes });
    const planes = {
      none: undefined,
      bands: region(at.bands[set], at.Values.BYTES_PER_ELEMENT),
      whole: region(at.whole, at.Values.BYTES_PER_ELEMENT, wholeOf(board)),
    };
    return {
      step,
      fold: rest,
      kept: { stats: stats?.first.loops.most, largest: largest?.most, basins: basins?.most },
      graph,
      window,
      scratches: at.scratches,
      nextTile: at.nextTile,
      moves: region(at.moves[set], at.Moves.BYTES_PER_ELEMENT),
      values: (weights ?? stops) && region(at.values[set], 8),
      costs: costs && region(at.costs[set], 8),
      plane: planes[delivery],
    };
  }
}

function requireRoomForRims(
  { width, height, tiles, slots }: Tiling,
  fold: Fold | undefined,
  memory: number,
): void {
  if (tiles * slots > MOST_NODES || Math.max(width, height) > LONGEST_BOARD_SIDE) {
    throw new LimitError(
      `the board is past the limit of ${formatCount(LONGEST_BOARD_SIDE)} cells a side, or of ${formatCount(MOST_NODES)} on the rims of its tiles`,
    );
  }
  const needed = (bytesPerNode(fold) * tiles * slots) / RIMS_SHARE;
  if (needed <= memory) return;
  const mebibytes = Math.ceil(needed / 2 ** 20);
  throw new MemoryError(
    `this board needs ${formatCount(mebibytes)} MiB for the rims of its tiles`,
    mebibytes * 2 ** 20,
  );
}
