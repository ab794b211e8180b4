// Runs the steps of fold.ts and stats.ts over a board's tiles and blocks, on all threads. The sea is left out.
import {
  type ArrowBoard,
  type Block,
  cut,
  type Fold,
  type FoldOutput,
  indexIn,
  Pauses,
  type Plane,
  type Ranking,
  type RunOptions,
  runInSlices,
  type Window,
  wholeOf,
  withinProgress,
} from "@korak/core-ts";
import { MOST_PLACES, NO_PATH, SCRATCH_BYTES } from "../../assembly/rims/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { Layout } from "../memory.ts";
import { type BlockStep, joinBlocks, passOverBlocks } from "./block-task.ts";
import { viewsOf } from "./graph.ts";
import { findLand } from "./land.ts";
import { planRims, type RimOptions, type RimPlan } from "./plan.ts";
import { type Findings, firstNodeOf, innerGraphOf, RimThread } from "./rim-thread.ts";
import { passOverTiles, type TileStep } from "./tile-task.ts";
import { partAt, partsIn, type Tiling, tilesOf, windowOfPart } from "./tiling.ts";
import { planWindows, type Windows } from "./windows.ts";

const CELLS_WORTH_A_THREAD = 2 ** 22;
/** Even one cell touches a page of each array. */
const LEAST_SCRATCH_SHARE = 1 / 32;

interface Purpose extends FoldOutput {
  fold?: Fold;
  listed?: number;
}

/** One step, on one of the areas. */
export interface Pass extends RunOptions {
  area: Window;
  /** By default all tiles, or all blocks. */
  wanted?: ((part: number) => boolean) | undefined;
  /** Of the windows so far. */
  largest?: Ranking | undefined;
  hear?: ((found: Findings) => void) | undefined;
}

export class Passes {
  readonly plan: RimPlan;
  /** The blocks whose inner graphs are in memory at once. */
  readonly areas: Window[];
  private readonly job: Job;
  private readonly windows: Windows;
  private readonly land: Uint8Array;

  private constructor(job: Job, plan: RimPlan, windows: Windows, land: Uint8Array) {
    const { blocks, held } = plan;
    const areas = cut(
      wholeOf(blocks),
      held * blocks.partWidth,
      Math.ceil(held / blocks.across) * blocks.partHeight,
    );
    this.areas = Array.from({ length: areas.count }, (_, index) => areas.at(index));
    this.job = job;
    this.plan = plan;
    this.windows = windows;
    this.land = land;
  }

  static async open(
    platform: Platform,
    board: ArrowBoard,
    options: RimOptions,
    purpose: Purpose,
  ): Promise<Passes> {
    const { fold, listed } = purpose;
    const tiles = tilesOf(board, options.tileSide);
    const land = await findLand(board, tiles, options.signal);
    const landTiles = land.reduce((sum, flag) => sum + flag);
    const threads = threadsFor(
      platform,
      options,
      (board.cells * landTiles) / tiles.count / CELLS_WORTH_A_THREAD,
    );
    const task = { board, fold, output: purpose, listed, tiles, landTiles, threads };
    const layout = new Layout();
    const windows = planWindows(layout, task, options);
    const plan = planRims(layout, task, options);
    // The scratch has room for a whole tile, of which a small board touches little.
    const unused = threads * SCRATCH_BYTES * Math.max(1 - board.cells / MOST_PLACES - LEAST_SCRATCH_SHARE, 0);
    return new Passes(
      await Job.create(platform, layout.end, threads, layout.end - Math.floor(unused)),
      plan,
      windows,
      land,
    );
  }

  /** The options for one area's share of a pass over all. */
  within({ signal, onProgress }: RunOptions, area: Window): RunOptions {
    const [order, count] = [this.areas.indexOf(area), this.areas.length];
    return withinProgress({ signal, onProgress }, order / count, (order + 1) / count);
  }

  /** Writes the inner graphs of an area's blocks, or of those that are wanted. */
  async link(step: "link" | "count", pass: Pass): Promise<void> {
    const { tiles, blocks } = this.plan;
    const blockOf = (tile: number) => {
      const { left, top } = windowOfPart(tiles, tile);
      return partAt(blocks, left, top);
    };
    await this.overTiles(step, { ...pass, wanted: (tile) => pass.wanted?.(blockOf(tile)) ?? true });
  }

  /** Makes sea of an area's inner graphs, before another takes their place. */
  forget(area: Window): void {
    const { plan } = this;
    if (plan.keepsTiles) return;
    for (const block of partsIn(plan.blocks, area)) {
      const tiles = this.landIn(block);
      for (const layer of tiles.length > 0 ? plan.layers : []) {
        const { links } = viewsOf(this.job.memory.buffer, innerGraphOf(plan, layer, block));
        for (const tile of tiles) {
          const first = firstNodeOf(plan, windowOfPart(plan.tiles, tile));
          links.fill(NO_PATH, first, first + plan.tiles.slots);
        }
      }
    }
  }

