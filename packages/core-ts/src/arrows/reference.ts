// The reference engine's loops: with the whole board in memory and its cells in order, a fold is one pass.
import { NO_DATA, OFF_BOARD } from "../constants.ts";
import { between, type RunOptions, runInSlices, type Work, withinProgress } from "../work.ts";
import type { ArrowBoard } from "./board.ts";
import {
  combine,
  type DownstreamFold,
  type Fold,
  fillCosts,
  type Plane,
  planeTypeFor,
  type UpstreamFold,
  upstreamSum,
  valueAtEnd,
} from "./folds.ts";
import { type ArrowLabels, type ArrowLoops, type FoldOutput, rankingApart } from "./loops.ts";
import { inMemory } from "./moves.ts";
import { type CellOrder, findSuccessors, forEachCycle, inSlices, orderCells } from "./order.ts";
import { PathStats, statsOf } from "./path-stats.ts";
import { deliverWhole } from "./plane.ts";
import type { Ranking } from "./ranking.ts";
import { wholeOf } from "./window.ts";

/** In place of the successor of a cell at which paths stop. */
const STOPPED = -2;

/** `values` begins with the weights. */
function* gather(order: CellOrder, fold: DownstreamFold, values: Plane, costs?: Float64Array): Work<void> {
  const { next, tails, cycles } = order;
  const [isMax, cost] = [fold.combine === "max", constantCostOf(fold)];
  const passing = inSlices(tails.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const cell = tails[at];
      if (next[cell] < 0) continue;
      values[next[cell]] = combine(isMax, values[next[cell]], values[cell] + (costs ? costs[cell] : cost));
    }
  });
  const settling = forEachCycle(order, (_, from, to) => {
    let basin = values[cycles[from]];
    for (let at = from + 1; at < to; at++) basin = combine(isMax, basin, values[cycles[at]]);
    for (let at = from; at < to; at++) values[cycles[at]] = fold.cycle === "basin" ? basin : fold.cycle;
  });
  yield* between(0, 0.8, passing);
  yield* between(0.8, 1, settling);
}

/** `values` begins with those of the stops. */
function* carry(order: CellOrder, fold: UpstreamFold, values: Plane, costs?: Float64Array): Work<void> {
  const { next, tails, cycles } = order;
  const cost = constantCostOf(fold);
  const settling = forEachCycle(order, (name, from, to) => {
    for (let at = from; at < to; at++) values[cycles[at]] = valueAtEnd(fold.cycle, name);
  });
  const passing = inSlices(tails.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const cell = tails[tails.length - 1 - at];
      if (next[cell] >= 0) values[cell] = values[next[cell]] + (costs ? costs[cell] : cost);
      else if (next[cell] !== STOPPED) values[cell] = valueAtEnd(fold.outlet, cell);
    }
  });
  yield* between(0, 0.2, settling);
  yield* between(0.2, 1, passing);
}

function constantCostOf({ cost }: Fold): number {
  return typeof cost === "number" ? cost : 0;
}

function markNoData({ traits, moves }: ArrowBoard, { noData }: Fold, values: Plane): void {
  if (!traits.hasGaps) return;
  for (let cell = 0; cell < moves.length; cell++) if ((moves[cell] | 0) === NO_DATA) values[cell] = noData;
}

/** A basin's size is the upstream count at its end. */
function* rankBasins({ moves }: ArrowBoard, order: CellOrder, basins: Ranking): Work<void> {
  const { next } = order;
  const sizes = new Uint32Array(next.length).fill(1);
  yield* gather(order, upstreamSum(), sizes);
  yield* forEachCycle(order, (name, from, to) => basins.offer(name, sizes[name], to - from));
  for (let cell = 0; cell < next.length; cell++) {
    if (next[cell] < 0 && (moves[cell] | 0) !== NO_DATA) basins.offer(cell, sizes[cell]);
  }
}

