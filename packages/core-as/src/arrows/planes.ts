// The whole planes of a board, in which both the tiles and a contraction work.
import type { ArrowBoard, Moves, RunOptions } from "@korak/core-ts";
import * as contraction from "../../assembly/arrows/contraction/layout.ts";
import { SCAN_BYTES, SCRATCH_BYTES } from "../../assembly/arrows/layout.ts";
import { type Platform, type Thread, threadsFor } from "../job.ts";
import { configureBoard } from "../kernel.ts";
import { type Address, type Layout, NOWHERE } from "../memory.ts";
import { statsBytes } from "./stats.ts";

const CELLS_WORTH_A_THREAD = 2 ** 21;

export type Planes = ReturnType<typeof planPlanes>;

/** They take 9 bytes a cell with whole values, and 13 with floats. Costs add 8, and the lengths of cycles 4. */
export function planPlanes(
  platform: Platform,
  { width, height, wrapsX, wrapsY, cells }: ArrowBoard,
  options: RunOptions,
  layout: Layout,
  { isFloat = false, hasCosts = false, hasLengths = false } = {},
) {
  const threads = threadsFor(platform, options, cells / CELLS_WORTH_A_THREAD);
  return {
    width,
    height,
    wrapsX,
    wrapsY,
    cells,
    threads,
    isFloat,
    /** The shared counter from which threads take their work. */
    nextPiece: layout.reserve(4),
    scratches: layout.reserveEach(threads, Math.max(SCRATCH_BYTES, contraction.SCRATCH_BYTES)),
    stats: layout.reserveEach(threads, statsBytes(cells)),
    /** For labels, the plane of steps. */
    values: layout.reserve((isFloat ? 8 : 4) * cells),
    /** For labels, the plane of cycles. */
    links: layout.reserve(4 * cells),
    states: layout.reserve(cells + SCAN_BYTES),
    costs: hasCosts ? layout.reserve(8 * cells) : NOWHERE,
    lengths: hasLengths ? layout.reserve(4 * cells) : NOWHERE,
  };
}

export function configurePlanes({ kernel, index }: Thread, planes: Planes): void {
  configureBoard(kernel, planes);
  kernel.configurePlanes({ steps: planes.values, cycle: planes.links, portals: planes.states });
  kernel.configureStats({ counts: planes.stats[index] });
}

/** If so, each thread loads the moves that it is about to use, and finds them in its cache. */
export function seeMoves({ threads }: Planes, { moves }: ArrowBoard): boolean {
  return threads === 1 || !(moves.buffer instanceof ArrayBuffer);
}

/** Gives a function that copies a run of moves to a plane. */
export function moveCopier(buffer: ArrayBufferLike, address: Address, moves: Moves) {
  const plane = new Uint32Array(buffer, address, moves.length);
  return (from: number, to: number) => plane.set(moves.subarray(from, to), from);
}
