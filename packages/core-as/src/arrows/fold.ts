// Upstream folds along long jumps. Where all moves cost the same, a cell's value follows from its steps and its
// end, which label.ts finds.
import {
  ArrowBoard,
  type ArrowLabels,
  BASINS,
  type Block,
  CYCLES,
  deliverWhole,
  type Fold,
  type FoldOutput,
  NO_DATA,
  NORTH,
  OFF_BOARD,
  type Plane,
  packMove,
  planeTypeFor,
  type Ranking,
  type RunOptions,
  roomForMoves,
  type UpstreamFold,
  valueAtEnd,
  wholeOf,
} from "@korak/core-ts";
import type { Platform } from "../job.ts";
import { labelCells } from "./label.ts";

export function suitsLabels(fold: Fold): fold is UpstreamFold {
  return fold.direction === "upstream" && typeof fold.cost !== "object";
}

export async function* foldByLabels(
  platform: Platform,
  board: ArrowBoard,
  fold: UpstreamFold,
  output: FoldOutput,
  options: RunOptions,
): AsyncGenerator<Block<Plane>> {
  // The labels name only cycles. So a stop, and an outlet whose index is wanted, becomes a cycle of one cell.
  let { moves } = board;
  let staying = 0;
  const stay = (cell: number) => {
    if ((moves[cell] | 0) === NO_DATA) return;
    if (moves === board.moves) {
      moves = roomForMoves(board, board.cells);
      moves.set(board.moves);
    }
    moves[cell] = packMove(NORTH, 0);
    staying++;
  };
  const stops = new Map<number, number>();
  await fold.stops?.(wholeOf(board), (x, y, value) => void stops.set(y * board.width + x, value));
  for (const cell of stops.keys()) stay(cell);
  for (let cell = 0; fold.outlet === "index" && cell < board.cells; cell++)
    if (board.successor(cell) === OFF_BOARD && !stops.has(cell)) stay(cell);
  const labels = await labelCells(
    platform,
    new ArrowBoard(board.width, board.height, moves, board.traits),
    options,
  );
  if (output.basins) offerBasins(board, labels, output.basins);
  if (output.loops) output.loops.count += labels.stats.cycles - staying;
  const isLabels = fold === BASINS || fold === CYCLES;
  yield* deliverWhole(board, isLabels ? labels.cycle : valuesOf(board, fold, labels, stops), output);
}

function valuesOf(
  board: ArrowBoard,
  fold: UpstreamFold,
  { steps, cycle }: ArrowLabels,
  stops: Map<number, number>,
) {
  const Values = planeTypeFor(board, fold);
  // Only the pages of the ends are ever touched.
  const endValues = new Values(board.cells);
  for (let end = 0; end < cycle.length; end++) {
    if (cycle[end] !== end) continue;
    endValues[end] =
      stops.get(end) ?? valueAtEnd(board.successor(end) === OFF_BOARD ? fold.outlet : fold.cycle, end);
  }
  const values = Values === Int32Array ? cycle : new Values(board.cells);
  const [cost, outlet] = [Number(fold.cost ?? 0), Number(fold.outlet)];
  for (let cell = 0; cell < cycle.length; cell++) {
    if (cycle[cell] !== OFF_BOARD) values[cell] = endValues[cycle[cell]] + cost * steps[cell];
    else values[cell] = steps[cell] === 0 ? fold.noData : outlet + cost * (steps[cell] - 1);
  }
  return values;
}

function offerBasins(board: ArrowBoard, { steps, cycle }: ArrowLabels, basins: Ranking): void {
  const sizes = new Uint32Array(board.cells);
  const lengths = new Uint32Array(board.cells);
  for (let cell = 0; cell < cycle.length; cell++) {
    if (cycle[cell] === OFF_BOARD) continue;
    sizes[cycle[cell]]++;
    if (steps[cell] === 0) lengths[cycle[cell]]++;
  }
  for (let end = 0; end < cycle.length; end++) {
    if (cycle[end] === end)
      basins.offer(end, sizes[end], board.successor(end) === OFF_BOARD ? 0 : lengths[end]);
  }
}
