import type { Engine } from "../engine.ts";
import { InputError } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import { withinProgress } from "../work.ts";
import type { ArrowBoard, Cell } from "./board.ts";
import { BASINS, firstStop, type Plane, upstreamSum } from "./folds.ts";
import { checkQuestion, type PlaneOptions, runFold } from "./plane.ts";
import { Ranking } from "./ranking.ts";
import { type Block, indexIn, isWithin } from "./window.ts";

export interface BasinOptions extends PlaneOptions {
  /** How many of the largest basins to name; 10 by default. */
  top?: number | undefined;
  /** Points, such as gauges. The plane then tells the first of them on each cell's path: from 0, or else −1. */
  at?: readonly Readonly<Cell>[] | undefined;
}

export interface Basins {
  basins: number;
  /** How many of them end in a cycle. */
  loops: number;
  /** By size, and then in reading order. `cell` is the outlet, or the first cell of the cycle. */
  largest: { cell: Cell; size: number; cycleLength: number | null }[];
  /** With `at`: each point's upstream count, or null if it has no data. */
  points?: { cell: Cell; upstream: number | null }[];
  /** With `plane: true`: for each cell, the index of its basin's `cell`; −1 for no data. */
  plane?: Plane;
}

export async function basinsOn(engine: Engine, board: ArrowBoard, options: BasinOptions): Promise<Basins> {
  checkQuestion(engine, board, options);
  const { at, top = 10 } = options;
  const basins = new Ranking(requireWhole("{ top }", top, 0, LIMITS.places));
  const loops = { count: 0 };
  const figures = () => ({
    basins: basins.count,
    loops: loops.count,
    largest: basins.best().map(({ cell, size, cycleLength }) => ({
      cell: board.cellAt(cell),
      size,
      cycleLength: cycleLength || null,
    })),
  });
  if (at === undefined) {
    const kept = await runFold(engine, board, BASINS, options, { basins, loops });
    return { ...figures(), ...kept };
  }
  const points = await measurePoints(engine, board, at, withinProgress(options, 0, 1 / 3));
  await runFold(
    engine,
    board,
    BASINS,
    { ...withinProgress(options, 1 / 3, 2 / 3), plane: false },
    { basins, loops },
  );
  const labels = firstStop((window, stop) => {
    // Backward, so that the first of several points on one cell is the one that stays.
    for (let point = at.length - 1; point >= 0; point--)
      if (isWithin(window, ...at[point])) stop(...at[point], point);
  });
  const kept = options.plane ? await runFold(engine, board, labels, withinProgress(options, 2 / 3, 1)) : {};
  return { ...figures(), points, ...kept };
}

async function measurePoints(
  engine: Engine,
  board: ArrowBoard,
  at: readonly Readonly<Cell>[],
  options: PlaneOptions,
) {
  if (!Array.isArray(at) || !at.every((cell) => Array.isArray(cell) && cell.length === 2)) {
    throw new InputError("{ at } must be a list of cells, such as [[2, 0], [5, 7]]");
  }
  const points = at.map(([x, y]) => {
    if (!board.spans(x, y)) throw board.notACell(x, y);
    return { cell: [x, y] as Cell, upstream: 0 };
  });
  // Blocks come from the top down, so the points above a block are dropped for good.
  const byRow = points.toSorted((a, b) => b.cell[1] - a.cell[1]);
  const plane = async (blocks: AsyncIterable<Block<Plane>>) => {
    for await (const { window, values } of blocks) {
      while (byRow.length > 0 && byRow[byRow.length - 1].cell[1] < window.top) byRow.pop();
      for (let at = byRow.length - 1; at >= 0 && byRow[at].cell[1] < window.top + window.rows; at--) {
        const { cell } = byRow[at];
        if (isWithin(window, ...cell)) byRow[at].upstream = values[indexIn(window, ...cell)];
      }
    }
  };
  await runFold(engine, board, upstreamSum(), { ...options, plane });
  return points.map(({ cell, upstream }) => ({ cell, upstream: upstream || null }));
}
