import {
  ArrowBoard,
  formatCount,
  InputError,
  moveToSuccessor,
  NO_DATA,
  PIT,
  requireBoardSize,
  sharedBuffer,
  windowsOf,
} from "@korak/core-ts";
import type { Raster } from "../raster/raster.ts";
import type { Values } from "../raster/values.ts";
import { SUCCESSORS } from "./encodings.ts";
import { describeOddValues, findOddValues } from "./odd-values.ts";
import type { FlowOptions } from "./options.ts";

const CELLS_PER_READ = 2 ** 22;

/** A board of one row, in which each cell moves east or west to its target. A grid is read row after row. */
export async function boardOfSuccessors(raster: Raster, options: FlowOptions): Promise<ArrowBoard> {
  const { base = 0, file, signal } = options;
  if (raster.hasHeader) {
    const reason =
      "0, 1, 2, … may number the columns, or be cells that stay; write the successors one a line, with no header";
    throw new InputError(reason, { location: { file } });
  }
  const noData = options.noData ?? raster.noData;
  const cells = raster.width * raster.height;
  requireBoardSize(cells, 1);
  const moves = new Uint32Array(sharedBuffer(4 * cells));
  const found = { gaps: 0, badValues: 0 };
  // Tiles of one row keep the windows in the order of the cells.
  for (const window of windowsOf(raster, CELLS_PER_READ, { columns: CELLS_PER_READ, rows: 1 })) {
    const first = window.top * raster.width + window.left;
    writeMoves(await raster.read(window, { signal }), moves, first, base, noData ?? Number.NaN, found);
    options.onProgress?.(first / cells);
  }
  const traits = { encoding: SUCCESSORS, hasGaps: found.gaps > 0 };
  if (found.badValues === 0) return new ArrowBoard(cells, 1, moves, traits);

  const isBad = (value: number) =>
    !Number.isNaN(value) && value !== noData && !(Number.isInteger(value) && value - base < cells);
  const odd = await findOddValues(raster, isBad, options.keepBadValues ?? false, signal);
  const badValues = {
    ...odd,
    places: odd.places.map(([x, y]): [number, number] => [y * raster.width + x, 0]),
  };
  if (options.keepBadValues)
    return new ArrowBoard(cells, 1, moves, { ...traits, badValues: async () => badValues });
  const hint = base === 0 && odd.value === cells ? "; give { base: 1 } if they count from 1" : "";
  throw new InputError(
    `${describeOddValues(badValues)}, but a successor is a whole number from ${base} to ${formatCount(cells - 1 + base)}, or a negative one that leaves${hint}`,
    { location: { file } },
  );
}

function writeMoves(
  values: Values,
  moves: Uint32Array,
  first: number,
  base: number,
  noData: number,
  found: { gaps: number; badValues: number },
): void {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const cell = first + at;
    if (value !== noData && Number.isInteger(value) && value - base < moves.length) {
      moves[cell] = moveToSuccessor(cell, Math.max(value - base, -1));
      continue;
    }
    const isNoData = value === noData || Number.isNaN(value);
    moves[cell] = isNoData ? NO_DATA : PIT;
    found.gaps++;
    if (!isNoData) found.badValues++;
  }
}