async function planeOf(board: ArrowBoard, fold: Fold, { basins, loops }: FoldOutput, options: RunOptions) {
  const whole = wholeOf(board);
  const next = await runInSlices(findSuccessors(board), withinProgress(options, 0, 0.2));
  let values: Plane = new (planeTypeFor(board, fold))(board.cells);
  if (fold.direction === "upstream") {
    await fold.stops?.(whole, (x, y, value) => {
      next[y * board.width + x] = STOPPED;
      values[y * board.width + x] = value;
    });
  } else if (typeof fold.weight === "number") values.fill(fold.weight);
  else {
    const weights = new Float64Array(board.cells);
    await fold.weight(whole, weights);
    if (fold.type === "float") values = weights;
    else values.set(weights);
  }
  let costs: Float64Array | undefined;
  if (typeof fold.cost === "object") {
    costs = new Float64Array(board.cells);
    fillCosts(fold.cost, whole, board.moves, costs);
  }
  const order = await runInSlices(orderCells(next), withinProgress(options, 0.2, 0.7));
  if (loops) loops.count += order.bounds.length - 1;
  const pass =
    fold.direction === "upstream" ? carry(order, fold, values, costs) : gather(order, fold, values, costs);
  await runInSlices(pass, withinProgress(options, 0.7, 1));
  if (basins) await runInSlices(rankBasins(board, order, basins), { signal: options.signal });
  markNoData(board, fold, values);
  return values;
}

/** The folds `STEPS` and `CYCLES` in one pass, since following the order costs more than either. */
export function* labelCells(board: ArrowBoard): Work<ArrowLabels> {
  const next = yield* between(0, 0.2, findSuccessors(board));
  const order = yield* between(0.2, 0.6, orderCells(next));
  const [steps, cycle, stats] = [new Uint32Array(next.length), new Int32Array(next.length), new PathStats()];
  const labels = { steps, cycle, stats };
  const settling = forEachCycle(order, (name, from, to) => {
    for (let at = from; at < to; at++) cycle[order.cycles[at]] = name;
    stats.addCycle(name, to - from);
    stats.counts.cyclic += to - from;
  });
  yield* between(0.6, 0.7, settling);
  yield* between(
    0.7,
    1,
    inSlices(order.tails.length, (from, to) => labelTails(board, order, labels, from, to)),
  );
  return labels;
}

function labelTails(
  { moves }: ArrowBoard,
  { next, tails }: CellOrder,
  labels: ArrowLabels,
  from: number,
  to: number,
) {
  const { steps, cycle, stats } = labels;
  let { longestExit, longestTail } = stats;
  let [cyclic, offEdge] = [0, 0];
  for (let at = tails.length - 1 - from; at >= tails.length - to; at--) {
    const cell = tails[at];
    const successor = next[cell];
    if (successor < 0) {
      cycle[cell] = OFF_BOARD;
      if ((moves[cell] | 0) === NO_DATA) continue;
      offEdge++;
    } else cycle[cell] = cycle[successor];
    const count = successor < 0 ? 1 : (steps[successor] + 1) | 0;
    steps[cell] = count;
    if (cycle[cell] !== OFF_BOARD) {
      cyclic++;
      if (count > longestTail) longestTail = count;
    } else if (count > longestExit) longestExit = count;
  }
  stats.counts.offEdge += offEdge;
  Object.assign(stats, { longestExit, longestTail });
  stats.counts.cyclic += cyclic;
}

export const referenceArrowLoops: ArrowLoops = {
  labelCells: (board, options) => runInSlices(labelCells(board), options),
  async pathStats(source, listed, options) {
    const board = await inMemory(source, options);
    return statsOf(board, await runInSlices(labelCells(board), options), listed);
  },
  fold: rankingApart(async function* (source, fold, output, options) {
    const board = await inMemory(source, options);
    yield* deliverWhole(board, await planeOf(board, fold, output, options), output);
  }),
};
