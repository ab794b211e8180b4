// Chooses the blocks of a board, and lays out the memory of its graphs.
import {
  type ArrowBoard,
  type ArrowOptions,
  BASINS,
  DEFAULT_MEMORY,
  type Fold,
  type FoldOutput,
  formatCount,
  LimitError,
  MemoryError,
} from "@korak/core-ts";
import { MOST_PLACES, SCRATCH_BYTES } from "../../assembly/rims/layout.ts";
import { statsBytes } from "../arrows/stats.ts";
import type { Layout } from "../memory.ts";
import { bytesPerNode, fieldsFor, gathersOf, givesValues, reserveGraphs } from "./graph.ts";
import { blocksOf, reachOf, type Tiling } from "./tiling.ts";

/** A block of this many tiles each way is joined within a core's cache. */
const BLOCK_SIDE = 8;
/**
 * Where memory is short, the first of these that fits. Wider blocks have less rim, and busy fewer threads. A plane
 * comes in bands, so it needs a whole row of blocks at once.
 */
const SHAPES = [
  { widthPerHeight: 8, held: Infinity },
  { widthPerHeight: 64, held: Infinity },
  { widthPerHeight: Infinity, held: Infinity },
  { widthPerHeight: 1, held: 4 },
];
/** The rest is for the windows, and for reading and writing. */
const RIMS_SHARE = 7 / 8;
/** Of the kernels' 4 GiB. */
const MOST_BYTES = 3.75 * 2 ** 30;
/** The kernels count coordinates, and the places in a block, in 32 bits. */
const LONGEST_BOARD_SIDE = 2 ** 30;
const MOST_BLOCK_CELLS = 2 ** 31 - 1;

export interface RimOptions extends ArrowOptions {
  /** Tests make tiles and blocks small, so that small boards have many, and drop tiles that would fit. */
  tileSide?: number;
  blockSide?: number;
  keepsTiles?: boolean;
}

interface Task {
  board: ArrowBoard;
  fold: Fold | undefined;
  output: FoldOutput;
  /** For the statistics, the places to keep of each kind. */
  listed: number | undefined;
  tiles: Tiling;
  /** How many tiles may have data. */
  landTiles: number;
  threads: number;
}

export type RimPlan = ReturnType<typeof planRims>;
export type Layer = RimPlan["layers"][number];

/** Stops cut a board's basins up, so those are ranked on graphs of their own. A tile without stops is peeled once for both. */
function foldsOf({ fold, output }: Task): [Fold | undefined, FoldOutput][] {
  if (!output.basins || !hasStops(fold)) return [[fold, output]];
  return [
    [BASINS, { delivery: "none", basins: output.basins }],
    [fold, { ...output, basins: undefined }],
  ];
}

const hasStops = (fold: Fold | undefined) => fold?.direction === "upstream" && fold.stops !== undefined;

/** `layout` has all else that the job needs. */
export function planRims(layout: Layout, task: Task, options: RimOptions) {
  const { board, tiles, threads } = task;
  const folds = foldsOf(task);
  const regions = {
    scratches: layout.reserveEach(threads, SCRATCH_BYTES),
    stats: layout.reserveEach(threads, statsBytes(MOST_PLACES)),
    /** A shared counter. */
    nextPart: layout.reserve(4),
  };
  const chosen = chooseBlocks(
    task,
    bytesPerNode(folds.flatMap((it) => fieldsFor(...it))),
    MOST_BYTES - layout.end,
    options,
  );
  const { blocks, tilesAcross, innerSlots, held, copies } = chosen;
  const layers = folds.map(([fold, output], order) => {
    const fields = fieldsFor(fold, output);
    const outer = reserveGraphs(layout, fields, blocks.count * blocks.slots);
    return {
      /** With 0 in place of its readers, which the calling thread runs. */
      fold: fold && (Object.fromEntries(Object.entries(fold).map(withoutReader)) as Fold),
      hasStops: hasStops(fold),
      gathers: gathersOf(fold, outer),
      countsLoops: order === 0,
      ranksBasins: output.basins !== undefined,
      givesValues: givesValues(output),
      outer,
      inner: reserveGraphs(layout, fields, innerSlots, held),
      /** Where the inner graphs are kept for the second pass, each thread has a spare one to work on in the first. */
      spare: copies > 0 ? reserveGraphs(layout, fields, innerSlots, copies) : undefined,
    };
  });
  return {
    board: { width: board.width, height: board.height, wrapsX: board.wrapsX, wrapsY: board.wrapsY },
    reach: reachOf(board),
    /** How many cells each of the findings keeps. */
    kept: { stats: task.listed, largest: task.output.largest?.most, basins: task.output.basins?.most },
    tiles,
    blocks,
    /** Of a block. */
    tilesAcross,
    /** How many blocks have their inner graphs in memory at once: all, one row, or a part of one. */
    held,
    keepsTiles: copies > 0,
    layers,
    blockRims: layout.reserveEach(threads, 4 * blocks.slots),
    ...regions,
  };
}

