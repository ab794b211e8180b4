import { indexIn, type Window } from "@korak/core-ts";
import * as at from "../../assembly/rims/layout.ts";
import { addStats } from "../arrows/stats.ts";
import type { Kernel } from "../kernel.ts";
import { type Address, after, NOWHERE } from "../memory.ts";
import type { Layer } from "./plan.ts";
import { firstNodeOf, type RimThread } from "./rim-thread.ts";
import { RUN_BYTES, runsIn } from "./step-costs.ts";
import { stopsOfTile } from "./stop-lists.ts";
import type { Region, TilesPlan } from "./tile-task.ts";
import { cellOf, partAt, windowOfPart } from "./tiling.ts";

/** A thread's scratch, as it is drawn in assembly/rims/layout.ts. */
function viewsOf(buffer: ArrayBufferLike, scratch: Address, slots: number) {
  const places = at.MOST_PLACES;
  return {
    moves: new Int8Array(buffer, scratch + at.MOVES, places),
    next: new Uint16Array(buffer, scratch + at.NEXT, places),
    traces: new Uint32Array(buffer, scratch + at.TRACE, places),
    values: new Float64Array(buffer, scratch + at.VALUES, places),
    endPlace: new Uint16Array(buffer, scratch + at.END_PLACE, places),
    endLength: new Uint32Array(buffer, scratch + at.END_LENGTH, places),
    endSize: new Uint32Array(buffer, scratch + at.END_SIZE, places),
    endHeight: new Uint16Array(buffer, scratch + at.END_HEIGHT, places),
    endValue: new Float64Array(buffer, scratch + at.END_VALUE, places),
    endKind: new Uint8Array(buffer, scratch + at.END_KIND, places),
    endNode: new Int32Array(buffer, scratch + at.END_NODE, places),
    rim: new Int32Array(buffer, scratch + at.RIM, slots),
  };
}

/** The tile that a thread is working on. */
export class Tile {
  readonly thread: RimThread;
  readonly kernel: Kernel;
  readonly plan: TilesPlan;
  readonly views: ReturnType<typeof viewsOf>;
  private window: Window = { left: 0, top: 0, columns: 0, rows: 0 };
  private block = -1;
  private isPeeled = false;
  /** Pairs of a place that was cut, and a node of its cycle. */
  readonly cuts: number[] = [];
  firstNode = 0;
  dataCells = 0;
  ends = 0;

  constructor(thread: RimThread, plan: TilesPlan) {
    this.thread = thread;
    this.kernel = thread.kernel;
    this.plan = plan;
    this.views = viewsOf(thread.buffer, thread.scratch, plan.rims.tiles.slots);
  }

  /** Loads the moves of a tile. */
  load(index: number): void {
    const { kernel, plan } = this;
    const window = windowOfPart(plan.rims.tiles, index);
    const { left, top, columns, rows } = window;
    const isNewShape = columns !== this.window.columns || rows !== this.window.rows;
    this.isPeeled = false;
    this.window = window;
    this.firstNode = firstNodeOf(plan.rims, window);
    const shape = { tileLeft: left, tileTop: top, tileColumns: columns, tileRows: rows };
    const noDataCells = kernel.loadTile({
      ...this.rowsIn(plan.moves),
      isWide: plan.moves.valueBytes > 1,
      ...shape,
    });
    this.dataCells = columns * rows - noDataCells;
    if (isNewShape) kernel.listTileRim();
  }

  /** Turns to a layer's graph, costs and stops. The layer with stops must come last. */
  use(layer: Layer): void {
    const { thread, kernel, plan } = this;
    const block = partAt(plan.rims.blocks, this.window.left, this.window.top);
    if (block !== this.block || layer !== thread.layer) {
      thread.use(layer);
      thread.enter(block);
    }
    this.block = block;
    this.cuts.length = 0;
    kernel.loadCosts({ ...this.runsOfCosts(), same: Number(layer.fold?.cost ?? 0) });
    if (!layer.hasStops || !plan.stops) return;
    if (kernel.loadStops(stopsOfTile(plan.stops, plan.rims.tiles, plan.moves.area, this.window)))
      this.isPeeled = false;
  }

