import { type DownstreamFold, indexIn, type PathStats, type Window } from "@korak/core-ts";
import * as at from "../../assembly/rims/layout.ts";
import { addStats } from "../arrows/stats.ts";
import type { Thread } from "../job.ts";
import { configureBoard, type Kernel } from "../kernel.ts";
import { type Address, after, NOWHERE } from "../memory.ts";
import type { RimGraph } from "./graph.ts";
import type { Region, WindowPlan } from "./tasks.ts";
import { cellOf, tileAt } from "./tiling.ts";

/** A thread's scratch, as it is drawn in assembly/rims/layout.ts. */
function viewsOf(buffer: ArrayBufferLike, scratch: Address, slots: number) {
  const places = at.MOST_PLACES;
  return {
    moves: new Int8Array(buffer, scratch + at.MOVES, places),
    next: new Uint16Array(buffer, scratch + at.NEXT, places),
    traces: new Uint32Array(buffer, scratch + at.TRACE, places),
    values: new Float64Array(buffer, scratch + at.VALUES, places),
    costs: new Float64Array(buffer, scratch + at.COSTS, places),
    pathCosts: new Float64Array(buffer, scratch + at.PATH_COSTS, places),
    endPlace: new Uint16Array(buffer, scratch + at.END_PLACE, places),
    endLength: new Uint32Array(buffer, scratch + at.END_LENGTH, places),
    endSize: new Uint32Array(buffer, scratch + at.END_SIZE, places),
    endHeight: new Uint16Array(buffer, scratch + at.END_HEIGHT, places),
    endValue: new Float64Array(buffer, scratch + at.END_VALUE, places),
    endTarget: new Int32Array(buffer, scratch + at.END_TARGET, places),
    endLink: new Int32Array(buffer, scratch + at.END_LINK, places),
    rim: new Int32Array(buffer, scratch + at.RIM, slots),
    nodes: {
      links: new Int32Array(buffer, scratch + at.NODE_LINKS, slots),
      lengths: new Uint16Array(buffer, scratch + at.NODE_LENGTHS, slots),
      places: new Uint16Array(buffer, scratch + at.NODE_PLACES, slots),
      totals: new Float64Array(buffer, scratch + at.NODE_TOTALS, slots),
      sizes: new Uint16Array(buffer, scratch + at.NODE_SIZES, slots),
      exits: new Int32Array(buffer, scratch + at.NODE_EXITS, slots / 32),
    },
  };
}

/** The tile that a thread is working on. */
export class Tile {
  readonly kernel: Kernel;
  readonly plan: WindowPlan;
  readonly graph: RimGraph;
  readonly views: ReturnType<typeof viewsOf>;
  private readonly stats: Address;
  private window: Window = { left: 0, top: 0, columns: 0, rows: 0 };
  private index = 0;
  /** Pairs of a place that was cut, and a node of its cycle. */
  readonly cuts: number[] = [];
  firstNode = 0;
  noDataCells = 0;
  /** 1 if end 0 stands for the cells with no data. */
  firstEnd = 0;
  ends = 0;

  constructor({ kernel, memory, index }: Thread, plan: WindowPlan) {
    const { tiling } = plan.graph;
    this.kernel = kernel;
    this.plan = plan;
    this.graph = plan.graph;
    this.views = viewsOf(memory.buffer, plan.scratches[index], tiling.slots);
    this.stats = plan.stats[index];
    configureBoard(kernel, tiling);
    kernel.configureStats({ counts: this.stats });
    kernel.configureTiles({ scratchAt: plan.scratches[index], longestDistance: tiling.reach });
    kernel.configureRims({
      fullColumns: tiling.tileWidth,
      fullRows: tiling.tileHeight,
      sideDepth: tiling.rimColumns,
      topDepth: tiling.rimRows,
      slotsPerTile: tiling.slots,
    });
  }

  /** Loads the moves of a tile, and their costs. */
  load(window: Window): void {
    const { kernel, graph } = this;
    const { moves, costs, fold } = this.plan;
    const { left, top, columns, rows } = window;
    const isNewShape = columns !== this.window.columns || rows !== this.window.rows;
    this.window = window;
    this.index = tileAt(graph.tiling, left, top);
    this.firstNode = this.index * graph.tiling.slots;
    const isWide = moves.valueBytes > 1;
    this.noDataCells = kernel.loadTile({
      ...this.rowsIn(moves),
      isWide,
      tileColumns: columns,
      tileRows: rows,
    });
    this.firstEnd = Number(this.noDataCells > 0);
    if (isNewShape) kernel.listRim();
    kernel.loadCosts({ ...this.rowsIn(costs), same: Number(fold?.cost ?? 0) });
  }

  loadValues({ weight, noData }: Pick<DownstreamFold, "weight" | "noData">): void {
    this.kernel.loadValues({ ...this.rowsIn(this.plan.values), same: Number(weight), noData });
  }

  storeValues(): void {
    const { plane } = this.plan;
    const { from: to, stride } = this.rowsIn(plane);
    if (plane) this.kernel.storeValues({ to, stride, isDouble: plane.valueBytes === 8 });
  }

  private rowsIn(region: Region | undefined) {
    if (!region) return { from: NOWHERE, stride: 0 };
    const { address, area = this.plan.window, valueBytes } = region;
    const first = indexIn(area, this.window.left, this.window.top);
    return { from: after(address, valueBytes * first), stride: valueBytes * area.columns };
  }

  /** After the join, makes a stop of every cell on a cycle that crosses tiles. */
  cutCrossings(): void {
    const { crossed, waiting } = this.graph;
    const { moves, next, rim } = this.views;
    this.cuts.length = 0;
    if (!crossed[this.index]) return;
    for (let slot = 0, node = this.firstNode; slot < rim.length; slot++, node++) {
      if (waiting[node] === 0) continue;
      for (let place = rim[slot]; moves[place] !== at.STOP; ) {
        const onward = next[place];
        moves[place] = at.STOP;
        next[place] = place;
        this.cuts.push(place, node);
        place = onward;
      }
    }
  }

  /** Puts the cells in order, gathers along it, and finds the ends. */
  peel(gathers: number): void {
    this.ends = this.kernel.peelTile({ gathers });
    this.kernel.findTargets({ left: this.window.left, top: this.window.top, firstNode: this.firstNode });
  }

  /** Also finds every cell's end, and its steps to there. */
  trace(gathers: number): void {
    this.peel(gathers);
    this.kernel.traceEnds();
  }

  /** Writes a traced tile's part of the graph. Its `places` are right only `withNames`. */
  writeNodes(gathers: number, withNames: boolean): void {
    const { kernel, graph, firstNode } = this;
    const { nodes } = this.views;
    if (withNames) kernel.findLowest();
    kernel.writeNodes({ firstNode, gathers });
    for (const key of ["links", "lengths", "places", "totals", "sizes"] as const)
      if (graph[key].length > 0) graph[key].set(nodes[key], firstNode);
    graph.exits.set(nodes.exits, firstNode / 32);
  }

  /** Adds the outlets and cycles of a traced tile. */
  countEnds(stats: PathStats): void {
    this.kernel.countEnds();
    addStats(stats, this.views.moves.buffer, this.stats, (place) => this.cellAt(place));
  }

  endOf(place: number): number {
    return this.views.traces[place] >>> at.HALF_BITS;
  }

  stepsOf(place: number): number {
    return this.views.traces[place] & at.HALF_MASK;
  }

  cellAt(place: number): number {
    return cellOf(this.graph.tiling, this.window, place);
  }
}