const withoutReader = ([key, value]: [string, unknown]) => [key, Object(value) === value ? 0 : value];

/** All inner graphs are kept if they fit. Otherwise one row of blocks is held at a time, and its tiles are read again. */
function chooseBlocks(task: Task, nodeBytes: number, room: number, options: RimOptions) {
  const { board, tiles, landTiles, threads } = task;
  const { memory = DEFAULT_MEMORY, blockSide = BLOCK_SIDE, keepsTiles = true } = options;
  const choice = (across: number, down: number, isKept: boolean, inRow = Infinity) => {
    const blocks = blocksOf(board, tiles, across, down);
    const tilesAcross = Math.ceil(blocks.partWidth / tiles.partWidth);
    const innerSlots = tilesAcross * Math.ceil(blocks.partHeight / tiles.partHeight) * tiles.slots;
    const [held, copies] = isKept ? [blocks.count, threads] : [Math.min(blocks.across, inRow), 0];
    // The nodes of the sea take up addresses, but no memory.
    const bytesWith = (land: number) =>
      nodeBytes *
      (Math.min(held * innerSlots, land * tiles.slots) +
        Math.min(copies, held) * innerSlots +
        Math.min(blocks.count, land) * blocks.slots);
    const isPossible =
      bytesWith(Number.MAX_VALUE) + threads * (4 * blocks.slots + (isKept ? nodeBytes * innerSlots : 0)) <=
        room && blocks.partWidth * blocks.partHeight <= MOST_BLOCK_CELLS;
    const needed = isPossible ? bytesWith(landTiles) / RIMS_SHARE : Infinity;
    return { blocks, tilesAcross, innerSlots, held, copies, needed };
  };
  const along = (thickness: number) => Math.floor(blockSide ** 2 / Math.min(thickness, blockSide));
  let least = choice(along(tiles.down), along(tiles.across), keepsTiles);
  const fits = () => least.needed <= (typeof board.source === "function" ? memory : Number.MAX_VALUE);
  for (const { widthPerHeight, held } of SHAPES) {
    if (fits() || (held < Infinity && task.output.delivery !== "none")) break;
    for (let down = 1; down <= tiles.down; down += Math.ceil(down / 32)) {
      const other = choice(Math.min(widthPerHeight * down, tiles.across), down, false, held);
      if (other.needed < least.needed) least = other;
    }
  }
  if (least.needed === Infinity || Math.max(board.width, board.height) > LONGEST_BOARD_SIDE) {
    throw new LimitError(
      `the board is past the limit of ${formatCount(LONGEST_BOARD_SIDE)} cells a side, or so wide that its rims would take over 4 GiB; ` +
        "cut it into narrower ones",
    );
  }
  if (fits()) return least;
  const mebibytes = Math.ceil(least.needed / 2 ** 20);
  throw new MemoryError(
    `this board needs ${formatCount(mebibytes)} MiB for the rims of its tiles`,
    mebibytes * 2 ** 20,
  );
}