  private runsOfCosts() {
    const { costs, moves } = this.plan;
    if (!costs) return { from: NOWHERE, stride: 0, firstSpan: 0, span: 0 };
    const { left, top } = this.window;
    const { first, count } = runsIn(moves.area, costs.span);
    const run = (top - moves.area.top) * count + Math.floor(left / costs.span) - first;
    const from = after(costs.address, run * RUN_BYTES);
    return { from, stride: count * RUN_BYTES, firstSpan: costs.span - (left % costs.span), span: costs.span };
  }

  /** Takes the plan's weights, or if it has none gives every cell the `same`. */
  loadValues(same: number): void {
    this.kernel.loadValues({ ...this.rowsIn(this.plan.weights), same });
  }

  storeValues(): void {
    const { plane } = this.plan;
    const { from: to, stride } = this.rowsIn(plane);
    if (plane) this.kernel.storeValues({ to, stride, isDouble: plane.valueBytes === 8 });
  }

  private rowsIn(region: Region | undefined) {
    if (!region) return { from: NOWHERE, stride: 0 };
    const { address, area, valueBytes } = region;
    const first = indexIn(area, this.window.left, this.window.top);
    return { from: after(address, valueBytes * first), stride: valueBytes * area.columns };
  }

  /** After the join, makes a stop of every cell on a cycle that crosses tiles. */
  cutCrossings(): void {
    const { moves, next, rim } = this.views;
    const links = this.thread.inner.links.subarray(this.firstNode, this.firstNode + rim.length);
    for (let slot = links.indexOf(at.ON_CYCLE); slot >= 0; slot = links.indexOf(at.ON_CYCLE, slot + 1)) {
      for (let place = rim[slot]; moves[place] !== at.STOP; ) {
        const onward = next[place];
        moves[place] = at.STOP;
        next[place] = place;
        this.cuts.push(place, this.firstNode + slot);
        this.isPeeled = false;
        place = onward;
      }
    }
  }

  /** Gives the cells that were cut the value that their cycle has in one of the graph's arrays. */
  valueCuts(ofNodes: Float64Array): void {
    const { cuts, views } = this;
    for (let cut = 0; cut < cuts.length; cut += 2) views.values[cuts[cut]] = ofNodes[cuts[cut + 1]];
  }

  /** Puts the cells in order, gathers along it, and finds the ends. `start` fills the marks in another way. */
  peel(gathers: number, start = () => this.kernel.countInflows({ gathers })): void {
    if (gathers === at.NOTHING && this.isPeeled) return;
    this.isPeeled = true;
    start();
    this.ends = this.kernel.peelTile({ gathers });
    this.kernel.findTargets({ firstNode: this.firstNode });
  }

  /** Finds the ends of the paths from the rim. With nothing to gather, that takes a peel only if they meet a cycle. */
  traceRim(gathers: number, start?: () => void): void {
    const { kernel, firstNode } = this;
    if (gathers === at.NOTHING && !this.isPeeled) {
      this.ends = kernel.listEndsAlone();
      kernel.findTargets({ firstNode });
      if (kernel.traceRim()) return;
    }
    this.peel(gathers, start);
    kernel.traceRim();
  }

  /** Adds the outlets and cycles of a peeled tile to the statistics. */
  countEnds(): void {
    const { plan, buffer, index, found } = this.thread;
    this.kernel.countEnds();
    addStats(found.stats, buffer, plan.stats[index], (place) => this.cellAt(place));
  }

  /** Of an end, or after `traceRim` of a place on the rim. */
  endOf(place: number): number {
    return this.views.traces[place] >>> at.HALF_BITS;
  }

  stepsOf(place: number): number {
    return this.views.traces[place] & at.HALF_MASK;
  }

  cellAt(place: number): number {
    return cellOf(this.plan.rims.tiles, this.window, place);
  }
}
