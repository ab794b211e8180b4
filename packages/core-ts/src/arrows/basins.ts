import type { Engine } from "../engine.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import type { ArrowBoard, Cell } from "./board.ts";
import { BASINS, type Plane } from "./folds.ts";
import { type Gauge, type GaugeQuestion, gaugesOn } from "./gauges.ts";
import type { Lengths } from "./measures.ts";
import { checkPlane, checkQuestion, type PlaneOptions, runFold } from "./plane.ts";
import { Ranking } from "./ranking.ts";

export interface BasinOptions extends PlaneOptions {
  /** How many of the largest basins to name; 10 by default. */
  top?: number | undefined;
}

export interface Basins {
  basins: number;
  /** How many of them end in a cycle. */
  loops: number;
  /** By size, and then in reading order. `cell` is the outlet, or the first cell of the cycle. */
  largest: { cell: Cell; size: number; cycleLength: number | null }[];
  /** With `at`: the points, in their order. */
  points?: Gauge[];
  /** With `at`: that of each point's `moved`. */
  unit?: Lengths["unit"];
  /** With `plane: true`: for each cell, the index of its basin's `cell`; −1 for no data. */
  plane?: Plane;
}

export async function basinsOn(
  engine: Engine,
  board: ArrowBoard,
  options: BasinOptions,
  gauges?: GaugeQuestion,
): Promise<Basins> {
  checkQuestion(engine, board, options);
  checkPlane(board, options);
  const { top = 10 } = options;
  const basins = new Ranking(requireWhole("{ top }", top, 0, LIMITS.places));
  const loops = { count: 0 };
  const rest = gauges
    ? { ...(await gaugesOn(engine, board, gauges, options, { basins, loops })), unit: gauges.lengths.unit }
    : await runFold(engine, board, BASINS, options, { basins, loops });
  const largest = basins.best().map(({ cell, size, cycleLength }) => ({
    cell: board.cellAt(cell),
    size,
    cycleLength: cycleLength || null,
  }));
  return { basins: basins.count, loops: loops.count, largest, ...rest };
}
