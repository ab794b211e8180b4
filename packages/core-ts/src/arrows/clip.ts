// One catchment as a board of its own. Its border serves as the mask, so the board may stay in its file.
import { NO_DATA } from "../constants.ts";
import { ArrowBoard, type Moves, type Wrap } from "./board.ts";
import { type Border, LEFT, placeIn, RIGHT, windowAround } from "./borders.ts";
import { type Georeference, mapPointOf } from "./georeference.ts";
import { roomForMoves } from "./moves.ts";
import type { Window } from "./window.ts";

/** The cells within a border, cropped, with no data around them. */
export async function clipTo(
  board: ArrowBoard,
  border: Border,
): Promise<{ board: ArrowBoard; window: Window }> {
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
  const around = windowAround(border, width);
  // Where a move may cross joined edges, the board keeps its size.
  const span = (from: number, length: number, size: number, isJoined: boolean) =>
    isJoined && size - length < (traits.reach ?? Infinity) ? [0, size] : [from, length];
  const [left, columns] = span(around.left, around.columns, width, board.wrapsX);
  const [top, rows] = span(around.top, around.rows, height, board.wrapsY);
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