  private landIn(block: number): number[] {
    const { plan, land } = this;
    return partsIn(plan.tiles, windowOfPart(plan.blocks, block)).filter((tile) => land[tile]);
  }

  async overTiles(step: TileStep, pass: Pass): Promise<void> {
    for await (const _ of this.overWindows(step, pass));
  }

  /** Gives the blocks of the plane, if the step is `fill`. */
  async *overWindows(step: TileStep, pass: Pass): AsyncGenerator<Block<Plane>> {
    const { job, plan, windows, land } = this;
    const { buffer } = job.memory;
    const all = windows.within(pass.area);
    const prepare = async (turn: number) => {
      const window = all[turn];
      const parts = partsIn(plan.tiles, window);
      const tiles = parts.filter((tile) => land[tile] && (pass.wanted?.(tile) ?? true));
      const regions = tiles.length > 0 && (await windows.read(buffer, turn, around(plan.tiles, tiles)));
      return { window, tiles, regions, hasSea: tiles.length < parts.length };
    };
    // A window of sea runs no task that would pause.
    const pauses = new Pauses(pass);
    let filled: Block<Plane> | undefined;
    for (let [turn, next] = [0, await prepare(0)]; turn < all.length; turn++) {
      const { window, tiles, regions, hasSea } = next;
      const { block, ...region } = (step === "fill" && windows.planeFor(buffer, turn, window)) || {};
      const plane = "address" in region ? region : undefined;
      const share = withinProgress(pass, turn / all.length, (turn + 1) / all.length);
      if (block && hasSea) fillWindow(block, window, plan.layers.at(-1)?.fold?.noData ?? 0);
      const least = pass.largest?.best()[0]?.size ?? -Infinity;
      this.resetCounter();
      const joinIn =
        regions &&
        job.begin(passOverTiles, { rims: plan, step, tiles, least, ...regions, plane }, share, {
          pieces: tiles.length,
        });
      if (filled) yield filled;
      if (turn + 1 < all.length) next = await prepare(turn + 1);
      for (const found of joinIn ? await joinIn() : []) {
        for (const tile of found.sea) land[tile] = 0;
        pass.hear?.(found);
      }
      // The block of a whole plane comes with its last window.
      filled = block && endsLike(block.window, window) ? block : undefined;
      if (!joinIn && pauses.isDue) await pauses.take((turn + 1) / all.length);
      if (joinIn && turn + 1 < all.length) share.onProgress?.(1);
    }
    if (filled) yield filled;
  }

  async overBlocks(step: BlockStep, { area, wanted, hear, signal }: Pass): Promise<void> {
    const { job, plan } = this;
    const blocks = partsIn(plan.blocks, area).filter(
      (block) => (wanted?.(block) ?? true) && this.landIn(block).length > 0,
    );
    if (blocks.length === 0) return;
    this.resetCounter();
    for (const found of await job.share(
      passOverBlocks,
      { rims: plan, step, blocks },
      { signal },
      { pieces: blocks.length },
    ))
      hear?.(found);
  }

  joinBlocks(step: "cut" | "finish", { signal }: RunOptions): Promise<Findings> {
    return runInSlices(joinBlocks(new RimThread(this.job.ownThread(), this.plan), step), {
      signal,
    });
  }

  private resetCounter(): void {
    new Int32Array(this.job.memory.buffer, this.plan.nextPart, 1).fill(0);
  }
}

/** The smallest window that holds some tiles, which are in reading order. */
function around(tiling: Tiling, tiles: number[]): Window {
  const windows = tiles.map((tile) => windowOfPart(tiling, tile));
  const left = windows.reduce((least, it) => Math.min(least, it.left), Infinity);
  const right = windows.reduce((most, it) => Math.max(most, it.left + it.columns), 0);
  const [{ top }, last] = [windows[0], windows[windows.length - 1]];
  return { left, top, columns: right - left, rows: last.top + last.rows - top };
}

function endsLike(a: Window, b: Window): boolean {
  return a.left + a.columns === b.left + b.columns && a.top + a.rows === b.top + b.rows;
}

function fillWindow(
  { window: area, values }: Block<Plane>,
  { left, top, columns, rows }: Window,
  value: number,
): void {
  for (let y = top; y < top + rows; y++)
    values.fill(value, indexIn(area, left, y), indexIn(area, left + columns, y));
}
