import * as core from "@korak/core-ts";

function georeferenceOf(board: core.ArrowBoard, pair: readonly number[]): core.Georeference {
  core.requireArrowBoard(board);
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isFinite)) {
    throw new core.InputError("a cell or a point must be two numbers, [x, y]");
  }
  if (board.georeference) return board.georeference;
  throw new core.InputError(
    "this board does not tell where it lies on the map; name its cells by column and row",
  );
}

/** The map coordinates of a cell's centre, on a georeferenced raster. */
export function mapPointOf(board: core.ArrowBoard, given: core.CellOrIndex): core.MapPoint {
  core.requireArrowBoard(board);
  const cell = core.asCell(board, given);
  return core.mapPointOf(georeferenceOf(board, cell), cell);
}

/** The cell that holds a point of the map. It may be off the board. */
export function cellAtMapPoint(board: core.ArrowBoard, point: core.MapPoint): core.Cell {
  return core.cellAtMapPoint(georeferenceOf(board, point), point);
}
