// Folds along long jumps, by contraction.
import {
  type ArrowBoard,
  type Block,
  deliverWhole,
  type Fold,
  type FoldOutput,
  fillCosts,
  inSlices,
  type Plane,
  planeTypeFor,
  type Ranking,
  type RunOptions,
  runInSlices,
  wholeOf,
} from "@korak/core-ts";
import { CARRY, MAX, SUM } from "../../assembly/arrows/contraction/layout.ts";
import { Job, type Platform } from "../job.ts";
import { asResult, Layout } from "../memory.ts";
import { COUNTING_STEPS, Contraction } from "./contraction.ts";
import type { Passing } from "./contraction-task.ts";
import { planPlanes } from "./planes.ts";

/** It ranks basins only in the fold `BASINS`. */
export async function* foldByContraction(
  platform: Platform,
  board: ArrowBoard,
  fold: Fold,
  output: FoldOutput,
  options: RunOptions,
): AsyncGenerator<Block<Plane>> {
  const { plane, cycles } = output.basins
    ? await rankBasins(platform, board, output.basins, options)
    : await planeOf(platform, board, fold, options);
  if (output.loops) output.loops.count += cycles;
  yield* deliverWhole(board, asResult(plane), output);
}

async function planeOf(platform: Platform, board: ArrowBoard, fold: Fold, options: RunOptions) {
  const { cells } = board;
  const passing = passingOf(fold);
  const isFloat = fold.type === "float" || passing.flow === MAX;
  const hasCosts = passing.flow === MAX && Boolean(fold.cost);
  const layout = new Layout();
  const planes = planPlanes(platform, board, options, layout, { isFloat, hasCosts });
  const job = await Job.create(platform, layout.end, planes.threads);
  const buffer = job.memory.buffer as ArrayBuffer;
  const Values = planeTypeFor(board, fold);
  const values = new (isFloat ? Float64Array : Values)(buffer, planes.values, cells);
  const readFloats = async (read: (into: Float64Array) => Promise<void> | void) => {
    const floats = values instanceof Float64Array ? values : new Float64Array(cells);
    await read(floats);
    if (floats !== values) values.set(floats);
  };
  const whole = wholeOf(board);
  const { cost = 0 } = fold;
  if (fold.direction === "downstream") {
    const { weight } = fold;
    if (typeof weight !== "number") await readFloats((into) => weight(whole, into));
    if (hasCosts) {
      const costs = new Float64Array(buffer, planes.costs, cells);
      if (typeof cost === "number") costs.fill(cost);
      else fillCosts(cost, whole, board.moves, costs);
    }
  } else if (typeof cost !== "number") await readFloats((into) => fillCosts(cost, whole, board.moves, into));
  const stops = fold.direction === "upstream" ? fold.stops : undefined;
  const cycles = await new Contraction(job, planes, passing, options).solve(board, stops);
  return { plane: values instanceof Values ? values : new Values(values), cycles };
}

/** Upstream, a cell's value starts as the cost of its move, and downstream as its weight. */
function passingOf(fold: Fold): Passing {
  const numberIn = (given: unknown) => (typeof given === "number" ? given : 0);
  const isUpstream = fold.direction === "upstream";
  const [inner, outlet] = isUpstream ? [fold.cost ?? 0, fold.outlet] : [fold.weight, fold.weight];
  const hasInner = typeof inner !== "number";
  return {
    flow: isUpstream ? CARRY : fold.combine === "max" ? MAX : SUM,
    start: {
      inner: numberIn(inner),
      outlet: numberIn(outlet),
      byIndex: Number(outlet === "index"),
      noData: fold.noData,
      hasInner,
      hasOutlets: hasInner && !isUpstream,
    },
    cycles: { value: numberIn(fold.cycle), hasOwnValue: typeof fold.cycle !== "number", measures: false },
  };
}

async function rankBasins(platform: Platform, board: ArrowBoard, basins: Ranking, options: RunOptions) {
  const layout = new Layout();
  const planes = planPlanes(platform, board, options, layout, { hasLengths: true });
  const job = await Job.create(platform, layout.end, planes.threads);
  const contraction = new Contraction(job, planes, COUNTING_STEPS, options);
  const cycles = await contraction.solve(board);
  await contraction.pass({ name: "nameBasins" }, 0.3);
  await contraction.pass({ name: "measureBasins" }, 1);
  const [plane, sizes, lengths] = [planes.links, planes.values, planes.lengths].map(
    (address) => new Int32Array(job.memory.buffer, address, board.cells),
  );
  const offering = inSlices(board.cells, (from, to) => {
    // The other cells were added to the end's steps, which are 1 at an outlet and 0 on a cycle.
    for (let end = from; end < to; end++)
      if (plane[end] === end) basins.offer(end, sizes[end] + Math.sign(lengths[end]), lengths[end]);
  });
  await runInSlices(offering, { signal: options.signal });
  return { plane, cycles };
}
