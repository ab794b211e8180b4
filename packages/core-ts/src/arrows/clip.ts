// One catchment as a board of its own. Its border serves as the mask, so the board may stay in its file.
import { NO_DATA } from "../constants.ts";
import type { Engine } from "../engine.ts";
import { InputError } from "../errors.ts";
import { ArrowBoard, type Cell, type Moves, type Wrap } from "./board.ts";
import { type Border, Borders, LEFT, placeIn, RIGHT } from "./borders.ts";
import { firstStop } from "./folds.ts";
import { describePlace, type Georeference, mapPointOf } from "./georeference.ts";
import type { ArrowOptions } from "./loops.ts";
import { roomForMoves } from "./moves.ts";
import { runFold } from "./plane.ts";
import { isWithin, type Window } from "./window.ts";

/** The borders of the catchments of cells, none of which lies in another's. */
export async function bordersAbove(
  engine: Engine,
  board: ArrowBoard,
  cells: readonly Readonly<Cell>[],
  options: ArrowOptions,
): Promise<Border[]> {
  const labels = firstStop((window, stop) => {
    for (const [label, cell] of cells.entries()) if (isWithin(window, ...cell)) stop(...cell, label);
  });
  const borders = new Borders(board, options.memory);
  await runFold(engine, board, labels, { ...options, plane: borders.read });
  return borders.nested(cells.map(() => null));
}

/** The cells whose path includes `cell`, cropped, with no data around them. */
export async function clipOn(
  engine: Engine,
  board: ArrowBoard,
  cell: Readonly<Cell>,
  options: ArrowOptions,
): Promise<{ board: ArrowBoard; window: Window }> {
  if (!Array.isArray(cell) || cell.length !== 2)
    throw new InputError("{ clip } must be a cell, such as [2, 0]");
  if (!board.spans(cell[0], cell[1])) throw board.notACell(cell[0], cell[1]);
  const [border] = await bordersAbove(engine, board, [cell], options);
  if (border.length === 0)
    throw new InputError(
      `{ clip } is at ${describePlace(board, cell)}, which has no data and so no catchment`,
    );

  const crop = cropOf(board, border);
  const ends = border.filter((side) => side % 4 === LEFT || side % 4 === RIGHT);
  const read = async (part: Window, into: Moves, signal?: AbortSignal) => {
    const window = { ...part, left: part.left + crop.left, top: part.top + crop.top };
    await board.readMoves(window, into, signal);
    blankOutside(ends, board.width, window, into);
  };
  const { columns, rows } = crop;
  const wrap = `${board.wrapsX && columns === board.width ? "x" : ""}${board.wrapsY && rows === board.height ? "y" : ""}`;
  const traits = {
    ...board.traits,
    hasGaps: true,
    wrap: (wrap || undefined) as Wrap | undefined,
    georeference: board.georeference && movedTo(board.georeference, crop),
  };
  if (typeof board.source === "function")
    return { board: new ArrowBoard(columns, rows, read, traits), window: crop };
  const moves = roomForMoves(board, columns * rows);
  await read({ ...crop, left: 0, top: 0 }, moves);
  return { board: new ArrowBoard(columns, rows, moves, traits), window: crop };
}

function cropOf(board: ArrowBoard, border: Border): Window {
  const { width, height, traits } = board;
  let [first, last] = [width, 0];
  for (const side of border) {
    const x = Math.floor(side / 4) % width;
    [first, last] = [Math.min(first, x), Math.max(last, x)];
  }
  const rowOf = (at: number) => Math.floor(border[at] / 4 / width);
  // Where a move may cross joined edges, the board keeps its size.
  const span = (from: number, to: number, size: number, isJoined: boolean) =>
    isJoined && size - (to - from) <= (traits.reach ?? Infinity) ? [0, size] : [from, to - from + 1];
  const [left, columns] = span(first, last, width, board.wrapsX);
  const [top, rows] = span(rowOf(0), rowOf(border.length - 1), height, board.wrapsY);
  return { left, top, columns, rows };
}

function movedTo(place: Georeference, { left, top }: Window): Georeference {
  const [, xPerColumn, xPerRow, , yPerColumn, yPerRow] = place.transform;
  const [x, y] = mapPointOf(place, [left - 0.5, top - 0.5]);
  return { ...place, transform: [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow] };
}

/** `ends` has the left and the right side of each run of cells that stay. */
function blankOutside(ends: Border, width: number, { left, top, columns, rows }: Window, moves: Moves): void {
  for (let row = 0; row < rows; row++) {
    const first = (top + row) * width + left;
    const line = moves.subarray(row * columns, (row + 1) * columns);
    let from = 0;
    for (let at = placeIn(ends, 4 * first) & ~1; ends[at] < 4 * (first + columns); at += 2) {
      line.fill(NO_DATA, from, Math.max(Math.floor(ends[at] / 4) - first, 0));
      from = Math.floor(ends[at + 1] / 4) - first + 1;
    }
    line.fill(NO_DATA, from);
  }
}
