import { LISTED_CYCLES, OFF_BOARD, PIT } from "../constants.ts";
import type { ArrowBoard } from "./board.ts";
import type { ArrowLabels } from "./loops.ts";
import { Ranking } from "./ranking.ts";

/** The three ways to leave a board. */
export const OUTLET_KINDS = ["pits", "offEdge", "intoNoData"] as const;

/** Counts how a board's paths end. Parts of a board are counted apart, and then added up. */
export class PathStats {
  readonly counts = { pits: 0, offEdge: 0, intoNoData: 0, noData: 0, cyclic: 0 };
  longestExit = 0;
  longestTail = 0;
  /** How many cycles there are of each length. */
  readonly cyclesByLength = new Map<number, number>();
  readonly longCycles = new Ranking(LISTED_CYCLES);
  /** The first cells of each kind. */
  readonly first: Record<"loops" | "offEdge" | "intoNoData", Ranking>;

  constructor(listed = 0) {
    this.first = {
      loops: new Ranking(listed),
      offEdge: new Ranking(listed),
      intoNoData: new Ranking(listed),
    };
  }

  get cycles(): number {
    return [...this.cyclesByLength.values()].reduce((sum, cycles) => sum + cycles, 0);
  }

  addOutlet(kind: (typeof OUTLET_KINDS)[number], cell: number): void {
    this.counts[kind]++;
    if (kind !== "pits") this.first[kind].offer(cell, 0);
  }

  /** A cycle is named by its first cell in reading order. */
  addCycle(name: number, length: number): void {
    this.addCycles(length, 1);
    this.longCycles.offer(name, length);
    this.first.loops.offer(name, 0);
  }

  addCycles(length: number, cycles: number): void {
    if (cycles > 0) this.cyclesByLength.set(length, (this.cyclesByLength.get(length) ?? 0) + cycles);
  }

  /** Reads only fields, so `other` may be a copy from another thread. */
  add(other: PathStats): void {
    for (const key of [...OUTLET_KINDS, "noData", "cyclic"] as const) this.counts[key] += other.counts[key];
    this.longestExit = Math.max(this.longestExit, other.longestExit);
    this.longestTail = Math.max(this.longestTail, other.longestTail);
    for (const [length, cycles] of other.cyclesByLength) this.addCycles(length, cycles);
    this.longCycles.add(other.longCycles);
    for (const kind of ["loops", "offEdge", "intoNoData"] as const) this.first[kind].add(other.first[kind]);
  }
}

/** Completes the statistics of a labelled board: tells the outlets apart, and lists the first cells of each kind. */
export function statsOf(board: ArrowBoard, { steps, cycle, stats }: ArrowLabels, listed: number): PathStats {
  if (!board.traits.hasGaps && listed === 0) return stats;
  const { moves } = board;
  const full = new PathStats(listed);
  full.add(stats);
  full.counts.offEdge = 0;
  for (let cell = 0; cell < board.cells; cell++) {
    if (cycle[cell] === cell) full.first.loops.offer(cell, 0);
    if (cycle[cell] !== OFF_BOARD || steps[cell] > 1) continue;
    if (steps[cell] === 0) full.counts.noData++;
    else if ((moves[cell] | 0) === PIT) full.addOutlet("pits", cell);
    else full.addOutlet(board.spans(...board.move(...board.cellAt(cell))) ? "intoNoData" : "offEdge", cell);
  }
  return full;
}
