// The buffers through which a board's moves reach the kernels a window at a time, and its plane leaves them.
import {
  type ArrowBoard,
  type Block,
  DEFAULT_MEMORY,
  type Fold,
  type FoldOutput,
  type Plane,
  planeTypeFor,
  type Window,
  wholeOf,
  windowsOf,
} from "@korak/core-ts";
import { SCAN_BYTES } from "../../assembly/arrows/layout.ts";
import type { Address, Layout } from "../memory.ts";
import type { RimOptions } from "./plan.ts";
import { RUN_BYTES, writeStepCosts } from "./step-costs.ts";
import { writeStopLists } from "./stop-lists.ts";
import type { Region, TilesPlan } from "./tile-task.ts";
import type { Tiling } from "./tiling.ts";

/** Enough to keep a thread busy for some milliseconds. More would only fall out of the cache. */
const WINDOW_CELLS_PER_THREAD = 2 ** 21;
const WINDOWS_SHARE = 1 / 16;
/** In both sets of buffers, for a move, a weight and a value. */
const BYTES_PER_CELL = 32;

export type Windows = ReturnType<typeof planWindows>;

/** There are two sets of buffers. While the workers are on one, the calling thread empties and fills the other. */
export function planWindows(
  layout: Layout,
  task: { board: ArrowBoard; fold: Fold | undefined; output: FoldOutput; tiles: Tiling; threads: number },
  { memory = DEFAULT_MEMORY, signal }: RimOptions,
) {
  const { board, fold, output, tiles, threads } = task;
  const weights =
    fold?.direction === "downstream" && typeof fold.weight === "function" ? fold.weight : undefined;
  const stops = fold?.direction === "upstream" ? fold.stops : undefined;
  const costs =
    typeof fold?.cost === "object"
      ? { ...fold.cost, span: Math.min(fold.cost.span, board.width) }
      : undefined;
  const tile = { columns: tiles.partWidth, rows: tiles.partHeight };
  // A row of a window may begin and end with part of a run.
  const costBytes = costs ? RUN_BYTES * Math.min(1 / costs.span + 2 / tile.columns, 1) : 0;
  const allowed = (memory * WINDOWS_SHARE) / (BYTES_PER_CELL + 2 * costBytes);
  const most = Math.min(allowed, threads * WINDOW_CELLS_PER_THREAD, board.cells);
  const cells = Math.max(Math.floor(most), tile.columns * tile.rows);
  const Moves = board.source instanceof Uint32Array ? Uint32Array : Int8Array;
  const Values = fold ? planeTypeFor(board, fold) : Uint32Array;
  const reserve = (bytes: number, count = cells) => layout.reserve(Math.ceil(bytes * count) + SCAN_BYTES);
  const whole = output.delivery === "whole" ? reserve(Values.BYTES_PER_ELEMENT, board.cells) : undefined;
  const sets = [0, 1].map(() => ({
    moves: reserve(Moves.BYTES_PER_ELEMENT),
    weights: weights && reserve(8),
    stops: stops && { places: reserve(2), values: reserve(8) },
    costs: costs && reserve(costBytes),
    plane: whole ?? (output.delivery === "bands" ? reserve(Values.BYTES_PER_ELEMENT) : undefined),
  }));
  const region = (address: Address, area: Window, valueBytes: number): Region => ({
    address,
    area,
    valueBytes,
  });

  return {
    /** An area of whole tiles, cut into windows. */
    within: ({ left, top, columns, rows }: Window): Window[] =>
      Array.from(windowsOf({ width: columns, height: rows }, cells, tile), (it) => ({
        ...it,
        left: left + it.left,
        top: top + it.top,
      })),

    async read(
      buffer: ArrayBuffer,
      turn: number,
      area: Window,
    ): Promise<Pick<TilesPlan, "moves" | "weights" | "stops" | "costs">> {
      const set = sets[turn % 2];
      const count = area.columns * area.rows;
      const moves = new Moves(buffer, set.moves, count);
      await board.readMoves(area, moves, signal);
      await weights?.(area, new Float64Array(buffer, set.weights, count));
      if (costs)
        writeStepCosts(costs, area, new Float64Array(buffer, set.costs, Math.ceil((costBytes * cells) / 8)));
      return {
        moves: region(set.moves, area, Moves.BYTES_PER_ELEMENT),
        weights: set.weights && region(set.weights, area, 8),
        stops: stops && set.stops && (await writeStopLists(stops, tiles, area, buffer, set.stops)),
        costs: costs && set.costs && { address: set.costs, span: costs.span },
      };
    },

    /** Where the values of a window go, if they are wanted. */
    planeFor(
      buffer: ArrayBuffer,
      turn: number,
      window: Window,
    ): (Region & { block: Block<Plane> }) | undefined {
      const address = sets[turn % 2].plane;
      if (!address) return undefined;
      const area = whole ? wholeOf(board) : window;
      const block = { window: area, values: new Values(buffer, address, area.columns * area.rows) };
      return { ...region(address, area, Values.BYTES_PER_ELEMENT), block };
    },
  };
}
