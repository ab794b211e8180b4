import {
  type ArrowBoard,
  type ArrowOptions,
  type Block,
  DEFAULT_MEMORY,
  type Fold,
  type FoldOutput,
  fillCosts,
  formatCount,
  indexIn,
  LimitError,
  MemoryError,
  NO_DATA,
  type PathStats,
  type Plane,
  planeTypeFor,
  type RunOptions,
  type Window,
  wholeOf,
  windowsOf,
  withinProgress,
} from "@korak/core-ts";
import { SCAN_BYTES } from "../../assembly/arrows/layout.ts";
import { MOST_PLACES, SCRATCH_BYTES, STOP } from "../../assembly/rims/layout.ts";
import { statsBytes } from "../arrows/stats.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { Layout } from "../memory.ts";
import { bytesPerNode, createGraph } from "./graph.ts";
import { passOverTiles, type Region, type Step } from "./tasks.ts";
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
interface Purpose extends FoldOutput {
  fold?: Fold;
  stats?: PathStats;
}

/** A fold's readers, which fill the regions of a window. Workers get the rest of it. */
function readersOf(fold: Fold | undefined) {
  const entries = Object.entries(fold ?? {}).map(([key, value]) => [
    key,
    Object(value) === value ? 0 : value,
  ]);
  return {
    weights: fold?.direction === "downstream" && typeof fold.weight === "function" ? fold.weight : undefined,
    stops: fold?.direction === "upstream" ? fold.stops : undefined,
    costs: typeof fold?.cost === "object" ? fold.cost : undefined,
    rest: fold && (Object.fromEntries(entries) as Fold),
  };
}

/** Prepares passes over a board's tiles, a window at a time. Only the rim graph lasts between them. */
export async function openPasses(
  platform: Platform,
  board: ArrowBoard,
  options: RimOptions,
  purpose: Purpose,
) {
  const { memory = DEFAULT_MEMORY, signal } = options;
  const { fold, delivery, stats, largest, basins, loops } = purpose;
  const { weights, stops, costs, rest } = readersOf(fold);
  const tiling = tilingOf(board, options.tileSide);
  const tile = { columns: tiling.tileWidth, rows: tiling.tileHeight };
  if (typeof board.source === "function") requireRoomForRims(tiling, fold, memory);
  const threads = threadsFor(platform, options, board.cells / CELLS_WORTH_A_THREAD);
  const allowed = Math.min(memory / MEMORY_PER_WINDOW_CELL, threads * WINDOW_CELLS_PER_THREAD, board.cells);
  const windowCells = Math.max(Math.floor(allowed), tile.columns * tile.rows);
  const Moves = board.source instanceof Uint32Array ? Uint32Array : Int8Array;
  const Values = fold ? planeTypeFor(board, fold) : Uint32Array;

  const layout = new Layout();
  const shared = {
    fold: rest,
    kept: { stats: stats?.first.loops.most, largest: largest?.most, basins: basins?.most },
    graph: createGraph(tiling, fold),
    scratches: layout.reserveEach(threads, SCRATCH_BYTES),
    stats: layout.reserveEach(threads, statsBytes(MOST_PLACES)),
    nextTile: layout.reserve(4),
  };
  const reserve = (valueBytes: number, cells = windowCells): Region => ({
    address: layout.reserve(valueBytes * cells + SCAN_BYTES),
    valueBytes,
  });
  const whole = delivery === "whole" && {
    ...reserve(Values.BYTES_PER_ELEMENT, board.cells),
    area: wholeOf(board),
  };
  // While the workers are on one window, the calling thread writes the one before and reads the next.
  const sets = [0, 1].map(() => ({
    moves: reserve(Moves.BYTES_PER_ELEMENT),
    values: (weights ?? stops) && reserve(8),
    costs: costs && reserve(8),
    plane: whole || (delivery === "bands" ? reserve(Values.BYTES_PER_ELEMENT) : undefined),
  }));
  const job = await Job.create(platform, layout.end, threads);
  const { buffer } = job.memory;

  async function read(window: Window, set: (typeof sets)[number]): Promise<void> {
    const cells = window.columns * window.rows;
    const moves = new Moves(buffer, set.moves.address, cells);
    const [values, moveCosts] = [set.values, set.costs].map(
      (it) => new Float64Array(buffer, it?.address, it ? cells : 0),
    );
    await board.readMoves(window, moves, signal);
    await weights?.(window, values);
    if (costs) fillCosts(costs, window, moves, moveCosts);
    await stops?.(window, (x, y, value) => {
      const index = indexIn(window, x, y);
      if ((moves[index] | 0) !== NO_DATA) [moves[index], values[index]] = [STOP, value];
    });
  }

  /** Runs a pass, and gives the blocks of a `fill`. `wanted` has a flag for each tile, where not all are wanted. */
  async function* blocks(step: Step, run: RunOptions, wanted?: Uint8Array): AsyncGenerator<Block<Plane>> {
    const windows = wanted
      ? [...wanted.keys()].filter((index) => wanted[index]).map((index) => windowOfTile(tiling, index))
      : [...windowsOf(board, windowCells, tile)];
    let filled: Block<Plane> | undefined;
    if (windows.length > 0) await read(windows[0], sets[0]);
    for (const [order, window] of windows.entries()) {
      const { plane } = sets[order % 2];
      const plan = { ...shared, ...sets[order % 2], step, window };
      const isLast = order + 1 === windows.length;
      new Int32Array(buffer, shared.nextTile, 1).fill(0);
      const share = withinProgress(run, order / windows.length, (order + 1) / windows.length);
      const joinIn = job.begin(passOverTiles, plan, share);
      if (filled) yield filled;
      if (!isLast) await read(windows[order + 1], sets[(order + 1) % 2]);
      for (const found of await joinIn()) {
        stats?.add(found.stats);
        largest?.add(found.largest);
        basins?.add(found.basins);
        // A pass over only some tiles meets their loops again.
        if (loops && !wanted) loops.count += found.loops.count;
      }
      if (step === "fill" && plane && (isLast || !whole)) {
        const area = plane.area ?? window;
        filled = { window: area, values: new Values(buffer, plane.address, area.columns * area.rows) };
      }
      if (!isLast) share.onProgress?.(1);
    }
    if (filled) yield filled;
  }

  async function run(step: Step, options: RunOptions, wanted?: Uint8Array): Promise<void> {
    for await (const _ of blocks(step, options, wanted));
  }

  return { graph: shared.graph, run, blocks };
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
